"""The game as a player has it: installed from a wheel, in a real window."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.support.desktop import Desktop, xvfb


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder with the wheel installed in it. The dependencies are this Python's."""
    folder = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site, (wheel,) = folder / "site", folder.glob("*.whl")
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "-t", site, wheel]
    subprocess.run(pip, check=True, capture_output=True)
    return site


@pytest.fixture(scope="session")
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb or xdotool is not installed")
    with xvfb() as name:
        yield name


@pytest.fixture
def desktop(display, installed, tmp_path):
    env = os.environ | {"DISPLAY": display, "PYTHONPATH": str(installed), "SDL_VIDEODRIVER": "x11"}
    env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # starting a bus would take seconds
    del env["SDL_AUDIODRIVER"]
    desktop = Desktop([installed / "bin" / "gridfall"], env, tmp_path)
    yield desktop
    desktop.close()
