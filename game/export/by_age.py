"""A worksheet's mazes, by how hard they are."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, cast

from game import catalog
from game.core.code import join
from game.core.grid import Size
from game.core.language import _, later
from game.export.class_set import similar_mazes
from game.maze.dealing import IDEAS
from game.maze.rules import MazeRules
from game.maze.second import Maze2Rules, smallest_for
from game.maze.shapes import OUTLINES


class Grade(NamedTuple):
    title: str
    ages: str
    size: Size

    @property
    def label(self) -> str:
        return f"{_(self.title)}, {_(self.ages)}"


GRADES = {
    "easy": Grade(later("Easy"), later("ages 4–6"), (6, 7)),
    "medium": Grade(later("Medium"), later("ages 7–9"), (12, 14)),
    "hard": Grade(later("Hard"), later("ages 10 and up"), (18, 20)),
}
SHAPE_GROWTH = 1.3
"""A shape leaves out the corners, and needs more rooms to be known."""


class Batch(NamedTuple):
    like: MazeRules
    size: int
    label: str = ""


def batches(counts: Mapping[str, int], options: Sequence[str], seed: str) -> list[Batch]:
    """From easy to hard. A maze grows if its shape and ideas need the room."""
    least = sorted(smallest_for(len({*IDEAS, *OUTLINES}.intersection(options))))
    growth = SHAPE_GROWTH if OUTLINES.keys() & set(options) else 1

    def batch(name: str, grade: Grade) -> Batch:
        width, height = (max(round(s * growth), n) for s, n in zip(grade.size, least, strict=True))
        rules = catalog.open_game(join(Maze2Rules.kind_of((width, height), *options), seed))
        return Batch(cast("MazeRules", rules), counts[name], grade.label)

    return [batch(name, grade) for name, grade in GRADES.items() if counts.get(name)]


def dealt(wanted: Sequence[Batch], report: Callable[[float], None]) -> list[MazeRules]:
    def report_on(size: int, share: float) -> None:
        report((len(mazes) + share * size) / sum(batch.size for batch in wanted))

    mazes: list[MazeRules] = []
    for like, size, _label in wanted:
        mazes += similar_mazes(like, size, partial(report_on, size))
    return mazes


def samples(wanted: Sequence[Batch], most: int) -> list[MazeRules]:
    """Stand-ins for the first mazes, since choosing the real ones takes many deals."""
    return [
        cast("MazeRules", catalog.open_game(join(like.kind, str(number)))) if number else like
        for like, size, _label in wanted
        for number in range(min(most, size))
    ][:most]


def labels_of(wanted: Sequence[Batch]) -> list[str]:
    return [batch.label for batch in wanted for _maze in range(batch.size)]
