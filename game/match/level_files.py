"""Match's Journey levels."""

from functools import cache
from pathlib import Path
from typing import Any

from game.core.errors import BadInput
from game.core.levels import level_path, read_level_file
from game.match import pieces as kinds
from game.match.level import Goal, Level
from game.match.notation import parse_board

COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "white")
KEYS = {
    "name": str,
    "tip": str,
    "moves": int,
    "colours": int,
    "stars": list,
    "goals": dict,
    "board": str,
}


def level_kind(number: int | str) -> str:
    return f"match1-level{number}"


@cache
def load_level(versioned_mode: str, number: int) -> Level:
    return read_level(level_path(versioned_mode, number))._replace(number=number)


def read_level(path: Path) -> Level:
    return read_level_file(path, KEYS, {"tip": ""}, _parse)


def _parse(data: dict[str, Any]) -> Level:
    moves, colours, stars = data["moves"], data["colours"], data["stars"]
    if moves < 1:
        raise BadInput("'moves' must be at least 1")
    if not kinds.FEWEST_COLOURS <= colours <= kinds.COLOURS:
        raise BadInput(f"'colours' must be {kinds.FEWEST_COLOURS} to {kinds.COLOURS}")
    if [type(score) for score in stars] != [int, int] or not 0 < stars[0] < stars[1]:
        raise BadInput("'stars' must be two rising scores")
    if not data["goals"]:
        raise BadInput("'goals' is empty")
    grid, ice = parse_board(data["board"])
    level = Level(
        grid, ice, moves, colours, (), (stars[0], stars[1]), name=data["name"], tip=data["tip"]
    )
    return level._replace(goals=tuple(_goal(level, *goal) for goal in data["goals"].items()))


def _goal(level: Level, name: str, target: object) -> Goal:
    on_board = [piece.type for piece in level.grid.pieces.values()]
    available = {
        "ice": sum(level.ice.values()),
        "crates": sum(kind in kinds.CRATES for kind in on_board),
        "keys": on_board.count(kinds.KEY),
    }
    if type(target) is not int or target < 1:
        raise BadInput(f"the goal {name!r} must be a whole number above 0")
    if name in COLOUR_NAMES[: level.colours]:
        return Goal("colour", target, COLOUR_NAMES.index(name) + 1)
    if name != "score" and name not in available:
        raise BadInput(f"the goal {name!r} is unknown, or is a colour that the level lacks")
    if target > available.get(name, target):
        raise BadInput(f"the goal {name!r} asks for {target}, but the board has {available[name]}")
    return Goal(name, target)
