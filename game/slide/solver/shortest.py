"""The proven shortest solution of a board that fits in 4x4, by iterative deepening.

A smaller board is searched as the bottom right corner of a 4x4 whose other tiles never move.
"""

from typing import NamedTuple

import numpy as np

from game.slide.solver.board import Board, Work
from game.slide.solver.layers import (
    NO_MOVE,
    Array,
    Links,
    branch,
    distinct_mask,
    source_table,
    trace_moves,
)
from game.slide.solver.patterns import GROUPS, SIDE, load_tables

CHUNK = 6000
"""The boards expanded between yields. Going deep before the next chunk bounds the memory."""

BITS = 4
"""The bits that hold one tile or one cell, so that a whole board is packed into 64."""
MASK = (1 << BITS) - 1
CELLS = np.arange(SIDE * SIDE, dtype=np.uint64)
GAP = SIDE * SIDE - 1
"""The tile that stands for the gap."""
MIRROR = CELLS % SIDE * SIDE + CELLS // SIDE
"""Each cell mirrored in the diagonal. A mirrored board is as hard, but the tables may say more."""
PACKING_ORDER = [tile for group in GROUPS for tile in group] + [GAP]
SHIFTS = BITS * np.argsort(PACKING_ORDER).astype(np.uint64)
"""The bit at which each tile's cell is packed, so that a group's bits are its table's index."""
MIRROR_SHIFTS = SHIFTS[MIRROR]


class Layer(NamedTuple):
    """Many packed boards. Each array has one number for each board."""

    tiles: Array
    """The tile in each cell, with zero for the gap."""
    cells: Array
    """The cell of each tile, at its place in `SHIFTS`."""
    mirrored_cells: Array
    """The same as `cells`, for the board's mirror image."""
    gaps: Array
    """The gap's cell on the board itself, which may be smaller than 4x4."""
    last_moves: Array


def shortest(board: Board, known_route: str, at_least: int = 0) -> Work[str]:
    """Search for a shortest solution, and return `known_route` if none is shorter than that.

    Knowing a route saves the last round, which is the dearest. Lengths below `at_least` are
    not tried.
    """
    search = _ShortestSearch(board)
    first_length = max(at_least, board.manhattan())
    for length in range(first_length, len(known_route), 2):  # all solutions have one parity
        moves = yield from search.find_route(length, search.start, [])
        if moves:
            return moves
    return known_route


class _ShortestSearch:
    """One board, packed as the layer `start`, and the search from it that `shortest` repeats."""

    def __init__(self, board: Board) -> None:
        self.shape = board.width, board.height
        self.corner = CELLS.reshape(SIDE, SIDE)[-board.height :, -board.width :].ravel()
        """The cell of the 4x4 that stands for each cell of the board."""
        tiles = CELLS.copy()
        tiles[self.corner] = self.corner[list(board.tiles)]
        cells = CELLS[tiles != GAP]
        tiles = tiles[cells]
        self.start = Layer(
            tiles=np.array([(tiles << (BITS * cells)).sum()]),
            cells=np.array([(cells << SHIFTS[tiles]).sum()]),
            mirrored_cells=np.array([(MIRROR[cells] << MIRROR_SHIFTS[tiles]).sum()]),
            gaps=np.array([board.gap]),
            last_moves=np.array([NO_MOVE]),
        )

    def find_route(self, moves_left: int, layer: Layer, history: list[Links]) -> Work[str | None]:
        """Search for a solution that ends exactly `moves_left` moves after this layer.

        Returns all of its moves, with those in `history` that led to the layer, or None.
        """
        if moves_left == 0:
            return trace_moves(history, 0)
        yield None
        layer, links = self._next_layer(layer, moves_left - 1)
        for first in range(0, len(layer.gaps), CHUNK):
            part = slice(first, first + CHUNK)
            chunk = Layer(*(field[part] for field in layer))
            longer_history = [*history, Links(links.parents[part], links.moves[part])]
            moves = yield from self.find_route(moves_left - 1, chunk, longer_history)
            if moves:
                return moves
        return None

    def _next_layer(self, layer: Layer, moves_left: int) -> tuple[Layer, Links]:
        """The boards one move on that the tables allow to be solved in time, and their links."""
        links = branch(*self.shape, layer.gaps, layer.last_moves)
        parents, moves = links
        old_gaps = layer.gaps.take(parents)
        gaps = source_table(*self.shape).take(4 * old_gaps + moves)
        origin = self.corner.take(gaps)
        target = self.corner.take(old_gaps)

        # Exclusive or takes the tile out of its origin, and puts it into its target.
        tiles = layer.tiles.take(parents)
        tile = (tiles >> (BITS * origin)) & MASK
        tiles ^= (tile << (BITS * origin)) | (tile << (BITS * target))
        tile = tile.view(np.int64)
        travel = origin ^ target
        cells = layer.cells.take(parents) ^ (travel << SHIFTS.take(tile))
        mirror_travel = MIRROR.take(travel.view(np.int64))  # mirroring only rearranges bits
        mirrored = layer.mirrored_cells.take(parents) ^ (mirror_travel << MIRROR_SHIFTS.take(tile))

        kept = np.flatnonzero(_lower_bounds(cells) <= moves_left)
        kept = kept.compress(_lower_bounds(mirrored.take(kept)) <= moves_left)
        kept = kept.compress(distinct_mask(cells.take(kept)))
        children = Layer(tiles, cells, mirrored, gaps, moves)
        return Layer(*(field.take(kept) for field in children)), links.select(kept)


def _lower_bounds(cells: Array) -> Array:
    """The fewest moves that each board could need by the pattern tables, given `Layer.cells`."""
    total = np.zeros(len(cells), np.uint8)
    cells = cells.view(np.int64)
    for table, group in zip(load_tables(), GROUPS, strict=True):
        total += table.take(cells & (len(table) - 1))
        cells = cells >> (BITS * len(group))
    return total
