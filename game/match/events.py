"""The step events of Match: what happened in a move, why, and in what order.

A view reads these, and never has to work any of the cascade out again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.core.grid import Cell, Piece
from game.core.steps import StepEvent
from game.match.runs import Match

Family = Literal["line", "bomb", "prism", "dragonfly"]
"""Specials that pair alike. A row gem and a column gem are both of the line family."""


@dataclass(frozen=True)
class Tally(StepEvent):
    """What the game has come to so far. A state keeps one; as an event, it lets a view count."""

    score: int
    collected: Mapping[str | int, int]
    """How many gems of each colour are collected, and how much toward each goal type, by name."""


@dataclass(frozen=True)
class Scored(StepEvent):
    """Points were scored at a cell."""

    cell: Cell
    points: int
    """The points, already multiplied."""
    multiplier: int
    """The number of the round in its cascade, from 1."""


@dataclass(frozen=True)
class Beam(StepEvent):
    """A blast along the whole row or column of its origin."""

    origin: Cell
    horizontal: bool
    colour: int


@dataclass(frozen=True)
class Explosion(StepEvent):
    """A blast over the square that reaches `radius` cells from its origin in each direction."""

    origin: Cell
    radius: int
    colour: int


@dataclass(frozen=True)
class Lightning(StepEvent):
    """A prism's blast, which strikes every piece of one colour."""

    origin: Cell
    targets: Sequence[Cell]
    colour: int


@dataclass(frozen=True)
class Rocket(StepEvent):
    """A blast in two halves, which fly opposite ways along a row or a column. Mirrors turn them."""

    origin: Cell
    paths: Sequence[Sequence[Cell]]
    """The cells that each half crosses, from the origin to the first that is off the board."""
    turned: frozenset[Cell]
    """The cells that a half crosses after a mirror has turned it."""


@dataclass(frozen=True)
class Flight(StepEvent):
    """A dragonfly's blast, which hits the cells beside its origin and then its target."""

    origin: Cell
    target: Cell
    load: Piece | None = None
    """The special that it carries, which goes off at the target in the next wave."""


Blast = Beam | Explosion | Lightning | Rocket | Flight
Cause = Match | Blast | Literal["move", "finale", "exit"]
"""What removed a piece: a match through it or beside it, a blast, being set off by the player's
move or by the finale, or leaving the board at its edge."""


class Removal(NamedTuple):
    """A piece that was removed, with the first cause to reach it."""

    cell: Cell
    piece: Piece
    cause: Cause


class Wave(NamedTuple):
    """Blasts that go off together, and the pieces that go with them.

    A special goes with its own blast, and any other piece with the first blast that crosses its
    cell, whatever its cause. A piece that no blast crosses goes in the first wave.
    """

    blasts: Sequence[Blast]
    removals: list[Removal]
    cells: set[Cell]
    """The cells that this wave is the first to reach, whatever is in them."""


@dataclass(frozen=True)
class Cleared(StepEvent):
    """One round of a cascade removed pieces. A round with no blasts has a single wave."""

    waves: Sequence[Wave]
    """The waves, in the order in which they were set off."""


@dataclass(frozen=True)
class Survived(StepEvent):
    """A piece was hit and is still there. It may be weaker, as a locked gem becomes a plain one."""

    cell: Cell
    piece: Piece
    """The piece as it was before the hit."""


@dataclass(frozen=True)
class SpecialsPaired(StepEvent):
    """Two specials were swapped. The next `Cleared` begins with their blasts."""

    cells: tuple[Cell, Cell]
    """The cell that the move began at, and the one that it went to."""
    families: tuple[Family, ...]
    """The family of each special, in alphabetical order."""


@dataclass(frozen=True)
class Acted(StepEvent):
    """Things took their turn, and this step is what they did."""

    act: str
    """The name of the act."""
    cells: Sequence[Cell]
    """The cells that it struck or moved, in order."""


@dataclass(frozen=True)
class Rose(StepEvent):
    """Pieces rose into the cells that were cleared above them."""


@dataclass(frozen=True)
class BossBeaten(StepEvent):
    """The boss has no health left, and this step removes it."""


@dataclass(frozen=True)
class Reshuffled(StepEvent):
    """No move was left, so in the next step the gems change places, or colours."""


@dataclass(frozen=True)
class Finale(StepEvent):
    """The game has ended, and the specials that are left are about to go off for score."""


@dataclass(frozen=True)
class SpareMovesSpent(StepEvent):
    """In the finale, each spare move turned a gem into a special."""

    cells: Sequence[Cell]
    """The cell that each spare move went to, in order."""
