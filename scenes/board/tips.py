"""Pip's tips, each with its hand or ring."""

import math
from collections.abc import Callable, Iterable

from pygame import FRect as Box

from scenes.board.hud import Tip
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.shell.player import Player
from scenes.ui import shapes, widgets
from scenes.ui.colours import GOLD
from scenes.ui.easing import decelerate, share
from scenes.ui.page import STAGE, Page

READING_SECONDS = 1.2
"""A tip that was up for less than this when a move was made has not been seen."""
HAND, FINGERTIP = 72, (0.22, 0.11)
GESTURE_SECONDS = 1.6
LIFT = 10
RING, SMALLEST_RING = 116, 40


class Tips:
    """Chooses the tip that Pip speaks beside one board, and notes when it has been read."""

    def __init__(
        self, player: Player, view: AnyView, true_now: Callable[[], Iterable[Tip]]
    ) -> None:
        self.player = player
        self.view = view
        self.tip: Tip | None = None
        self._true_now = true_now
        self._chosen_for: object = None
        """The state that the tip was chosen for."""
        self._shown_at = 0.0

    def update(self) -> None:
        """Choose the first tip that has not been read, once the board is still after a change."""
        view = self.view
        if view.busy or self._chosen_for is view.state:
            return
        self.tip = None
        if view.playing:
            taught = self.player.settings.taught
            self.tip = next((tip for tip in self._true_now() if tip.key not in taught), None)
        self._chosen_for = view.state
        self._shown_at = view.timeline.now
        view.timeline.mark_changed()

    def put_away(self) -> None:
        """Take the tip down, since the game has moved on. If it was up long enough, it is read."""
        if self.tip and self.view.timeline.now - self._shown_at >= READING_SECONDS:
            self.player.mark_taught(self.tip.key)
        self.tip = None

    def choose_again(self) -> None:
        self._chosen_for = None

    def lay_out(self, page: Page, speech: Box, below: float) -> None:
        if not (tip := self.tip):
            return
        widgets.speech(page, speech, tip.words, below=below)
        if self.view.hint or not tip.hand:
            return
        beat = page.look.clock % GESTURE_SECONDS if page.look.awake else 0
        if len(tip.hand) == 1:
            self._ring(page, tip.hand[0], beat)
            return
        side = HAND * page.window.height / STAGE[1] if page.is_enlarged else HAND
        opacity = 0.6 if page.look.high_contrast else 1  # it is as white as the walls there
        at = self.fingertip(page, tip, beat)
        page.sprite("hero/hand", at, min(HAND, side), anchor=FINGERTIP, opacity=opacity)

    def fingertip(self, page: Page, tip: Tip, beat: float) -> Point:
        """Where the hand touches, `beat` seconds into its gesture. It bobs within one cell."""
        (x0, y0), (x1, y1) = (page.to_units(self.view.centre_of(cell)) for cell in tip.hand)
        gone = decelerate(share(beat - 0.4, 0.7))
        lift = min(LIFT, self._cell_side(page) / 3) * _swell(beat)
        return x0 + (x1 - x0) * gone + lift / 2, y0 + (y1 - y0) * gone + lift

    def _ring(self, page: Page, place: Point, beat: float) -> None:
        """Mark what a tip is about. A hand there would invite a click, which may be refused."""
        side = min(RING, max(SMALLEST_RING, 2.4 * self._cell_side(page)))
        ring = shapes.outline((page.px(side),) * 2, page.px(side / 2), GOLD, page.px(4))
        page.image(ring, page.to_units(self.view.centre_of(place)), scale=1 - 0.1 * _swell(beat))

    def _cell_side(self, page: Page) -> float:
        first, second = (page.to_units(self.view.centre_of((x, 0))) for x in (0, 1))
        return math.dist(first, second)


def _swell(beat: float) -> float:
    """Goes from 1 to 0 and back in the time of one gesture."""
    return (1 + math.cos(beat / GESTURE_SECONDS * math.tau)) / 2
