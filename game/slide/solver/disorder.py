"""How far a board looks from solved, which guides the beam. It is no bound, and is in integers."""

import numpy as np

from game.slide.solver.board import Board
from game.slide.solver.layers import Array, source_table

STEP_COST = 10
"""The cost of each row and column between a tile and its home."""
SQUARED_STEP_COST = 5
"""The cost of the squares of those distances, since far tiles left for last cost the most."""
WANTED_WEIGHT = 3
"""What multiplies the cost of a tile that must come home."""
OTHER_WEIGHT = 2
"""What multiplies the cost of any other tile."""
CONFLICT_COST = 100
"""The cost of two tiles in their home row or column in the wrong order: one must step aside."""
GAP_STEP_COST = 50
"""The cost of each cell between the gap and the nearest wanted tile that is not home."""
JITTER = 4
"""Noise below this is added to each tile's cost, to break ties."""
DONE = 255
"""What `gap_distances` returns for a board on which every wanted tile is home."""


class Disorder:
    """The tables with which a beam scores moves, for boards of one size.

    The first `wanted_count` tiles must come home; the rest are brought nearer when that is cheap.
    A cell's line is its row on axis 0, and its column on axis 1.
    """

    def __init__(self, board: Board, wanted_count: int, noise: Array) -> None:
        """`noise` holds a random integer for each cell and tile."""
        size = len(board.tiles)
        self.size = size
        self.wanted_count = wanted_count
        cells = np.arange(size)
        y, x = np.divmod(cells, board.width)
        dx, dy = abs(x - x[:, None]), abs(y - y[:, None])
        self._solved = cells.astype(np.uint8)
        self._distances = (dx + dy).astype(np.uint8)
        """The distance from each cell to each other."""

        weights = np.where(cells < wanted_count, WANTED_WEIGHT, OTHER_WEIGHT)
        costs = weights * (STEP_COST * (dx + dy) + SQUARED_STEP_COST * (dx * dx + dy * dy))
        costs += (noise % JITTER).astype(costs.dtype)
        sources = source_table(board.width, board.height)
        self._cost_changes = (costs[:, None] - costs[sources]).astype(np.int32).ravel()
        """By edge and tile: how the move changes that tile's own cost."""

        # A move up or down can take a tile into its home row, and a sideways one into its column.
        in_line = np.stack([dy == 0, dx == 0]).astype(np.int8)
        move_axes = np.array([0, 0, 1, 1])
        self._entering = (in_line[move_axes, cells[:, None]] - in_line[move_axes, sources]).ravel()
        """By edge and tile: 1 if the tile enters its home line, -1 if it leaves it, else 0."""

        order = in_line * np.sign(cells - cells[:, None]).astype(np.int8)
        self._order = order.reshape(2 * size, size)
        """By axis, cell and other cell: 1 if the other is later in its line, -1 if earlier, else 0.

        Tiles are named by their homes, so this also tells which tile belongs before which.
        """
        most_mates = max(board.width, board.height) - 1
        self._mates = np.argsort(self._order == 0, kind="stable")[:, :most_mates].T.copy()
        """A column for each axis and cell, which holds the other cells of that line."""
        self._mate_sides = self._order[np.arange(2 * size), self._mates].copy()
        """The `_order` of each of `_mates`. It is 0 for those that only pad a shorter line."""

    def change(self, boards: Array, parents: Array, edges: Array, sources: Array) -> Array:
        """How much each of many moves adds to its board's disorder.

        For each move, `parents` holds the index of its board, `edges` its index in
        `source_table`, and `sources` the cell that its tile leaves.
        """
        starts = parents * self.size
        tiles = boards.take(starts + sources)
        keys = edges * self.size + tiles
        change: Array = self._cost_changes.take(keys)

        # Only a tile that enters or leaves its home line makes or ends conflicts.
        entering = self._entering.take(keys)
        crossing = np.flatnonzero(entering != 0)
        signs = entering.take(crossing)
        edges = edges.take(crossing)
        axis_offsets = ((edges >> 1) & 1) * self.size
        cells_in_line = axis_offsets + np.where(signs > 0, edges >> 2, sources.take(crossing))
        mates = boards.take(self._mates.take(cells_in_line, axis=1) + starts.take(crossing))
        home_sides = self._order.take((axis_offsets + tiles.take(crossing)) * self.size + mates)
        conflicts = home_sides * self._mate_sides.take(cells_in_line, axis=1) < 0
        change[crossing] += CONFLICT_COST * conflicts.sum(axis=0, dtype=np.int32) * signs
        return change

    def gap_distances(self, boards: Array, gaps: Array) -> Array:
        """Each board's distance from its gap to the nearest wanted tile not yet home, or DONE."""
        # One array is changed in place throughout, to spare page faults.
        distances = (boards == self._solved).view(np.uint8)
        distances |= (boards >= self.wanted_count).view(np.uint8)
        distances *= DONE
        distances |= self._distances.take(gaps, axis=0)
        return np.minimum.reduceat(distances.ravel(), np.arange(0, boards.size, self.size))
