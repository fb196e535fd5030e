"""The tray that the tiles lie in: which of them can slide, and where Pip can walk over them."""

from collections.abc import Iterable

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, Grid, Size, straight_line, toward
from game.roads.tiles import (
    NO_STOPPING,
    OPENING,
    TYPE,
    WIND_BLOWING,
    Tiles,
    TileType,
    after_sliding,
    has_any,
    tile_of,
)

Reach = dict[int, int]
"""Each place that Pip can walk to, nearest first, with the stop before it. His own has itself."""


class Tray:
    """What never changes in one game: its size, its gate and its nails.

    The rules and the solver both move by its methods. They number the cells row by row, and a
    cell's number is its *place*.
    """

    def __init__(self, size: Size, gate: Cell, nails: Iterable[Cell] = ()) -> None:
        self.width, self.height = size
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.gate = self.place_of(gate)
        self.nails = frozenset(nails)
        self.slides = [self._slides_into(cell) for cell in self.cells]
        """For the gap in each place, the place of the tile that can slide in each direction."""
        self._roads_out = [self._roads_from(cell) for cell in self.cells]

    def place_of(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def tiles_of(self, grid: Grid) -> Tiles:
        pieces = [grid.pieces.get(cell) for cell in self.cells]
        return bytes(tile_of(piece) if piece else TileType.GAP for piece in pieces)

    def _slides_into(self, gap: Cell) -> dict[str, int]:
        sources = {direction: toward(gap, OPPOSITE[direction]) for direction in DIRECTIONS}
        loose = set(self.cells) - self.nails - {self.cells[self.gate]}
        return {way: self.place_of(cell) for way, cell in sources.items() if cell in loose}

    def _roads_from(self, cell: Cell) -> list[tuple[int, int, TileType, list[int]]]:
        """For each direction: its opening, the one facing it, its wind and the places that way."""
        roads = []
        for way in DIRECTIONS:
            ahead = [toward(cell, way, distance) for distance in range(1, len(self.cells))]
            line = [self.place_of(other) for other in ahead if other in self.cells]
            roads.append((OPENING[way], OPENING[OPPOSITE[way]], WIND_BLOWING[way], line))
        return roads

    def slid(self, tiles: Tiles, source: int) -> Tiles:
        """The tiles, once the one in a place has slid into the gap."""
        changed = bytearray(tiles)
        changed[tiles.index(TileType.GAP)] = after_sliding(tiles[source])
        changed[source] = TileType.GAP
        return bytes(changed)

    def reach(self, tiles: Tiles, start: int) -> Reach:
        """Where Pip can walk to from a place."""
        reach = {start: start}
        stops = [start]
        for place in stops:  # The list grows as stops are found.
            for stop in self.next_stops(tiles, place):
                if stop not in reach:
                    reach[stop] = place
                    stops.append(stop)
        return reach

    def route(self, tiles: Tiles, start: int, end: int) -> list[Cell]:
        """Each cell of the walk with the fewest stops between two places. There must be one."""
        reach = self.reach(tiles, start)
        route = [self.cells[end]]
        while end != start:
            route += reversed(self.cells_between(tiles, reach[end], end))
            end = reach[end]
            route.append(self.cells[end])
        return route[::-1]

    def cells_between(self, tiles: Tiles, place: int, stop: int) -> list[Cell]:
        """The crossings and the wind that Pip passes over, from a place to a next stop."""
        if tiles[place] & TYPE == tiles[stop] & TYPE == TileType.PORTAL:
            return []
        origin = self.cells[place]
        directions = straight_line(origin, self.cells[stop])
        return [toward(origin, way, distance) for distance, way in enumerate(directions[1:], 1)]

    def next_stops(self, tiles: Tiles, place: int) -> list[int]:
        """Where Pip can next stop from a place: along each road, and through any portal."""
        if place == self.gate:
            return []
        tile = tiles[place]
        stops = []
        for opening, facing, wind, line in self._roads_out[place]:
            if not tile & opening:
                continue
            for ahead in line:
                if not tiles[ahead] & facing:
                    break
                tile_type = tiles[ahead] & TYPE
                if not tile_type or _can_stop_on(tile_type, tiles):
                    stops.append(ahead)
                    break
                if tile_type not in (TileType.CROSSING, wind):
                    break
        if tile & TYPE == TileType.PORTAL:
            stops.append(twin_of(tiles, place))
        return stops


def twin_of(tiles: Tiles, portal: int) -> int:
    """The place of the other portal."""
    places = [place for place, tile in enumerate(tiles) if tile & TYPE == TileType.PORTAL]
    return next(place for place in places if place != portal)


def _can_stop_on(tile_type: int, tiles: Tiles) -> bool:
    if tile_type == TileType.DOOR:
        return not has_any(tiles, TileType.KEY)
    if tile_type == TileType.GATE:
        return not has_any(tiles, TileType.GEM)
    return tile_type not in NO_STOPPING
