"""Boards made from scrambles in moves."""

import pytest

from game.core.errors import BadInput
from game.slide.notation import format_board
from game.slide.scrambles import parse_scramble
from tests.support import session


def test_a_scramble_is_made_from_the_finished_board_or_else_solves_it():
    assert parse_scramble("R2 D", (3, 3)) == (1, 2, 3, 0, 5, 6, 4, 7, 8)
    board = format_board(parse_scramble("R2 D L3 U2", (4, 4)), 4)
    assert session(board, "R2 D L3 U2").state.status == "won"


@pytest.mark.parametrize(("text", "cause"), [("R5", "run off a 4×4"), ("R L", "solved")])
def test_a_bad_scramble_says_why(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_scramble(text, (4, 4))
