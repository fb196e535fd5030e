"""Additive pattern tables for 4x4: the moves that a group of tiles needs if the rest are blank."""

import numpy as np
from numpy.typing import NDArray

from assets import ASSETS
from game.core.table_cache import kept

FILE = ASSETS / "tables" / "patterns.npz"
SIDE = 4
GROUPS = ((0, 4, 5, 8, 9, 12), (6, 7, 10, 11, 13, 14), (1, 2, 3))
"""A table's index holds the cell of each tile of its group in four bits, the first tile lowest."""


def manhattan_table(group: tuple[int, ...]) -> NDArray[np.uint8]:
    y, x = np.divmod(np.arange(SIDE * SIDE), SIDE)
    table = np.zeros(1, np.uint8)
    for tile in group:
        distances = abs(x - x[tile]) + abs(y - y[tile])
        table = np.add.outer(distances.astype(np.uint8), table).ravel()
    return table


@kept
def load_tables() -> list[NDArray[np.uint8]]:
    """The file holds the excess over Manhattan distance, which packs far smaller."""
    with np.load(FILE) as file:
        return [file[name] + manhattan_table(g) for name, g in zip(file, GROUPS, strict=True)]
