"""The news that Match's steps carry for its view."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell


class Tally(NamedTuple):
    """What the game has come to so far. As an event, it lets a view count along."""

    score: int
    collected: Mapping[str | int, int]
    """Gems by colour, and "ice", "crates" and "keys"."""
    ice: Mapping[Cell, int]
    """The layers that are left."""


class Scored(NamedTuple):
    cell: Cell
    points: int
    multiplier: int


class Beam(NamedTuple):
    """A whole row or column is cleared."""

    origin: Cell
    horizontal: bool
    colour: int


class Explosion(NamedTuple):
    origin: Cell
    radius: int
    colour: int


class Lightning(NamedTuple):
    """A prism strikes its targets."""

    origin: Cell
    targets: Sequence[Cell]
    colour: int


Blast = Beam | Explosion | Lightning


class Reshuffled(NamedTuple):
    """No move was left, so the gems change places, or colours."""


class Finale(NamedTuple):
    """The game has ended, and what is left goes off for score."""
