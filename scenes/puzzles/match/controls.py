"""A swap by drag, by two clicks or by keyboard."""

import math

from game.core.grid import Cell, toward
from game.match.notation import move_cells, move_name
from scenes.board.controls import Controls, MakeMoves
from scenes.board.sprite import Sprite
from scenes.devices.events import Event, Point, PointerDown, PointerMove, PointerUp, Press, Steer
from scenes.devices.keymap import Action
from scenes.puzzles.match.view import MatchView

DRAG = 0.35
"""The share of a cell that makes a press a drag."""
REFUSED_REACH = 0.6


class MatchControls(Controls[MatchView]):
    def __init__(self, view: MatchView, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self.cursor = next(view.grid.open_cells())
        self.grip: tuple[Sprite, Point] | None = None
        self.has_landed = self.awaits_hint = False

    def can_grab(self, position: Point) -> bool:
        return self.view.cell_at(position) in self.view.grid.pieces

    def let_go(self) -> None:
        self.grip = self.view.hovered = None

    def update(self, dt: float) -> None:
        view = self.view
        self.has_landed = self.has_landed or not view.busy
        if view.selected and view.selected.is_vanishing:
            view.selected = None
        if self.awaits_hint and view.hint:
            self.cursor = view.cursor = move_cells(view.hint[0])[0]
            self.awaits_hint, view.selected = False, None

    def handle(self, event: Event) -> None:
        view = self.view
        if isinstance(event, Press | Steer | PointerDown):
            self.awaits_hint = event == Press(Action.HINT)
        match event:
            case Steer(direction, secondary, repeat=repeat):
                if not (view.selected or secondary):
                    self._move_cursor(direction)
                elif not repeat:
                    self._swap_toward(view.selected or self._seen_at(self.cursor), direction)
                view.cursor = self.cursor
            case Press(Action.SELECT | Action.CONFIRM):
                view.cursor = self.cursor
                view.selected = None if view.selected else self._seen_at(self.cursor)
            case PointerDown(position) if self.can_grab(position):
                self._click(position)
            case PointerMove(position):
                view.hovered = view.cell_at(position)
                self._drag(position)
            case PointerUp():
                self.grip = None

    def _move_cursor(self, direction: str) -> None:
        """To the next cell that way, over holes; or else to the nearest in the next line."""
        grid, ahead = self.view.grid, toward(self.cursor, direction)
        beyond = (toward(self.cursor, direction, n) for n in range(1, max(grid.width, grid.height)))
        axis = direction in "UD"
        line = (cell for cell in grid.open_cells() if cell[axis] == ahead[axis])
        nearest = min(line, key=lambda cell: math.dist(cell, ahead), default=self.cursor)
        self.cursor = next(filter(grid.is_open, beyond), nearest)

    def _click(self, position: Point) -> None:
        view = self.view
        self.cursor, view.cursor = view.cell_at(position), None
        first, clicked = view.selected, self._seen_at(self.cursor)
        if first and clicked and math.dist(self._seen_cell(first), self.cursor) == 1:
            self._swap(first, clicked)
        else:
            view.selected = None if first is clicked else clicked
            self.grip = (clicked, position) if clicked else None

    def _drag(self, position: Point) -> None:
        if self.grip and math.dist(position, start := self.grip[1]) > DRAG * self.view.cell_size:
            dx, dy = position[0] - start[0], position[1] - start[1]
            self._swap_toward(self.grip[0], "LR"[dx > 0] if abs(dx) > abs(dy) else "UD"[dy > 0])

    def _seen_cell(self, sprite: Sprite) -> Cell:
        # Input during the opening fall means the board that is arriving.
        x, y = sprite.position if self.has_landed else sprite.cell
        return round(x), round(y)

    def _seen_at(self, cell: Cell) -> Sprite | None:
        sprites = (s for s in self.view.animator.sprites.values() if not s.is_vanishing)
        return next((sprite for sprite in sprites if self._seen_cell(sprite) == cell), None)

    def _swap_toward(self, sprite: Sprite | None, direction: str) -> None:
        self._swap(sprite, sprite and self._seen_at(toward(self._seen_cell(sprite), direction)))

    def _swap(self, first: Sprite | None, second: Sprite | None) -> None:
        """Swap the two gems that the player saw, wherever the cascade has taken them."""
        self.view.selected = self.grip = None
        cells = self.view.grid.cells_by_id()
        origin, target = (sprite and cells.get(sprite.piece.id) for sprite in (first, second))
        moves = (
            [move_name(origin, target)]
            if origin and target and math.dist(origin, target) == 1
            else []
        )
        if not self.make_moves(moves) and first and second:
            (x0, y0), (x1, y1) = self._seen_cell(first), self._seen_cell(second)
            for sprite, reach in (first, REFUSED_REACH), (second, -REFUSED_REACH):
                self.view.animator.nudge(sprite, ((x1 - x0) * reach, (y1 - y0) * reach))
