"""Parting a move's steps into beats that the eye can follow.

The rules clear a whole chain of blasts in one step. Its events say what went with each blast, so
this module only spreads them over time, and adds the pauses between.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeVar

from game.core.grid import Cell, Grid
from game.core.steps import Step, StepEvent
from game.match.events import (
    Acted,
    Cleared,
    Family,
    Finale,
    Scored,
    SpareMovesSpent,
    SpecialsPaired,
    Survived,
)
from game.match.scoring import SPARE_MOVE
from game.match.state import MatchState
from scenes.puzzles.match.chain import Instant, instants_of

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
    """A spare move flies to a cell, whose gem then becomes a special."""

    cell: Cell


@dataclass(frozen=True)
class Pause(StepEvent):
    """The step lasts this long, until the next instant of its chain."""

    seconds: float


@dataclass(frozen=True)
class Glance(StepEvent):
    """A rocket glances off the mirror in a cell."""

    cell: Cell


@dataclass(frozen=True)
class ActBegins(StepEvent):
    """Things are about to act on these cells."""

    act: str
    cells: Sequence[Cell]


@dataclass(frozen=True)
class Reveal(StepEvent):
    """The goals are met, and any picture that was hidden is shown whole."""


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


def in_beats(steps: Sequence[Step], grid: Grid, gap: float) -> Iterator[Step]:
    """The same changes in more steps: wind-ups, and blasts and spare moves one at a time.

    `gap` is the least time between the waves of a chain.
    """
    is_wound_up = False
    for step in _with_praise(steps):
        paired = event_of_type(step, SpecialsPaired)
        cleared = event_of_type(step, Cleared)
        spare_moves = event_of_type(step, SpareMovesSpent)
        acted = event_of_type(step, Acted)
        if paired:
            yield step
            yield Step(events=[WindUp(paired.cells, paired.families)])
            is_wound_up = True
        elif cleared and cleared.waves[0].blasts:
            if not is_wound_up:
                yield Step(events=[WindUp([cleared.waves[0].blasts[0].origin])])
            is_wound_up = False
            yield from _beats_of_chain(step, instants_of(cleared.waves, grid, gap))
        elif spare_moves:
            specials = dict(step.placed)
            for cell in spare_moves.cells:
                yield Step(events=[SpareMoveFlight(cell)])
                yield Step(placed=[(cell, specials[cell])], events=[Earned(SPARE_MOVE)])
            yield step._replace(placed=())
        elif acted:
            yield Step(events=[ActBegins(acted.act, acted.cells)])
            yield step
        elif event_of_type(step, Finale):
            yield Step(events=[CatchUp(), Reveal()])
            yield step
        else:
            yield step


def scores_in(step: Step) -> list[Scored]:
    return [event for event in step.events if isinstance(event, Scored)]


def event_of_type(step: Step, event_type: type[E]) -> E | None:
    """The step's first event of that class, or None if it has none."""
    return next((event for event in step.events if isinstance(event, event_type)), None)


def _with_praise(steps: Sequence[Step]) -> list[Step]:
    """The steps, with praise in the last round of the player's own cascade if that is long."""
    own_steps = takewhile(lambda step: not event_of_type(step, Finale), steps)
    rounds = [index for index, step in enumerate(own_steps) if scores_in(step)]
    praised = list(steps)
    if len(rounds) >= FEWEST_PRAISED_ROUNDS:
        last = steps[rounds[-1]]
        praise = Praise(len(rounds) - FEWEST_PRAISED_ROUNDS)
        praised[rounds[-1]] = last._replace(events=[*last.events, praise])
    return praised


def _beats_of_chain(step: Step, instants: Sequence[Instant]) -> Iterator[Step]:
    """A step for each instant of a round, with its share of the points, and one for the rest."""
    points_a_piece = sum(scored.points for scored in scores_in(step)) // max(1, len(step.removed))
    survivors = [event for event in step.events if isinstance(event, Survived)]
    survivors_cells = {survivor.cell for survivor in survivors}
    pieces_hit = survivors_cells | {cell for cell, _piece in step.removed}
    still_covered = {cell for instant in instants for cell in instant.cells} - pieces_hit
    for instant in instants:
        cells = instant.cells
        removed = [(cell, piece) for cell, piece in step.removed if cell in cells]
        weakened = survivors_cells.intersection(cells)
        still_covered.difference_update(cells)
        yield Step(
            removed,
            [(cell, piece) for cell, piece in step.placed if cell in weakened],
            events=[
                *instant.blasts,
                *(survivor for survivor in survivors if survivor.cell in cells),
                *(Glance(cell) for cell in instant.mirrors),
                Earned(points_a_piece * len(removed)),
                Pause(instant.seconds),
            ],
            floor_changes=[change for change in step.floor_changes if change.cell in cells],
            cover=None if step.cover is None else step.cover | still_covered,
        )
    yield Step(
        placed=[(cell, piece) for cell, piece in step.placed if cell not in survivors_cells],
        events=[event for event in step.events if not isinstance(event, Survived)],
    )
