"""The view of a lesson or a drill."""

from game.core.steps import Step
from scenes.devices.events import Point
from scenes.puzzles.slide.view import SlideView, Won
from scenes.render.art import Art
from scenes.render.canvas import Canvas

SHADE = "#9c98c4"
"""The tint of the tiles that the present stage neither moves nor keeps."""


class LessonView(SlideView):
    """Draws a lesson's board, on which only the tiles that matter to the stage are bright."""

    def _paint_tile(self, canvas: Canvas, sheet: Art, tile: int, at: Point, scale: Point) -> None:
        stage = self.stage
        is_shaded = stage is not None and tile not in stage.goals and tile not in stage.kept
        canvas.draw(sheet, at, tile - 1, scale=scale, tint=SHADE if is_shaded else None)

    def _finale_steps(self) -> list[Step]:
        """The steps that follow a win. Most lessons end unfinished, with no tile to drop in."""
        if len(self.cells_at_home()) < len(self.grid.pieces):
            return [Step(events=[Won()])]
        return super()._finale_steps()
