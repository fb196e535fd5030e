"""Showing a sliding puzzle, in any way to play: the tiles, the marks on them, and the win."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.core.grid import DIRECTIONS, Cell, Piece, Size, toward
from game.core.rules import State
from game.core.session import AnySession
from game.core.steps import Step, StepEvent, fall_in
from game.pictures.library import PLAIN
from game.slide.method import finished_tiles
from game.slide.rules import SlideRules, swap_cells
from game.slide.tiles import gap_of, home_of
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.slide import art, guidance
from scenes.puzzles.slide.settings import NUMBERS
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui import pictures, shapes
from scenes.ui.colours import GOLD, MINT, WHITE
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

PEEK_SECONDS, SEAM_SECONDS, ADMIRE_SECONDS = 0.12, 0.5, 0.7
LIFT = 0.02
SPEED_WORLD = 5
BOLD_FROM = 150
"""The text size at which tiles take large numbers."""
MISSING_TILE = 0
"""The id of the one that drops into the gap at the end."""


@dataclass(frozen=True)
class Won(StepEvent):
    """The picture is whole, and is admired for a moment."""


def picture_of(game: AnySession, chosen: str) -> str:
    """The game's own if it has one. Speed has only plain tiles."""
    name = game.rules.picture or game.record.picture or chosen
    return "fringe" if game.rules.is_timed and name not in PLAIN else name


