"""Real windows of a Windows Python. .ci/windows runs these."""

import subprocess

import pytest

from tests.support import DEADLINE, ROOT
from tests.support.desktop import STREAMS, eventually
from tests.support.finishing import FINISHES
from tests.support.rehearsal import Sharpness

RESIZING = """
import scenes
import pygame
from tests.support.player import Player

def brightness():
    player.app.presenter.paint()
    board = player.app.canvas.picture().subsurface(player.view.cells)
    return sum(pygame.transform.average_color(board)[:3]) / 3

player = Player()
player.data.change(reduced_motion=True)
player.start("maze1-9x9-A")
player.painted()
player.wait(5, 0.5)
player.painted()
print(player.app.canvas.accelerated, brightness())
for width in 1000, 900, 800:
    player.resize(width, 600)
    player.app.frame(0)
    print(brightness())
player.close()"""


@pytest.fixture
def desktop(desktop):
    desktop.command = ["wine", ROOT / "build/windows/python/pythonw.exe", "-m", "game"]
    del desktop.env["SDL_VIDEODRIVER"], desktop.env["SDL_FRAMEBUFFER_ACCELERATION"]
    return desktop


@pytest.fixture
def at_150_per_cent(desktop):
    def set_dots_per_inch(dots):
        value = r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(dots)
        subprocess.run(["wine", "reg", "add", *value, "/f"], env=desktop.env, check=True)
        subprocess.run(["wineserver", "-k"], env=desktop.env)  # it is read once

    set_dots_per_inch(144)
    yield
    set_dots_per_inch(96)


@pytest.mark.parametrize("finish", FINISHES)
def test_each_puzzle_plays_to_its_end(desktop, finish):
    finish(desktop)


def test_at_150_per_cent_it_is_crisp_and_clicks_land(desktop, at_150_per_cent):
    Sharpness(1.5).check(desktop)


@pytest.mark.parametrize("driver", ["direct3d", "direct3d11"])
def test_the_board_stays_in_view_while_the_window_is_resized(desktop, driver):
    command = ["wine", ROOT / "build/windows/python/python.exe", "-c", RESIZING]
    env = desktop.env | {"SDL_RENDER_DRIVER": driver, "SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(command, env=env, cwd=ROOT, timeout=300, **STREAMS)
    assert done.returncode == 0, done.stderr
    accelerated, before, *after = done.stdout.split()
    assert accelerated == "True"
    assert list(map(float, after)) == pytest.approx([float(before)] * 3, rel=0.1)


def test_with_no_terminal_bad_input_is_told_in_a_box(desktop):
    # `start` hands on no streams, as a shortcut does not.
    desktop.command[1:1] = "start", "/wait", "/unix"
    process = subprocess.Popen([*desktop.command, "play", "nonsense"], env=desktop.env)
    desktop.processes.append(process)
    box = eventually(lambda: desktop.xdotool("search", "--onlyvisible", "--class", "pythonw"))
    desktop.xdotool("windowfocus", "--sync", box)
    desktop.type(["Return"])
    assert process.wait(DEADLINE) == 2
