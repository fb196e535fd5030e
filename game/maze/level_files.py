"""Maze's Journey levels, and how a seed varies one."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core.levels import check_words, level_path, read_level_file
from game.core.rng import Random
from game.maze.layout import Layout
from game.maze.notation import KEYS, PORTALS, format_maze, parse_maze

FIELDS = {"name": str, "tip": str, "fog": bool, "board": str}


class Level(NamedTuple):
    name: str
    tip: str
    fog: bool
    layout: Layout

    def varied(self, seed: str) -> Layout:
        """Mirrored, with other keys and portals. It is the same puzzle, so par stays."""
        random = Random.from_seed(seed)
        rows = format_maze(self.layout, self.layout.grid).split("\n")
        keys, portals = list(KEYS.strip()), list(PORTALS)
        random.shuffle(keys)
        random.shuffle(portals)
        old, new = KEYS.strip() + PORTALS, "".join(keys + portals)
        swaps = str.maketrans(old + old.upper(), new + new.upper())
        if random.below(2):
            rows, swaps = [row[::-1] for row in rows], swaps | str.maketrans("<>", "><")
        if random.below(2) and not self.layout.has_shape:  # a picture stays upright
            rows, swaps = rows[::-1], swaps | str.maketrans("^v", "v^")
        return parse_maze("\n".join(rows).translate(swaps))


@cache
def load_level(versioned_mode: str, number: int) -> Level:
    return read_level(level_path(versioned_mode, number))


def read_level(path: Path) -> Level:
    return read_level_file(path, FIELDS, {"tip": "", "fog": False}, _parse)


def _parse(data: dict[str, Any]) -> Level:
    check_words(data)
    return Level(data["name"], data["tip"], data["fog"], parse_maze(data["board"]))
