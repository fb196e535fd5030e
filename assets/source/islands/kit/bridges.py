"""The arches that carry a trail over a gap, and the piers that carry a stop."""

from dataclasses import replace

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import dyed, skin
from assets.source.dioramas.kit.paints import DYED, ramp
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import UP, tone
from assets.source.islands.kit.island import Colours
from assets.source.islands.kit.routes import HALF_WIDTH, PAD, Route, right_hands, swept
from assets.source.islands.kit.terrain import Terrain

STONE = replace(DYED, glow=0.36)
PARAPET = 0.15
FLARE = 0.06
"""How much further out than a trail's edging the parapets stand."""
SHORTEST = 1
"""A shorter gap is crossed with no parapets."""
BLOCK = 0.3
KEYSTONE = 0.14
HAUNCH = 0.62
"""How much deeper an arch is at its ends than at its keystone."""
WIDEST_ARCH = 3.4
HIGHEST_PIER = 1.7
"""A bridge that is higher than this stands on nothing."""
SIDE = np.array(((0.24, 0), (0.25, 1), (0.36, 1), (0.375, 0.8), (0.375, -0.9), (0.35, -1)))
"""How far from the middle each corner of a side is, and its share of the wall or of the depth."""
PROFILE = np.vstack((SIDE, SIDE[::-1] * (-1, 1)))


def _arch(terrain: Terrain, deck: Points, wall: float, colours: Colours) -> None:
    """The body of a bridge, with a wall of that height along each side."""
    line = view.resampled(deck, 0.03)
    along = view.lengths(line)
    is_low = line[:, 1].min() < HIGHEST_PIER
    arches = np.ceil(along[-1] / WIDEST_ARCH) if is_low else 1
    offsets = np.abs(along / along[-1] * arches % 1 * 2 - 1)
    depths = KEYSTONE + HAUNCH * (1 - np.sqrt(1 - (offsets * 1.12).clip(0, 1) ** 2))
    sections = np.empty((len(line), *PROFILE.shape))
    sections[..., 0] = PROFILE[:, 0]
    sections[..., 1] = np.where(PROFILE[:, 1] > 0, wall, depths[:, None]) * PROFILE[:, 1] - 0.04
    sections[[0, -1]] = 0, -KEYSTONE
    blocks, within = np.divmod(along, BLOCK)
    lights = 0.05 * np.sin(blocks * 2.4) - 0.14 * (within < 0.035)
    shares = 0.68 + 1.1 * sections[..., 1] + lights[:, None]
    dyed(skin(swept(line, sections), STONE), ramp(shares.ravel(), colours))
    for at in line[line[:, 1] < depths + 0.1]:
        terrain.stamp(terrain.rocks, at, 0.42)


def _posts(deck: Points, colours: Colours, stones: Batch) -> None:
    """A stout post at each corner of a bridge."""
    colour, foot = tone(colours, 0.9), tone(colours, 0.4)
    for side in (-1, 1):
        feet = deck + right_hands(deck) * side * (HALF_WIDTH + FLARE + 0.02)
        for at, beside in (feet[:2], feet[:-3:-1]):
            level = (beside - at) * (1, 0, 1)
            stones.add(at + UP * 0.02, (0.1, 0.25, 0.1), colour, level, 4.5, foot=foot)


def span(terrain: Terrain, route: Route, pads: Points, colours: Colours, stones: Batch) -> Points:
    """Bridge each gap on a route. Returns 1 for each of its points that is between parapets."""
    away = np.linalg.norm(route.points[:, None] - pads, axis=2).min(axis=1)
    is_carried = np.convolve(route.is_bridge, np.ones(7), "same") > 0
    edges = np.flatnonzero(np.diff(np.pad(is_carried & (away > PAD + 0.06), 1)))
    parapets = np.zeros(len(route.points))
    for first, last in edges.reshape(-1, 2):
        deck = route.points[first:last]
        length = view.lengths(deck)[-1]
        if length > BLOCK:
            _arch(terrain, deck, (PARAPET + 0.03) * (length > SHORTEST), colours)
        if length > SHORTEST:
            _posts(deck, colours, stones)
            parapets[first + 1 : last - 1] = 1
    return parapets


def pier(terrain: Terrain, at: Points, colours: Colours, stones: Batch) -> None:
    """A stout foot for a pad that has no land under it."""
    if grid.sample(terrain.offshore, at) > -0.15:
        depth = at[1] + 0.1 if at[1] < HIGHEST_PIER else KEYSTONE + HAUNCH
        size = (PAD + 0.05, depth / 2, PAD + 0.05)
        colour, foot = tone(colours, 0.9), tone(colours, 0.1)
        stones.add(at - UP * (depth / 2 + 0.02), size, colour, squareness=3, foot=foot)
        terrain.stamp(terrain.rocks, at, PAD + 0.2)
