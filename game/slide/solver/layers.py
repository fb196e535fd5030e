"""What the array searches share. Each works on a layer: many boards, all equally many moves in."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.slide.solver.board import MOVES, move_sources

Array = NDArray[Any]

NO_MOVE = len(MOVES)
"""The number that stands for the last move of the starting board, which has had none."""
HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
"""2**64 divided by the golden ratio, which scatters similar keys over a hash table."""


class Links(NamedTuple):
    """How a layer was reached: each board's parent's index in the layer before, and its move."""

    parents: Array
    moves: Array

    def select(self, indexes: Array) -> "Links":
        """The links of only these boards, packed small since a search keeps every layer's."""
        parents = self.parents[indexes]
        smallest_type = np.min_scalar_type(parents.max(initial=0))
        return Links(parents.astype(smallest_type), self.moves[indexes].astype(np.uint8))


class SeenBoards:
    """The hashes of the boards that a search has met, in a table of 2**bits entries.

    A later hash may push an earlier one out. So a repeat can pass for new, but not the reverse.
    """

    def __init__(self, bits: int) -> None:
        self._bits = bits
        self._table = np.zeros(1 << bits, np.uint64)

    def add(self, hashes: Array) -> Array:
        """Remember these hashes, and return a mask of those that are new."""
        slots = _hash_slots(hashes, self._bits)
        is_new: Array = distinct_mask(hashes) & (self._table.take(slots) != hashes)
        self._table[slots] = hashes
        return is_new


@cache
def source_table(width: int, height: int) -> Array:
    """A table, by the gap's cell and a move's number, of the cell whose tile makes it, or -1.

    An index into the flattened table, `4 * gap + move`, is called an edge.
    """
    cells = move_sources(width, height)
    return np.array([[sources.get(move, -1) for move in MOVES] for sources in cells])


@cache
def _onward_table(width: int, height: int) -> Array:
    """A mask of the moves that are legal and do not undo the last.

    It has a row for each last move and cell of the gap, and a column for each move.
    """
    undoes = (np.arange(NO_MOVE + 1)[:, None, None] ^ 1) == np.arange(len(MOVES))
    onward: Array = (source_table(width, height) >= 0) & ~undoes
    return onward.reshape(-1, len(MOVES))


def branch(width: int, height: int, gaps: Array, last_moves: Array) -> Links:
    """The links for every legal move from a layer, but for those that undo the last move.

    The children of one board are side by side.
    """
    rows = last_moves.astype(np.intp) * (width * height) + gaps
    children = np.flatnonzero(_onward_table(width, height).take(rows, axis=0))
    return Links(children >> 2, children & 3)  # a row of the table has four moves


def _hash_slots(keys: Array, bits: int) -> Array:
    """The index of each 64-bit key in a hash table of 2**bits entries."""
    return ((keys * HASH_MULTIPLIER) >> np.uint64(64 - bits)).astype(np.intp)


def distinct_mask(keys: Array) -> Array:
    """A mask that drops nearly all repeated keys, and never the last of one. It beats sorting."""
    bits = len(keys).bit_length() + 2
    indexes = np.arange(len(keys), dtype=np.int32)
    slots = _hash_slots(keys, bits)
    table = np.empty(1 << bits, np.int32)
    table[slots] = indexes
    last_in_slot = table.take(slots)
    mask: Array = (last_in_slot == indexes) | (keys.take(last_in_slot) != keys)
    return mask


def trace_moves(history: Sequence[Links], index: int) -> str:
    """The moves that led from the start to the board at this index of the last layer."""
    moves = ""
    for links in reversed(history):
        moves = MOVES[links.moves[index]] + moves
        index = links.parents[index]
    return moves
