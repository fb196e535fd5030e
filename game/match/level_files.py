"""Reading and checking the TOML files of Match's levels. docs/match-levels.md gives their form."""

import math
import re
from collections import Counter
from functools import cache
from graphlib import CycleError
from pathlib import Path
from typing import Any

from game.core.code import SIZE
from game.core.errors import BadInput
from game.core.grid import Grid
from game.core.levels import level_path, read_level_file
from game.core.notation import CELL_PATTERN, parse_cell
from game.core.rng import Random
from game.match.acts import turn_gravity
from game.match.board import Board, first_state
from game.match.course import course_of
from game.match.goals import COLOUR_GOAL, SCORE_GOAL, Goal, GoalType
from game.match.hiding import places_for_picture, with_picture_hidden
from game.match.level import COLOUR_NAMES, FEWEST_COLOURS, MOST_COLOURS, Level, Portal
from game.match.notation import parse_board
from game.match.piece_types import Act, PieceTable
from game.match.state import DOWN, UP

REQUIRED_TYPES = {"name": str, "moves": int, "colours": int, "goals": dict, "board": str}
DEFAULTS = {
    "tip": "",
    "stars": [],
    "spare": [],
    "hard": False,
    "teaches": "",
    "hand": "",
    "acts": [],
    "portals": [],
    "picture": "",
}
FIELD_TYPES = REQUIRED_TYPES | {key: type(value) for key, value in DEFAULTS.items()}
ALL = "all"
"""A goal's target that stands for as much as the board has."""


@cache
def load_level(versioned_mode: str, number: int, table: PieceTable) -> Level:
    """One of the levels that a rules version, such as `match1`, ships. Raises BadInput."""
    return read_level(level_path(versioned_mode, number), table)._replace(number=number)


def read_level(path: Path, table: PieceTable) -> Level:
    """The level in a file, with no number. Raises BadInput, with the file's name and the cause."""
    return read_level_file(path, FIELD_TYPES, DEFAULTS, lambda data: parse_level(data, table))


def parse_level(data: dict[str, Any], table: PieceTable) -> Level:
    """The level that a file's fields describe. Raises BadInput if a value is out of range."""
    moves = data["moves"]
    if moves < 1:
        raise BadInput("'moves' must be at least 1")
    if not FEWEST_COLOURS <= data["colours"] <= MOST_COLOURS:
        raise BadInput(f"'colours' must be {FEWEST_COLOURS} to {MOST_COLOURS}")
    if not data["goals"]:
        raise BadInput("'goals' is empty")
    grid = parse_board(data["board"], table)
    spares = _rising_pair(data, "spare", "counts") or (math.ceil(moves / 4), math.ceil(moves / 2))
    level = Level(
        table,
        grid,
        moves=moves,
        colours=data["colours"],
        stars=_rising_pair(data, "stars", "scores"),
        spares_for_stars=spares,
        acts=_acts_of(grid, data["acts"], table),
        portals=tuple(_parse_portal(text, grid) for text in data["portals"]),
        name=data["name"],
        tip=data["tip"],
        is_hard=data["hard"],
        teaches=data["teaches"],
        hand=data["hand"],
    )
    _check_portals(level)
    level = _with_picture_size(level, data["picture"])
    goals = tuple(_parse_goal(level, name, target) for name, target in data["goals"].items())
    level = level._replace(goals=goals)
    _check_boss(level)
    return level


def _rising_pair(data: dict[str, Any], key: str, what: str) -> tuple[int, ...]:
    """A field of two rising numbers, or none."""
    pair = data[key]
    if pair and ([type(number) for number in pair] != [int, int] or not 0 < pair[0] < pair[1]):
        raise BadInput(f"{key!r} must be two rising {what}")
    return tuple(pair)


def _acts_of(grid: Grid, named: list[object], table: PieceTable) -> tuple[Act, ...]:
    """The acts of the things on a grid, and those that the file names, in the table's order."""
    known = [act.name for act in table.acts]
    for name in named:
        if name not in known:
            raise BadInput(f"the act {name!r} is unknown")
    acts = {act for piece in grid.pieces.values() for act in table[piece.type].acts}
    acts.update(act for floor in grid.floor.values() for act in table.floors[floor.type].acts)
    if table.cover and grid.cover:
        acts.update(table.cover.acts)
    return tuple(act for act in table.acts if act in acts or act.name in named)


