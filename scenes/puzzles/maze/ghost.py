"""Shows the rival in a race as a second walker in the player's maze."""

from collections.abc import Sequence

from game.core.session import AnySession
from game.core.steps import Step
from scenes.board.animator import Animator, Pace
from scenes.board.ghost import Ghost
from scenes.puzzles.maze.figures.walker import Walker
from scenes.puzzles.maze.view import WALK_SECONDS, MazeView
from scenes.ui.easing import linear


class GhostWalker(Ghost):
    """Owns an animator for the rival's steps. The race advances it, and the view paints it."""

    def __init__(self, rival: AnySession, view: MazeView) -> None:
        self._animator = Animator(view.timeline, Pace(WALK_SECONDS, linear), self._on_step)
        self._walker = Walker(view.rules.layout, self._animator, view.timeline, is_ghost=True)
        self._animator.play(rival.opening_steps())
        self._animator.skip_to_end()
        self._rival = rival
        self._scene = view.scene
        view.scene.add_ghost(self._walker)

    def advance(self, steps: Sequence[Step]) -> None:
        self._animator.play(steps)

    def update(self, dt: float) -> None:
        self._animator.update()
        is_home = self._rival.state.status == "won" and not self._animator.busy
        if is_home and self._walker in self._scene.walkers:
            self._scene.remove_ghost(self._walker)

    def _on_step(self, step: Step) -> float:
        """Turn the walker along a step that is beginning. Returns 0: it needs no extra time."""
        if step.travels and not step.falls:
            self._walker.begin_travel(step.travels[0])
        return 0
