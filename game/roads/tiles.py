"""Roads' tiles. Each is one byte, so that a search can hold very many boards.

The low four bits are the tile's openings, and the high four its type.
"""

from enum import IntEnum

from game.core.grid import Piece

OPENING = {"U": 1, "R": 2, "D": 4, "L": 8}
OPENINGS = 0x0F
TYPE = 0xF0

Tiles = bytes
"""The tile in each place of a board, row by row."""


class TileType(IntEnum):
    """What is on a tile. Its name in lower case is the `Piece.type` of such a tile."""

    ROAD = 0x00
    GATE = 0x10
    GEM = 0x20
    KEY = 0x30
    DOOR = 0x40
    CROSSING = 0x50
    TURNTABLE = 0x60
    PORTAL = 0x70
    WIND_UP = 0x80
    WIND_RIGHT = 0x90
    WIND_DOWN = 0xA0
    WIND_LEFT = 0xB0
    GAP = 0xC0


WIND_BLOWING = {
    "U": TileType.WIND_UP,
    "R": TileType.WIND_RIGHT,
    "D": TileType.WIND_DOWN,
    "L": TileType.WIND_LEFT,
}
PICKUPS = frozenset({TileType.GEM, TileType.KEY})
NO_STOPPING = frozenset({TileType.CROSSING, *WIND_BLOWING.values()})


def tile_of(piece: Piece) -> int:
    return type_of(piece) | piece.value


def type_of(piece: Piece) -> TileType:
    return TileType[piece.type.upper()]


def piece_of(tile: int, piece_id: int) -> Piece:
    """A tile as a piece of the grid, whose value is its openings."""
    return Piece(piece_id, TileType(tile & TYPE).name.lower(), tile & OPENINGS)


def after_sliding(tile: int) -> int:
    """A tile as it is once it has slid. A turntable has turned a quarter, clockwise."""
    if tile & TYPE != TileType.TURNTABLE:
        return tile
    openings = tile & OPENINGS
    return TileType.TURNTABLE | (openings << 1 | openings >> 3) & OPENINGS


def has_any(tiles: Tiles, tile_type: TileType) -> bool:
    return any(tile & TYPE == tile_type for tile in tiles)


def picked_up(tiles: Tiles, place: int) -> Tiles:
    """The tiles, with the gem or the key in a place taken."""
    changed = bytearray(tiles)
    changed[place] &= OPENINGS
    return bytes(changed)
