"""The file browser's list of drives, on Windows."""

import sys
from pathlib import Path

import pytest

from scenes.shell.browser import BrowserScreen


@pytest.mark.skipif(sys.platform != "win32", reason="needs drives")
def test_above_a_drive_are_all_the_drives(player):
    player.nav.push(browser := BrowserScreen(player.nav, player.data))
    for _ in range(len(browser.folder.parts)):
        player.press("Go up")
    player.press(drive := Path.home().drive)
    assert browser.folder == Path(f"{drive}/")
