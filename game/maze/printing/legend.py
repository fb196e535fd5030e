"""The legend, which says what each symbol on a page means, in letters large enough for a child."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.language import _
from game.files.paper.drawing import Label, Mark, Point
from game.files.paper.stamp import Stamp
from game.maze.printing import symbols
from game.maze.printing.plan import has_gates
from game.maze.rules import MazeRules

NARROWEST_COLUMN = 122
ROW_HEIGHT = 8
SYMBOL_SIZE = 3.3
TEXT_SIZE = 4.6

Symbol = Callable[[Stamp], list[Mark]]


class Legend:
    """The legend for one page's mazes, in columns across `width`. Worksheets draw its marks."""

    def __init__(self, mazes: Sequence[MazeRules], width: float) -> None:
        self.entries = _legend_entries(mazes)
        self.columns = max(1, int(width // NARROWEST_COLUMN))
        self.column_width = width / self.columns
        self.height = ROW_HEIGHT * math.ceil(len(self.entries) / self.columns)

    def marks(self, corner: Point) -> Iterator[Mark]:
        """Yield each entry's symbols and text, with the legend's top left at `corner`."""
        for index, (shown, text) in enumerate(self.entries):
            row, column = divmod(index, self.columns)
            x, y = corner[0] + column * self.column_width, corner[1] + (row + 0.5) * ROW_HEIGHT
            for symbol in shown:
                yield from symbol(Stamp((x + SYMBOL_SIZE, y), SYMBOL_SIZE))
                x += 2 * SYMBOL_SIZE
            yield Label(text, (x + SYMBOL_SIZE, y + TEXT_SIZE * 0.35), TEXT_SIZE)


def _legend_entries(mazes: Sequence[MazeRules]) -> list[tuple[list[Symbol], str]]:
    """The symbols and the sentence for each thing that any of these mazes has."""
    key = partial(symbols.key, shape=2)
    door = partial(symbols.door, shape=2)
    entries: dict[str, tuple[list[Symbol], str]] = {
        "ends": ([symbols.start, symbols.flag], _("Go from the face to the flag.")),
        "gates": ([symbols.arrow], _("Go in at the top, and out at the bottom.")),
        "gems": ([symbols.gem], _("Collect every gem on the way.")),
        "doors": ([key, door], _("A key opens the door of its shape.")),
        "bridges": ([symbols.bridge], _("Go straight over a bridge, or straight under.")),
        "wind": ([symbols.wind], _("Never go against an arrow.")),
        "ice": ([symbols.ice], _("On ice, slide on to a wall or a plain floor.")),
        "portals": ([partial(symbols.portal, sign=1)], _("Jump to the ring with the same letter.")),
    }
    used = set()
    for maze in mazes:
        used.add("gates" if has_gates(maze) else "ends")
        used.update(maze.tricks)
        if maze.has_gems:
            used.add("gems")
    return [entry for name, entry in entries.items() if name in used]
