"""The card of a result: its heading, stars or missed goals, figures, note and buttons."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect as Box

from game.core.language import format_number
from scenes.board.hud import Ending, Goal
from scenes.screens.play.result_places import CARD
from scenes.ui import sprites, text, widgets
from scenes.ui.easing import accelerate, share
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.page import LINE_SPACING, RIGHT, Page
from scenes.ui.widgets import Command

HEADING = 64
MAIN_BUTTON = 70
OTHER_BUTTONS = 50
FIGURES = 68
PADDING = 20
GAP = 11
"""The heights of the parts of a full-sized card. A smaller card's are in proportion."""
TALLEST_GOAL = 76
STAR_SECONDS = 0.4
"""The time from one star's landing to the next."""
FALL_SECONDS = 0.22
STARS = (-0.86, 0.1, 0.77, -14), (0, -0.02, 1, 0), (0.86, 0.1, 0.77, 14)
"""For each star: its x, y and side, in sides of the middle one, and its tilt."""
LARGEST_STAR = 156


def place_card(
    page: Page, card: Box, ending: Ending, note: str, buttons: Sequence[Command], has_rays: bool
) -> Box:
    """Lay out the card from the foot up, with the first button large. Returns the room left."""
    scale = card.height / CARD[1]
    page.panel(card)
    box = card.inflate(-2 * PADDING * scale, -2 * PADDING * scale)
    cut_top(box, HEADING * scale / 4, 0)

    def take(height: float) -> Box:
        return cut_bottom(box, height * scale, GAP * scale)

    main, *others = buttons
    if len(others) > 2:
        others = [replace(command, icon=None) for command in others]
    smaller = columns(take(OTHER_BUTTONS), len(others))
    widgets.button(page, take(MAIN_BUTTON), main, default=True)
    widgets.buttons(page, smaller, others)
    if note:
        lines = min(2, len(text.wrapped(note, text.SMALL, box.width)))
        page.paragraph(note, cut_bottom(box, lines * text.SMALL * LINE_SPACING, 4))
    widgets.figures(page, take(max(FIGURES, 46 / scale)), ending.figures)
    if not ending.missed:
        _place_band(page, card.move_to(height=box.bottom - card.top), has_rays)
        box.height -= GAP * scale
    widgets.heading(page, card.move(0, -4).midtop, ending.verdict, HEADING * scale, card.width + 24)
    return box


def _place_band(page: Page, box: Box, has_rays: bool) -> None:
    """Lay out the block of colour on which the stars land."""
    widgets.band(page, box, page.palette.button)
    if has_rays and not page.look.high_contrast:
        band = page.rect(box)
        rays = sprites.sprite("effects/rays", band.width)
        inside = band.inflate(-page.px(8), -page.px(12))
        page.add_paint(lambda canvas: canvas.draw_within(inside, rays, band.center))


def place_stars(page: Page, box: Box, earned: int, seconds: float) -> None:
    """Lay out three sockets, and the earned stars as far as they have fallen in that time."""
    largest = min(LARGEST_STAR, box.height + 4, box.width * 0.4)
    for index, (dx, dy, share_of_largest, tilt) in enumerate(STARS):
        at = box.centerx + dx * largest, box.centery + dy * largest
        side = largest * share_of_largest
        falls_at = (index + 1) * STAR_SECONDS - FALL_SECONDS
        fallen = accelerate(share(seconds - falls_at, FALL_SECONDS)) if index < earned else 0
        if fallen < 1:
            tint = page.palette.track if page.look.high_contrast else page.palette.button
            page.sprite("emblems/star-empty", at, side, turn=tilt, tint=tint)
        if index < earned:
            size = 1 + 1.6 * (1 - fallen) if page.look.allows_motion else 1
            page.sprite("emblems/star", at, side, turn=tilt, scale=size, opacity=fallen)


def place_missed_goals(page: Page, box: Box, goals: Sequence[Goal]) -> None:
    """Lay out each goal of a lost level as a bar with its count, to show how near it came."""
    labels = [f"{format_number(goal.done)}/{format_number(goal.target)}" for goal in goals]
    size = min(text.HEADING - 2, max(text.TINY, box.height / len(goals) * 0.42))
    label_width = max(text.width_of(label, size) for label in labels)
    for row, goal, label in zip(
        rows(box.inflate(0, -6), len(goals), 6), goals, labels, strict=True
    ):
        row = box_at(row.center, row.width, min(TALLEST_GOAL, row.height))
        page.fill(row, radius=row.height / 3)
        row.inflate_ip(-row.height / 3, -row.height / 6)
        side = row.height
        page.sprite(goal.picture, cut_left(row, side).center, side)
        page.text(label, cut_right(row, label_width, 14).midright, size, anchor=RIGHT)
        done = goal.done / goal.target
        bar = box_at(row.center, row.width, side / 3)
        widgets.progress_bar(page, bar, done)
