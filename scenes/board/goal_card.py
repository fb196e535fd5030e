"""The card of goals that a level opens with."""

from collections.abc import Mapping

from pygame import Vector2

from game.core.language import format_number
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
GOAL_WIDTH = 164
NARROWEST_CARD = 300
CARD_HEIGHT = 260
PICTURE = 112
DIMMING = 0.45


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
        width = max(NARROWEST_CARD, GOAL_WIDTH * len(goals))
        box = box_at(centre, width, CARD_HEIGHT).clamp(page.bounds.inflate(-44, 0))
        if is_up:
            page.dim_background(DIMMING)
            page.panel(box)
            widgets.heading(page, (box.centerx, box.y - 6), self._title, 64, box.width + 40)
        room = box.inflate(-32, -58).move(0, 12)
        for cell, goal in zip(columns(room, len(goals), 12), goals, strict=True):
            if is_up:
                page.fill(cell, radius=20)
                count = format_number(goal.target)
                at = cell.centerx, cell.bottom - 28
                page.text(count, at, text.HUGE - 4, width=cell.width - 16)
                at = cell.centerx, cell.bottom - 62
                page.text(goal.label, at, text.BODY + 2, page.palette.muted, width=cell.width - 12)
            start = Vector2(cell.centerx, cell.y + PICTURE / 2 + 10)
            x, y = start.lerp(counters[goal.picture], flown)
            page.sprite(goal.picture, (x, y), PICTURE, scale=size - flown / 2)
