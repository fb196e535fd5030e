"""What the commands print, and how they report bad input."""

import os
import subprocess
import sys

import pytest

from game import __version__
from game.core.errors import BadInput
from game.player import players
from game.slide.scrambles import parse_scramble
from game.store import Store, store_path
from tests.support import DEADLINE, ROOT, session

COMMON = {"code", "mode", "status", "grid", "moves", "length", "score", "legal"}


def test_show_a_sliding_board(cli):
    assert cli.json("show", "3x3:1,2,3,4,0,6,7,5,8", "--moves", "u") == [
        {
            "code": "1 2 3/4 0 6/7 5 8",
            "mode": "slide",
            "status": "playing",
            "grid": [[1, 2, 3], [4, 5, 6], [7, 0, 8]],
            "moves": "U",
            "length": 1,
            "score": None,
            "legal": ["D", "L", "R"],
        }
    ]


def test_show_a_match_board(cli):
    (shown,) = cli.json("show", "MATCH:1 2 1/- 1b* 4/x 4 p")
    assert shown.keys() >= COMMON | {"kinds", "moves_left", "goals"}
    assert shown["grid"] == [[1, 2, 1], [None, 1, 4], [0, 4, 0]]
    assert shown["kinds"][1] == [None, "bomb", "gem"]
    assert cli.json("show", shown["code"]) == [shown]


def test_show_a_maze(cli):
    (shown,) = cli.json("show", "Maze1-4X3-gems-dfs-Fog-a")
    assert shown["code"] == "maze1-4x3-fog-gems-A"
    assert (len(shown["grid"]), len(shown["grid"][0])) == (7, 9)
    assert (shown["player"], shown["exit"], len(shown["gems"])) == ([1, 1], [7, 5], 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["slide1-11x4-X"], "2 to 10"),
        (["match1-4x8-X"], "5 to 12"),
        (["maze1-1001x5-X"], "2 to 1000"),
        (["maze1-0x5-X"], "0x5"),
        (["maze1-5x5-wilson-X"], "'wilson'"),
        (["maze1-5x5-prim-kruskal-X"], "exclude"),
        (["maze1-5x5-fog"], "seed"),
        (["maze1-5x5"], "seed"),
        (["maze1-prim-X"], "size"),
        (["slide1-4x4-" + "A" * 17], "1 to 16"),
        (["slide2-4x4-X"], "newer Gridfall"),
        (["chess1-8x8-X"], "'chess'"),
        (["missing.txt"], "missing.txt"),
        (["."], "directory"),
        ([""], "not a game"),
        (["slide"], "no slide game"),
        (["match:1 2 9/1 2 3/3 2 1"], "'9' at c1"),
        (["1 2/0 3", "--moves", "L R"], "move 2 (R) is illegal: the game has already ended"),
        (["1 2/0 3", "--moves", "D Q"], "move 2: 'Q'"),
        (["1 2/0 3", "--moves", "D99999999"], "count"),
        (["1 2/0 3", "--colour"], "--colour"),
        ([], "GAME"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(cli, arguments, cause):
    assert cause in cli.complaint("show", *arguments)


def test_a_bad_line_is_reported_and_the_others_still_run(cli):
    status, out, err = cli("show", "-", "--json", stdin=b"slide1-3x3-A\nmaze1-1x1-A\n1 2/0 3 | L\n")
    assert (status, out.count("\n")) == (2, 2)
    assert err.startswith("gridfall: line 2: ")


def test_help_and_version(cli):
    assert cli("--version")[:2] == (0, f"gridfall {__version__}\n")
    assert "slide1-4x4" in cli("--help")[1]


def run_without_display(code):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-c", f"import sys; from game.__main__ import main; {code}"]
    return subprocess.run(
        command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=DEADLINE
    )


def test_show_imports_neither_pygame_nor_numpy():
    done = run_without_display(
        "sys.argv[1:] = ['show', 'slide1-4x4-A']; main(); print(sorted(sys.modules))"
    )
    assert "'pygame'" not in done.stdout
    assert "'numpy'" not in done.stdout
    assert "playing" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line():
    done = run_without_display("sys.exit(main())")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr


def test_showing_a_code_does_not_import_charset_normalizer():
    done = run_without_display(
        "sys.argv[1:] = ['show', 'slide1-4x4-A']; main(); print(sorted(sys.modules))"
    )
    assert "'game.files.gamefile'" in done.stdout
    assert "charset_normalizer" not in done.stdout


@pytest.mark.parametrize("command", ["show", "review"])
@pytest.mark.parametrize(
    ("board", "typed", "ours"),
    [("1 2 3/4 5 6/0 7 8", "rr", "L L"), ("1 2 3/0 4 6/7 5 8", "right, down, right", "L U L")],
)
def test_moves_of_the_gap_are_given_as_moves_of_the_tiles(cli, command, board, typed, ours):
    for complaint in (
        cli.complaint(command, board, "--moves", typed),
        cli.complaint(command, "-", stdin=f"{board} | {typed}".encode()),
    ):
        assert "move 1 (R) is illegal" in complaint
        assert "these work as moves of the gap" in complaint
        assert complaint.rstrip().endswith(f"type {ours}")
    assert cli.json("show", board, "--moves", ours)[0]["status"] == "won"


def test_a_long_list_of_moves_of_the_gap_is_not_printed_again(cli):
    complaint = cli.complaint("show", "1 2 3/4 5 6/0 7 8", "--moves", "RL" * 500)
    assert "exchange U with D, and L with R" in complaint


@pytest.mark.parametrize(
    ("game", "moves"),
    [("1 2 3/4 5 6/0 7 8", "RD"), ("maze1-4x4-X", "U"), ("slide1-3x3-swap-X", "a1-a1")],
)
def test_moves_that_fail_either_way_are_only_illegal(cli, game, moves):
    complaint = cli.complaint("show", game, "--moves", moves)
    assert "is illegal" in complaint
    assert "moves of the gap" not in complaint


def test_a_scramble_in_moves_of_the_gap_is_given_as_moves_of_the_tiles():
    with pytest.raises(BadInput, match=r"these work as moves of the gap.*type R D L$"):
        parse_scramble("L U R", (3, 3))


def test_scores_give_stars_and_the_date_of_a_daily(cli):
    store = Store(store_path(players.require_player(None).id))
    for daily in "2026-10-05", None:
        game = session("1 2/0 3")
        game.record.daily = daily
        game.record.par = 1
        game.play("L")
        store.save(game)
    store.close()
    results = cli.json("scores")
    assert {(game["stars"], game["daily"]) for game in results} == {(3, "2026-10-05"), (3, None)}
