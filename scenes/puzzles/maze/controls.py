"""Turns keys, clicks and drags into a maze's moves."""

from collections.abc import Sequence

from game.core.grid import Cell, toward
from game.core.language import N_, _
from game.maze.corridors import moves_to_next_fork, moves_to_room
from scenes.board.controls import Controls, MakeMoves
from scenes.devices.events import (
    Event,
    Point,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
    Steer,
    StopSteering,
)
from scenes.devices.keymap import IN_A_GAME, SWITCH_KEYS, ZOOMING
from scenes.puzzles.maze.actions import MazeAction
from scenes.puzzles.maze.keyboard import HOLD_SECONDS, KeyboardWalk
from scenes.puzzles.maze.view import MazeView

POINTER_HOLD_SECONDS = 2 * HOLD_SECONDS
"""A still pointer must be held this long before the walker goes on toward it."""
LOCKED_DOOR_MESSAGES = {
    1: N_("I need the round red key."),
    2: N_("I need the blue key with the triangle."),
    3: N_("I need the square green key."),
}


class MazeControls(Controls[MazeView]):
    """Walks one seat's maze. It owns the held keys and the **trace**: a drag that Pip follows."""

    keymap = IN_A_GAME | ZOOMING | {MazeAction.SEE_ALL: SWITCH_KEYS, MazeAction.PRINT: ("P",)}

    def __init__(self, view: MazeView, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self._keyboard = KeyboardWalk()
        self._trace_pixel: Point | None = None
        """Where the pointer is, during a trace."""
        self._trace_began = 0.0
        self._rooms_left_behind: set[Cell] = set()
        """A pointer in these rooms, which a glide or portal has left, does not call Pip back."""

    def can_grab(self, pixel: Point) -> bool:
        return bool(self._moves_to(pixel))

    def let_go(self) -> None:
        self._keyboard = KeyboardWalk()
        self._trace_pixel = None
        self.view.hover_over(None)

    def handle(self, event: Event) -> None:
        view = self.view
        match event:
            case Steer(direction, shift=True, repeat=False):
                self._run(direction)
            case Steer(direction, repeat=False):
                self._press(direction)
            case StopSteering(direction):
                self._keyboard.release(direction)
            case PointerDown(pixel) if view.board_rect.collidepoint(pixel):
                self._begin_trace(pixel)
            case PointerMove(pixel):
                view.hover_over(view.camera.room_at(pixel))
                if self._trace_pixel:
                    self._trace_pixel = pixel
                    self._follow_pointer(pixel)
            case PointerUp():
                self._trace_pixel = None
            case Scroll(amount) if amount:
                view.framing.zoom_by(1 if amount > 0 else -1)

    def update(self, dt: float) -> None:
        view = self.view
        self._keyboard.update(dt)
        if not view.animator.almost_done:
            return
        if move := self._keyboard.next_move(view.rules.legal(view.state)):
            self.make_moves([move])
        elif self._trace_pixel and self._is_held_straight_ahead(self._trace_pixel):
            self._follow_pointer(self._trace_pixel)

    # The keyboard

    def _run(self, direction: str) -> None:
        """Run along the corridor to its next fork, piece or exit, as one turn."""
        view = self.view
        stops = {view.rules.exit, *view.grid.pieces}
        moves = moves_to_next_fork(view.rules.layout, view.grid, view.state.spot, direction, stops)
        self._move_or_bump(moves, direction)

    def _press(self, direction: str) -> None:
        """Move or bump for a key that went down, unless it is kept as an early turn."""
        move = self._keyboard.press(direction, self.view.rules.legal(self.view.state))
        if not self._keyboard.early_turn:
            self._move_or_bump([move] if move else [], direction)

    def _move_or_bump(self, moves: Sequence[str], direction: str) -> None:
        """Make the moves. If there are none, bump in that direction, and have Pip say why."""
        if self.make_moves(moves):
            return
        view = self.view
        view.show_bump(direction)
        doorway = toward(view.state.player, direction)
        if door := view.grid.pieces.get(doorway):
            view.remark(_(LOCKED_DOOR_MESSAGES[door.value]))
        elif doorway in view.rules.layout.winds:
            view.remark(_("The wind is against me!"))
        elif view.state.player in view.rules.layout.bridges:
            view.remark(_("I can’t turn at a bridge."))

    # The pointer

    def _begin_trace(self, pixel: Point) -> None:
        """Start following the pointer. If Pip cannot walk to it, he says so, or See all ends."""
        view = self.view
        self._trace_pixel = pixel
        self._trace_began = view.timeline.now
        self._rooms_left_behind = {view.state.player}
        if view.camera.room_at(pixel) == view.state.player or self._moves_to(pixel):
            self._follow_pointer(pixel)
        elif view.framing.see_all:
            self._trace_pixel = None
            view.framing.toggle_see_all()
        else:
            self._rooms_left_behind = set()
            self.make_moves([])  # for the sound of a refusal
            view.remark(_("Not from here! Click along my corridor, or trace the way."))

    def _follow_pointer(self, pixel: Point) -> None:
        """Walk to the room under the pointer, if a corridor leads there. A portal ends a trace."""
        view = self.view
        if view.camera.room_at(pixel) in self._rooms_left_behind:
            return
        self._rooms_left_behind = set()
        moves = self._moves_to(pixel)
        if not moves:
            return
        last_stride = list(view.rules.layout.strides(view.state.spot, moves))[-1]
        if not last_stride.ends_in_next_room:
            self._rooms_left_behind = set(last_stride.rooms)
        if last_stride.uses_portal:
            self._trace_pixel = None
        self.make_moves(moves)

    def _is_held_straight_ahead(self, pixel: Point) -> bool:
        """Whether the pointer has been held a while, and the walk to it has no turn.

        The camera slides the maze under a still pointer, and that must not choose a turn.
        """
        is_held = self.view.timeline.now > self._trace_began + POINTER_HOLD_SECONDS
        return is_held and len(set(self._moves_to(pixel))) == 1

    def _moves_to(self, pixel: Point) -> list[str]:
        """The moves that a click on this pixel makes, if any. An open exit cuts them short."""
        view = self.view
        target = view.camera.room_at(pixel)
        is_visible = view.board_rect.collidepoint(pixel) and view.exploration.has_seen(target)
        if not view.playing or not is_visible:
            return []
        layout = view.rules.layout
        spot = view.state.spot
        moves = moves_to_room(layout, view.grid, spot, target)
        gems_left = set(view.state.gems)
        for moves_made, stride in enumerate(layout.strides(spot, moves), 1):
            gems_left.discard(stride.end.room)
            if stride.end.room == layout.exit and not gems_left:
                return moves[:moves_made]
        return moves
