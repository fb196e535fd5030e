"""The words in which a review says what a game lacked, and why a move would have been better."""

from collections import Counter

from game.core.grid import DIRECTIONS, Cell, toward
from game.core.language import _, ngettext
from game.match.board import Board
from game.match.bot import foresee
from game.match.goals import GoalType
from game.match.level import Level
from game.match.needs import way_out
from game.match.piece_types import PieceType
from game.match.state import MatchState
from game.match.swaps import Swap, is_pairing


def explain_shortfall(level: Level, end: MatchState) -> str:
    """The sentence that names what a lost level still needed, or "" for any other game."""
    if end.status != "over":
        return ""
    counts: Counter[GoalType] = Counter()
    for goal in level.goals:
        counts[goal.type] += goal.target - goal.progress(end.tally)
    lacking = [goal_type.amount(count) for goal_type, count in counts.items() if count]
    return _("You were short by {}.").format(_(", ").join(lacking)) if lacking else ""


def explain_miss(level: Level, before: MatchState, played: Swap, best: Swap) -> str:
    """The sentence that tells the player the weightiest reason why the better move was better."""
    made = foresee(level, before, played).board
    better = foresee(level, before, best).board
    if level.is_won(better.tally):
        return _("The better move would have won the level.")
    origin, target = best
    if origin != target and is_pairing(
        before.grid.pieces[origin], before.grid.pieces[target], level.table
    ):
        return _("Swapping the marked pair would have set off a great blast.")
    return (
        _explain_goal_gain(level, made, better)
        or _explain_missed_special(before, made, better)
        or _explain_advanced_piece(made, better)
        or _explain_small_gain(made, better)
    )


def _explain_goal_gain(level: Level, made: Board, better: Board) -> str | None:
    """A sentence about the first goal that the better move brings nearer, if there is one."""
    for goal in level.goals:
        more = goal.progress(better.tally) - goal.progress(made.tally)
        if more > 0 and goal.type.review_gain:
            return goal.type.review_gain(more)
    return None


def _explain_missed_special(before: MatchState, made: Board, better: Board) -> str | None:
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


def _explain_advanced_piece(made: Board, better: Board) -> str | None:
    """A sentence about pieces that the better move brings nearer their exit, if it does."""
    for piece_type in better.table:
        if piece_type.review_advanced and (
            _rows_to_go(better, piece_type) < _rows_to_go(made, piece_type)
        ):
            return _(piece_type.review_advanced)
    return None


def _explain_small_gain(made: Board, better: Board) -> str:
    """A sentence for a better move that gains only hits, points, a saved special or a sequel."""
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
    return _("The better move would have left more to work with.")


def _new_specials(before: MatchState, future: Board) -> dict[Cell, PieceType]:
    """The type of each special that a move has made and left on the board, by its cell."""
    return {
        cell: future.table[piece.type]
        for cell, piece in future.pieces.items()
        if piece.type in future.table.specials and piece.id >= before.next_id
    }


def _count_specials(future: Board) -> int:
    return sum(piece.type in future.table.specials for piece in future.pieces.values())


def _rows_to_go(future: Board, piece_type: PieceType) -> int:
    """How many rows all the pieces of a type must still go, to be off the board."""
    return sum(1 + len(way_out(future, cell)) for cell in future.cells_of(piece_type.name))


def _hits_to_free_the_board(future: Board) -> int:
    """How many hits it would take to leave no fixed piece on the board."""
    return sum(
        not stage.falls
        for piece in future.pieces.values()
        for stage in future.table.stages(piece.type)
    )
