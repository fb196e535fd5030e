"""The board that every puzzle stands on: fixed terrain, and pieces with ids."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

Cell = tuple[int, int]
Size = tuple[int, int]

OPEN, SOLID = 0, 1
DIRECTIONS: dict[str, Cell] = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


class Piece(NamedTuple):
    id: int
    type: str
    value: int = 0
    """A tile's number or a gem's colour."""


class Grid(NamedTuple):
    width: int
    height: int
    terrain: bytes
    """OPEN or SOLID (a wall or a hole) for each cell, row by row."""
    pieces: Mapping[Cell, Piece]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and self.terrain[cell[1] * self.width + cell[0]] == OPEN

    def is_solid(self, cell: Cell) -> bool:
        return self.contains(cell) and self.terrain[cell[1] * self.width + cell[0]] == SOLID

    def row(self, y: int) -> bytes:
        """Its terrain."""
        return self.terrain[y * self.width : (y + 1) * self.width]

    def open_cells(self) -> Iterator[Cell]:
        return (cell for row in self.rows() for cell in row if self.is_open(cell))

    def rows(self) -> Iterator[list[Cell]]:
        return ([(x, y) for x in range(self.width)] for y in range(self.height))

    def cells_by_id(self) -> dict[int, Cell]:
        return {piece.id: cell for cell, piece in self.pieces.items()}

    def with_pieces(self, pieces: Mapping[Cell, Piece]) -> "Grid":
        return Grid(self.width, self.height, self.terrain, pieces)


def toward(cell: Cell, direction: str, distance: int = 1) -> Cell:
    dx, dy = DIRECTIONS[direction]
    return cell[0] + dx * distance, cell[1] + dy * distance


def straight_line(origin: Cell, target: Cell) -> list[str]:
    """One direction for each cell from origin to target; none unless they share a row or column."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    if dx and dy:
        return []
    return ["R"] * dx + ["L"] * -dx + ["D"] * dy + ["U"] * -dy
