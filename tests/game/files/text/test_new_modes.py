"""The text reader and the help take their modes from the catalog, whatever words they are."""

import pytest

from game import catalog
from game.files.gamefile import Entry, read_bytes
from game.files.pasted import find_game
from game.maze.puzzle import Maze
from game.maze.rules1 import Maze1Rules

# These hold another mode, are part of one, are an option, or start with a wall's letter.
NEW_MODES = ["lights", "rematch", "mazes", "ma", "fog", "xor", "ox", "level"]


@pytest.fixture(params=NEW_MODES)
def mode(request, monkeypatch):
    """The mode of a puzzle that is added to the catalog: the first maze under another name."""

    class NewRules(Maze1Rules):
        mode = request.param

    class NewPuzzle(Maze):
        def rules_versions(self):
            return [NewRules]

    monkeypatch.setitem(catalog.PUZZLES, request.param, NewPuzzle())
    return request.param


@pytest.mark.parametrize(
    "layout",
    [
        "{}\n{}",
        "Homework\n1. {}\n2. {}",
        "Ann\t{}\nBo\t{}",
        "pupil,code\nAnn,{}\nBo,{}",
        "| Pupil | Code |\n|---|---|\n| Ann | `{}` |\n| Bo | {} |",
    ],
)
def test_a_new_modes_codes_are_found_in_a_list(mode, layout):
    codes = [f"{mode}1-5x5-A", f"{mode}1-5x5-7"]
    entries = read_bytes(layout.format(*codes).encode())
    assert [entry.open().rules.code for entry in entries] == codes


def test_a_new_modes_code_is_found_in_a_pasted_sentence(mode):
    assert find_game(f"Try {mode}1-5x5-A, it is hard").code == f"{mode}1-5x5-A"


def test_an_entrys_mode_is_its_first_word(mode):
    assert Entry(1, f"{mode}1-5x5-SLIDE").mode == mode
    assert Entry(1, f"maze1-5x5-fog-{mode}").mode == "maze"


def test_a_header_may_name_the_column_after_the_mode(cli, mode):
    text = f"pupil,{mode} code\nAnn,absent\nBo,{mode}1-5x5-A"
    assert "line 2" in cli.complaint("show", "-", stdin=text.encode())


def test_a_code_is_no_part_of_the_drawing_below_it(cli, mode):
    printed = cli("show", f"{mode}1-5x5-A")[1]
    assert cli("show", "-", stdin=printed.encode())[1] == printed


def test_the_help_lists_a_new_mode(cli, mode):
    assert f"slide, match, maze, roads, relay or {mode}: its latest game" in cli("--help")[1]
