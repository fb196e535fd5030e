"""Bringing some tiles home round nails. It follows only those tiles and the gap."""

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
    branch,
    distinct,
    slots,
    source_table,
    trace,
)
from game.slide.solver.patterns import SIDE
from game.slide.tiles import Tiles

FIRST_BREADTH, BROADEST = 300, 1_000_000
LONGEST = 250
"""A sweep that has gone this many moves is lost, and a broader one is tried."""
SEEN_BITS = 18


class Sweep(NamedTuple):
    moves: str | None
    is_complete: bool
    """No board was left out for want of breadth."""


def solve(level: Level, tiles: Tiles, breadth: int) -> Search:
    """A narrow sweep finds a way, and its length then rules out most of a broad one."""
    search, narrow = _Search(level, tiles), min(breadth, FIRST_BREADTH)
    while (first := (yield from search.sweep(narrow, LONGEST))).moves is None:
        narrow *= 2
    second = first
    if not first.is_complete:
        second = yield from search.sweep(breadth, len(first.moves) - 1)
    yield Solution(list(second.moves or first.moves), optimal=second.is_complete)


def improve(level: Level, tiles: Tiles, known: str | None, breadth: int) -> Search:
    """On a small board it sweeps ever more broadly, until it has a proof."""
    if not level.distance_of(tiles):
        yield Solution("", optimal=True)
        return
    search, is_small = _Search(level, tiles), max(level.width, level.height) <= SIDE
    while True:
        moves, is_complete = yield from search.sweep(breadth, len(known) - 1 if known else LONGEST)
        known, breadth = moves or known, breadth * 4
        if known and (is_complete or not is_small or breadth > BROADEST):
            yield Solution(known, optimal=is_complete)
            return


class _Search:
    """A layer has a column for each board, and a row for the place of each of the goal's tiles."""

    def __init__(self, level: Level, tiles: Tiles) -> None:
        self.shape, self.gap = (level.width, level.height), tiles.index(0)
        self.start = np.array([[tiles.index(tile)] for tile in level.goal], np.uint8)
        self.homes = np.array(level.goal, np.uint8)[:, None] - 1
        self.is_loose = ~np.isin(np.arange(level.size) + 1, level.nails)
        self.steps = _steps_between(level).ravel()
        self.size = level.size
        self.marks = PCG64(0).random_raw((len(level.goal) + 1, level.size))

    def sweep(self, breadth: int, most_moves: int) -> Work[Sweep]:
        """Breadth first. A layer that is too broad keeps the boards that look nearest."""
        places, gaps, last_moves = self.start, np.array([self.gap]), np.array([NO_MOVE])
        seen, is_complete = np.zeros(1 << SEEN_BITS, np.uint64), True
        history: list[Links] = []
        while len(gaps):
            if len(won := np.flatnonzero((places == self.homes).all(axis=0))):
                return Sweep(trace(history, won[0]), is_complete)
            yield None
            places, gaps, links = self._children(places, gaps, last_moves)
            yield None
            least, guess = self._moves_needed(places, gaps)
            kept = np.flatnonzero(least < most_moves - len(history))
            yield None
            kept = kept.compress(self._unseen(places.take(kept, axis=1), gaps.take(kept), seen))
            if len(kept) > breadth:
                kept = kept.take(guess.take(kept).argsort(kind="stable")[:breadth])
                is_complete = False
            places, gaps, last_moves = places.take(kept, axis=1), gaps[kept], links.moves[kept]
            history.append(links.only(kept))
        return Sweep(None, is_complete)

    def _children(self, places: Array, gaps: Array, last: Array) -> tuple[Array, Array, Links]:
        parents, moves = branch(*self.shape, gaps, last)
        sources = source_table(*self.shape).take(4 * gaps.take(parents) + moves)
        legal = self.is_loose.take(sources)
        parents, moves, sources = parents[legal], moves[legal], sources[legal].astype(np.uint8)
        places = places.take(parents, axis=1)
        places = np.where(places == sources, gaps.take(parents).astype(np.uint8), places)
        return places, sources.astype(np.intp), Links(parents, moves)

    def _moves_needed(self, places: Array, gaps: Array) -> tuple[Array, Array]:
        """At least, since the gap must first reach a tile; and at a guess."""
        rows = places.astype(np.int16) * self.size
        away = self.steps.take(rows + self.homes)
        from_gap = self.steps.take(rows + gaps.astype(np.int16))
        total = away.sum(axis=0, dtype=np.int16)
        least = total + (from_gap.min(axis=0) - 1) * (total > 0)
        to_a_stray = np.where(away > 0, from_gap, self.size).min(axis=0)
        return least, (4 * total + to_a_stray) * (total > 0)

    def _unseen(self, places: Array, gaps: Array, seen: Array) -> Array:
        hashes = self.marks[-1].take(gaps)
        for marks, row in zip(self.marks, places, strict=False):
            hashes ^= marks.take(row)
        own = slots(hashes, SEEN_BITS)
        new: Array = distinct(hashes) & (seen.take(own) != hashes)
        seen[own] = hashes
        return new


def _steps_between(level: Level) -> Array:
    """From each place to each other, going round the nails."""
    steps = level.size * (1 - np.eye(level.size, dtype=np.int16))
    for place in range(level.size):
        steps[place, list(level.sources(place).values())] = 1
    for via in range(level.size):
        steps = np.minimum(steps, steps[:, via, None] + steps[via])
    return steps
