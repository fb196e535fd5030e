"""A maze as text, one character a cell."""

from collections import Counter
from collections.abc import Mapping
from itertools import permutations

from game.core.errors import BadInput, in_quotes
from game.core.grid import DIRECTIONS, OPEN, SOLID, Cell, Grid, Size, toward
from game.maze.gems import MOST_GEMS, gem_pieces
from game.maze.layout import KEY_SHAPES, PLAYER, PORTAL_SIGNS, Layout, Portal, door, key

WALL, FLOOR, EXIT, WALKER, GEM, ICE = "#", " ", "E", "@", "*", "~"
KEYS, DOORS, WINDS = " abc", " ABC", {"U": "^", "D": "v", "L": "<", "R": ">"}
DECKS = {True: "=", False: "H"}
PORTALS = "".join(map(str, PORTAL_SIGNS))
IN_ROOMS = {FLOOR, EXIT, WALKER, GEM, ICE, *KEYS, *DECKS.values(), *PORTALS}


def format_maze(layout: Layout, grid: Grid) -> str:
    to_text = bytes.maketrans(b"\0\1", f"{FLOOR}{WALL}".encode())
    rows = [bytearray(grid.row(y).translate(to_text)) for y in range(grid.height)]
    marks: dict[Cell, str] = dict.fromkeys(layout.ice, ICE) | {layout.exit: EXIT}
    marks |= {room: DECKS[across] for room, across in layout.bridges.items()}
    marks |= {doorway: WINDS[way] for doorway, way in layout.winds.items()}
    marks |= {room: str(portal.sign) for room, portal in layout.portals.items()}
    for cell, piece in grid.pieces.items():
        lettered = {"key": KEYS, "door": DOORS}.get(piece.type)
        marks[cell] = lettered[piece.value] if lettered else GEM if piece.type == "gem" else WALKER
    for (x, y), mark in marks.items():
        rows[y][x] = ord(mark)
    return b"\n".join(rows).decode()


def parse_maze(text: str) -> Layout:
    """The reverse of `format_maze`, for a maze that has not been walked."""
    rows = text.splitlines()
    width, height = len(rows[0]) if rows else 0, len(rows)
    if any(len(row) != width for row in rows) or not width % 2 == height % 2 == 1:
        raise BadInput("the board needs an odd number of rows, all of one odd length")
    marks = {(x, y): m for y, row in enumerate(rows) for x, m in enumerate(row) if m != WALL}
    for cell in marks:
        if fault := _fault(cell, marks, (width, height)):
            raise BadInput(
                f"{in_quotes(marks[cell])} in row {cell[1] + 1}, column {cell[0] + 1} {fault}"
            )
    _check_counts(Counter(marks.values()))

    def cells(mark: str) -> list[Cell]:
        return [cell for cell in marks if marks[cell] == mark]

    (start,), (gate,) = cells(WALKER), cells(EXIT)
    pieces = gem_pieces(cells(GEM)) | {start: PLAYER}
    for shape in KEY_SHAPES:
        pieces |= dict.fromkeys(cells(KEYS[shape]), key(shape))
        pieces |= dict.fromkeys(cells(DOORS[shape]), door(shape))
    terrain = bytes(SOLID if mark == WALL else OPEN for mark in "".join(rows))
    return Layout(
        Grid(width, height, terrain, pieces),
        start,
        gate,
        frozenset(cells(ICE)),
        {room: across for across, mark in DECKS.items() for room in cells(mark)},
        {doorway: way for way, mark in WINDS.items() for doorway in cells(mark)},
        {
            room: Portal(int(sign), far_end)
            for sign in PORTALS
            for room, far_end in permutations(cells(sign), 2)
        },
    )


def _fault(cell: Cell, marks: Mapping[Cell, str], size: Size) -> str | None:
    (x, y), mark = cell, marks[cell]
    if x in (0, size[0] - 1) or y in (0, size[1] - 1) or not (x % 2 or y % 2):
        return "is where a wall must be"
    if x % 2 and y % 2:
        if mark in DECKS.values() and any(toward(cell, way) not in marks for way in DIRECTIONS):
            return "is a bridge, and needs all four sides open"
        return None if mark in IN_ROOMS else "is not a mark for a room"
    ways = "UD" if x % 2 else "LR"
    sides = {marks.get(toward(cell, way), WALL) for way in ways}
    if mark not in (*DOORS, *(WINDS[way] for way in ways)):
        return "is not a mark for that doorway"
    if WALL in sides:
        return "opens onto no room"
    # Glides and the solver take a door to lie between two rooms that one simply steps into.
    if mark != FLOOR and mark in DOORS and sides & {ICE, *DECKS.values(), *PORTALS}:
        return "is a door beside ice, a bridge or a portal"
    return None


def _check_counts(counts: Counter[str]) -> None:
    if not counts[WALKER] == counts[EXIT] == 1:
        raise BadInput(f"the board needs one {WALKER!r} and one {EXIT!r}")
    if counts[GEM] > MOST_GEMS:
        raise BadInput(f"the board has more than {MOST_GEMS} gems")
    for shape in KEY_SHAPES:
        if (counts[KEYS[shape]], counts[DOORS[shape]]) not in ((0, 0), (1, 1)):
            raise BadInput(f"the key {KEYS[shape]!r} and the door {DOORS[shape]!r} are not a pair")
    for sign in PORTALS:
        if counts[sign] not in (0, 2):
            raise BadInput(f"the portal {sign!r} is not one of a pair")
