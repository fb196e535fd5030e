"""The method that the game teaches: rows from the top, and then the last two by columns.

Most tiles go home one at a time. The last two of a line, called `a` and `b`, go in together: `a`
is parked in `b`'s home, `b` is brought up behind it, and both are turned in. For a row:

    1 2 _ a     `a` is parked in the corner. The gap is in the pocket, which is `a`'s home.
    . . m b     `b` is behind the corner. m is the mouth of the pocket.
    . . w .     w is where `b` waits out of the way, if it would be trapped in the pocket.
"""

import math
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.grid import Cell, Grid, toward
from game.core.language import N_, _
from game.core.stage import Stage, Teaching
from game.slide.steering import can_steer, grid_after, steer
from game.slide.tiles import gap_of, home_of

NEARLY_HOME = 4
"""A pair that is at most this many moves from home is simply slid in, with no parking."""

StageSearch = Generator[None, None, Stage | None]
"""Yields to let a frame be drawn, and returns a stage, or None if there is none."""
Captioner = Callable[[Grid], str | None]
"""Returns the sentence that is true of a board, or None if there is none."""


class PairTechnique(NamedTuple):
    """How the last two tiles of a row or a column go in, with the captions that explain it.

    In a caption, {a} and {b} are those tiles. {row} and {column} say where {b} is out of the way.
    """

    outward: str
    """The direction from their line into the rest of the board."""
    park: str
    bring: str
    trapped: str


