"""Different mazes of about one difficulty, so that a class gets a fair set."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from statistics import median_low

from game.core.code import Code
from game.core.errors import BadInput
from game.core.language import _
from game.core.search import best_solution
from game.maze.rules import MazeRules

COUNTS = range(1, 101)
MOST_ROOMS = 4_000_000
"""In a whole set."""
TOLERANCE = 0.1
"""Half of the 20% that is promised: the median is itself an estimate."""
SAMPLE_ROOMS, FEWEST_SAMPLES, MOST_SAMPLES = 2_000_000, 21, 401
TRIES_PER_MAZE, EFFORT_PER_TRICK = 60, 4


def check_set(count: int, rooms: int) -> None:
    if count not in COUNTS:
        raise BadInput(f"a set holds {COUNTS[0]} to {COUNTS[-1]} mazes, not {count}")
    if rooms > MOST_ROOMS:
        raise BadInput(f"a set holds at most {MOST_ROOMS:,} rooms, not {rooms:,}")


def similar_mazes(
    like: MazeRules, count: int, report: Callable[[float], None] = lambda share: None
) -> list[MazeRules]:
    """Mazes with the same options, whose pars are near the median. One maze is `like` itself."""
    rooms = like.width * like.height
    check_set(count, rooms)
    if count * rooms > MOST_ROOMS:
        raise BadInput(_("a set of mazes this large holds at most {}").format(MOST_ROOMS // rooms))
    if count == 1:
        return [like]
    if like.typed_kind.level:
        raise BadInput(_("A level is one maze, so it prints on its own."))
    effort = rooms * (1 + EFFORT_PER_TRICK * len(like.tricks))
    samples = max(FEWEST_SAMPLES, min(MOST_SAMPLES, SAMPLE_ROOMS // effort))
    candidates = _candidates(like, samples + count * TRIES_PER_MAZE)
    sampled = []
    for candidate in islice(candidates, samples):
        sampled.append(candidate)
        report(len(sampled) / samples / 2)
    median = median_low(par for par, _maze in sampled)
    chosen: dict[tuple[object, ...], MazeRules] = {}
    for par, maze in chain(sampled, candidates):
        if abs(par - median) <= TOLERANCE * median:
            chosen.setdefault((maze.start.terrain, *sorted(maze.start.pieces)), maze)
        report((1 + len(chosen) / count) / 2)
        if len(chosen) == count:
            return list(chosen.values())
    message = _("only {} different mazes of one difficulty were found at this size")
    raise BadInput(message.format(len(chosen)))


def with_seed(like: MazeRules, seed: str) -> MazeRules:
    """Another maze of the same kind."""
    return like.from_code(Code(tuple(like.kind.split("-")[1:]), seed))


def _candidates(like: MazeRules, count: int) -> Iterator[tuple[int, MazeRules]]:
    for number in range(count):
        maze = with_seed(like, f"{like.seed[:11]}N{number}")
        yield len(best_solution(maze.solve(maze.deal()[0])).moves), maze
