"""The light on every road that Pip can reach. It runs out from him as roads are joined."""

from collections import defaultdict
from typing import NamedTuple

from game.core.grid import Cell, Grid, straight_line
from game.roads.tiles import OPENING, OPENINGS
from game.roads.tray import Tray
from scenes.ui.timeline import Timeline, Tween

SPREAD_SECONDS = 0.06
"""The time in which light passes from one newly joined tile to the next."""
FADE_SECONDS = 0.14


class Lit(NamedTuple):
    """The light on one tile."""

    openings: int
    """Those that it runs out to. On a crossing, that may be only one of its two roads."""
    can_stop: bool
    rising: Tween


class Light:
    """Knows which tiles are lit, by their ids, so that light rides on a tile as it slides."""

    def __init__(self, tray: Tray, timeline: Timeline) -> None:
        self.tiles: dict[int, Lit] = {}
        self._tray = tray
        self._timeline = timeline

    def follow(self, grid: Grid, pip: Cell, delay: float) -> int:
        """Light what Pip can reach on this grid, after a delay. Returns how many tiles are new."""
        openings, stops = self._lit_roads(grid, pip)
        before = self.tiles
        self.tiles = {}
        newly_lit = 0
        for cell, lit_openings in openings.items():
            tile = grid.pieces[cell]
            if tile.id in before:
                rising = before[tile.id].rising
            else:
                rising = self._timeline.tween(
                    FADE_SECONDS, delay=delay + SPREAD_SECONDS * newly_lit
                )
                newly_lit += 1
            self.tiles[tile.id] = Lit(lit_openings & tile.value, cell in stops, rising)
        return newly_lit

    def _lit_roads(self, grid: Grid, pip: Cell) -> tuple[dict[Cell, int], set[Cell]]:
        """The openings that are lit in each cell, nearest first, and the cells he can stop in."""
        tray = self._tray
        tiles = tray.tiles_of(grid)
        reach = tray.reach(tiles, tray.place_of(pip))
        openings: dict[Cell, int] = defaultdict(int)
        for place in reach:
            openings[tray.cells[place]] = OPENINGS
            for stop in tray.next_stops(tiles, place):
                for cell in tray.cells_between(tiles, place, stop):
                    for end in tray.cells[place], tray.cells[stop]:
                        openings[cell] |= OPENING[straight_line(cell, end)[0]]
        return openings, {tray.cells[place] for place in reach}
