"""Writes and reads a maze as text, with one character, a mark, for each cell."""

from collections import Counter
from collections.abc import Mapping
from itertools import permutations

from game.core.errors import BadInput, in_quotes
from game.core.grid import DIRECTIONS, OPEN, SOLID, Cell, Grid, Piece, Size, toward
from game.maze.gems import MOST_GEMS, gem_pieces
from game.maze.layout import (
    KEY_SHAPES,
    PLAYER,
    PORTAL_SIGNS,
    Layout,
    Portal,
    directions_through,
    door_piece,
    key_piece,
)

WALL = "#"
FLOOR = " "
EXIT = "E"
WALKER = "@"
GEM = "*"
ICE = "~"
KEYS = {1: "a", 2: "b", 3: "c"}
DOORS = {1: "A", 2: "B", 3: "C"}
WINDS = {"U": "^", "D": "v", "L": "<", "R": ">"}
DECKS = {True: "=", False: "H"}
"""A bridge's mark, by whether its deck runs from left to right."""
PORTALS = [str(sign) for sign in PORTAL_SIGNS]
ROOM_MARKS = {FLOOR, EXIT, WALKER, GEM, ICE, *KEYS.values(), *DECKS.values(), *PORTALS}


def format_maze(layout: Layout, grid: Grid) -> str:
    """The maze as lines of text, with the pieces that are on `grid`."""
    marks: dict[Cell, str] = dict.fromkeys(layout.ice, ICE)
    marks[layout.exit] = EXIT
    marks |= {room: DECKS[across] for room, across in layout.bridges.items()}
    marks |= {doorway: WINDS[direction] for doorway, direction in layout.winds.items()}
    marks |= {room: str(portal.sign) for room, portal in layout.portals.items()}
    marks |= {cell: _mark_of(piece) for cell, piece in grid.pieces.items()}

    terrain_to_text = bytes.maketrans(bytes([OPEN, SOLID]), (FLOOR + WALL).encode())
    rows = [bytearray(grid.row(y).translate(terrain_to_text)) for y in range(grid.height)]
    for (x, y), mark in marks.items():
        rows[y][x] = ord(mark)
    return b"\n".join(rows).decode()


def _mark_of(piece: Piece) -> str:
    if piece.type == "key":
        return KEYS[piece.value]
    if piece.type == "door":
        return DOORS[piece.value]
    if piece.type == "gem":
        return GEM
    return WALKER


def parse_maze(text: str) -> Layout:
    """The layout that `format_maze` wrote, of a maze that has not been walked. Raises BadInput."""
    rows = text.splitlines()
    height = len(rows)
    width = len(rows[0]) if rows else 0
    if any(len(row) != width for row in rows) or width % 2 == 0 or height % 2 == 0:
        raise BadInput("the board needs an odd number of rows, all of one odd length")
    marks = {
        (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != WALL
    }
    for (x, y), mark in marks.items():
        if fault := _fault_at((x, y), marks, (width, height)):
            raise BadInput(f"{in_quotes(mark)} in row {y + 1}, column {x + 1} {fault}")
    _check_mark_counts(Counter(marks.values()))

    def cells_with(mark: str) -> list[Cell]:
        return [cell for cell in marks if marks[cell] == mark]

    start = cells_with(WALKER)[0]
    pieces = gem_pieces(cells_with(GEM))
    pieces[start] = PLAYER
    for shape in KEY_SHAPES:
        pieces |= dict.fromkeys(cells_with(KEYS[shape]), key_piece(shape))
        pieces |= dict.fromkeys(cells_with(DOORS[shape]), door_piece(shape))
    terrain = bytes(SOLID if mark == WALL else OPEN for mark in "".join(rows))
    return Layout(
        Grid(width, height, terrain, pieces),
        start=start,
        exit=cells_with(EXIT)[0],
        ice=frozenset(cells_with(ICE)),
        bridges={room: across for across, mark in DECKS.items() for room in cells_with(mark)},
        winds={cell: direction for direction, mark in WINDS.items() for cell in cells_with(mark)},
        portals={
            room: Portal(int(sign), far_end)
            for sign in PORTALS
            for room, far_end in permutations(cells_with(sign), 2)
        },
    )


def _fault_at(cell: Cell, marks: Mapping[Cell, str], size: Size) -> str | None:
    """Why the mark in this cell may not be there, as the end of a sentence. None if it may.

    `marks` holds every cell that is not a wall.
    """
    x, y = cell
    width, height = size
    is_on_border = x in (0, width - 1) or y in (0, height - 1)
    is_post = x % 2 == 0 and y % 2 == 0
    if is_on_border or is_post:
        return "is where a wall must be"
    if x % 2 == 1 and y % 2 == 1:
        return _fault_in_room(cell, marks)
    return _fault_in_doorway(cell, marks)


def _fault_in_room(room: Cell, marks: Mapping[Cell, str]) -> str | None:
    """Why this room's mark may not be there, as the end of a sentence. None if it may."""
    mark = marks[room]
    if mark not in ROOM_MARKS:
        return "is not a mark for a room"
    has_a_wall = any(toward(room, direction) not in marks for direction in DIRECTIONS)
    if mark in DECKS.values() and has_a_wall:
        return "is a bridge, and needs all four sides open"
    return None


def _fault_in_doorway(doorway: Cell, marks: Mapping[Cell, str]) -> str | None:
    """Why this doorway's mark may not be there, as the end of a sentence. None if it may."""
    mark = marks[doorway]
    directions = directions_through(doorway)
    winds = [WINDS[direction] for direction in directions]
    if mark not in (FLOOR, *DOORS.values(), *winds):
        return "is not a mark for that doorway"
    sides = {marks.get(toward(doorway, direction), WALL) for direction in directions}
    if WALL in sides:
        return "opens onto no room"
    # Glides and the solver take a door to lie between two rooms that one simply steps into.
    if mark in DOORS.values() and sides & {ICE, *DECKS.values(), *PORTALS}:
        return "is a door beside ice, a bridge or a portal"
    return None


def _check_mark_counts(counts: Counter[str]) -> None:
    """Raise BadInput if the board has too many or too few of any mark."""
    if counts[WALKER] != 1 or counts[EXIT] != 1:
        raise BadInput(f"the board needs one {WALKER!r} and one {EXIT!r}")
    if counts[GEM] > MOST_GEMS:
        raise BadInput(f"the board has more than {MOST_GEMS} gems")
    for shape in KEY_SHAPES:
        if (counts[KEYS[shape]], counts[DOORS[shape]]) not in ((0, 0), (1, 1)):
            raise BadInput(f"the key {KEYS[shape]!r} and the door {DOORS[shape]!r} are not a pair")
    for sign in PORTALS:
        if counts[sign] not in (0, 2):
            raise BadInput(f"the portal {sign!r} is not one of a pair")
