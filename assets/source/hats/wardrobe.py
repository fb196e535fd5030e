"""Models each world's hat as it sits on Pip's head, and lists every hat."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material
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
from assets.source.hats import fancy_dress
from assets.source.hats.millinery import (
    CLOTH,
    FLEECE,
    GLASS,
    LEAF,
    LEATHER,
    LEVEL,
    NAVY,
    NUT,
    PALE_PETAL,
    PETAL,
    RED,
    VEIN,
    VIOLET,
    perched,
    round_about,
    star,
)
from assets.source.hero.materials import soften


def _leaf(length: float, width: float, material: Material) -> Solid:
    """A pointed leaf or petal that grows up from the origin."""
    corners = ((0, 0), (0.4, 0.25), (0.48, 0.58), (0, 1.08), (-0.48, 0.58), (-0.4, 0.25))
    outline = outlines.rounded(corners, 0.03, 48) * (width, length)
    return soften(cushion(outline, width * 0.2, material))


def _anchor() -> Solid:
    flukes = ((-0.052, -0.01, 0), (-0.036, -0.058, 0), (0.036, -0.058, 0), (0.052, -0.01, 0))
    return group(
        place(ball((0.095, 0.095, 0.016), NAVY), (0, 0, -0.014)),
        tube(((0, -0.05, 0), (0, 0.036, 0)), 0.011, GOLD),
        tube(((-0.028, 0.018, 0), (0.028, 0.018, 0)), 0.009, GOLD),
        tube(flukes, 0.011, GOLD),
        place(torus(0.015, 0.008, GOLD), (0, 0.054, 0)),
    )


def sailor() -> Solid:
    band = lathe(((0, -0.02), (0.32, -0.03), (0.33, 0), (0.32, 0.09), (0, 0.09)), NAVY)
    top = lathe(((0.3, 0.06), (0.44, 0.13), (0.44, 0.22), (0.24, 0.27), (0, 0.275)), CLOTH, 3)
    ribbons = (
        place(_leaf(0.26, 0.11, NAVY), (-0.31, 0.04, 0.06), (0, 0, turn)) for turn in (88, 124)
    )
    return perched(
        band,
        soften(top),
        place(torus(0.326, 0.011, GOLD), (0, 0.002, 0), LEVEL),
        place(ball(0.078, RED), (0, 0.325, 0)),
        round_about(place(_anchor(), (0, 0.155, 0.455)), 14),
        *ribbons,
    )


def acorn() -> Solid:
    parts = [place(ball((0.36, 0.22, 0.36), NUT), (0, 0.02, 0))]
    for row, (latitude, count) in enumerate(((4, 17), (24, 16), (43, 13), (62, 9))):
        up, out = np.sin(np.radians(latitude)), np.cos(np.radians(latitude))
        for index in range(count):
            scale = soften(ball((0.074, 0.078, 0.036), NUT))
            place(scale, (0, 0.03 + 0.21 * up, 0.365 * out), (-latitude - 26, 0, 0))
            parts.append(round_about(scale, 360 * (index + row / 2) / count))
    stem = tube(((0, 0.22, 0), (0, 0.32, 0), (0.06, 0.37, 0)), (0.046, 0.03, 0.036), NUT)
    rib = tube(((0, 0, 0.03), (0, 0.14, 0.042), (0, 0.27, 0.024)), (0.01, 0.005), VEIN)
    leaf = place(group(_leaf(0.33, 0.2, LEAF), rib), (-0.02, 0.27, 0.12), (10, 0, 72))
    return perched(*parts, stem, leaf)


def lotus() -> Solid:
    across, deep = outlines.circle(72).T
    ripple = 0.018 * np.sin(np.linspace(0, 14 * np.pi, 72, endpoint=False))
    profile = (
        (0, 0.06),
        (0.7, 0),
        (0.97, -0.05),
        (1, -0.03),
        (0.96, -0.005),
        (0.6, 0.075),
        (0, 0.11),
    )
    rings = [
        np.column_stack((0.43 * out * across, up + ripple * out**3, -0.4 * out * deep))
        for out, up in outlines.smoothed(profile)
    ]
    parts = [soften(skin(rings, LEAF)), place(ball((0.075, 0.06, 0.075), GOLD), (0, 0.27, 0))]
    whorls = ((9, 64, 0.3, PETAL), (8, 42, 0.29, PETAL), (6, 20, 0.27, PALE_PETAL))
    for row, (count, spread, length, material) in enumerate(whorls):
        for index in range(count):
            petal = place(_leaf(length, 0.18, material), (0, 0.09, 0.05), (spread, 0, 0))
            parts.append(round_about(petal, 360 * (index + row / 2) / count))
    return perched(*parts, height=0.385)


def aviator() -> Solid:
    bearings = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    from_front = np.minimum(bearings, 2 * np.pi - bearings)
    flap = np.clip((from_front - 0.75) / 0.75, 0, 1)
    reach = np.radians(50 + 52 * flap**2 * (3 - 2 * flap))
    rings = []
    for share in np.linspace(1, 0.001, 20):
        out, up = np.sin(reach * share), np.cos(reach * share)
        ring = np.column_stack((out * np.sin(bearings), up, out * np.cos(bearings)))
        rings.append(ring * (0.545, 0.56, 0.51))
    fleece = tube(np.vstack((rings[0][::2], rings[0][:1])), 0.04, FLEECE)
    goggles = [tube(((-0.05, 0.47, 0.38), (0.05, 0.47, 0.38)), 0.022, GOLD)]
    for side in (-1, 1):
        lens = group(torus(0.092, 0.026, GOLD), ball((0.092, 0.092, 0.04), GLASS))
        goggles.append(place(lens, (0.135 * side, 0.47, 0.36), (-24, 14 * side, 0)))
    return place(group(soften(skin(rings, LEATHER)), fleece, *goggles), turn=(0, 0, 3))


def crown() -> Solid:
    points = 6
    bearings = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    peaks = 0.13 + 0.12 * (1 - np.abs(np.sin(bearings * points / 2))) ** 1.3
    rings = []
    for share, out in outlines.smoothed(
        ((0, 0.29), (0.95, 0.29), (1.05, 0.27), (0.95, 0.25), (0, 0.25))
    ):
        radius = out + 0.26 * peaks * share
        rings.append(
            np.column_stack((radius * np.sin(bearings), peaks * share, radius * np.cos(bearings)))
        )
    parts = [
        skin(rings, GOLD),
        soften(place(ball((0.26, 0.16, 0.26), RED), (0, 0.125, 0))),
        place(torus(0.285, 0.046, CLOTH), (0, 0.005, 0), LEVEL),
    ]
    for index in range(points):
        jewel = place(ball((0.04, 0.05, 0.024), GLASS if index % 2 else RED), (0, 0.12, 0.32))
        pearl = place(ball(0.038, WHITE), (0, 0.27, 0.335))
        parts.append(round_about(group(jewel, pearl), 360 * index / points))
    return perched(*parts)


def helmet() -> Solid:
    """A ringed planet, with a moon."""
    dome = lathe(((0, 0), (0.32, -0.01), (0.33, 0.14), (0.2, 0.31), (0, 0.325)), VIOLET, 3)
    bands = (
        place(torus(radius, 0.02, PALE_PETAL), (0, height, 0), LEVEL)
        for radius, height in ((0.307, 0.125), (0.256, 0.225))
    )
    ring = place(torus(0.4, 0.085, GLASS), (0, 0.02, 0), LEVEL, (1, 1, 0.42))
    moon = place(ball(0.058, WHITE), (-0.4, 0.1, 0.17))
    return perched(dome, *bands, ring, moon, star(0.105, (0.09, 0.165, 0.31), (-16, 14, -10)))


HATS = {
    "sailor": sailor,
    "acorn": acorn,
    "lotus": lotus,
    "aviator": aviator,
    "crown": crown,
    "helmet": helmet,
    "pirate": fancy_dress.pirate,
    "toadstool": fancy_dress.toadstool,
    "wizard": fancy_dress.wizard,
    "propeller": fancy_dress.propeller,
    "halo": fancy_dress.halo,
}
