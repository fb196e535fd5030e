"""Shows Pip's tips, each with the hand that shows its gesture or the ring that marks its cell."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

from pygame import FRect as Box

from scenes.board.hud import Tip
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.shell.player import Player
from scenes.ui import shapes
from scenes.ui.colours import WHITE
from scenes.ui.easing import decelerate, share
from scenes.ui.layout import box_at
from scenes.ui.page import STAGE, Page

READING_SECONDS = 1.2
"""A tip that was up for less than this when a move was made has not been seen."""
HAND = 72
"""The side of the hand's sprite."""
FINGERTIP = (0.22, 0.11)
"""Where the fingertip is in the hand's sprite, as shares of its width and height."""
GESTURE_SECONDS = 1.6
LIFT = 10
"""How far the hand bobs, at most."""
SMALLEST_RING = 60
LARGEST_PAIRED_CELL = 100
"""The two cells of a drag are outlined, unless they are so large that the hand is plain."""


class Tips:
    """Chooses the tip that Pip speaks beside one board, and notes when it has been read."""

    def __init__(
        self, player: Player, view: AnyView, true_now: Callable[[], Iterable[Tip]]
    ) -> None:
        """`true_now` returns the tips that apply to the board as it is, the most urgent first."""
        self.player = player
        self.view = view
        self.tip: Tip | None = None
        self._true_now = true_now
        self._chosen: Tip | None = None
        """The tip to show, once the one that is up has been read."""
        self._chosen_for: object = None
        """The state that it was chosen for."""
        self._shown_at = 0.0

    def update(self) -> None:
        """Once the board is still after a change, show the first tip that has not been read.

        A tip that is too new to have been read stays up, or quick moves would make it flicker.
        """
        view = self.view
        if view.busy:
            return
        if self._chosen_for is not view.state:
            self._chosen_for = view.state
            taught = self.player.settings.taught
            unread = (tip for tip in self._true_now() if tip.key not in taught)
            self._chosen = next(unread, None) if view.playing else None
        if self._chosen is self.tip:
            return
        is_same_tip = self.tip and self._chosen and self.tip.key == self._chosen.key
        if not is_same_tip:
            if self.tip and view.playing and not self._is_read:
                return
            self._shown_at = view.timeline.now
        self.tip = self._chosen
        view.timeline.mark_changed()

    @property
    def _is_read(self) -> bool:
        return self.view.timeline.now - self._shown_at >= READING_SECONDS

    def follow_move(self) -> None:
        """Take the tip down if it has been up long enough to be read, and otherwise its hand."""
        if self.tip is None:
            return
        if self._is_read and not self.tip.is_lasting:
            self.player.mark_taught(self.tip.key)
            self.tip = None
        else:
            self.tip = replace(self.tip, hand=())

    def choose_again(self) -> None:
        """Make the next `update` choose a tip, even if the board has not changed."""
        self._chosen_for = None

    def lay_out(self, page: Page) -> None:
        """Lay out the tip's hand or ring, unless a hint is showing."""
        tip = self.tip
        if not tip or self.view.hint or not tip.hand:
            return
        beat = page.look.clock % GESTURE_SECONDS if page.look.is_animated else 0
        if len(tip.hand) == 1:
            self._place_ring(page, tip.hand[0], beat)
        else:
            self._place_hand(page, tip, beat)

    def _place_hand(self, page: Page, tip: Tip, beat: float) -> None:
        """Lay out the hand, `beat` seconds into its drag between the tip's two cells."""
        side = HAND * page.window.height / STAGE[1] if page.is_enlarged else HAND
        opacity = 0.6 if page.look.high_contrast else 1  # there, the hand is as white as a wall
        is_pair = math.dist(*tip.hand) == 1 and not self.view.steers_hero
        if is_pair and self._cell_side(page) < LARGEST_PAIRED_CELL:
            first, second = (self._box_round(page, cell) for cell in tip.hand)
            page.outline(first.union(second), WHITE, first.width / 4, 4)
        at = self.fingertip(page, tip, beat)
        anchor, turn = FINGERTIP, 0
        if self.view.steers_hero and tip.hand[1] < tip.hand[0]:  # or it would hang over Pip
            anchor, turn = (1 - FINGERTIP[0], 1 - FINGERTIP[1]), 180
        page.sprite("hero/hand", at, min(HAND, side), anchor=anchor, turn=turn, opacity=opacity)

    def fingertip(self, page: Page, tip: Tip, beat: float) -> Point:
        """Where the hand touches, `beat` seconds into its gesture. It bobs within one cell."""
        (x0, y0), (x1, y1) = (page.to_units(self.view.centre_of(cell)) for cell in tip.hand)
        dragged = decelerate(share(beat - 0.4, 0.7))
        lift = min(LIFT, self._cell_side(page) / 3) * _pulse(beat)
        return x0 + (x1 - x0) * dragged + lift / 2, y0 + (y1 - y0) * dragged + lift

    def _place_ring(self, page: Page, place: Point, beat: float) -> None:
        """Ring the cell that a tip is about. A hand would invite a click, which may be refused."""
        side = max(SMALLEST_RING, self._cell_side(page) + 16)
        radius = side / 2 if side == SMALLEST_RING else side / 6
        ring = shapes.outline((page.px(side),) * 2, page.px(radius), WHITE, page.px(4))
        page.image(ring, page.to_units(self.view.centre_of(place)), scale=1 - 0.04 * _pulse(beat))

    def _box_round(self, page: Page, cell: Point) -> Box:
        side = self._cell_side(page) + 6
        return box_at(page.to_units(self.view.centre_of(cell)), side, side)

    def _cell_side(self, page: Page) -> float:
        """The side of a cell of the board, in page units."""
        first, second = (page.to_units(self.view.centre_of((x, 0))) for x in (0, 1))
        return math.dist(first, second)


def _pulse(beat: float) -> float:
    """A wave that goes from 1 to 0 and back, as `beat` goes through one gesture's seconds."""
    return (1 + math.cos(beat / GESTURE_SECONDS * math.tau)) / 2
