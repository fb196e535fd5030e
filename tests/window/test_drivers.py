"""The main screens look the same however their pixels reach the window."""

import re
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support import ROOT

SCREENS = "title", "slide1-4x4-A", "match1-level18-A", "maze1-9x9-gems-A", "maze1-20x16-fog-A"
SCRIPT = f"""
import sys, scenes, pygame
from scenes.render import driver
from tests.support.player import Player
driver.has_gpu = lambda: True
player = Player()
player.data.change(reduced_motion=True)
player.resize(800, 520)
for name in {SCREENS}:
    if name != "title":
        game = player.start(name)
        player.until(lambda: game.record.par or not game.rules.has_par)
    for _ in range(3):
        player.wait(1.5, 0.5)
        picture = player.painted()
    pygame.image.save(picture, f"{{sys.argv[1]}}/{{name}}.bmp")
print(player.app.canvas.accelerated)
player.close()"""


def screens(desktop, folder, **variables):
    folder.mkdir()
    env = desktop.env | variables | {"GRIDFALL_HOME": str(folder)}
    del env["SDL_FRAMEBUFFER_ACCELERATION"]
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, folder], env=env, cwd=ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    pictures = [Image.open(folder / f"{name}.bmp").convert("RGB") for name in SCREENS]
    return done.stdout.split()[-1] == "True", pictures


def test_software_opengl_and_a_window_with_alpha_show_the_same(desktop, tmp_path):
    visuals = subprocess.run(["xdpyinfo"], env=desktop.env, capture_output=True, text=True).stdout
    with_alpha = re.search(r"visual id: +(\w+)\n +class: +TrueColor\n +depth: +32", visuals)[1]
    # Mesa's OpenGL here is software, which is refused unless it is asked for by name.
    accelerated, usual = screens(desktop, tmp_path / "usual", SDL_RENDER_DRIVER="")
    if accelerated:
        pytest.skip("this display has a real GPU")
    for name, variables in (
        ("opengl", {"SDL_RENDER_DRIVER": "opengl"}),
        ("alpha", {"SDL_VIDEO_X11_VISUALID": with_alpha}),
    ):
        accelerated, pictures = screens(desktop, tmp_path / name, **variables)
        assert accelerated == (name == "opengl")
        for screen, first, second in zip(SCREENS, usual, pictures, strict=True):
            difference = ImageChops.difference(first, second).reduce(8)
            assert max(high for _low, high in difference.getextrema()) < 24, (name, screen)
            assert min(ImageStat.Stat(second).stddev) > 15, (name, screen)
