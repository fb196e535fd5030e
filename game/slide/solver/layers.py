"""What the array searches share. Each works on a layer: many boards, all equally many moves in."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.slide.solver.board import MOVES, move_sources

Array = NDArray[Any]

NO_MOVE = len(MOVES)
"""Stands for the last move of the starting board."""
SCATTER = np.uint64(0x9E3779B97F4A7C15)


class Links(NamedTuple):
    """How a layer was reached: each board's place in the layer before, and its last move."""

    parents: Array
    moves: Array

    def only(self, places: Array) -> "Links":
        """Packed small, since a search keeps the links of all its layers."""
        parents = self.parents[places]
        smallest = np.min_scalar_type(parents.max(initial=0))
        return Links(parents.astype(smallest), self.moves[places].astype(np.uint8))


@cache
def source_table(width: int, height: int) -> Array:
    """By the gap's cell and a move: the cell whose tile makes it, or -1."""
    cells = move_sources(width, height)
    return np.array([[sources.get(move, -1) for move in MOVES] for sources in cells])


@cache
def _onward_table(width: int, height: int) -> Array:
    """By the last move and the gap's cell: which moves are legal and do not undo the last."""
    undoes = np.arange(NO_MOVE + 1)[:, None, None] ^ 1 == np.arange(len(MOVES))
    onward: Array = (source_table(width, height) >= 0) & ~undoes
    return onward.reshape(-1, len(MOVES))


def branch(width: int, height: int, gaps: Array, last_moves: Array) -> Links:
    """Every way to go on from a layer, with the children of a board side by side."""
    rows = last_moves.astype(np.intp) * (width * height) + gaps
    children = np.flatnonzero(_onward_table(width, height).take(rows, axis=0))
    return Links(children >> 2, children & 3)


def slots(keys: Array, bits: int) -> Array:
    """Places in a hash table of 2**bits entries."""
    return (keys * SCATTER >> np.uint64(64 - bits)).astype(np.intp)


def distinct(keys: Array) -> Array:
    """A mask that drops nearly all repeats, and never the last of a key. Faster than sorting."""
    bits = len(keys).bit_length() + 2
    places, own = np.arange(len(keys), dtype=np.int32), slots(keys, bits)
    table = np.empty(1 << bits, np.int32)
    table[own] = places
    last = table.take(own)
    mask: Array = (last == places) | (keys.take(last) != keys)
    return mask


def trace(history: Sequence[Links], place: int) -> str:
    """The moves that led to a board of the last layer."""
    moves = ""
    for links in reversed(history):
        moves, place = MOVES[links.moves[place]] + moves, links.parents[place]
    return moves
