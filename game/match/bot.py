"""A player that looks one move ahead and, like a person, cannot see the coming refills."""

from game.core.grid import Piece
from game.core.rng import Random
from game.match import scoring
from game.match.cascade import Cascade
from game.match.level import Level
from game.match.notation import move_name
from game.match.piece_types import GEM
from game.match.state import MatchState
from game.match.swaps import Swap, legal_swaps

SCORE_WEIGHT_WITH_GOALS = 0.15
"""What a point of score is worth to the bot while a goal is still to be met."""
WORTH_PER_ROW = 2
"""The worth of making a move one row lower. That stirs more of the board, which brings luck."""


class Foresight(Cascade):
    """A cascade as a player can foresee it: its new gems have no colour, and match nothing."""

    def refill_colour(self) -> int:
        return 0

    def points_for(self, piece: Piece) -> int:
        if piece.type == GEM and not piece.value:
            return scoring.COLOURLESS
        return super().points_for(piece)


def best_move(level: Level, state: MatchState) -> str:
    """The legal move that is worth the most to the bot. Of equals, the first in reading order."""
    swaps = legal_swaps(state.grid.pieces, level.table)
    return move_name(*max(swaps, key=lambda swap: worth(level, state, swap)))


def foresee(level: Level, state: MatchState, swap: Swap) -> Foresight:
    """The finished cascade of a legal swap, as far as it can be told without the refills."""
    future = Foresight(level, state.grid, state.tally, state.next_id, Random(0))
    future.resolve_move(*swap)
    return future


def worth(level: Level, state: MatchState, swap: Swap, *, values_specials: bool = True) -> float:
    """How good the position after a swap looks, in points. Only differences mean anything.

    Without `values_specials`, the specials that are left on the board count for nothing.
    """
    future = foresee(level, state, swap)
    tally = future.tally
    unmet_goals = [goal for goal in level.goals if not goal.is_met(state.tally)]
    total = tally.score * (SCORE_WEIGHT_WITH_GOALS if unmet_goals else 1.0)
    total += sum(goal.type.worth * goal.progress(tally) for goal in unmet_goals)
    for (_x, y), piece in future.pieces.items():
        if piece.type == GEM:
            continue
        if values_specials or piece.type not in level.table.specials:
            piece_type = level.table[piece.type]
            rows_to_go = level.grid.height - y
            total += piece_type.worth - piece_type.worth_per_row * rows_to_go
    return total + WORTH_PER_ROW * max(y for _x, y in swap)
