"""How far a board looks from solved: the beam's guide. It is no bound, and is all in integers."""

import numpy as np

from game.slide.solver.board import Board
from game.slide.solver.layers import Array, source_table

STEP, SQUARED_STEP = 10, 5
"""A tile counts its distance from home, and its square: far tiles left for last cost the most."""
WANTED_WEIGHT, OTHER_WEIGHT = 3, 2
CONFLICT = 100
"""For two tiles in their home row or column in the wrong order, since one must step aside."""
GAP_STEP = 50
"""For each cell between the gap and the nearest wanted tile that is not home."""
JITTER = 4
"""Noise below this is added to each tile's cost, to break ties."""
DONE = 255


class Disorder:
    """Tiles below `wanted` must come home; the rest are brought nearer when that is cheap."""

    def __init__(self, board: Board, wanted: int, noise: Array) -> None:
        self.size = size = len(board.tiles)
        self.wanted = wanted
        cells = np.arange(size)
        y, x = np.divmod(cells, board.width)
        dx, dy = abs(x - x[:, None]), abs(y - y[:, None])
        self._cells, self._distances = cells.astype(np.uint8), (dx + dy).astype(np.uint8)
        weights = np.where(cells < wanted, WANTED_WEIGHT, OTHER_WEIGHT)
        costs = weights * (STEP * (dx + dy) + SQUARED_STEP * (dx * dx + dy * dy))
        costs += (noise % JITTER).astype(costs.dtype)
        sources = source_table(board.width, board.height)
        self._travel = (costs[:, None] - costs[sources]).astype(np.int32).ravel()

        # A move up or down can take a tile into its home row, and a sideways one into its column.
        in_line = np.stack([dy == 0, dx == 0]).astype(np.int8)
        axes = np.array([0, 0, 1, 1])
        self._entering = (in_line[axes, cells[:, None]] - in_line[axes, sources]).ravel()
        # By axis and cell: the other cells of its line, and whether each is before or after it.
        # Tiles are named by their homes, so `order` also tells which belongs before which.
        order = in_line * np.sign(cells - cells[:, None]).astype(np.int8)
        self._order = order = order.reshape(2 * size, size)
        others = max(board.width, board.height) - 1
        self._mates = np.argsort(order == 0, kind="stable")[:, :others].T.copy()
        self._mate_sides = order[np.arange(2 * size), self._mates].copy()

    def change(self, boards: Array, parents: Array, edges: Array, sources: Array) -> Array:
        """What each move adds. Its edge is four times the gap's cell, plus the move's number."""
        starts = parents * self.size
        tiles = boards.take(starts + sources)
        keys = edges * self.size + tiles
        change: Array = self._travel.take(keys)
        entering = self._entering.take(keys)
        some = np.flatnonzero(entering != 0)
        signs, edges = entering.take(some), edges.take(some)
        axes = (edges >> 1 & 1) * self.size
        spots = axes + np.where(signs > 0, edges >> 2, sources.take(some))
        mates = boards.take(self._mates.take(spots, axis=1) + starts.take(some))
        orders = self._order.take((axes + tiles.take(some)) * self.size + mates)
        conflicts = orders * self._mate_sides.take(spots, axis=1) < 0
        change[some] += CONFLICT * conflicts.sum(axis=0, dtype=np.int32) * signs
        return change

    def gap_distances(self, boards: Array, gaps: Array) -> Array:
        """To the nearest wanted tile that is not home, or DONE."""
        distances = (boards == self._cells).view(np.uint8)  # then in place, to spare page faults
        distances |= (boards >= self.wanted).view(np.uint8)
        distances *= DONE
        distances |= self._distances.take(gaps, axis=0)
        return np.minimum.reduceat(distances.ravel(), np.arange(0, boards.size, self.size))
