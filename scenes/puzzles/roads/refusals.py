"""What Pip says when a tile will not slide, or he cannot walk to it."""

from game.core.grid import Cell, Grid
from game.core.language import _
from game.roads.rules import RoadsRules
from game.roads.state import RoadsState
from game.roads.tiles import NO_STOPPING, TileType, type_of


def why_it_stays(rules: RoadsRules, state: RoadsState, cell: Cell) -> str | None:
    """Why the tile in a cell cannot slide, wherever the gap is. None if it can."""
    if cell == state.player:
        return _("I’m standing on that tile! Walk me off it first.")
    if cell in rules.tray.nails:
        return _why_shut(state.grid, cell) or _("That tile is nailed down.")
    if type_of(state.grid.pieces[cell]) == TileType.GATE:
        return _why_shut(state.grid, cell) or _("The gate stays put. Join my road to it.")
    return None


def why_out_of_reach(grid: Grid, cell: Cell) -> str:
    """Why Pip cannot walk to a cell, or over it in the way that he tried."""
    piece = grid.pieces.get(cell)
    if piece and type_of(piece) == TileType.CROSSING:
        return _("I can only go straight over a crossing, to a road beyond.")
    if piece and type_of(piece) in NO_STOPPING:
        return _("The wind only carries me its own way, to a road beyond.")
    return _why_shut(grid, cell) or _("My road does not reach there yet.")


def _why_shut(grid: Grid, cell: Cell) -> str | None:
    """What a shut gate or door in a cell is waiting for, or None if there is no such."""
    types = {place: type_of(piece) for place, piece in grid.pieces.items()}
    if types.get(cell) == TileType.GATE and TileType.GEM in types.values():
        return _("The gate opens when I have every gem.")
    if types.get(cell) == TileType.DOOR and TileType.KEY in types.values():
        return _("That door needs its key.")
    return None
