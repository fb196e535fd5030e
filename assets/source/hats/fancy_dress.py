"""Models the hats that belong to no world, as they sit on Pip's head."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import (
    Solid,
    ball,
    cushion,
    group,
    lathe,
    place,
    skin,
    torus,
    tube,
)
from assets.source.emblems import paints
from assets.source.emblems.tokens import sparkle
from assets.source.hats.millinery import (
    CLOTH,
    FLEECE,
    GLASS,
    LEAF,
    LEVEL,
    NAVY,
    RED,
    VIOLET,
    perched,
    round_about,
    star,
)
from assets.source.hero.materials import soften

FELT = Material(Tones("#5858a8", "#100c28", "#1c1840", "#302c5c", "#545090"), 0.6, 0.1)
STARLIGHT = Material(Tones("#ffd840", "#f08c00", "#ffb810", "#ffe038", "#fffcb0"), 0.3, 0.7, 0.62)
TOADSTOOL_RADII = (0.46, 0.3)
SPOTS = (
    *((bearing, 20, 0.07) for bearing in range(-20, 340, 60)),
    *((bearing, 46, 0.085) for bearing in range(12, 360, 90)),
    *((bearing, 50, 0.04) for bearing in range(57, 360, 90)),
    (0, 84, 0.07),
)
"""The bearing, the latitude and the radius of each of the toadstool's spots."""
HALO_STARS = (
    (0, 0.19),
    (-44, 0.125),
    (44, 0.125),
    (-88, 0.1),
    (88, 0.1),
    (-135, 0.1),
    (135, 0.1),
    (180, 0.12),
)
"""The bearing and the radius of each."""
HALO_SPARKLES = ((-0.27, 0.38, 0.12), (0.22, 0.35, 0.08))
WIZARD_SPINE = ((0, 0, 0), (0.01, 0.2, 0), (0.02, 0.38, 0), (-0.07, 0.5, 0), (-0.21, 0.44, 0))


def _skull_and_crossbones() -> Solid:
    bones = []
    for degrees in -28, 28:
        ends = [place(ball(0.016, WHITE), (x, y, 0)) for x in (-0.1, 0.1) for y in (-0.012, 0.012)]
        shaft = tube(((-0.1, 0, 0), (0.1, 0, 0)), 0.014, WHITE)
        bones.append(place(group(shaft, *ends), turn=(0, 0, degrees)))
    return group(
        *bones,
        place(ball((0.062, 0.055, 0.03), WHITE), (0, 0.022, 0.015)),
        place(ball((0.036, 0.03, 0.02), WHITE, 3), (0, -0.028, 0.015)),
        *(place(ball(0.017, FELT), (x, 0.014, 0.037)) for x in (-0.025, 0.025)),
    )


def pirate() -> Solid:
    """A tricorn, with one corner behind, over a red headscarf."""
    bearings = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    cocked = np.abs(np.cos(1.5 * bearings)) ** 1.3
    reach, rise = 0.27 - 0.23 * cocked, 0.1 + 0.22 * cocked
    rings = []
    for share in np.linspace(0, 1, 10):
        radius = 0.31 + reach * share**0.8
        heights = 0.02 + rise * share**1.4
        rings.append(
            np.column_stack((radius * np.sin(bearings), heights, radius * np.cos(bearings)))
        )
    tails = (
        place(ball((0.1, 0.042, 0.025), RED), (x, y, 0.1), (0, 0, turn))
        for x, y, turn in ((-0.44, -0.04, 15), (-0.4, -0.1, 60))
    )
    return perched(
        skin(rings, FELT),
        tube(np.vstack((rings[-1], rings[-1][:2])), 0.023, GOLD),
        lathe(((0.3, 0), (0.29, 0.2), (0.18, 0.33), (0, 0.34)), FELT),
        place(torus(0.305, 0.042, RED), turn=LEVEL),
        place(ball(0.045, RED), (-0.34, -0.015, 0.12)),
        *tails,
        place(_skull_and_crossbones(), (0, 0.175, 0.36), scale=1.15),
    )


def toadstool() -> Solid:
    across, up = TOADSTOOL_RADII
    dome = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, np.pi / 2, 12)]
    cap = lathe(((0, 0), (0.8, -0.12), (0.97, -0.12), *dome), RED)
    spots = []
    for bearing, latitude, radius in SPOTS:
        out, high = np.cos(np.radians(latitude)), np.sin(np.radians(latitude))
        slope = np.degrees(np.arctan2(high / up, out / across))
        spot = ball((radius, radius * 0.9, 0.022), CLOTH)
        spots.append(
            round_about(
                place(spot, (0, 0.97 * up * high, 0.98 * across * out), (-slope, 0, 0)), bearing
            )
        )
    frill = [
        round_about(place(soften(ball((0.042, 0.04, 0.07), FLEECE)), (0, -0.05, 0.32)), bearing)
        for bearing in range(0, 360, 12)
    ]
    return perched(place(cap, scale=(across, up, across)), *spots, *frill, height=0.39)


