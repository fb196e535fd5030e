"""Laying out mazes on pages, with their headings and legend. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.language import _
from game.files.paper.drawing import MARGIN, PAPER, Label, Mark, Page
from game.files.paper.header import NO_HEADER, Header
from game.files.paper.lettering import width_of
from game.files.paper.stamp import Stamp
from game.maze.printing.frame import frame_of
from game.maze.printing.grades import Grade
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
MARK_SIZE = 1.6
"""Half the side of a grade's mark."""


class Area(NamedTuple):
    """The part of a page that one maze has, with its heading and its code."""

    x: float
    y: float
    width: float
    height: float


class Entry(NamedTuple):
    """One maze on a page."""

    maze: MazeRules
    number: int | None = None
    """Its number in a set. A maze that has one gets a heading and a line for a name."""
    grade: Grade | None = None
    """Its grade, which only an answer names. A child's sheet has just the grade's mark."""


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


def pages(
    mazes: Sequence[MazeRules],
    per_page: int,
    solved: bool,
    numbered: bool,
    header: Header = NO_HEADER,
) -> Iterator[Page]:
    """Yield pages of `per_page` mazes each, or of their answers if `solved`."""
    entries = [Entry(maze, number if numbered else None) for number, maze in enumerate(mazes, 1)]
    for first in range(0, len(entries), per_page):
        yield page_of(entries[first : first + per_page], per_page, solved, header)


def page_of(entries: Sequence[Entry], per_page: int, solved: bool, header: Header) -> Page:
    """One page of these mazes, or of their answers if `solved`, laid out to hold `per_page`."""
    mazes = [entry.maze for entry in entries]
    paper = paper_for(mazes[0], per_page)
    legend, areas = _lay_out_page(mazes, per_page, header, solved)
    marks: list[Mark] = [*header.marks(MARGIN, MARGIN, paper[0] - 2 * MARGIN)]
    for entry, area in zip(entries, areas, strict=False):
        marks += _heading_labels(entry, area, solved)
        marks += _maze_marks(entry.maze, area, solved)
        marks += _footer_marks(entry, area, solved)
    marks += legend.marks((MARGIN, paper[1] - MARGIN - legend.height + 2))
    return Page(*paper, marks)


def legible_answer_counts(maze: MazeRules, header: Header) -> set[int]:
    """The numbers of answers on a page at which this maze's can be read. 1 is always among them."""
    lanes = 2 if _has_prizes(maze) else 1  # fetching a prize doubles the route back
    counts = {1}
    for per_page in COLUMNS_AND_ROWS:
        _legend, areas = _lay_out_page([maze], per_page, header, solved=True)
        if 2 * _half_room_size(maze, areas[0]) >= SMALLEST_ANSWER_ROOM * lanes:
            counts.add(per_page)
    return counts


def _has_prizes(maze: MazeRules) -> bool:
    """Whether the maze has gems or keys to fetch."""
    return maze.has_gems or "doors" in maze.tricks


def corridor_warning(mazes: Sequence[MazeRules], per_page: int, header: Header) -> str | None:
    """A warning if the printed corridors would be too narrow for a pencil, or else None."""
    units = []
    for first in range(0, len(mazes), per_page):
        on_page = mazes[first : first + per_page]
        _legend, areas = _lay_out_page(on_page, per_page, header, solved=False)
        units += [_half_room_size(maze, areas[0]) for maze in on_page]
    corridor = min(2 * unit - wall_width(unit) for unit in units)
    if corridor >= NARROWEST_CORRIDOR:
        return None
    message = _("Corridors come out {} mm wide; under {} mm they are hard to follow.")
    return message.format(f"{int(corridor * 10) / 10}", NARROWEST_CORRIDOR)


def paper_for(maze: MazeRules, per_page: int) -> tuple[int, int]:
    """The page's width and height, turned so that a wide maze gets a wide area."""
    frame = frame_of(maze)
    is_turned = maze.width > maze.height and frame.width > frame.height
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


def _half_room_size(maze: MazeRules, area: Area) -> float:
    """The printed size of half a room, when the maze and its frame fill this area."""
    height = (
        area.height
        - HEADING_HEIGHT
        - FOOTER_HEIGHT
        - 2 * (ARROW_SPACE if has_gates(maze) else PADDING)
    )
    frame = frame_of(maze)
    return min(area.width / frame.width, height / frame.height, LARGEST_ROOM / 2)


def _heading_labels(entry: Entry, area: Area, solved: bool) -> Iterator[Label]:
    """Yield a maze's heading and its line for a name. A narrow area has that line at its foot."""
    baseline = area.y + 5
    right = area.x + area.width
    if solved or entry.number:
        text = _answer_heading(entry) if solved else _("Maze {}").format(entry.number)
        yield Label(text, (area.x, baseline), min(5, area.width / width_of(text)))
    if entry.number and not solved:
        is_wide = area.width > WIDE_AREA
        name = _("Name: {}").format("_" * min(24, int(area.width / 6.5)))
        yield Label(name, (right, baseline if is_wide else area.y + area.height), 4, "end")


def _answer_heading(entry: Entry) -> str:
    """An answer's heading, as in `Answer 3 · Easy`."""
    parts = [_("Answer {}").format(entry.number or "").strip()]
    if entry.grade:
        parts.append(_(entry.grade.title))
    if _has_prizes(entry.maze):
        parts.append(_("numbers show the order"))
    return " · ".join(parts)


def _maze_marks(maze: MazeRules, area: Area, solved: bool) -> Iterator[Mark]:
    """The marks of the maze and its frame, centred in its area."""
    unit = _half_room_size(maze, area)
    frame = frame_of(maze)
    middle_x = area.x + area.width / 2
    middle_y = area.y + (HEADING_HEIGHT + area.height - FOOTER_HEIGHT) / 2
    left = middle_x - unit * (frame.left + frame.width / 2)
    top = middle_y - unit * (frame.top + frame.height / 2)
    return Plan(maze, (left, top), unit).marks(solved)


def _footer_marks(entry: Entry, area: Area, solved: bool) -> Iterator[Mark]:
    """Yield what goes below a maze: the mark of any grade, and then its code."""
    baseline = area.y + area.height
    indent = 0.0
    if entry.grade:
        yield Stamp((area.x + MARK_SIZE, baseline - 1), MARK_SIZE).polygon(entry.grade.mark)
        indent = 3 * MARK_SIZE
    room = area.width / (1 if solved else 2) - indent
    code = entry.maze.code
    yield Label(code, (area.x + indent, baseline), min(2.6, room / width_of(code)))
