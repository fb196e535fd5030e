"""What a world's map is made from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .land import Land
from .toy import Model
from .trails import Trails


class Thing(NamedTuple):
    """The ornament that a level wins. The bottom middle of its frame goes at `x`, `y`."""

    model: Model
    x: int
    y: int
    side: int
    afloat: bool = False


class Growth(NamedTuple):
    """Something small that is strewn wherever there is room."""

    model: Model
    side: int
    number: int
    afloat: bool = False


class Fixture(NamedTuple):
    """Something that always stands at each of its `places`."""

    model: Model
    side: int
    places: Sequence[tuple[int, int]]


class World(NamedTuple):
    trails: Trails
    ground: Callable[[Land], None]
    things: Sequence[Thing]
    """Five for each trail, the upper trail first."""
    growth: Sequence[Growth]
    fixtures: Sequence[Fixture] = ()
