"""Models Pip's trunk, gloves, boots, wings, scarf and lantern, each about its own joint."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD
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
from assets.source.hero import materials
from assets.source.hero.materials import BOOT, GLOVE, SCARF, SKIN, SOLE, STRIPE, WING, paint, soften
from assets.source.hero.melting import melted
from assets.source.kit.canvas import Canvas, curve, oval, ribbon

FINGERS = ((-0.042, -25, 0.088), (0, 0, 0.104), (0.041, 27, 0.082))
"""From the forefinger on: where each leaves the palm, its angle from straight up, its length."""
TRUNK = ((0, -0.135), (0.2, -0.13), (0.305, 0.02), (0.275, 0.22), (0.18, 0.38), (0, 0.39))
WING_OUTLINE = ((-0.5, 0), (-0.1, -0.15), (0.36, -0.26), (0.54, 0.02), (0.36, 0.29), (-0.08, 0.19))


def _finger(x: float, splay: float, length: float, curl: float) -> Solid:
    angle = np.radians(splay * (1 - 0.75 * curl))
    points = [np.array((x, 0.105, 0))]
    for bend in np.radians((35, 105, 175)) * curl:
        heading = (np.sin(angle) * np.cos(bend), np.cos(angle) * np.cos(bend), np.sin(bend))
        points.append(points[-1] + np.array(heading) * length * (1 + 0.35 * curl) / 3)
    return tube(np.array(points), (0.026, 0.031), GLOVE)


def glove(curls: Sequence[float]) -> Solid:
    """A hand with its wrist at the origin, its fingers up, its palm out and its thumb left.

    `curls` are from 0 to 1, one for each of the three fingers.
    """
    grip = curls[-1]
    thumb_tip = (-0.112 + 0.05 * grip, 0.098, 0.012 + 0.05 * grip)
    parts = [
        place(ball((0.071, 0.068, 0.044), GLOVE), (0, 0.074, 0)),
        tube(((-0.03, 0.05, 0.01), (-0.078, 0.06, 0.02), thumb_tip), (0.031, 0.027), GLOVE),
        *(_finger(*finger, curl) for finger, curl in zip(FINGERS, curls, strict=True)),
    ]
    cuff = place(torus(0.046, 0.023, GLOVE), (0, 0.004, 0), (90, 0, 0))
    return group(melted(parts, GLOVE, 0.005), cuff)


def boot() -> Solid:
    """A boot that points at the viewer, with its ankle at the origin."""
    toe = place(ball((0.1, 0.076, 0.118), BOOT, 2.3), (0, -0.072, 0.062))
    heel = place(ball((0.078, 0.085, 0.078), BOOT, 2.4), (0, -0.056, -0.008))
    sole = place(ball((0.1, 0.142, 0.024), SOLE, 2.6), (0, -0.128, 0.04), (90, 0, 0))
    cuff = place(torus(0.06, 0.025, SCARF), (0, 0.014, -0.004), (90, 0, 0))
    treads = [
        tube(((-0.05, -0.146, z), (0.05, -0.146, z)), 0.009, BOOT) for z in (0.04, 0.08, 0.12)
    ]
    return group(melted((toe, heel), BOOT, 0.009), sole, cuff, *treads)


def trunk() -> Solid:
    """A pear with a pale belly, with the hips at the origin."""
    c = Canvas((240, 240), "#ffe8b000", 2)
    c.haze(oval(500, 410, 186, 176), "#ffdc98f0", 6)
    c.haze(oval(474, 412, 124, 104), "#fff6d4", 36)
    return place(paint(lathe(TRUNK, SKIN, 3), SKIN, c.picture(), 1), scale=(1, 1, 0.92))


def _veins() -> Image.Image:
    c = Canvas((240, 240), "#78c0f000", 2)
    with c.at(500, 500):
        c.haze(ribbon(curve((-500, 0), (-100, -10)), 200, 160), "#3890f0c0", 60)
        c.haze(ribbon(curve((60, 150), (280, 170), (400, 60)), 30, 110, 50), "#e0d0ffb0", 36)
        for middle, end in (((0, -60), (330, -150)), ((40, -8), (410, -10)), ((0, 46), (320, 140))):
            c.fill(ribbon(curve((-480, 0), middle, end), 18, 14, 3), "#f0fcffc0")
        c.fill(ribbon(curve((30, -146), (200, -190), (330, -184)), 2, 34, 6), "#ffffffe0")
    return c.picture()


def wing(length: float) -> Solid:
    """A wing that reaches to the right from its root at the origin."""
    outline = outlines.rounded(WING_OUTLINE, 0.05)
    blade = paint(cushion(outline, 0.05, WING), WING, _veins(), 1)
    rim = tube(np.column_stack((outline[::3], np.zeros(40))), 0.014, materials.WING_RIM)
    return group(place(group(blade, rim), (length * 0.44, 0, 0), scale=length))


def scarf_wrap() -> Solid:
    """Two turns of cloth round the neck, which dip at the front."""
    across, deep = outlines.circle(24).T
    turns = []
    for radius, height, thickness, slant in (
        (0.22, 0.036, 0.062, 0.012),
        (0.245, -0.048, 0.054, -0.02),
    ):
        path = np.column_stack(
            (radius * deep, height + slant * deep + 0.008 * across, -radius * 0.92 * across)
        )
        turns.append(soften(tube(np.vstack((path, path[:1])), thickness, SCARF)))
    return group(*turns)


def scarf_end(length: float, bend: float) -> Solid:
    """A striped, fringed end that hangs from the origin, and curves right by `bend` degrees."""
    shares = np.linspace(0, 1, 21)
    angles = np.radians(bend) * shares
    steps = np.column_stack((np.sin(angles), -np.cos(angles), 0.3 * np.cos(shares * 6)))
    centres = np.cumsum(steps, axis=0) * length / len(shares)
    sideways = np.column_stack((np.cos(angles), np.sin(angles), np.zeros_like(angles)))
    widths = 0.03 + 0.032 * shares**0.7
    across, deep = outlines.circle(20).T
    rings = [
        centre + np.outer(across * width, side) + np.outer(deep, (0, 0, 0.022))
        for centre, side, width in zip(centres, sideways, widths, strict=True)
    ]
    bands = ((0, 12, SCARF), (12, 14, STRIPE), (14, 16, SCARF), (16, 18, STRIPE), (18, 20, SCARF))
    parts = [skin(rings[first : last + 1], material) for first, last, material in bands]
    for share in np.linspace(-0.74, 0.74, 4):
        root = centres[-1] + sideways[-1] * widths[-1] * share
        tip = root + steps[-1] * 0.03 + sideways[-1] * share * 0.012
        parts.append(tube((root, tip), (0.02, 0.016), SCARF))
    return group(*parts)


def lantern(is_bright: bool) -> Solid:
    """A lantern that hangs from the origin."""
    bulb = ball((0.112, 0.116, 0.112), materials.LIGHT if is_bright else materials.DIM_LIGHT)
    cap = lathe(
        ((0.092, -0.092), (0.084, -0.04), (0.03, -0.016), (0.026, 0.012), (0, 0.014)), SCARF
    )
    rim = place(torus(0.088, 0.017, GOLD), (0, -0.092, 0), (90, 0, 0))
    return group(place(bulb, (0, -0.172, 0)), cap, rim)
