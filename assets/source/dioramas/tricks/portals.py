"""Portals: a whirlpool of light in the floor, over which a sign floats."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import ImageOps

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid
from assets.source.dioramas.kit.paints import paint
from assets.source.dioramas.kit.stage import Shot, Sprite
from assets.source.dioramas.tricks import layers
from assets.source.emblems.forms import arc, slab

FRAMES = 10
ARMS = 3
RADIUS = 0.37
SQUASH = 0.72
"""A whirlpool is this much less deep than wide, on screen."""
SINK = 0.3
"""How far below its rim its eye is, as a share of its radius."""
BOUNDS = (-0.6, -0.5, 0.6, 0.7)
VEIL_HEIGHT = 0.42
MOTES = ((-0.24, 0.02, 0.1), (0.25, 0, 0.55), (-0.11, 0.16, 0.75), (0.13, 0.15, 0.3))
"""Where each mote of light starts, and its lead in the cycle."""
MOTE_RISE = 0.3
SIGN_RADIUS = 0.085
ICON_RADIUS = 0.8
ICON_SIGN_RADIUS = 0.32
SIGN_WHITE = paint("#ffffff", glow=0.5)


class Sign(NamedTuple):
    """What one pair of portals has in common."""

    outline: Points
    """It is about two units across."""
    colours: tuple[str, str, str, str]
    """Those of the whirl, from its darkest to its lightest."""


def _moon() -> Points:
    return np.vstack((arc(1, 83, 337), arc(0.8, 304, 117, (0.48, 0.28))[1:-1]))


def _bolt() -> Points:
    corners = [(0.5, 1.05), (-0.2, 1.05), (-0.72, -0.2), (-0.14, -0.2), (-0.36, -1.15)]
    return np.array([*corners, (0.76, 0.3), (0.18, 0.3)])


def _sun() -> Points:
    circle = outlines.circle(16)
    return np.asarray(circle * np.resize((1.2, 0.72), len(circle))[:, None])


def _clover() -> Points:
    leaves = []
    for angle in range(0, 360, 90):
        centre = 0.62 * np.array((math.cos(math.radians(angle)), math.sin(math.radians(angle))))
        leaves.append(arc(0.4, angle - 125, angle + 125, centre.tolist()))
    return np.vstack(leaves)


SIGNS = {
    1: Sign(_moon(), ("#200860", "#6820f0", "#b068ff", "#fce8ff")),
    2: Sign(_bolt(), ("#502400", "#d88400", "#ffd820", "#fffcc8")),
    3: Sign(_sun(), ("#580800", "#dc2c00", "#ff7420", "#ffe4a0")),
    4: Sign(_clover(), ("#083c10", "#289410", "#84e028", "#f4ffc0")),
}


def _whirl(sign: Sign, phase: float, radii: tuple[float, float], sink: float) -> Sprite:
    """Arms of light, which wind down from a bright rim into a dark eye."""
    bounds = (-1, -1, 1, 1)
    x, y = layers.pixels_in(bounds)
    x, y = x / radii[0], y / radii[1]
    radius = np.hypot(x, y)
    for _refinement in range(12):  # the smaller a ring is, the lower it lies
        up = y + sink * np.clip(1 - radius, 0, 1) ** 1.5
        radius = np.hypot(x, up)
    winding = ARMS * np.arctan2(up, x) + 19 * radius**0.75 + phase * math.tau
    wave = winding / math.tau % 1
    arms = wave**1.8 * np.clip((1 - wave) / 0.16, 0, 1)
    edge = radius - 0.94 - 0.05 * arms
    depth = np.clip(radius, 0, 1)
    lightness = 0.06 + 0.42 * depth**1.5 + 0.95 * arms * depth**0.6
    lightness += 0.5 * np.exp(-((edge / 0.08) ** 2))
    lightness += (0.4 - lightness) * layers.inside(0.04 - edge, 0.05)
    colours = layers.shades(lightness, sign.colours)
    return layers.wash(colours, layers.inside(edge - 0.1, 0.1), bounds)


def _mark(sign: Sign, radius: float) -> Solid:
    outline = outlines.rounded(sign.outline * radius, 0.005)
    return layers.facing_camera(slab(outline, 0.014, 0.01, SIGN_WHITE))


def _spill(sign: Sign) -> Sprite:
    """The light on the floor round a whirlpool."""
    x, y = layers.pixels_in(BOUNDS)
    opacity = np.clip((0.58 - np.hypot(x, y / SQUASH)) / 0.24, 0, 1) ** 2
    return layers.wash(sign.colours[2], opacity, BOUNDS)


def _veil(sign: Sign, phase: float) -> Sprite:
    """Light that rises from the far half of the rim."""
    x, y = layers.pixels_in(BOUNDS)
    across = np.clip(1 - (x / RADIUS) ** 2, 0, 1)
    height = y - SQUASH * RADIUS * np.sqrt(across)
    rays = 0.8 + 0.2 * np.cos(x * 40) * np.cos(x * 9 + phase * math.tau)
    left = np.clip(1 - height / VEIL_HEIGHT / rays, 0, 1)
    opacity = 0.85 * left**1.6 * np.clip(height / 0.04 + 1, 0, 1) * across**0.4
    return layers.wash(layers.shades(left**3 * 0.8, sign.colours[2:]), opacity, BOUNDS)


def _motes(phase: float) -> Sprite:
    """Sparks that swell and dwindle as they rise."""
    x, y = layers.pixels_in(BOUNDS)
    opacity = np.zeros_like(x)
    for across, start, lead in MOTES:
        age = (phase + lead) % 1
        spark = abs(x - across) ** 0.6 + abs(y - start - MOTE_RISE * age) ** 0.6
        opacity += layers.inside(spark - 0.18 * math.sin(age * math.pi) ** 0.5, 0.04)
    return layers.wash("#ffffff", opacity, BOUNDS)


def shoot_icon(number: int) -> Shot:
    """A portal that faces the camera, with a larger sign, for the map and for a card."""
    sign = SIGNS[number]
    mark = layers.outlined(partial(_mark, sign, ICON_SIGN_RADIUS), sign.colours[0])
    picture = layers.stacked(_whirl(sign, 0, (ICON_RADIUS, ICON_RADIUS), sink=0), mark).picture
    return Shot(Sprite(ImageOps.pad(picture, (layers.ICON_SIDE,) * 2), (-0.5, -0.5, 0.5, 0.5)))


def shoot_portal(number: int) -> Shot:
    """The frames of a portal, which repeat."""
    sign = SIGNS[number]
    mark = layers.outlined(partial(_mark, sign, SIGN_RADIUS), sign.colours[0])
    frames = []
    for phase in np.arange(FRAMES) / FRAMES:
        whirl = _whirl(sign, phase, (RADIUS, RADIUS * SQUASH), SINK)
        portal = layers.stacked(_spill(sign), whirl, _veil(sign, phase), _motes(phase), mark)
        frames.append(layers.shifted(portal, 0, layers.FLOOR_RISE))
    return layers.as_frames(frames)
