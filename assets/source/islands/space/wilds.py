"""What grows on the moonlets, and the stones and lamps that stand there."""

from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, ball, group, hull, lathe, place, tube
from assets.source.dioramas.kit import masonry
from assets.source.dioramas.kit.paints import DYED, light, ramp
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.shapes import polar, sheet
from assets.source.dioramas.space.finishes import GLOSS, ORANGE, STEEL, bubble, graded
from assets.source.dioramas.space.outpost import UPRIGHT, hoop
from assets.source.emblems.forms import around, drum
from assets.source.islands.kit.island import Colours

ICE = ("#1848c0", "#1088e0", "#18c0ec", "#60ecf0", "#c8fff8")
AMBER = ("#c84810", "#f07c10", "#ffb020", "#ffd848", "#fff4a8")
CORAL = ("#c82838", "#f85038", "#ff8848", "#ffb870")
LAGOON = ("#0858a0", "#0c90c0", "#20c0d0", "#70ecdc")
LEMON = ("#e08810", "#f8b818", "#ffd838", "#fff080")
JADE = ("#08606c", "#10987c", "#38c884", "#98ec90")
SHORE = ("#284890", "#6888c0", "#c0d8e8")
STALK = ("#90a0c8", "#e8e8f0", "#fff8ec")
GEM = Material(
    Tones("#b0b0c8", "#9090bc", "#b0b0c8", "#d4d4d8", "#ecece4"), 0.35, 0.6, 0.78, is_dyed=True
)
"""For what is dyed, and glows at dusk."""
POOL = ("#0868c0", "#10a8e0", "#38dcec", "#c0fff4")
SPARK = light("#fff4c0")


def _prism(height: float, colours: Colours) -> Solid:
    radius = 0.04 + height * 0.13
    corners = [
        (x * radius * girth, y, z * radius * girth)
        for y, girth in ((-0.1, 0.65), (height * 0.72, 1))
        for x, z in outlines.circle(6)
    ]
    prism = graded(hull([*corners, (0, height, 0)], GEM, radius * 0.08), colours)
    return group(place(prism, turn=(0, uniform(0, 60), 0)))


def crystals(colours: Colours, count: int) -> Solid:
    """One tall crystal, and that many lesser ones that lean out round it."""
    lesser = [
        place(_prism(uniform(0.45, 0.75), colours), (0.13, 0, 0), (0, 0, -uniform(22, 38)))
        for _ in range(count)
    ]
    return group(place(_prism(1.1, colours), turn=(-10, 0, 5)), around(lesser, UPRIGHT))


def _toadstool(colours: Colours) -> Solid:
    stalk = lathe([(0.24, 0), (0.13, 0.2), (0.09, 0.7), (0.14, 1.05)], GLOSS)
    cap = lathe([(0, 1), (0.48, 0.94), (0.58, 1.04), (0.42, 1.32), (0.14, 1.42), (0, 1.42)], GEM, 3)
    spots = [
        place(ball((size, 0.02, size), SPARK), (0.34, 1.32, 0), (0, 0, -36))
        for size in (0.085, 0.05, 0.07, 0.045, 0.08, 0.055)
    ]
    return group(graded(stalk, STALK), graded(cap, colours), around(spots, UPRIGHT))


def toadstools(colours: Colours) -> Solid:
    return group(
        place(_toadstool(colours), (0, 0, -0.1), (-14, 0, 4)),
        place(_toadstool(colours), (0.4, 0, 0.2), (-10, 0, -18), 0.6),
        place(_toadstool(colours), (-0.34, 0, 0.26), (-10, 0, 20), 0.42),
    )


