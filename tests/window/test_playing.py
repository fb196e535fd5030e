"""Each game ends only if none of 40 or more inputs, sent 15 ms apart, is lost."""

import subprocess
import sys

import pytest

from game.match.notation import move_cells
from game.slide.notation import format_board
from game.slide.tiles import from_grid
from tests.support import session, solution


@pytest.fixture(params=["software", "opengl"])
def desktop(desktop, request):
    desktop.env["SDL_RENDER_DRIVER"] = request.param
    del desktop.env["SDL_FRAMEBUFFER_ACCELERATION"]
    return desktop


def test_slide(desktop):
    scramble = "D" + "RRRDLLLDRRRUUULLLDDDRRURULULDDRRUULLDDR"
    game = session("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", scramble[1:])
    desktop.launch("play", format_board(from_grid(game.state.grid), 4))
    desktop.type(scramble[::-1].translate(str.maketrans("UDLR", "DURL")))
    desktop.await_title("Solved!")
    assert len(scramble) >= 40


def test_maze(desktop):
    moves = solution(session("maze1-14x12-X").rules).moves
    desktop.launch("play", "maze1-14x12-X")
    desktop.type(moves)
    desktop.await_title("made it!")
    assert len(moves) >= 40


def test_match(desktop, tmp_path):
    game = session("match1-8x8-X")
    moves = solution(game.rules).moves
    (tmp_path / "game.txt").write_text(f"match1-8x8-X | {' '.join(moves[:-1])}")
    desktop.launch("play", "game.txt")
    (x, y), _ = move_cells(moves[-1])
    # The cursor never leans on an edge, so a lost key would leave it on another gem.
    keys = "RD" + "RDLU" * 10 + "R" * (x - 1) + "L" * (1 - x) + "D" * (y - 1) + "U" * (1 - y)
    desktop.type([*keys, "space", moves[-1][-1]])
    desktop.await_title("!")


def test_the_wheel_runs_as_a_module_beside_a_stray_assets_folder(installed, tmp_path):
    (tmp_path / "assets").mkdir()
    code = (
        "import assets, runpy; print(assets.ASSETS); runpy.run_module('game', run_name='__main__')"
    )
    command = [sys.executable, "-c", code, "show", "slide1-3x3-A"]
    env = {"PYTHONPATH": str(installed), "GRIDFALL_HOME": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.stdout.splitlines()[:2] == [str(installed / "assets"), "slide1-3x3-A"]
