"""Reviewing Match, by what the player could see: no move is judged by the gems that fell in."""

from heapq import nlargest
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.core.language import N_, _, ngettext
from game.core.review import MOST_MOMENTS, Moment, Review
from game.match import pieces as kinds
from game.match.bot import Foresight, foresee, worth
from game.match.level import Level
from game.match.notation import move_cells, move_name
from game.match.runs import is_pairing, legal_swaps
from game.match.state import MatchState

SPECIALS = {
    kinds.PRISM: N_("a prism"),
    kinds.BOMB: N_("a bomb"),
    kinds.ROW: N_("a line gem"),
    kinds.COLUMN: N_("a line gem"),
}
NEAR_ENOUGH = 25
"""What a good game loses in a move, on average. It is about one gem."""

Swap = tuple[Cell, Cell]


class Miss(NamedTuple):
    lost: int
    before: MatchState
    made: Swap
    better: Swap


class Judge:
    def __init__(self, level: Level, first: MatchState) -> None:
        self.level, self.lost, self.scores = level, list[int](), [first.tally.score]
        self._worst: list[Miss] = []

    def see(self, before: MatchState, move: str, after: MatchState) -> None:
        level, made = self.level, move_cells(move)
        keeps = not (level.goals and level.moves == after.length)  # a lost level's are no use
        swaps = made, *legal_swaps(before.grid.pieces)
        worths = {swap: round(worth(level, before, swap, keeps)) for swap in swaps}
        better = max(worths, key=worths.__getitem__)
        self.lost.append(0 if after.status == "won" else worths[better] - worths[made])
        self.scores.append(after.tally.score)
        if self.lost[-1]:
            misses = *self._worst, Miss(self.lost[-1], before, made, better)
            self._worst = nlargest(MOST_MOMENTS, misses, key=lambda miss: miss.lost)

    def review(self) -> Review:
        moments = [
            Moment(miss.before.length + 1, move_name(*miss.better), self._words(miss), miss.lost)
            for miss in self._worst
        ]
        verdict = _("These moments cost the most.")
        if not moments:
            verdict = _("Perfect: every move was the best in sight.")
        elif sum(self.lost) <= NEAR_ENOUGH * len(self.lost):
            verdict = _("Very well played: almost nothing was wasted.")
        return Review(self.lost, moments, verdict, self.scores)

    def _words(self, miss: Miss) -> str:
        level, before = self.level, miss.before
        made, better = (foresee(level, before, swap) for swap in (miss.made, miss.better))
        if level.goals and all(goal.progress(better.tally) == goal.target for goal in level.goals):
            return _("The better move would have won the level.")
        if is_pairing(*(before.grid.pieces[cell] for cell in miss.better)):
            return _("Swapping the marked pair would have set off a great blast.")
        reason = self._toward_a_goal(made, better) or _special_made(before, made, better)
        return reason or _lesser_reason(made, better)

    def _toward_a_goal(self, made: Foresight, better: Foresight) -> str:
        for goal in self.level.goals:
            if (more := goal.progress(better.tally) - goal.progress(made.tally)) > 0:
                match goal.type:
                    case "ice":
                        return ngettext(
                            "The better move would have cracked {} more layer of ice.",
                            "The better move would have cracked {} more layers of ice.",
                            more,
                        )
                    case "crates":
                        return ngettext(
                            "The better move would have broken {} more crate.",
                            "The better move would have broken {} more crates.",
                            more,
                        )
                    case "keys":
                        return _("The better move would have brought a key home.")
                    case "colour":
                        return ngettext(
                            "The better move would have collected {} more gem for the goal.",
                            "The better move would have collected {} more gems for the goal.",
                            more,
                        )
        return ""


def _special_made(before: MatchState, made: Foresight, better: Foresight) -> str:
    def new_specials(future: Foresight) -> dict[Cell, Piece]:
        pieces = future.pieces.items()
        return {c: p for c, p in pieces if p.type in SPECIALS and p.id >= before.next_id}

    own = {SPECIALS[piece.type] for piece in new_specials(made).values()}
    for cell, piece in new_specials(better).items():
        if (name := SPECIALS[piece.type]) not in own:
            beside = (better.pieces.get(toward(cell, way)) for way in DIRECTIONS)
            if any(other and other.type in kinds.CRATES for other in beside):
                return _("The better move would have made {} beside the crates.").format(_(name))
            return _("The better move would have made {}.").format(_(name))
    return ""


def _lesser_reason(made: Foresight, better: Foresight) -> str:
    if _key_depth(better) > _key_depth(made):
        return _("The better move would have brought a key lower.")
    if _blockers(better) < _blockers(made):
        return _("The better move would have hit more of what is in the way.")
    if (more := better.score - made.score) > 0:
        return ngettext(
            "The better move would have scored {} more point.",
            "The better move would have scored {} more points.",
            more,
        )
    own, other = (sum(p.type in SPECIALS for p in f.pieces.values()) for f in (made, better))
    if other > own:
        return _("The better move would have done as much, and saved a special.")
    return _("The better match is lower down, so it stirs more of the board.")


def _key_depth(future: Foresight) -> int:
    height = future.terrain.height
    return sum(y - height for (_x, y), piece in future.pieces.items() if piece.type == kinds.KEY)


def _blockers(future: Foresight) -> int:
    pieces = future.pieces.values()
    return sum((p.type in kinds.FIXED) + (p.type == kinds.STRONG_CRATE) for p in pieces)
