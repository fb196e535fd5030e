"""An arrangement of tiles: their numbers row by row, with 0 for the gap."""

from collections.abc import Sequence

from game.core.errors import IllegalMove
from game.core.grid import DIRECTIONS, Cell, Grid, Piece
from game.core.language import _
from game.core.rng import Random

Tiles = tuple[int, ...]

SIDES = range(2, 11)


def goal(count: int) -> Tiles:
    return (*range(1, count), 0)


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
    """Each move is one exchange and takes the gap one cell, so the two parities stay equal."""
    row, column = divmod(tiles.index(0), width)
    gap_distance = (len(tiles) // width - 1 - row) + (width - 1 - column)
    return len(exchanges_to_sort(tiles)) % 2 == gap_distance % 2


def shuffled(width: int, height: int, random: Random) -> Tiles:
    """Uniform over the boards that are solvable and not yet solved."""
    tiles = list(goal(width * height))
    while tuple(tiles) == goal(len(tiles)) or not is_solvable(tiles, width):
        random.shuffle(tiles)
    return tuple(tiles)


def to_grid(tiles: Tiles, width: int) -> Grid:
    pieces = {(i % width, i // width): Piece(n, "tile", n) for i, n in enumerate(tiles) if n}
    return Grid(width, len(tiles) // width, bytes(len(tiles)), pieces)


def from_grid(grid: Grid) -> Tiles:
    pieces = grid.pieces
    return tuple(pieces[c].value if c in pieces else 0 for row in grid.rows() for c in row)


def home_of(tile: int, grid: Grid) -> Cell:
    return (tile - 1) % grid.width, (tile - 1) // grid.width


def gap_of(grid: Grid) -> Cell:
    return next(cell for row in grid.rows() for cell in row if cell not in grid.pieces)


def moved(tiles: Tiles, width: int, move: str) -> Tiles:
    (y, x), (dx, dy), board = divmod(gap := tiles.index(0), width), DIRECTIONS[move], list(tiles)
    if not (0 <= x - dx < width and 0 <= y - dy < len(tiles) // width):
        raise IllegalMove(_("no tile can go that way into the gap"))
    source = gap - dx - dy * width
    board[gap], board[source] = board[source], 0
    return tuple(board)
