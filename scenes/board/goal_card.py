"""The card of goals that a level opens with."""

from collections.abc import Mapping

from scenes.board.hud import Goal
from scenes.devices.events import Point
from scenes.ui import text, widgets
from scenes.ui.easing import accelerate, overshoot, share
from scenes.ui.layout import box_at, columns
from scenes.ui.page import Page
from scenes.ui.timeline import Timeline

CARD_SECONDS = 2.3
FLIGHT_SECONDS = 0.5
POP_SECONDS = 0.35


class GoalCard:
    """Shows a level's name and goals over the board, and then flies each goal to its counter.

    It takes no input, and the seat dismisses it at the first key or click.
    """

    def __init__(self, title: str, timeline: Timeline) -> None:
        self._title = title
        self._life = timeline.tween(CARD_SECONDS + FLIGHT_SECONDS)

    @property
    def is_over(self) -> bool:
        return self._life.is_over

    def dismiss(self) -> None:
        """Take the card away now. Its goals still fly to their counters."""
        self._life.skip_to(CARD_SECONDS)

    def lay_out(
        self, page: Page, centre: Point, goals: tuple[Goal, ...], counters: Mapping[object, Point]
    ) -> None:
        age = self._life.age
        is_up = age < CARD_SECONDS - 1e-6
        flown = accelerate(share(age - CARD_SECONDS, FLIGHT_SECONDS))
        size = overshoot(share(age, POP_SECONDS)) if page.look.allows_motion else 1
        box = box_at(centre, max(340, 150 * len(goals)), 230).clamp(page.bounds.inflate(-44, 0))
        if is_up:
            page.panel(box)
            widgets.heading(page, (box.centerx, box.y - 6), self._title, 60, box.width + 40)
        for cell, goal in zip(columns(box.inflate(-20, 0), len(goals)), goals, strict=True):
            x, y = cell.centerx, cell.y + 120
            end_x, end_y = counters[goal.picture]
            at = x + (end_x - x) * flown, y + (end_y - y) * flown
            page.sprite(goal.picture, at, 100, scale=size - flown / 2)
            if is_up:
                count = f"{goal.target - goal.done:,}"
                page.text(count, (x, cell.y + 196), text.HUGE - 4)
                muted = page.palette.muted
                page.text(goal.label, (x, cell.y + 50), text.LARGE, muted, width=cell.width)
