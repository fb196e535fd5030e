"""The tips that Pip gives in Roads."""

from collections.abc import Iterator

from game.core.grid import DIRECTIONS, toward
from game.core.language import _
from game.core.notation import cell_name
from game.core.search import best_solution
from game.roads.tiles import type_of
from scenes.board.hud import Tip
from scenes.devices.events import Point
from scenes.puzzles.roads.tricks import TRICKS
from scenes.puzzles.roads.view import RoadsView


def tips(view: RoadsView) -> Iterator[Tip]:
    """The tips that are true of the board now, the most pressing first."""
    if not view.playing:
        return
    rules, state = view.rules, view.state
    gate = rules.gate
    if cell_name(gate) in rules.legal(state):
        yield Tip(
            "roads-gate", _("The road is joined! Click the gate, and I’ll run."), (gate, gate)
        )
    yield from _first_tips(view)
    if state.length == 0 and rules.level.tip:
        yield Tip(f"roads-level{rules.typed_kind.level}", _(rules.level.tip))
    if not rules.level.tip:
        yield from _trick_tips(view)
    message = _("Walking is free. Par is the fewest slides that it can be done in.")
    yield Tip("roads-par", message, explains_par=True)
    message = _("You can use keys too: the arrows slide, and {} walks.")
    yield Tip("roads-keys", message.format(view.look.keys.wasd_label()))


def _first_tips(view: RoadsView) -> Iterator[Tip]:
    """The tips on sliding and on walking, with a hand that shows how."""
    rules, state = view.rules, view.state
    gap = rules.gap(state)
    hand: tuple[Point, ...] = ()
    if rules.typed_kind.level == 1:  # elsewhere it would spoil the puzzle, or mislead
        move = best_solution(rules.suggest(state)).moves[0]
        hand = (toward(gap, move, -1), gap) if move in DIRECTIONS else ()
    yield Tip("roads-slide", _("Slide the tiles to join my road to the gate!"), hand)
    stops = [rules.tray.cells[place] for place in rules.reach(state)][1:]
    if stops and state.player in [toward(gap, direction) for direction in DIRECTIONS]:
        pad = view.marks.pad_of(stops[0])
        message = _("My own tile cannot slide. Click some footprints to walk me off it.")
        yield Tip("roads-walk", message, (pad, pad))


def _trick_tips(view: RoadsView) -> Iterator[Tip]:
    for trick in TRICKS:
        for cell, piece in view.grid.pieces.items():
            if type_of(piece) in trick.types:
                yield Tip(f"roads-{trick.name}", _(trick.rule), (cell,))
