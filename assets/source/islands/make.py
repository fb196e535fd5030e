"""Renders each island's pictures and sprites, and charts it for the game.

A world is a package here that has `ISLAND`, and `dress(site)`, which puts its scenery on it.
"""

import json
import random
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from PIL import Image

from assets import ASSETS
from assets.source.islands import buttons
from assets.source.islands.kit import measures, shots
from assets.source.islands.kit.chart import chart
from assets.source.islands.kit.island import Island
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import Box
from assets.source.kit.sprite import save_sprite

FOLDER = ASSETS / "islands"
WORLDS = ("harbour", "woodland", "pond", "hills", "hall", "space")
SPRITES = ("beacon", *(f"thing-{number}" for number in range(1, 6)), "wish", "life")
PARTS = (*buttons.NAMES, *(f"{world}/{part}" for world in WORLDS for part in ("land", *SPRITES)))
DAY_WIDTH = 2400
LAMPLIGHT_WIDTH = 1200
MODEL_WIDTH = 960
SAMPLES = 8
QUALITY = 84
LEAST_QUALITY = 66
MOST_BYTES = 450_000


def island_of(world: str) -> Island:
    island: Island = import_module(f"assets.source.islands.{world}").ISLAND
    return island


def build(world: str) -> tuple[Site, Mapping[str, Box]]:
    """Build an island in the studio. Returns it, and the boxes of its sprites."""
    shots.clear()
    island = island_of(world)
    boxes = measures.boxes_of(island)
    random.seed(world)
    site = Site(island, boxes)
    import_module(f"assets.source.islands.{world}").dress(site)
    random.seed(world)
    site.finish()
    return site, boxes


def _save_picture(picture: Image.Image, path: Path) -> None:
    """Save at the best quality that keeps the file small enough."""
    for quality in range(QUALITY, LEAST_QUALITY, -2):
        picture.save(path, quality=quality, method=6)
        if path.stat().st_size <= MOST_BYTES:
            return


def _make_land(world: str) -> None:
    site, boxes = build(world)
    charted = chart(site, boxes)
    if site.faults:
        raise ValueError(f"{world} breaks the map's rules: {'; '.join(site.faults)}")
    folder = FOLDER / world
    day = shots.day(site, DAY_WIDTH, SAMPLES)
    _save_picture(day, folder / "day.webp")
    _save_picture(shots.at_dusk(site, day, LAMPLIGHT_WIDTH, SAMPLES), folder / "dusk.webp")
    save_sprite(shots.alone(site, MODEL_WIDTH, SAMPLES), folder / "model.webp", QUALITY)
    (folder / "island.json").write_text(json.dumps(charted) + "\n", encoding="utf-8")


def _make_sprites(world: str, prefix: str) -> None:
    shots.clear()
    island = island_of(world)
    if prefix == "beacon":
        box = measures.box_of(measures.beacon_piece(island.beacon, True))
        for name, is_lit in (("beacon-dark", False), ("beacon-lit", True)):
            picture = shots.sprite(measures.beacon_piece(island.beacon, is_lit), box, 2)
            save_sprite(picture, FOLDER / world / f"{name}.webp", QUALITY + 4)
    for name, piece in island.pieces().items():
        if name.startswith(prefix):
            picture = shots.sprite(piece, measures.box_of(piece), 1.5)
            save_sprite(picture, FOLDER / world / f"{name}.webp", QUALITY + 4)


def make(part: str) -> None:
    world, _, name = part.rpartition("/")
    (FOLDER / world).mkdir(parents=True, exist_ok=True)
    if not world:
        save_sprite(buttons.button(name), FOLDER / f"{name}.webp")
    elif name == "land":
        _make_land(world)
    else:
        _make_sprites(world, name)
