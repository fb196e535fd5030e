"""Walking a maze by keyboard or by mouse."""

from collections.abc import Sequence

from game.core.grid import DIRECTIONS
from game.maze.corridors import run_to_fork, walk_to
from game.maze.rules import PLAYER, rooms_along
from scenes.board.controls import Controls, Play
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
from scenes.devices.keymap import IN_A_GAME, SWITCH_KEYS, ZOOMING, Action
from scenes.puzzles.maze.view import MazeView
from scenes.puzzles.maze.walking import HOLD_DELAY, Walking

BUMP = 0.35


class MazeControls(Controls[MazeView]):
    keymap = IN_A_GAME | ZOOMING | {Action.SEE_ALL: SWITCH_KEYS, Action.PRINT: ("P",)}

    def __init__(self, view: MazeView, play: Play) -> None:
        super().__init__(view, play)
        self.walking = Walking()
        self.tracing: Point | None = None
        self.tracing_since = 0.0

    def can_grab(self, position: Point) -> bool:
        return bool(self._walk_to(position))

    def let_go(self) -> None:
        self.tracing, self.walking = None, Walking()

    def handle(self, event: Event) -> None:
        view, state = self.view, self.view.state
        match event:
            case Steer(way, shift=True, repeat=False):
                self._go(
                    run_to_fork(view.grid, state.player, way, {view.rules.exit, *state.gems}), way
                )
            case Steer(way, repeat=False):
                step = self.walking.press(way, view.rules.legal(state))
                if not self.walking.turn:
                    self._go([step] if step else [], way)
            case StopSteering(way):
                self.walking.release(way)
            case PointerDown(position) if view.cells.collidepoint(position):
                self.tracing, self.tracing_since = position, view.animator.now
                if view.camera.room_at(position) != state.player:
                    self.play(self._walk_to(position))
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
                self.play([step])
            elif self.tracing and view.animator.now > self.tracing_since + 2 * HOLD_DELAY:
                self._trace(self.tracing)  # the camera slides the maze under a still pointer

    def _go(self, moves: Sequence[str], way: str) -> None:
        if not self.play(moves):
            animator, (dx, dy) = self.view.animator, DIRECTIONS[way]
            self.view.walkers[0].face(way)
            animator.nudge(animator.sprites[PLAYER.id], (dx * BUMP, dy * BUMP))

    def _trace(self, position: Point) -> None:
        if moves := self._walk_to(position):
            self.play(moves)

    def _walk_to(self, position: Point) -> list[str]:
        view, state, target = self.view, self.view.state, self.view.camera.room_at(position)
        unseen = view.land.fog and not view.land.fog.sightings[target]
        if unseen or not view.playing or not view.cells.collidepoint(position):
            return []
        moves, gems = walk_to(view.grid, state.player, target), set(state.gems)
        for index, room in enumerate(
            rooms_along(state.player, moves)
        ):  # an open exit ends the walk
            gems.discard(room)
            if room == view.rules.exit and not gems:
                return moves[:index]
        return moves
