"""The marks on a Match board: the hint, the picked gem, the keyboard's cursor and the glint."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import DIRECTIONS, Cell, toward
from game.match.foresight import cells_hit_by, cells_in_reach
from game.match.notation import move_cells
from game.match.rules import MatchRules
from game.match.state import MatchState
from game.match.swaps import Swap, legal_moves
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.render.canvas import Canvas
from scenes.ui import shapes
from scenes.ui.colours import GOLD, INK, WHITE, lighter
from scenes.ui.timeline import Tween

IDLE_SECONDS = 6.0
"""How long the board is still before a possible move glints."""
BECKON_SECONDS = 1.8
"""For this long, the two gems of a hint or a glint lean toward each other."""
BECKON_COUNT = 3
BECKON_CELLS = 0.13
GLINT_CELLS = 1.7
ARROW_CELLS = 0.42
BOLD_ARROW_CELLS = 0.56
HINT_DIMMING = 0.42
CLOSE_UP_DIMMING = 0.28
SELECTION_COLOUR = "#ff5cc8"
"""The floor under a picked gem. No gem and no ice is of this colour."""
REACH_COLOUR = "#ffb3e6"
"""The floor of the cells that a picked special would hit."""
REACH_OPACITY = 0.45
RING_CELLS = 0.06
BOLD_RING_CELLS = 0.11
"""The width of a ring's line in high contrast, and in a review."""


