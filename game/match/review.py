"""Reviewing Match, by what the player could see: no move is judged by the gems that fell in."""

from heapq import nlargest
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, toward
from game.core.language import _, ngettext
from game.core.review import MOST_MOMENTS, Moment, Review
from game.match.bot import Foresight, foresee, worth
from game.match.level import Level
from game.match.notation import move_cells, move_name
from game.match.piece_types import PieceType
from game.match.state import MatchState
from game.match.swaps import Swap, is_pairing, legal_swaps

SMALL_LOSS = 25
"""What a good game loses in a move, on average, in points. It is about one gem."""


class Miss(NamedTuple):
    """A move for which the bot saw a better one."""

    lost: int
    """How much more the better swap was worth."""
    before: MatchState
    made: Swap
    better: Swap


class Reviewer:
    """Compares each move of a game with the bot's, and keeps the worst misses.

    The rules call `judge_move` for every move in turn, and then `review`.
    """

    def __init__(self, level: Level, first: MatchState) -> None:
        self._level = level
        self._losses: list[int] = []
        self._scores = [first.tally.score]
        self._worst: list[Miss] = []

    def judge_move(self, before: MatchState, move: str, after: MatchState) -> None:
        """Record how much a move lost against the best in sight. A winning move loses nothing."""
        level = self._level
        made = move_cells(move)
        # Specials are of no use after a level's last move, since a lost level has no finale.
        is_last_chance = bool(level.goals) and level.moves == after.length
        worths = {
            swap: round(worth(level, before, swap, values_specials=not is_last_chance))
            for swap in [made, *legal_swaps(before.grid.pieces, level.table)]
        }
        better = max(worths, key=lambda swap: worths[swap])
        lost = 0 if after.status == "won" else worths[better] - worths[made]
        self._losses.append(lost)
        self._scores.append(after.tally.score)
        if lost:
            misses = [*self._worst, Miss(lost, before, made, better)]
            self._worst = nlargest(MOST_MOMENTS, misses, key=lambda miss: miss.lost)

    def review(self) -> Review:
        """The review of the moves that have been judged, with the costliest moment first."""
        moments = [
            Moment(
                miss.before.length + 1,
                move_name(*miss.better),
                _explain_miss(self._level, miss),
                miss.lost,
            )
            for miss in self._worst
        ]
        if not moments:
            verdict = _("Perfect: every move was the best in sight.")
        elif sum(self._losses) <= SMALL_LOSS * len(self._losses):
            verdict = _("Very well played: almost nothing was wasted.")
        else:
            verdict = _("Some moves could have been better.")
        method = _("Judged only by the gems that you could see.")
        return Review(self._losses, moments, verdict, self._scores, method=method)


def _explain_miss(level: Level, miss: Miss) -> str:
    """The sentence that tells the player the weightiest reason why the better move was better."""
    before = miss.before
    made = foresee(level, before, miss.made)
    better = foresee(level, before, miss.better)
    if level.is_won(better.tally):
        return _("The better move would have won the level.")
    origin, target = miss.better
    if is_pairing(before.grid.pieces[origin], before.grid.pieces[target], level.table):
        return _("Swapping the marked pair would have set off a great blast.")
    return (
        _explain_goal_gain(level, made, better)
        or _explain_missed_special(before, made, better)
        or _explain_lowered_piece(made, better)
        or _explain_small_gain(made, better)
    )


def _explain_goal_gain(level: Level, made: Foresight, better: Foresight) -> str | None:
    """A sentence about the first goal that the better move brings nearer, if there is one."""
    for goal in level.goals:
        more = goal.progress(better.tally) - goal.progress(made.tally)
        if more > 0 and goal.type.review_gain:
            return goal.type.review_gain(more)
    return None


def _explain_missed_special(before: MatchState, made: Foresight, better: Foresight) -> str | None:
    """A sentence about a special that only the better move makes, if there is one."""
    names_made = {special.review_name for special in _new_specials(before, made).values()}
    for cell, special in _new_specials(before, better).items():
        if special.review_name in names_made:
            continue
        name = _(special.review_name)
        for direction in DIRECTIONS:
            neighbour = better.pieces.get(toward(cell, direction))
            if neighbour and better.table[neighbour.type].review_beside:
                return _(better.table[neighbour.type].review_beside).format(name)
        return _("The better move would have made {}.").format(name)
    return None


def _explain_lowered_piece(made: Foresight, better: Foresight) -> str | None:
    """A sentence about pieces that the better move brings nearer their exit, if it does."""
    for piece_type in better.table:
        if piece_type.review_lowered and (
            _rows_to_go(better, piece_type) < _rows_to_go(made, piece_type)
        ):
            return _(piece_type.review_lowered)
    return None


def _explain_small_gain(made: Foresight, better: Foresight) -> str:
    """A sentence for a better move that gains only hits, points, a saved special or depth."""
    if _hits_to_free_the_board(better) < _hits_to_free_the_board(made):
        return _("The better move would have hit more of what is in the way.")
    more = better.score - made.score
    if more > 0:
        return ngettext(
            "The better move would have scored {} more point.",
            "The better move would have scored {} more points.",
            more,
        )
    if _count_specials(better) > _count_specials(made):
        return _("The better move would have done as much, and saved a special.")
    return _("The better match is lower down, so it stirs more of the board.")


def _new_specials(before: MatchState, future: Foresight) -> dict[Cell, PieceType]:
    """The type of each special that a move has made and left on the board, by its cell."""
    return {
        cell: future.table[piece.type]
        for cell, piece in future.pieces.items()
        if piece.type in future.table.specials and piece.id >= before.next_id
    }


def _count_specials(future: Foresight) -> int:
    return sum(piece.type in future.table.specials for piece in future.pieces.values())


def _rows_to_go(future: Foresight, piece_type: PieceType) -> int:
    """How many rows all the pieces of a type must still come down, to be off the board."""
    grid = future.grid
    rows = [y for (_x, y), piece in grid.pieces.items() if piece.type == piece_type.name]
    return sum(grid.height - y for y in rows)


def _hits_to_free_the_board(future: Foresight) -> int:
    """How many hits it would take to leave no fixed piece on the board."""
    return sum(
        not stage.falls
        for piece in future.pieces.values()
        for stage in future.table.stages(piece.type)
    )
