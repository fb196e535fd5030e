"""What the title's first frame waits for."""

import subprocess
import sys

from tests.support import ROOT

FIRST_FRAME = """
import sys
from scenes.app import App
app = App()
app.canvas.present = lambda: print(*sys.modules)  # before the threads of its art begin
app.frame(0)
app.close()"""
SLOW_TO_IMPORT = {
    "PIL",
    "numpy",
    "charset_normalizer",
    "game.cli",
    "game.core.rules",
    "game.core.session",
    "scenes.board",
    "scenes.screens.play",
    "scenes.screens.journey",
}


def test_the_first_frame_imports_no_rules_boards_or_large_libraries():
    command = [sys.executable, "-c", FIRST_FRAME]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    imported = set(done.stdout.split())
    assert "scenes.screens.menus.title" in imported
    assert imported & SLOW_TO_IMPORT == set()
