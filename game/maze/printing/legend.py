"""What each symbol on a page of mazes means, in letters large enough for a child."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.language import _
from game.files.paper.drawing import Label, Mark, Point
from game.files.paper.stamp import Stamp
from game.maze.printing import symbols
from game.maze.printing.plan import has_gates
from game.maze.rules import MazeRules

COLUMN, ROW, SYMBOL, TEXT = 122, 8, 3.3, 4.6

Symbol = Callable[[Stamp], list[Mark]]


class Legend:
    def __init__(self, mazes: Sequence[MazeRules], width: float) -> None:
        self.entries = _entries(mazes)
        self.columns = max(1, int(width // COLUMN))
        self.column_width = width / self.columns
        self.height = ROW * math.ceil(len(self.entries) / self.columns)

    def marks(self, corner: Point) -> Iterator[Mark]:
        for index, (shown, words) in enumerate(self.entries):
            row, column = divmod(index, self.columns)
            x, y = corner[0] + column * self.column_width, corner[1] + (row + 0.5) * ROW
            for symbol in shown:
                yield from symbol(Stamp((x + SYMBOL, y), SYMBOL))
                x += 2 * SYMBOL
            yield Label(words, (x + SYMBOL, y + TEXT * 0.35), TEXT)


def _entries(mazes: Sequence[MazeRules]) -> list[tuple[list[Symbol], str]]:
    key, door = partial(symbols.key, shape=2), partial(symbols.door, shape=2)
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
    used = {"gates" if has_gates(maze) else "ends" for maze in mazes}
    used.update(name for maze in mazes for name in (*maze.tricks, *["gems"] * maze.has_gems))
    return [entry for name, entry in entries.items() if name in used]
