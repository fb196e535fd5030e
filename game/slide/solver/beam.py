"""Beam search: go on, a move at a time, from only the least disordered boards."""

import numpy as np
from numpy.random import PCG64

from game.slide.solver.board import Board, Work
from game.slide.solver.disorder import DONE, GAP_STEP, Disorder
from game.slide.solver.layers import (
    NO_MOVE,
    Array,
    Links,
    branch,
    distinct,
    slots,
    source_table,
    trace,
)

PATIENCE = 30
"""Moves without a less disordered board before the search gives up."""
CHUNK = 12_000
"""Moves scored between yields."""


def beam(board: Board, wanted: int, breadth: int, seed: int) -> Work[str]:
    """Moves that bring the first `wanted` tiles home, or as near as the search came."""
    search = _Beam(board, wanted, breadth, seed)
    history: list[Links] = []
    least_cost = best_depth = best_place = 0
    while len(search.gaps) and len(history) < best_depth + PATIENCE:
        yield None
        costs, distances = search.costs, search.disorder.gap_distances(search.boards, search.gaps)
        if len(done := np.flatnonzero(distances == DONE)):
            return trace(history, done[costs[done].argmin()])
        if costs[place := int(costs.argmin())] < least_cost:
            least_cost, best_depth, best_place = costs[place], len(history), place
        history.append((yield from search.advance(GAP_STEP * distances.astype(np.int32))))
    return trace(history[:best_depth], best_place)


class _Beam:
    """The current layer, one row of each array a board."""

    def __init__(self, board: Board, wanted: int, breadth: int, seed: int) -> None:
        self.shape, self.size = (board.width, board.height), len(board.tiles)
        self.breadth = breadth
        # Unlike NumPy's other random numbers, these are promised never to change.
        self.marks = PCG64(seed).random_raw((self.size, self.size))
        self.disorder = Disorder(board, wanted, noise=self.marks)
        self.seen_bits = breadth.bit_length() + 3
        self.seen = np.zeros(1 << self.seen_bits, np.uint64)

        self.boards: Array = np.array([board.tiles], np.uint8)
        self.gaps: Array = np.array([board.gap])
        self.last_moves: Array = np.array([NO_MOVE])
        self.costs: Array = np.zeros(1, np.int32)
        self.hashes: Array = np.ones(1, np.uint64)

    def advance(self, handicaps: Array) -> Work[Links]:
        """Children are scored from their parents, and only the chosen ones are built."""
        size = self.size
        yield None
        parents, moves = links = branch(*self.shape, self.gaps, self.last_moves)
        edges = 4 * self.gaps.take(parents) + moves
        gaps = source_table(*self.shape).take(edges)
        costs = self.costs.take(parents)
        for first in range(0, len(costs), CHUNK):
            part = slice(first, first + CHUNK)
            yield None
            costs[part] += self.disorder.change(self.boards, parents[part], edges[part], gaps[part])

        yield None
        kept = _lowest(costs + handicaps.take(parents), self.breadth)
        parents, old_gaps, gaps = parents.take(kept), edges.take(kept) >> 2, gaps.take(kept)
        tiles = self.boards.take(parents * size + gaps)
        hashes = self.hashes.take(parents) ^ self.marks.take(old_gaps * size + tiles)
        hashes ^= self.marks.take(gaps * size + tiles)
        new = self._unseen(hashes)

        yield None
        kept, self.gaps, self.hashes = kept.take(new), gaps.take(new), hashes.take(new)
        self.costs, self.last_moves = costs.take(kept), moves.take(kept)
        self.boards = self.boards.take(parents.take(new), axis=0)
        cells, starts = self.boards.ravel(), np.arange(0, self.boards.size, size)
        cells[starts + old_gaps.take(new)] = tiles.take(new)
        cells[starts + self.gaps] = size - 1
        return links.only(kept)

    def _unseen(self, hashes: Array) -> Array:
        """Remembering recent layers too pushes the beam out of dead ends."""
        own = slots(hashes, self.seen_bits)
        new = np.flatnonzero(distinct(hashes) & (self.seen.take(own) != hashes))
        self.seen[own] = hashes
        return new


def _lowest(scores: Array, count: int) -> Array:
    """Only the cut-off's value is taken from the partition, whose order varies by machine."""
    if len(scores) <= count:
        return np.arange(len(scores))
    cutoff = np.partition(scores, count)[count]
    return np.flatnonzero(scores <= cutoff)[: count + count // 4]
