"""Mazes laid out on paper."""

from collections.abc import Iterator, Sequence
from operator import ge
from typing import NamedTuple

from game.core.language import _
from game.files.paper.drawing import MARGIN, PAPER, Label, Mark, Page
from game.files.paper.header import NO_HEADER, Header
from game.files.paper.lettering import width_of
from game.maze.printing.legend import Legend
from game.maze.printing.plan import ARROW, Plan, has_gates, wall_width
from game.maze.rules import MazeRules

GUTTER, HEADER, FOOTER, AIR = 10, 8, 3, 3
SHARED = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
"""For each count on an upright page, how many go across and down."""
SMALLEST_ANSWER_ROOM, WIDE_AREA = 2.2, 170
NARROWEST_CORRIDOR = 4


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def booklet(
    mazes: Sequence[MazeRules],
    per_page: int,
    answers: bool,
    numbered: bool,
    header: Header = NO_HEADER,
) -> Iterator[Page]:
    """The mazes, and then their answers at the back."""
    yield from pages(mazes, per_page, False, numbered, header)
    if answers:
        yield from pages(mazes, per_page, True, numbered, header)


def answer_key(mazes: Sequence[MazeRules], header: Header) -> Iterator[Page]:
    """As many to a page as can still be read, and no smaller than saves a page."""

    def is_legible(count: int) -> bool:
        rooms = (2 * unit for unit in _units(mazes, count, header, True))
        least = (SMALLEST_ANSWER_ROOM * (2 if _has_prizes(maze) else 1) for maze in mazes)
        return all(map(ge, rooms, least))

    counts = [count for count in SHARED if count == 1 or is_legible(count)]
    return pages(mazes, min(counts, key=lambda count: -(-len(mazes) // count)), True, True, header)


def _has_prizes(maze: MazeRules) -> bool:
    """Fetching them doubles the route back, and two lanes need twice the room."""
    return bool(maze.layout.pieces("gem") or maze.layout.pieces("key"))


def pages(
    mazes: Sequence[MazeRules],
    per_page: int,
    solved: bool,
    numbered: bool,
    header: Header = NO_HEADER,
    labels: Sequence[str] = (),
) -> Iterator[Page]:
    for first in range(0, len(mazes), per_page):
        here = mazes[first : first + per_page]
        paper = paper_for(here[0], per_page)
        legend, areas = _layout(here, per_page, header, solved)
        marks: list[Mark] = [*header.marks(MARGIN, MARGIN, paper[0] - 2 * MARGIN)]
        for index, (maze, area) in enumerate(zip(here, areas, strict=False), first):
            label = labels[index] if labels else ""
            if solved:
                label = _("numbers show the order") if _has_prizes(maze) else ""
            marks += _heading(area, index + 1 if numbered else None, label, solved)
            marks += _maze(maze, area, solved)
        yield Page(*paper, [*marks, *legend.marks((MARGIN, paper[1] - MARGIN - legend.height + 2))])


def narrowness(mazes: Sequence[MazeRules], per_page: int, header: Header = NO_HEADER) -> str | None:
    """A warning, if a pencil would not fit the corridors."""
    corridor = min(2 * unit - wall_width(unit) for unit in _units(mazes, per_page, header, False))
    if corridor >= NARROWEST_CORRIDOR:
        return None
    message = _("Corridors come out {} mm wide; under {} mm they are hard to follow.")
    return message.format(f"{int(corridor * 10) / 10}", NARROWEST_CORRIDOR)


def paper_for(maze: MazeRules, per_page: int) -> tuple[int, int]:
    """Turned so that the maze gets an area that lies the way it does."""
    is_turned = (maze.width > maze.height) != (per_page == 2)
    return (PAPER[1], PAPER[0]) if is_turned else PAPER


def _layout(
    mazes: Sequence[MazeRules], per_page: int, header: Header, solved: bool
) -> tuple[Legend, list[Area]]:
    """Answers that share a page need no legend."""
    paper = paper_for(mazes[0], per_page)
    legend = Legend(() if solved and per_page > 1 else mazes, paper[0] - 2 * MARGIN)
    across, down = SHARED[per_page] if paper == PAPER else SHARED[per_page][::-1]
    width = (paper[0] - 2 * MARGIN + GUTTER) / across
    height = (paper[1] - 2 * MARGIN - header.height - legend.height + GUTTER) / down
    return legend, [
        Area(
            MARGIN + x * width, MARGIN + header.height + y * height, width - GUTTER, height - GUTTER
        )
        for y in range(down)
        for x in range(across)
    ]


def _units(
    mazes: Sequence[MazeRules], per_page: int, header: Header, solved: bool
) -> Iterator[float]:
    return (_unit(maze, _layout([maze], per_page, header, solved)[1][0]) for maze in mazes)


def _unit(maze: MazeRules, area: Area) -> float:
    """Half a room."""
    height = area.height - HEADER - FOOTER - 2 * (ARROW if has_gates(maze) else AIR)
    return min(area.width / maze.width, height / maze.height, 30) / 2


def _heading(area: Area, number: int | None, label: str, solved: bool) -> Iterator[Label]:
    """A narrow area has its line for a name at its foot."""
    baseline, right = area.y + 5, area.x + area.width
    if solved or number:
        title = (_("Answer {}") if solved else _("Maze {}")).format(number or "").strip()
        words = " · ".join(filter(None, (title, label)))
        yield Label(words, (area.x, baseline), min(5, area.width / width_of(words)))
    if number and not solved:
        is_wide = area.width > WIDE_AREA
        name = _("Name: {}").format("_" * min(24, int(area.width / 6.5)))
        yield Label(name, (right, baseline if is_wide else area.y + area.height), 4, "end")


def _maze(maze: MazeRules, area: Area, solved: bool) -> Iterator[Mark]:
    unit = _unit(maze, area)
    left = area.x + area.width / 2 - unit * maze.width
    top = area.y + (HEADER + area.height - FOOTER) / 2 - unit * maze.height
    yield from Plan(maze, (left, top), unit).marks(solved)
    yield Label(
        maze.code,
        (area.x, area.y + area.height),
        min(2.6, area.width / (1 if solved else 2) / width_of(maze.code)),
    )
