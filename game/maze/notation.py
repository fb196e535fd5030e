"""A maze as text, one character a cell."""

from game.core.grid import Cell, Grid
from game.maze.layout import Layout

WALL, EXIT, WALKER, GEM, ICE = "#", "E", "@", "*", "~"
KEYS, DOORS, WINDS = " abc", " ABC", {"U": "^", "D": "v", "L": "<", "R": ">"}
DECKS = {True: "=", False: "H"}


def format_maze(layout: Layout, grid: Grid) -> str:
    to_text = bytes.maketrans(b"\0\1", f" {WALL}".encode())
    rows = [bytearray(grid.row(y).translate(to_text)) for y in range(grid.height)]
    marks: dict[Cell, str] = dict.fromkeys(layout.ice, ICE) | {layout.exit: EXIT}
    marks |= {room: DECKS[across] for room, across in layout.bridges.items()}
    marks |= {doorway: WINDS[way] for doorway, way in layout.winds.items()}
    marks |= {room: str(portal.sign) for room, portal in layout.portals.items()}
    for cell, piece in grid.pieces.items():
        lettered = {"key": KEYS, "door": DOORS}.get(piece.kind)
        marks[cell] = lettered[piece.value] if lettered else GEM if piece.kind == "gem" else WALKER
    for (x, y), mark in marks.items():
        rows[y][x] = ord(mark)
    return b"\n".join(rows).decode()
