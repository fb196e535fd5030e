"""The marks on a board of Roads: what can slide, where Pip can walk, and the hint."""

import math

from game.core.grid import DIRECTIONS, Cell, toward
from game.core.notation import parse_cell
from game.roads.rules import RoadsRules
from game.roads.state import RoadsState
from game.roads.tiles import OPENING, TileType, type_of
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.roads import art
from scenes.puzzles.roads.light import Light
from scenes.render.canvas import Canvas
from scenes.ui import shapes
from scenes.ui.colours import GOLD

PAD_CELLS = 0.36
PAD_ASIDE = 0.64
"""The share of the way from the middle of a road to its end at which a pad stands aside."""
ARROW_CELLS = 0.26
BOLD_ARROW_CELLS = 0.42
ARROW_REACH = 0.3
"""How far from the middle of the gap is the arrow of a tile that can slide into it."""
WALK_ARROW_REACH = 0.42
BARE_TYPES = (TileType.ROAD, TileType.TURNTABLE, TileType.DOOR)
"""The tiles with room for a pad. On any other, what stands there is the thing to click."""


class Marks:
    """Draws, for its view, what the player can do now. Pads ride on their tiles."""

    def __init__(self, view: BoardView[RoadsRules, RoadsState], light: Light) -> None:
        self._view = view
        self._light = light

    def pad_of(self, cell: Cell) -> Point:
        """Where in a cell a click walks Pip to it.

        That is the middle of its road. But a bare tile that could slide into the gap keeps its
        middle for that, so its pad is near the end of the road that is farthest from the gap.
        """
        view = self._view
        piece = view.grid.pieces[cell]
        dx, dy = art.middle_of_road(piece.value)
        x, y = cell[0] + dx, cell[1] + dy
        if type_of(piece) not in BARE_TYPES or len(view.rules.slides_of(view.state, cell)) != 1:
            return x, y
        gap = view.rules.gap(view.state)
        beyond = [toward(cell, way) for way in DIRECTIONS if piece.value & OPENING[way]]
        far_x, far_y = max(beyond, key=lambda other: math.dist(other, gap), default=cell)
        end = (cell[0] + far_x) / 2, (cell[1] + far_y) / 2
        return x + (end[0] - x) * PAD_ASIDE, y + (end[1] - y) * PAD_ASIDE

    def paint_pads(self, canvas: Canvas) -> None:
        view = self._view
        pad = art.pad(round(view.cell_size * PAD_CELLS))
        for cell, piece in view.grid.pieces.items():
            lit = self._light.tiles.get(piece.id)
            sprite = view.animator.sprites.get(piece.id)
            is_bare = type_of(piece) in BARE_TYPES and cell != view.state.player
            if sprite and lit and lit.can_stop and is_bare:
                x, y = self.pad_of(cell)
                at = view.centre_of((x + sprite.pose.x - cell[0], y + sprite.pose.y - cell[1]))
                canvas.draw(pad, at, opacity=lit.rising.progress)

    def paint_slide_arrows(self, canvas: Canvas) -> None:
        """Draw an arrow in the gap from each tile that can slide into it."""
        view = self._view
        x, y = view.rules.gap(view.state)
        side = round(view.cell_size * ARROW_CELLS)
        for move in view.rules.legal(view.state):
            if move in DIRECTIONS:
                dx, dy = DIRECTIONS[move]
                at = view.centre_of((x - dx * ARROW_REACH, y - dy * ARROW_REACH))
                canvas.draw(art.slide_button(side, move), at)

    def paint_walk_arrows(self, canvas: Canvas) -> None:
        """Draw an arrow from Pip in each direction that he can walk."""
        view = self._view
        x, y = view.state.player
        side = round(view.cell_size * ARROW_CELLS)
        for direction, (dx, dy) in DIRECTIONS.items():
            if view.rules.stop_toward(view.state, direction):
                at = view.centre_of((x + dx * WALK_ARROW_REACH, y + dy * WALK_ARROW_REACH))
                canvas.draw(shapes.arrow(side, direction, GOLD), at)

    def paint_hint(self, canvas: Canvas, move: str) -> None:
        """Ring the tile of a move, with an arrow the way that it slides, or down onto its pad."""
        view = self._view
        side = round(view.cell_size * BOLD_ARROW_CELLS)
        if move in DIRECTIONS:
            cell = toward(view.rules.gap(view.state), move, -1)
            dx, dy = DIRECTIONS[move]
            at = view.centre_of((cell[0] + dx / 2, cell[1] + dy / 2))
            view.paint_ring(canvas, cell, view.hint_colour)
            canvas.draw(shapes.arrow(side, move, view.hint_colour), at)
        else:
            view.paint_ring(canvas, parse_cell(move), view.hint_colour)
