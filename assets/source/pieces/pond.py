"""The pond's lilies and its current."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import Solid, ball, box, cushion, group, place
from assets.source.pieces import gems
from assets.source.pieces.blockers import GLINT
from assets.source.pieces.forms import arc, blade, rail, stroke

PAD = Material(Tones("#38b898", "#08483c", "#0c6454", "#188068", "#40a888"), 0.5, 0.2, 0.42)
PAD_RIM = Material(Tones("#70d8a8", "#147058", "#289870", "#58c494", "#a8ecc0"), 0.5, 0.3, 0.45)
PINK = Material(Tones("#ffb8d8", "#c83880", "#f068a8", "#ffa0c8", "#ffd8e8"), coat=0.4)
BLUSH = Material(Tones("#ffd8e8", "#e880b0", "#ffb8d8", "#ffe8f0", "#ffffff"), coat=0.4)
WATER = Material(Tones("#20c8d0", "#0878a0", "#0890ac", "#08b0c4", "#68ecec"), 0.6, 0, 0.45)
RIPPLE = Material(Tones("#90f8f0", "#20b0c8", "#48d4dc", "#88f0ec", "#d8fff8"), 0.6, 0, 0.5)

PAD_RADIUS = 0.465
BUD_MIDDLE = (0, -0.02)
CHEVRON = np.array(((-0.5, 1), (0.4, 0.1), (0.5, 0), (0.4, -0.1), (-0.5, -1)))
BANK_Y = 0.47
LANE_Y = 0.32
"""How far from the middle the chevrons run, so that a gem does not hide them."""


def _pad() -> Solid:
    """A round leaf with a notch and a raised rim."""
    edge = np.vstack((arc(PAD_RADIUS, 60, 215), arc(PAD_RADIUS, 221, 394), (0.17, 0.18)))
    outline = outlines.rounded(edge, 0.004)
    rim = rail(outline, 0.026, PAD_RIM, 0.02)
    return group(cushion(outline, 0.04, PAD, melt=0.01), rim)


def lily_bud(colour: int) -> Solid:
    """A closed bud on its pad. Its front petal is left bare for a sign."""
    paint = gems.MATERIALS[colour]
    parts = [place(cushion(blade(0.29, 0.8), 0.2, paint, melt=0.03), (0, -0.34, 0.22))]
    for way in -1, 1:
        petal = cushion(blade(0.2, 0.68), 0.14, paint, melt=0.03)
        parts.append(place(petal, (0.03 * way, -0.34, 0.14), (0, 0, -26 * way)))
        sepal = cushion(blade(0.06, 0.32), 0.06, PAD_RIM, melt=0.03)
        parts.append(place(sepal, (0, -0.37, 0.33), (0, 0, -72 * way)))
    return group(_pad(), *parts)


def _petal(material: Material) -> Solid:
    """A petal that rises one unit from the origin."""
    return cushion(blade(0.27, 1), 0.16, material, melt=0.02)


def loose_petal() -> Solid:
    return place(_petal(PINK), (0, -0.5, 0))


def open_lily() -> Solid:
    """The picture of the goal: rings of petals round a golden heart."""
    parts = [place(ball((0.1, 0.1, 0.07), GOLD), (0, 0, 0.24))]
    parts += [place(ball(0.04, GOLD), (x, y, 0.26)) for x, y in outlines.circle(9) * 0.1]
    for material, length, lift, twist in (PINK, 0.51, 6, 0), (BLUSH, 0.44, 26, 22.5):
        for degrees in np.linspace(0, 360, 8, endpoint=False) + twist:
            parts.append(place(_petal(material), (0, 0, lift / 400), (lift, 0, degrees), length))
    return group(*parts)


def current() -> Solid:
    """A stream that runs to the right. Its water is wider than a cell, and repeats every unit."""
    along = np.linspace(-1, 1, 49)
    parts = [box((1, BANK_Y, 0.05), WATER, 0.01)]
    for side in -1, 1:
        bank = np.column_stack((along, side * (BANK_Y + 0.006 * np.cos(6 * np.pi * along))))
        parts.append(stroke(bank, 0.02, RIPPLE, 0.05))
        for x in -0.66, -0.34, 0.34, 0.66:
            parts.append(stroke(CHEVRON * (0.11, 0.085) + (x, side * LANE_Y), 0.033, GLINT, 0.06))
    parts.append(stroke(CHEVRON * (0.18, 0.16), 0.04, GLINT, 0.06))
    return group(*parts)
