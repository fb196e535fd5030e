"""The view of a Journey level, which adds starred tiles, their homes, and nails."""

from dataclasses import dataclass

from game.core.grid import Cell, Grid, straight_line, toward
from game.core.language import _
from game.core.rules import State
from game.core.steps import Step, StepEvent, between
from game.slide.level import Level
from game.slide.level_rules import LevelRules
from game.slide.tiles import gap_of, home_of
from scenes.puzzles.slide import art, guidance, marks
from scenes.puzzles.slide.view import SlideView
from scenes.render.canvas import Canvas
from scenes.ui.colours import RED

SLIDE_SECONDS = 0.1
GATHER_SECONDS = 0.4
GOAL_MET_SECONDS = 0.45
REFUSAL_SECONDS = 0.5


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

    def _paint_marks(self, canvas: Canvas) -> None:
        """Mark the home of each starred tile that has not landed there, and the way to it."""
        at_home = self.cells_at_home()
        strays = [tile for tile in self._starred if home_of(tile, self.grid) not in at_home]
        for tile in strays:
            self._paint_home(canvas, tile)
        if self._numbering is art.Numbering.ALL and not (self.busy or self.hint):
            for tile in strays:
                place, home = self.animator.sprites[tile].position, home_of(tile, self.grid)
                colour = art.star_colour(tile, self._tile_style)
                guidance.paint_pointer(canvas, self, place, home, colour)
        super()._paint_marks(canvas)

    def _paint_home(self, canvas: Canvas, tile: int) -> None:
        home = home_of(tile, self.grid)
        colour = art.star_colour(tile, self._tile_style)
        label = str(tile) if self._numbering is art.Numbering.ALL else ""
        canvas.draw(marks.berth(self.cell_size, colour), self.centre_of(home))
        guidance.paint_empty_star(canvas, self, home, self._empty_star_place(tile), colour, label)

    def _empty_star_place(self, tile: int) -> art.StarPlace:
        """Where a tile's home has its empty star, which makes way for another tile's gold one."""
        visitor = self.grid.pieces.get(home_of(tile, self.grid))
        if visitor and visitor.value != tile and visitor.value in self._starred:
            return art.LEVEL_STAR._replace(x=-art.LEVEL_STAR.x)
        return art.LEVEL_STAR
