"""The plain place that stands for every world in high contrast: white walls on black."""

import numpy as np

from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, box, group, place
from assets.source.dioramas.kit import fittings, grounds
from assets.source.dioramas.kit.paints import BRASS, light, paint, ramp
from assets.source.dioramas.kit.roles import (
    FLOOR_SIDE,
    GROUND_SIDE,
    POST_PLUMPING,
    WALL_PLUMPING,
    Crowding,
    Diorama,
)
from assets.source.emblems.forms import plump_star

CHALK = Material(Tones("#909090", "#787878", "#8c8c8c", "#f0f0f0", "#ffffff"), 1, 0, 0.6)
HALF_WIDTH = 0.09
HEIGHT = 0.2
RAISING = WALL_PLUMPING[1] / POST_PLUMPING[1]
WIDENING = WALL_PLUMPING[2] / POST_PLUMPING[2]


def _plain(side: int, colour: str) -> Solid:
    return grounds.field(side, ramp(np.zeros((2, 2)), [colour]))


def _block(half_length: float) -> Solid:
    return place(box((half_length, HEIGHT / 2, HALF_WIDTH), CHALK, 0.004), (0, HEIGHT / 2, 0))


def _wall() -> Solid:
    return _block(0.5 + HALF_WIDTH)


def _post() -> Solid:
    """Once it is plumped, it is just as high and as thick as a wall."""
    return place(group(_block(HALF_WIDTH)), scale=(WIDENING, RAISING, WIDENING))


def _gate(is_open: bool) -> Solid:
    return fittings.leaning(place(group(fittings.gate_door(is_open)), scale=1.4))


def _bridge() -> Solid:
    return fittings.arched_bridge([paint("#505050")], light("#ffffff"), light("#ffffff"))


DIORAMA = Diorama(
    ground=lambda: _plain(GROUND_SIDE, "#1c1c1c"),
    floor=lambda: _plain(FLOOR_SIDE, "#000000"),
    shores=(),
    bases=(),
    walls=(_wall,),
    posts=(_post,),
    rims=(_wall,),
    rim_posts=(_post,),
    corner=_post,
    gate=_gate,
    bridge=_bridge,
    cheer=lambda: place(plump_star(BRASS), turn=(-50, 0, 0)),
    large=(),
    medium=(),
    small=(),
    crowding=Crowding(0, 0, 0),
    shade="#ffffff",
)
