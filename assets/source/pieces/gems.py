"""The seven gems. Each has an outline of its own, and is about one unit across."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import (
    Solid,
    ball,
    cushion,
    draped,
    group,
    hull,
    place,
    tube,
)
from assets.source.pieces.forms import symmetric

RED = Material(Tones("#ff4a3c", "#8e0020", "#c4001e", "#f2102a", "#ff4a4c"))
ORANGE = Material(Tones("#ffb030", "#dc5400", "#fa7400", "#ff9000", "#ffac10"), glow=0.64)
YELLOW = Material(Tones("#ffdc40", "#e88c00", "#ffb400", "#ffdc14", "#fff45c"))
GREEN = Material(Tones("#70dc28", "#046c24", "#10981a", "#38c818", "#8cec38"))
BLUE = Material(Tones("#38d0ff", "#0838c8", "#0664f0", "#0c98ff", "#50d4ff"))
PURPLE = Material(Tones("#d858ff", "#4c0ca8", "#7414d4", "#a230f4", "#d070ff"))
PEARL = Material(Tones("#c8f0ff", "#7c70c8", "#b0a8e8", "#dcd8f8", "#f8f0f8"), glow=0.46)
MATERIALS = dict(enumerate((RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PEARL), start=1))
"""The material of each gem, by the number of its colour."""
PITH = Material(Tones("#ffc050", "#ff9820", "#ffb040", "#ffcc68", "#ffe4a0"), coat=0.3)
VEIN = Material(Tones("#60c020", "#289414", "#5cc41c", "#a4ec40", "#d0fc70"), coat=0.3)
LILAC = Material(Tones("#e070ff", "#5c10c0", "#8c24e8", "#d470ff", "#fbc8ff"), coat=0.5)

HALF_HEART = ((0.28, -0.3), (0.47, -0.06), (0.52, 0.18), (0.46, 0.38), (0.29, 0.48), (0.11, 0.43))
RIB_COUNT = 5


def gem(colour: int) -> Solid:
    """Build the gem of a colour, from 1 to 7, at the origin of the studio."""
    builders = (_heart, _orange, _star, _leaf, _drop, _amethyst, _shell)
    return group(builders[colour - 1]())


def _heart() -> Solid:
    outline = outlines.rounded(symmetric(-0.5, np.array(HALF_HEART), 0.26), 0.017)
    return cushion(outline, 0.29, RED, melt=0.045)


def _orange() -> Solid:
    """A fat wedge of an orange, with a pale line inside its rind and between its segments."""
    angles = np.radians(np.linspace(168, 372, 24))
    rind = np.column_stack((0.53 * np.cos(angles), 0.6 * np.sin(angles) + 0.17))
    outline = outlines.rounded(rind, 0.018)
    wedge = cushion(outline, 0.38, ORANGE, melt=0.08)
    hub = np.array((0, 0.17))
    pith = hub + (rind[1:-1] - hub) * 0.77
    lines = [tube(draped(pith, wedge), (0.012, 0.024, 0.024, 0.012), PITH)]
    for end in pith[[4, 10, 17]] + ((0, 0), (0.03, 0), (0, 0)):
        lines.append(tube(draped(np.linspace(hub, end, 7)[1:], wedge), (0.008, 0.018), PITH))
    return place(group(wedge, *lines), (-0.035, -0.01, 0), (0, 0, -24), 0.97)


def _star() -> Solid:
    outline = outlines.rounded(outlines.star(5, 0.625, 0.335), 0.0215, 150)
    return place(cushion(outline, 0.28, YELLOW, melt=0.06), (0, -0.045, 0))


def _leaf() -> Solid:
    along = np.linspace(0, 1, 30)[1:-1]
    side = np.column_stack((0.41 * np.sin(np.pi * along**0.8) ** 0.85, 1.14 * along - 0.47))
    blade = cushion(outlines.rounded(symmetric(-0.47, side, 0.67), 0.012), 0.25, GREEN, melt=0.02)
    midrib = draped([(0.03, -0.57), *((0, y) for y in np.linspace(-0.45, 0.42, 8))], blade)
    veins = [tube(midrib, (0.048, 0.028, 0.01), VEIN)]
    for height, reach in (-0.27, 0.26), (-0.03, 0.22):
        for way in -reach, reach:
            path = ((0, height), (way * 0.55, height + 0.08), (way, height + 0.2))
            veins.append(tube(draped(path, blade), (0.022, 0.009), VEIN))
    return place(group(blade, *veins), (-0.01, -0.01, 0), (0, 0, -43), 1.03)


def _drop() -> Solid:
    angles = np.radians(np.linspace(-84, 38, 16))
    belly = np.column_stack((0.435 * np.cos(angles), 0.4 * np.sin(angles) - 0.09))
    outline = outlines.rounded(symmetric(-0.49, belly, 0.545), 0.017)
    return cushion(outline, 0.35, BLUE, melt=0.1)


def _amethyst() -> Solid:
    square = np.array(((-1, -1), (1, -1), (1, 1), (-1, 1))) * 0.445
    pillow = cushion(outlines.rounded(square, 0.04), 0.24, PURPLE, melt=0.05, roundness=0.78)
    tiers = ((0.35, 0.12), (0.34, 0.22), (0.18, 0.35))
    corners = [(x, y, z) for radius, z in tiers for x, y in outlines.circle(4) * radius]
    return group(pillow, hull(corners, LILAC, 0.018))


def _shell() -> Solid:
    """A scallop, whose ribs fan out from its hinge."""
    angles = np.radians(np.linspace(-12, 84, 12))
    tip = np.column_stack((0.17 * np.cos(angles), 0.72 + 0.16 * np.sin(angles)))
    rib = outlines.rounded(symmetric(0, np.vstack(((0.04, 0.02), tip)), 0.88), 0.012)
    parts = [place(ball((0.25, 0.1, 0.1), PEARL, 2.6), (0, -0.37, -0.04))]
    for lean in np.linspace(-1, 1, RIB_COUNT):
        at = (0, -0.41, 0.12 - 0.1 * lean**2)
        size = (1, 1.02 - 0.26 * lean**2, 1)
        parts.append(place(cushion(rib, 0.15, PEARL, melt=0.01), at, (0, 0, 40 * lean), size))
    return group(*parts)
