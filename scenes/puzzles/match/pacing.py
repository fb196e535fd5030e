"""The rules resolve a round at once. This parts it into beats that the eye can follow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.grid import Cell, Piece
from game.core.steps import Step
from game.match import events
from game.match.blasts import WHOLE_BOARD, cells_reached, pairing_blasts
from game.match.pieces import LINES, PRISM, SPECIALS


class WindUp(NamedTuple):
    cells: Sequence[Cell]
    pairing: tuple[str, ...] = ()
    """The two specials' families, in order, if two were swapped."""


class Spare(NamedTuple):
    """A spare move flies to the cell, which is then charged."""

    cell: Cell


class Ripple(NamedTuple):
    """One ring of a blast that takes the whole board."""


def in_beats(steps: Sequence[Step]) -> Iterator[Step]:
    """The same changes, with a wind-up before blasts, and blasts and spare moves one by one."""
    together, wound, after_finale = 1, False, False
    for step in steps:
        blasts = [event for event in step.events if isinstance(event, events.Blast)]
        if after_finale:
            for cell, piece in step.placed:
                yield Step(events=[Spare(cell)])
                yield Step(placed=[(cell, piece)])
            yield step._replace(placed=())
        elif blasts and step.removed:
            if not wound:
                yield Step(events=[WindUp([blasts[0].origin])])
            yield from _chain(step, blasts, together)
            together, wound = 1, False
        else:
            yield step
            pair = [travel.piece for travel in step.travels if travel.piece.type in SPECIALS]
            if len(pair) == len(step.travels) == 2 and not step.falls:
                families = sorted("line" if piece.type in LINES else piece.type for piece in pair)
                yield Step(events=[WindUp([t.destination for t in step.travels], tuple(families))])
                together = 1 if PRISM in families else len(pairing_blasts(pair[0], pair[1], (0, 0)))
                wound = True
        after_finale = any(isinstance(event, events.Finale) for event in step.events)


def _chain(step: Step, blasts: list[events.Blast], together: int) -> Iterator[Step]:
    """A piece goes with the first blast to reach it, and a special with its own."""
    left = dict(step.removed)
    beats = [blasts[:together], *([blast] for blast in blasts[together:])]
    matched = left.keys() - {cell for blast in blasts for cell in cells_reached(blast, left)}
    for number, beat in enumerate(beats):
        hit = {cell for blast in beat for cell in (blast.origin, *cells_reached(blast, left))}
        waiting = {blast.origin for later in beats[number + 1 :] for blast in later}
        gone = [(cell, left.pop(cell)) for cell in list(left) if cell in (hit | matched) - waiting]
        if isinstance(first := beat[0], events.Explosion) and first.radius == WHOLE_BOARD:
            yield Step(events=beat)
            yield from _ripples(first.origin, gone)
        else:
            yield Step(gone, events=beat)
    yield Step(
        [*left.items()],
        step.placed,
        events=[e for e in step.events if not isinstance(e, events.Blast)],
    )


def _ripples(origin: Cell, gone: list[tuple[Cell, Piece]]) -> Iterator[Step]:
    rings: dict[int, list[tuple[Cell, Piece]]] = {}
    for cell, piece in gone:
        rings.setdefault(round(abs(complex(*cell) - complex(*origin))), []).append((cell, piece))
    return (Step(rings[distance], events=[Ripple()]) for distance in sorted(rings))
