"""Benchmarks never see the player's own folders."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.support.homes import homes_in


@contextmanager
def sandbox(display=None):
    with tempfile.TemporaryDirectory() as folder:
        env = {
            "SDL_VIDEODRIVER": "x11" if display else "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "DISPLAY": display or "",
            "LANGUAGE": "en",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # starting a bus would take seconds
        }
        with patch.dict(os.environ, env | homes_in(Path(folder))):
            yield Path(folder)
