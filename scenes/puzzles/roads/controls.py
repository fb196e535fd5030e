"""Roads' controls: the arrows, a click or a drag slide tiles, and WASD or a click walks Pip."""

import math

from game.core.grid import DIRECTIONS, Cell, toward
from game.core.language import N_
from game.core.notation import cell_name
from scenes.board.controls import Controls, MakeMoves
from scenes.board.drag import Drag
from scenes.devices.events import (
    OUTSIDE,
    Event,
    Point,
    Pointer,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Steer,
)
from scenes.devices.keymap import Action
from scenes.puzzles.roads.refusals import why_it_stays, why_out_of_reach
from scenes.puzzles.roads.view import RoadsView

PAD_REACH = 0.19
"""On a lit tile that can also slide, a click this many cells from its pad walks Pip there."""


class RoadsControls(Controls[RoadsView]):
    """Turns a seat's events into slides and walks. It owns the pointer, and any drag.

    A lit tile beside the gap can be walked to or slid. A click on its pad walks, which costs
    nothing. Any other click on it slides it, as does a drag, and any click while the hint is that.
    """

    picking_advice = N_("{} switches between sliding and walking")

    def __init__(self, view: RoadsView, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self._pointer = OUTSIDE
        self._drag: Drag | None = None

    def handle(self, event: Event) -> None:
        if isinstance(event, Pointer):
            self._pointer = event.position
        match event:
            case Steer(direction, secondary, repeat=False):
                self.let_go()
                if secondary or self.view.arrows_walk:
                    self._walk_toward(direction)
                else:
                    self._slide_toward(direction)
            case Press(Action.SELECT):
                self.view.switch_arrows()
            case PointerDown(position) if self.view.grid.contains(self.view.cell_at(position)):
                self._drag = Drag(self._tile_at(position), position, self.view.timeline.now)
            case PointerMove(position) if self._drag:
                self._pull(self._drag, position)
            case PointerUp() if self._drag:
                self._end_drag(self._drag)

    def can_grab(self, pixel: Point) -> bool:
        return bool(self._walks_at(pixel) or self._slides_of(self._tile_at(pixel)))

    def let_go(self) -> None:
        self._drag = None
        self.view.release_tiles()

    def update(self, dt: float) -> None:
        """Have the view show what a click would do."""
        pixel = self._pointer
        if self._drag or not self.view.playing:
            self.view.point_at((), None)
        elif self._walks_at(pixel):
            self.view.point_at((), self.view.cell_at(pixel))
        else:
            cell = self._tile_at(pixel)
            self.view.point_at(self._cells_pushed(cell) if self._slides_of(cell) else (), None)

    # Keys

    def _slide_toward(self, direction: str) -> None:
        view = self.view
        cell = toward(view.rules.gap(view.state), direction, -1)
        if not self.make_moves([direction]) and view.grid.contains(cell):
            self._explain_fixed_tile(cell)

    def _walk_toward(self, direction: str) -> None:
        view = self.view
        stop = view.rules.stop_toward(view.state, direction)
        if not self.make_moves([cell_name(stop)] if stop else []):
            ahead = toward(view.state.player, direction)
            view.show_refusal(view.state.player, why_out_of_reach(view.grid, ahead))

    # The pointer

    def _tile_at(self, pixel: Point) -> Cell:
        """The cell under a pixel. In the gap, it is that of the tile whose arrow is nearest."""
        view = self.view
        cell = view.cell_at(pixel)
        if cell != view.rules.gap(view.state):
            return cell
        beside = [toward(cell, direction) for direction in DIRECTIONS]
        return min(beside, key=lambda other: math.dist(view.centre_of(other), pixel))

    def _cells_pushed(self, cell: Cell) -> list[Cell]:
        return self.view.rules.cells_pushed(self.view.state, cell)

    def _slides_of(self, cell: Cell) -> list[str]:
        return self.view.rules.slides_of(self.view.state, cell)

    def _walks_at(self, pixel: Point) -> bool:
        """Whether a click at a pixel walks Pip to its cell."""
        view = self.view
        cell = view.cell_at(pixel)
        if not view.grid.contains(cell):
            return False
        legal = view.rules.legal(view.state)
        if cell_name(cell) not in legal:
            return False
        slides = self._slides_of(cell)
        is_joined = cell_name(view.rules.gate) in legal  # then a slide could only do harm
        if is_joined or len(slides) != 1:
            return True
        from_pad = math.dist(pixel, view.centre_of(view.marks.pad_of(cell)))
        return from_pad < PAD_REACH * view.cell_size and slides[0] not in view.hint[:1]

    def _pull(self, drag: Drag, pixel: Point) -> None:
        """Have the held tile, and those before it, follow the pointer toward the gap."""
        moves = self._slides_of(drag.cell)
        drag.pull_to(pixel, moves[0] if moves else "R", self.view.cell_size)
        if moves:
            dx, dy = DIRECTIONS[moves[0]]
            self.view.drag_tiles(
                self._cells_pushed(drag.cell), (dx * drag.pulled, dy * drag.pulled)
            )

    def _end_drag(self, drag: Drag) -> None:
        """Walk, slide or refuse, as the press and its release mean."""
        view = self.view
        slides = self._slides_of(drag.cell)
        if not drag.has_strayed and self._walks_at(drag.start):
            self.make_moves([cell_name(drag.cell)])
        elif slides:
            if drag.makes_its_move(view.timeline.now):
                self.make_moves(slides)
        elif drag.cell == view.state.player and self._walks_at(self._pointer):
            self.make_moves([cell_name(view.cell_at(self._pointer))])  # Pip himself was dragged
        elif view.grid.contains(drag.cell):
            self.make_moves([])  # which only plays the sound of a refusal
            self._explain_fixed_tile(drag.cell)
        self.let_go()

    def _explain_fixed_tile(self, cell: Cell) -> None:
        """Show which tile keeps this one from sliding, and why; or else why Pip cannot go there."""
        view = self.view
        for other in self._cells_pushed(cell) or [cell]:
            if reason := why_it_stays(view.rules, view.state, other):
                view.show_refusal(other, reason)
                return
        view.show_refusal(cell, why_out_of_reach(view.grid, cell))
