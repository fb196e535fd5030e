"""Choosing a worksheet's mazes by grade: easy, medium or hard."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.core.code import Code
from game.core.grid import Size
from game.core.language import N_, _
from game.maze.dealing import TRICKS
from game.maze.printing.class_set import similar_mazes, with_seed
from game.maze.rules import MazeRules
from game.maze.rules2 import Maze2Rules, smallest_size_for
from game.maze.shapes import OUTLINES


class Grade(NamedTuple):
    """One difficulty of printed maze, with the ages that it suits and its size in rooms."""

    title: str
    ages: str
    size: Size

    @property
    def label(self) -> str:
        """The grade's title and ages in the player's language, as in `Easy, ages 4–6`."""
        return f"{_(self.title)}, {_(self.ages)}"


GRADES = {
    "easy": Grade(N_("Easy"), N_("ages 4–6"), (6, 7)),
    "medium": Grade(N_("Medium"), N_("ages 7–9"), (12, 14)),
    "hard": Grade(N_("Hard"), N_("ages 10 and up"), (18, 20)),
}
SHAPE_GROWTH = 1.3
"""How much longer a shaped maze's sides are. It has no corners, and needs rooms to be known."""


class Batch(NamedTuple):
    """A request for some mazes of one kind."""

    model: MazeRules
    """The model, whose kind the mazes have and from whose seed theirs are made."""
    size: int
    """How many mazes are wanted."""
    label: str = ""
    """The text beside each maze's number, such as its grade."""


def plan_batches(counts: Mapping[str, int], options: Sequence[str], seed: str) -> list[Batch]:
    """A batch for each grade that `counts` asks for, from easy to hard, with these options."""
    wanted = []
    for name, grade in GRADES.items():
        if counts.get(name):
            width, height = _size_for(grade, options)
            model = Maze2Rules(Code((f"{width}x{height}", *options), seed))
            wanted.append(Batch(model, counts[name], grade.label))
    return wanted


def _size_for(grade: Grade, options: Sequence[str]) -> Size:
    """The grade's size in rooms, grown if the shape and tricks among the options need more."""
    shapes_and_tricks = {*TRICKS, *OUTLINES}.intersection(options)
    least_width, least_height = sorted(smallest_size_for(len(shapes_and_tricks)))
    has_shape = any(option in OUTLINES for option in options)
    growth = SHAPE_GROWTH if has_shape else 1
    width, height = grade.size
    return max(round(width * growth), least_width), max(round(height * growth), least_height)


def deal_batches(wanted: Sequence[Batch], report: Callable[[float], None]) -> list[MazeRules]:
    """The mazes of every batch, in order. `report` is called with the share that is done."""
    total = sum(batch.size for batch in wanted)
    mazes: list[MazeRules] = []

    def report_batch_progress(batch_size: int, share: float) -> None:
        report((len(mazes) + share * batch_size) / total)

    for batch in wanted:
        mazes += similar_mazes(batch.model, batch.size, partial(report_batch_progress, batch.size))
    return mazes


def preview_mazes(wanted: Sequence[Batch], most: int) -> list[MazeRules]:
    """Stand-ins for the first `most` mazes, for a preview. The real ones take many deals."""
    mazes = []
    for batch in wanted:
        for number in range(min(most, batch.size)):
            mazes.append(batch.model if number == 0 else with_seed(batch.model, str(number)))
    return mazes[:most]


def labels_of(wanted: Sequence[Batch]) -> list[str]:
    """One label for each maze of the batches, in order."""
    return [batch.label for batch in wanted for _maze in range(batch.size)]
