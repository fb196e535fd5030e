"""A player that looks one move ahead and, like a person, cannot see the coming refills."""

from functools import partial

from game.core.grid import Cell
from game.core.rng import Random
from game.match import pieces as kinds
from game.match.cascade import Cascade
from game.match.level import Goal, Level
from game.match.notation import move_name
from game.match.runs import legal_swaps
from game.match.state import MatchState

# Worth, in points, of a special that is kept and of one step toward each kind of goal.
KEPT = {kinds.ROW: 120, kinds.COLUMN: 120, kinds.BOMB: 150, kinds.PRISM: 350}
STEP_TOWARD = {"score": 1, "colour": 70, "ice": 130, "crates": 160, "keys": 900}
KEY_ROW = 160
DEPTH = 2


class Foresight(Cascade):
    """A cascade whose generator is replaced: its new gems have no colour, and match nothing."""

    def next_colour(self) -> int:
        return 0


def best_move(level: Level, state: MatchState) -> str:
    return move_name(*max(legal_swaps(state.grid.pieces), key=partial(worth, level, state)))


def foresee(level: Level, state: MatchState, swap: tuple[Cell, Cell]) -> Foresight:
    future = Foresight(state.grid, state.tally, state.next_id, level.colours, Random(0))
    future.swap(*swap)
    return future


def worth(level: Level, state: MatchState, swap: tuple[Cell, Cell], keeps: bool = True) -> float:
    """Without `keeps`, the specials that are left count for nothing."""
    goals = [goal for goal in level.goals if goal.progress(state.tally) < goal.target]
    # A low move stirs more of the board, which brings more luck.
    return _worth(foresee(level, state, swap), goals, keeps) + DEPTH * max(y for _x, y in swap)


def _worth(future: Cascade, goals: list[Goal], keeps: bool) -> float:
    tally = future.tally
    worth = tally.score * (0.15 if goals else 1.0)
    worth += sum(STEP_TOWARD[goal.type] * goal.progress(tally) for goal in goals)
    for (_, y), piece in future.pieces.items():
        if piece.type == kinds.KEY:
            worth -= KEY_ROW * (future.terrain.height - y)
        elif piece.type in kinds.FIXED:
            worth -= 120 if piece.type == kinds.STRONG_CRATE else 40
        elif keeps:
            worth += KEPT.get(piece.type, 0)
    return worth
