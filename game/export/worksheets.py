"""Mazes laid out on paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.language import _
from game.export.drawing import Label, Mark, Page
from game.export.legend import Legend
from game.export.plan import ARROW, Plan, has_gates, wall_width
from game.maze.rules import MazeRules

PAPER = (210, 279)
"""A4's width and Letter's height, so that it fits both."""
MARGIN, GUTTER, HEADER, FOOTER, AIR = 12, 12, 8, 3, 3
NARROWEST_CORRIDOR = 4


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def booklet(
    mazes: Sequence[MazeRules], per_page: int, answers: bool, numbered: bool
) -> Iterator[Page]:
    """The mazes, and then their answers at the back."""
    yield from pages(mazes, per_page, False, numbered)
    if answers:
        yield from pages(mazes, per_page, True, numbered)


def pages(
    mazes: Sequence[MazeRules], per_page: int, solved: bool, numbered: bool
) -> Iterator[Page]:
    for first in range(0, len(mazes), per_page):
        paper, areas = _layout(mazes[first], per_page)
        marks: list[Mark] = []
        for number, (maze, area) in enumerate(zip(mazes[first:], areas, strict=False), first + 1):
            marks += _heading(area, number if numbered else None, solved)
            marks += _maze(maze, area, solved)
        yield Page(*paper, marks)


def narrowness(mazes: Sequence[MazeRules], per_page: int) -> str | None:
    """A warning, if a pencil would not fit the corridors."""
    units = (_unit(maze, _layout(maze, per_page)[1][0]) for maze in mazes)
    corridor = min(2 * unit - wall_width(unit) for unit in units)
    if corridor >= NARROWEST_CORRIDOR:
        return None
    message = _("Corridors come out {} mm wide; under {} mm they are hard to follow.")
    return message.format(f"{int(corridor * 10) / 10}", NARROWEST_CORRIDOR)


def _layout(maze: MazeRules, per_page: int) -> tuple[tuple[int, int], list[Area]]:
    """Each maze gets an area that lies the way it does."""
    landscape = (maze.width > maze.height) != (per_page == 2)
    paper = (PAPER[1], PAPER[0]) if landscape else PAPER
    across, down = {1: (1, 1), 2: (2, 1) if landscape else (1, 2), 4: (2, 2)}[per_page]
    width = (paper[0] - 2 * MARGIN + GUTTER) / across
    height = (paper[1] - 2 * MARGIN + GUTTER) / down
    return paper, [
        Area(MARGIN + x * width, MARGIN + y * height, width - GUTTER, height - GUTTER)
        for y in range(down)
        for x in range(across)
    ]


def _unit(maze: MazeRules, area: Area) -> float:
    """Half a room."""
    around = 2 * (ARROW if has_gates(maze) else AIR) + Legend(maze, area.width).height
    height = area.height - HEADER - FOOTER - around
    return min(area.width / maze.width, height / maze.height, 30) / 2


def _heading(area: Area, number: int | None, solved: bool) -> Iterator[Label]:
    baseline = area.y + 5
    if solved:
        yield Label(_("Answer {}").format(number or "").strip(), (area.x, baseline), 5)
    elif number:
        yield Label(_("Maze {}").format(number), (area.x, baseline), 5)
        rule = "_" * int(min(30, area.width / 4))
        yield Label(_("Name: {}").format(rule), (area.x + area.width, baseline), 3.8, "end")


def _maze(maze: MazeRules, area: Area, solved: bool) -> Iterator[Mark]:
    unit, legend = _unit(maze, area), Legend(maze, area.width)
    foot = area.y + area.height - FOOTER - legend.height
    left = area.x + area.width / 2 - unit * maze.width
    top = (area.y + HEADER + foot) / 2 - unit * maze.height
    yield from Plan(maze, (left, top), unit).marks(solved)
    yield from legend.marks((area.x, foot - 1))
    yield Label(maze.code, (area.x, area.y + area.height), 2.6)
