"""Ice: a sheet of glossy, bevelled blocks, one to a room, which repeats."""

import math
from collections.abc import Callable
from random import choice, sample, uniform

import numpy as np
from PIL import Image

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, box, group, place
from assets.source.dioramas.kit.paints import paint
from assets.source.dioramas.kit.roles import FLOOR_SIDE
from assets.source.dioramas.kit.stage import Shot, Sprite
from assets.source.dioramas.tricks import layers
from assets.source.dioramas.tricks.layers import from_oblong, inside
from assets.source.emblems.forms import around, stroke

ROOM = (-0.5, -0.4, 0.5, 0.4)
CLEAR_COLOURS = ("#1c64c0", "#2c90e0", "#48b4f0", "#7cd8fa", "#c4f2ff", "#ffffff")
DARK_COLOURS = ("#0c2470", "#2450c0", "#78b4ff")
TINTS = ((0, 0, 0), (-4, 6, 0), (6, -3, 3))
"""What may be added to a block's red, green and blue."""
TOP_HALF_SIDES = (0.488, 0.368)
THICKNESS = 0.045
"""How much of a block's front shows."""
BEVEL = 0.06
CORNER = 0.085
CRACKED_SHARE = 0.4
GLINTING_SHARE = 0.35


def _streak(x: Points, y: Points, middle: float, half_width: float) -> Points:
    """A band that slants up to the right."""
    return inside(abs(x - 0.8 * y - middle) - half_width)


def _crack(x: Points, y: Points, start: Points, heading: float, length: float) -> Points:
    """A line that zigzags, forks and tapers."""
    reach = length * np.array((math.cos(heading), math.sin(heading)))
    across, up = x - start[0], y - start[1]
    along = np.clip((across * reach[0] + up * reach[1]) / length**2, 0, 1)
    distance = np.hypot(across - along * reach[0], up - along * reach[1])
    line = inside(distance - length * (0.05 - 0.018 * along))
    if length > 0.11:
        for turn, share in zip(sample((-0.65, 0.65), 2), (0.75, 0.45), strict=True):
            branch = _crack(x, y, start + reach, heading + turn * uniform(0.6, 1.3), length * share)
            line = np.maximum(line, branch)
    return line


def _frost(x: Points, y: Points) -> Points:
    """A jagged white fringe that has grown in from one corner."""
    corner = choice((-0.5, 0.5)), choice((-0.4, 0.4))
    across, up = abs(x - corner[0]), abs(y - corner[1])
    reaches = [uniform(0.18, 0.26) + 0.11 * (number % 2) for number in range(11)]
    reach = np.interp(np.arctan2(up, across), np.linspace(0, math.pi / 2, len(reaches)), reaches)
    distance = np.hypot(across, up) - reach
    return np.asarray(inside(distance) * (0.6 - 8 * distance))


def _face(x: Points, y: Points) -> Points:
    """How light a block's top is: with facets, streaks of gloss, frost, and perhaps a crack."""
    lightness = 0.42 - 0.16 * y + 0.06 * x + uniform(-0.045, 0.045)
    for _facet in range(7):
        angle = uniform(0, math.tau)
        beyond = x * math.cos(angle) + y * math.sin(angle) - uniform(0.08, 0.3)
        lightness += choice((-0.07, 0.08)) * inside(-beyond) * np.exp(-abs(beyond) / 0.25)
    middle, half_width = uniform(-0.42, 0.2), uniform(0.03, 0.1)
    gloss = _streak(x, y, middle, half_width) + _streak(x, y, middle + half_width + 0.07, 0.022)
    lightness += gloss * uniform(0.3, 1) * (0.14 + 0.3 * y)
    lightness += 0.13 * _frost(x, y)
    if uniform(0, 1) < CRACKED_SHARE:
        angle = uniform(0, math.tau)
        start = np.array((0.46 * math.cos(angle), 0.35 * math.sin(angle)))
        crack = _crack(x, y, start, angle + math.pi + uniform(-0.5, 0.5), uniform(0.17, 0.22))
        lightness += 0.36 * crack - 0.14 * np.roll(crack, 3, axis=0) * (1 - crack)
    return np.asarray(lightness)


def _clear_block(x: Points, y: Points) -> Points:
    """The colours of a block whose bevel catches the light from the top left."""
    front = inside(from_oblong(x, y, (0.488, 0.39), CORNER))
    y = y - THICKNESS / 2
    edge = from_oblong(x, y, TOP_HALF_SIDES, CORNER)
    down, across = np.gradient(edge * len(x[0]))
    facing_light = -0.55 * across - 0.8 * down
    bevel = 0.57 + 0.22 * facing_light + 0.14 * inside(-edge - 0.012)
    face = _face(x, y) + 0.2 * inside(-edge - BEVEL - 0.01) * np.clip(-facing_light, 0, 1)
    top = bevel + (face - bevel) * inside(edge + BEVEL)
    shine = inside(abs(edge + BEVEL * 0.6) - 0.013) * inside(0.52 + x - y * 1.1, 0.14)
    top += (1 - top) * shine
    if uniform(0, 1) < GLINTING_SHARE:
        glint = abs(x - uniform(0.1, 0.3)) ** 0.55 + abs(y - uniform(-0.2, 0.2)) ** 0.55
        top += (1 - top) * inside(glint - uniform(0.2, 0.26), 0.03)
    side = 0.04 + 0.18 * front
    lightness = side + (top - side) * inside(edge)
    return np.asarray(layers.shades(lightness, CLEAR_COLOURS) + choice(TINTS))


def _dark_block(x: Points, y: Points) -> Points:
    """For high contrast: the colours of a dark blue tile with two bright slanting strokes."""
    strokes = _streak(x, y, -0.14, 0.022) + _streak(x, y, 0.01, 0.022)
    strokes *= inside(abs(y - layers.FLOOR_RISE) - 0.14)
    joints = inside(-from_oblong(x, y, (0.48, 0.38), 0))
    return layers.shades(np.maximum(strokes, joints / 2), DARK_COLOURS)


def _sheet(block: Callable[[Points, Points], Points]) -> Shot:
    x, y = layers.pixels_in(ROOM)
    rows = [np.hstack([block(x, y) for _ in range(FLOOR_SIDE)]) for _ in range(FLOOR_SIDE)]
    picture = Image.fromarray(np.clip(np.vstack(rows), 0, 255).astype(np.uint8))
    left, bottom, right, top = (FLOOR_SIDE * edge for edge in ROOM)
    return Shot(Sprite(picture, (left, bottom, right, top)))


def clear_sheet() -> Shot:
    return _sheet(_clear_block)


def dark_sheet() -> Shot:
    return _sheet(_dark_block)


def emblem() -> Solid:
    """A snowflake on a block of ice, to stand for ice on a card."""
    white = paint("#ffffff", shine=0.5, glow=0.45)

    def arm() -> Solid:
        barbs = [(-0.065, 0.225), (0, 0.15), (0, 0.15), (0.065, 0.225)]
        return group(stroke([(0, 0), (0, 0.26)], 0.024, white), stroke(barbs, 0.019, white))

    block = box((0.35, 0.35, 0.12), paint("#48b4f8", shine=1, glow=0.34), 0.09)
    flake = place(around([arm() for _arm in range(6)]), (0, 0, 0.125))
    return layers.facing_camera(place(group(block, flake), turn=(-14, 14, 6)))
