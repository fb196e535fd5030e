"""The proven shortest solution of a board that fits in 4x4, by iterative deepening.

A smaller board is searched as the bottom right corner of a 4x4 whose other tiles never move.
"""

from typing import NamedTuple

import numpy as np

from game.slide.solver.board import Board, Work
from game.slide.solver.layers import NO_MOVE, Array, Links, branch, distinct, source_table, trace
from game.slide.solver.patterns import GROUPS, SIDE, load_tables

CHUNK = 6000
"""Boards expanded between yields. Going deep before taking the next chunk bounds the memory."""

CELLS = np.arange(SIDE * SIDE, dtype=np.uint64)
MIRROR = CELLS % SIDE * SIDE + CELLS // SIDE
"""Mirrored in its diagonal a board is as far from the goal, but the tables may say more."""
SHIFTS = 4 * np.argsort([*sum(GROUPS, ()), SIDE * SIDE - 1]).astype(np.uint64)
"""Where each tile's cell is packed, so that the bits of a group are its table's index."""
MIRROR_SHIFTS = SHIFTS[MIRROR]


class Layer(NamedTuple):
    tiles: Array
    """Four bits a cell, naming its tile; zero for the gap."""
    cells: Array
    """Four bits a tile, naming its cell."""
    mirrored_cells: Array
    gaps: Array
    last_moves: Array


def shortest(board: Board, known: str, at_least: int = 0) -> Work[str]:
    """A known solution saves the last round, which is the dearest, if none is shorter."""
    search = _Search(board)
    for length in range(max(at_least, board.manhattan()), len(known), 2):  # all have one parity
        if moves := (yield from search.within(length, search.start, [])):
            return moves
    return known


class _Search:
    def __init__(self, board: Board) -> None:
        self.shape = width, height = board.width, board.height
        self.corner = corner = CELLS.reshape(SIDE, SIDE)[-height:, -width:].ravel()
        tiles = CELLS.copy()
        tiles[corner] = corner[list(board.tiles)]
        cells = CELLS[tiles != CELLS[-1]]
        tiles = tiles[cells]
        packed = tiles << 4 * cells, cells << SHIFTS[tiles], MIRROR[cells] << MIRROR_SHIFTS[tiles]
        fields = (*(field.sum() for field in packed), board.gap, NO_MOVE)
        self.start = Layer(*(np.array([field]) for field in fields))

    def within(self, length: int, layer: Layer, history: list[Links]) -> Work[str | None]:
        """A solution that goes on from this layer for exactly `length` more moves."""
        if length == 0:
            return trace(history, 0)
        yield None
        layer, links = self._children(layer, length - 1)
        for first in range(0, len(layer.gaps), CHUNK):
            part = slice(first, first + CHUNK)
            chunk = Layer(*(field[part] for field in layer))
            path = [*history, Links(links.parents[part], links.moves[part])]
            if moves := (yield from self.within(length - 1, chunk, path)):
                return moves
        return None

    def _children(self, layer: Layer, moves_left: int) -> tuple[Layer, Links]:
        """The boards one move on that the tables allow to be solved in the moves left."""
        parents, moves = links = branch(*self.shape, layer.gaps, layer.last_moves)
        old_gaps = layer.gaps.take(parents)
        gaps = source_table(*self.shape).take(4 * old_gaps + moves)
        origin, target = self.corner.take(gaps), self.corner.take(old_gaps)
        tiles = layer.tiles.take(parents)
        tile = tiles >> 4 * origin & 15
        tiles ^= tile << 4 * origin | tile << 4 * target
        tile, travel = tile.view(np.int64), origin ^ target
        cells = layer.cells.take(parents) ^ travel << SHIFTS.take(tile)
        mirrored_travel = MIRROR.take(travel.view(np.int64))  # mirroring only rearranges bits
        mirrored = layer.mirrored_cells.take(parents) ^ mirrored_travel << MIRROR_SHIFTS.take(tile)
        kept = np.flatnonzero(_moves_needed(cells) <= moves_left)
        kept = kept.compress(_moves_needed(mirrored.take(kept)) <= moves_left)
        kept = kept.compress(distinct(cells.take(kept)))
        fields = tiles, cells, mirrored, gaps, moves
        return Layer(*(field.take(kept) for field in fields)), links.only(kept)


def _moves_needed(cells: Array) -> Array:
    total, cells = np.zeros(len(cells), np.uint8), cells.view(np.int64)
    for table, group in zip(load_tables(), GROUPS, strict=True):
        total += table.take(cells & len(table) - 1)
        cells = cells >> 4 * len(group)
    return total
