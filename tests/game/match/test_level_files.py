import pytest

from game.catalog import open_game
from game.core.errors import BadInput
from game.core.grid import Floor
from game.match.goals import COLOUR_GOAL, Goal
from game.match.level_files import load_level, read_level
from game.match.match1_pieces import ICE_GOAL, MATCH1_TABLE
from tests.support import LEVELS
from tests.support.gems import level_kind, play_at_random

VALID_FIELDS = {
    "name": '"Sample"',
    "moves": "10",
    "colours": "5",
    "stars": "[100, 200]",
    "goals": "{ ice = 3, red = 4 }",
    "board": '". k . ./. .* .** ./. . x ./- . . -"',
}


def level_file(folder, **changes):
    """Write a valid level but for the changed fields, and return its path. None omits a field."""
    path = folder / "sample.toml"
    lines = [f"{key} = {value}" for key, value in (VALID_FIELDS | changes).items() if value]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_survives_random_moves(number):
    assert play_at_random(open_game(f"{level_kind(number)}-1"), 15) > 0


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_fits_the_panel_and_has_no_cell_that_a_run_cannot_reach(number):
    level = load_level("match1", number, MATCH1_TABLE)
    assert 0 < len(level.name) <= 18
    assert len(level.tip) <= 70
    assert len(level.goals) <= 3
    cells = set(level.grid.open_cells())
    lines = [{(x - d, y - 1 + d), (x, y), (x + d, y + 1 - d)} for x, y in cells for d in (0, 1)]
    assert set().union(*(line for line in lines if line <= cells)) == cells


def test_the_journey_has_every_goal_and_blocker():
    levels = [load_level("match1", number, MATCH1_TABLE) for number in LEVELS]
    goals = {goal.type.name for level in levels for goal in level.goals}
    pieces = {piece.type for level in levels for piece in level.grid.pieces.values()}
    assert goals == {"score", "colour", "ice", "keys", "crates"}
    assert pieces >= {"crate", "strong_crate", "locked", "stone"}


def test_a_valid_file_is_read(tmp_path):
    level = read_level(level_file(tmp_path), MATCH1_TABLE)
    assert (level.name, level.tip, level.moves, level.stars) == ("Sample", "", 10, (100, 200))
    assert level.goals == (Goal(ICE_GOAL, 3), Goal(COLOUR_GOAL, 4, 1))
    assert level.grid.floor == {(1, 1): Floor("ice", 1), (2, 1): Floor("ice", 2)}


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("name", "no quotes", "line 1"),
        ("name", None, "'name' is missing"),
        ("speed", "3", "unknown key 'speed'"),
        ("moves", '"ten"', "'moves' .* not of type int"),
        ("moves", "0", "'moves' must be at least 1"),
        ("colours", "3", "'colours' must be 4 to 7"),
        ("stars", "[200, 100]", "two rising scores"),
        ("stars", "[100]", "two rising scores"),
        ("goals", "{}", "'goals' is empty"),
        ("goals", "{ cake = 1 }", "'cake' is unknown"),
        ("goals", "{ white = 1 }", "'white' .* a colour that the level lacks"),
        ("goals", "{ score = 0 }", "'score' must be a whole number above 0"),
        ("goals", "{ keys = 2 }", "'keys' asks for 2, but the board has 1"),
        ("board", '""', "the board is empty"),
        ("board", '". . ./. ./. . ."', "row 2 has 2 cells"),
        ("board", '". ./. ."', "2x2 is out of range"),
        ("board", '". . ./. q ./. . ."', "'q' at b2"),
    ],
)
def test_a_malformed_file_is_refused_with_its_cause(tmp_path, key, value, cause):
    with pytest.raises(BadInput, match=rf"level file sample\.toml: .*{cause}"):
        read_level(level_file(tmp_path, **{key: value}), MATCH1_TABLE)


def test_a_missing_file_is_refused_with_its_cause(tmp_path):
    with pytest.raises(BadInput, match=r"level file gone\.toml: .*No such file"):
        read_level(tmp_path / "gone.toml", MATCH1_TABLE)
