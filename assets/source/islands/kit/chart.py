"""What the game is told of an island: the contents of its island.json."""

from collections.abc import Iterable, Mapping

import numpy as np

from assets.source.islands.kit import view
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import Box

MOST_LAMPS = 14
FEWEST_LAMPS = 6


def _whole(numbers: Iterable[float]) -> list[int]:
    return [round(float(number)) for number in numbers]


def _twinkling(site: Site) -> list[list[int]]:
    """Some of the lamps that the HUD leaves in sight, spread as widely as can be."""
    pixels = view.to_pixels(np.array(site.lamps).reshape(-1, 3))
    pixels = pixels[((pixels > (60, 200)) & (pixels < (2340, 1310))).all(axis=1)]
    if len(pixels) < FEWEST_LAMPS:
        site.faults.append(f"the scenery has fewer than {FEWEST_LAMPS} lamps")
    chosen = list(pixels[:1])
    while len(chosen) < min(MOST_LAMPS, len(pixels)):
        away = np.linalg.norm(pixels[:, None] - np.array(chosen), axis=2).min(axis=1)
        chosen.append(pixels[away.argmax()])
    return [_whole(pixel) for pixel in chosen]


def chart(site: Site, boxes: Mapping[str, Box]) -> dict[str, object]:
    island, network = site.island, site.network
    sprites: dict[str, list[dict[str, object]]] = {"thing": [], "wish": [], "life": []}
    for name, piece in island.pieces().items():
        left, top, width, height = boxes[name]
        for x, y in (piece.at, *piece.again):
            box = _whole((left + x - piece.at[0], top + y - piece.at[1], width, height))
            sprites[name.split("-")[0]].append({"name": name, "box": box, "motion": piece.motion})
    beacon = island.beacon
    lens = view.to_pixels(view.to_model(beacon.at, 0) + np.array(beacon.lens) * beacon.scale)
    return {
        "start": _whole(island.start),
        "paths": {name: [_whole(point) for point in network.path(name)] for name in network.routes},
        "stops": {name: [_whole(stop) for stop in stops] for name, stops in network.stops.items()},
        "beacon": {"box": _whole(boxes["beacon"]), "lens": _whole(lens)},
        "resident": _whole(island.resident),
        "boss": _whole(island.boss),
        "things": sprites["thing"],
        "wish": sprites["wish"][0],
        "life": sprites["life"],
        "lamps": _twinkling(site),
        "dusk_tint": island.dusk_tint,
    }
