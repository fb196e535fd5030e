"""The method that the game teaches: rows from the top, and then the last two by columns."""

import math
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell, Grid, toward
from game.core.language import N_, _
from game.core.stage import Stage, Teaching
from game.slide.steering import after, can_steer, steer
from game.slide.tiles import gap_of, home_of

NEARLY_HOME = 4
"""A pair that is so few moves from home needs no trick."""

Choice = Generator[None, None, Stage | None]
Wording = Callable[[Grid], str | None]
"""Gives the sentence that is true of a board, or None if there is none."""


class Trick(NamedTuple):
    """How the last two tiles of a line go in. In its words, {a} and {b} are those tiles.

    {row} and {column} name the place where {b} is out of the way.
    """

    outward: str
    """The way from their line into the rest of the board."""
    park: str
    bring: str
    trapped: str


ROW = Trick(
    "D",
    N_("A row’s last two go in together. Park {a} in the corner, where {b} belongs."),
    N_("Leave {a} in the corner, and bring {b} just under it."),
    N_("{b} is trapped beside {a}. Let {a} move, and take {b} to row {row}, column {column}."),
)
COLUMN = Trick(
    "R",
    N_("The last two rows go by columns. Park {a} at the bottom, where {b} belongs."),
    N_("Leave {a} parked, and bring {b} just to its right."),
    N_("{b} is trapped above {a}. Let {a} move, and take {b} to row {row}, column {column}."),
)
PLACE = N_("Row {row} is built from the left. Bring {a} home.")
CLEAR = N_("Take {b} out of the way, to row {row}, column {column}, so it cannot get trapped.")
PARK_AGAIN = N_("Leave {b} out of the way, and park {a} where {b} belongs.")
TURN = N_("Take the gap round them to {a}’s home. Then {a} slides in, and {b} follows.")
SLIDE_BOTH = N_("Slide {a} home, and {b} follows.")
SLIDE_SECOND = N_("{a} is home. Slide {b} in after it.")
NEARLY = N_("{a} and {b} are nearly home. Slide them in.")
LAST = N_("Turn the last three tiles round until they are home.")


def stages(grid: Grid, begun: Stage | None = None) -> Teaching:
    """Where two stages would do, it goes on with the one that was begun."""
    while stage := (yield from _next_stage(grid, begun)):
        yield stage
        grid, begun = after(grid, stage.moves), None


def groups(grid: Grid) -> Iterator[tuple[tuple[int, ...], Trick | None]]:
    """The tiles in the method's order: alone, in pairs with their trick, and the last three."""
    width, foot = grid.width, grid.width * (grid.height - 2)
    for start in range(0, foot, width):
        yield from (((start + n,), None) for n in range(1, width - 1))
        yield (start + width - 1, start + width), ROW
    yield from (((foot + n, foot + width + n), COLUMN) for n in range(1, width - 1))
    yield (foot + width - 1, foot + width, foot + 2 * width - 1), None


def finished_tiles(grid: Grid) -> list[int]:
    """Those that the method would not move again."""
    cells, finished = grid.cells_by_id(), list[int]()
    for tiles, _trick in groups(grid):
        if any(cells[tile] != home_of(tile, grid) for tile in tiles):
            break
        finished += tiles
    return finished


def _next_stage(grid: Grid, begun: Stage | None) -> Choice:
    kept = finished_tiles(grid)
    for tiles, trick in groups(grid):
        if tiles[0] not in kept:
            homes = {tile: home_of(tile, grid) for tile in tiles}
            if trick:
                return (yield from _Pair(grid, homes, kept, trick).next_stage(begun))
            return (yield from _plain_stage(grid, homes, kept))
    return None


def _plain_stage(grid: Grid, homes: dict[int, Cell], kept: list[int]) -> Choice:
    """The stage for one tile, or for the last three."""
    first, *others = homes
    words = _(LAST) if others else _(PLACE).format(a=first, row=homes[first][1] + 1)
    return (yield from _stage(lambda _board: words, grid, homes, kept))


