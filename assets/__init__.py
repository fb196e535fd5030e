"""Art, sound, levels, translations and tables, with the scripts that make them."""

from pathlib import Path

# importlib.resources would silently read a stray assets/ in the working directory.
ASSETS = Path(__file__).parent
