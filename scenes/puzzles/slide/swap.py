"""Swap, for young children: any two tiles change places."""

from game.core.grid import Cell, toward
from game.slide.rules import swap_move
from scenes.devices.events import Event, PointerDown, PointerMove, PointerUp, Press, Steer
from scenes.devices.keymap import Action
from scenes.puzzles.slide.controls import Grip, TileControls


class SwapControls(TileControls):
    cursor: Cell = (0, 0)

    def update(self, dt: float) -> None:
        view = self.view
        cell = self.grip.cell if self.grip else view.selected or view.cell_at(self.pointer)
        view.lifted = [cell] * view.grid.contains(cell)

    def handle(self, event: Event) -> None:
        super().handle(event)
        view = self.view
        match event:
            case Steer(direction):
                target = toward(self.cursor, direction)
                view.cursor = self.cursor = target if view.grid.contains(target) else self.cursor
            case Press(Action.SELECT | Action.CONFIRM):
                view.cursor = self.cursor
                self._choose(self.cursor)
            case PointerDown(position) if view.grid.contains(cell := view.cell_at(position)):
                self.grip = Grip(cell, position, view.timeline.now)
                self.cursor = cell
                view.cursor = None
            case PointerMove((x, y)) if grip := self.grip:
                view.animator.skip_to_end()
                view.sprite_at(grip.cell).hold(
                    (
                        (x - grip.position[0]) / view.cell_size,
                        (y - grip.position[1]) / view.cell_size,
                    )
                )
            case PointerUp(position) if self.grip:
                self._put_down(self.grip.cell, view.cell_at(position))

    def _put_down(self, origin: Cell, target: Cell) -> None:
        if target == origin:
            self._choose(origin)
        elif self.view.grid.contains(target):
            self.view.selected = None
            self.make_moves([swap_move(origin, target)])
        self.let_go()

    def _choose(self, cell: Cell) -> None:
        first, self.view.selected = self.view.selected, None
        if first is None:
            self.view.selected = cell
            self.view.play_sound("click")
        elif first != cell:
            self.make_moves([swap_move(first, cell)])
