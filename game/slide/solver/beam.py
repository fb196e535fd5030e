"""Beam search: go on, a move at a time, from only the least disordered boards."""

import numpy as np
from numpy.random import PCG64

from game.slide.solver.board import Board, Work
from game.slide.solver.disorder import DONE, GAP_STEP_COST, Disorder
from game.slide.solver.layers import (
    NO_MOVE,
    Array,
    Links,
    SeenBoards,
    branch,
    source_table,
    trace_moves,
)

PATIENCE = 30
"""The moves without a less disordered board after which the search gives up."""
CHUNK = 12_000
"""The moves that are scored between yields."""


def beam_search(board: Board, wanted_count: int, breadth: int, seed: int) -> Work[str]:
    """Search for moves that bring the first `wanted_count` tiles home.

    About `breadth` boards are kept at each depth, and `seed` breaks ties between them. If the
    search gives up, it returns the moves to the least disordered board that it met.
    """
    beam = _Beam(board, wanted_count, breadth, seed)
    history: list[Links] = []
    least_cost = 0
    best_depth = 0
    best_index = 0
    while len(beam.gaps) > 0 and len(history) < best_depth + PATIENCE:
        yield None
        costs = beam.costs
        distances = beam.disorder.gap_distances(beam.boards, beam.gaps)
        finished = np.flatnonzero(distances == DONE)
        if len(finished) > 0:
            return trace_moves(history, finished[costs[finished].argmin()])
        index = int(costs.argmin())
        if costs[index] < least_cost:
            least_cost = costs[index]
            best_depth = len(history)
            best_index = index
        links = yield from beam.advance(GAP_STEP_COST * distances.astype(np.int32))
        history.append(links)
    return trace_moves(history[:best_depth], best_index)


class _Beam:
    """The current layer of `beam_search`. Each of its arrays has a row for each board."""

    def __init__(self, board: Board, wanted_count: int, breadth: int, seed: int) -> None:
        self.shape = board.width, board.height
        self.size = len(board.tiles)
        self.breadth = breadth
        self.hash_keys = PCG64(seed).random_raw((self.size, self.size))
        """A random number for each cell and tile. NumPy promises that raw ones never change."""
        self.disorder = Disorder(board, wanted_count, noise=self.hash_keys)
        self.seen = SeenBoards(bits=breadth.bit_length() + 3)
        """Remembering recent layers too pushes the beam out of dead ends."""

        self.boards: Array = np.array([board.tiles], np.uint8)
        self.gaps: Array = np.array([board.gap])
        self.last_moves: Array = np.array([NO_MOVE])
        self.costs: Array = np.zeros(1, np.int32)
        """Each board's disorder, less that of the starting board."""
        self.hashes: Array = np.ones(1, np.uint64)

    def advance(self, handicaps: Array) -> Work[Links]:
        """Replace the layer with the best new boards one move on, and return the links to them.

        Each board's handicap counts against its children, in this choice only. Children are
        scored from their parents, and only the chosen ones are built.
        """
        size = self.size

        # Score every move.
        yield None
        links = branch(*self.shape, self.gaps, self.last_moves)
        parents, moves = links
        edges = 4 * self.gaps.take(parents) + moves
        gaps = source_table(*self.shape).take(edges)
        costs = self.costs.take(parents)
        for first in range(0, len(costs), CHUNK):
            part = slice(first, first + CHUNK)
            yield None
            costs[part] += self.disorder.change(self.boards, parents[part], edges[part], gaps[part])

        # Choose the best, and find which of those are new.
        yield None
        kept = _indexes_of_lowest(costs + handicaps.take(parents), self.breadth)
        parents = parents.take(kept)
        old_gaps = edges.take(kept) >> 2
        gaps = gaps.take(kept)
        tiles = self.boards.take(parents * size + gaps)
        hashes = self.hashes.take(parents) ^ self.hash_keys.take(old_gaps * size + tiles)
        hashes ^= self.hash_keys.take(gaps * size + tiles)
        new = np.flatnonzero(self.seen.add(hashes))

        # Build them: copy each parent, and slide its tile.
        yield None
        kept = kept.take(new)
        self.gaps = gaps.take(new)
        self.hashes = hashes.take(new)
        self.costs = costs.take(kept)
        self.last_moves = moves.take(kept)
        self.boards = self.boards.take(parents.take(new), axis=0)
        cells = self.boards.ravel()
        starts = np.arange(0, self.boards.size, size)
        cells[starts + old_gaps.take(new)] = tiles.take(new)
        cells[starts + self.gaps] = size - 1
        return links.select(kept)


def _indexes_of_lowest(scores: Array, count: int) -> Array:
    """The indexes of about the `count` lowest scores. Ties may add up to a quarter more.

    Only the cut-off's value is taken from the partition, whose order varies by machine.
    """
    if len(scores) <= count:
        return np.arange(len(scores))
    cutoff = np.partition(scores, count)[count]
    return np.flatnonzero(scores <= cutoff)[: count + count // 4]
