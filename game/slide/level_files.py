"""Reading and checking the files of Slide's Journey levels. See docs/slide-levels.md."""

from functools import cache
from pathlib import Path
from typing import Any

from game.core.code import check_size
from game.core.errors import BadInput
from game.core.levels import check_name_and_tip, level_path, read_level_file
from game.core.notation import check_rectangle
from game.core.rng import Random
from game.slide.dealing import direct_deals
from game.slide.level import Level

KEYS = {
    "name": str,
    "tip": str,
    "picture": str,
    "numbers": bool,
    "distance": int,
    "direct": bool,
    "moves": int,
    "board": str,
}
DEFAULTS = {"tip": "", "numbers": True, "direct": False, "moves": 0}

# The marks that a file's `board` is made of.
TILE = "."
STAR = "*"
NAIL = "#"
GAP = "_"

SIDES = range(2, 6)
"""The widths and heights that a level may have."""
FARTHEST_DIRECT = 24
"""The greatest distance of a direct deal. Beyond it, finding that none exists could be slow."""


@cache
def load_level(versioned_mode: str, number: int) -> Level:
    """One of the game's own levels, such as number 7 of `slide1`. Its file is read only once."""
    return read_level(level_path(versioned_mode, number))


def read_level(path: Path) -> Level:
    """The level in a TOML file. Raises BadInput if it is malformed or cannot be played."""
    return read_level_file(path, KEYS, DEFAULTS, _parse_level)


def _parse_level(data: dict[str, Any]) -> Level:
    """The level that a file's keys describe. Raises BadInput if it cannot be played."""
    check_name_and_tip(data)
    rows = check_rectangle([line.split() for line in data["board"].strip().split("\n")])
    width, height = check_size(len(rows[0]), len(rows), SIDES, "tiles")
    *marks, last = (mark for row in rows for mark in row)
    if last != GAP or not set(marks) <= {TILE, STAR, NAIL}:
        raise BadInput(f"'board' is made of {TILE} {STAR} and {NAIL}, and ends in {GAP}")

    def tiles_marked(wanted: str) -> tuple[int, ...]:
        return tuple(tile for tile, mark in enumerate(marks, 1) if mark == wanted)

    level = Level(
        width,
        height,
        goal=tiles_marked(STAR) or tiles_marked(TILE),
        nails=tiles_marked(NAIL),
        distance=data["distance"],
        is_direct=data["direct"],
        move_limit=data["moves"] or None,
        shows_numbers=data["numbers"],
        picture=data["picture"],
        name=data["name"],
        tip=data["tip"],
    )
    _check_nails(level)
    _check_deal(level)
    return level


def _check_nails(level: Level) -> None:
    """Raise BadInput if the nails make a dead end for the gap, or keep it from a loose tile."""
    reached = [level.size - 1]
    for place in reached:  # the list grows as the gap's reach is explored
        neighbours = level.move_sources(place).values()
        if len(neighbours) < 2:
            raise BadInput("the nails make a dead end")
        reached += [neighbour for neighbour in neighbours if neighbour not in reached]
    if len(reached) + len(level.nails) < level.size:
        raise BadInput("the nails shut a tile in")


def _check_deal(level: Level) -> None:
    """Raise BadInput unless the level can be dealt, and won within its move limit."""
    if level.distance < 1:
        raise BadInput("'distance' must be at least 1")
    if level.move_limit and not (level.is_direct and level.move_limit >= level.distance):
        raise BadInput("'moves' needs a direct deal, and must be at least its 'distance'")
    if level.is_direct and (
        level.distance > FARTHEST_DIRECT or not any(direct_deals(level, Random(0)))
    ):
        raise BadInput(f"no direct deal has a 'distance' of {level.distance}")
