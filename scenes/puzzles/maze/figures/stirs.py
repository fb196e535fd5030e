"""Remembers which tricks have just been used, so that they can be drawn moving."""

from game.core.grid import Cell
from scenes.ui.timeline import Timeline, Tween

STIR_SECONDS = 0.7


class Stirs:
    """When the trick on each cell was last used or bumped. Flourishes add, and painters read."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._tweens: dict[Cell, Tween] = {}

    def stir(self, cell: Cell, delay: float = 0) -> None:
        self._tweens = {cell: tween for cell, tween in self._tweens.items() if not tween.is_over}
        self._tweens[cell] = self._timeline.tween(STIR_SECONDS, delay=delay)

    @property
    def cells(self) -> list[Cell]:
        """The cells whose trick is moving."""
        return [cell for cell in self._tweens if self.progress_at(cell) < 1]

    def progress_at(self, cell: Cell) -> float:
        """How far a trick is through its motion, from 0 to 1. One that is at rest is at 1."""
        tween = self._tweens.get(cell)
        return tween.progress if tween and tween.has_begun else 1
