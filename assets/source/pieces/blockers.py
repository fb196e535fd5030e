"""Crates, the stone, the key and ice."""

from itertools import pairwise, product

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import (
    Solid,
    ball,
    box,
    draped,
    group,
    hull,
    lathe,
    place,
    torus,
    tube,
)
from assets.source.pieces.specials import STEEL

PINE = Material(Tones("#a85414", "#682c08", "#a85414", "#e89c40", "#ffe0a0"), 0.6, 0, 0.36)
OAK = Material(Tones("#5c2408", "#341204", "#58240c", "#8c4418", "#c87c34"), 0.6, 0, 0.3)
ROCK = Material(Tones("#b0a0f0", "#40407c", "#6c70a8", "#b0b0d0", "#fff8ec"), 0.4, 0.5, 0.42)
MOSS = Material(Tones("#70c838", "#14601c", "#2c8820", "#68bc28", "#b0e848"), 0.6, 0.2, 0.45)
GLINT = Material(WHITE.tones, glow=1)
CRACK = Material(Tones(*["#3c3058"] * 5), roughness=1, coat=0)
EMBER = Material(Tones(*["#ffb428"] * 5), coat=0, glow=1)
IRON = Material(Tones("#6878b0", "#181c38", "#2c3458", "#566490", "#c8d8f8"), 0.35, 0.4, 0.4)
ENAMEL = Material(Tones("#ff58c0", "#70044c", "#980868", "#c01484", "#f858b8"), coat=0.3)
THIN_ICE = Material(Tones("#a0f8ff", "#28a8e0", "#40c4f0", "#60dcf8", "#d0fcff"), 0.4, 0.4, 0.55)
THICK_ICE = Material(Tones("#60e0ff", "#0848b8", "#0c68d4", "#1488e4", "#a0ecff"), 0.4, 0.4, 0.55)
FROST = Material(Tones("#d0f0ff", "#58a8e8", "#98d4f8", "#e4f6ff", "#ffffff"), 0.4, 0.3, 0.5)
CUBE = Material(Tones("#70e8ff", "#1878d8", "#28a0ec", "#50c8f8", "#c0f4ff"), 0.3, 1, 0.5)

CORNERS = np.array(list(product((-1, 1), repeat=2)))
CRATE_REACH = 0.51
CRATE_TILT = (-7, 0, 0)
STONE_CRACKS = (
    ((0.16, 0.42), (0.08, 0.28), (0.17, 0.14), (0.01, 0), (0.07, -0.14), (-0.03, -0.3)),
    ((0.01, 0), (-0.14, -0.02), (-0.22, -0.14), (-0.35, -0.16)),
    ((0.17, 0.14), (0.28, 0.06), (0.37, 0.08)),
)
MOSS_TUFTS = ((-0.26, 0.31, 0.19), (-0.09, 0.39, 0.13), (-0.38, 0.17, 0.11), (-0.2, 0.2, 0.09))
"""The x, y and radius of each."""
ICE_REACH = 0.505
"""Half the side of a slab of ice, which leaves a dark seam between it and the next."""
ICE_STREAKS = ((0.22, 0.01), (0.1, 0.024), (-0.38, 0.012))
"""The height at which each leaves the left edge, and its radius."""
ICICLES = ((-0.42, 0.44), (-0.3, 0.26), (0.3, 0.24), (0.42, 0.38))
"""The x and the length of each."""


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
    """A mossy boulder with glowing cracks, cut from a block by chance."""
    random = np.random.default_rng(7)
    corners = []
    for count, reach, z in (11, 0.51, 0), (8, 0.43, 0.22), (5, 0.27, 0.36):
        ring = outlines.circle(count) + random.uniform(-0.16, 0.16, (count, 2))
        ring *= reach / np.linalg.norm(ring, ord=3.4, axis=1, keepdims=True)
        corners += [(x, y, z + random.uniform(-0.02, 0.02)) for x, y in ring]
    boulder = hull(corners, ROCK, 0.05)
    cracks = []
    for path in STONE_CRACKS:
        widths = np.linspace(0.036, 0.012, len(path))
        for ends, radii in zip(pairwise(draped(path, boulder)), pairwise(widths), strict=True):
            cracks.append(tube(ends, radii, CRACK))
            cracks.append(place(tube(ends, [radius / 2 for radius in radii], EMBER), (0, 0, 0.03)))
    moss = [
        place(ball((radius, 0.75 * radius, 0.08), MOSS), draped([(x, y)], boulder)[0], (0, 0, 25))
        for x, y, radius in MOSS_TUFTS
    ]
    return group(boulder, *cracks, *moss)


def key() -> Solid:
    """A stout gold key, which lies from corner to corner across a round enamel badge."""
    parts = [
        place(torus(0.18, 0.092, GOLD), (0, 0.25, 0)),
        tube(((0, 0, 0), (0, -0.48, 0)), 0.098, GOLD),
        place(ball((0.17, 0.06, 0.14), GOLD), (0, -0.07, 0)),
        *(place(box((0.13, 0.066, 0.07), GOLD, 0.045), (0.14, y, 0)) for y in (-0.44, -0.27)),
    ]
    badge = place(ball((0.49, 0.49, 0.1), ENAMEL), (0, 0, -0.12))
    return group(badge, place(group(*parts), (-0.02, 0, 0.1), (0, 0, 42), 0.94))


def _ice_slab(material: Material) -> Solid:
    """The ice that lies under a gem, with streaks of light across it."""
    streaks = [tube(((-0.4, y, 0.1), (-y, 0.4, 0.1)), radius, GLINT) for y, radius in ICE_STREAKS]
    return group(box((ICE_REACH, ICE_REACH, 0.1), material, 0.095), *streaks)


def thin_ice() -> Solid:
    return _ice_slab(THIN_ICE)


def thick_ice() -> Solid:
    """A deeper slab, under a cap of snow that drips icicles."""
    parts = [_ice_slab(THICK_ICE)]
    for x, length in ICICLES:
        icicle = lathe(((0, -length), (0.02, -0.9 * length), (0.07, 0)), FROST)
        parts.append(place(icicle, (x, 0.38, 0.14)))
    for x in np.linspace(-0.35, 0.35, 4):
        parts.append(place(ball((0.16, 0.11, 0.1), FROST, 2.4), (x, 0.405, 0.2)))
    return group(*parts)


def ice_cube() -> Solid:
    """The picture of the goal: a cube of ice with a snowflake on it."""
    strokes = []
    for degrees in range(0, 360, 60):
        twigs = [tube(((0, 0.13, 0), (x, 0.2, 0)), 0.019, GLINT) for x in (-0.07, 0.07)]
        arm = group(tube(((0, 0, 0), (0, 0.25, 0)), 0.024, GLINT), *twigs)
        strokes.append(place(arm, (0, 0, 0.36), (0, 0, degrees)))
    return place(group(box((0.36,) * 3, CUBE, 0.11), *strokes), turn=(16, -18, -8), scale=1.02)
