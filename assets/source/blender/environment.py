"""Blender's own Python environment. `bpy` needs Python 3.11 and NumPy 1, and the game does not."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from assets import ASSETS

FOLDER = ASSETS.parent / ".venv-blender"
REQUIREMENTS = ("bpy==4.5.*", "pillow>=12.0")
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = FOLDER / "installed"
"""Written last, so that an installation that was cut short is begun again."""


def has_blender() -> bool:
    return find_spec("bpy") is not None


def install() -> None:
    python = shutil.which("python3.11")
    if python is None:
        sys.exit("Blender needs Python 3.11, and there is no python3.11 on the PATH.")
    print(f"Installing Blender, which takes 1 GB, in {FOLDER}", flush=True)
    subprocess.run([python, "-m", "venv", FOLDER], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *REQUIREMENTS], check=True)
    INSTALLED.touch()


def run_with_blender(arguments: Sequence[str]) -> int:
    """Run `python -m assets.source` in Blender's environment. Returns its exit status."""
    if not INSTALLED.exists():
        install()
    return subprocess.call([PYTHON, "-m", "assets.source", *arguments], cwd=ASSETS.parent)
