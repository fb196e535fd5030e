"""Reads Maze's Journey levels from their files, and varies one by a seed."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core.levels import check_name_and_tip, level_path, read_level_file
from game.core.rng import Random
from game.maze.layout import Layout
from game.maze.notation import KEYS, PORTALS, format_maze, parse_maze

FIELD_TYPES = {"name": str, "tip": str, "fog": bool, "board": str}
DEFAULTS = {"tip": "", "fog": False}


class Level(NamedTuple):
    """A level as its file gives it."""

    name: str
    tip: str
    fog: bool
    layout: Layout

    def layout_for_seed(self, seed: str) -> Layout:
        """The level's maze, perhaps mirrored, and with its key shapes and portal signs shuffled.

        It is the same puzzle on every seed, so par stays.
        """
        random = Random.from_seed(seed)
        rows = format_maze(self.layout, self.layout.grid).split("\n")
        swaps = _shuffled_keys_and_portals(random)
        mirror_left_right = random.below(2) == 1
        mirror_up_down = random.below(2) == 1
        if mirror_left_right:
            rows = [row[::-1] for row in rows]
            swaps |= str.maketrans("<>", "><")
        if mirror_up_down and not self.layout.has_shape:  # a picture stays upright
            rows = rows[::-1]
            swaps |= str.maketrans("^v", "v^")
        return parse_maze("\n".join(rows).translate(swaps))


def _shuffled_keys_and_portals(random: Random) -> dict[int, int]:
    """A table for `str.translate` that shuffles the marks of keys, their doors, and portals."""
    keys = list(KEYS.values())
    portals = list(PORTALS)
    old = "".join(keys + portals)
    random.shuffle(keys)
    random.shuffle(portals)
    new = "".join(keys + portals)
    return str.maketrans(old + old.upper(), new + new.upper())


@cache
def load_level(versioned_mode: str, number: int) -> Level:
    """The shipped level of that number, for a rules version such as `maze2`."""
    return read_level(level_path(versioned_mode, number))


def read_level(path: Path) -> Level:
    """The level in a TOML file. Raises BadInput, which names the file and its fault."""
    return read_level_file(path, FIELD_TYPES, DEFAULTS, _level_from_fields)


def _level_from_fields(fields: dict[str, Any]) -> Level:
    check_name_and_tip(fields)
    return Level(fields["name"], fields["tip"], fields["fog"], parse_maze(fields["board"]))
