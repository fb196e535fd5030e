"""Keys, and the locks that they open. Each has a shape as well as a colour."""

from functools import partial
from typing import NamedTuple

from assets.source.blender import finish, outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, box, cushion, group, place
from assets.source.dioramas.kit import stage
from assets.source.dioramas.kit.paints import paint
from assets.source.dioramas.kit.stage import Shot, Sprite
from assets.source.dioramas.tricks import layers
from assets.source.emblems.forms import oblong, rim, slab, stroke

GOLD = Material(Tones("#ff9c10", "#983400", "#cc6400", "#ffa400", "#ffd428"), 0.3, 1, 0.34)
KEYHOLE = paint("#301020", glow=0.1)
KEY_OUTLINE_COLOUR = "#5c2008"


class Shape(NamedTuple):
    """What one key and its door have in common."""

    outline: Points
    """It is about two units across."""
    colour: str


SHAPES = {
    1: Shape(outlines.circle(120), "#f01830"),
    2: Shape(outlines.rounded([(0, 1.5), (-1.36, -0.8), (1.36, -0.8)], 0.022), "#146cf8"),
    3: Shape(oblong(0.9, 0.9, 0.2), "#00b458"),
}


def key(number: int) -> Solid:
    """A gold key that slants down to the right, from a bow that holds an upright jewel."""
    outline, colour = SHAPES[number]
    jewel = cushion(outline * 0.21, 0.14, paint(colour, shine=1, glow=0.4))
    shank = group(
        stroke([(0.29, 0), (0.68, 0)], 0.07, GOLD),
        place(ball((0.042, 0.115, 0.1), GOLD, 2.6), (0.34, 0, 0)),
        place(box((0.052, 0.1, 0.055), GOLD, 0.045), (0.665, -0.115, 0)),
        place(box((0.052, 0.085, 0.055), GOLD, 0.045), (0.515, -0.1, 0)),
    )
    bow = rim(outline[::2] * 0.24, 0.06, GOLD)
    return layers.facing_camera(jewel, bow, place(shank, (0, 0, -0.02), (0, 0, -48)))


def lock(number: int) -> Solid:
    """A gold plate with a keyhole, in a border of its door's colour."""
    outline, colour = SHAPES[number]
    slot = [(0.02, 0.02), (-0.02, 0.02), (-0.05, -0.125), (0.05, -0.125)]
    keyhole = group(
        place(slab(outlines.circle(24) * 0.062, 0.01, 0.006, KEYHOLE), (0, 0.04, 0)),
        slab(slot, 0.008, 0.006, KEYHOLE),
    )
    return layers.facing_camera(
        rim(outline[::2] * 0.285, 0.034, paint(colour, shine=1, glow=0.34)),
        cushion(outline * 0.27, 0.11, GOLD, roundness=0.75),
        place(keyhole, (0, 0.012, 0.106)),
    )


def shoot_key(number: int) -> Shot:
    """A key's icon, with a bolder outline than most, or gold would be lost on a warm floor."""
    picture, bounds = stage.shoot_icon(partial(key, number), layers.ICON_SIDE).body
    return Shot(Sprite(finish.outlined(picture, KEY_OUTLINE_COLOUR, 2.8), bounds))
