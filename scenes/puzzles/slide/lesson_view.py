"""The view of a lesson or a drill."""

from game.core.steps import Step
from scenes.puzzles.slide.view import SlideView, Won, cells_at_home


class LessonView(SlideView):
    """Draws a lesson's board, which is won when only a part of it is finished."""

    def _finale_steps(self) -> list[Step]:
        """The steps that follow a win. Most lessons end unfinished, with no tile to drop in."""
        if len(cells_at_home(self.grid)) < len(self.grid.pieces):
            return [Step(events=[Won()])]
        return super()._finale_steps()
