"""The hall's mirrors, bell and stained glass."""

from itertools import pairwise

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, box, group, hull, lathe, place, torus, tube
from assets.source.pieces.blockers import CORNERS, GLINT
from assets.source.pieces.forms import hoop, rail, stroke, symmetric

PLINTH = Material(Tones("#584880", "#140c28", "#1c1434", "#2c2048", "#584880"), 0.6, 0, 0.4)
BRONZE = Material(Tones("#b88860", "#40241c", "#684030", "#9c6c48", "#d8ac78"), 0.4, 0.3, 0.4)
SILVER = Material(Tones("#e0fcff", "#4888d8", "#68b0ec", "#a0d8f8", "#d8f4ff"), 0.5, 0, 0.5)
GLASS = Material(Tones("#e0ffff", "#3888c8", "#50b0e0", "#88dcf0", "#f0ffff"), 0.2, opacity=0.9)
LEAD = Material(Tones("#d0b8f0", "#9078c8", "#a890d8", "#c0a8e8", "#e8dcff"), 0.4, 0.3, 0.4)
ROSE_GLASS = Material(Tones("#ffa8d0", "#b02870", "#e04890", "#f878b0", "#ffc8e0"), 0.4, 0.4, 0.5)
BLUSH_GLASS = Material(Tones("#ffe0f0", "#e0a8d0", "#f0c0e0", "#f8d8ec", "#fff0f8"), 0.4, 0.4, 0.5)
MILK_GLASS = Material(Tones("#f8f0ff", "#c8b8e8", "#dcd0f4", "#ece4fc", "#ffffff"), 0.4, 0.4, 0.5)
LILAC_GLASS = Material(Tones("#e8d4ff", "#b098e0", "#c4acf0", "#d8c4f8", "#f4e8ff"), 0.4, 0.4, 0.5)
VIOLET_GLASS = Material(Tones("#9868e8", "#301878", "#48249c", "#643cbc", "#9c78e8"), 0.4, 0.4, 0.5)

MIRROR_STREAKS = ((0.2, 0.034), (0.09, 0.014), (-0.22, 0.02))
"""How far along the bar each streak of light is, and its radius."""
BELL = ((0.3, -0.22), (0.22, -0.12), (0.2, 0.1), (0.14, 0.24), (0, 0.26))
PANE_REACH = 0.49
QUARRIES = (
    (BLUSH_GLASS, ((1, 1), (0.36, 1), (0.5, 0.5), (1, 0.36))),
    (LILAC_GLASS, ((0.36, 1), (-0.36, 1), (0, 0.62))),
    (MILK_GLASS, ((0.36, 1), (0, 0.62), (0.2, 0.2), (0.5, 0.5))),
    (MILK_GLASS, ((1, 0.36), (0.62, 0), (0.2, 0.2), (0.5, 0.5))),
    (BLUSH_GLASS, ((0, 0), (0.2, 0.2), (0, 0.62), (-0.2, 0.2))),
)
"""The pieces of glass in one quarter of a pane, with their corners as shares of its reach."""


def _frame(reach: float, radius: float, material: Material, z: float) -> Solid:
    """A round rail along the sides of a square."""
    square = np.array(((-1, -1), (1, -1), (1, 1), (-1, 1))) * reach
    return rail(outlines.rounded(square, 0.012), radius, material, z)


def _plinth() -> Solid:
    return place(
        group(box((0.48, 0.48, 0.05), PLINTH), _frame(0.47, 0.028, BRONZE, 0.05)), (0, 0, -0.3)
    )


def mirror(degrees: float) -> Solid:
    """A gold-rimmed bar with a silvered face on each side, turned from upright on its plinth."""
    edge = symmetric(-0.58, ((0.17, -0.41), (0.17, 0.41)), 0.58)
    outline = outlines.rounded(edge, 0.005)
    parts = [
        hull([*((x, y, 0) for x, y in edge), (0, -0.42, 0.09), (0, 0.42, 0.09)], SILVER, 0.01),
        rail(outline, 0.028, GOLD),
    ]
    for y, radius in MIRROR_STREAKS:
        streak = ((-0.125, y - 0.08, 0.03), (0, y, 0.11), (0.125, y + 0.08, 0.03))
        parts.append(tube(streak, radius, GLINT))
    return group(_plinth(), place(group(*parts), turn=(0, 0, degrees)))


def bell() -> Solid:
    """A glass bell with a gold lip, crown and clapper, on its plinth."""
    parts = group(
        lathe(BELL, GLASS),
        hoop(0.3, 0.042, GOLD, -0.22),
        hoop(0.215, 0.016, GOLD, -0.09),
        place(ball((0.12, 0.06, 0.12), GOLD), (0, 0.245, 0)),
        place(torus(0.055, 0.026, GOLD), (0, 0.34, 0)),
        stroke(((0, 0.2), (0, -0.28)), 0.02, GOLD),
        place(ball(0.08, GOLD), (0, -0.31, 0)),
    )
    return group(_plinth(), place(parts, (0, -0.01, 0.1), (6, 0, -10), 1.04))


def _quarry(corners: Points, material: Material) -> Solid:
    """A piece of glass with bevelled edges, in its lead."""
    middle = corners.mean(axis=0)
    table = middle + 0.55 * (corners - middle)
    glass = hull(
        [*((x, y, 0) for x, y in corners), *((x, y, 0.03) for x, y in table)], material, 0.005
    )
    leads = [stroke(ends, 0.014, LEAD, 0.01) for ends in pairwise((*corners, corners[0]))]
    return group(glass, *leads)


def pane() -> Solid:
    """The stained glass that lies under a gem. It is pale, so that any gem shows on it."""
    parts = [_frame(PANE_REACH, 0.02, LEAD, 0.04)]
    for degrees in range(0, 360, 90):
        quarter = [_quarry(np.array(corners) * PANE_REACH, glass) for glass, corners in QUARRIES]
        parts.append(place(group(*quarter), turn=(0, 0, degrees)))
    return group(*parts)


def framed_shard() -> Solid:
    """The picture of the goal: a shard of stained glass in a gold frame."""
    shard = np.array(((-0.25, -0.27), (0.26, -0.14), (0.17, 0.28), (-0.17, 0.12)))
    facets = hull([*((x, y, 0.05) for x, y in shard), (0, 0, 0.17)], ROSE_GLASS, 0.01)
    knobs = [place(ball((0.095, 0.095, 0.08), GOLD), (x, y, 0.1)) for x, y in CORNERS * 0.37]
    parts = group(
        box((0.38, 0.38, 0.03), VIOLET_GLASS),
        _frame(0.385, 0.06, GOLD, 0.06),
        _frame(0.315, 0.02, GOLD, 0.06),
        *knobs,
        facets,
    )
    return place(parts, turn=(0, 0, -5))
