"""Roads' notation: its moves, and the boards in level files.

A board has a token for each cell: the shape of its road, the letter of what is on it, and then
`#` if it is nailed and `@` if Pip stands on it. So `┌*#` is a nailed bend with a gem.
"""

import re
from collections import Counter

from game.core.errors import BadInput, quoted
from game.core.grid import Cell
from game.core.language import _
from game.core.moves import DIRECTION_BY_NAME, DIRECTION_PATTERN, scan_moves
from game.core.notation import CELL_PATTERN, check_rectangle
from game.roads.tiles import NO_STOPPING, OPENINGS, PICKUPS, TYPE, Tiles, TileType
from game.roads.tray import Tray

SHAPES = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""The character for each sum of openings."""
LETTERS = {
    TileType.ROAD: "",
    TileType.GATE: "E",
    TileType.GEM: "*",
    TileType.KEY: "k",
    TileType.DOOR: "D",
    TileType.CROSSING: "x",
    TileType.TURNTABLE: "t",
    TileType.PORTAL: "p",
    TileType.WIND_UP: "^",
    TileType.WIND_RIGHT: ">",
    TileType.WIND_DOWN: "v",
    TileType.WIND_LEFT: "<",
}
ONLY_SHAPES = {"x": "┼", "^": "│", "v": "│", "<": "─", ">": "─"}
"""The shape that a tile with each of these letters must have."""
TILE_BY_TEXT = {
    shape + letter: tile_type | openings
    for tile_type, letter in LETTERS.items()
    for openings, shape in enumerate(SHAPES)
    if ONLY_SHAPES.get(letter, shape) == shape
} | {"_": TileType.GAP}
TOKEN = re.compile("(?P<tile>.*?)(?P<nail>#?)(?P<pip>@?)")
SIDES = range(2, 6)


def parse_moves(text: str) -> list[str]:
    """The moves in a typed text: `L` slides a tile, and `c2` walks. Raises MalformedMove."""
    pattern = f"({CELL_PATTERN})|{DIRECTION_PATTERN}"
    return [
        found[1].lower() if found[1] else DIRECTION_BY_NAME[found[2].lower()]
        for found in scan_moves(text, pattern, _("U, left or c2"))
    ]


def parse_board(text: str) -> tuple[Tray, Tiles, int]:
    """The tray and the tiles that a board's text describes, and Pip's place. Raises BadInput."""
    rows = check_rectangle([line.split() for line in text.strip().splitlines()] or [[]])
    if len(rows) not in SIDES or len(rows[0]) not in SIDES:
        raise BadInput(f"a side must be {SIDES[0]} to {SIDES[-1]} tiles")
    tiles: dict[Cell, int] = {}
    nails, pips = [], []
    for y, row in enumerate(rows):
        for x, token in enumerate(row):
            parts = TOKEN.fullmatch(token)
            if not parts or parts["tile"] not in TILE_BY_TEXT or token in ("_#", "_@", "_#@"):
                raise BadInput(f"{quoted(token)} is no tile")
            tiles[x, y] = TILE_BY_TEXT[parts["tile"]]
            if parts["nail"]:
                nails.append((x, y))
            if parts["pip"]:
                pips.append((x, y))
    _check_contents(tiles, pips)
    (gate,) = (cell for cell, tile in tiles.items() if tile & TYPE == TileType.GATE)
    tray = Tray((len(rows[0]), len(rows)), gate, nails)
    return tray, bytes(tiles.values()), tray.place_of(pips[0])


def _check_contents(tiles: dict[Cell, int], pips: list[Cell]) -> None:
    """Raise BadInput unless a board has as many of each thing as it should."""
    counts = Counter(tile & TYPE for tile in tiles.values())
    if counts[TileType.GAP] != 1 or counts[TileType.GATE] != 1 or len(pips) != 1:
        raise BadInput("a board must have one gap (_), one gate (E) and one Pip (@)")
    if counts[TileType.PORTAL] not in (0, 2):
        raise BadInput("a board must have two portals, or none")
    if counts[TileType.KEY] != min(1, counts[TileType.DOOR]):
        raise BadInput("a board with doors must have one key, and any other none")
    if tiles[pips[0]] & TYPE in {*NO_STOPPING, *PICKUPS, TileType.GATE, TileType.DOOR}:
        raise BadInput("Pip must start on a plain tile, a turntable or a portal")


def format_board(tray: Tray, tiles: Tiles, pip: int) -> str:
    """A board as `parse_board` reads it."""
    tokens = []
    for place, tile in enumerate(tiles):
        token = "_"
        if tile != TileType.GAP:
            token = SHAPES[tile & OPENINGS] + LETTERS[TileType(tile & TYPE)]
        if tray.cells[place] in tray.nails:
            token += "#"
        if place == pip:
            token += "@"
        tokens.append(token.ljust(3))
    starts = range(0, len(tokens), tray.width)
    return "\n".join(" ".join(tokens[start : start + tray.width]).rstrip() for start in starts)
