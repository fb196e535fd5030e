"""In a maze the rival is a second walker."""

from collections.abc import Sequence

from game.core.session import AnySession
from game.core.steps import Step
from scenes.board.animator import Animator
from scenes.board.ghost import Ghost
from scenes.board.puzzle import Parts
from scenes.board.sprite import linear
from scenes.puzzles.maze.view import WALK_SECONDS, MazeView
from scenes.puzzles.maze.walker import Walker


class SecondWalker(Ghost):
    def __init__(self, parts: Parts, game: AnySession, beside: MazeView) -> None:
        super().__init__(parts, game, beside)
        self.animator = Animator(self._turn)
        self.animator.slide_easing, self.animator.slide_seconds = linear, WALK_SECONDS
        self.walker = Walker(self.animator, is_ghost=True)
        self.animator.play(game.opening())
        self.animator.finish()
        beside.walkers.append(self.walker)

    def advance(self, steps: Sequence[Step]) -> None:
        self.animator.play(steps)

    def update(self, dt: float) -> bool:
        return self.animator.update(dt)

    def _turn(self, step: Step) -> float:
        if step.travels and not step.falls:
            self.walker.turn(step)
        return 0
