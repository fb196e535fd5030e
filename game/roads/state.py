"""A position in Roads, and the step events of its moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.grid import Cell, Piece
from game.core.rules import State
from game.core.steps import StepEvent


@dataclass(frozen=True, slots=True)
class RoadsState(State):
    """The tiles are the grid's pieces. Pip stands on one, and so is no piece himself."""

    player: Cell
    slides: int
    """How many of the moves so far were slides."""


@dataclass(frozen=True)
class Walked(StepEvent):
    """Pip walked."""

    route: Sequence[Cell]
    """Each cell from where he stood. Through a portal, the next may be anywhere."""


@dataclass(frozen=True)
class PickedUp(StepEvent):
    """Pip took the gem or the key off a tile."""

    cell: Cell
    piece: Piece
    """The tile as it was."""