def _parse_portal(text: object, grid: Grid) -> Portal:
    """A portal such as `a4 f1`, from the foot of a stretch of open cells to the top of one."""
    found = re.fullmatch(f"({CELL_PATTERN}) ({CELL_PATTERN})", str(text))
    if not found:
        raise BadInput(f"the portal {text!r} is not two cells, as in 'a4 f1'")
    (x0, y0), (x1, y1) = portal = parse_cell(found[1]), parse_cell(found[2])
    if not grid.is_open((x0, y0)) or grid.is_open((x0, y0 + 1)):
        raise BadInput(f"the portal {text!r} must begin over a hole or the board's foot")
    if not grid.is_open((x1, y1)) or grid.is_open((x1, y1 - 1)):
        raise BadInput(f"the portal {text!r} must end under a hole or the board's top")
    return portal


def _check_portals(level: Level) -> None:
    """Raise BadInput if two portals share an end, or if they could carry a gem round for ever."""
    for ends in zip(*level.portals, strict=True):
        if len(set(ends)) < len(ends):
            raise BadInput("two portals share an end")
    try:
        course_of(level, DOWN)
        if any(act.perform is turn_gravity for act in level.acts):
            course_of(level, UP)
    except CycleError:
        raise BadInput("the portals make a loop") from None


def _with_picture_size(level: Level, text: str) -> Level:
    """The level with a hidden picture of a size such as `3x3`, if the text gives one."""
    if not text:
        return level
    if found := SIZE.fullmatch(text):
        level = level._replace(picture_size=(int(found[1]), int(found[2])))
    if not any(places_for_picture(level)):
        raise BadInput("'picture' must be a size, such as '3x3', that fits under the panes")
    return level


def _parse_goal(level: Level, name: str, target: object) -> Goal:
    """One entry of a file's `goals`. Raises BadInput if the level could never meet it."""
    goal_type = level.table.goal_types.get(name)
    if goal_type and target == ALL:
        target = _amount_on_board(level, goal_type)
    if type(target) is not int or target < 1:
        raise BadInput(f"the goal {name!r} must be a whole number above 0, or all that there is")
    if name == SCORE_GOAL.name:
        return Goal(SCORE_GOAL, target)
    if name in COLOUR_NAMES[: level.colours]:
        return Goal(COLOUR_GOAL, target, COLOUR_NAMES.index(name) + 1)
    if goal_type is None:
        raise BadInput(f"the goal {name!r} is unknown, or is a colour that the level lacks")
    available = _amount_on_board(level, goal_type)
    is_too_many = target > available and not (available and goal_type.is_renewable)
    if is_too_many or (goal_type.remaining and target != available):
        raise BadInput(f"the goal {name!r} asks for {target}, but the board has {available}")
    return Goal(goal_type, target)


def _amount_on_board(level: Level, goal_type: GoalType) -> int:
    """How much clearing the whole of the level's board would count toward a goal type."""
    grid, table = level.grid, level.table
    if goal_type.remaining:
        board = Board(with_picture_hidden(level, ""), first_state(grid, Random(0)))
        return len(goal_type.remaining(board))
    counts: Counter[GoalType | None] = Counter()
    for piece in grid.pieces.values():
        counts.update(stage.counts_toward for stage in table.stages(piece.type))
    for floor in grid.floor.values():
        counts[table.floors[floor.type].counts_toward] += floor.layers
    if table.cover:
        counts[table.cover.counts_toward] += len(grid.cover)
    return counts[goal_type]


def _check_boss(level: Level) -> None:
    """Raise BadInput unless any boss is one square of four cells, and is the only goal."""
    pieces = level.grid.pieces
    cells = sorted(cell for cell, piece in pieces.items() if level.table[piece.type].is_boss)
    if not cells:
        return
    x, y = cells[0]
    is_square = cells == [(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)]
    if not is_square or len({pieces[cell].type for cell in cells}) > 1:
        raise BadInput("a boss must be one square of four cells")
    if [goal.type for goal in level.goals] != [level.table[pieces[x, y].type].counts_toward]:
        raise BadInput("a boss must be its level's only goal")
