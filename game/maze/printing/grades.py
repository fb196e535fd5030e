"""A worksheet's mazes, by how hard they are."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.core.code import Code
from game.core.grid import Size
from game.core.language import N_, _
from game.maze.dealing import TRICKS
from game.maze.printing.class_set import similar_mazes, with_seed
from game.maze.rules import MazeRules
from game.maze.rules2 import Maze2Rules, smallest_for
from game.maze.shapes import OUTLINES


class Grade(NamedTuple):
    title: str
    ages: str
    size: Size

    @property
    def label(self) -> str:
        return f"{_(self.title)}, {_(self.ages)}"


GRADES = {
    "easy": Grade(N_("Easy"), N_("ages 4–6"), (6, 7)),
    "medium": Grade(N_("Medium"), N_("ages 7–9"), (12, 14)),
    "hard": Grade(N_("Hard"), N_("ages 10 and up"), (18, 20)),
}
SHAPE_GROWTH = 1.3
"""A shape leaves out the corners, and needs more rooms to be known."""


class Batch(NamedTuple):
    like: MazeRules
    size: int
    label: str = ""


def batches(counts: Mapping[str, int], options: Sequence[str], seed: str) -> list[Batch]:
    """From easy to hard. A maze grows if its shape and ideas need the room."""
    least = sorted(smallest_for(len({*TRICKS, *OUTLINES}.intersection(options))))
    growth = SHAPE_GROWTH if OUTLINES.keys() & set(options) else 1

    def batch(name: str, grade: Grade) -> Batch:
        width, height = (max(round(s * growth), n) for s, n in zip(grade.size, least, strict=True))
        rules = Maze2Rules(Code((f"{width}x{height}", *options), seed))
        return Batch(rules, counts[name], grade.label)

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
        with_seed(like, str(number)) if number else like
        for like, size, _label in wanted
        for number in range(min(most, size))
    ][:most]


def labels_of(wanted: Sequence[Batch]) -> list[str]:
    return [batch.label for batch in wanted for _maze in range(batch.size)]
