"""The real window, with other keyboards, a window manager, and no terminal."""

import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from game.store import Store, store_path
from tests.support import DEADLINE
from tests.support.desktop import eventually, stop

LISTENER = """
from game.__main__ import main
from scenes.screens.play.play import PlayScreen
PlayScreen.handle = lambda self, event: hasattr(event, "action") and print(event, flush=True)
main()"""


def run(desktop, *command):
    return subprocess.check_output(command, env=desktop.env, text=True)


def stored(name):
    with closing(Store(store_path())) as store:
        return store.settings().get(name)


@pytest.mark.parametrize("layout", ["fr", "ch", "jp", "hu", "tr"])
def test_plus_and_minus_zoom_on_other_layouts(desktop, tmp_path, layout):
    desktop.command = ["sh", "-c", 'exec "$0" "$@" >heard', sys.executable, "-c", LISTENER]
    desktop.type(["Shift_L"])  # or the first key would bring its own layout with it
    run(desktop, "setxkbmap", layout)
    try:
        desktop.launch("play", "maze1-30x30-A")
        desktop.type(["plus", "minus"])
        heard = (tmp_path / "heard").read_text
        eventually(lambda: re.findall(r"Press.*ZOOM_(\w+)", heard()) == ["IN", "OUT"])
    finally:
        run(desktop, "setxkbmap", "us")


@pytest.fixture
def managed(desktop):
    if not shutil.which("openbox"):
        pytest.skip("openbox is not installed")
    with subprocess.Popen(["openbox"], env=desktop.env, stderr=subprocess.DEVNULL) as manager:
        try:
            eventually(lambda: desktop.xdotool("get_num_desktops"))
            yield desktop
        finally:
            stop(manager)


@pytest.mark.parametrize("driver", ["software", "opengl"])
def test_the_window_comes_back_as_it_was_left(managed, driver):
    managed.env["SDL_RENDER_DRIVER"] = driver

    def place():
        facts = run(managed, "xwininfo", "-id", managed.window)
        return [
            int(n) for n in re.findall(r"(?:Absolute upper-left .|Width|Height): +(\d+)", facts)
        ]

    def start():
        """With a game, whose caption comes only after the window has placed itself."""
        managed.launch("play", "maze1-5x5-A")

    def start_again():
        managed.processes[-1].terminate()
        managed.processes[-1].wait(DEADLINE)
        start()

    start()
    assert "BYPASS_COMPOSITOR" not in run(managed, "xprop", "-id", managed.window)
    managed.xdotool("windowsize", managed.window, 800, 600, "windowmove", managed.window, 90, 120)
    eventually(lambda: place()[0] < 100 and stored("window_x") == place()[0])
    left = place()
    start_again()
    eventually(lambda: place() == left)
    managed.type(["F11"])
    eventually(lambda: stored("fullscreen"))
    start_again()
    eventually(lambda: place() == [0, 0, 1920, 1200])
    managed.type(["F11"])
    eventually(lambda: place() == left)


def test_alt_enter_toggles_fullscreen(managed):
    managed.launch(title="Gridfall")
    usual = managed.screenshot().size
    managed.type(["alt+Return"])
    eventually(lambda: managed.screenshot().size == (1920, 1200))
    managed.type(["alt+Return"])
    eventually(lambda: managed.screenshot().size == usual)


def test_a_window_that_is_closed_while_minimised_comes_back_maximised(managed):
    def state():
        return run(managed, "xprop", "-id", managed.window, "_NET_WM_STATE")

    with closing(Store(store_path())) as store:
        store.save_settings({"maximised": True, "window_width": 800, "window_height": 600})
    process = managed.launch(title="Gridfall")
    eventually(lambda: "MAXIMIZED" in state() and managed.screenshot().entropy() > 5)
    managed.xdotool("windowminimize", "--sync", managed.window)
    eventually(lambda: "HIDDEN" in state())
    process.terminate()
    process.wait(30)
    assert (stored("maximised"), stored("window_width")) == (True, 800)


def test_a_game_is_told_of_a_stall(desktop, tmp_path):
    listener = LISTENER.replace('hasattr(event, "action") and ', "")
    desktop.command = ["sh", "-c", 'exec "$0" "$@" >heard', sys.executable, "-c", listener]
    process = desktop.launch("play", "maze1-9x9-A")
    heard = (tmp_path / "heard").read_text

    def hears_a_stall():
        process.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        process.send_signal(signal.SIGCONT)
        return "Stalled" in heard()

    eventually(hears_a_stall)


def test_with_no_terminal_a_fault_is_told_in_a_box(desktop):
    crash = "import scenes.app as a, game.__main__ as m; a.App = None; exit(m.main())"
    command = [sys.executable, "-c", crash]
    desktop.processes.append(
        process := subprocess.Popen(command, env=desktop.env, stderr=subprocess.DEVNULL)
    )
    eventually(lambda: '"Gridfall"' in run(desktop, "xwininfo", "-root", "-tree"))
    box = re.search(r"id: (\w+)", run(desktop, "xwininfo", "-name", "Gridfall"))[1]

    def is_dismissed():
        """The box exists a moment before it can take keys."""
        desktop.xdotool("windowfocus", box)
        desktop.type(["Return"])
        return process.poll() is not None

    eventually(is_dismissed)
    assert process.returncode == 1
