"""The game in sway, which is itself a window under Xvfb. .ci/wayland runs these."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import DEADLINE
from tests.support.desktop import Desktop, eventually
from tests.support.finishing import FINISHES
from tests.support.rehearsal import POINTS, Sharpness

SCALE = 2
CONFIG = f"""
output * mode --custom {POINTS[0] * SCALE}x{POINTS[1] * SCALE} scale {SCALE}
default_border none
xwayland disable
"""


class Sway(Desktop):
    """Input goes to sway's window, and the game's title is asked of sway."""

    def await_title(self, words, seconds=DEADLINE):
        def has_title():
            assert self.processes[-1].poll() is None, self.processes[-1].stderr.read()
            tree = json.loads(subprocess.check_output(["swaymsg", "-t", "get_tree"], env=self.env))
            windows = tree["nodes"][-1]["nodes"][0]["nodes"]
            return any(w["app_id"] == "gridfall" and words in (w["name"] or "") for w in windows)

        eventually(has_title)
        self.window = self.xdotool("getmouselocation").partition("window:")[2]  # it has no name


@pytest.fixture
def desktop(desktop):
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), {} if os.getuid() else {"user": "nobody", "group": "nogroup"}
        (folder / "config").write_text(CONFIG)
        if user:  # sway does not run as root
            shutil.chown(folder, **user)
        env = desktop.env | {"XDG_RUNTIME_DIR": name}
        nested = env | {"WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        command = ["sway", "--config", folder / "config"]
        with subprocess.Popen(command, env=nested, **user) as compositor:
            try:
                env["SWAYSOCK"] = str(eventually(lambda: next(folder.glob("sway-ipc*"), None)))
                env["WAYLAND_DISPLAY"] = next(folder.glob("wayland-?")).name
                for variable in (
                    "SDL_VIDEODRIVER",
                    "SDL_RENDER_DRIVER",
                    "SDL_FRAMEBUFFER_ACCELERATION",
                ):
                    del env[variable]
                yield (sway := Sway(desktop.command, env, desktop.folder))
                sway.close()
            finally:
                compositor.terminate()


@pytest.mark.parametrize("finish", FINISHES)
def test_each_puzzle_plays_to_its_end(desktop, finish):
    finish(desktop)


def test_at_scale_2_it_is_crisp_and_clicks_land(desktop):
    Sharpness(SCALE).check(desktop)


def test_where_wayland_could_draw_nothing_x11_is_used(desktop, tmp_path):
    (tmp_path / "libwayland-egl.so.1").touch()
    x11 = Desktop(desktop.command, desktop.env | {"LD_LIBRARY_PATH": str(tmp_path)}, tmp_path)
    with closing(x11):
        assert x11.launch(title="Gridfall").poll() is None
