"""Match's ideas, each shown the first time that it matters."""

from collections.abc import Iterator

from game.core.language import N_, _
from game.match import pieces as kinds
from game.match.notation import move_cells
from scenes.board.hud import Tip
from scenes.puzzles.match.view import MatchView

TRICKS = {
    kinds.PRISM: N_("A prism! Swap it with a gem to clear that whole colour."),
    kinds.BOMB: N_("A bomb! Match it to blast the gems around it."),
    kinds.ROW: N_("A line gem! Match it to clear the line it points along."),
    kinds.COLUMN: N_("A line gem! Match it to clear the line it points along."),
    kinds.CRATE: N_("Make a match beside a crate to break it."),
    kinds.STRONG_CRATE: N_("An iron-bound crate takes two hits."),
    kinds.KEY: N_("Clear the gems under a key to bring it to the bottom."),
    kinds.LOCKED: N_("A locked gem cannot move until a match frees it."),
    kinds.STONE: N_("Only a blast breaks a stone."),
}
FIRST_WORDS = {
    "blitz": N_("Your 60 seconds begin with your first move."),
    "zen": N_("No clock and no end: climb the levels at your own pace."),
}


def tips(view: MatchView) -> Iterator[Tip]:
    rules, state, pieces = view.rules, view.state, view.grid.pieces
    swaps = [move_cells(move) for move in rules.legal(state)]
    if not state.length and rules.way in FIRST_WORDS:
        yield Tip(f"match-{rules.way}", _(FIRST_WORDS[rules.way]))
    if rules.is_timed or not swaps:
        return
    words = _("Line up three! Drag a gem, or use {} and the arrows.")
    yield Tip("match-moves", words.format(view.look.keys.label("Space")), swaps[-1])
    if pair := next((s for s in swaps if all(pieces[c].type in kinds.SPECIALS for c in s)), None):
        yield Tip("match-pairing", _("Two specials side by side! Swap them and stand back."), pair)
    for cell, piece in pieces.items():
        if piece.type in TRICKS:
            yield Tip(
                f"match-{kinds.ROW if piece.type in kinds.LINES else piece.type}",
                _(TRICKS[piece.type]),
                (cell,),
            )
    for cell, layers in state.tally.ice.items():
        words = (
            _("Thick ice takes two matches.")
            if layers > 1
            else _("Match gems on the ice to crack it.")
        )
        yield Tip(f"match-ice{layers}", words, (cell,))
    if rules.level.tip and not state.length:
        yield Tip(rules.level.name, _(rules.level.tip))
