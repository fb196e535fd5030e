"""What a game of Roads starts from, and reading one from a level's file."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core.levels import check_name_and_tip, level_path, read_level_file
from game.roads.notation import parse_board
from game.roads.tiles import Tiles
from game.roads.tray import Tray

FIELD_TYPES = {"name": str, "tip": str, "board": str}


class Level(NamedTuple):
    """The first board of a game. Free play has one too, with no name."""

    tray: Tray
    tiles: Tiles
    pip: int
    """The place that Pip starts in."""
    name: str = ""
    tip: str = ""


@cache
def load_level(versioned_mode: str, number: int) -> Level:
    """One of the levels that a rules version ships. Raises BadInput."""
    return read_level(level_path(versioned_mode, number))


def read_level(path: Path) -> Level:
    """The level in a file. Raises BadInput, with the file's name and the cause."""
    return read_level_file(path, FIELD_TYPES, {"tip": ""}, _parse_level)


def _parse_level(data: dict[str, Any]) -> Level:
    check_name_and_tip(data)
    return Level(*parse_board(data["board"]), data["name"], data["tip"])