def wizard() -> Solid:
    """A starry cone, whose tip flops over."""
    spine = outlines.smoothed(WIZARD_SPINE, 3)
    lengths = np.cumsum(np.linalg.norm(np.diff(spine, axis=0, prepend=spine[:1]), axis=1))
    radii = np.interp(lengths / lengths[-1], (0, 0.35, 0.7, 1), (0.3, 0.165, 0.07, 0.012))
    headings = np.gradient(spine, axis=0)
    headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    rings = [
        centre + radius * outlines.circle(40) @ np.array(((y, -x, 0), (0, 0, -1)))
        for centre, radius, (x, y, _z) in zip(spine, radii, headings, strict=True)
    ]
    brim = lathe(((0, -0.01), (0.46, -0.05), (0.5, -0.02), (0.45, 0.01), (0, 0.05)), VIOLET)
    stars = [
        round_about(star(radius, (0, height, out), (-26, 0, 14)), bearing)
        for radius, height, out, bearing in (
            *((0.088, 0.175, 0.225, bearing) for bearing in (-8, 112, 232)),
            *((0.052, 0.28, 0.155, bearing) for bearing in (42, 162, 300)),
            (0.035, 0.36, 0.105, -10),
        )
    ]
    return perched(
        soften(skin(rings, VIOLET)),
        soften(brim),
        place(torus(0.28, 0.032, GOLD), (0, 0.055, 0), LEVEL),
        *stars,
        star(0.075, (-0.25, 0.4, 0.02), (0, 0, 10)),
        height=0.36,
    )


def propeller() -> Solid:
    """A beanie of coloured panels, with a peak."""
    panels = []
    for index, material in enumerate((RED, paints.YELLOW, NAVY, LEAF) * 2):
        bearings = np.radians(np.linspace(-22.5, 22.5, 10) + 45 * index)
        rings = []
        for latitude in np.linspace(0, np.pi / 2, 14):
            out = 0.35 * np.cos(latitude) ** 0.85
            arc = np.column_stack((np.sin(bearings), np.cos(bearings))) * out
            rings.append(np.insert(np.vstack((arc, (0, 0))), 1, 0.27 * np.sin(latitude), axis=1))
        panels.append(skin(rings, material))
    blade = outlines.rounded(((0, 0), (0.26, -0.075), (0.35, 0), (0.26, 0.075)), 0.04, 48)
    blades = [
        place(cushion(blade, 0.022, material), (0, 0.4, 0), (-25, 0, turn))
        for material, turn in ((GLASS, 4), (RED, 184))
    ]
    return perched(
        *panels,
        place(torus(0.345, 0.026, CLOTH), turn=LEVEL),
        place(ball((0.25, 0.026, 0.22), NAVY), (0, -0.015, 0.33), (12, 0, 0)),
        tube(((0, 0.26, 0), (0, 0.4, 0)), 0.018, GOLD),
        place(ball((0.055, 0.03, 0.055), GOLD), (0, 0.27, 0)),
        *blades,
        place(ball(0.045, GOLD), (0, 0.4, 0)),
        height=0.325,
    )


def halo() -> Solid:
    """A golden circlet of stars, the greatest of them in front."""
    outline = outlines.rounded(outlines.star(5, 1, 0.52), 0.014)
    parts = [
        place(torus(0.355, 0.024, STARLIGHT), (0, -0.02, 0), LEVEL),
        place(torus(0.35, 0.032, NAVY), (0, 0.03, 0), LEVEL, (1, 1, 1.6)),
        place(torus(0.365, 0.02, STARLIGHT), (0, 0.08, 0), LEVEL),
    ]
    for bearing, radius in HALO_STARS:
        height = 0.07 + radius * 0.85
        shape = group(
            cushion(outline, 0.38, STARLIGHT),
            place(ball((0.24, 0.24, 0.16), NAVY if bearing else RED), (0, 0, 0.32)),
        )
        facing = -0.5 * bearing if abs(bearing) < 90 else 0
        parts.append(round_about(place(shape, (0, height, 0.39), (0, facing, 0), radius), bearing))
    parts += [
        round_about(place(ball(0.021, WHITE), (0, 0.03, 0.38)), bearing)
        for bearing in range(0, 360, 24)
    ]
    parts += [place(sparkle(), (x, y, 0.3), scale=size) for x, y, size in HALO_SPARKLES]
    return perched(*parts, height=0.33)
