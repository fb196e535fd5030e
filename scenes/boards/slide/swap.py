"""Swap, for young children: any two tiles change places."""

from collections.abc import Sequence

import pygame

from game.core.grid import Cell, toward
from game.core.language import _
from game.core.steps import Step
from game.slide.rules import home_of, swap_cells, swap_move
from scenes.boards.slide import art
from scenes.boards.slide.tiles import TileBoard
from scenes.engine.events import (
    Action,
    Event,
    Point,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Steer,
)
from scenes.engine.sprite import blit_centred
from scenes.ui import shapes, theme
from scenes.ui.widgets import Stat

GLOW_SECONDS = 0.7


class SwapBoard(TileBoard):
    cursor: Cell = (0, 0)
    shows_cursor = False
    selected: Cell | None = None
    grip: tuple[Cell, Point] | None = None

    def caption(self) -> str:
        return f"{_('Swap')} {super().caption()}"

    def help_tab(self) -> str:
        return _("Variants")

    def tip(self) -> str:
        return _("Drag a tile to where it belongs.")

    def stats(self) -> list[Stat]:
        pieces = self.grid.pieces
        home = sum(cell == home_of(tile.value, self.grid) for cell, tile in pieces.items())
        return [Stat(_("In place"), f"{home}/{len(pieces)}")]

    def lifted(self) -> list[Cell]:
        cell = self.grip[0] if self.grip else self.selected or self.cell_at(self.pointer)
        return [cell] if self.grid.contains(cell) else []

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case Steer(direction):
                self.shows_cursor = True
                if self.grid.contains(target := toward(self.cursor, direction)):
                    self.cursor = target
            case Press(Action.SELECT | Action.CONFIRM) if self.session.playing:
                self.shows_cursor = True
                self._choose(self.cursor)
            case PointerDown(position) if self.grid.contains(cell := self.cell_at(position)):
                self.grip, self.cursor, self.shows_cursor = (cell, position), cell, False
            case PointerMove((x, y)) if self.grip:
                cell, (x0, y0) = self.grip
                self.animator.finish()
                self.sprite_at(cell).hold(((x - x0) / self.cell, (y - y0) / self.cell))
            case PointerUp(position) if self.grip:
                self._put_down(self.grip[0], self.cell_at(position))

    def _put_down(self, origin: Cell, target: Cell) -> None:
        if target == origin:
            self._choose(origin)
        elif self.grid.contains(target):
            self.selected = None
            self.play([swap_move(origin, target)])
        self.drop_input()

    def _choose(self, cell: Cell) -> None:
        first, self.selected = self.selected, None
        if first is None:
            self.selected = cell
            self.sound("click")
        elif first != cell:
            self.play([swap_move(first, cell)])

    def drop_input(self) -> None:
        super().drop_input()
        self.grip = None

    def animate(self, steps: Sequence[Step]) -> None:
        super().animate(steps)
        for travel in (travel for step in steps for travel in step.travels):
            if travel.destination == home_of(travel.piece.value, self.grid):
                self._click_in(travel.destination)

    def _click_in(self, cell: Cell) -> None:
        at, halo = self.centre_of(cell), shapes.glow(round(self.cell * 1.6), theme.GOLD)

        def paint(surface: pygame.Surface, progress: float) -> None:
            strength = min(progress * 5, 1 - progress)
            blit_centred(surface, shapes.faded(halo, strength), at)
            if strength > 0.2:
                self.outline(surface, cell, theme.WHITE)

        self.particles.show(paint, GLOW_SECONDS)
        self.burst(at, theme.GOLD, 14, self.cell * 0.6)
        self.sound("gem")

    def draw_marks(self, surface: pygame.Surface) -> None:
        for cell, tile in self.grid.pieces.items() if not self.busy else ():
            if cell == home_of(tile.value, self.grid):
                corner = self.centre_of((cell[0] + 0.36, cell[1] + 0.36))
                blit_centred(surface, art.tick(round(self.cell * 0.17) + 2), corner)
        for cell in swap_cells(self.hint[0]) if self.hint else ():
            self.outline(surface, cell, theme.GOLD)
        if self.shows_cursor:
            self.outline(surface, self.cursor, theme.WHITE)
        if self.selected and not self.grip:
            self.outline(surface, self.selected, theme.NIGHT.teal)
