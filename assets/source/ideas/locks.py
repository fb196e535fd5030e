"""Keys, and the doors that they open. A pair shares a shape as well as a colour."""

import numpy as np

from assets.source.ideas.materials import EMERALD, GOLD, IRON, PAPER, RUBY
from assets.source.ideas.studio import SHADOW, Sprite
from assets.source.kit.fields import (
    Field,
    X,
    Y,
    area,
    around,
    box,
    common,
    cover,
    disc,
    ellipse,
    union,
)

from .outline import outlined

COBALT = ("#050a48", "#0a2cb0", "#1264f4", "#3c9cff", "#a4dcff", "#ffffff")
"""Deeper than the sky that is the floor of the hills."""
COLOURS = {1: RUBY, 2: COBALT, 3: EMERALD}


def _sign(number: int, x: float, y: float, size: float) -> Field:
    """A circle, a triangle or a square, which look equally large."""
    if number == 1:
        return disc(x, y, size)
    if number == 2:
        return area(np.add(around(3, size * 1.12), (x, y + size * 0.16)), size * 0.17)
    return box(x, y, (size * 0.9, size * 0.9), size * 0.16)


def key(number: int) -> Sprite:
    """The shaft slants but the bow is upright, or the square would pass for a diamond."""
    colour, shaft = COLOURS[number], Sprite()
    for x in (58, 87):
        shaft.metal(box(x, 21, (11, 21), 5), GOLD, 7)
    shaft.metal(box(44, 0, (60, 14), 13), GOLD, 13)
    sprite = Sprite().place(shaft, 1, 4, 1, 46)
    x, y = -28, -30 + 3 * (number == 2)
    bow = _sign(number, x, y, 55)
    sprite.metal(bow, GOLD, 5).solid(bow + 7, colour, 16, tone=0.46, gloss=0.9, lift=0)
    sprite.sheen(common(bow + 12, ellipse(x - 16, y - 38, 62, 40, -24)), 0.55)
    sprite.solid(_sign(number, x, y + 6 * (number == 2), 15), PAPER, 5, tone=0.7, lift=2)
    outlined(sprite, "#2c0c08").grounded().haloed("#fff2b8", 6, 1.2)
    return sprite.glint(x - 24, y - 22, 18).glint(62, 34, 13)


def door(number: int) -> Sprite:
    colour, sprite = COLOURS[number], Sprite()
    arch = common(ellipse(0, -22, 92, 60), Y + 10)
    leaves = common(union(arch, box(0, 26, (80, 50), 2)), abs(X) - 78)
    sprite.lay(colour[0], cover(leaves))
    for x in (-52, -26, 0, 26, 52):
        sprite.solid(common(leaves, abs(X - x) - 12.4), colour, 5, tone=0.42, gloss=0.3, lift=0)
    sprite.solid(common(abs(leaves + 4) - 7, Y + 30), colour, 7, tone=0.56)
    for y in (-24, 52):
        sprite.metal(box(0, y, (72, 7), 3), GOLD, 5)
    for x in (-79, 79):
        sprite.solid(box(x, 14, (14, 64), 5), colour, 12, tone=0.4)
        for y in (-46, 74):
            sprite.metal(box(x, y, (17, 8), 5), GOLD, 6)
        sprite.solid(_sign(number, x, -67, 14), colour, 11, tone=0.55, gloss=1)
    # A pale plate keeps its shape in greyscale, and when the door is a few pixels wide.
    plate = _sign(number, 0, 6, 47)
    sprite.tint(SHADOW, 0.55 * cover(plate - 6, 8))
    sprite.metal(plate, GOLD, 5, 5).solid(plate + 6, PAPER, 7, tone=0.66, lift=0)
    y = 4 + 7 * (number == 2)
    hole = union(disc(0, y - 5, 11.5), area([(0, y - 8), (8, y + 21), (-8, y + 21)], 1.5))
    sprite.solid(hole, (IRON[0], *colour[:3]), -4, tone=0.4, gloss=0, lift=0)
    return outlined(sprite, colour[0], 2.4).grounded().glint(-46, -62, 15)
