"""Benchmarks never see the player's own folders."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def sandbox(display=None):
    with tempfile.TemporaryDirectory() as folder:
        env = {
            "GRIDFALL_HOME": f"{folder}/data",
            "SDL_VIDEODRIVER": "x11" if display else "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "DISPLAY": display or "",
            "LANGUAGE": "en",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # starting a bus would take seconds
        }
        homes = "HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME"
        with patch.dict(os.environ, env | dict.fromkeys(homes, f"{folder}/home")):
            yield Path(folder)
