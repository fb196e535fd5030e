"""The installed game, on both drivers."""

import subprocess
import sys

import pytest

from tests.support.finishing import FINISHES


@pytest.fixture(params=["software", "opengl"])
def desktop(desktop, request):
    desktop.env["SDL_RENDER_DRIVER"] = request.param
    del desktop.env["SDL_FRAMEBUFFER_ACCELERATION"]
    return desktop


@pytest.mark.parametrize("finish", FINISHES)
def test_each_puzzle_plays_to_its_end(desktop, finish):
    finish(desktop)


def test_the_wheel_runs_as_a_module_beside_a_stray_assets_folder(installed, tmp_path):
    (tmp_path / "assets").mkdir()
    code = (
        "import assets, runpy; print(assets.ASSETS); runpy.run_module('game', run_name='__main__')"
    )
    command = [sys.executable, "-c", code, "show", "slide1-3x3-A"]
    env = {"PYTHONPATH": str(installed), "GRIDFALL_HOME": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.stdout.splitlines()[:2] == [str(installed / "assets"), "slide1-3x3-A"]
