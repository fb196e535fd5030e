"""Finding runs of three or more, and the swaps that are allowed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.core.grid import Cell, Piece
from game.match.pieces import BOMB, COLUMN, GEMS, PRISM, ROW, SPECIALS, SWAPPABLE

Colours = dict[Cell, int]


class Match(NamedTuple):
    """Runs of one colour that cross, or a run alone."""

    runs: list[list[Cell]]

    @property
    def cells(self) -> list[Cell]:
        """Each cell once: crossings first, then from the middle of the longest run outward."""
        every = [cell for run in self.runs for cell in run]
        longest = max(self.runs, key=len)
        x, y = longest[len(longest) // 2]
        return sorted(set(every), key=lambda c: (-every.count(c), abs(c[0] - x) + abs(c[1] - y), c))

    @property
    def special(self) -> str | None:
        run = max(self.runs, key=len)
        if len(run) >= 5:
            return PRISM
        if len(self.runs) > 1:
            return BOMB
        if len(run) == 4:
            return ROW if run[0][1] == run[1][1] else COLUMN
        return None


def colours_of(pieces: Mapping[Cell, Piece]) -> Colours:
    return {cell: piece.value for cell, piece in pieces.items() if piece.value}


def runs_through(colours: Colours, cell: Cell) -> Iterator[list[Cell]]:
    if colour := colours.get(cell):
        x, y = cell
        for dx, dy in (1, 0), (0, 1):
            first, last = 0, 0
            while colours.get((x + (first - 1) * dx, y + (first - 1) * dy)) == colour:
                first -= 1
            while colours.get((x + (last + 1) * dx, y + (last + 1) * dy)) == colour:
                last += 1
            if last - first >= 2:
                yield [(x + i * dx, y + i * dy) for i in range(first, last + 1)]


def in_run(colours: Colours, cell: Cell) -> bool:
    return next(runs_through(colours, cell), None) is not None


def find_matches(pieces: Mapping[Cell, Piece], changed: Iterable[Cell]) -> list[Match]:
    """The matches that pass through any changed cell, in a fixed order."""
    colours = colours_of(pieces)
    runs = {tuple(run) for cell in changed for run in runs_through(colours, cell)}
    matches: list[Match] = []
    for run in sorted(runs):
        crossed = [m for m in matches if any(set(run) & set(other) for other in m.runs)]
        matches = [match for match in matches if match not in crossed]
        matches.append(Match([*(other for match in crossed for other in match.runs), list(run)]))
    return matches


def is_pairing(first: Piece, second: Piece) -> bool:
    """Two specials, or a prism and a gem: such a swap needs no run."""
    partners = GEMS if PRISM in (first.type, second.type) else SPECIALS
    return first.type in partners and second.type in partners


def can_swap(pieces: Mapping[Cell, Piece], colours: Colours, first: Cell, second: Cell) -> bool:
    a, b = pieces.get(first), pieces.get(second)
    if a is None or b is None or a.type not in SWAPPABLE or b.type not in SWAPPABLE:
        return False
    if is_pairing(a, b):
        return True
    colours[first], colours[second] = b.value, a.value
    makes_run = in_run(colours, first) or in_run(colours, second)
    colours[first], colours[second] = a.value, b.value
    return makes_run


def legal_swaps(pieces: Mapping[Cell, Piece]) -> Iterator[tuple[Cell, Cell]]:
    """Each swap once, in reading order, from its left or upper cell."""
    colours = colours_of(pieces)
    for x, y in sorted(pieces, key=lambda cell: cell[::-1]):
        for other in (x + 1, y), (x, y + 1):
            if can_swap(pieces, colours, (x, y), other):
                yield (x, y), other


def has_move(pieces: Mapping[Cell, Piece]) -> bool:
    return next(legal_swaps(pieces), None) is not None
