"""The download's program. It takes `-m` as Python does, for launchers and the picture decoder."""

import os
import runpy
import sys

MODULES = ("game", "game.pictures.loading")

# A viewer that the game opens must load the system's libraries, not ours.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

module = next((name for name in MODULES if sys.argv[1:3] == ["-m", name]), None)
if module:
    del sys.argv[1:3]
runpy.run_module(module or "game", run_name="__main__")
