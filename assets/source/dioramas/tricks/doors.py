"""Doors: planks in a pale frame, which sink into a sill between two pillars."""

from functools import partial

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, ball, box, group, place
from assets.source.dioramas.kit import stage
from assets.source.dioramas.kit.paints import dimmed, paint
from assets.source.dioramas.kit.roles import FINE, WALL_HEIGHT
from assets.source.dioramas.kit.stage import Shot, Sprite
from assets.source.dioramas.tricks import layers
from assets.source.dioramas.tricks.locks import GOLD, SHAPES
from assets.source.emblems.forms import oblong, rim, slab, stroke

FRAME = paint("#fcecd4", shine=0.3, glow=0.28)
STONE = paint("#c8a480", glow=0.3)
OPEN_SHARES = (0, 0.35, 0.7, 1)
"""How far a door has sunk in each of its frames."""
SINKING = 0.9
HALF_SPAN = 0.34
"""Half of the gap between two posts."""
PLANKS = ((-0.225, 0.64), (-0.075, 0.72), (0.075, 0.72), (0.225, 0.64))
"""The middle and the height of each plank of a door that faces south."""
ARCH = ((0.32, 0), (0.32, 0.3), (0.32, 0.56), (0.22, 0.69), (0, 0.75))
"""The eastern half of its frame."""
LEAN = -14
DOWN_HALF_WIDTH = 0.25
DOWN_HEIGHT = 0.48
"""A door that runs south shows only its top, so it is thick, and is made to be seen from above."""
SHADOW_BOUNDS = (-0.6, -0.4, 0.6, 0.6)


def _pillar(colour: Material) -> Solid:
    """A pale block under a dome of its door's colour. It stands on a wall or a post."""
    block = place(ball((0.15, 0.11, 0.145), STONE, 4), (0, WALL_HEIGHT + 0.05, 0))
    cap = place(ball((0.165, 0.06, 0.155), FRAME, 3.2), (0, WALL_HEIGHT + 0.16, 0))
    return group(block, cap, place(ball(0.115, colour), (0, WALL_HEIGHT + 0.22, 0)))


def _sill() -> Solid:
    """Three worn stones, which run east."""
    return group(*(place(ball((0.11, 0.025, 0.1), STONE, 3), (x, 0, 0)) for x in (-0.23, 0, 0.23)))


def _across_door(colour: Material, opened: float) -> Solid:
    planks = [
        place(box((0.074, height / 2, 0.05), colour, 0.035), (x, height / 2, 0.01))
        for x, height in PLANKS
    ]
    arch = [*ARCH, *((-x, y) for x, y in ARCH[-2::-1])]
    frame = place(stroke(arch, 0.042, FRAME), scale=(1, 1, 1.7))
    band = place(box((0.3, 0.04, 0.06), GOLD, 0.02), (0, 0.3, 0.02))
    leaf = place(group(*planks, frame, band), (0, -SINKING * opened, 0))
    pillars = [place(_pillar(colour), (x, 0, 0)) for x in (-0.5, 0.5)]
    sill = place(_sill(), (0, 0, 0.03))
    return group(place(group(leaf), (0, 0, 0.05), (LEAN, 0, 0)), sill, *pillars)


def _down_door(colour: Material, opened: float) -> Solid:
    outline = oblong(DOWN_HALF_WIDTH, HALF_SPAN, 0.07)
    body = slab(outline, DOWN_HEIGHT / 2, 0.02, dimmed(colour, 0.7))
    planks = [
        place(ball((DOWN_HALF_WIDTH, 0.082, 0.05), colour, 3.5), (0, y, 0))
        for y in np.linspace(-0.24, 0.24, 4)
    ]
    top = place(group(*planks, rim(outline, 0.034, FRAME)), (0, 0, DOWN_HEIGHT / 2))
    leaf = place(layers.lying(body, top), (0, DOWN_HEIGHT / 2 - SINKING * opened, 0))
    pillars = [place(_pillar(colour), (0, 0, z)) for z in (-0.52, 0.52)]
    sill = place(_sill(), turn=(0, 90, 0), scale=(1, 1, 1.15))
    wall = place(box((0.35, WALL_HEIGHT / 2, 0.15), STONE, 0.001), (0, WALL_HEIGHT / 2, 0.5))
    wall.is_holdout = True  # it hides what the wall to the south would
    wall.visible_shadow = False
    return group(leaf, sill, wall, *pillars)


def _contact_shadow(is_across: bool, opened: float) -> Sprite:
    x, y = layers.pixels_in(SHADOW_BOUNDS)
    if is_across:
        distance = layers.from_oblong(x - 0.02, y + 0.1, (HALF_SPAN, 0.14), 0.08)
    else:
        distance = layers.from_oblong(x - 0.07, y - 0.14, (0.33, 0.22), 0.08)
    opacity = 0.55 * (1 - opened) * layers.inside(distance, 0.14)
    return layers.wash(layers.SHADE_COLOUR, opacity, SHADOW_BOUNDS)


def shoot_door(number: int, is_across: bool) -> Shot:
    """The frames in which a door sinks."""
    colour = paint(SHAPES[number].colour, shine=0.7, glow=0.34)
    door = _across_door if is_across else _down_door
    frames = []
    for opened in OPEN_SHARES:
        body = stage.shoot(partial(door, colour, opened), FINE, outline=True).body
        frames.append(layers.stacked(_contact_shadow(is_across, opened), body))
    return layers.as_frames(frames)
