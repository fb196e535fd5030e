"""The woodland's trees, and the forest that stands round it."""

import math
from functools import partial
from random import choice, random, uniform

import numpy as np

from assets.source.blender.solids import Solid, ball, group, lathe, place, tube
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import UNLIT, paint, ramp
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.site import Site

PINE = ("#08303c", "#0c5450", "#187858", "#349858", "#68b860")
SHADY_PINE = ("#082838", "#0c404c", "#105858", "#1c7464", "#389070")
SHADY_OAK = ("#0c303c", "#104848", "#18644c", "#2c7c4c", "#4c9450")
RUSSET = ("#481838", "#802830", "#b04424", "#d06c20", "#e09428")
MISTY_PINE = ("#185468", "#1c6074", "#247480", "#34888c", "#4ca098")
MISTY_OAK = ("#1c5c68", "#246c70", "#308074", "#44947c", "#60a884")
YELLOW = ("#98600c", "#d09818", "#f0c028", "#fcdc48", "#fff080")
FOREST_FLOOR = ("#082c34", "#0c4840", "#186444", "#38843c")
MIST_LINE = 190
"""Trees that stand higher in the picture than this are pale with distance."""
MAPLE_LINE = 480
"""None higher than this is red, or it would vie with the glade's."""
MOAT = 1.05
"""How far the forest's bank is from the island."""


def fir(foliage: plants.Foliage) -> Solid:
    parts = [plants.trunk(0.1, 0.6)]
    for tier, radius in enumerate((0.68, 0.55, 0.41, 0.26)):
        foot = 0.4 + 0.5 * tier
        places, outward, shares = [], [], []
        for reach in (1, 0.72, 0.45, 0.2):
            for angle in np.linspace(0, math.tau, round(radius * reach * 36) + 4, endpoint=False):
                x, z = math.cos(angle + reach), math.sin(angle + reach)
                places.append((x * radius * reach, foot + 0.75 * (1 - reach), z * radius * reach))
                outward.append((x, 0.9, z))
                shares.append(0.1 + 0.4 * reach + 0.13 * tier + uniform(-0.03, 0.03))
        parts.append(lathe([(radius * 0.88, foot), (0, foot + 0.85)], paint(foliage[1]), 0))
        colours = ramp(np.array(shares), foliage)
        parts.append(plants.leaves(np.array(places), np.array(outward), 0.3, colours, droop=8))
    return group(*parts)


def birch() -> Solid:
    parts = [tube([(0, 0, 0), (0.04, 0.6, 0), (0, 1.4, 0)], (0.09, 0.06), paint("#fff4e4"))]
    for y in (0.2, 0.42, 0.66):
        parts.append(place(ball((0.05, 0.02, 0.04), paint("#504048")), (y / 8 - 0.04, y, 0.055)))
    for x, y, z, radius in ((0, 1.75, 0, 0.36), (-0.24, 1.3, 0.05, 0.3), (0.25, 1.38, 0, 0.3)):
        parts.append(place(plants.clump((radius, radius * 1.25, radius), YELLOW, 0.15), (x, y, z)))
    return group(*parts)


def surround(site: Site) -> None:
    """Ring the island's brook with a bank of shady forest."""
    beyond = grid.soft(site.terrain.offshore, 0.3) - MOAT + 0.5 * (grid.noise(1.6) - 0.5)
    beyond -= 2 * grid.step(grid.soft(site.terrain.heights.clip(0, 0.5), 1.5), 0.17, 0.24)
    heights = -0.1 + 0.35 * grid.step(beyond, 0, 0.3)
    site.terrain.rocks = np.maximum(site.terrain.rocks, heights > 0)
    shares = 0.35 * grid.noise(0.6) + 0.7 * grid.step(beyond, 0.9, 0.1)
    grid.surface(heights, ramp(shares, FOREST_FLOOR), UNLIT, beyond)
    kinds = [
        (partial(fir, pine), partial(plants.tree, oak))
        for pine, oak in ((SHADY_PINE, SHADY_OAK), (MISTY_PINE, MISTY_OAK))
    ]
    maple = partial(plants.tree, RUSSET)
    bushes = [partial(plants.bush, SHADY_OAK), partial(plants.bush, PINE)]
    groves = grid.noise(2.2)
    for row, y in enumerate(range(-10, view.HEIGHT + 190, 62)):
        for x in range(row % 2 * 54 - 60, view.WIDTH + 90, 108):
            pixel = x + uniform(-26, 26), y + uniform(-16, 16)
            at = view.to_model(pixel, 0.2)
            room = grid.sample(beyond, at - np.array(((0, 0, 0), (0, 0, 1.9))))
            if room[0] < 0.2:
                continue
            if room[0] < 0.45 or (room[1] < 0 and y > 900):
                site.put(choice(bushes), pixel, uniform(1, 1.5), uniform(-40, 40), 0.2)
                continue
            pine, oak = kinds[y + uniform(-50, 50) < MIST_LINE]
            is_leafy = grid.sample(groves, at) + uniform(-0.2, 0.2) > 0.54
            model = (maple if y > MAPLE_LINE and random() < 0.36 else oak) if is_leafy else pine
            site.put(model, pixel, uniform(0.85, 1.22), uniform(0, 360), 0.2)
