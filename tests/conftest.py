import os

import numpy  # noqa: F401  # or pytest.approx may find it half imported by the game's thread
import pytest
from hypothesis import settings

from tests.support.homes import homes_in

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_RENDER_DRIVER"] = "software"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
os.environ["LANGUAGE"] = "en"

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name, folder in homes_in(tmp_path).items():
        monkeypatch.setenv(name, folder)
    monkeypatch.setattr("game.pictures.library._unsaved", {})
    return tmp_path / "data"


@pytest.fixture
def player():
    from tests.support.player import Player

    player = Player()
    yield player
    player.close()


@pytest.fixture
def opened(monkeypatch):
    """The files that would have been shown in the desktop's viewer."""
    paths = []
    monkeypatch.setattr("scenes.shell.saved.open_with_system", paths.append)
    return paths


@pytest.fixture
def cli(capsys, monkeypatch):
    from tests.support.terminal import Terminal

    return Terminal(capsys, monkeypatch)
