"""How each of Roads' tricks is named and explained, in tips and in the help."""

from collections.abc import Collection
from typing import NamedTuple

from game.core.language import N_
from game.roads.tiles import WIND_BLOWING, TileType
from scenes.board.dioramas import GEM_PICTURE, trick_picture
from scenes.puzzles.roads.art import KEY_PICTURE, TURNTABLE_PICTURE


class Trick(NamedTuple):
    """One thing that a tile can have."""

    name: str
    types: Collection[TileType]
    picture: str
    title: str
    rule: str


TRICKS = (
    Trick(
        "gems",
        [TileType.GEM],
        GEM_PICTURE,
        N_("Gems"),
        N_("Stop on each gem to take it. The gate opens when all are taken."),
    ),
    Trick(
        "doors",
        [TileType.KEY],
        KEY_PICTURE,
        N_("Doors"),
        N_("Stop on the key to take it, and every door opens."),
    ),
    Trick(
        "crossings",
        [TileType.CROSSING],
        "roads/pond/crossing",
        N_("Crossings"),
        N_("A crossing is passed straight over or under, with no stop."),
    ),
    Trick(
        "wind",
        WIND_BLOWING.values(),
        trick_picture("icon-wind"),
        N_("Wind"),
        N_("Wind is passed one way only, with no stop."),
    ),
    Trick(
        "turntables",
        [TileType.TURNTABLE],
        TURNTABLE_PICTURE,
        N_("Turntables"),
        N_("A turntable turns a quarter, clockwise, each time that it slides."),
    ),
    Trick(
        "portals",
        [TileType.PORTAL],
        trick_picture("icon-portal-1"),
        N_("Portals"),
        N_("Portals join their roads. On one, click its twin, or step off the road, to hop."),
    ),
)
