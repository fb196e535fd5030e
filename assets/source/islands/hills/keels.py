"""The undersides of the floating isles: a lip of turf, over rocks that taper away."""

from collections.abc import Sequence
from dataclasses import replace
from random import random, uniform

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place
from assets.source.dioramas.kit import masonry, plants
from assets.source.dioramas.kit.paints import DYED, ramp
from assets.source.dioramas.pond.shapes import graded, polar, sheet
from assets.source.islands.hills.layout import LOW, MEADOW
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.island import Terrace
from assets.source.islands.kit.terrain import Terrain, edge_of

UP = np.array((0, 1, 0))
HAZY = replace(DYED, glow=0.42)
STRATA = (
    (0.36, 0.1, 0.3, 0.95),
    (0.8, 0.26, 0.38, 0.8),
    (1.3, 0.52, 0.5, 0.62),
    (1.85, 0.92, 0.6, 0.45),
)
"""Each layer of rocks: its depth, how far it is set in, its half height, and how pale it is."""
ROCK = ("#7c74c0", "#9870a8", "#c88070", "#eca864", "#fcd090")
"""From the haze of the deepest rocks to the sunlit ones."""
VINE = ("#1c7038", "#40a038", "#80c840")


def _tone(share: float) -> Points:
    return ramp(np.array(share), ROCK)


def _round(isle: Terrace, step: float) -> list[tuple[Points, Points, Points]]:
    """Places round an isle's edge: each with its heading and its outward way."""
    edge = view.resampled(edge_of(isle), step)
    headings = np.gradient(edge, axis=0)
    headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    return list(zip(edge, headings, np.cross(UP, headings), strict=True))[:-1]


def _hang_rocks(isle: Terrace, rocks: Batch) -> None:
    for depth, inset, half_height, share in STRATA:
        for at, heading, outward in _round(isle, 0.56):
            if depth > 1 and outward[2] < -0.3:
                continue
            tall = half_height * uniform(0.85, 1.15 + 0.2 * depth)
            middle = (
                at
                - outward * (inset + uniform(-0.05, 0.05))
                - UP * (depth + tall - half_height + 0.04)
            )
            pale = share + uniform(-0.1, 0.08)
            size = uniform(0.32, 0.5), tall, 0.34
            askew = heading + outward * uniform(-0.3, 0.3)
            rocks.add(middle, size, _tone(pale), askew, 6 - 1.7 * depth, 7, _tone(pale - 0.42))


def _turf(terrain: Terrain, isle: Terrace, lip: Batch) -> None:
    strands = []
    for at, heading, outward in _round(isle, 0.14):
        colour = grid.sample(terrain.colours, at - outward * 0.12)
        is_water = colour[2] > colour[0] + 0.2
        if is_water or grid.sample(terrain.trailside, at) < 0.12:
            continue
        size = uniform(0.18, 0.3), uniform(0.09, 0.14), uniform(0.2, 0.27)
        middle = at + outward * 0.02 - UP * (size[1] + 0.004)
        lip.add(middle, size, colour, heading, 2.6, foot=colour * (0.25, 0.5, 0.6, 1))
        if outward[2] > 0.2 and random() < 0.12:
            for drop in np.arange(0.15, uniform(0.5, 1.2), 0.06):
                strands.append(at + outward * 0.3 - UP * drop + heading * uniform(-0.07, 0.07))
    southward = np.broadcast_to((0, 0.5, 1.0), (len(strands), 3))
    colours = ramp(np.array([random() for _ in strands]), VINE)
    plants.leaves(np.array(strands), southward, 0.16, colours)


def undercut(terrain: Terrain, isles: Sequence[Terrace]) -> None:
    """Cut away the land below the isles' turf, and hang rocks there."""
    rocks, lip = Batch(24, HAZY), Batch(12)
    for isle in isles:
        _hang_rocks(isle, rocks)
        _turf(terrain, isle, lip)
    rocks.build()
    lip.build()
    terrain.colours[..., 3] = (
        grid.soft(np.asarray(terrain.offshore > -0.1, dtype=float), 0.02) < 0.5
    )
    terrain.grass *= terrain.heights > LOW - 0.2


def islet() -> Solid:
    """A crumb of land, whose top is at y = 0."""
    shares, angles = polar(12, 60)
    reach = np.sin(shares * np.pi * 0.62) * (0.62 + 0.03 * np.sin(angles * 9))
    turf = 0.2 * np.cos(shares * np.pi * 0.62) - 0.14
    parts = [
        sheet(
            reach * np.sin(angles),
            turf,
            reach * np.cos(angles),
            ramp(1 - shares**3 + 0 * angles, MEADOW),
        )
    ]
    for x, y, z, size in (
        (-0.25, -0.42, 0.15, 0.34),
        (0.25, -0.45, 0.18, 0.34),
        (0, -0.85, 0.2, 0.3),
    ):
        rock = graded(masonry.rock((size, size * 1.6, size), DYED), ROCK[1:])
        parts.append(place(rock, (x, y, z)))
    return group(*parts)
