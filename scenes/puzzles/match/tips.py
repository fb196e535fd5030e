"""Choosing Match's tips. Each thing's own tip is in its entry in `styles`."""

from collections.abc import Iterator

from game.core.language import N_, _
from game.match.notation import move_cells
from game.match.swaps import legal_moves
from scenes.board.hud import Tip
from scenes.puzzles.match.marks import move_to_show
from scenes.puzzles.match.styles import styles_of
from scenes.puzzles.match.view import MatchView

LESSON_MOVES = 4
VARIANT_TIPS = {
    "blitz": N_("Your 60 seconds begin with your first move."),
    "zen": N_("No clock and no end: climb the levels at your own pace."),
}
"""What Pip says before the first move of a variant."""


def tips(view: MatchView) -> Iterator[Tip]:
    """The tips that are true of the board now, the most pressing first."""
    rules = view.rules
    pieces = view.grid.pieces
    is_first_move = view.state.length == 0
    if is_first_move and rules.variant in VARIANT_TIPS:
        yield Tip(f"match-{rules.variant}", _(VARIANT_TIPS[rules.variant]))
    if rules.is_timed or not view.playing:
        return
    level = rules.level
    if is_first_move and level.hand:
        yield Tip(level.name, _(level.tip), move_cells(level.hand), is_lasting=True)
    elif level.hand and _has_missed_the_lesson(view):
        yield Tip(level.name, _(level.tip), is_lasting=True)
    if not level.hand:
        message = _("Line up three! Drag a gem, or use {} and the arrows.")
        hand = move_to_show(view.rules, view.state)
        yield Tip("match-moves", message.format(view.look.keys.label("Space")), hand)
    swaps = [move for move in legal_moves(view.grid, rules.table) if move[0] != move[1]]
    for swap in swaps:
        if all(pieces[cell].type in rules.table.specials for cell in swap):
            message = _("Two specials side by side! Swap them and stand back.")
            yield Tip("match-pairing", message, swap)
            break
    if view.boss and (aimed := [cells[0] for cells in view.state.aims.values() if cells]):
        message = _(
            "The boss will strike the marked cells. Its number counts the moves until then."
        )
        yield Tip("match-aims", message, (aimed[0],))
    yield from _tips_on_things(view)
    if is_first_move and level.tip and not level.hand:
        yield Tip(level.name, _(level.tip))


def _has_missed_the_lesson(view: MatchView) -> bool:
    """Whether a teaching level's first few moves have all done nothing for its first goal."""
    goal = view.rules.level.goals[0]
    return view.state.length < LESSON_MOVES and goal.progress(view.state.tally) <= 0


def _tips_on_things(view: MatchView) -> Iterator[Tip]:
    """A tip that rings its cell, for each piece, floor and cloud whose style has one.

    A level that teaches keeps to its own lesson, so it has only those on specials.
    """
    grid, table = view.grid, view.rules.table
    things = [(cell, piece.type, 1) for cell, piece in grid.pieces.items()]
    things += [(cell, floor.type, floor.layers) for cell, floor in grid.floor.items()]
    if table.cover:
        things += [(cell, table.cover.name, 1) for cell in sorted(grid.cover)]
    for cell, name, layers in things:
        own_tips = styles_of(view.rules)[name].tips
        if own_tips and (name in table.specials or not view.rules.level.teaches):
            key, message = own_tips[layers - 1]
            yield Tip(key, _(message), (cell,))
