"""The moon round the station: its dust and craters, its rocks and crystals, and what grows."""

import itertools
import math
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import (
    Solid,
    ball,
    box,
    dyed,
    group,
    hull,
    lathe,
    place,
    skin,
    tube,
)
from assets.source.dioramas.kit import grounds, masonry
from assets.source.dioramas.kit.paints import DYED, UNLIT, light, paint, ramp
from assets.source.dioramas.kit.roles import GROUND_SIDE
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.space.finishes import GLOSS, LUMINOUS, NEON, graded
from assets.source.emblems.forms import around, drum

DUST = ("#301c78", "#4c2c94", "#6c40b0", "#9060cc", "#c494ec")
"""From the bottom of a crater, through level ground, to the crest of a rim."""
ROCK = ("#40288c", "#7c54c8", "#c4a0f4")
CRYSTAL = ("#2030a8", "#0878d0", "#08b8e0", "#20e0e0", "#90fff0")
STALK = ("#6858c8", "#c0b8ff", "#f0f0ff")
CAP = ("#60f8e8", "#18b0e0", "#2880e8")
CORAL = ("#6830a8", "#c058d0", "#e8a0f8")
FROND = ("#184c90", "#109c9c", "#58e8b0")
BANK_DEPTH = 0.2
GROUND_POINTS = 384
CRATER_SIZES = ((3, 0.2, 0.42), (5, 0.08, 0.16), (8, 0.03, 0.055))
"""The ground's craters: how many there are across it, and their least and greatest radius."""


def _crater_height(distance: Points) -> Points:
    """The relief at that distance from the middle of a crater whose rim has a radius of 1."""
    return np.asarray(
        0.2 * np.exp(-(((distance - 1) / 0.24) ** 2)) - 0.3 * np.exp(-((distance / 0.8) ** 4))
    )


def dust() -> Solid:
    count = GROUND_POINTS
    z, x = np.mgrid[:count, :count] * GROUND_SIDE / count
    heights = 0.13 * grounds.noise(count, 4, 1.6) + 0.018 * grounds.noise(count, 18, 1.5)
    heights += 0.005 * grounds.noise(count, 80)
    shares = 0.35 + 0.24 * grounds.noise(count, 2.5, 1.4) + 0.06 * grounds.noise(count, 110)
    for across, least, greatest in CRATER_SIZES:
        for east, _y, south in grounds.scattered(GROUND_SIDE, across):
            offsets = np.array((x - east, z - south)) % GROUND_SIDE - GROUND_SIDE / 2
            radius = uniform(least, greatest)
            relief = _crater_height(np.hypot(*offsets) / radius) * uniform(0.6, 0.95)
            heights += relief * radius
            shares += relief * 0.6
    toward_sun = np.roll(heights, (1, 1), (0, 1))
    shares += 0.17 * (heights - toward_sun) * count / GROUND_SIDE
    return grounds.field(GROUND_SIDE, ramp(shares, DUST), heights)


def _rock(radius: float, tallness: float = 0.85) -> Solid:
    return graded(masonry.rock((radius, radius * tallness, radius * 0.85), DYED), ROCK)


def _rubble(radius: float, count: int, size: float) -> Solid:
    """Stones of about that size, which lie in a loose ring."""
    stones = []
    for x, z in outlines.circle(count) * radius:
        at = x + uniform(-size, size), size * 0.2, z * 0.85 + uniform(-size, size)
        stones.append(place(_rock(size * uniform(0.5, 1.2)), at))
    return group(*stones)


def crater(radius: float) -> Solid:
    """A raised crater, whose skirt fades into the ground."""
    reaches = np.linspace(1.5, 0, 46)
    stops = (0, 0.5, 0.72, 0.9, 1, 1.1, 1.28, 1.5)
    heights = np.interp(reaches, stops, (0.01, 0.02, 0.1, 0.3, 0.35, 0.27, 0.09, 0.005))
    shares = np.interp(reaches, stops, (0.3, 0.22, 0.3, 0.66, 0.98, 0.78, 0.58, 0.5))
    circle = outlines.circle(96)
    lumps, furrows = grounds.noise(96, 4)[0], grounds.noise(96, 16)[0]
    rings = []
    for reach, height in zip(reaches, heights, strict=True):
        x, z = circle.T * reach * (0.95 + 0.08 * lumps + 0.025 * furrows)
        rings.append(
            np.column_stack((x, height * (0.78 + 0.3 * lumps + 0.1 * furrows), z)) * radius
        )
    colours = ramp(np.add.outer(shares, 0.2 * (furrows - 0.5)).ravel(), DUST)
    colours[:, 3] = np.repeat(np.interp(reaches, (1.25, 1.5), (1, 0)), 96)
    return group(dyed(skin(rings, UNLIT), colours), _rubble(radius * 1.3, 3, radius * 0.12))


def spring() -> Solid:
    """A crater that holds a glowing pool."""
    pool = lathe([(0.6, 0.09), (0.4, 0.095), (0.2, 0.1), (0, 0.105)], LUMINOUS)
    bubbles = [
        place(ball(radius, paint("#90f8f0", 1, 0.45)), (x, 0.1, z))
        for x, z, radius in ((0.16, -0.12, 0.075), (0.28, 0.03, 0.04), (-0.2, 0.04, 0.05))
    ]
    water = graded(pool, ("#1050a8", "#1098c0", "#20c0cc", "#48dcd4"))
    return group(place(group(crater(0.72), water, *bubbles), scale=0.85), lamp_mark((0, 0.1, 0)))


