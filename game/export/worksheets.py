"""Mazes laid out on paper."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.core.grid import OPEN, toward
from game.core.language import _
from game.core.search import finish
from game.export.drawing import Label, Lines, Page, Polygon, Segment
from game.maze.rules import START, MazeRules

PAPER = (210, 279)
"""A4's width and Letter's height, so that it fits both."""
MARGIN, GUTTER, HEADER, ARROW, FOOTER = 12, 12, 8, 7, 3
NARROWEST_CORRIDOR = 4
ROUTE_GREY = 140
WALL_RUN = re.compile(b"\1{2,}")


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
        marks: list[Lines | Polygon | Label] = []
        for number, (maze, area) in enumerate(zip(mazes[first:], areas, strict=False), first + 1):
            marks += _heading(area, number if numbered else None, solved)
            marks += _maze(maze, area, solved)
        yield Page(*paper, marks)


def narrowness(mazes: Sequence[MazeRules], per_page: int) -> str | None:
    """A warning, if a pencil would not fit the corridors."""
    units = (_unit(maze, _layout(maze, per_page)[1][0]) for maze in mazes)
    corridor = min(2 * unit - _wall_width(unit) for unit in units)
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
    height = area.height - HEADER - FOOTER - 2 * ARROW
    return min(area.width / maze.width, height / maze.height, 30) / 2


def _wall_width(unit: float) -> float:
    return min(1.1, unit / 4)


def _heading(area: Area, number: int | None, solved: bool) -> Iterator[Label]:
    baseline = area.y + 5
    if solved:
        yield Label(_("Answer {}").format(number or "").strip(), (area.x, baseline), 5)
    elif number:
        yield Label(_("Maze {}").format(number), (area.x, baseline), 5)
        rule = "_" * int(min(30, area.width / 4))
        yield Label(_("Name: {}").format(rule), (area.x + area.width, baseline), 3.8, "end")


def _maze(maze: MazeRules, area: Area, solved: bool) -> Iterator[Lines | Polygon | Label]:
    unit = _unit(maze, area)
    width, height = 2 * unit * maze.width, 2 * unit * maze.height
    left = area.x + (area.width - width) / 2
    top = area.y + HEADER + (area.height - HEADER - FOOTER - height) / 2
    if solved:
        yield Lines(_route(maze), (left, top), unit, min(2.2, unit * 0.7), ROUTE_GREY)
    yield Lines(_walls(maze), (left, top), unit, _wall_width(unit))
    for x, y in maze.deal()[0].gems:
        outline = (-0.5, -0.65), (0.5, -0.65), (0.9, -0.15), (0, 0.85), (-0.9, -0.15)
        yield _shape(outline, left + x * unit, top + y * unit, min(5, max(unit * 0.75, 0.9)))
    arrow = (-0.3, -1), (0.3, -1), (0.3, 0), (0.8, 0), (0, 1), (-0.8, 0), (-0.3, 0)
    yield _shape(arrow, left + unit, top - ARROW / 2, ARROW * 0.38)
    yield _shape(arrow, left + width - unit, top + height + ARROW / 2, ARROW * 0.38)
    note = _("Collect every gem on the way.") if maze.has_gems else ""
    yield Label(f"{maze.code}    {note}".strip(), (area.x, area.y + area.height), 2.6)


def _shape(outline: Sequence[tuple[float, float]], x: float, y: float, size: float) -> Polygon:
    return Polygon([(x + dx * size, y + dy * size) for dx, dy in outline])


def _walls(maze: MazeRules) -> Iterator[Segment]:
    grid = maze.start
    cells, stride = bytearray(grid.terrain), grid.width
    cells[1] = cells[-2] = OPEN  # the way in, and the way out
    for y in range(0, grid.height, 2):
        for run in WALL_RUN.finditer(cells[y * stride : (y + 1) * stride]):
            yield run.start(), y, run.end() - 1, y
    for x in range(0, stride, 2):
        for run in WALL_RUN.finditer(cells[x::stride]):
            yield x, run.start(), x, run.end() - 1


def _route(maze: MazeRules) -> Iterator[Segment]:
    here = START
    yield (*toward(here, "U"), *here)
    for way, run in groupby(finish(maze.solve(maze.deal()[0])).moves):
        there = toward(here, way, 2 * len(list(run)))
        yield (*here, *there)
        here = there
    yield (*here, *toward(here, "D"))
