"""Parting a move's steps into beats that the eye can follow.

The rules clear a whole chain of blasts in one step. Its events say what went with each blast, so
this module only spreads them over time, and adds the pauses between.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeVar

from game.core.grid import Cell, Piece
from game.core.steps import Step, StepEvent
from game.match.blasts import WHOLE_BOARD
from game.match.events import (
    Cleared,
    Explosion,
    Family,
    Finale,
    Scored,
    SpareMovesSpent,
    SpecialsPaired,
    Wave,
)
from game.match.scoring import SPARE_MOVE
from game.match.state import MatchState

E = TypeVar("E", bound=StepEvent)

FEWEST_PRAISED_ROUNDS = 3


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


@dataclass(frozen=True)
class Earned(StepEvent):
    """A part of a round's points, which is counted before the round's tally comes."""

    points: int


@dataclass(frozen=True)
class Praise(StepEvent):
    """A long cascade has reached its last round."""

    degree: int
    """How many rounds it has beyond the fewest that are praised."""


@dataclass(frozen=True)
class CatchUp(StepEvent):
    """The board waits for the HUD's counters to come to rest."""


@dataclass(frozen=True)
class Recount(StepEvent):
    """The counters go straight to those of a state."""

    state: MatchState


@dataclass(frozen=True)
class Defeat(StepEvent):
    """The game is lost, and the pieces slump."""


def in_beats(steps: Sequence[Step]) -> Iterator[Step]:
    """The same changes in more steps: wind-ups, and blasts and spare moves one at a time."""
    is_wound_up = False
    for step in _with_praise(steps):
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
            yield from _beats_of_chain(step, cleared.waves)
        elif spare_moves:
            line_gems = dict(step.placed)
            for cell in spare_moves.cells:
                yield Step(events=[SpareMoveFlight(cell)])
                yield Step(placed=[(cell, line_gems[cell])], events=[Earned(SPARE_MOVE)])
            yield step._replace(placed=())
        elif _event_of_type(step, Finale):
            yield Step(events=[CatchUp()])
            yield step
        else:
            yield step


def scores_in(step: Step) -> list[Scored]:
    return [event for event in step.events if isinstance(event, Scored)]


def _event_of_type(step: Step, event_type: type[E]) -> E | None:
    """The step's first event of that class, or None if it has none."""
    return next((event for event in step.events if isinstance(event, event_type)), None)


def _with_praise(steps: Sequence[Step]) -> list[Step]:
    """The steps, with praise in the last round of the player's own cascade if that is long."""
    own_steps = takewhile(lambda step: not _event_of_type(step, Finale), steps)
    rounds = [index for index, step in enumerate(own_steps) if scores_in(step)]
    praised = list(steps)
    if len(rounds) >= FEWEST_PRAISED_ROUNDS:
        last = steps[rounds[-1]]
        praise = Praise(len(rounds) - FEWEST_PRAISED_ROUNDS)
        praised[rounds[-1]] = last._replace(events=[*last.events, praise])
    return praised


def _beats_of_chain(step: Step, waves: Sequence[Wave]) -> Iterator[Step]:
    """A round's waves in turn, each with the floor that it cracks and its share of the points."""
    points_a_piece = sum(scored.points for scored in scores_in(step)) // max(1, len(step.removed))
    floor_changes = {change[0]: change for change in step.floor_changes}
    for wave in waves:
        for beat in _beats_of_wave(wave):
            cells = [cell for cell, _piece in beat.removed]
            cracks = [floor_changes.pop(cell) for cell in cells if cell in floor_changes]
            earned = Earned(points_a_piece * len(cells))
            yield beat._replace(events=[*beat.events, earned], floor_changes=cracks)
    yield step._replace(removed=(), floor_changes=list(floor_changes.values()))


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