def _prism(height: float) -> Solid:
    radius = 0.03 + height * 0.12
    levels = ((-0.1, 0.6), (height * 0.74, 1))
    corners = [
        (x * radius * girth, y, z * radius * girth)
        for y, girth in levels
        for x, z in outlines.circle(6)
    ]
    prism = graded(hull([*corners, (0, height, 0)], GLOSS, radius * 0.08), CRYSTAL)
    return group(place(prism, turn=(0, uniform(0, 60), 0)))


def crystals(height: float, count: int) -> Solid:
    """One tall crystal, and that many lesser ones that lean out round it."""
    lesser = [
        place(_prism(height * uniform(0.45, 0.72)), (height * 0.13, 0, 0), (0, 0, -uniform(24, 40)))
        for _prism_number in range(count)
    ]
    cluster = place(group(_prism(height), around(lesser, (0, 1, 0))), turn=(-20, 0, uniform(-8, 8)))
    rubble = _rubble(height * 0.3, count + 2, height * 0.15)
    return group(cluster, rubble, lamp_mark((0, height * 0.4, 0)))


def boulders() -> Solid:
    return group(
        place(_rock(0.32, 1.3), (0, 0.16, -0.05)),
        place(_rock(0.2), (0.3, 0.07, 0.14)),
        place(_rock(0.13), (-0.29, 0.04, 0.18)),
    )


def pebbles() -> Solid:
    return _rubble(0.11, 3, 0.08)


def _parasol() -> Solid:
    """A tall fungus, with glowing spots on its cap and beads that hang from it."""
    stalk = lathe([(0.22, 0), (0.12, 0.2), (0.08, 0.7), (0.14, 1.05)], GLOSS)
    cap = lathe(
        [(0, 1), (0.48, 0.94), (0.56, 1.04), (0.4, 1.28), (0.14, 1.36), (0, 1.36)], GLOSS, 3
    )
    spot = light("#c0fff4")
    beads = [
        tube([(0.48, 1, 0), (0.49, uniform(0.72, 0.84), 0)], (0.008, 0.008, 0.034), NEON)
        for _ in range(11)
    ]
    spots = [
        place(ball((size, 0.02, size), spot), (0.33, 1.275, 0), (0, 0, -34))
        for size in (0.07, 0.04, 0.06, 0.035, 0.065, 0.045)
    ]
    trimmings = around(beads, (0, 1, 0)), around(spots, (0, 1, 0))
    return group(graded(stalk, STALK), graded(cap, CAP), *trimmings)


def grove() -> Solid:
    return group(
        place(_parasol(), (0, 0, -0.1), (-22, 0, 4), 0.92),
        place(_parasol(), (0.42, 0, 0.22), (-20, 0, -18), 0.62),
        place(_parasol(), (-0.4, 0, 0.28), (-20, 0, 20), 0.48),
        place(_rubble(0.3, 5, 0.12), (0, 0, 0.1)),
        place(sprout(), (0.05, 0, 0.45)),
        lamp_mark((0, 0.9, -0.2)),
    )


def _fronds(length: float, count: int) -> Solid:
    """A rosette of fat leaves."""
    path = np.array(((0, 0, 0), (0.45, 0.4, 0), (1, 0.5, 0))) * length
    radii = tuple(np.array((0.08, 0.19, 0.17, 0.04)) * length)
    leaves = [
        place(graded(tube(path, radii, GLOSS), FROND), scale=uniform(0.8, 1.1))
        for _ in range(count)
    ]
    return around(leaves, (0, 1, 0))


def sprout() -> Solid:
    return group(_fronds(0.19, 6), place(ball(0.04, light("#b0fca8")), (0, 0.09, 0)))


def tube_coral(scale: float) -> Solid:
    """A clump of trumpets that glow inside."""
    trumpets = []
    for number, height in enumerate((0.62, 0.46, 0.4, 0.34, 0.28, 0.22)):
        profile = [(0.05, 0), (0.06, height * 0.6), (0.125, height), (0.075, height + 0.02)]
        body = graded(lathe([*profile, (0.06, height - 0.03)], GLOSS), CORAL)
        mouth = place(drum(0.075, 0.008, NEON), (0, height - 0.005, 0))
        spread = math.sqrt(number)
        trumpet = place(group(body, mouth), (0.07 * spread, 0, 0), (0, 0, -14 * spread))
        trumpets.append(place(group(trumpet), turn=(0, number * 137.5, 0)))
    return place(group(*trumpets), turn=(-12, 0, 0), scale=scale)


def bank() -> Solid:
    """The rocks that are heaped against the station's foot, on every side of a room."""
    parts = [place(box((0.66, BANK_DEPTH / 2, 0.66), paint(DUST[0])), (0, -BANK_DEPTH / 2, 0))]
    for turn, along in itertools.product(range(0, 360, 90), (-0.62, -0.32, 0, 0.32)):
        radius = uniform(0.12, 0.2)
        rock = place(_rock(radius), turn=(0, uniform(0, 360), 0))
        x, z = along + uniform(-0.06, 0.06), uniform(0.66, 0.73)
        parts.append(place(group(place(group(rock), (x, -0.12, z))), turn=(0, turn, 0)))
    return group(*parts)


def bank_shadow() -> Solid:
    colours = ("#180c48d0", "#180c4868", "#180c4820", "#180c4800")
    return group(place(grounds.halo(0.75, 1.3, -BANK_DEPTH, colours, 0.4), (0.07, 0, 0.04)))
