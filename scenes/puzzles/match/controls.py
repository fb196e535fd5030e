"""Match's controls: a swap by a drag, by two clicks or by keys, and a special by two presses."""

import math
from typing import NamedTuple

from game.core.grid import Cell, toward
from game.core.language import N_
from game.match.notation import move_cells, move_name
from scenes.board.controls import Controls, MakeMoves
from scenes.board.sprite import Sprite
from scenes.devices.events import Event, Point, PointerDown, PointerMove, PointerUp, Press, Steer
from scenes.devices.keymap import Action
from scenes.puzzles.match.view import MatchView

DRAG_CELLS = 0.35
"""How far the pointer must move, in cells, for a press to become a drag."""
REFUSED_REACH = 0.6
"""How far toward each other, in cells, the pieces of a refused swap swing."""


class Grip(NamedTuple):
    """A piece on which the pointer's button is being held."""

    sprite: Sprite
    pressed_at: Point
    is_second_press: bool
    """Whether the piece was already picked, so that letting go sets it off or puts it down."""


class MatchControls(Controls[MatchView]):
    """Turns a seat's events into moves. It owns the keyboard's cursor and the pointer's grip.

    A player may swap while a cascade is still being shown, so the controls pick pieces by where
    they are drawn, and only then look up where the rules have them.
    """

    picking_advice = N_("{} picks up a gem")

    def __init__(self, view: MatchView, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self.cursor = next(view.grid.open_cells())
        self._grip: Grip | None = None
        self._has_deal_landed = False
        self._awaits_hint = False
        """Whether the last press asked for a hint, so that the cursor goes to it when it comes."""

    def let_go(self) -> None:
        self._grip = None
        self.view.hover(None)
        self.view.select(None)

    def update(self, dt: float) -> None:
        view = self.view
        if not view.busy:
            self._has_deal_landed = True
        if self._awaits_hint and view.hint:
            self._awaits_hint = False
            self.cursor = move_cells(view.hint[0])[0]
            view.show_cursor(self.cursor)
            view.select(None)

    def handle(self, event: Event) -> None:
        view = self.view
        if isinstance(event, Press | Steer | PointerDown):
            self._awaits_hint = isinstance(event, Press) and event.action is Action.HINT
        match event:
            case Steer(direction, secondary, repeat=repeat):
                if not (view.selected or secondary):
                    self._move_cursor(direction)
                elif not repeat:
                    self._swap_toward(view.selected or self._sprite_seen_at(self.cursor), direction)
                view.show_cursor(self.cursor)
            case Press(Action.SELECT | Action.CONFIRM):
                view.show_cursor(self.cursor)
                if view.selected:
                    self._press_again(view.selected)
                else:
                    view.select(self._sprite_seen_at(self.cursor))
            case PointerDown(position) if self.can_grab(position):
                self._click(position)
            case PointerMove(position):
                view.hover(view.cell_at(position))
                self._drag(position)
            case PointerUp():
                if self._grip and self._grip.is_second_press:
                    self._press_again(self._grip.sprite)
                self._grip = None

    def _move_cursor(self, direction: str) -> None:
        """Move the cursor to the next open cell in a direction, over any holes.

        If there is none, it goes to the nearest open cell of the next row or column that way.
        """
        grid = self.view.grid
        for distance in range(1, max(grid.width, grid.height)):
            cell = toward(self.cursor, direction, distance)
            if grid.is_open(cell):
                self.cursor = cell
                return
        ahead = toward(self.cursor, direction)
        axis = 1 if direction in "UD" else 0
        next_line = [cell for cell in grid.open_cells() if cell[axis] == ahead[axis]]
        self.cursor = min(next_line, key=lambda cell: math.dist(cell, ahead), default=self.cursor)

    def _click(self, position: Point) -> None:
        """Swap the clicked piece with a selected neighbour, or else select it."""
        view = self.view
        self.cursor = view.cell_at(position)
        view.show_cursor(None)
        selected = view.selected
        clicked = self._sprite_seen_at(self.cursor)
        if selected and clicked and math.dist(self._cell_seen(selected), self.cursor) == 1:
            self._swap(selected, clicked)
        else:
            view.select(clicked)
            self._grip = Grip(clicked, position, clicked is selected) if clicked else None

    def _press_again(self, sprite: Sprite) -> None:
        """Put the picked piece down, and set it off if it is a special that goes off alone."""
        view = self.view
        view.select(None)
        table = view.rules.table
        cell = view.grid.cells_by_id().get(sprite.piece.id)
        if cell and table.specials_go_off_alone and sprite.piece.type in table.specials:
            self.make_moves([move_name(cell, cell)])

    def _drag(self, position: Point) -> None:
        """Swap the gripped piece in the direction of the drag, once that has gone far enough."""
        if self._grip is None:
            return
        sprite, start, _is_second_press = self._grip
        if math.dist(position, start) <= DRAG_CELLS * self.view.cell_size:
            return
        dx, dy = position[0] - start[0], position[1] - start[1]
        if abs(dx) > abs(dy):
            self._swap_toward(sprite, "R" if dx > 0 else "L")
        else:
            self._swap_toward(sprite, "D" if dy > 0 else "U")

    def _cell_seen(self, sprite: Sprite) -> Cell:
        """The cell in which a sprite is drawn now. During the deal, the one that it falls to."""
        x, y = sprite.position if self._has_deal_landed else sprite.cell
        return round(x), round(y)

    def _sprite_seen_at(self, cell: Cell) -> Sprite | None:
        """The sprite that is drawn in a cell now, unless it is vanishing."""
        for sprite in self.view.animator.sprites.values():
            if not sprite.is_vanishing and self._cell_seen(sprite) == cell:
                return sprite
        return None

    def _swap_toward(self, sprite: Sprite | None, direction: str) -> None:
        """Swap a piece with the neighbour that is drawn beside it in a direction."""
        neighbour = None
        if sprite:
            neighbour = self._sprite_seen_at(toward(self._cell_seen(sprite), direction))
        self._swap(sprite, neighbour)

    def _swap(self, first: Sprite | None, second: Sprite | None) -> None:
        """Swap the two pieces that the player saw, wherever the cascade has taken them.

        If that is refused, they swing toward each other and back.
        """
        self.view.select(None)
        self._grip = None
        if first is None or second is None:
            self.make_moves([])  # The seat answers no moves with the sound of a refusal.
        elif not self.make_moves(self._moves_that_swap(first, second)):
            (x0, y0), (x1, y1) = self._cell_seen(first), self._cell_seen(second)
            for sprite, reach in (first, REFUSED_REACH), (second, -REFUSED_REACH):
                self.view.animator.nudge(sprite, ((x1 - x0) * reach, (y1 - y0) * reach))

    def _moves_that_swap(self, first: Sprite, second: Sprite) -> list[str]:
        """The one move that swaps two pieces, or none if the cascade has removed or parted them."""
        cells = self.view.grid.cells_by_id()
        origin, target = cells.get(first.piece.id), cells.get(second.piece.id)
        if origin is None or target is None or math.dist(origin, target) != 1:
            return []
        return [move_name(origin, target)]
