"""Real windows of a Windows Python. .ci/windows runs these."""

import subprocess

import pytest

from tests.support import ROOT
from tests.support.desktop import eventually
from tests.support.finishing import FINISHES
from tests.support.rehearsal import Sharpness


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


def test_with_no_terminal_bad_input_is_told_in_a_box(desktop):
    # `start` hands on no streams, as a shortcut does not.
    desktop.command[1:1] = "start", "/wait", "/unix"
    process = subprocess.Popen([*desktop.command, "play", "nonsense"], env=desktop.env)
    desktop.processes.append(process)
    box = eventually(lambda: desktop.xdotool("search", "--onlyvisible", "--class", "pythonw"))
    desktop.xdotool("windowfocus", "--sync", box)
    desktop.type(["Return"])
    assert process.wait(30) == 2
