"""Lights Out in the window: its view, its controls, and what it declares to the shared screens."""

from game.core.grid import Cell, toward
from game.core.notation import cell_name, parse_cell
from game.core.rules import State
from game.core.session import AnySession
from scenes.board.controls import Controls, MakeMoves
from scenes.board.puzzle_ui import PuzzleUI
from scenes.board.view import BoardView
from scenes.devices.events import Event, PointerDown, Press, Steer
from scenes.devices.keymap import Action
from scenes.render.canvas import Canvas
from scenes.ui import shapes
from scenes.ui.colours import GOLD, WHITE
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline
from tests.example.rules import SIDES, LightsRules

UNLIT = "#46407a"


class LightsView(BoardView[LightsRules, State]):
    """Draws each light as a disc, with rings for the keyboard's cursor and for a hint."""

    cursor: Cell = (0, 0)

    def move_cursor(self, cell: Cell) -> None:
        if self.grid.contains(cell):
            self.cursor = cell

    def paint(self, canvas: Canvas) -> None:
        with canvas.clipped(self.board_rect):  # new pieces fall in from above it
            for sprite in self.animator.sprites.values():
                disc = shapes.medal(self.cell_size * 9 // 10, GOLD if sprite.piece.value else UNLIT)
                canvas.draw(disc, self.centre_of(sprite.pose), scale=sprite.pose.width)
        if self.game.playing and not self.is_preview:
            self.paint_ring(canvas, self.cursor, WHITE)
        if self.hint:
            self.paint_ring(canvas, parse_cell(self.hint[0]), self.hint_colour)


class LightsControls(Controls[LightsView]):
    def handle(self, event: Event) -> None:
        match event:
            case Steer(direction):
                self.view.move_cursor(toward(self.view.cursor, direction))
            case Press(Action.SELECT | Action.CONFIRM):
                self.make_moves([cell_name(self.view.cursor)])
            case PointerDown(position) if self.can_grab(position):
                self.view.move_cursor(self.view.cell_at(position))
                self.make_moves([cell_name(self.view.cursor)])


class LightsUI(PuzzleUI[LightsView]):
    """Hands the view and the controls to the shared screens."""

    sides = SIDES
    offers_show_me = True

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> LightsView:
        return LightsView(game, look, timeline)

    def controls(self, view: LightsView, make_moves: MakeMoves) -> LightsControls:
        return LightsControls(view, make_moves)
