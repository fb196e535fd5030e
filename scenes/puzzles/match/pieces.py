"""Draws the pieces of a Match board: as they enter, fall, scuttle and stand."""

import math

import pygame

from game.core.grid import Cell
from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.match import art
from scenes.puzzles.match.corridors import Corridors
from scenes.puzzles.match.marks import Marks
from scenes.puzzles.match.spectacle import Spectacle
from scenes.puzzles.match.styles import styles_of
from scenes.render.canvas import Canvas
from scenes.ui import sprites

HOVERED_SCALE = 1.07
HALO_CELLS = 1.5
"""The width of the glow behind a special, in cells."""
WADDLE_DEGREES = 12
WADDLES_A_SECOND = 7


class Pieces:
    """Paints every sprite of its view but a boss's, where all that disturbs it has put it."""

    def __init__(
        self,
        view: BoardView[MatchRules, MatchState],
        spectacle: Spectacle,
        marks: Marks,
        corridors: Corridors | None,
    ) -> None:
        self._view = view
        self._styles = styles_of(view.rules)
        self._spectacle = spectacle
        self._marks = marks
        self._corridors = corridors
        self._top_cells: dict[int, Cell] = {}
        for cell in view.grid.open_cells():
            self._top_cells.setdefault(cell[0], cell)

    def paint_halos(self, canvas: Canvas) -> None:
        """Draw the glow behind each piece whose style has one."""
        view = self._view
        side = round(view.cell_size * HALO_CELLS)
        for sprite in view.animator.sprites.values():
            colour = self._styles[sprite.piece.type].glow
            if colour and not sprite.is_vanishing and self._cells_outside(sprite) < 0.5:
                canvas.draw(art.halo(side, colour), view.centre_of(sprite.pose))

    def paint(self, canvas: Canvas, hovered: Cell | None) -> None:
        """Draw every piece. Fixed ones cover those that fall past, and a wind-up covers all."""
        view = self._view
        table = view.rules.table
        winding_cells = self._spectacle.winding_cells

        def depth(sprite: Sprite) -> tuple[bool, bool]:
            return sprite.cell in winding_cells, sprite.piece.type in table.fixed

        for sprite in sorted(view.animator.sprites.values(), key=depth):
            is_replaced_by_shards = sprite.is_vanishing and view.look.allows_motion
            if not (is_replaced_by_shards or table[sprite.piece.type].is_boss):
                self._paint_piece(canvas, sprite, HOVERED_SCALE if sprite.cell == hovered else 1)

    def _paint_piece(self, canvas: Canvas, sprite: Sprite, scale: float) -> None:
        view = self._view
        side = self._styles.piece_side(sprite.piece, view.cell_size)
        picture = sprites.sprite(self._styles.piece_picture(sprite.piece), side)
        outside = self._cells_outside(sprite)
        if outside >= 1:
            canvas.prepare(picture)
            return
        pose = sprite.pose
        lean_x, lean_y = self._marks.lean(sprite.cell)
        place: Point = pose.x + lean_x, pose.y + lean_y
        place, swell = self._spectacle.disturb(sprite, place)
        if self._corridors:
            place, shrink = self._corridors.make_way(place)
            scale *= shrink
        at = view.centre_of(place)
        scale *= swell
        if outside > 0:  # The piece is coming out from under the frame.
            entry = pygame.Rect(0, 0, view.cell_size, view.cell_size)
            entry = entry.move_to(center=view.centre_of(self._entry_of(sprite)))
            canvas.draw_within(entry, picture, at)
        elif pose.width != pose.height and canvas.effect_quality < 0.6:
            canvas.draw(picture, at, scale=scale)  # A slow machine is spared the squash.
        else:
            stretch = pose.width * scale, pose.height * scale
            canvas.draw(picture, at, scale=stretch, turn=self._waddle(sprite))

    def _waddle(self, sprite: Sprite) -> float:
        """The degrees by which a piece that walks by itself now rocks."""
        view = self._view
        if self._styles[sprite.piece.type].heading and sprite.is_moving and view.look.allows_motion:
            return WADDLE_DEGREES * math.sin(view.timeline.now * WADDLES_A_SECOND * math.tau)
        return 0

    def _cells_outside(self, sprite: Sprite) -> float:
        """How far a new piece still is from the cell in which it enters the board."""
        travel = sprite.travel
        if travel is None or not travel.is_new:
            return 0
        if travel.route:
            return travel.route.count(travel.origin) - (travel.move_count - sprite.cells_short)
        return self._entry_of(sprite)[1] - sprite.position[1]

    def _entry_of(self, sprite: Sprite) -> Cell:
        """The cell in which a new piece enters the board."""
        travel = sprite.travel
        if travel and travel.route:
            return travel.route[travel.route.count(travel.origin)]
        return self._top_cells[sprite.cell[0]]
