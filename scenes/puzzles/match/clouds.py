"""The clouds that hang over a Match board."""

from game.core.grid import Cell
from game.match.piece_types import CoverType
from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.view import BoardView
from scenes.puzzles.match.counters import Counters
from scenes.puzzles.match.spectacle import Spectacle
from scenes.puzzles.match.styles import styles_of
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.easing import decelerate

CLOUD_CELLS = 1.14
OPACITY = 0.9
"""A little of the gem shows through, so that a player can plan for it."""


class Clouds:
    """The cover as far as its view's animation has got. The view has it changed and painted."""

    def __init__(
        self,
        view: BoardView[MatchRules, MatchState],
        cover_type: CoverType,
        spectacle: Spectacle,
        counted: Counters,
    ) -> None:
        self.shown = view.grid.cover
        self._view = view
        self._styles = styles_of(view.rules)
        self._spectacle = spectacle
        self._counted = counted
        self._type = cover_type
        self._drifted_from: frozenset[Cell] = frozenset()
        self._drift = view.timeline.tween(0)

    def change(self, cover: frozenset[Cell], is_hit: bool) -> None:
        """Show another cover. If that is by hits, burst and count each cloud that has gone."""
        if is_hit:
            for cell in sorted(self.shown - cover):
                self._spectacle.chip(cell, self._type.name)
                self._counted.collect(self._type.counts_toward.name, cell)
        self.shown = cover

    def drift(self, seconds: float) -> None:
        """Have the clouds of the next change glide in from the left, over that time."""
        self._drifted_from = self.shown
        self._drift = self._view.timeline.tween(seconds, decelerate)

    def paint(self, canvas: Canvas) -> None:
        view = self._view
        cloud = sprites.sprite(
            self._styles[self._type.name].art, round(view.cell_size * CLOUD_CELLS)
        )
        drifted = self._drift.value
        for x, y in sorted(self.shown):
            if self._drift.is_over or (x - 1, y) in self._drifted_from:
                canvas.draw(cloud, view.centre_of((x - 1 + drifted, y)), opacity=OPACITY)
            else:  # It has come round from the far end of its row.
                canvas.draw(cloud, view.centre_of((x, y)), scale=drifted, opacity=OPACITY)
