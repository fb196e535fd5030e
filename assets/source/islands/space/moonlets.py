"""The moonlets' ground: the rock that hangs under each, and its craters and dunes."""

from collections.abc import Sequence
from dataclasses import replace
from random import choice, random, uniform
from typing import NamedTuple

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import dyed, place, skin
from assets.source.dioramas.kit.paints import DYED, ramp
from assets.source.dioramas.pond.shapes import mixed
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import UP, tone
from assets.source.islands.kit.island import Colours, Terrace
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.terrain import Terrain, edge_of
from assets.source.islands.kit.view import Pixel
from assets.source.islands.space import wilds

ROCK = replace(DYED, glow=0.4)
COURSE = 0.5
"""About how tall each stratum is."""


class Moonlet(NamedTuple):
    """A terrace that floats, and the rock under it."""

    terrace: Terrace
    rock: Colours
    depth: float


def _strata(edge: Points, depth: float, share: float) -> Points:
    """A moonlet's outline that share of the way down. It draws in toward the south, to be seen."""
    keel = edge.mean(axis=0)
    keel[2] += 0.72 * (edge[:, 2].max() - keel[2])
    return np.asarray(keel + (edge - keel) * (1 - 0.94 * share**1.7) - UP * depth * share)


def _is_in_the_way(terrain: Terrain, top: Points) -> bool:
    is_near = grid.sample(terrain.trailside, top) < 0.22
    return bool(is_near and grid.sample(terrain.trail_heights, top) < top[1] + 0.1)


def _hang(terrain: Terrain, moonlet: Moonlet, rocks: Batch) -> None:
    edge = edge_of(moonlet.terrace)
    shares = np.linspace(0.3 / moonlet.depth, 1, 8)
    rings = [_strata(edge, moonlet.depth, share)[:-1] for share in shares]
    dyed(skin(rings, DYED), ramp(np.repeat(0.3 - 0.3 * shares, len(edge) - 1), moonlet.rock))
    grain = min(1, 0.45 + view.lengths(edge)[-1] / 32)
    rows = round(moonlet.depth / COURSE / grain)
    for row in range(rows):
        share = (row + 0.6) / rows
        ring = view.resampled(_strata(edge, moonlet.depth, share), 0.52 * grain)
        for at, heading in zip(ring[:-1], np.diff(ring, axis=0), strict=True):
            outward = np.cross(UP, heading) / np.linalg.norm(heading)
            size = np.array((uniform(0.3, 0.5), uniform(0.34, 0.46 + 0.3 * share), 0.32)) * grain
            middle = at + outward * uniform(-0.17, 0) * grain + UP * (0.22 * grain - size[1])
            if (row and outward[2] < -0.4) or _is_in_the_way(terrain, middle + UP * size[1]):
                continue
            light = uniform(0.9, 1.08) - 0.62 * share - 0.1 * (row % 2)
            askew = heading + outward * uniform(-0.2, 0.2) * grain
            colour, foot = tone(moonlet.rock, light), tone(moonlet.rock, light - 0.45)
            rocks.add(middle, tuple(size), colour, askew, 7 - 4 * share, 14, foot)
            if row and outward[2] > 0.4 and share < 0.75 and random() < 0.055 * grain:
                turn = (uniform(20, 35), np.degrees(np.arctan2(outward[0], outward[2])), 0)
                gem = wilds.crystals(choice((wilds.ICE, wilds.AMBER)), 3)
                place(gem, tuple(middle + outward * 0.3 - UP * 0.2), turn, uniform(0.45, 0.65))


def _crust(terrain: Terrain, terrace: Terrace, lip: Batch) -> None:
    """The ground's own colour, which laps over a moonlet's edge."""
    ring = view.resampled(edge_of(terrace), 0.17)
    for at, heading in zip(ring[:-1], np.diff(ring, axis=0), strict=True):
        outward = np.cross(UP, heading) / np.linalg.norm(heading)
        if not _is_in_the_way(terrain, at - UP * 0.16):
            colour = grid.sample(terrain.colours, at - outward * 0.15)
            size = (uniform(0.26, 0.42), uniform(0.08, 0.14), uniform(0.2, 0.25))
            middle = at - outward * 0.03 - UP * (size[1] - 0.004)
            middle -= UP * 0.16 * (grid.sample(terrain.trailside, at) < 0.2)
            lip.add(middle, size, colour, heading, 2.8, foot=colour * (0.55, 0.55, 0.7, 1))


def float_all(terrain: Terrain, moonlets: Sequence[Moonlet], ledges: Sequence[Terrace]) -> None:
    """Hang rock under each moonlet, and make the sheer sides of the land clear."""
    rocks, lip = Batch(24, ROCK), Batch(16)
    is_top = np.zeros(grid.X.shape, dtype=bool)
    for moonlet in moonlets:
        _hang(terrain, moonlet, rocks)
        _crust(terrain, moonlet.terrace, lip)
        is_top |= grid.outside(edge_of(moonlet.terrace)) < -0.09
    for ledge in ledges:
        is_top |= grid.outside(edge_of(ledge)) < 0
    terrain.colours[..., 3] = is_top * (grid.soft(terrain.heights, 0.04) > 1.7)
    rocks.build()
    lip.build()


def crater(site: Site, pixel: Pixel, radius: float) -> None:
    """Sink a crater in the ground, with a pale rim and a dark floor."""
    terrain = site.terrain
    x, y, z = terrain.spot(pixel)
    near = grid.window(x, z, radius * 1.7)
    away = np.hypot(grid.X[near] - x, grid.Z[near] - z) / radius
    share = grid.step(terrain.trailside[near], 0.02, 0.16) * (abs(terrain.heights[near] - y) < 0.2)
    rim, bowl = np.exp(-(((away - 1) / 0.2) ** 2)) * share, grid.step(away, 0.95, 0.55) * share
    terrain.heights[near] += min(radius, 0.55) * (0.24 * rim - 0.24 * bowl)
    colours = terrain.colours[near]
    colours = mixed(mixed(colours, colours * (0.56, 0.5, 0.62, 1), bowl), colours**0.6, rim)
    terrain.colours[near] = colours
    terrain.grass[near] *= away > 1.2
    if radius > 0.25:
        site.keep_clear(view.oval(*pixel, radius * view.UNIT))


def pit(site: Site, within: Sequence[Pixel], count: int) -> None:
    """Pock the open ground within some control points with small craters."""
    terrain = site.terrain
    low, high = np.min(within, axis=0), np.max(within, axis=0)
    for _ in range(count):
        pixel, radius = (uniform(low[0], high[0]), uniform(low[1], high[1])), uniform(0.1, 0.22)
        at = terrain.spot(pixel)
        if grid.sample(terrain.offshore, at) < -0.4 and grid.sample(terrain.trailside, at) > 0.2:
            crater(site, pixel, radius)


def weather(terrain: Terrain) -> None:
    """Give the ground low dunes, and bands of colour that follow them."""
    dunes = grid.noise(1.2, 1.4)
    is_open = grid.step(terrain.trailside, 0.1, 0.6) * grid.step(terrain.offshore, -0.15, -0.6)
    terrain.heights += 0.16 * (dunes - 0.4).clip(0) * is_open
    bands = grid.step(dunes, 0.56, 0.58) - grid.step(dunes, 0.38, 0.36)
    terrain.colours[..., :3] **= (1 - 0.26 * bands)[..., None]
