"""The art, sound, levels, translations and tables that the game loads."""

from pathlib import Path

# importlib.resources would silently read a stray assets/ in the working directory.
ASSETS = Path(__file__).parent
