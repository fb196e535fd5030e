"""The trails' stones, kerbs and bridges, and the round clearings under the stops."""

import itertools
from random import random

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import ball, place, tube
from assets.source.dioramas.kit.paints import BRASS, paint
from assets.source.emblems.forms import drum, slab
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import UP, tone
from assets.source.islands.kit.island import Island, Paving
from assets.source.islands.kit.routes import CLEARING, HALF_WIDTH, Network, Route
from assets.source.islands.kit.terrain import Terrain

PLAZA = Paving(("#ffd898", "#ffe4b4", "#fff0d0"), "#f09428")
COURT = Paving(("#f4e0c0", "#fcecd0", "#fff8e4"), "#f8c840")
KERB_LENGTH = 0.24
RAIL_HEIGHT = 0.24
DEEPEST_PILE = 1.7
"""A bridge that is higher than this stands on nothing."""


def _stations(
    route: Route, step: float, clearings: Points, margin: float
) -> list[tuple[Points, Points, Points]]:
    """Places along a route, outside the clearings: each with its heading and its right hand."""
    along = view.lengths(route.points * (1, 1 + 2.5 * step, 1))
    wanted = np.arange(0, along[-1], step)
    points = np.column_stack([np.interp(wanted, along, axis) for axis in route.points.T])
    headings = np.gradient(points, axis=0)
    rights = np.cross(headings, UP)
    rights /= np.linalg.norm(rights, axis=1, keepdims=True)
    away = np.linalg.norm(points[:, None] - clearings, axis=2).min(axis=1)
    return list(itertools.compress(zip(points, headings, rights, strict=True), away > margin))


def _lay(route: Route, paving: Paving, clearings: Points, stones: Batch) -> None:
    bed = tone(paving.stones, 0) * (0.62, 0.52, 0.56, 1)
    inner = HALF_WIDTH - 0.05
    for row, (at, heading, right) in enumerate(_stations(route, paving.length, clearings, 0.52)):
        level, climb = heading * (1, 0, 1), abs(heading[1])
        stones.add(at - UP * (0.11 + climb / 2), (paving.length, 0.08, HALF_WIDTH), bed, heading, 8)
        count = 1 if climb > 0.06 else paving.rows[row % len(paving.rows)]
        for column in range(count):
            middle = at + right * inner * ((2 * column + 1) / count - 1) - UP * (0.05 + climb / 2)
            size = (paving.length * 0.5, 0.06 + climb / 2, inner / count)
            colour = tone(paving.stones, random())
            stones.add(middle, size, colour, level, paving.squareness, foot=(bed + colour) / 2)
    kerb = tone((paving.kerb,), 0)
    for at, heading, right in _stations(route, KERB_LENGTH, clearings, CLEARING - 0.04):
        for side in (-1, 1):
            size = (float(np.linalg.norm(heading)) * 0.68, 0.1, 0.048)
            stones.add(at + right * side * (HALF_WIDTH - 0.01) - UP * 0.035, size, kerb, heading, 4)


def _pile(terrain: Terrain, top: Points, paving: Paving, stones: Batch) -> None:
    if top[1] < DEEPEST_PILE:
        wood = tone((paving.piles,), 0)
        size = (0.075, top[1] / 2 + 0.1, 0.075)
        stones.add(
            top * (1, 0.5, 1) - UP * 0.1, size, wood, squareness=4, foot=wood * (0.3, 0.3, 0.5, 1)
        )
        terrain.stamp(terrain.rocks, top, 0.17)


def _bridge(
    terrain: Terrain, route: Route, paving: Paving, clearings: Points, stones: Batch
) -> None:
    """Rails and piles for each stretch of a route that is over a gap."""
    rail, knob = paint(paving.kerb, 0.3, 0.32), paint("#fff4e0", 0.4, 0.36)
    away = np.linalg.norm(route.points[:, None] - clearings, axis=2).min(axis=1)
    edges = np.flatnonzero(np.diff(np.pad(route.is_bridge * (away > CLEARING), 1)))
    for first, last in edges.reshape(-1, 2):
        if last - first < 7:
            continue
        deck = view.resampled(route.points[first:last], 0.64)
        rights = np.cross(np.gradient(deck, axis=0), UP)
        rights /= np.linalg.norm(rights, axis=1, keepdims=True)
        for side in (-1, 1):
            feet = deck + rights * side * (HALF_WIDTH + 0.02)
            tube(feet + UP * RAIL_HEIGHT * 0.8, 0.03, rail)
            for foot in feet:
                tube(np.array((foot, foot + UP * RAIL_HEIGHT)), 0.042, rail)
                place(ball(0.058, knob), tuple(foot + UP * (RAIL_HEIGHT + 0.04)))
                _pile(terrain, foot, paving, stones)


def _clearing(terrain: Terrain, at: Points, paving: Paving, stones: Batch) -> None:
    """A disc of stones in a kerb. Over a gap it stands on piles."""
    bed = tone(paving.stones, 0) * (0.7, 0.6, 0.62, 1)
    place(drum(CLEARING - 0.02, 0.1, paint(paving.stones[0])), tuple(at - UP * 0.075))
    place(drum(0.33, 0.05, paint(paving.stones[-1])), tuple(at))
    for x, z in outlines.circle(14):
        outward, heading = np.array((x, 0, z)), (-z, 0, x)
        colour = tone(paving.stones, random())
        stones.add(at + outward * 0.47, (0.108, 0.05, 0.14), colour, heading, foot=bed)
        kerb = at + outward * (CLEARING - 0.03) - UP * 0.03
        stones.add(kerb, (0.165, 0.1, 0.05), tone((paving.kerb,), 0), heading, 4)
    for x, z in outlines.circle(9) * (CLEARING - 0.06):
        top = at + np.array((x, -0.08, z))
        if grid.sample(terrain.heights, top) < 0:
            _pile(terrain, top, paving, stones)


def _compass(at: Points) -> None:
    """The brass star that marks the start."""
    for size, turn, material in ((0.34, 45, paint("#3c78c8")), (0.52, 0, BRASS)):
        star = slab(outlines.star(4, size, size * 0.3), 0.02, 0.012, material)
        place(star, tuple(at + UP * (0.04 + size / 20)), (-90, turn, 0))


def pave(terrain: Terrain, network: Network, island: Island) -> None:
    stones = Batch()
    spots = {pixel: view.to_model(pixel, level) for pixel, level in network.levels.items()}
    clearings = np.array(list(spots.values()))
    pavings = {name: trail.paving for name, trail in island.trails.items()}
    for name, route in network.routes.items():
        _lay(route, pavings[name], clearings, stones)
        _bridge(terrain, route, pavings[name], clearings, stones)
    for name, paving in {**pavings, "roads": PLAZA, "relay": COURT}.items():
        for stop in network.stops[name]:
            _clearing(terrain, spots[stop], paving, stones)
    _clearing(terrain, spots[island.start], COURT, stones)
    _compass(spots[island.start])
    stones.build()
