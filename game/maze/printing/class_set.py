"""Choosing different mazes of about one difficulty, so that a class gets a fair set."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from statistics import median_low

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
SEED_STEM_LENGTH = 11
"""How much of the model's seed starts each candidate's, leaving room for a number."""


def check_set_size(count: int, rooms: int) -> None:
    """Raise BadInput if a set cannot hold `count` mazes, or that many `rooms` in all."""
    if count not in SET_SIZES:
        raise BadInput(f"a set holds {SET_SIZES[0]} to {SET_SIZES[-1]} mazes, not {count}")
    if rooms > MOST_ROOMS:
        raise BadInput(f"a set holds at most {MOST_ROOMS:,} rooms, not {rooms:,}")


def similar_mazes(
    model: MazeRules, count: int, report: Callable[[float], None] = lambda share: None
) -> list[MazeRules]:
    """`count` different mazes of the model's kind, whose pars are near that kind's median.

    A set of one is the model itself. `report` is called with the share of the work that is done.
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

    sample_size = _sample_size(model)
    candidates = _mazes_with_pars(model, sample_size + count * TRIES_PER_MAZE)
    sample = []
    for candidate in islice(candidates, sample_size):
        sample.append(candidate)
        report(len(sample) / sample_size / 2)
    median = median_low(par for _maze, par in sample)

    chosen: dict[tuple[object, ...], MazeRules] = {}
    for maze, par in chain(sample, candidates):
        if abs(par - median) <= TOLERANCE * median:
            appearance = (maze.start.terrain, *sorted(maze.start.pieces))
            chosen.setdefault(appearance, maze)  # two seeds may deal the same small maze
        report((1 + len(chosen) / count) / 2)
        if len(chosen) == count:
            return list(chosen.values())
    message = _("only {} different mazes of one difficulty were found at this size")
    raise BadInput(message.format(len(chosen)))


def with_seed(model: MazeRules, seed: str) -> MazeRules:
    """The maze of the model's kind that has this seed."""
    size_and_options = model.kind.split("-")[1:]
    return model.from_code(Code(tuple(size_and_options), seed))


def _sample_size(model: MazeRules) -> int:
    """How many mazes to solve to estimate the median par. Large or tricky kinds get fewer."""
    effort = model.width * model.height * (1 + EFFORT_PER_TRICK * len(model.tricks))
    return max(FEWEST_SAMPLES, min(MOST_SAMPLES, SAMPLING_EFFORT // effort))


def _mazes_with_pars(model: MazeRules, count: int) -> Iterator[tuple[MazeRules, int]]:
    """Yield `count` mazes of the model's kind, each with its par. A model always has the same."""
    for number in range(count):
        maze = with_seed(model, f"{model.seed[:SEED_STEM_LENGTH]}N{number}")
        first_state, _steps = maze.deal()
        yield maze, len(best_solution(maze.solve(first_state)).moves)
