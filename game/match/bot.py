"""A player that looks one move ahead and, like a person, cannot see the coming refills."""

from collections.abc import Generator
from dataclasses import replace

from game.core.grid import Piece
from game.match.board import Board
from game.match.cascade import Cascade
from game.match.hiding import with_picture_guessed
from game.match.level import Level
from game.match.needs import way_out
from game.match.piece_types import GEM
from game.match.state import MatchState
from game.match.swaps import Swap, legal_moves

SCORE_WEIGHT_WITH_GOALS = 0.15
"""What a point of score is worth to the bot while a goal is still to be met."""
WORTH_PER_ROW = 2
"""The worth of making a move one row further along. That stirs more gems, which brings luck."""
WIN_WORTH = 5000

Appraisal = Generator[None, None, dict[Swap, float]]
"""A bot's thinking, which yields between slices. It returns what each move is worth."""


class ForeseenBoard(Board):
    """A board as a player can foresee it: its new gems have no colour, and match nothing."""

    def refill(self) -> Piece:
        return self.new_piece(GEM)


def look_one_move_ahead(
    level: Level, state: MatchState, including: Swap | None = None
) -> Appraisal:
    """What each legal move is worth, by as much of its cascade as can be foreseen.

    `including` may be a swap from its right or lower cell, which `legal_moves` leaves out.
    """
    level = with_picture_guessed(level, state)
    moves = legal_moves(state.grid, level.table)
    worths = {}
    for move in [including, *moves] if including else moves:
        lowest = max(y * state.gravity for _x, y in move)
        worths[move] = worth(foresee(level, state, move).board, state) + WORTH_PER_ROW * lowest
        yield
    return worths


def foresee(level: Level, state: MatchState, move: Swap) -> Cascade:
    """The finished cascade of a legal move, as far as it can be told without the refills."""
    future = Cascade(ForeseenBoard(level, replace(state, random=0)), state.aims)
    future.resolve_move(*move, state.length + 1)
    return future


def worth(board: Board, before: MatchState) -> float:
    """How good a board looks, one move after a state, in points. Only differences mean anything."""
    level, table, tally = board.level, board.table, board.tally
    unmet_goals = [goal for goal in level.goals if not goal.is_met(before.tally)]
    total = tally.score * (SCORE_WEIGHT_WITH_GOALS if unmet_goals else 1.0)
    total += sum(goal.type.worth * goal.progress(tally) for goal in unmet_goals)
    if level.is_won(tally):
        total += WIN_WORTH
    # Specials are of no use after a level's last move, since a lost level has no finale.
    is_last_chance = bool(level.goals) and level.moves == before.length + 1
    for cell, piece in board.pieces.items():
        if piece.type == GEM or (is_last_chance and piece.type in table.specials):
            continue
        entry = table[piece.type]
        total += entry.worth
        if entry.worth_per_row:
            total -= entry.worth_per_row * (1 + len(way_out(board, cell)))
    if table.cover:
        total += table.cover.worth * len(board.cover)
    return total