def bubble_tree(colours: Colours) -> Solid:
    """A forked stem that bears a globe on each tip."""
    parts = []
    for x, y, z, radius in ((0, 1.35, 0, 0.34), (-0.4, 0.9, 0.1, 0.24), (0.38, 0.74, 0.14, 0.2)):
        stem = tube(
            [(0, 0, 0), (x * 0.1, y * 0.45, 0), (x, y * 0.6, z), (x, y, z)], (0.1, 0.04), GLOSS
        )
        globe = group(graded(ball(radius, GEM), colours), hoop(radius * 1.3, 0.02, 0, SPARK))
        parts += [graded(stem, STALK), place(globe, (x, y, z), (-12, 0, uniform(-25, 25)))]
    return group(*parts)


def succulent(colours: Colours) -> Solid:
    """A rosette of fat leaves round a bud of light."""
    rings = []
    for count, reach, rise in ((7, 0.3, 0.14), (5, 0.17, 0.28)):
        path = np.array(((0, 0, 0), (0.55, 0.4, 0), (1, 1, 0))) * (reach, rise, 1)
        leaves = [graded(tube(path, (0.03, 0.075, 0.03), GLOSS), colours) for _ in range(count)]
        rings.append(around(leaves, UPRIGHT))
    return group(*rings, place(ball(0.06, SPARK), (0, 0.22, 0)))


def stones(colours: Colours) -> Solid:
    heap = ((0, 0, 0.27), (0.27, 0.12, 0.16), (-0.22, 0.17, 0.11))
    return group(
        *(
            place(graded(masonry.rock((r, r * 1.1, r * 0.85), DYED), colours), (x, r * 0.4, z))
            for x, z, r in heap
        )
    )


def crags(colours: Colours) -> Solid:
    """Three peaks of rock."""
    parts = []
    for x, z, radius, height in (
        (0, 0, 0.42, 1.35),
        (0.42, 0.14, 0.3, 0.8),
        (-0.38, 0.2, 0.26, 0.55),
    ):
        corners = [
            (
                across * radius * girth * uniform(0.85, 1.15),
                y * height * uniform(0.9, 1.1),
                deep * radius * girth,
            )
            for y, girth in ((-0.1, 1), (0.55, 0.75), (1, 0.25))
            for across, deep in outlines.circle(6)
        ]
        parts.append(
            place(graded(hull(corners, DYED, 0.04), colours), (x, 0, z), (0, uniform(0, 60), 0))
        )
    return group(*parts)


def spring(radius: float) -> Solid:
    """A glowing pool in a ring of stones, from which bubbles rise."""
    shares, angles = polar(36, 64)
    reach = radius * shares * (1 + 0.06 * np.sin(angles * 3) + 0.04 * np.cos(angles * 5))
    x, z = reach * np.cos(angles), reach * np.sin(angles)
    colours = ramp(0.95 - 0.85 * shares + 0.1 * np.sin(reach * 24), POOL)
    parts = [sheet(x, 0 * x + 0.1, z, colours, GEM), lamp_mark((0, 0.3, -0.4))]
    for at in list(zip(x[-1], z[-1], strict=True))[:: round(2.6 / radius)]:
        size = uniform(0.13, 0.21)
        stone = graded(masonry.rock((size * 1.2, size, size), DYED), SHORE)
        parts.append(place(stone, (at[0], 0.08, at[1])))
    for east, y, size in ((0.2, 0.25, 0.13), (-0.1, 0.6, 0.09), (0.14, 0.9, 0.06)):
        parts.append(place(bubble((size,) * 3), (east, y, 0)))
    return group(*parts)


def asteroid(colours: Colours) -> Solid:
    return graded(masonry.rock((0.4, 0.36, 0.34), DYED), colours)


def lamp() -> Solid:
    return group(
        place(drum(0.12, 0.05, STEEL), (0, 0.04, 0)),
        tube([(0, 0, 0), (0, 0.55, 0)], 0.03, STEEL),
        place(ball(0.115, light("#ffe090")), (0, 0.64, 0)),
        hoop(0.16, 0.022, 0.62, ORANGE),
        lamp_mark((0, 0.64, 0)),
    )
