"""What a screen shows while it works: Pip thinking, over a progress bar."""

from pygame import FRect as Box

from scenes.ui import widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at
from scenes.ui.page import PANEL_MARGIN, Page

HERO_HEIGHT = 400
PANEL_SIZE = (460, 56)
PADDING = 16


def place_waiting(page: Page, room: Box, progress: float) -> None:
    """Put Pip in the room, standing on a panel with a bar that is filled from 0 to 1."""
    width, height = PANEL_SIZE
    if page.scrolls:  # there is nothing to scroll to
        room = room.move_to(height=page.window.height - room.top - PANEL_MARGIN)
    hero_height = min(HERO_HEIGHT, room.height - height)
    panel = box_at((room.centerx, room.centery + hero_height / 2), min(width, room.width), height)
    page.panel(panel)
    widgets.progress_bar(page, panel.inflate(-2 * PADDING, -2 * PADDING), progress)
    place_hero(page, panel.move(0, -4).midtop, hero_height, "think")
