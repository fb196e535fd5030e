"""Paints Roads' tiles in their tray, with the light that lies on them."""

from collections.abc import Collection, Iterable

from game.core.grid import Cell
from game.roads.rules import RoadsRules
from game.roads.state import RoadsState
from game.roads.tiles import TileType, type_of
from scenes.board.dioramas import place_of
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.puzzles.roads import art
from scenes.puzzles.roads.light import Light
from scenes.render.canvas import Canvas
from scenes.ui import sprites

LIFT = 0.025
"""How far a tile rises, in cells, while a click would slide it."""
TURNING_SHRINK = 0.25
"""How much smaller a turntable is halfway round, so that its corners clear its neighbours."""


class Tiles:
    """Draws the floor of the tray, and then each tile, for its view."""

    def __init__(self, view: BoardView[RoadsRules, RoadsState], light: Light) -> None:
        self._view = view
        self._light = light
        self._turn_degrees = 0
        """The turn that a turntable makes in the slide that is being shown."""

    def set_turn(self, degrees: int) -> None:
        self._turn_degrees = degrees

    def paint(self, canvas: Canvas, tiles: Iterable[Sprite], lifted: Collection[Cell]) -> None:
        view = self._view
        socket = sprites.sprite(f"roads/{place_of(view.look)}/socket", view.cell_size)
        for cell in view.rules.tray.cells:
            canvas.draw(socket, view.centre_of(cell))
        for sprite in sorted(tiles, key=lambda sprite: sprite.pose.y):
            if sprite.pose.y > -0.5:
                self._paint_tile(canvas, sprite, LIFT if sprite.cell in lifted else 0)

    def _paint_tile(self, canvas: Canvas, sprite: Sprite, lift: float) -> None:
        view = self._view
        piece, pose = sprite.piece, sprite.pose
        at = view.centre_of((pose.x, pose.y - lift))
        side = round(view.cell_size * art.TILE_CELLS)
        turn, scale = 0.0, 1.0
        is_sliding = sprite.travel is not None and not sprite.travel.is_new
        if type_of(piece) == TileType.TURNTABLE and is_sliding:
            left = min(1, sprite.cells_short)
            turn = -self._turn_degrees * left
            scale -= 4 * TURNING_SHRINK * left * (1 - left)
        picture = sprites.sprite(art.tile_picture(place_of(view.look), piece), side)
        canvas.draw(picture, at, turn=turn, scale=scale)
        lit = self._light.tiles.get(piece.id)
        if lit and not turn:
            is_crossing = type_of(piece) == TileType.CROSSING
            light = art.road_light(lit.openings, is_crossing, view.cell_size)
            canvas.draw(light, at, opacity=lit.rising.progress)
        if overlay := art.overlay_picture(piece):
            canvas.draw(sprites.sprite(overlay, side), at, turn=turn, scale=scale)
        if sprite.cell in view.rules.tray.nails:
            canvas.draw(sprites.sprite(art.NAILS_PICTURE, side), at)
