"""The view of a Journey level, which adds starred tiles, their flags, and nails."""

from dataclasses import dataclass

from game.core.grid import Cell, Grid, straight_line, toward
from game.core.language import _
from game.core.rules import State
from game.core.steps import Step, StepEvent, between
from game.slide.level import Level
from game.slide.level_rules import LevelRules
from game.slide.tiles import gap_of, home_of
from scenes.puzzles.slide import art, guidance, stars
from scenes.puzzles.slide.view import SlideView
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui.colours import RED

SLIDE_SECONDS = 0.1
GATHER_SECONDS = 0.4
GOAL_MET_SECONDS = 0.45
REFUSAL_SECONDS = 0.5
FLAG_CELLS = 0.84
SMALL_FLAG_CELLS = 0.44
SMALL_FLAG_CORNER = (-0.3, 0.26)
"""The middle of a small flag, in cells from the middle of its cell."""


@dataclass(frozen=True)
class GoalMet(StepEvent):
    """The starred tiles are home, and rest there for a moment."""


@dataclass(frozen=True)
class Gathering(StepEvent):
    """The other tiles slide home by themselves."""


class LevelView(SlideView):
    """Draws a level's board. At a win, it finishes whatever the goal left of the picture."""

    rules: LevelRules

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

    @property
    def _starred(self) -> tuple[int, ...]:
        return tuple(self.level.goal) if self.level.is_partial else ()

    def _celebrates_arrival_of(self, tile: int) -> bool:
        return tile in self._starred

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

    @property
    def _tile_style(self) -> art.TileStyle:
        return super()._tile_style._replace(starred=self._starred, nailed=tuple(self.level.nails))

    def _livery_of(self, tile: int) -> stars.Livery:
        """A starred tile's colour, and its number if there are several, or a review may name it."""
        needs_label = len(self._starred) > 1 or self.is_close_up
        is_labelled = needs_label and self._numbering is art.Numbering.ALL
        colour = art.star_colour(tile, self._tile_style)
        return stars.Livery(colour, str(tile) if is_labelled else "")

    def _cover_of(self, tile: int) -> Art | None:
        """A starred tile is drawn as its star, unless its picture is the clue."""
        if tile in self._starred and self._covers_stars:
            return stars.star_tile(self._livery_of(tile), self.shape, (self.cell_size,) * 2)
        return None

    @property
    def _has_badges(self) -> bool:
        return super()._has_badges and not self._starred

    @property
    def _covers_stars(self) -> bool:
        """Whether starred tiles hide their pictures, which without numbers are the only clue."""
        return self._numbering is not art.Numbering.LOOKALIKES

    def _paint_marks(self, canvas: Canvas) -> None:
        """Flag the home of each starred tile that has not landed there, and tick the others."""
        at_home = self.cells_at_home()
        for tile in self._starred:
            home = home_of(tile, self.grid)
            if home in at_home:
                guidance.paint_tick(canvas, self, home)
                continue
            if not self._covers_stars:
                guidance.paint_star(canvas, self, self.animator.sprites[tile].pose[:2])
            self._paint_flag(canvas, tile, home)
        super()._paint_marks(canvas)

    def _paint_flag(self, canvas: Canvas, tile: int, home: Cell) -> None:
        """Draw a tile's flag, which shrinks into a corner so as not to hide a starred tile."""
        visitor = self.grid.pieces.get(home)
        cells, (dx, dy) = FLAG_CELLS, (0.0, 0.0)
        if visitor and visitor.value in self._starred:
            cells, (dx, dy) = SMALL_FLAG_CELLS, SMALL_FLAG_CORNER
        side = round(self.cell_size * cells)
        flag = stars.flag(self._livery_of(tile), (side, side))
        canvas.draw(flag, self.centre_of((home[0] + dx, home[1] + dy)))