class Marks:
    """Draws what points at pieces. Its view paints it under the pieces, and then over them."""

    def __init__(self, view: BoardView[MatchRules, MatchState]) -> None:
        self._view = view
        self._glint: Tween | None = None
        self._glint_cells: Sequence[Cell] = ()
        self._hint_cells: Sequence[Cell] = ()
        self._promised: set[Cell] = set()
        self._hint_beckon = view.timeline.tween(0)

    def update(self) -> None:
        """Start a new hint's motion, and have a move glint once the board has long been still."""
        view = self._view
        hint_cells = self._cells_of_hint()
        if hint_cells and hint_cells != self._hint_cells and view.look.allows_motion:
            self._hint_beckon = view.timeline.tween(BECKON_SECONDS)
        if hint_cells != self._hint_cells:
            self._promised = self._cells_promised(hint_cells)
        self._hint_cells = hint_cells

        is_wanted = view.look.settings.idle_hints and view.playing and not view.is_preview
        if is_wanted and not (view.busy or view.hint):
            if self._glint is None:
                self._glint = view.timeline.tween(BECKON_SECONDS, delay=IDLE_SECONDS)
            elif self._glint.has_begun and not self._glint_cells:
                self._glint_cells = move_to_show(view.rules, view.state)
        elif self._glint:
            self._glint.skip_to_end()
            self._glint = None
            self._glint_cells = ()

    def _cells_promised(self, move: Sequence[Cell]) -> set[Cell]:
        """In a review, the cells of all that the marked move is sure to hit."""
        view = self._view
        if not (move and view.is_close_up):
            return set()
        return cells_hit_by(view.rules.level, view.state, (move[0], move[1]))

    def _cells_of_hint(self) -> Sequence[Cell]:
        """The hint's cells, or none while the board is moving. A press has the same cell twice."""
        view = self._view
        return move_cells(view.hint[0]) if view.hint and not view.busy else ()

    def lean(self, cell: Cell) -> Point:
        """How far, in cells, the piece in a cell now leans toward the one it should swap with."""
        for cells, beckon in (
            (self._hint_cells, self._hint_beckon),
            (self._glint_cells, self._glint),
        ):
            if cell in cells and beckon and self._view.look.allows_motion:
                x, y = cells[1] if cell == cells[0] else cells[0]
                reach = BECKON_CELLS * _pulse(beckon)
                return (x - cell[0]) * reach, (y - cell[1]) * reach
        return 0, 0

    def paint_under_pieces(self, canvas: Canvas, selected: Sprite | None) -> None:
        view = self._view
        if self._glint and not self._glint.is_over:
            glow = shapes.glow(round(view.cell_size * GLINT_CELLS), WHITE)
            for cell in self._glint_cells:
                canvas.draw(glow, view.centre_of(cell), opacity=_pulse(self._glint))
        if cells := self._cells_of_hint():
            colour = lighter(self._hint_colour, 0.5)
            for cell in self._promised:
                self._paint_plate(canvas, view.area_of([cell]), colour)
            self._paint_plate(canvas, view.area_of(cells), colour)
        if selected:
            for cell in cells_in_reach(view.rules.level, view.state, selected.cell):
                self._paint_plate(canvas, view.area_of([cell]), REACH_COLOUR)
            self._paint_plate(canvas, view.area_of([selected.position]), SELECTION_COLOUR)

    def paint_over_pieces(
        self, canvas: Canvas, selected: Sprite | None, cursor: Cell | None
    ) -> None:
        view = self._view
        cells = self._cells_of_hint()
        if cells:
            self._paint_spotlight(canvas, cells)
        if selected:
            self._paint_selection(canvas, selected)
            return
        if cursor:
            self._paint_ring(canvas, view.area_of([cursor]), WHITE)
        if cells and cells[0] != cells[1]:
            direction = next(way for way in DIRECTIONS if toward(cells[0], way) == cells[1])
            arrow = shapes.arrow(round(view.cell_size * BOLD_ARROW_CELLS), direction, WHITE)
            canvas.draw(arrow, view.area_of(cells).center)

    @property
    def _hint_colour(self) -> str:
        return self._view.hint_colour if self._view.is_close_up else GOLD

    def _paint_spotlight(self, canvas: Canvas, cells: Sequence[Cell]) -> None:
        """Ring these cells, and darken all the board but them and what they promise."""
        view = self._view
        dimming = CLOSE_UP_DIMMING if view.is_close_up else HINT_DIMMING
        for cell in view.grid.open_cells():
            if cell not in cells and cell not in self._promised:
                canvas.fill(view.area_of([cell]), INK, dimming)
        self._paint_ring(canvas, view.area_of(cells), self._hint_colour)

    def _paint_selection(self, canvas: Canvas, selected: Sprite) -> None:
        """Ring the picked piece, and point at each neighbour that it could be swapped with."""
        view = self._view
        x, y = selected.position
        for cell in cells_in_reach(view.rules.level, view.state, selected.cell):
            piece = view.grid.pieces.get(cell)
            if piece and piece.type in view.rules.table.fixed:  # it hides the plate under it
                canvas.fill(view.area_of([cell]), SELECTION_COLOUR, REACH_OPACITY)
        self._paint_ring(canvas, view.area_of([(x, y)]), WHITE)
        side = round(
            view.cell_size * (BOLD_ARROW_CELLS if view.look.high_contrast else ARROW_CELLS)
        )
        for direction in DIRECTIONS:
            neighbour = view.grid.pieces.get(toward(selected.cell, direction))
            if neighbour and neighbour.type not in view.rules.table.fixed:
                dx, dy = toward((0, 0), direction)
                at = view.centre_of((x + 0.82 * dx, y + 0.82 * dy))
                canvas.draw(shapes.arrow(side, direction, WHITE), at)

    def _paint_plate(self, canvas: Canvas, area: pygame.Rect, colour: str) -> None:
        plate = shapes.rounded_rectangle(area.size, self._view.cell_size // 6, colour)
        canvas.draw(plate, area.center)

    def _paint_ring(self, canvas: Canvas, area: pygame.Rect, colour: str) -> None:
        """Draw a thick line just outside an area, so that it hides none of its pieces."""
        view = self._view
        is_bold = view.look.high_contrast or view.is_close_up
        line = 1 + round(view.cell_size * (BOLD_RING_CELLS if is_bold else RING_CELLS))
        size = area.inflate(3 * line, 3 * line).size
        canvas.draw(shapes.outline(size, view.cell_size // 5, colour, line), area.center)


def move_to_show(rules: MatchRules, state: MatchState) -> Swap:
    """The move that glints, and that a tip's hand makes. It is a swap, if any is legal."""
    if rules.level.hand and not state.length:
        return move_cells(rules.level.hand)
    moves = legal_moves(state.grid, rules.table)
    return max(reversed(moves), key=lambda move: move[0] != move[1])


def _pulse(beckon: Tween) -> float:
    """A share that rises from 0 to 1 and falls again, a few times in the life of a tween."""
    if beckon.is_over:
        return 0
    return math.sin(beckon.progress * math.pi * BECKON_COUNT) ** 2
