"""Walking a maze by keyboard or by mouse."""

from collections.abc import Sequence

from game.core.grid import DIRECTIONS, Cell, toward
from game.core.language import N_, _
from game.maze.corridors import run_to_fork, walk_to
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
from scenes.puzzles.maze import flourishes
from scenes.puzzles.maze.actions import MazeAction
from scenes.puzzles.maze.view import MazeView
from scenes.puzzles.maze.walking import HOLD_DELAY, Walking

BUMP = 0.35
LOCKED = {
    1: N_("I need the round red key."),
    2: N_("I need the blue key with the triangle."),
    3: N_("I need the square green key."),
}


class MazeControls(Controls[MazeView]):
    keymap = IN_A_GAME | ZOOMING | {MazeAction.SEE_ALL: SWITCH_KEYS, MazeAction.PRINT: ("P",)}

    def __init__(self, view: MazeView, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self.walking = Walking()
        self.tracing: Point | None = None
        self.tracing_since = 0.0
        self._left_behind: set[Cell] = set()

    def can_grab(self, position: Point) -> bool:
        return bool(self._walk_to(position))

    def let_go(self) -> None:
        self.tracing, self.view.hovered, self.walking = None, None, Walking()

    def handle(self, event: Event) -> None:
        view, state = self.view, self.view.state
        if isinstance(event, PointerMove):
            view.hovered = view.camera.room_at(event.position)
        match event:
            case Steer(way, shift=True, repeat=False):
                stops = {view.rules.exit, *view.grid.pieces}
                self._go(run_to_fork(view.grid, state.player, way, stops, view.rules.layout), way)
            case Steer(way, repeat=False):
                step = self.walking.press(way, view.rules.legal(state))
                if not self.walking.turn:
                    self._go([step] if step else [], way)
            case StopSteering(way):
                self.walking.release(way)
            case PointerDown(position) if view.board_rect.collidepoint(position):
                self.tracing, self.tracing_since = position, view.timeline.now
                self._left_behind = {state.player}
                if not self._trace(position):
                    self.make_moves([])
                    view.remark(_("Not from here! Click along my corridor, or trace the way."))
            case PointerMove(position) if self.tracing:
                self.tracing = position
                self._trace(position)
            case PointerUp():
                self.tracing = None
            case Scroll(amount) if amount:
                view.zoom_by(1 if amount > 0 else -1)

    def update(self, dt: float) -> None:
        view = self.view
        self.walking.pass_time(dt)
        if view.animator.almost_done:
            if step := self.walking.next_step(view.rules.legal(view.state)):
                self.make_moves([step])
            elif self.tracing and self._leads_straight_on(self.tracing):
                self._trace(self.tracing)

    def _leads_straight_on(self, position: Point) -> bool:
        """The camera slides the maze under a still pointer, which chooses no turn by that."""
        is_held = self.view.timeline.now > self.tracing_since + 2 * HOLD_DELAY
        return is_held and len(set(self._walk_to(position))) == 1

    def _go(self, moves: Sequence[str], way: str) -> None:
        if not self.make_moves(moves):
            self._bump(way)

    def _bump(self, way: str) -> None:
        view, layout, (dx, dy) = self.view, self.view.rules.layout, DIRECTIONS[way]
        animator, walker, doorway = view.animator, view.walkers[0], toward(view.state.player, way)
        walker.face(way)
        animator.nudge(walker.sprite, (dx * BUMP, dy * BUMP))
        if door := view.grid.pieces.get(doorway):
            animator.nudge(animator.sprites[door.id], (dx * BUMP / 2, dy * BUMP / 2))
            view.remark(_(LOCKED[door.value]))
        elif wind := layout.winds.get(doorway):
            flourishes.gust(view, toward(doorway, way), wind, round(2 * view.camera.scale))
            view.remark(_("The wind is against me!"))
        elif view.state.player in layout.bridges:
            view.remark(_("I can’t turn at a bridge."))

    def _trace(self, position: Point) -> bool:
        """A pointer that is left behind by a glide or a portal does not call the walker back."""
        view = self.view
        if view.camera.room_at(position) in self._left_behind:
            return True
        self._left_behind, spot, moves = set(), view.state.spot, self._walk_to(position)
        if moves:
            *_earlier, last = view.rules.layout.strides(spot, moves)
            if not last.is_a_step:
                self._left_behind = set(last.rooms)
                self.tracing = self.tracing if last.end.room in last.rooms else None
            self.make_moves(moves)
        return bool(moves)

    def _walk_to(self, position: Point) -> list[str]:
        view, state, target = self.view, self.view.state, self.view.camera.room_at(position)
        if not (
            view.land.has_seen(target) and view.playing and view.board_rect.collidepoint(position)
        ):
            return []
        layout, gems = view.rules.layout, set(state.gems)
        moves = walk_to(view.grid, state.player, target, layout)
        for made, stride in enumerate(layout.strides(state.spot, moves), 1):
            gems.discard(stride.end.room)
            if stride.end.room == layout.exit and not gems:  # an open exit ends the walk
                return moves[:made]
        return moves
