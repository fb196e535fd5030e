"""The step events of Match: what happened in a move, why, and in what order.

A view reads these, and never has to work any of the cascade out again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.core.grid import Cell, Piece
from game.core.steps import StepEvent
from game.match.runs import Match

Family = Literal["line", "bomb", "prism"]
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


Blast = Beam | Explosion | Lightning
Cause = Match | Blast | Literal["pairing", "finale", "exit"]
"""What removed a piece: a match through it or beside it, a blast, being swapped in a pairing,
being set off by the finale, or leaving at the bottom of the board."""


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


@dataclass(frozen=True)
class Cleared(StepEvent):
    """One round of a cascade removed pieces. A round with no blasts has a single wave."""

    waves: Sequence[Wave]
    """The waves, in the order in which they were set off."""


@dataclass(frozen=True)
class Weakened(StepEvent):
    """A piece survived a hit by becoming another type, as a locked gem becomes a plain one."""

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
class Reshuffled(StepEvent):
    """No move was left, so in the next step the gems change places, or colours."""


@dataclass(frozen=True)
class Finale(StepEvent):
    """The game has ended, and the specials that are left are about to go off for score."""


@dataclass(frozen=True)
class SpareMovesSpent(StepEvent):
    """In the finale, each spare move turned a gem into a line gem."""

    cells: Sequence[Cell]
    """The cell that each spare move went to, in order."""
