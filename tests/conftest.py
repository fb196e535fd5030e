import os

import numpy  # noqa: F401  # or pytest.approx may find it half imported by the game's thread
import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_RENDER_DRIVER"] = "software"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
os.environ["LANGUAGE"] = "en"

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees the player's own folders."""
    monkeypatch.setenv("GRIDFALL_HOME", str(tmp_path / "data"))
    for name in "HOME", "USERPROFILE", "APPDATA":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR", "XDG_PICTURES_DIR":
        monkeypatch.delenv(name, raising=False)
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
