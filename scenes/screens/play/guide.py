"""Showing the way in: a level's goal card, and Pip's tips, each with its hand or ring."""

import math
from collections.abc import Callable, Iterable, Mapping

from pygame import FRect as Box

from scenes.board.hud import Goal, Tip
from scenes.board.sprite import accelerate, decelerate, overshoot, share
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.shell.player import Player
from scenes.ui import shapes, text, widgets
from scenes.ui.colours import GOLD, INK
from scenes.ui.layout import box_at, columns
from scenes.ui.page import STAGE, Page

CARD_SECONDS, FLIGHT_SECONDS = 2.3, 0.5
READING_SECONDS = 1.2
"""A tip that was up for less than this when a move was made has not been seen."""
HAND, FINGERTIP = 72, (0.22, 0.11)
GESTURE_SECONDS = 1.6
LIFT = 10
RING, SMALLEST_RING = 116, 40


class GoalCard:
    """It takes no input, and any hurries it away."""

    def __init__(self, title: str) -> None:
        self.title, self.age = title, 0.0

    @property
    def is_over(self) -> bool:
        return self.age >= CARD_SECONDS + FLIGHT_SECONDS

    def dismiss(self) -> None:
        self.age = max(self.age, CARD_SECONDS)

    def lay_out(
        self, page: Page, centre: Point, goals: tuple[Goal, ...], counters: Mapping[object, Point]
    ) -> None:
        box = box_at(centre, max(340, 140 * len(goals)), 190).clamp(page.bounds.inflate(-44, 0))
        flown = accelerate(share(self.age - CARD_SECONDS, FLIGHT_SECONDS))
        if self.age < CARD_SECONDS:
            page.panel(box, 36)
            widgets.ribbon(page, box_at((box.centerx, box.y - 6), 380, 62), self.title)
        for cell, goal in zip(columns(box.inflate(-20, 0), len(goals)), goals, strict=True):
            start, end = (cell.centerx, cell.y + 98), counters[goal.picture]
            at = start[0] + (end[0] - start[0]) * flown, start[1] + (end[1] - start[1]) * flown
            size = overshoot(share(self.age, 0.35)) if page.look.allows_motion else 1
            page.sprite(goal.picture, at, 84, scale=size - flown / 2)
            if self.age < CARD_SECONDS:
                page.text(
                    f"{goal.target - goal.done:,}",
                    (cell.centerx, cell.y + 160),
                    text.HEADING + 4,
                    rim=INK,
                )
                at = cell.centerx, cell.y + 42
                page.text(goal.words, at, text.BODY, page.palette.muted, width=cell.width)


class Tips:
    def __init__(
        self, player: Player, view: AnyView, true_now: Callable[[AnyView], Iterable[Tip]]
    ) -> None:
        self.player, self.view, self.true_now = player, view, true_now
        self.tip: Tip | None = None
        self._state: object = None
        self._age = 0.0

    def update(self, dt: float) -> bool:
        """The next is chosen once the board is still."""
        self._age += dt
        if self.view.busy or self._state is self.view.state:
            return False
        unseen = (
            tip for tip in self.true_now(self.view) if tip.key not in self.player.settings.taught
        )
        self.tip = next(unseen, None) if self.view.playing else None
        self._state = self.view.state
        self._age = 0
        return True

    def moved(self) -> None:
        if self.tip and self._age >= READING_SECONDS:
            self.player.change(taught=[*self.player.settings.taught, self.tip.key])
        self.tip = None

    def reword(self) -> None:
        self._state = None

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
