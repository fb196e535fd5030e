"""The view and controls of Swap, the variant for young children: any two tiles change places."""

from game.core.grid import Cell, toward
from game.core.language import N_
from game.core.session import AnySession
from game.core.steps import Step
from game.slide.swap import swap_cells, swap_move
from scenes.board.controls import MakeMoves
from scenes.board.drag import Drag
from scenes.devices.events import Event, Point, PointerDown, PointerMove, PointerUp, Press, Steer
from scenes.devices.keymap import Action
from scenes.puzzles.slide import guidance
from scenes.puzzles.slide.controls import TileControls
from scenes.puzzles.slide.view import SlideView, Won, cells_at_home
from scenes.render.canvas import Canvas
from scenes.ui.colours import GOLD, MINT, WHITE
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline


class SwapView(SlideView):
    """Draws a Swap board. It owns the keys' cursor and the selection, which its controls set."""

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.selected: Cell | None = None
        """The first cell of a swap, while the player is choosing the second."""
        self._cursor: Cell | None = None

    def select(self, cell: Cell | None) -> None:
        """Mark the first cell of a swap, or with None, clear that mark."""
        self.selected = cell

    def show_cursor(self, cell: Cell | None) -> None:
        """Ring the cell that the keys act on, or with None, hide that ring."""
        self._cursor = cell

    def _celebrates_arrival_of(self, tile: int) -> bool:
        return True

    def _finale_steps(self) -> list[Step]:
        """The one step that follows a win, since Swap has no missing tile to drop in."""
        return [Step(events=[Won()])]

    def _paint_marks(self, canvas: Canvas) -> None:
        """Tick tiles at home that have no badge, and ring the hint, cursor and selection."""
        if not (self.is_preview or self._has_badges):
            for cell in set(self.cells_at_home()) & set(cells_at_home(self.grid)):
                guidance.paint_tick(canvas, self, cell)
        if self.hint:
            for cell in swap_cells(self.hint[0]):
                self.paint_ring(canvas, cell, self.hint_colour if self.is_close_up else GOLD)
        if self._cursor:
            self.paint_ring(canvas, self._cursor, WHITE)
        if self.selected:
            self.paint_ring(canvas, self.selected, MINT)


class SwapControls(TileControls[SwapView]):
    """Swaps two tiles when one is dragged onto the other, or both are chosen by click or key."""

    picking_advice = N_("{} picks a tile")

    def __init__(self, view: SwapView, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self._cursor: Cell = (0, 0)
        """The cell that the keys act on. It follows clicks too, but is then hidden."""

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case Steer(direction):
                self._move_cursor(direction)
            case Press(Action.SELECT | Action.CONFIRM):
                self.view.show_cursor(self._cursor)
                self._choose(self._cursor)
            case PointerDown(position):
                self._begin_drag(position)
            case PointerMove(position) if self.drag:
                self._continue_drag(self.drag, position)
            case PointerUp(position) if self.drag:
                self._end_drag(self.drag, position)

    def update(self, dt: float) -> None:
        """Lift the tile that is being dragged, or else is selected or under the pointer."""
        view = self.view
        cell = view.selected or view.cell_at(self.pointer)
        if self.drag:
            cell = self.drag.cell
        view.lift_tiles([cell] if view.grid.contains(cell) else [])

    def _move_cursor(self, direction: str) -> None:
        """Move the cursor one cell, unless it is at the edge, and show it."""
        target = toward(self._cursor, direction)
        if self.view.grid.contains(target):
            self._cursor = target
        self.view.show_cursor(self._cursor)

    def _begin_drag(self, pixel: Point) -> None:
        """Take hold of the tile under a pixel, if there is one."""
        cell = self.view.cell_at(pixel)
        if self.view.grid.contains(cell):
            self.drag = Drag(cell, pixel, self.view.timeline.now)
            self._cursor = cell
            self.view.show_cursor(None)

    def _continue_drag(self, drag: Drag, pixel: Point) -> None:
        """Have the held tile follow the pointer."""
        side = self.view.cell_size
        offset = (pixel[0] - drag.start[0]) / side, (pixel[1] - drag.start[1]) / side
        self.view.drag_tiles([drag.cell], offset)

    def _end_drag(self, drag: Drag, pixel: Point) -> None:
        """Swap the held tile with the one under a pixel. On its own cell, it counts as a click."""
        target = self.view.cell_at(pixel)
        if target == drag.cell:
            self._choose(target)
        elif self.view.grid.contains(target):
            self.view.select(None)
            self.make_moves([swap_move(drag.cell, target)])
        self.let_go()

    def _choose(self, cell: Cell) -> None:
        """Select this cell, or swap it with the selected one. Choosing that again unselects it."""
        first = self.view.selected
        if first is None:
            self.view.select(cell)
            self.view.play_sound("click")
            return
        self.view.select(None)
        if first != cell:
            self.make_moves([swap_move(first, cell)])
