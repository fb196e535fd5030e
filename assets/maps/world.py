"""What a world's map is made from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .land import Land
from .toy import Model
from .trails import Trails


class Thing(NamedTuple):
    """The ornament that a level wins."""

    model: Model
    side: int = 150
    afloat: bool = False


class Growth(NamedTuple):
    """Something small that is strewn wherever there is room."""

    model: Model
    side: int
    number: int
    afloat: bool = False


class World(NamedTuple):
    trails: Trails
    ground: Callable[[Land], None]
    things: Sequence[Thing]
    """Five for each trail, the upper trail first."""
    growth: Sequence[Growth]
