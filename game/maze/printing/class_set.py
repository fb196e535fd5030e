"""Choosing different mazes of about one difficulty, so that a class gets a fair set."""

import math
from collections.abc import Callable, Iterable
from statistics import median_low
from threading import Lock
from typing import NamedTuple

from game.core.code import Code
from game.core.errors import BadInput
from game.core.language import _
from game.core.search import best_solution
from game.maze.rules import MazeRules

SET_SIZES = range(1, 101)
"""How many mazes a set may hold."""
MOST_ROOMS = 4_000_000
"""The most rooms in a whole set."""
TOLERANCE = 0.1
"""How far a par may be from the median: half the promised 20%, as the median is an estimate."""
SAMPLING_EFFORT = 2_000_000
"""The work that may go into estimating the median, counted in rooms of a maze with no trick."""
EFFORT_PER_TRICK = 4
"""The work that each trick adds to a room."""
FEWEST_SAMPLES = 21
MOST_SAMPLES = 401
TRIES_PER_MAZE = 60
TRIES_PER_EASED_MAZE = 1000
"""Eased mazes may be only a few in a hundred, but are small and quick to deal."""
EASED_RANK = 0.25
"""The share of a kind's mazes that are shorter, or have fewer symbols, than its eased ones."""
SEED_STEM_LENGTH = 11
"""How much of the model's seed starts each candidate's, leaving room for a number."""


def check_set_size(count: int, rooms: int) -> None:
    """Raise BadInput if a set cannot hold `count` mazes, or that many `rooms` in all."""
    if count not in SET_SIZES:
        raise BadInput(f"a set holds {SET_SIZES[0]} to {SET_SIZES[-1]} mazes, not {count}")
    if rooms > MOST_ROOMS:
        raise BadInput(f"a set holds at most {MOST_ROOMS:,} rooms, not {rooms:,}")


def largest_set(model: MazeRules) -> int:
    """The most mazes of the model's kind that a set may hold."""
    if model.typed_kind.level:
        return 1
    return min(SET_SIZES[-1], MOST_ROOMS // (model.width * model.height))


def similar_mazes(model: MazeRules, count: int) -> list[MazeRules]:
    """`count` different mazes of the model's kind, whose pars are near that kind's median.

    A set of one is the model itself.
    Raises BadInput if the set is too large, or too few such mazes are found.
    """
    rooms = model.width * model.height
    check_set_size(count, rooms)
    if count * rooms > MOST_ROOMS:
        raise BadInput(_("a set of mazes this large holds at most {}").format(MOST_ROOMS // rooms))
    if count == 1:
        return [model]
    if model.typed_kind.level:
        raise BadInput(_("A level is one maze, so it prints on its own."))
    return Dealer(model).deal(count)


class Candidate(NamedTuple):
    """A maze that has been dealt and solved, and that a set may take."""

    maze: MazeRules
    par: int
    symbols: int
    """How many bridges, winds, portals and icy rooms it has."""


class Dealer:
    """Finds different mazes of one kind and about one par, and keeps them. Threads may share it.

    A model always gives the same mazes in the same order, however many are asked for at a time.
    So a preview deals only as far as its page, and the file then has the very same mazes.
    """

    def __init__(
        self, model: MazeRules, most_samples: int = MOST_SAMPLES, is_eased: bool = False
    ) -> None:
        """The par is the kind's median. If `is_eased`, mazes are shorter and have few symbols."""
        self._model = model
        self._sample_size = min(most_samples, _sample_size(model))
        self._is_eased = is_eased
        self._tries_per_maze = TRIES_PER_EASED_MAZE if is_eased else TRIES_PER_MAZE
        self._sample: list[Candidate] = []
        self._tried = 0
        self._chosen: dict[tuple[object, ...], MazeRules] = {}
        self._lock = Lock()

    def deal(self, count: int, check: Callable[[], None] = lambda: None) -> list[MazeRules]:
        """The first `count` mazes. Raises BadInput if too few are found.

        `check` is called between deals, and may raise to stop the work, which is not lost.
        """
        with self._lock:
            while len(self._sample) < self._sample_size:
                check()
                self._sample.append(self._candidate(len(self._sample)))
            par, most_symbols = self._aim()
            while len(self._chosen) < count:
                check()
                if self._tried >= self._sample_size + count * self._tries_per_maze:
                    message = _("only {} different mazes of one difficulty were found at this size")
                    raise BadInput(message.format(len(self._chosen)))
                self._try_next(par, most_symbols)
            return list(self._chosen.values())[:count]

    def _aim(self) -> tuple[int, float]:
        """The par that the mazes should be near, and the most symbols that one may have."""
        if not self._is_eased:
            return median_low(each.par for each in self._sample), math.inf
        most_symbols = _low_value(each.symbols for each in self._sample)
        par = _low_value(each.par for each in self._sample if each.symbols <= most_symbols)
        return par, most_symbols

    def _try_next(self, par: int, most_symbols: float) -> None:
        """Take the next candidate, if it is near the par and has few enough symbols."""
        candidate = self._candidate(self._tried)
        self._tried += 1
        if abs(candidate.par - par) <= TOLERANCE * par and candidate.symbols <= most_symbols:
            grid = candidate.maze.start
            appearance = (grid.terrain, *sorted(grid.pieces))
            self._chosen.setdefault(appearance, candidate.maze)  # two seeds may deal one small maze

    def _candidate(self, number: int) -> Candidate:
        """The model's candidate with this number, which is dealt unless it is in the sample."""
        if number < len(self._sample):
            return self._sample[number]
        maze = with_seed(self._model, f"{self._model.seed[:SEED_STEM_LENGTH]}N{number}")
        first_state, _steps = maze.deal()
        par = len(best_solution(maze.solve(first_state)).moves)
        layout = maze.layout
        symbols = sum(map(len, (layout.bridges, layout.winds, layout.portals, layout.ice)))
        return Candidate(maze, par, symbols)


def _low_value(values: Iterable[int]) -> int:
    """The value that `EASED_RANK` of the values are below."""
    in_order = sorted(values)
    return in_order[int(len(in_order) * EASED_RANK)]


def with_seed(model: MazeRules, seed: str) -> MazeRules:
    """The maze of the model's kind that has this seed."""
    size_and_options = model.kind.split("-")[1:]
    return model.from_code(Code(tuple(size_and_options), seed))


def _sample_size(model: MazeRules) -> int:
    """How many mazes to solve to estimate the median par. Large or tricky kinds get fewer."""
    effort = model.width * model.height * (1 + EFFORT_PER_TRICK * len(model.tricks))
    return max(FEWEST_SAMPLES, min(MOST_SAMPLES, SAMPLING_EFFORT // effort))
