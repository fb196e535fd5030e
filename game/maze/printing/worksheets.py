"""Laying out mazes on pages, with their headings and legend. Lengths are in millimetres."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.language import _
from game.files.paper.drawing import MARGIN, PAPER, Label, Mark, Page
from game.files.paper.header import NO_HEADER, Header
from game.files.paper.lettering import width_of
from game.maze.printing.legend import Legend
from game.maze.printing.plan import ARROW_SPACE, Plan, has_gates, wall_width
from game.maze.rules import MazeRules

GUTTER = 10
HEADING_HEIGHT = 8
FOOTER_HEIGHT = 3
PADDING = 3
"""The space above and below a maze that has no gates."""
COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
"""For each number of mazes on an upright page, how many go across and how many down."""
SMALLEST_ANSWER_ROOM = 2.2
LARGEST_ROOM = 30
WIDE_AREA = 170
"""The width above which the line for a pupil's name fits beside a maze's heading."""
NARROWEST_CORRIDOR = 4


class Area(NamedTuple):
    """The part of a page that one maze has, with its heading and its code."""

    x: float
    y: float
    width: float
    height: float


def booklet(
    mazes: Sequence[MazeRules],
    per_page: int,
    with_answers: bool,
    numbered: bool,
    header: Header,
) -> Iterator[Page]:
    """Yield the pages of the mazes and then, if wanted, those of their answers."""
    yield from pages(mazes, per_page, solved=False, numbered=numbered, header=header)
    if with_answers:
        yield from pages(mazes, per_page, solved=True, numbered=numbered, header=header)


def answer_key(mazes: Sequence[MazeRules], header: Header) -> Iterator[Page]:
    """The numbered answers on as few pages as can be read, and no smaller than that needs."""
    legible_counts = [
        per_page
        for per_page in COLUMNS_AND_ROWS
        if per_page == 1 or _are_answers_legible(mazes, per_page, header)
    ]
    per_page = min(legible_counts, key=lambda count: math.ceil(len(mazes) / count))
    return pages(mazes, per_page, solved=True, numbered=True, header=header)


def _are_answers_legible(mazes: Sequence[MazeRules], per_page: int, header: Header) -> bool:
    """Whether every answer's rooms are large enough to read, with this many on a page."""
    units = _half_room_sizes(mazes, per_page, header, solved=True)
    for maze, unit in zip(mazes, units, strict=True):
        lanes = 2 if _has_prizes(maze) else 1  # fetching a prize doubles the route back
        if 2 * unit < SMALLEST_ANSWER_ROOM * lanes:
            return False
    return True


def _has_prizes(maze: MazeRules) -> bool:
    """Whether the maze has gems or keys to fetch."""
    return bool(maze.layout.pieces("gem") or maze.layout.pieces("key"))


def pages(
    mazes: Sequence[MazeRules],
    per_page: int,
    solved: bool,
    numbered: bool,
    header: Header = NO_HEADER,
    labels: Sequence[str] = (),
) -> Iterator[Page]:
    """Yield pages of `per_page` mazes each, or of their answers if `solved`.

    A `numbered` maze gets a heading and a line for a name. `labels` has a text to go beside each
    maze's number.
    """
    for first in range(0, len(mazes), per_page):
        on_page = mazes[first : first + per_page]
        paper = paper_for(on_page[0], per_page)
        legend, areas = _lay_out_page(on_page, per_page, header, solved)
        marks: list[Mark] = [*header.marks(MARGIN, MARGIN, paper[0] - 2 * MARGIN)]
        for index, (maze, area) in enumerate(zip(on_page, areas, strict=False), first):
            label = labels[index] if labels else ""
            if solved:
                label = _("numbers show the order") if _has_prizes(maze) else ""
            number = index + 1 if numbered else None
            marks += _heading_labels(area, number, label, solved)
            marks += _maze_marks(maze, area, solved)
        marks += legend.marks((MARGIN, paper[1] - MARGIN - legend.height + 2))
        yield Page(*paper, marks)


