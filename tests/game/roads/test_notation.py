"""Typed moves and codes, and the faults of a level's file."""

import pytest

from game.catalog import open_game
from game.core.errors import BadInput, MalformedMove
from game.roads.level import read_level
from game.roads.notation import format_board, parse_board, parse_moves

BOARD = """\
┌#@ ─*  ┐k  ╷p
│v  ┼x  └D  _
└t  ╴p  ·#  ╵E
"""
GOOD_FILE = f'name = "Small"\nboard = """\n{BOARD}"""\n'


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("", []),
        ("U d L r", ["U", "D", "L", "R"]),
        ("left, C2; ↑", ["L", "c2", "U"]),
        ("Dd2D", ["D", "d2", "D"]),
    ],
)
def test_moves_are_read_in_any_case_and_spacing(text, moves):
    assert parse_moves(text) == moves


@pytest.mark.parametrize("text", ["U ?", "U c", "U 2"])
def test_what_is_no_move_is_named_with_an_example(text):
    with pytest.raises(MalformedMove, match=r"move 2: .* is not a move like U, left or c2"):
        parse_moves(text)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("roads1-level25-A", "no level 25; they run from 1 to 24"),
        ("roads1-level3-3x3-A", "no size or option"),
        ("roads1-3x4-A", "3x3, 4x3 or 4x4"),
        ("roads1-5x5-A", "3 to 4"),
        ("roads1-3x3-wind-A", "wind"),
    ],
)
def test_a_bad_code_is_refused(code, message):
    with pytest.raises(BadInput, match=message):
        open_game(code)


def test_a_board_is_printed_as_it_is_read():
    assert format_board(*parse_board(BOARD)) == BOARD.rstrip()


def test_a_file_needs_only_a_name_and_a_board(tmp_path):
    path = tmp_path / "01.toml"
    path.write_text(GOOD_FILE, encoding="utf-8")
    level = read_level(path)
    assert (level.name, level.tip, level.pip) == ("Small", "", 0)
    assert level.tray.nails == {(0, 0), (2, 2)}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Small", "Far too long for its ribbon", "'name' must have"),
        ("name", f'tip = "{"x" * 71}"\nname', "'tip' must have"),
        ("name", "fog = true\nname", "unknown key 'fog'"),
        (BOARD, "", "a side must be 2 to 5"),
        (BOARD, "╶@ _ ╴E", "a side must be 2 to 5"),
        ("╵E", "╵E ·", "ragged rows"),
        ("─*", "─?", "is no tile"),
        ("┼x", "─x", "is no tile"),
        ("│v", "─v", "is no tile"),
        ("#@", "@#", "is no tile"),
        ("_", "_#", "is no tile"),
        ("_", "·", "one gap"),
        ("─*", "─E", "one gate"),
        ("@", "", "one Pip"),
        ("└t", "└@", "one Pip"),
        ("╴p", "╴", "two portals"),
        ("┐k", "┐", "one key"),
        ("└D", "└", "one key"),
        ("┌#@", "┌*@", "Pip must start on"),
        ("┌#@", "┼x@", "Pip must start on"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, old, new, message):
    path = tmp_path / "01.toml"
    path.write_text(GOOD_FILE.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=f"level file 01.toml: .*{message}"):
        read_level(path)
