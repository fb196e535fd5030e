"""Choosing Match's tips. Each piece type's own tip is in its entry in `styles`."""

from collections.abc import Iterator

from game.core.grid import Grid
from game.core.language import N_, _
from game.match.swaps import legal_swaps
from scenes.board.hud import Tip
from scenes.puzzles.match.styles import FLOOR_STYLES, PIECE_STYLES
from scenes.puzzles.match.view import MatchView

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
    swaps = list(legal_swaps(pieces, rules.table))
    message = _("Line up three! Drag a gem, or use {} and the arrows.")
    yield Tip("match-moves", message.format(view.look.keys.label("Space")), swaps[-1])
    for swap in swaps:
        if all(pieces[cell].type in rules.table.specials for cell in swap):
            message = _("Two specials side by side! Swap them and stand back.")
            yield Tip("match-pairing", message, swap)
            break
    yield from _tips_on_pieces_and_floors(view.grid)
    if is_first_move and rules.level.tip:
        yield Tip(rules.level.name, _(rules.level.tip))


def _tips_on_pieces_and_floors(grid: Grid) -> Iterator[Tip]:
    """A tip that rings its cell, for each piece whose style has one and then for each floor."""
    for cell, piece in grid.pieces.items():
        if tip := PIECE_STYLES[piece.type].tip:
            yield Tip(tip.key, _(tip.message), (cell,))
    for cell, floor in grid.floor.items():
        tip = FLOOR_STYLES[floor.type].tips[floor.layers]
        yield Tip(tip.key, _(tip.message), (cell,))