ROW_END = PairTechnique(
    "D",
    N_("A row’s last two go in together. Park {a} in the corner, where {b} belongs."),
    N_("Leave {a} in the corner, and bring {b} just under it."),
    N_("{b} is trapped beside {a}. Let {a} move, and take {b} to row {row}, column {column}."),
)
COLUMN = PairTechnique(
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


class TileGroup(NamedTuple):
    """Tiles that the method brings home together: one alone, a pair, or the last three."""

    tiles: tuple[int, ...]
    technique: PairTechnique | None = None
    """How the tiles go in, if they are a pair."""


def stages(grid: Grid, begun: Stage | None = None) -> Teaching:
    """The stages that solve a board, in order, with None between them while it searches.

    Where either of two stages would do, the first goes on with the one that was `begun`.
    """
    stage = yield from next_stage(grid, begun)
    while stage:
        yield stage
        grid = grid_after(grid, stage.moves)
        stage = yield from next_stage(grid)


def finished_tiles(grid: Grid) -> list[int]:
    """The tiles that are home, and that the method would not move again."""
    cells = grid.cells_by_id()
    finished: list[int] = []
    for group in _groups_in_order(grid):
        if any(cells[tile] != home_of(tile, grid) for tile in group.tiles):
            break
        finished += group.tiles
    return finished


def _groups_in_order(grid: Grid) -> Iterator[TileGroup]:
    """Every tile of a board of this size, grouped and ordered as the method brings them home."""
    width = grid.width
    upper_tile_count = width * (grid.height - 2)
    for row_end in range(width, upper_tile_count + 1, width):
        for tile in range(row_end - width + 1, row_end - 1):
            yield TileGroup((tile,))
        yield TileGroup((row_end - 1, row_end), ROW_END)
    row_end = upper_tile_count + width
    for tile in range(upper_tile_count + 1, row_end - 1):
        yield TileGroup((tile, tile + width), COLUMN)
    yield TileGroup((row_end - 1, row_end, row_end + width - 1))


def next_group(grid: Grid) -> TileGroup | None:
    """The first tiles that are not finished, or None if the board is solved."""
    finished = finished_tiles(grid)
    return next((group for group in _groups_in_order(grid) if group.tiles[0] not in finished), None)


def next_stage(grid: Grid, begun: Stage | None = None) -> StageSearch:
    """Search for the stage for the first unfinished tiles. Returns None if the board is solved."""
    group = next_group(grid)
    if group is None:
        return None
    kept = finished_tiles(grid)
    homes = {tile: home_of(tile, grid) for tile in group.tiles}
    if group.technique:
        return (yield from _PairPlanner(grid, homes, kept, group.technique).next_stage(begun))
    return (yield from _stage_straight_home(grid, homes, kept))


def _stage_straight_home(grid: Grid, homes: dict[int, Cell], kept: list[int]) -> StageSearch:
    """Search for the stage that brings home one tile, or the last three."""
    if len(homes) == 1:
        (tile,) = homes
        caption = _(PLACE).format(a=tile, row=homes[tile][1] + 1)
    else:
        caption = _(LAST)
    return (yield from _find_stage(lambda _board: caption, grid, homes, kept))


def _find_stage(
    captioner: Captioner,
    grid: Grid,
    goals: Mapping[int, Cell],
    kept: Sequence[int],
    most_moves: float = math.inf,
) -> StageSearch:
    """Search for a stage that takes each tile in `goals` to its cell, and moves no `kept` tile.

    Returns None if that takes no moves or more than `most_moves`, or no caption fits the board.
    """
    start = grid.cells_by_id()

    def describe(board: Grid) -> str | None:
        """The caption for a board, or None once the stage is done or a kept tile has moved."""
        cells = board.cells_by_id()
        is_done = goals.items() <= cells.items()
        is_disturbed = any(cells[tile] != start[tile] for tile in kept)
        return None if is_done or is_disturbed else captioner(board)

    moves = yield from steer(grid, goals, kept, most_moves)
    if moves and (caption := describe(grid)):
        return Stage(caption, goals, kept, moves, describe)
    return None


class _PairPlanner:
    """Chooses and captions the next stage for `a` and `b`, the last two tiles of a line.

    `next_stage` makes one for each board. The module's docstring shows the cells that it names.
    """

    def __init__(
        self, grid: Grid, homes: dict[int, Cell], kept: list[int], technique: PairTechnique
    ) -> None:
        self.grid = grid
        self.homes = homes
        self.kept = kept
        self.technique = technique
        self.a, self.b = homes
        self.pocket = homes[self.a]
        self.corner = homes[self.b]
        self.behind_corner = toward(self.corner, technique.outward)
        self.mouth = toward(self.pocket, technique.outward)
        self.waiting_cell = toward(self.pocket, technique.outward, 2)

    def next_stage(self, begun: Stage | None) -> StageSearch:
        """Search for what the pair needs next: to turn in, bring `b`, park `a` or free `b`."""
        cells = self.grid.cells_by_id()
        is_parked = cells[self.a] == self.corner
        if is_parked and cells[self.b] == self.behind_corner:
            return (yield from self._find_pair_stage(self._turning_caption, self.homes))
        short_cut = yield from self._find_pair_stage(
            self._turning_caption, self.homes, most_moves=NEARLY_HOME
        )
        if short_cut:
            return short_cut
        if is_parked and not self._is_trapped(self.grid):
            goals = {self.b: self.behind_corner}
            return (yield from self._find_pair_stage(self._bringing_caption, goals, held=[self.a]))
        return (yield from self._parking_or_freeing_stage(begun))

    def _parking_or_freeing_stage(self, begun: Stage | None) -> StageSearch:
        """Search for the stage that parks `a`, or that first frees `b` if parking would trap it.

        Whichever of the two was `begun` is kept to, so that the advice does not waver.
        """
        parked = {self.a: self.corner}
        freed = {self.b: self.waiting_cell}
        is_freed = self.grid.cells_by_id()[self.b] == self.waiting_cell
        parking = yield from self._find_pair_stage(lambda _board: self.technique.park, parked)
        would_trap = parking is None or self._is_trapped(grid_after(self.grid, parking.moves))
        if would_trap and is_freed:
            careful_parking = yield from self._find_pair_stage(
                lambda _board: PARK_AGAIN, parked, held=[self.b]
            )
            return careful_parking or parking
        was_parking = parking is not None and parking.has_same_aim(begun)
        was_freeing = begun is not None and begun.goals == freed and not is_freed
        if was_freeing or (would_trap and not was_parking):
            return (yield from self._find_pair_stage(self._freeing_caption, freed))
        return parking

    def _turning_caption(self, board: Grid) -> str | None:
        """The caption for turning the pair in, or None if it is not lined up or nearly home."""
        cells = board.cells_by_id()
        gap = gap_of(board)
        pair = cells[self.a], cells[self.b]
        if pair == (self.corner, self.behind_corner):
            return SLIDE_BOTH if gap == self.pocket else TURN
        if pair == (self.pocket, self.behind_corner) and gap == self.corner:
            return SLIDE_SECOND
        return NEARLY if can_steer(board, self.homes, self.kept, NEARLY_HOME) else None

    def _bringing_caption(self, board: Grid) -> str | None:
        """The caption for bringing `b` behind the parked `a`, or None once `b` is trapped."""
        return None if self._is_trapped(board) else self.technique.bring

    def _freeing_caption(self, board: Grid) -> str:
        """The caption for taking `b` out of the way. It says so if `b` is already shut in."""
        cells = board.cells_by_id()
        is_shut_in = cells[self.a] == self.corner and cells[self.b] == self.pocket
        return self.technique.trapped if is_shut_in else CLEAR

    def _is_trapped(self, grid: Grid) -> bool:
        """Whether, with `a` parked, `b` is in the pocket or the next move must put it there."""
        cell = grid.cells_by_id()[self.b]
        return cell == self.pocket or (cell == self.mouth and gap_of(grid) == self.pocket)

    def _find_pair_stage(
        self,
        captioner: Captioner,
        goals: Mapping[int, Cell],
        held: Sequence[int] = (),
        most_moves: float = math.inf,
    ) -> StageSearch:
        """`_find_stage` for this pair, which moves neither the finished tiles nor those `held`.

        The captions are translated and filled in, and stop once both tiles are home.
        """

        def filled_in_caption(board: Grid) -> str | None:
            template = captioner(board)
            if template is None or self.homes.items() <= board.cells_by_id().items():
                return None
            column, row = self.waiting_cell
            return _(template).format(a=self.a, b=self.b, row=row + 1, column=column + 1)

        return _find_stage(filled_in_caption, self.grid, goals, [*self.kept, *held], most_moves)
