"""A menu's panel: its heading on the top edge, a coloured band, and buttons on the bottom edge."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect as Box

from scenes.ui import widgets
from scenes.ui.layout import box_at, columns
from scenes.ui.page import Page
from scenes.ui.titled import (
    BOTTOM_MARGIN,
    PADDING,
    TOP_MARGIN,
    clear_of_back,
    place_back,
    place_title,
)
from scenes.ui.widgets import BAND_LIP, Command

SIDE_MARGIN = 36
HEADING_ROOM = 36
"""The room that the heading needs inside the panel."""
HEADER_HEIGHT = 48
BAND_MARGIN = 14
"""The room under a header within its band, and that under the band."""
BAND_HEIGHT = HEADING_ROOM + HEADER_HEIGHT + BAND_MARGIN
BUTTON_SIZE = (250, 62)
BUTTON_GAP = 14

PlaceHeader = Callable[[Page, Box], object]


class MenuPanel(NamedTuple):
    """What goes round a menu's content. A screen makes one afresh at each layout.

    panel = MenuPanel(self.caption, self.back)
    box = panel.largest_box(page)
    inside = panel.place(page, box)
    """

    title: str
    back: Command
    header: PlaceHeader | None = None
    """A function that fills a strip, as with tabs. The strip lies on a coloured band."""
    commands: Sequence[Command] = ()
    """The buttons on the bottom edge."""
    focuses_button: bool = False
    """Whether the green button starts with the focus. In large text, the page scrolls to it."""

    def largest_box(self, page: Page) -> Box:
        """The panel's box if it has the stage to itself."""
        return clear_of_back(page, self.room(page))

    def room(self, page: Page) -> Box:
        """The box that the panel shares with whatever stands between it and Back."""
        box = page.stage.inflate(-2 * SIDE_MARGIN, -TOP_MARGIN - BOTTOM_MARGIN)
        box.top = page.stage.top + TOP_MARGIN
        if self.commands:
            box.height -= PADDING
        return box

    def inside(self, box: Box) -> Box:
        """The room for content on a panel that has this box."""
        above = BAND_HEIGHT + BAND_MARGIN if self.header else HEADING_ROOM + BAND_LIP
        below = BUTTON_SIZE[1] / 2 + BAND_MARGIN - BAND_LIP if self.commands else PADDING
        return Box(
            box.x + PADDING, box.y + above, box.width - 2 * PADDING, box.height - above - below
        )

    def shortened(self, box: Box, height: float) -> Box:
        """The box, with its bottom raised until there is no more than `height` inside it."""
        return box.move_to(height=box.height - max(0, self.inside(box).height - height))

    def place(self, page: Page, box: Box) -> Box:
        """Put the panel on the page with all that goes round it. Returns the room for content."""
        page.panel(box)
        if self.header:
            widgets.band(page, box.move_to(height=BAND_HEIGHT), page.palette.button)
        place_back(page, self.back)
        place_title(page, box, self.title)
        if self.header:
            top = box.y + HEADING_ROOM
            self.header(page, self.inside(box).move_to(top=top, height=HEADER_HEIGHT))
        if self.commands:
            cells = columns(self.footer(box), len(self.commands), BUTTON_GAP)
            for cell, command in zip(cells, self.commands, strict=True):
                widgets.button(page, cell, command, self.focuses_button and command.highlighted)
        return self.inside(box)

    def footer(self, box: Box) -> Box:
        """The box that the buttons share, on the bottom edge of a panel that has this box."""
        width = min(box.width - 2 * PADDING, len(self.commands) * BUTTON_SIZE[0])
        return box_at((box.centerx, box.bottom + BAND_LIP), width, BUTTON_SIZE[1])
