"""Builds the sliding solver's pattern tables."""

import numpy as np

from assets import ASSETS
from game.slide.solver.layers import Array
from game.slide.solver.patterns import GROUPS, SIDE, manhattan_table

Cells = Array
"""Sets of cells, one bit a cell, as uint16."""

NOT_LEFT_EDGE, NOT_RIGHT_EDGE = 0xEEEE, 0x7777
FOLDER = ASSETS / "tables"
PARTS = ("patterns",)


def shifted(cells: Cells) -> dict[int, Cells]:
    """For each step from a cell to its neighbour, the sets moved by that step."""
    return {
        -SIDE: cells >> SIDE,
        SIDE: cells << SIDE,
        -1: (cells & NOT_LEFT_EDGE) >> 1,
        1: (cells & NOT_RIGHT_EDGE) << 1,
    }


def flooded(gaps: Cells, free: Cells) -> Cells:
    """Wherever the gap can go without moving a tile of the group."""
    while True:
        grown = gaps | np.bitwise_or.reduce(list(shifted(gaps).values())) & free
        if np.array_equal(grown, gaps):
            return gaps
        gaps = grown


def excess_table(group: tuple[int, ...]) -> Array:
    """Breadth first from the goal, with the set of the gap's cells for each placing of tiles."""
    manhattan = manhattan_table(group)
    excess = np.zeros_like(manhattan)
    reached = np.zeros(len(excess), np.uint16)
    frontier = np.zeros_like(reached)
    frontier[sum(tile << 4 * slot for slot, tile in enumerate(group))] = 1 << SIDE * SIDE - 1
    depth = 0
    while len(placings := np.flatnonzero(frontier)):
        new = placings[reached[placings] == 0]
        excess[new] = depth - manhattan[new]
        tiles = [(1 << (placings >> 4 * slot & 15)).astype(np.uint16) for slot in range(len(group))]
        gaps = flooded(frontier[placings], ~np.bitwise_or.reduce(tiles))
        reached[placings] |= gaps
        frontier[:] = 0
        for step, beside_gap in shifted(gaps).items():
            for slot, tile in enumerate(tiles):
                movable = np.flatnonzero(tile & beside_gap)
                frontier[placings[movable] - (step << 4 * slot)] |= tile[movable]
        frontier &= ~reached
        depth += 1
    return excess


def make(name: str) -> None:
    np.savez_compressed(FOLDER / f"{name}.npz", *map(excess_table, GROUPS))
