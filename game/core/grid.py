"""The board that every puzzle stands on: fixed terrain, a floor, and pieces with ids."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

Cell = tuple[int, int]
Size = tuple[int, int]

OPEN = 0
SOLID = 1
DIRECTIONS: dict[str, Cell] = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


class Piece(NamedTuple):
    """A thing in a cell. It keeps its id as it moves, so that a view can follow it."""

    id: int
    type: str
    value: int = 0
    """A tile's number or a gem's colour."""


class Floor(NamedTuple):
    """What lies in a cell under its piece, such as ice. It stays put when the piece moves."""

    type: str
    layers: int = 1


BARE_FLOOR: Mapping[Cell, Floor] = {}


class Grid(NamedTuple):
    """A board, which never changes: the rules make a new one for each move.

    A cell has four layers. From the bottom up they are its terrain, floor, piece and cover.
    """

    width: int
    height: int
    terrain: bytes
    """OPEN or SOLID (a wall or a hole) for each cell, row by row."""
    pieces: Mapping[Cell, Piece]
    floor: Mapping[Cell, Floor] = BARE_FLOOR
    """The floor of each cell that is not bare."""
    cover: frozenset[Cell] = frozenset()
    """The cells that something hangs over, as a cloud does. Pieces move behind it."""

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and self.terrain[cell[1] * self.width + cell[0]] == OPEN

    def is_solid(self, cell: Cell) -> bool:
        return self.contains(cell) and self.terrain[cell[1] * self.width + cell[0]] == SOLID

    def row(self, y: int) -> bytes:
        """The terrain of row `y`, from left to right."""
        return self.terrain[y * self.width : (y + 1) * self.width]

    def open_cells(self) -> Iterator[Cell]:
        """The cells that are not solid, in reading order, whether or not they hold a piece."""
        return (cell for row in self.rows() for cell in row if self.is_open(cell))

    def rows(self) -> Iterator[list[Cell]]:
        """The cells of each row, solid ones included, from the top row down."""
        return ([(x, y) for x in range(self.width)] for y in range(self.height))

    def cells_by_id(self) -> dict[int, Cell]:
        """The cell of each piece, by the piece's id."""
        return {piece.id: cell for cell, piece in self.pieces.items()}

    def with_pieces(self, pieces: Mapping[Cell, Piece]) -> "Grid":
        """A grid with this one's other layers, and only the given pieces."""
        return Grid(self.width, self.height, self.terrain, pieces, self.floor, self.cover)


def toward(cell: Cell, direction: str, distance: int = 1) -> Cell:
    """The cell that is `distance` cells away in a direction. It may be off the board."""
    dx, dy = DIRECTIONS[direction]
    return cell[0] + dx * distance, cell[1] + dy * distance


def straight_line(origin: Cell, target: Cell) -> list[str]:
    """The directions that lead from origin to target, one for each cell of the distance.

    The list is empty unless the two cells share a row or a column.
    """
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    if dx and dy:
        return []
    if dx:
        return ["R" if dx > 0 else "L"] * abs(dx)
    return ["D" if dy > 0 else "U"] * abs(dy)
