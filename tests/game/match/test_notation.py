"""The moves of `match2` as they are typed, and its boards as they are written."""

import pytest

from game.catalog import open_game
from game.core.errors import IllegalMove, MalformedMove
from game.match.match2_pieces import MATCH2_TABLE
from game.match.notation import board_tokens, move_cells, move_name, parse_board
from tests.support.sketches import Sketch


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("C4", "c4"),
        ("c4r", "c4R"),
        ("c4 right b2 down", "c4R b2D"),
        ("c4→ a1", "c4R a1"),
        ("c4 d", "c4D"),
        ("c4 d5", "c4 d5"),
        ("c4 d d5", "c4D d5"),
        ("c4, l10 l", "c4 l10L"),
    ],
)
def test_a_cell_alone_is_a_move_and_a_column_is_not_taken_for_a_direction(typed, moves):
    assert open_game("match2-8x8-A").parse_moves(typed) == moves.split()


@pytest.mark.parametrize(("version", "typed"), [(1, "c4"), (2, "c"), (2, "c4X"), (2, "R")])
def test_what_is_no_move_is_refused(version, typed):
    with pytest.raises(MalformedMove):
        open_game(f"match{version}-8x8-A").parse_moves(typed)


@pytest.mark.parametrize("move", ["c4", "c4R", "c4L", "l12U", "a10D"])
def test_a_move_is_named_as_it_is_read(move):
    assert move_name(*move_cells(move)) == move


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a1", "only a special goes off alone"),
        ("a1R", "the swap matches nothing"),
        ("a1U", "off the board"),
        ("e1", "off the board"),
        ("c1D", "a hole"),
        ("b3L", "an empty cell"),
        ("b3U", "cannot be swapped"),
        ("c3", "under a cloud"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        Sketch("1 2 3 / # # - / _ r b~").play(move)


def test_every_piece_and_floor_is_written_as_it_is_read():
    pieces = [("3" if entry.has_colour else "") + entry.letters for entry in MATCH2_TABLE]
    assert len(set(pieces)) == len(pieces)
    floors = ["", "~", "**~", *(floor.symbol for floor in MATCH2_TABLE.floors.values())]
    for piece in [*pieces, "_"]:
        rows = [[piece + floor, "-", "."] for floor in floors]
        grid = parse_board("/".join(map(" ".join, rows)), MATCH2_TABLE)
        assert board_tokens(grid, MATCH2_TABLE) == rows
