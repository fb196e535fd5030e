"""Crates, the stone, the key and ice."""

from itertools import pairwise, product

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, box, draped, group, hull, place, torus, tube
from assets.source.pieces.specials import STEEL

PINE = Material(Tones("#a85414", "#682c08", "#a85414", "#e89c40", "#ffe0a0"), 0.6, 0, 0.36)
OAK = Material(Tones("#5c2408", "#341204", "#58240c", "#8c4418", "#c87c34"), 0.6, 0, 0.3)
ROCK = Material(Tones("#8088b0", "#383c54", "#5c6078", "#9898a4", "#e4dcd0"), 0.6, 0, 0.38)
GLINT = Material(WHITE.tones, glow=1)
CRACK = Material(Tones(*["#34364c"] * 5), roughness=1, coat=0)
IRON = Material(Tones("#6878b0", "#181c38", "#2c3458", "#566490", "#c8d8f8"), 0.35, 0.4, 0.4)
TURQUOISE = Material(Tones("#50ffe0", "#005c74", "#0098a0", "#08d4c0", "#88ffe8"))
THIN_ICE = Material(Tones("#a0f4ff", "#60c8f0", "#40b0f0", "#50ccfc", "#f0ffff"), 0.4, 0.4, 0.5)
THICK_ICE = Material(Tones("#c8f4ff", "#5ca4e0", "#88c8f0", "#b4e0f8", "#ffffff"), 0.4, 0.4, 0.45)
FROST = Material(Tones("#d0f0ff", "#5898e0", "#90c4f4", "#e4f2ff", "#ffffff"), 0.4, 0.3, 0.46)

CORNERS = np.array(list(product((-1, 1), repeat=2)))
CRATE_REACH = 0.51
CRATE_TILT = (-7, 0, 0)
STONE_CRACKS = (
    ((0.08, 0.42), (0.03, 0.3), (0.13, 0.19), (0.03, 0.05), (0.06, -0.04)),
    ((-0.47, -0.15), (-0.41, -0.18), (-0.3, -0.13), (-0.21, -0.23), (-0.1, -0.21)),
)
ICE_CRACKS = (
    ((-0.47, 0.3), (-0.38, 0.35), (-0.36, 0.42), (-0.27, 0.47)),
    ((-0.38, 0.35), (-0.2, 0.2), (-0.16, 0.04), (0.06, -0.05), (0.2, -0.28), (0.37, -0.37)),
    ((0.47, -0.27), (0.37, -0.37), (0.35, -0.47)),
    ((0.06, -0.05), (0.26, 0.16), (0.33, 0.34), (0.46, 0.42)),
    ((-0.16, 0.04), (-0.3, -0.26), (-0.44, -0.42)),
)


def _planks(material: Material) -> list[Solid]:
    return [
        place(box((0.108, 0.45, 0.05), material, 0.022), (x, 0, 0))
        for x in np.linspace(-0.33, 0.33, 4)
    ]


def _frame(material: Material, half_width: float) -> list[Solid]:
    """Four bars round the edge of a crate."""
    offset = CRATE_REACH - half_width
    bars = []
    for way in -offset, offset:
        bars.append(place(box((half_width - 0.01, 0.48, 0.06), material, 0.055), (way, 0, 0.09)))
        bars.append(place(box((CRATE_REACH, half_width, 0.07), material, 0.06), (0, way, 0.11)))
    return bars


def _brace(material: Material, half_width: float, degrees: float, depth: float) -> Solid:
    return place(box((half_width, 0.55, 0.05), material, 0.045), (0, 0, depth), (0, 0, degrees))


def crate() -> Solid:
    parts = [*_planks(OAK), *_frame(PINE, 0.1), _brace(PINE, 0.095, -45, depth=0.07)]
    for x, y in CORNERS * 0.41:
        parts.append(place(ball((0.04, 0.04, 0.03), OAK), (x, y, 0.18)))
    for x, y in (-0.3, 0.43), (-0.04, 0.39), (-0.27, -0.43), (-0.06, -0.39):
        grain = ((x, y, 0.178), (x + 0.17, y + 0.008, 0.178), (x + 0.36, y, 0.178))
        parts.append(tube(grain, (0.002, 0.006, 0.002), OAK))
    return place(group(*parts), turn=CRATE_TILT)


def iron_bound_crate() -> Solid:
    parts = [*_planks(PINE), *_frame(IRON, 0.075)]
    parts += [_brace(IRON, 0.055, 45, depth=0.07), _brace(IRON, 0.055, -45, depth=0.08)]
    for x, y in (*(CORNERS * 0.39), (0, 0)):
        parts.append(place(box((0.12, 0.12, 0.07), IRON, 0.06), (x, y, 0.14)))
        parts.append(place(ball((0.056, 0.056, 0.045), STEEL), (x, y, 0.21)))
    return place(group(*parts), turn=CRATE_TILT)


def stone() -> Solid:
    """A cracked boulder, cut from a block by chance."""
    random = np.random.default_rng(7)
    corners = []
    for count, reach, z in (11, 0.51, 0), (8, 0.43, 0.22), (5, 0.27, 0.36):
        ring = outlines.circle(count) + random.uniform(-0.16, 0.16, (count, 2))
        ring *= reach / np.linalg.norm(ring, ord=3.4, axis=1, keepdims=True)
        corners += [(x, y, z + random.uniform(-0.02, 0.02)) for x, y in ring]
    boulder = hull(corners, ROCK, 0.05)
    cracks = []
    for path in STONE_CRACKS:
        widths = np.linspace(0.02, 0.005, len(path))
        for ends, radii in zip(pairwise(draped(path, boulder)), pairwise(widths), strict=True):
            cracks.append(tube(ends, radii, CRACK))
    return group(boulder, *cracks)


def key() -> Solid:
    """A long key that lies from corner to corner."""
    parts = [
        place(torus(0.19, 0.1, TURQUOISE), (0, 0.28, 0)),
        tube(((0, 0.06, 0), (0, -0.5, 0)), 0.088, TURQUOISE),
        place(ball((0.15, 0.06, 0.13), GOLD), (0, -0.03, 0)),
        tube(((0, -0.45, 0), (0.19, -0.45, 0)), 0.066, TURQUOISE),
        tube(((0, -0.27, 0), (0.17, -0.27, 0)), 0.066, TURQUOISE),
    ]
    return place(group(*parts), (-0.01, 0, 0), (0, 0, 42))


def thin_ice() -> Solid:
    """A cracked blue pane."""
    cracks = [
        tube([(x, y, 0.098) for x, y in ends], 0.008, GLINT)
        for path in ICE_CRACKS
        for ends in pairwise(path)
    ]
    return group(box((0.525, 0.525, 0.1), THIN_ICE, 0.085), *cracks)


def thick_ice() -> Solid:
    """A white block with a raised rim, and a crystal in each corner, where no gem hides it."""
    parts = [box((0.52, 0.52, 0.06), THICK_ICE, 0.05)]
    for degrees in range(0, 360, 90):
        rim = place(box((0.5, 0.045, 0.06), FROST, 0.044), (0, 0.48, 0.06))
        corner = ((0.53, 0.48, 0.1), (0.48, 0.53, 0.1), (0.2, 0.52, 0.1), (0.52, 0.2, 0.1))
        crystal = hull((*corner, (0.3, 0.3, 0.06), (0.42, 0.42, 0.22)), FROST, 0.012)
        parts.append(place(group(rim, crystal), turn=(0, 0, degrees)))
    return group(*parts)
