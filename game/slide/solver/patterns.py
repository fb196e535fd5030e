"""Additive pattern tables for 4x4: the moves that a group of tiles needs if the rest are blank."""

import numpy as np
from numpy.typing import NDArray

from assets import ASSETS
from game.core.table_cache import cached_table

FILE = ASSETS / "tables" / "patterns.npz"
SIDE = 4
GROUPS = ((0, 4, 5, 8, 9, 12), (6, 7, 10, 11, 13, 14), (1, 2, 3))
"""The tiles of each table. Its index holds each one's cell in four bits, the first tile lowest."""


def manhattan_table(group: tuple[int, ...]) -> NDArray[np.uint8]:
    """The summed distance from home of a group's tiles, for each index of its pattern table."""
    y, x = np.divmod(np.arange(SIDE * SIDE), SIDE)
    table = np.zeros(1, np.uint8)
    for tile in group:
        distances = abs(x - x[tile]) + abs(y - y[tile])
        table = np.add.outer(distances.astype(np.uint8), table).ravel()
    return table


@cached_table
def load_tables() -> list[NDArray[np.uint8]]:
    """The pattern table of each of `GROUPS`, read from the file unless they are still cached.

    The file holds only their excess over the Manhattan distance, which packs far smaller.
    """
    with np.load(FILE) as file:
        return [
            file[name] + manhattan_table(group) for name, group in zip(file, GROUPS, strict=True)
        ]
