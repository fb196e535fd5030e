"""What a Journey level adds to the board: starred tiles and their homes, and nails."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.grid import Cell, Grid, straight_line, toward
from game.core.language import _
from game.core.rules import State
from game.core.session import AnySession
from game.core.steps import Step, StepEvent, between
from game.slide.lessons import LessonRules
from game.slide.level import Level
from game.slide.rules import LevelRules
from game.slide.tiles import gap_of, home_of
from scenes.devices.events import Point
from scenes.puzzles.slide import art, guidance
from scenes.puzzles.slide.view import SlideView
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui import sprites, text
from scenes.ui.colours import GOLD, INK, RED, WHITE, mix
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

SHADE, LESSON_SHADE = "#d2cde4", "#9c98c4"
"""For tiles that are no part of the goal."""
SLIDE_SECONDS, GATHER_SECONDS = 0.1, 0.4
ARRIVAL_SECONDS, LIGHT_SECONDS, REFUSAL_SECONDS = 0.45, 0.5, 0.5
STAR_SIDE, SOCKET_SIDE, NAIL_SIDE, CORNER = 0.34, 0.46, 0.2, 0.35
"""In cells."""
CORNERS = [(x * CORNER, y * CORNER) for x in (-1, 1) for y in (-1, 1)]


@dataclass(frozen=True)
class GoalMet(StepEvent):
    """The starred tiles are home, and rest there for a moment."""


@dataclass(frozen=True)
class Gathering(StepEvent):
    """The other tiles slide home by themselves."""


def view_for(game: AnySession, look: Look, timeline: Timeline) -> SlideView:
    views = {LevelRules: LevelView, LessonRules: LessonView}
    return views.get(type(game.rules), SlideView)(game, look, timeline)


class LessonView(SlideView):
    def _paint_tile(self, canvas: Canvas, sheet: Art, tile: int, at: Point, scale: Point) -> None:
        is_shaded = self.stage and tile not in (*self.stage.goals, *self.stage.kept)
        canvas.draw(sheet, at, tile - 1, scale=scale, tint=LESSON_SHADE if is_shaded else None)

    def _finale(self) -> list[Step]:
        """Most lessons end with the board unfinished."""
        return super()._finale()[len(self.at_home()) < len(self.grid.pieces) :]


class LevelView(SlideView):
    rules: LevelRules
    shaded = 1.0
    """It fades at a win."""

    @property
    def level(self) -> Level:
        return self.rules.level

    @property
    def offers_numbers(self) -> bool:
        return self.level.numbers

    @property
    def _finished(self) -> Grid:
        tiles = self.grid.pieces.values()
        return self.grid.with_pieces({home_of(tile.value, self.grid): tile for tile in tiles})

    def refuse(self, cell: Cell) -> None:
        """A nailed tile does not even wobble."""
        moves = straight_line(cell, gap_of(self.grid))
        row = [cell, *(toward(cell, move, index) for index, move in enumerate(moves))]
        if nail := next(filter(self.grid.is_solid, row), None):
            self.remark(_("That tile is nailed down. Go round it!"))
            self.effects.flash(
                lambda canvas, _: self.paint_ring(canvas, nail, RED), REFUSAL_SECONDS
            )
        if nail != cell:
            super().refuse(cell)

    def advance(self, state: State, steps: Sequence[Step]) -> None:
        before = self.at_home()
        super().advance(state, steps)
        for cell in set(self.at_home()) - set(before) if self.level.is_partial else ():
            if self.grid.pieces[cell].value in self.level.goal:
                self.sparkle(self.centre_of(cell), self.cell_size * 0.5, 14)
                self.play_sound("gem")

    def jump(self, state: State) -> None:
        if self.won:  # the finale has moved tiles that the game did not
            self.animator.play([between(self._finished, self.grid)])
        super().jump(state)

    def _finale(self) -> list[Step]:
        """With the goal met, the other tiles find their own way home."""
        gathering = between(self.grid, self._finished)
        rest = [Step(events=[GoalMet()]), gathering._replace(events=[Gathering()])]
        return rest * bool(gathering.travels) + super()._finale()

    def on_step(self, step: Step) -> float:
        seconds = GATHER_SECONDS if Gathering() in step.events else SLIDE_SECONDS
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=seconds))
        if Gathering() in step.events:
            self.play_sound("shuffle")
        return ARRIVAL_SECONDS if GoalMet() in step.events else super().on_step(step)

    def update(self, dt: float) -> None:
        before = self.shaded
        self.shaded = max(0, before - dt / LIGHT_SECONDS) if self.won else 1
        if self.shaded != before:
            self.timeline.mark_changed()
        super().update(dt)

    def _paint_tile(self, canvas: Canvas, sheet: Art, tile: int, at: Point, scale: Point) -> None:
        level, (x, y) = self.level, at
        is_shaded = level.is_partial and tile not in level.goal and self.shaded
        tint = mix(WHITE, SHADE, round(self.shaded, 1)) if is_shaded else None
        canvas.draw(sheet, at, tile - 1, scale=scale, tint=tint)
        if tile in level.nails:
            canvas.draw(art.band(self.cell_size), at, scale=scale)
            for dx, dy in CORNERS:
                nail = sprites.sprite("pieces/tile-nail", round(self.cell_size * NAIL_SIDE))
                canvas.draw(nail, (x + dx * self.cell_size, y + dy * self.cell_size))
        elif level.is_partial and tile in level.goal:
            star = sprites.sprite("pieces/star", round(self.cell_size * STAR_SIDE))
            canvas.draw(star, (x + self.cell_size * 0.3, y - self.cell_size * 0.3))

    def _paint_marks(self, canvas: Canvas) -> None:
        at_home = self.at_home()
        for tile in self.level.goal if self.level.is_partial else ():
            if (cell := home_of(tile, self.grid)) in at_home:
                guidance.paint_kept(canvas, self, cell)
            else:
                self._paint_home(canvas, tile, self.centre_of(cell))
        super()._paint_marks(canvas)

    def _paint_home(self, canvas: Canvas, tile: int, at: Point) -> None:
        canvas.draw(art.home(self.cell_size), at)
        canvas.draw(sprites.sprite("pieces/star-empty", round(self.cell_size * SOCKET_SIDE)), at)
        if self.shows_numbers:
            canvas.draw(text.line(str(tile), self.cell_size // 6, GOLD, text.BLACK, INK), at)
