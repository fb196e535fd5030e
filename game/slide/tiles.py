"""A sliding board as a tuple of tile numbers, and its conversion to and from a `Grid`."""

from collections.abc import Sequence

from game.core.errors import IllegalMove
from game.core.grid import DIRECTIONS, Cell, Grid, Piece
from game.core.language import _
from game.core.rng import Random

Tiles = tuple[int, ...]
"""The tiles' numbers row by row, with 0 for the gap. An index into it is called a place."""

SIDES = range(2, 11)
"""The widths and heights that a board may have."""


def solved_tiles(cell_count: int) -> Tiles:
    """The finished board: the tiles in order, and then the gap."""
    return (*range(1, cell_count), 0)


def exchanges_to_sort(tiles: Sequence[int]) -> list[tuple[int, int]]:
    """The fewest exchanges of two places that bring every tile, and the gap, home."""
    homes = [(tile - 1) % len(tiles) for tile in tiles]
    exchanges = []
    for place in range(len(homes)):
        if homes[place] != place:
            other = homes.index(place)
            homes[place], homes[other] = place, homes[place]
            exchanges.append((other, place))
    return exchanges


def is_solvable(tiles: Sequence[int], width: int) -> bool:
    """Whether sliding can put these tiles in order.

    Each move is one exchange, and takes the gap one cell. So the number of exchanges that are
    needed and the gap's distance from home must be both even or both odd.
    """
    row, column = divmod(tiles.index(0), width)
    gap_distance = (len(tiles) // width - 1 - row) + (width - 1 - column)
    return len(exchanges_to_sort(tiles)) % 2 == gap_distance % 2


def shuffled_tiles(width: int, height: int, random: Random) -> Tiles:
    """A random board, uniform over those that are solvable and not yet solved."""
    solved = solved_tiles(width * height)
    tiles = list(solved)
    while tuple(tiles) == solved or not is_solvable(tiles, width):
        random.shuffle(tiles)
    return tuple(tiles)


def to_grid(tiles: Tiles, width: int) -> Grid:
    """An open grid that holds these tiles. A tile's number is both its piece's id and value."""
    pieces = {
        (place % width, place // width): Piece(tile, "tile", tile)
        for place, tile in enumerate(tiles)
        if tile != 0
    }
    return Grid(width, len(tiles) // width, bytes(len(tiles)), pieces)


def from_grid(grid: Grid) -> Tiles:
    """The numbers of a grid's tiles, row by row, with 0 for the gap."""
    pieces = grid.pieces
    return tuple(pieces[cell].value if cell in pieces else 0 for row in grid.rows() for cell in row)


def rows_of(grid: Grid) -> list[list[int]]:
    """The numbers of a grid's tiles, as a list for each row, with 0 for the gap."""
    tiles = from_grid(grid)
    return [list(tiles[start : start + grid.width]) for start in range(0, len(tiles), grid.width)]


def home_of(tile: int, grid: Grid) -> Cell:
    """The cell in which the tile with this number belongs."""
    return (tile - 1) % grid.width, (tile - 1) // grid.width


def gap_of(grid: Grid) -> Cell:
    """The cell that has no tile. A Swap board has none, so it must not be asked."""
    return next(cell for row in grid.rows() for cell in row if cell not in grid.pieces)


def after_move(tiles: Tiles, width: int, move: str) -> Tiles:
    """The board after a tile slides into the gap in this direction. Raises IllegalMove."""
    gap = tiles.index(0)
    y, x = divmod(gap, width)
    dx, dy = DIRECTIONS[move]
    if not (0 <= x - dx < width and 0 <= y - dy < len(tiles) // width):
        raise IllegalMove(_("no tile can go that way into the gap"))
    source = gap - dx - dy * width
    board = list(tiles)
    board[gap], board[source] = board[source], 0
    return tuple(board)
