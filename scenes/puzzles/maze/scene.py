"""All that is seen of a maze, and the order in which it is painted."""

from collections.abc import Callable
from functools import partial

from scenes.board.animator import Animator
from scenes.board.dioramas import place_of
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import Camera
from scenes.puzzles.maze.diorama.ground import Ground, Setting
from scenes.puzzles.maze.exploration import Exploration
from scenes.puzzles.maze.figures import pieces
from scenes.puzzles.maze.figures.doors import doors_of
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.puzzles.maze.figures.fixtures import Fixtures
from scenes.puzzles.maze.figures.gate import Gate
from scenes.puzzles.maze.figures.walker import Walker
from scenes.ui.timeline import Timeline

PICKUP_FORWARD = 2.1
"""A pickup is drawn as if it were this many cells nearer, so that Pip's head never hides it."""


class Scene:
    """Owns the ground, the gate, the tricks and the walkers. The view moves and paints it."""

    def __init__(
        self, exploration: Exploration, camera: Camera, animator: Animator, timeline: Timeline
    ) -> None:
        layout = exploration.layout
        self.ground = Ground(exploration, camera, timeline)
        self.gate = Gate(layout, timeline)
        self.fixtures = Fixtures(layout, timeline)
        self.pip = Walker(layout, animator, timeline)
        self.walkers = [self.pip]
        """Pip, and then any ghost."""
        self._animator = animator
        self._doors = doors_of(layout, animator, self.fixtures.stirs)

    def add_ghost(self, ghost: Walker) -> None:
        self.walkers.append(ghost)

    def remove_ghost(self, ghost: Walker) -> None:
        """Take away a ghost that has gone in through the gate."""
        self.walkers.remove(ghost)
        self.gate.jump()

    def update(self) -> None:
        for walker in self.walkers:
            walker.update()
        self.ground.update()

    def paint_floor(self, figures: Figures, prop_scale: float) -> None:
        """Draw the place, and the tricks that are built into it."""
        canvas, lamp = figures.canvas, figures.lamp
        place = place_of(figures.look)
        setting = Setting(place, figures.camera.scale, prop_scale, is_night=lamp is not None)
        self.ground.paint(canvas, figures.scene, setting, lamp)
        self.fixtures.paint(figures)

    def paint_standing(self, figures: Figures) -> None:
        """Draw the gate, the pieces and the walkers, from the farthest to the nearest."""
        standing: list[tuple[float, Callable[[Figures], None]]] = []
        standing.append((self.gate.room[1] - 1, self.gate.paint))
        standing += [(door.depth, door.paint) for door in self._doors]
        for sprite in self._animator.sprites.values():
            if sprite.piece.type in ("gem", "key"):
                depth = sprite.cell[1] + PICKUP_FORWARD
                standing.append((depth, partial(pieces.paint_pickup, sprite=sprite)))
        for walker in reversed(self.walkers):
            standing.append((walker.sprite.position[1], partial(self._paint_walker, walker)))
        for _depth, paint in sorted(standing, key=lambda thing: thing[0]):
            paint(figures)

    def _paint_walker(self, walker: Walker, figures: Figures) -> None:
        """Draw Pip or a ghost, with the deck of any bridge that it is under."""
        if figures.is_demo:  # Pip is beside the board, so only his light is in it
            light = art.firefly_light(figures.room)
            figures.canvas.draw(light, figures.floor_at(walker.sprite.pose[:2]))
        elif walker is self.pip and self.gate.entered:
            walker.paint_entering(figures, self.gate.sill, self.gate.entered)
        else:
            walker.paint(figures, self.fixtures.bridges.footing_of(walker))
            self.fixtures.bridges.paint_deck_over(figures, walker)
