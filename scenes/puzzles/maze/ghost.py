"""In a maze the rival is a second walker."""

from collections.abc import Sequence

from game.core.session import AnySession
from game.core.steps import Step
from scenes.board.animator import Animator, Pace
from scenes.board.ghost import Ghost
from scenes.puzzles.maze.view import WALK_SECONDS, MazeView
from scenes.puzzles.maze.walker import Walker
from scenes.ui.easing import linear


class SecondWalker(Ghost):
    def __init__(self, game: AnySession, beside: MazeView) -> None:
        self.animator = Animator(beside.timeline, Pace(WALK_SECONDS, linear), self._turn)
        self.walker = Walker(self.animator, is_ghost=True)
        self.animator.play(game.opening())
        self.animator.skip_to_end()
        beside.walkers.append(self.walker)

    def advance(self, steps: Sequence[Step]) -> None:
        self.animator.play(steps)

    def update(self, dt: float) -> None:
        self.animator.update()

    def _turn(self, step: Step) -> float:
        if step.travels and not step.falls:
            self.walker.turn(step)
        return 0
