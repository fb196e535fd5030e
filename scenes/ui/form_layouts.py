"""The ways in which a menu's panel shares a screen: with Pip, or with a preview."""

from pygame import FRect as Box

from scenes.ui import bubbles
from scenes.ui.form import AddRows, Form, fit_rows
from scenes.ui.hero import place_hero
from scenes.ui.layout import cut_left, cut_right, cut_top
from scenes.ui.page import PANEL_MARGIN, Page
from scenes.ui.titled import BUTTON_SIZE, CORNER_BUTTON, TOP_MARGIN, TitledPanel

WIDTH_BESIDE_HERO = 620
COLUMN_WIDTH = 216
"""The width of a narrow column for Pip, to the left of a wide panel."""
COLUMN_GAP = 36
TALL_CONTENT_HEIGHT = 470
"""The height inside a panel that has Pip under it, on a tall page."""
HERO_HEIGHT = 360
HERO_ASPECT = 0.8
"""Pip's width, as a share of his height."""
SMALLEST_HERO = 170
BUBBLE_SIZE = (240, 130)
WIDTH_BESIDE_PREVIEW = 470
PREVIEW_HEIGHT = 330
"""The room for a preview on a tall page, where it is above the panel or under it."""


def box_beside_hero(page: Page, panel: TitledPanel) -> Box:
    """The largest box for a panel that leaves room for Pip on its left, unless the page is tall."""
    if page.is_portrait:
        return panel.largest_box(page)
    return cut_right(panel.room(page), WIDTH_BESIDE_HERO)


def cut_column(room: Box) -> Box:
    """Return Pip's narrow column, off the left of the room."""
    return cut_left(room, COLUMN_WIDTH, COLUMN_GAP)


def panel_beside_hero(page: Page, panel: TitledPanel, pose: str, words: str) -> Box:
    """Put a panel on the page, with Pip beside or under it. Returns the room inside it."""
    box = panel.fitted(page, box_beside_hero(page, panel), TALL_CONTENT_HEIGHT)
    inside = panel.place(page, box)
    place_hero_beside(page, box, pose, words)
    return inside


def place_hero_beside(page: Page, box: Box, pose: str, words: str = "") -> None:
    """Put Pip on the left of a panel's box, or under it on a tall page, with what he says."""
    stage = page.stage
    if not page.is_portrait:
        x = (page.bounds.left + box.left) / 2
        x = max(x, box.left - HERO_HEIGHT * HERO_ASPECT / 2 - PANEL_MARGIN)
        feet = x, stage.bottom - PANEL_MARGIN / 2
        place_hero(page, feet, HERO_HEIGHT, pose)
        if words:
            above = Box((0, 0), BUBBLE_SIZE).move_to(midbottom=(x, feet[1] - HERO_HEIGHT))
            bubbles.speech_bubble(page, above, words, "D")
        return
    top = box.bottom + BUTTON_SIZE[1] * 0.7
    room = box.move_to(top=top, height=min(HERO_HEIGHT, stage.bottom - PANEL_MARGIN / 2 - top))
    if page.scrolls and words:
        room.height = SMALLEST_HERO
        page.end_at(room.bottom + PANEL_MARGIN)
    elif page.scrolls or room.height < SMALLEST_HERO:
        return
    page.picture_boxes.append(room.copy())  # so that a page that scrolls reaches his feet
    place = cut_left(room, room.height * HERO_ASPECT) if words else room
    place_hero(page, place.midbottom, place.height, pose)
    if words:
        bubbles.speech_bubble(page, room.move_to(height=room.height * 0.7), words, "L")


def form_beside_hero(
    page: Page, panel: TitledPanel, add_rows: AddRows, pose: str, words: str = ""
) -> None:
    """Put a form on a menu's panel, with Pip beside it in a pose, saying any `words`."""
    box = place_form(page, panel, box_beside_hero(page, panel), add_rows)
    place_hero_beside(page, box, pose, words)


def form_beside_preview(page: Page, panel: TitledPanel, add_rows: AddRows) -> tuple[Box, Box]:
    """Put a form on a menu's panel. Returns the panel's box, and the room for a preview.

    That is on the panel's left, or on a tall page above it. On a page that scrolls, it is under
    the panel, so that the title comes first.
    """
    rest = panel.room(page)
    if page.is_portrait:
        preview = rest.inflate(-CORNER_BUTTON, 0)
        preview.height = PREVIEW_HEIGHT - PANEL_MARGIN * 0.7
        if page.scrolls:
            box = place_form(page, panel, rest, add_rows)
            preview.top = panel.footer(box).bottom + PANEL_MARGIN
            page.picture_boxes.append(preview.copy())  # so that the page scrolls to its foot
            page.end_at(preview.bottom + PANEL_MARGIN)
            return box, preview
        preview.top = page.stage.top + TOP_MARGIN - PANEL_MARGIN / 2
        cut_top(rest, page.stage.top + TOP_MARGIN + PREVIEW_HEIGHT - rest.top, 0)
        return place_form(page, panel, rest, add_rows), preview
    box = cut_right(rest, WIDTH_BESIDE_PREVIEW, PANEL_MARGIN)
    return place_form(page, panel, box, add_rows), rest


def place_form(page: Page, panel: TitledPanel, box: Box, add_rows: AddRows) -> Box:
    """Put a form on a menu's panel, which on a tall page is cut to fit. Returns the panel's box."""
    row_scale, height = fit_rows(page, panel.inside(box), add_rows, may_grow=not page.is_portrait)
    box = panel.fitted(page, box, height)
    inside = panel.place(page, box)
    add_rows(Form(page, inside.inflate(0, min(0, height - inside.height)), row_scale))
    return box
