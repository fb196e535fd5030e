"""Parting a move's steps into beats that the eye can follow.

The rules clear a whole chain of blasts in one step. Its events say what went with each blast, so
this module only spreads them over time, and adds the pauses between.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.core.grid import Cell, Piece
from game.core.steps import Step, StepEvent
from game.match.blasts import WHOLE_BOARD
from game.match.events import Cleared, Explosion, Family, SpareMovesSpent, SpecialsPaired, Wave

E = TypeVar("E", bound=StepEvent)


@dataclass(frozen=True)
class WindUp(StepEvent):
    """The specials in these cells swell, just before a chain of blasts."""

    cells: Sequence[Cell]
    pairing: tuple[Family, ...] = ()
    """The families of the two specials, in alphabetical order, if two were swapped."""


@dataclass(frozen=True)
class SpareMoveFlight(StepEvent):
    """A spare move flies to a cell, whose gem then becomes a line gem."""

    cell: Cell


@dataclass(frozen=True)
class Ripple(StepEvent):
    """A blast that takes the whole board has reached one more ring of pieces."""


def in_beats(steps: Iterable[Step]) -> Iterator[Step]:
    """The same changes in more steps: wind-ups, and blasts and spare moves one at a time."""
    is_wound_up = False
    for step in steps:
        paired = _event_of_type(step, SpecialsPaired)
        cleared = _event_of_type(step, Cleared)
        spare_moves = _event_of_type(step, SpareMovesSpent)
        if paired:
            yield step
            yield Step(events=[WindUp(paired.cells, paired.families)])
            is_wound_up = True
        elif cleared and cleared.waves[0].blasts:
            if not is_wound_up:
                yield Step(events=[WindUp([cleared.waves[0].blasts[0].origin])])
            is_wound_up = False
            for wave in cleared.waves:
                yield from _beats_of_wave(wave)
            yield step._replace(removed=())
        elif spare_moves:
            line_gems = dict(step.placed)
            for cell in spare_moves.cells:
                yield Step(events=[SpareMoveFlight(cell)])
                yield Step(placed=[(cell, line_gems[cell])])
            yield step._replace(placed=())
        else:
            yield step


def _event_of_type(step: Step, event_type: type[E]) -> E | None:
    """The step's first event of that class, or None if it has none."""
    return next((event for event in step.events if isinstance(event, event_type)), None)


def _beats_of_wave(wave: Wave) -> Iterator[Step]:
    """One step for a wave's blasts and their pieces. A whole board goes ring by ring instead."""
    removed = [(removal.cell, removal.piece) for removal in wave.removals]
    blast = wave.blasts[0]
    if isinstance(blast, Explosion) and blast.radius == WHOLE_BOARD:
        yield Step(events=wave.blasts)
        for ring in _rings_around(blast.origin, removed):
            yield Step(ring, events=[Ripple()])
    else:
        yield Step(removed, events=wave.blasts)


def _rings_around(origin: Cell, pieces: list[tuple[Cell, Piece]]) -> list[list[tuple[Cell, Piece]]]:
    """The pieces in groups by their distance from a cell, to the nearest cell, nearest first."""
    rings = defaultdict(list)
    for cell, piece in pieces:
        rings[round(math.dist(cell, origin))].append((cell, piece))
    return [rings[distance] for distance in sorted(rings)]
