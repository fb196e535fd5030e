"""Reading and checking the TOML files of Match's levels. docs/match-levels.md gives their form."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from game.core.errors import BadInput
from game.core.levels import level_path, read_level_file
from game.match.goals import COLOUR_GOAL, SCORE_GOAL, Goal, GoalType
from game.match.level import FEWEST_COLOURS, MOST_COLOURS, Level
from game.match.notation import parse_board
from game.match.piece_types import PieceTable

COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "white")
FIELD_TYPES = {
    "name": str,
    "tip": str,
    "moves": int,
    "colours": int,
    "stars": list,
    "goals": dict,
    "board": str,
}


@cache
def load_level(versioned_mode: str, number: int, table: PieceTable) -> Level:
    """One of the levels that a rules version, such as `match1`, ships. Raises BadInput."""
    return read_level(level_path(versioned_mode, number), table)._replace(number=number)


def read_level(path: Path, table: PieceTable) -> Level:
    """The level in a file, with no number. Raises BadInput, with the file's name and the cause."""
    return read_level_file(path, FIELD_TYPES, {"tip": ""}, lambda data: _parse_level(data, table))


def _parse_level(data: dict[str, Any], table: PieceTable) -> Level:
    """The level that a file's fields describe. Raises BadInput if a value is out of range."""
    stars = data["stars"]
    if data["moves"] < 1:
        raise BadInput("'moves' must be at least 1")
    if not FEWEST_COLOURS <= data["colours"] <= MOST_COLOURS:
        raise BadInput(f"'colours' must be {FEWEST_COLOURS} to {MOST_COLOURS}")
    if [type(score) for score in stars] != [int, int] or not 0 < stars[0] < stars[1]:
        raise BadInput("'stars' must be two rising scores")
    if not data["goals"]:
        raise BadInput("'goals' is empty")
    level = Level(
        table,
        parse_board(data["board"], table),
        moves=data["moves"],
        colours=data["colours"],
        stars=tuple(stars),
        name=data["name"],
        tip=data["tip"],
    )
    goals = tuple(_parse_goal(level, name, target) for name, target in data["goals"].items())
    return level._replace(goals=goals)


def _parse_goal(level: Level, name: str, target: object) -> Goal:
    """One entry of a file's `goals`. Raises BadInput if the level could never meet it."""
    if type(target) is not int or target < 1:
        raise BadInput(f"the goal {name!r} must be a whole number above 0")
    if name == SCORE_GOAL.name:
        return Goal(SCORE_GOAL, target)
    if name in COLOUR_NAMES[: level.colours]:
        return Goal(COLOUR_GOAL, target, COLOUR_NAMES.index(name) + 1)
    goal_type = level.table.goal_types.get(name)
    if goal_type is None:
        raise BadInput(f"the goal {name!r} is unknown, or is a colour that the level lacks")
    available = _most_that_can_be_collected(level)[goal_type]
    if target > available:
        raise BadInput(f"the goal {name!r} asks for {target}, but the board has {available}")
    return Goal(goal_type, target)


def _most_that_can_be_collected(level: Level) -> Counter[GoalType]:
    """How much clearing all of the level's pieces and floor would count toward each goal type."""
    counts: Counter[GoalType] = Counter()
    for piece in level.grid.pieces.values():
        for stage in level.table.stages(piece.type):
            if stage.counts_toward:
                counts[stage.counts_toward] += 1
    for floor in level.grid.floor.values():
        counts[level.table.floors[floor.type].counts_toward] += floor.layers
    return counts
