"""The view of a Journey level, which adds starred tiles, their homes, and nails."""

from dataclasses import dataclass

from game.core.grid import Cell, Grid, straight_line, toward
from game.core.language import _
from game.core.rules import State
from game.core.session import AnySession
from game.core.steps import Step, StepEvent, between
from game.slide.level import Level
from game.slide.level_rules import LevelRules
from game.slide.tiles import gap_of, home_of
from scenes.devices.events import Point
from scenes.puzzles.slide import art, guidance
from scenes.puzzles.slide.view import SlideView
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui import sprites, text
from scenes.ui.colours import GOLD, INK, RED, WHITE, mix
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline, Tween

SHADE = "#d2cde4"
"""The tint of the tiles that are no part of the goal."""

SLIDE_SECONDS = 0.1
GATHER_SECONDS = 0.4
GOAL_MET_SECONDS = 0.45
UNSHADE_SECONDS = 0.5
REFUSAL_SECONDS = 0.5

# These lengths are in cells.
STAR_SIDE = 0.34
EMPTY_STAR_SIDE = 0.46
NAIL_SIDE = 0.2
NAIL_OFFSETS = [(x, y) for x in (-0.35, 0.35) for y in (-0.35, 0.35)]


@dataclass(frozen=True)
class GoalMet(StepEvent):
    """The starred tiles are home, and rest there for a moment."""


@dataclass(frozen=True)
class Gathering(StepEvent):
    """The other tiles slide home by themselves."""


class LevelView(SlideView):
    """Draws a level's board. At a win, it finishes whatever the goal left of the picture."""

    rules: LevelRules

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self._unshading: Tween | None = None
        """Fades the shade from the tiles at a win. It is None until then."""

    @property
    def level(self) -> Level:
        return self.rules.level

    @property
    def offers_numbers(self) -> bool:
        return self.level.shows_numbers

    @property
    def _solved_grid(self) -> Grid:
        """The grid with every tile at home."""
        tiles = self.grid.pieces.values()
        return self.grid.with_pieces({home_of(tile.value, self.grid): tile for tile in tiles})

    def show_refusal(self, cell: Cell) -> None:
        """Show that a tile cannot move, and ring any nail in its way. A nailed one stays still."""
        nail = self._nail_blocking(cell)
        if nail:
            self.remark(_("That tile is nailed down. Go round it!"))
            self.effects.flash(
                lambda canvas, _progress: self.paint_ring(canvas, nail, RED), REFUSAL_SECONDS
            )
        if nail != cell:
            super().show_refusal(cell)

    def _nail_blocking(self, cell: Cell) -> Cell | None:
        """This cell if it is nailed, or else the first nailed cell on its line to the gap."""
        if self.grid.is_solid(cell):
            return cell
        moves = straight_line(cell, gap_of(self.grid))
        line = [toward(cell, move, index) for index, move in enumerate(moves)]
        return next(filter(self.grid.is_solid, line), None)

    def _is_starred(self, tile: int) -> bool:
        return self.level.is_partial and tile in self.level.goal

    def _celebrates_arrival_of(self, tile: int) -> bool:
        return self._is_starred(tile)

    def jump(self, state: State) -> None:
        if self.won:  # the finale has moved tiles that the game did not, so put them back first
            self.animator.play([between(self._solved_grid, self.grid)])
        super().jump(state)

    def _finale_steps(self) -> list[Step]:
        """The steps that follow a win, starting with any other tiles finding their own way home."""
        gathering = between(self.grid, self._solved_grid)._replace(events=[Gathering()])
        if not gathering.travels:
            return super()._finale_steps()
        return [Step(events=[GoalMet()]), gathering, *super()._finale_steps()]

    def on_step(self, step: Step) -> float:
        is_gathering = Gathering() in step.events
        seconds = GATHER_SECONDS if is_gathering else SLIDE_SECONDS
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=seconds))
        if is_gathering:
            self.play_sound("shuffle")
        if GoalMet() in step.events:
            return GOAL_MET_SECONDS
        return super().on_step(step)

    def update(self, dt: float) -> None:
        if not self.won:
            self._unshading = None
        elif self._unshading is None:
            self._unshading = self.timeline.tween(UNSHADE_SECONDS)
        super().update(dt)

    def _tint_of(self, tile: int) -> str | None:
        """The shade on a tile that is no part of a starred goal, or None for no tint."""
        strength = 1 - self._unshading.value if self._unshading else 1
        if not self.level.is_partial or tile in self.level.goal or strength == 0:
            return None
        return mix(WHITE, SHADE, round(strength, 1))

    def _paint_tile(self, canvas: Canvas, sheet: Art, tile: int, at: Point, scale: Point) -> None:
        canvas.draw(sheet, at, tile - 1, scale=scale, tint=self._tint_of(tile))
        x, y = at
        side = self.cell_size
        if tile in self.level.nails:
            canvas.draw(art.iron_band(side), at, scale=scale)
            nail = sprites.sprite("emblems/tile-nail", round(side * NAIL_SIDE))
            for dx, dy in NAIL_OFFSETS:
                canvas.draw(nail, (x + dx * side, y + dy * side))
        elif self._is_starred(tile):
            star = sprites.sprite("emblems/star", round(side * STAR_SIDE))
            canvas.draw(star, (x + side * 0.3, y - side * 0.3))

    def _paint_marks(self, canvas: Canvas) -> None:
        if self.level.is_partial:
            self._paint_starred_homes(canvas)
        super()._paint_marks(canvas)

    def _paint_starred_homes(self, canvas: Canvas) -> None:
        """Draw a tick on each starred tile at home, and an empty star on every other home."""
        at_home = self.cells_at_home()
        side = self.cell_size
        for tile in self.level.goal:
            home = home_of(tile, self.grid)
            if home in at_home:
                guidance.paint_tick(canvas, self, home)
                continue
            at = self.centre_of(home)
            canvas.draw(art.home_frame(side), at)
            canvas.draw(sprites.sprite("emblems/star-empty", round(side * EMPTY_STAR_SIDE)), at)
            if self.shows_numbers:
                canvas.draw(text.line(str(tile), side // 6, GOLD, text.HEAVY, INK), at)
