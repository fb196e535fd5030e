"""Beam search: go on, a move at a time, from only the least disordered boards."""

import numpy as np
from numpy.random import PCG64

from game.slide.solver.board import Board, Work
from game.slide.solver.disorder import DONE, GAP_STEP, JITTER, Disorder
from game.slide.solver.layers import NO_MOVE, Array, branch, distinct, slots, source_table, trace

PATIENCE = 40
"""Moves without a less disordered board before the search gives up."""


def beam(board: Board, wanted: int, breadth: int, seed: int) -> Work[str | None]:
    """Moves that bring the first `wanted` tiles home. Each seed tries a slightly different way."""
    size, shape = len(board.tiles), (board.width, board.height)
    # Unlike NumPy's other random numbers, these are promised never to change.
    marks = PCG64(seed).random_raw((size, size))
    disorder = Disorder(board, wanted, (marks % JITTER).astype(np.int32))
    sources = source_table(*shape).ravel()
    seen_bits = breadth.bit_length() + 4
    seen = np.zeros(1 << seen_bits, np.uint64)

    boards, gaps = np.array([board.tiles], np.uint8), np.array([board.gap])
    costs, hashes, last_moves = np.zeros(1, np.int32), np.ones(1, np.uint64), np.array([NO_MOVE])
    history = []
    least, waited = 0, 0
    while waited < PATIENCE and len(gaps):
        yield None
        distances = disorder.gap_distances(boards, gaps)
        if len(done := np.flatnonzero(distances == DONE)):
            return trace(history, done[costs[done].argmin()])
        waited = 0 if costs.min() < least else waited + 1
        least = min(least, costs.min())

        yield None
        parents, moves = links = branch(*shape, gaps, last_moves)
        edges = 4 * gaps.take(parents) + moves
        new_gaps = sources.take(edges)
        costs = costs.take(parents) + disorder.change(boards, parents, edges, new_gaps)

        yield None
        kept = _lowest(costs + GAP_STEP * distances.take(parents).astype(np.int32), breadth)
        parents, old_gaps, gaps = parents.take(kept), edges.take(kept) >> 2, new_gaps.take(kept)
        tiles = boards.take(parents * size + gaps)
        hashes = hashes.take(parents) ^ marks.take(old_gaps * size + tiles)
        hashes ^= marks.take(gaps * size + tiles)
        own = slots(hashes, seen_bits)
        fresh = np.flatnonzero(distinct(hashes) & (seen.take(own) != hashes))
        seen[own] = hashes

        yield None
        kept, gaps, hashes = kept.take(fresh), gaps.take(fresh), hashes.take(fresh)
        costs, last_moves = costs.take(kept), moves.take(kept)
        boards = boards.take(parents.take(fresh), axis=0)
        starts = np.arange(0, boards.size, size)
        boards.ravel()[starts + old_gaps.take(fresh)] = tiles.take(fresh)
        boards.ravel()[starts + gaps] = size - 1
        history.append(links.only(kept))
    return None


def _lowest(scores: Array, count: int) -> Array:
    """Only the cut-off's value is taken from the partition, whose order varies by machine."""
    if len(scores) <= count:
        return np.arange(len(scores))
    cutoff = np.partition(scores, count)[count]
    return np.flatnonzero(scores <= cutoff)[: 2 * count]