class SlideView(BoardView[SlideRules, State]):
    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.picture = picture_of(game, look.settings.picture)
        self.shape: Size = self.grid.width, self.grid.height
        self.lifted: Sequence[Cell] = ()
        """The tiles that stand out, under the pointer or in hand."""
        self.cursor: Cell | None = None
        self.selected: Cell | None = None
        self.reference = pygame.Rect()
        """Where the HUD has the small picture."""
        self.peeking = False
        self.wholeness = 0.0
        """How far the seams have closed."""
        self.furthest = 0, self.state.length
        """The most tiles that the method would have called finished, and when."""

    @property
    def own_world(self) -> int | None:
        """Scrambles follow each other in seconds, and new scenery would pull the eye."""
        return SPEED_WORLD if self.rules.is_timed else None

    @property
    def won(self) -> bool:
        return self.state.status == "won"

    @property
    def offers_numbers(self) -> bool:
        return True

    @property
    def shows_numbers(self) -> bool:
        return self.offers_numbers and self.look.settings.get(NUMBERS)

    def sprite_at(self, cell: Cell) -> Sprite:
        return self.animator.sprites[self.grid.pieces[cell].id]

    def at_home(self) -> list[Cell]:
        return [
            cell
            for cell, tile in self.grid.pieces.items()
            if cell == home_of(tile.value, self.grid)
        ]

    def refuse(self, cell: Cell) -> None:
        """Its tile was pushed, and cannot go."""
        self.animator.nudge(self.sprite_at(cell), (0.05, 0))

    def open(self, steps: Sequence[Step]) -> None:
        self._show(steps)

    def advance(self, state: State, steps: Sequence[Step]) -> None:
        """The tiles of one gesture travel together."""
        before, self.state, self.hint = self.at_home(), state, ()
        self._show([Step(travels=[travel for step in steps for travel in step.travels])])
        self.play_sound("slide")
        if (finished := len(finished_tiles(self.grid))) > self.furthest[0]:
            self.furthest = finished, state.length
        for cell in set(self.at_home()) - set(before) if self.rules.variant == "swap" else ():
            self.sparkle(self.centre_of(cell), self.cell_size * 0.5, 14)
            self.play_sound("gem")

    def jump(self, state: State) -> None:
        self.animator.skip_to_end()
        self.animator.sprites.pop(MISSING_TILE, None)
        super().jump(state)
        self._show([])

    def _show(self, steps: Sequence[Step]) -> None:
        """Speed has no animation."""
        self.animator.play([*steps, *(self._finale() if self.won else ())])
        if self.rules.is_timed:
            self.animator.skip_to_end()

    def _finale(self) -> list[Step]:
        """The missing tile drops in."""
        count, cheer = self.shape[0] * self.shape[1], Step(events=[Won()])
        if len(self.grid.pieces) == count:
            return [cheer]
        missing = {home_of(count, self.grid): Piece(MISSING_TILE, "tile", count)}
        return [fall_in(missing, self.grid.height), cheer]

    def on_step(self, step: Step) -> float:
        if Won() not in step.events or self.rules.is_timed:
            return 0
        self.cheer()
        cells = self.board_rect
        for corner in cells.topleft, cells.topright, cells.bottomleft, cells.bottomright:
            self.sparkle(corner, cells.width / 6, 16)
        return ADMIRE_SECONDS

    def update(self, dt: float) -> None:
        whole = self.peeking or (self.won and (self.is_cheering or not self.busy))
        before, pace = self.wholeness, dt / (PEEK_SECONDS if self.playing else SEAM_SECONDS)
        self.wholeness = (
            min(1, before + pace) if whole and self.picture not in PLAIN else max(0, before - pace)
        )
        if self.wholeness != before:
            self.timeline.mark_changed()
        super().update(dt)

    def paint(self, canvas: Canvas) -> None:
        whole = pictures.whole(self.picture, self.shape, self.board_rect.size)
        if self.wholeness < 1 or not canvas.has(whole):
            with canvas.clipped(
                self.board_rect.inflate(self.cell_size // 24, self.cell_size // 24)
            ):
                self._paint_tiles(canvas)
            if self.playing:
                self._paint_marks(canvas)
        if self.wholeness:
            canvas.draw(whole, self.board_rect.center, opacity=self.wholeness)

    def _paint_tiles(self, canvas: Canvas) -> None:
        sheet = art.tiles(
            self.picture,
            self.shape,
            None if self.is_preview and not self.is_close_up else self.shows_numbers,
            self.look.palette.floor,
            self.look.high_contrast or self.look.settings.text_size >= BOLD_FROM,
            self.cell_size,
        )
        if self.look.high_contrast and self.rules.variant != "swap":
            canvas.draw(art.hatching(self.cell_size * 4 // 5), self.centre_of(gap_of(self.grid)))
        lifted = self.lifted if self.playing else ()
        for sprite in sorted(self.animator.sprites.values(), key=lambda s: s.cell in lifted):
            x, y, width, height = sprite.pose
            at = self.centre_of((x, y - LIFT * (sprite.cell in lifted)))
            self._paint_tile(canvas, sheet, sprite.piece.value, at, (width, height))

    def _paint_tile(self, canvas: Canvas, sheet: Art, tile: int, at: Point, scale: Point) -> None:
        canvas.draw(sheet, at, tile - 1, scale=scale)

    def _paint_marks(self, canvas: Canvas) -> None:
        colour = self.hint_colour if self.is_close_up else GOLD
        if self.stage and (self.state.length or not self.busy):  # once the tiles have fallen in
            guidance.paint(canvas, self, self.stage)
        if self.rules.variant == "swap":
            for cell in self.at_home() if not (self.busy or self.is_preview) else ():
                guidance.paint_kept(canvas, self, cell)
            for cell in swap_cells(self.hint[0]) if self.hint else ():
                self.paint_ring(canvas, cell, colour)
        elif self.hint:
            cell, (dx, dy) = toward(gap_of(self.grid), self.hint[0], -1), DIRECTIONS[self.hint[0]]
            if not self.stage:
                self.paint_ring(canvas, cell, colour)
            canvas.draw(
                shapes.arrow(round(self.cell_size * 0.42), self.hint[0], self.hint_colour),
                self.centre_of((cell[0] + dx / 2, cell[1] + dy / 2)),
            )
        for place, colour in (self.cursor, WHITE), (self.selected, MINT):
            if place:
                self.paint_ring(canvas, place, colour)
