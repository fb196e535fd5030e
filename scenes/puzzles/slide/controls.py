"""Pushing tiles into the gap by key, click or drag, and peeking at the picture."""

import math
from dataclasses import dataclass

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, straight_line, toward
from game.slide.tiles import gap_of
from scenes.board.controls import Controls
from scenes.devices.events import (
    OUTSIDE,
    Event,
    Point,
    Pointer,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Release,
    Steer,
)
from scenes.devices.keymap import IN_A_GAME, SWITCH_KEYS
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.settings import ARROWS_MOVE_GAP
from scenes.puzzles.slide.view import SlideView

SNAP = 0.4
"""A drag of this share of a cell goes through."""
CLICK_DRIFT = 0.12
FLICK_SECONDS = 0.2


@dataclass
class Grip:
    cell: Cell
    position: Point
    since: float
    pulled: float = 0
    strayed: bool = False


class TileControls(Controls[SlideView]):
    """What every way to play shares."""

    keymap = IN_A_GAME | {
        SlideAction.PEEK: ("P", "Pad LT"),
        SlideAction.NUMBERS: SWITCH_KEYS,
        SlideAction.LEARN: ("L",),
    }
    pointer = OUTSIDE
    grip: Grip | None = None

    def handle(self, event: Event) -> None:
        view = self.view
        if isinstance(event, Pointer):
            self.pointer = event.position
        match event:
            case PointerDown(position):
                view.peeking = view.reference.collidepoint(position)
            case Press(SlideAction.PEEK):
                view.peeking = True
            case PointerUp() | Release(SlideAction.PEEK):
                view.peeking = False

    def can_grab(self, position: Point) -> bool:
        return bool(self.view.lifted) or self.view.reference.collidepoint(position)

    def let_go(self) -> None:
        self.grip, self.view.peeking = None, False
        for sprite in self.view.animator.sprites.values():
            self.view.animator.release(sprite)


class SlideControls(TileControls):
    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case Steer(direction):
                self.let_go()
                self._push(
                    OPPOSITE[direction]
                    if self.view.look.settings.get(ARROWS_MOVE_GAP)
                    else direction
                )
            case PointerDown(position):
                self.grab(position)
            case PointerMove(position) if self.grip:
                self._pull(self.grip, position)
            case PointerUp() if grip := self.grip:
                quick = self.view.timeline.now - grip.since < FLICK_SECONDS
                if grip.pulled >= SNAP or not grip.strayed or quick:
                    self.make_moves(self._until_the_end(self.moves_from(grip.cell)))
                self.let_go()

    def update(self, dt: float) -> None:
        self.view.lifted = self._row_from(
            self.grip.cell if self.grip else self.view.cell_at(self.pointer)
        )

    def moves_from(self, cell: Cell) -> list[str]:
        """What a click on this cell does."""
        grid = self.view.grid
        moves = straight_line(cell, gap_of(grid))
        is_free = all(grid.is_open(toward(cell, move, index)) for index, move in enumerate(moves))
        return moves if is_free else []

    def _until_the_end(self, moves: list[str]) -> list[str]:
        """A level may be won, or run out of moves, part of the way along a row."""
        state = self.view.state
        for count, move in enumerate(moves):
            if state.status != "playing":
                return moves[:count]
            state, _ = self.view.rules.play(state, move)
        return moves

    def _row_from(self, cell: Cell) -> list[Cell]:
        return [toward(cell, move, index) for index, move in enumerate(self.moves_from(cell))]

    def grab(self, position: Point) -> None:
        view, cell = self.view, self.view.cell_at(position)
        if self.moves_from(cell):
            self.grip = Grip(cell, position, view.timeline.now)
        elif cell in view.grid.pieces and not self.make_moves([]):
            view.refuse(cell)

    def _push(self, direction: str) -> None:
        if self.make_moves([direction]):
            return
        view, (dx, dy) = self.view, DIRECTIONS[direction]
        if view.grid.is_solid(cell := toward(gap_of(view.grid), direction, -1)):
            view.refuse(cell)
        else:
            for sprite in view.animator.sprites.values():
                view.animator.nudge(sprite, (dx * 0.025, dy * 0.025))

    def _pull(self, grip: Grip, position: Point) -> None:
        if moves := self.moves_from(grip.cell):
            view, (dx, dy) = self.view, DIRECTIONS[moves[0]]
            along = (position[0] - grip.position[0]) * dx + (position[1] - grip.position[1]) * dy
            grip.pulled = min(1, max(0, along / view.cell_size))
            grip.strayed |= math.dist(position, grip.position) > CLICK_DRIFT * view.cell_size
            view.animator.skip_to_end()
            for cell in self._row_from(grip.cell):
                view.sprite_at(cell).hold((dx * grip.pulled, dy * grip.pulled))
