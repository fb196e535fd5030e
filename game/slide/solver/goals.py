"""Solving a level: bringing its goal's tiles home round nails. Other tiles are not followed."""

from typing import NamedTuple

import numpy as np
from numpy.random import PCG64

from game.core.search import Search, Solution
from game.slide.level import Level
from game.slide.solver.board import Work
from game.slide.solver.layers import (
    NO_MOVE,
    Array,
    Links,
    SeenBoards,
    branch,
    source_table,
    trace_moves,
)
from game.slide.solver.patterns import SIDE
from game.slide.tiles import Tiles

FIRST_BREADTH = 300
"""The breadth of the narrow sweep that finds a first route."""
BROADEST = 1_000_000
"""The breadth beyond which `improve` gives up its proof."""
LONGEST = 250
"""A sweep that has gone this many moves is lost, and a broader one is tried."""
SEEN_BITS = 18
MOVES_PER_STEP = 4
"""A guess at how many moves it takes to bring a tile one cell nearer home."""


class Sweep(NamedTuple):
    """What one breadth-first search found."""

    moves: str | None
    """The route to the goal, or None if it found none."""
    is_complete: bool
    """Whether no board was left out for want of breadth, so that no shorter route exists."""


def solve(level: Level, tiles: Tiles, breadth: int) -> Search:
    """Yield one solution, found by following at most `breadth` boards at once if that can be.

    A narrow sweep finds a route, and its length then rules out most of a broad sweep's boards.
    """
    search = _GoalSearch(level, tiles)
    narrow_breadth = min(breadth, FIRST_BREADTH)
    first = yield from search.sweep(narrow_breadth, LONGEST)
    while first.moves is None:
        narrow_breadth *= 2
        first = yield from search.sweep(narrow_breadth, LONGEST)
    if first.is_complete:
        yield Solution(list(first.moves), optimal=True)
        return
    second = yield from search.sweep(breadth, len(first.moves) - 1)
    yield Solution(list(second.moves or first.moves), optimal=second.is_complete)


def improve(level: Level, tiles: Tiles, known_route: str | None, breadth: int) -> Search:
    """Yield one solution for a board of a review: `known_route`, unless a shorter is found.

    On a board that fits in 4x4 it sweeps ever more broadly, until it has a proof.
    """
    if level.distance_of(tiles) == 0:
        yield Solution("", optimal=True)
        return
    search = _GoalSearch(level, tiles)
    is_small = max(level.width, level.height) <= SIDE
    best = known_route
    while True:
        most_moves = len(best) - 1 if best else LONGEST
        sweep = yield from search.sweep(breadth, most_moves)
        best = sweep.moves or best
        breadth *= 4
        if best and (sweep.is_complete or not is_small or breadth > BROADEST):
            yield Solution(best, optimal=sweep.is_complete)
            return


class _GoalSearch:
    """The tables for sweeping from one board of a level. `solve` and `improve` each make one.

    A layer is `gaps`, with the gap's place on each board, and `places`, which has a column for
    each board and a row for the place of each of the goal's tiles.
    """

    def __init__(self, level: Level, tiles: Tiles) -> None:
        self.shape = level.width, level.height
        self.size = level.size
        self.start_gap = tiles.index(0)
        self.start_places = np.array([[tiles.index(tile)] for tile in level.goal], np.uint8)
        self.homes = np.array(level.goal, np.uint8)[:, None] - 1
        self.is_loose = ~np.isin(np.arange(level.size) + 1, level.nails)
        """For each place, whether it has no nail."""
        self.distances = _distances_round_nails(level).ravel()
        self.hash_keys = PCG64(0).random_raw((len(level.goal) + 1, level.size))
        """A random number for each place of each of the goal's tiles, and last of the gap."""

    def sweep(self, breadth: int, most_moves: int) -> Work[Sweep]:
        """Search breadth first for a route of at most `most_moves`.

        A layer of more than `breadth` boards keeps those that look nearest to the goal.
        """
        places = self.start_places
        gaps = np.array([self.start_gap])
        last_moves = np.array([NO_MOVE])
        seen = SeenBoards(SEEN_BITS)
        is_complete = True
        history: list[Links] = []
        while len(gaps) > 0:
            won = np.flatnonzero((places == self.homes).all(axis=0))
            if len(won) > 0:
                return Sweep(trace_moves(history, won[0]), is_complete)
            yield None
            places, gaps, links = self._next_layer(places, gaps, last_moves)
            yield None
            lower_bounds, guesses = self._estimate_moves(places, gaps)
            kept = np.flatnonzero(lower_bounds < most_moves - len(history))
            yield None
            kept = kept.compress(seen.add(self._hashes(places.take(kept, axis=1), gaps.take(kept))))
            if len(kept) > breadth:
                kept = kept.take(guesses.take(kept).argsort(kind="stable")[:breadth])
                is_complete = False
            places = places.take(kept, axis=1)
            gaps = gaps[kept]
            last_moves = links.moves[kept]
            history.append(links.select(kept))
        return Sweep(None, is_complete)

    def _next_layer(
        self, places: Array, gaps: Array, last_moves: Array
    ) -> tuple[Array, Array, Links]:
        """The places, gaps and links of every board that is one legal move on from a layer."""
        parents, moves = branch(*self.shape, gaps, last_moves)
        sources = source_table(*self.shape).take(4 * gaps.take(parents) + moves)
        is_legal = self.is_loose.take(sources)
        parents = parents[is_legal]
        moves = moves[is_legal]
        sources = sources[is_legal].astype(np.uint8)
        places = places.take(parents, axis=1)
        places = np.where(places == sources, gaps.take(parents).astype(np.uint8), places)
        return places, sources.astype(np.intp), Links(parents, moves)

    def _estimate_moves(self, places: Array, gaps: Array) -> tuple[Array, Array]:
        """A lower bound on the moves that each board needs, and a guess at them.

        The bound is the tiles' distances from home, plus the moves for the gap to reach a tile.
        """
        rows = places.astype(np.int16) * self.size
        from_home = self.distances.take(rows + self.homes)
        from_gap = self.distances.take(rows + gaps.astype(np.int16))
        total = from_home.sum(axis=0, dtype=np.int16)
        is_unsolved = total > 0
        lower_bounds = np.where(is_unsolved, total + from_gap.min(axis=0) - 1, 0)
        to_nearest_stray = np.where(from_home > 0, from_gap, self.size).min(axis=0)
        guesses = np.where(is_unsolved, MOVES_PER_STEP * total + to_nearest_stray, 0)
        return lower_bounds, guesses

    def _hashes(self, places: Array, gaps: Array) -> Array:
        """A 64-bit hash of each board of a layer."""
        hashes: Array = self.hash_keys[-1].take(gaps)
        for keys, row in zip(self.hash_keys, places, strict=False):
            hashes ^= keys.take(row)
        return hashes


def _distances_round_nails(level: Level) -> Array:
    """A table of the steps from each place to each other, going round the nails."""
    distances = level.size * (1 - np.eye(level.size, dtype=np.int16))
    for place in range(level.size):
        distances[place, list(level.move_sources(place).values())] = 1
    for via in range(level.size):  # Floyd–Warshall
        distances = np.minimum(distances, distances[:, via, None] + distances[via])
    return distances
