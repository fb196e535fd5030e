"""Builds Gridfall, with no need of Python, for this system: python .ci/download"""

import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import licences

from assets import ASSETS
from game import __version__

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"gridfall-{__version__}-{SYSTEM}-{platform.machine().lower()}"
GPL = ("pillow_heif", "readline", "_gdbm")
UNUSED = (
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid", "tkinter", "curses"),
    *("setuptools", "pkg_resources", "pytest", "hypothesis", "mypy"),
)
THE_SYSTEMS_OWN = ("libstdc++.so.6", "libgcc_s.so.1")
"""A graphics driver fails to load beside copies that are older than itself."""
UNUSED_CODECS = ("libwavpack*.dll", "libxmp*.dll")
"""On Windows SDL_mixer does without them, and pygame-ce does not give their licences."""


def freeze(work: Path) -> Path:
    """The folder, with the program in it."""
    not_loaded = shutil.ignore_patterns("source", "__init__.py", "__pycache__")
    assets = shutil.copytree(ASSETS, work / "assets", ignore=not_loaded)
    options = [
        *("--name=gridfall", f"--paths={ROOT}", f"--add-data={assets}:assets"),
        *("--hidden-import=game.__main__", "--collect-data=fontpkg_nunito", "--log-level=WARN"),
        *(f"--exclude-module={module}" for module in GPL + UNUSED),
    ]
    if SYSTEM == "windows":
        options += "--windowed", f"--icon={ASSETS / 'icon' / 'gridfall.png'}"
    command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "start.py")]
    subprocess.run(command, cwd=work, check=True)
    return work / "dist" / "gridfall"


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(Path(work))
        for path in [p for name in THE_SYSTEMS_OWN + UNUSED_CODECS for p in folder.rglob(name)]:
            path.unlink()
        if SYSTEM == "linux":  # a Python that was built here has megabytes of symbols
            python = *folder.glob("_internal/libpython*"), *folder.rglob("lib-dynload/*.so")
            subprocess.run(["strip", "--strip-debug", *python], check=True)
        licences.gather(folder, Path(work))
        packing = "zip" if SYSTEM == "windows" else "xztar"
        packed = shutil.make_archive(str(ROOT / "dist" / NAME), packing, folder.parent)
    print(f"{packed}: {Path(packed).stat().st_size / 1e6:.1f} MB")


main()
