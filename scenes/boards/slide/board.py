"""The sliding board: push tiles into the gap by key, click or drag."""

import math
from dataclasses import dataclass

import pygame

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, straight_line, toward
from game.core.language import _
from game.slide.rules import gap_of
from scenes.boards.slide.tiles import TileBoard
from scenes.engine.events import Event, Point, PointerDown, PointerMove, PointerUp, Steer
from scenes.engine.sprite import blit_centred
from scenes.ui import shapes, theme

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


class SlideBoard(TileBoard):
    grip: Grip | None = None

    def tip(self) -> str:
        return _("Click a tile in line with the gap, or use the arrow keys.")

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case Steer(direction):
                self.drop_input()
                self._push(
                    OPPOSITE[direction] if self.context.settings.arrows_move_gap else direction
                )
            case PointerDown(position):
                self.grab(position)
            case PointerMove(position) if self.grip:
                self._pull(self.grip, position)
            case PointerUp() if grip := self.grip:
                quick = self.animator.now - grip.since < FLICK_SECONDS
                if grip.pulled >= SNAP or not grip.strayed or quick:
                    self.play(self.moves_from(grip.cell))
                self.drop_input()

    def moves_from(self, cell: Cell) -> list[str]:
        """What a click on this cell does."""
        return straight_line(cell, gap_of(self.grid)) if self.grid.contains(cell) else []

    def lifted(self) -> list[Cell]:
        cell = self.grip.cell if self.grip else self.cell_at(self.pointer)
        return [toward(cell, move, index) for index, move in enumerate(self.moves_from(cell))]

    def grab(self, position: Point) -> None:
        cell = self.cell_at(position)
        if self.moves_from(cell):
            self.grip = Grip(cell, position, self.animator.now)
        elif cell in self.grid.pieces:
            self.animator.nudge(self.sprite_at(cell), (0.05, 0))
            self.sound("refuse")

    def _push(self, direction: str) -> None:
        if not self.play([direction]):
            dx, dy = DIRECTIONS[direction]
            for sprite in self.animator.sprites.values():
                self.animator.nudge(sprite, (dx * 0.025, dy * 0.025))

    def _pull(self, grip: Grip, position: Point) -> None:
        if moves := self.moves_from(grip.cell):
            dx, dy = DIRECTIONS[moves[0]]
            along = (position[0] - grip.position[0]) * dx + (position[1] - grip.position[1]) * dy
            grip.pulled = min(1, max(0, along / self.cell))
            grip.strayed |= math.dist(position, grip.position) > CLICK_DRIFT * self.cell
            self.animator.finish()
            for cell in self.lifted():
                self.sprite_at(cell).hold((dx * grip.pulled, dy * grip.pulled))

    def drop_input(self) -> None:
        super().drop_input()
        self.grip = None

    def draw_marks(self, surface: pygame.Surface) -> None:
        if self.hint:
            cell = toward(gap_of(self.grid), self.hint[0], -1)
            self.outline(surface, cell, theme.GOLD)
            x, y = DIRECTIONS[self.hint[0]]
            tip = self.centre_of((cell[0] + x / 2, cell[1] + y / 2))
            blit_centred(surface, shapes.arrow(round(self.cell * 0.42), self.hint[0]), tip)
