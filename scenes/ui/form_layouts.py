"""The two ways in which a form shares a screen: with Pip, or with a preview of what it chooses."""

from pygame import FRect as Box

from scenes.ui.form import ROW_GAP, AddRows, form_panel
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, cut_bottom, cut_right, cut_top
from scenes.ui.page import PANEL_MARGIN, Page

WIDTH_BESIDE_HERO = 610
HERO_HEIGHT = 330
SMALLEST_HERO = 170
WIDTH_BESIDE_PREVIEW = 470
PREVIEW_HEIGHT = 340
"""The room for a preview and its buttons, where they stand above the form."""
BUTTON_SIZE = (260, 68)


def form_beside_hero(page: Page, room: Box, add_rows: AddRows, pose: str) -> None:
    """Put a form's panel in the room, with Pip on its left, or on a tall page under it."""
    if page.is_portrait:
        panel = form_panel(page, room, add_rows, at_top=True)
        height = min(HERO_HEIGHT, room.bottom - panel.bottom)
        if height >= SMALLEST_HERO and not page.is_enlarged:
            place_hero(page, (room.centerx, panel.bottom + height + ROW_GAP), height, pose)
    else:
        beside = room.copy()
        form_panel(page, cut_right(beside, WIDTH_BESIDE_HERO, PANEL_MARGIN), add_rows, at_top=True)
        place_hero(page, beside.midbottom, HERO_HEIGHT, pose)


def form_beside_preview(page: Page, room: Box, add_rows: AddRows) -> Box:
    """Put a form's panel in the room. Returns the rest: on its left, or on a tall page above it."""
    rest = room.copy()
    if page.is_portrait:
        preview = cut_top(rest, PREVIEW_HEIGHT, PANEL_MARGIN - ROW_GAP)
        form_panel(page, rest, add_rows, at_top=True)
        return preview
    form_panel(page, cut_right(rest, WIDTH_BESIDE_PREVIEW, PANEL_MARGIN), add_rows, at_top=True)
    return rest


def cut_buttons(preview: Box, count: int) -> list[Box]:
    """Cut the boxes for that many large buttons, side by side, off the bottom of a preview."""
    width, height = BUTTON_SIZE
    strip = cut_bottom(preview, height, 2 * ROW_GAP)
    return columns(box_at(strip.center, min(strip.width, count * width), height), count, ROW_GAP)
