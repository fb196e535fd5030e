"""The rules of layout that the map screen relies on."""

import itertools
import math
from collections.abc import Iterator, Mapping

import numpy as np

from assets.source.islands.kit.island import Island
from assets.source.islands.kit.measures import body_of, figure_box
from assets.source.islands.kit.routes import Network
from assets.source.islands.kit.view import Box, Pixel

COUNTS = {"slide": 5, "match": 10, "maze": 5, "roads": 4, "relay": 1}
BUTTON_RADIUS = 58
LEAST_SPACING = 165
LEAST_ANGLE = 55
LEAST_GAP = 75
"""How near two trails may run, in pixels, but where they meet."""
BOSS_REACH = 260
STOP_AREA: Box = (270, 300, 1860, 920)
BEACON_AREA: Box = (220, 70, 1960, 1180)
HUD: dict[str, Box] = {
    "the title": (820, 0, 760, 190),
    "the left corner": (0, 0, 230, 170),
    "the right corner": (2060, 0, 340, 170),
    "the footer": (0, 1320, 2400, 180),
}


def _distance(point: Pixel, box: Box) -> float:
    left, top, width, height = box
    x, y = point
    return math.hypot(max(left - x, 0, x - left - width), max(top - y, 0, y - top - height))


def _overlap(one: Box, other: Box) -> bool:
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )


def _stop_faults(stops: Mapping[str, Pixel], network: Network) -> Iterator[str]:
    for name, count in COUNTS.items():
        if len(network.stops[name]) != count:
            yield f"{name} has {len(network.stops[name])} stops, not {count}"
    for name, stop in stops.items():
        if _distance(stop, STOP_AREA):
            yield f"{name} is too near the edge"
    for (name, stop), (other, at) in itertools.combinations(stops.items(), 2):
        if math.dist(stop, at) < LEAST_SPACING:
            yield f"{name} and {other} are only {math.dist(stop, at):.0f} px apart"


def _trail_faults(island: Island, network: Network) -> Iterator[str]:
    for number, crossing in enumerate(network.crossings, 1):
        if crossing.angle < LEAST_ANGLE:
            yield f"crossing {number} is at only {crossing.angle:.0f} degrees"
    meetings = np.array((island.start, island.relay, *network.stops["roads"]))
    for (name, route), (other, beside) in itertools.combinations(network.routes.items(), 2):
        gaps = np.linalg.norm(route.pixels[:, None] - beside.pixels, axis=2).min(axis=1)
        is_meeting = np.linalg.norm(route.pixels[:, None] - meetings, axis=2).min(axis=1) < 130
        if len(close := route.pixels[(gaps < LEAST_GAP) & ~is_meeting]):
            yield f"{name} runs beside {other} at {close[0].round()}"


def _sprite_faults(
    island: Island, stops: Mapping[str, Pixel], boxes: Mapping[str, Box]
) -> Iterator[str]:
    left, top, width, height = boxes["beacon"]
    if _distance((left, top), BEACON_AREA) or _distance((left + width, top + height), BEACON_AREA):
        yield f"the beacon's box, {boxes['beacon']}, is too near the edge"
    if len(island.things) != 5 or not 4 <= sum(1 + len(life.again) for life in island.life) <= 8:
        yield "there must be five things, and from four to eight entries of life"
    bodies = {name: body_of(box) for name, box in boxes.items() if not name.startswith("life")}
    figures = {"the resident": figure_box(island.resident), "the boss": figure_box(island.boss)}
    for name, box in (bodies | figures).items():
        for part, covered in HUD.items():
            if _overlap(box, covered) and (name != "beacon" or part == "the title"):
                yield f"{name} is under {part}"
        for label, stop in stops.items():
            if _distance(stop, box) < BUTTON_RADIUS * 0.8 and (name, label) != (
                "beacon",
                "relay 1",
            ):
                yield f"{name} covers {label}"
    for (name, box), (other, body) in itertools.product(figures.items(), bodies.items()):
        if _overlap(box, body):
            yield f"{name} covers {other}"
    if math.dist(island.boss, stops.get("match 10", island.boss)) > BOSS_REACH:
        yield "the boss is not beside match 10"


def faults(island: Island, network: Network, boxes: Mapping[str, Box]) -> list[str]:
    """Each rule that an island breaks, in words."""
    stops = {
        f"{name} {number}": stop
        for name, points in network.stops.items()
        for number, stop in enumerate(points, 1)
    }
    return [
        *_stop_faults(stops, network),
        *_trail_faults(island, network),
        *_sprite_faults(island, stops, boxes),
    ]
