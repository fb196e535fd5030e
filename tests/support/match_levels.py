"""Finding `match2`'s shipped levels by what they teach."""

from game.match.level_files import load_level
from game.match.match2_pieces import MATCH2_TABLE

LEVELS = [load_level("match2", number, MATCH2_TABLE) for number in range(1, 61)]
TAUGHT = [level.teaches for level in LEVELS if level.teaches]


def teaching(name, seed="A"):
    """The code of the level that teaches a thing."""
    (level,) = (level for level in LEVELS if level.teaches == name)
    return f"match2-level{level.number}-{seed}"
