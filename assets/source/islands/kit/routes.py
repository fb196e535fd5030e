"""Where the trails run, where they cross, and how they climb."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.islands.kit import view
from assets.source.islands.kit.island import Island, Stop, Terrace
from assets.source.islands.kit.view import Pixel

STEP = 5
"""The pixels between the points of a route."""
HALF_WIDTH = 0.24
PAD = 0.4
"""The radius of the disc under a stop."""
LANDING = 0.52
"""A trail is level this far from a stop."""
SHARED_END = 70
"""Trails that meet within this many pixels of the start or the relay stop do not cross."""
EASING = 70
"""How many times a route's heights are smoothed. More makes its stairs longer."""
HIGHEST_ARCH = 0.36


class Crossing(NamedTuple):
    """Where two trails cross, and at how many degrees."""

    at: Pixel
    angle: float


class Route(NamedTuple):
    """A trail as close points, in the picture and in the model."""

    pixels: Points
    points: Points
    is_bridge: Points
    """1 for each point that has no land under it."""


def right_hands(line: Points) -> Points:
    """For each point of a line in the model, the level unit step to its right."""
    rights = np.cross(np.gradient(line, axis=0), (0, 1, 0))
    return np.asarray(rights / np.linalg.norm(rights, axis=1, keepdims=True))


def swept(line: Points, sections: Points) -> list[Points]:
    """Rings along a line, from sections whose points are so far to its right and so far up."""
    rights = right_hands(line)[:, None]
    return list(line[:, None] + sections[..., :1] * rights + sections[..., 1:] * (0, 1, 0))


def ground_height(terraces: Sequence[Terrace], pixels: Points) -> Points:
    """The height of the terrace whose top is seen at each pixel. NaN is a cliff or a gap."""
    heights = np.full(len(pixels), np.nan)
    for terrace in sorted(terraces, key=lambda terrace: terrace.height):
        outline = view.curve(terrace.outline, 14, is_closed=True)
        for drop in np.arange(0, terrace.height, 0.1):
            on_cliff = view.is_within(pixels - (0, drop * view.RISE), outline) > 0
            heights[on_cliff & (heights < terrace.height - drop)] = np.nan
        heights[view.is_within(pixels, outline) > 0] = terrace.height
    return heights


def _crossings(first: Points, second: Points) -> list[Crossing]:
    ahead, across = np.diff(first, axis=0)[:, None], np.diff(second, axis=0)[None]
    apart = second[None, :-1] - first[:-1, None]

    def area(one: Points, other: Points) -> Points:
        return np.asarray(one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0])

    turn = area(ahead, across) + 1e-12
    own, other = area(apart, across) / turn, area(apart, ahead) / turn
    found = []
    for row, column in np.argwhere((own >= 0) & (own < 1) & (other >= 0) & (other < 1)):
        x, y = first[row]
        if np.linalg.norm(first[[0, -1]] - (x, y), axis=1).min() > SHARED_END:
            sine = (
                turn[row, column] / np.linalg.norm(ahead[row]) / np.linalg.norm(across[0, column])
            )
            found.append(Crossing((x, y), float(np.degrees(np.arcsin(min(1, abs(sine)))))))
    return found


class Network:
    """An island's three routes, and the stops on them."""

    def __init__(self, island: Island) -> None:
        self._terraces = island.terraces
        lines = {
            name: view.curve([island.start, *trail, island.relay], STEP)
            for name, trail in island.trails.items()
        }

        def progress(crossing: Crossing) -> float:
            away = [np.linalg.norm(line - crossing.at, axis=1) for line in lines.values()]
            return float(np.mean([d.argmin() / len(d) for d in away if d.min() < 2 * STEP]))

        pairs = itertools.combinations(lines.values(), 2)
        self.crossings = sorted((c for pair in pairs for c in _crossings(*pair)), key=progress)
        self.stops: dict[str, list[Pixel]] = {
            name: [point for point in trail if isinstance(point, Stop)]
            for name, trail in island.trails.items()
        }
        self.stops["roads"] = [crossing.at for crossing in self.crossings]
        self.stops["relay"] = [island.relay]
        self.levels: dict[Pixel, float] = {}
        """The height of the start, and of each stop."""
        clearings = [island.start, *itertools.chain.from_iterable(self.stops.values())]
        self.routes = {
            name: self._route(line, clearings, island.paving.arch) for name, line in lines.items()
        }

    def _route(self, pixels: Points, clearings: Sequence[Pixel], arch: float) -> Route:
        heights = ground_height(self._terraces, pixels)
        known = np.flatnonzero(~np.isnan(heights))
        heights = np.interp(np.arange(len(pixels)), known, heights[known])
        pins = np.full(len(pixels), np.nan)
        for clearing in clearings:
            away = np.linalg.norm((pixels - clearing) / (view.UNIT, view.DEPTH), axis=1)
            if away.min() < 0.1:
                level = self.levels.setdefault(clearing, float(heights[away.argmin()]))
                pins[away < LANDING] = level
        is_free = np.isnan(pins)
        for _ in range(EASING):
            heights[1:-1] = (heights[:-2] + heights[1:-1] + heights[2:]) / 3
            heights = np.where(is_free, heights, pins)

        is_bridge = self.is_over_gap(view.to_model(pixels, heights))
        edges = np.flatnonzero(np.diff(np.pad(is_bridge * is_free, 1)))
        for first, last in edges.reshape(-1, 2):
            rise = min(HIGHEST_ARCH, arch * (last - first) * STEP / view.UNIT)
            heights[first:last] += rise * np.sin(np.linspace(0, np.pi, last - first))
        return Route(pixels, view.to_model(pixels, heights), is_bridge)

    def is_over_gap(self, points: Points) -> Points:
        """1 for each of the model's points that has no terrace under it."""
        gap = np.ones(len(points))
        for terrace in self._terraces:
            outline = view.to_model(view.curve(terrace.outline, 14, is_closed=True), terrace.height)
            gap *= 1 - view.is_within(points[:, ::2], outline[:, ::2])
        return gap

    def path(self, name: str) -> Points:
        """A trail's pixels, about 25 apart, among which are its stops and crossings exactly."""
        pixels = self.routes[name].pixels.copy()
        marks = {0, len(pixels) - 1}
        for stop in (*self.stops[name], *self.stops["roads"]):
            away = np.linalg.norm(pixels - stop, axis=1)
            if away.min() < 2 * STEP:
                pixels[away.argmin()] = stop
                marks.add(int(away.argmin()))
        legs = [view.resampled(pixels[a : b + 1], 25) for a, b in itertools.pairwise(sorted(marks))]
        return np.vstack((pixels[:1], *(leg[1:] for leg in legs)))