def corridor_warning(mazes: Sequence[MazeRules], per_page: int, header: Header) -> str | None:
    """A warning if the printed corridors would be too narrow for a pencil, or else None."""
    units = _half_room_sizes(mazes, per_page, header, solved=False)
    corridor = min(2 * unit - wall_width(unit) for unit in units)
    if corridor >= NARROWEST_CORRIDOR:
        return None
    message = _("Corridors come out {} mm wide; under {} mm they are hard to follow.")
    return message.format(f"{int(corridor * 10) / 10}", NARROWEST_CORRIDOR)


def paper_for(maze: MazeRules, per_page: int) -> tuple[int, int]:
    """The page's width and height, turned so that a wide maze gets a wide area."""
    is_turned = maze.width > maze.height
    if per_page == 2:
        is_turned = not is_turned  # the halves of an upright page are wide
    return (PAPER[1], PAPER[0]) if is_turned else PAPER


def _lay_out_page(
    mazes: Sequence[MazeRules], per_page: int, header: Header, solved: bool
) -> tuple[Legend, list[Area]]:
    """The legend of a page of these mazes, and its `per_page` areas in reading order."""
    paper = paper_for(mazes[0], per_page)
    explained = [] if solved and per_page > 1 else mazes  # answers that share a page need no legend
    legend = Legend(explained, paper[0] - 2 * MARGIN)
    across, down = COLUMNS_AND_ROWS[per_page]
    if paper != PAPER:
        across, down = down, across
    width = (paper[0] - 2 * MARGIN + GUTTER) / across
    height = (paper[1] - 2 * MARGIN - header.height - legend.height + GUTTER) / down
    return legend, [
        Area(
            MARGIN + x * width, MARGIN + header.height + y * height, width - GUTTER, height - GUTTER
        )
        for y in range(down)
        for x in range(across)
    ]


def _half_room_sizes(
    mazes: Sequence[MazeRules], per_page: int, header: Header, solved: bool
) -> Iterator[float]:
    """Yield the printed size of half a room for each maze, with this many on a page."""
    for maze in mazes:
        _legend, areas = _lay_out_page([maze], per_page, header, solved)
        yield _half_room_size(maze, areas[0])


def _half_room_size(maze: MazeRules, area: Area) -> float:
    """The printed size of half a room, when the maze is as large as this area allows."""
    height = (
        area.height
        - HEADING_HEIGHT
        - FOOTER_HEIGHT
        - 2 * (ARROW_SPACE if has_gates(maze) else PADDING)
    )
    return min(area.width / maze.width, height / maze.height, LARGEST_ROOM) / 2


def _heading_labels(area: Area, number: int | None, label: str, solved: bool) -> Iterator[Label]:
    """Yield a maze's heading and its line for a name. A narrow area has that line at its foot."""
    baseline = area.y + 5
    right = area.x + area.width
    if solved or number:
        title = (_("Answer {}") if solved else _("Maze {}")).format(number or "").strip()
        text = " · ".join(filter(None, (title, label)))
        yield Label(text, (area.x, baseline), min(5, area.width / width_of(text)))
    if number and not solved:
        is_wide = area.width > WIDE_AREA
        name = _("Name: {}").format("_" * min(24, int(area.width / 6.5)))
        yield Label(name, (right, baseline if is_wide else area.y + area.height), 4, "end")


def _maze_marks(maze: MazeRules, area: Area, solved: bool) -> Iterator[Mark]:
    """Yield the maze, centred in its area, and its code below it."""
    unit = _half_room_size(maze, area)
    left = area.x + area.width / 2 - unit * maze.width
    top = area.y + (HEADING_HEIGHT + area.height - FOOTER_HEIGHT) / 2 - unit * maze.height
    yield from Plan(maze, (left, top), unit).marks(solved)
    yield Label(
        maze.code,
        (area.x, area.y + area.height),
        min(2.6, area.width / (1 if solved else 2) / width_of(maze.code)),
    )
