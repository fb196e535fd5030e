"""Slide's Journey levels."""

from functools import cache
from pathlib import Path
from typing import Any

from game.core.code import check_size
from game.core.errors import BadInput
from game.core.levels import check_words, level_path, read_level_file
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
TILE, STAR, NAIL, GAP = ".", "*", "#", "_"
SIDES = range(2, 6)
FARTHEST_DIRECT = 24
"""Beyond this, finding that a board has no direct deal could take too long."""


@cache
def load_level(versioned_mode: str, number: int) -> Level:
    return read_level(level_path(versioned_mode, number))


def read_level(path: Path) -> Level:
    return read_level_file(path, KEYS, DEFAULTS, _parse)


def _parse(data: dict[str, Any]) -> Level:
    check_words(data)
    rows = check_rectangle([line.split() for line in data.pop("board").strip().split("\n")])
    width, height = check_size(len(rows[0]), len(rows), SIDES, "tiles")
    *marks, last = (mark for row in rows for mark in row)
    if last != GAP or not set(marks) <= {TILE, STAR, NAIL}:
        raise BadInput(f"'board' is made of {TILE} {STAR} and {NAIL}, and ends in {GAP}")

    def marked(wanted: str) -> tuple[int, ...]:
        return tuple(tile for tile, mark in enumerate(marks, 1) if mark == wanted)

    data["moves"] = data["moves"] or None
    level = Level(width, height, marked(STAR) or marked(TILE), marked(NAIL), **data)
    _check_nails(level)
    _check_deal(level)
    return level


def _check_nails(level: Level) -> None:
    reached = [level.size - 1]
    for place in reached:
        if len(sources := level.sources(place)) < 2:
            raise BadInput("the nails make a dead end")
        reached += [source for source in sources.values() if source not in reached]
    if len(reached) + len(level.nails) < level.size:
        raise BadInput("the nails shut a tile in")


def _check_deal(level: Level) -> None:
    if level.distance < 1:
        raise BadInput("'distance' must be at least 1")
    if level.moves and not (level.direct and level.moves >= level.distance):
        raise BadInput("'moves' needs a direct deal, and must be at least its 'distance'")
    if level.direct and (
        level.distance > FARTHEST_DIRECT or not any(direct_deals(level, Random(0)))
    ):
        raise BadInput(f"no direct deal has a 'distance' of {level.distance}")
