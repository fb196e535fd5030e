"""The smoke test of a download in dist/. With WINEPREFIX set, it is of the one for Windows."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from game import __version__
from tests.support import ROOT
from tests.support.desktop import eventually
from tests.support.finishing import FINISHES
from tests.support.rehearsal import POINTS, rehearse

UNDER_WINE = "WINEPREFIX" in os.environ
(PACKED,) = ROOT.glob(f"dist/gridfall-{__version__}-{'windows' if UNDER_WINE else 'linux'}-*")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    name = "my games" if UNDER_WINE else "my 游戏"  # Wine keeps a shortcut's target in ANSI
    shutil.unpack_archive(PACKED, folder := tmp_path_factory.mktemp(name))
    if UNDER_WINE:  # Wine's own C runtime lacks what NumPy calls
        shutil.copy(ROOT / "build/windows/python/ucrtbase.dll", folder / "gridfall")
    return folder / "gridfall"


@pytest.fixture
def desktop(desktop, unpacked):
    desktop.command = ["wine", unpacked / "gridfall.exe"] if UNDER_WINE else [unpacked / "gridfall"]
    for name in "PYTHONPATH", "WINEPATH", "SDL_VIDEODRIVER", "SDL_FRAMEBUFFER_ACCELERATION":
        desktop.env.pop(name, None)
    desktop.env |= {name: f"Z:{path}" for name, path in desktop.env.items() if "WIN_PD" in name}
    return desktop


def test_it_is_small_and_has_its_licences_and_nothing_under_the_gpl(unpacked):
    assert PACKED.stat().st_size <= 100e6
    licences = " ".join(path.name for path in (unpacked / "licences").iterdir()).lower()
    assert all(part in licences for part in ("gridfall", "python", "pygame", "pillow", "nunito"))
    listed = (unpacked / "licences/README.txt").read_text()
    assert all(library in listed for library in ("SDL2_mixer", "jpeg", "tiff"))
    assert "MISSING" not in listed
    assert not [
        path for name in ("*heif*", "*x265*", "*readline*") for path in unpacked.rglob(name)
    ]


@pytest.mark.parametrize("finish", FINISHES)
def test_each_puzzle_plays_to_its_end(desktop, finish):
    finish(desktop)


@pytest.mark.parametrize("kind", ["webp", "avif"])
def test_a_photo_loads_in_the_window(desktop, tmp_path, home, kind):
    """There it is decoded by a second process, which must not be a second game."""
    (pictures := tmp_path / "home/Pictures").mkdir(parents=True)
    Image.radial_gradient("L").resize((600, 600)).convert("RGB").save(pictures / f"photo.{kind}")
    places, _ = rehearse(POINTS, "More", "Album", "Use my photo")
    desktop.launch(title="Gridfall")
    desktop.click(places)

    def press_on():
        desktop.xdotool("sleep", 3, "key", "Return")
        return next(home.glob("pictures/photo-*.jpg"), None)

    with Image.open(eventually(press_on)) as kept:
        assert (
            kept.getpixel((kept.width // 2, kept.height // 2))
            < (20,)
            < (230,)
            < kept.getpixel((0, 0))
        )


def test_a_heic_is_told_what_to_do(desktop, tmp_path):
    (tmp_path / "photo.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    done = desktop.run("export", "slide1-3x3-A", "--picture", "photo.heic", "-o", "tiles.png")
    assert (done.returncode, "Save it as JPEG" in done.stderr) == (2, True)


def test_it_prints(desktop, tmp_path):
    done = desktop.run("export", "maze2-12x10-doors-A", "--title", "Класс 2B", "-o", "maze.pdf")
    assert done.returncode == 0, done.stderr
    assert "Класс 2B" in subprocess.check_output(
        ["pdftotext", tmp_path / "maze.pdf", "-"], text=True
    )


def test_its_launcher_starts_it(desktop):
    done = desktop.run("desktop", "install")
    assert done.returncode == 0, done.stderr
    launcher = done.stdout.strip().removeprefix("Added the launcher ")
    opener = ["wine", "start"] if UNDER_WINE else ["gio", "launch"]
    subprocess.run([*opener, launcher], env=desktop.env, cwd=Path("/"), check=True)
    window = eventually(lambda: desktop.xdotool("search", "--onlyvisible", "--class", "gridfall"))
    try:
        eventually(lambda: desktop.xdotool("getwindowname", window) == "Gridfall")
    finally:
        os.kill(int(desktop.xdotool("getwindowpid", window)), signal.SIGKILL)
