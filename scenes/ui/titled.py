"""The two ways to title a screen: `place_heading` over the scenery, and a `TitledPanel`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect as Box

from scenes.devices.events import Point
from scenes.ui import widgets
from scenes.ui.layout import box_at, columns, cut_top
from scenes.ui.page import PANEL_MARGIN, Page
from scenes.ui.widgets import BAND_LIP, Command

PLATE_HEIGHT = 64
ENLARGED_PLATE_HEIGHT = 52
"""The title plate's height in large text, when there is none to spare."""
PLATE_ROOM = 36
"""The room that the title plate needs inside a panel."""
PADDING = 20
"""The room between a panel's frame and what it holds."""
ABOVE_CONTENT = PLATE_ROOM + BAND_LIP
SIDE_MARGIN = 24
BOTTOM_MARGIN = 32
TOP_MARGIN = 56
TALL_TOP_MARGIN = 104
"""The room above whatever lies under the corner buttons, and not beside them."""
CORNER_BUTTON = 64
CORNER_INSET = (50, 43)
"""How far the middle of a corner button is from the stage's side, and from its top."""
HEADER_HEIGHT = 48
BAND_MARGIN = 14
"""The room under a header within its band, and that under the band."""
BAND_HEIGHT = PLATE_ROOM + HEADER_HEIGHT + BAND_MARGIN
BUTTON_SIZE = (250, 62)
BUTTON_GAP = 14

PlaceHeader = Callable[[Page, Box], object]


def place_heading(page: Page, title: str, back: Command) -> Box:
    """Put a title over the scenery, level with Back. Returns the room below them."""
    room = _stage_within_margins(page)
    at = room.centerx, page.stage.top + CORNER_INSET[1]
    _place_plate(page, at, title, room.width - 2 * CORNER_BUTTON)
    _place_back(page, back)
    cut_top(room, TALL_TOP_MARGIN, 0)
    return room


class TitledPanel(NamedTuple):
    """A panel with a title on its top edge. A screen makes one afresh at each layout.

    panel = TitledPanel(self.caption, self.back)
    box = panel.largest_box(page)
    inside = panel.place(page, box)
    """

    title: str
    back: Command | None = None
    """The command of the button in the stage's corner, if there is one."""
    header: PlaceHeader | None = None
    """A function that fills a strip, as with tabs. The strip lies on a coloured band."""
    commands: Sequence[Command] = ()
    """The buttons on the bottom edge."""
    focuses_button: bool = False
    """Whether the green button starts with the focus."""

    def room(self, page: Page) -> Box:
        """The box that the panel shares with whatever stands beside it."""
        is_squat = page.is_enlarged and page.window.width > page.window.height
        is_under_back = page.is_portrait and not is_squat
        box = _stage_within_margins(page)
        cut_top(box, TALL_TOP_MARGIN if is_under_back else TOP_MARGIN, 0)
        if self.commands:
            box.height -= PADDING
        return box

    def largest_box(self, page: Page) -> Box:
        """The panel's box if it has the stage to itself, but for Back."""
        box = self.room(page)
        if page.is_portrait:
            return box
        left = _middle_of_back(page)[0] + CORNER_BUTTON / 2 + PADDING
        return box.inflate(-2 * max(0, left - box.left), 0)

    def centred_box(self, page: Page, width: float, height: float) -> Box:
        """The box of a panel of that size in the middle of the stage, or as near as it can be."""
        room = self.room(page)
        box = box_at(room.center, min(width, room.width), height)
        if page.scrolls:
            box.top = max(room.top, (page.window.height - height) / 2)
            page.end_at(box.bottom + BOTTOM_MARGIN)
        return box

    def fitted(self, page: Page, box: Box, height: float) -> Box:
        """The box, on a tall page cut to hold just `height`. A page that scrolls grows with it."""
        spare = self.inside(box).height - height
        if page.scrolls or (page.is_portrait and spare > 0):
            box = box.move_to(height=box.height - spare)
            page.end_at(self.footer(box).bottom + PANEL_MARGIN)
        return box

    def inside(self, box: Box) -> Box:
        """The room for content on a panel that has this box."""
        above = BAND_HEIGHT + BAND_MARGIN if self.header else ABOVE_CONTENT
        below = BUTTON_SIZE[1] / 2 + BAND_MARGIN - BAND_LIP if self.commands else PADDING
        return Box(
            box.x + PADDING, box.y + above, box.width - 2 * PADDING, box.height - above - below
        )

    def footer(self, box: Box) -> Box:
        """The box that the buttons share, on the bottom edge of a panel that has this box."""
        width = min(box.width - 2 * PADDING, len(self.commands) * BUTTON_SIZE[0])
        return box_at((box.centerx, box.bottom + BAND_LIP), width, BUTTON_SIZE[1])

    def place(self, page: Page, box: Box) -> Box:
        """Put the panel on the page with all that goes round it. Returns the room for content."""
        page.panel(box)
        self.place_trim(page, box)
        return self.inside(box)

    def place_trim(self, page: Page, box: Box) -> None:
        """Put the title, the header and the buttons round a panel that is already on the page."""
        if self.header:
            widgets.band(page, box.move_to(height=BAND_HEIGHT), page.palette.button)
        margin = PADDING / 2
        if self.back:
            _place_back(page, self.back)
            margin = CORNER_BUTTON
        _place_plate(page, box.move(0, -BAND_LIP).midtop, self.title, box.width - 2 * margin)
        if self.header:
            top = box.y + PLATE_ROOM
            self.header(page, self.inside(box).move_to(top=top, height=HEADER_HEIGHT))
        if self.commands:
            cells = columns(self.footer(box), len(self.commands), BUTTON_GAP)
            for cell, command in zip(cells, self.commands, strict=True):
                widgets.button(page, cell, command, self.focuses_button and command.highlighted)


def _stage_within_margins(page: Page) -> Box:
    """The stage, less its margins at the sides and the bottom."""
    box = page.stage.inflate(-2 * SIDE_MARGIN, 0)
    box.height -= BOTTOM_MARGIN
    return box


def _place_plate(page: Page, at: Point, title: str, widest: float) -> None:
    height = ENLARGED_PLATE_HEIGHT if page.is_enlarged else PLATE_HEIGHT
    widgets.heading(page, at, title, height, widest)


def _middle_of_back(page: Page) -> Point:
    """Back is in the stage's corner, or farther out if the window is wider."""
    x = max(page.bounds.left, page.stage.left - CORNER_BUTTON) + CORNER_INSET[0]
    return x, page.stage.top + CORNER_INSET[1]


def _place_back(page: Page, back: Command) -> None:
    widgets.round_button(page, _middle_of_back(page), CORNER_BUTTON, back)