def _stage(
    wording: Wording,
    grid: Grid,
    goals: Mapping[int, Cell],
    kept: Sequence[int],
    most: float = math.inf,
) -> Choice:
    start = grid.cells_by_id()

    def describe(board: Grid) -> str | None:
        cells = board.cells_by_id()
        is_done = goals.items() <= cells.items()
        is_disturbed = any(cells[tile] != start[tile] for tile in kept)
        return None if is_done or is_disturbed else wording(board)

    moves = yield from steer(grid, goals, kept, most)
    if moves and (words := describe(grid)):
        return Stage(words, goals, kept, moves, describe)
    return None


class _Pair:
    """Chooses and words the next stage for `a` and `b`, the last two tiles of a line."""

    def __init__(self, grid: Grid, homes: dict[int, Cell], kept: list[int], trick: Trick) -> None:
        self.grid, self.homes, self.kept, self.trick = grid, homes, kept, trick
        (self.a, self.pocket), (self.b, self.corner) = homes.items()
        self.behind, self.away = (
            toward(self.corner, trick.outward),
            toward(self.pocket, trick.outward, 2),
        )

    def next_stage(self, begun: Stage | None) -> Choice:
        a, b, cells = self.a, self.b, self.grid.cells_by_id()
        if (cells[a], cells[b]) == (self.corner, self.behind):
            return (yield from self._stage(self._turning_in, self.homes))
        if nearly := (yield from self._stage(self._turning_in, self.homes, most=NEARLY_HOME)):
            return nearly
        if cells[a] == self.corner and not self._is_trapped(self.grid):
            return (yield from self._stage(self._bringing, {b: self.behind}, a))
        park = yield from self._stage(lambda _board: self.trick.park, {a: self.corner})
        would_trap = not park or self._is_trapped(after(self.grid, park.moves))
        if would_trap and cells[b] == self.away:
            return (yield from self._stage(lambda _board: PARK_AGAIN, {a: self.corner}, b)) or park
        was_parking = park and park.has_same_aim(begun)
        was_freeing = begun and begun.goals == {b: self.away} and cells[b] != self.away
        if was_freeing or (would_trap and not was_parking):
            return (yield from self._stage(self._freeing, {b: self.away}))
        return park

    def _turning_in(self, board: Grid) -> str | None:
        cells, gap = board.cells_by_id(), gap_of(board)
        places = cells[self.a], cells[self.b]
        if places == (self.corner, self.behind):
            return SLIDE_BOTH if gap == self.pocket else TURN
        if places == (self.pocket, self.behind) and gap == self.corner:
            return SLIDE_SECOND
        return NEARLY if can_steer(board, self.homes, self.kept, NEARLY_HOME) else None

    def _bringing(self, board: Grid) -> str | None:
        return None if self._is_trapped(board) else self.trick.bring

    def _freeing(self, board: Grid) -> str:
        cells = board.cells_by_id()
        is_shut_in = (cells[self.a], cells[self.b]) == (self.corner, self.pocket)
        return self.trick.trapped if is_shut_in else CLEAR

    def _is_trapped(self, grid: Grid) -> bool:
        """With `a` parked, `b` is in the pocket beside it, or the next move must put it there."""
        place, mouth = grid.cells_by_id()[self.b], toward(self.pocket, self.trick.outward)
        return place == self.pocket or (place, gap_of(grid)) == (mouth, self.pocket)

    def _stage(
        self, wording: Wording, goals: Mapping[int, Cell], *held: int, most: float = math.inf
    ) -> Choice:
        def filled_in(board: Grid) -> str | None:
            sentence = wording(board)
            if sentence is None or self.homes.items() <= board.cells_by_id().items():
                return None
            column, row = self.away
            return _(sentence).format(a=self.a, b=self.b, row=row + 1, column=column + 1)

        return _stage(filled_in, self.grid, goals, [*self.kept, *held], most)
