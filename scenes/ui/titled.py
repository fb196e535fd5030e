"""The frame of a screen whose heading is on its panel: that panel, and the buttons round it."""

from pygame import FRect as Box

from scenes.devices.events import Point
from scenes.ui import shapes, text, widgets
from scenes.ui.layout import box_at, cut_left
from scenes.ui.page import Page
from scenes.ui.widgets import Command

HEADING_HEIGHT = 64
PADDING = 20
"""The room between a panel's frame and what it holds."""
SIDE_MARGIN = 24
BOTTOM_MARGIN = 32
TOP_MARGIN = 56
TALL_TOP_MARGIN = 104
"""The room above a panel in a tall window, where it lies under the corner buttons."""
CORNER_BUTTON = 64
CORNER_INSET = (50, 43)
"""How far the middle of a corner button is from the stage's side, and from its top."""
COLUMN_WIDTH = 216
"""The width of Pip's column, to the left of a panel."""
COLUMN_GAP = 36
TAG_HEIGHT = 26
PLAQUE_RADIUS = 14


def panel_room(page: Page) -> Box:
    """The box that a screen's panels may fill, which leaves room for a heading on their edge."""
    top = TALL_TOP_MARGIN if page.is_portrait else TOP_MARGIN
    room = page.stage.inflate(-2 * SIDE_MARGIN, -top - BOTTOM_MARGIN)
    return room.move_to(top=page.stage.top + top)


def cut_column(room: Box) -> Box:
    """Return Pip's column, off the left of the room."""
    return cut_left(room, COLUMN_WIDTH, COLUMN_GAP)


def place_title(page: Page, panel: Box, title: str) -> None:
    """Put a heading on the middle of a panel's top edge."""
    width = panel.width - 2 * CORNER_BUTTON
    widgets.heading(page, panel.move(0, -4).midtop, title, HEADING_HEIGHT, width)


def place_panel(page: Page, box: Box, title: str) -> Box:
    """Put a panel in the box, with a heading on its top edge. Returns the room inside it."""
    page.panel(box)
    place_title(page, box, title)
    above = HEADING_HEIGHT / 2 + 8
    return box.inflate(-2 * PADDING, -above - PADDING).move_to(top=box.top + above)


def _middle_of_back(page: Page) -> Point:
    """Back is in the stage's corner, or farther out if the window is wider."""
    x = max(page.bounds.left, page.stage.left - CORNER_BUTTON) + CORNER_INSET[0]
    return x, page.stage.top + CORNER_INSET[1]


def place_back(page: Page, back: Command) -> None:
    widgets.round_button(page, _middle_of_back(page), CORNER_BUTTON, back)


def clear_of_back(page: Page, box: Box) -> Box:
    """A panel's box, cut to leave Back alone: at its top on a tall page, or else at both sides."""
    if page.is_enlarged and page.window.width > page.window.height:  # there is no height to spare
        return box
    if page.is_portrait:
        return box.clip(box.move_to(top=page.stage.top + TALL_TOP_MARGIN))
    left = _middle_of_back(page)[0] + CORNER_BUTTON / 2 + PADDING
    return box.inflate(-2 * max(0, left - box.left), 0)


def beside_back(page: Page) -> Point:
    """The middle of a second round button, level with Back and clear of the panel."""
    right = page.stage.right if page.is_portrait else page.stage.left + SIDE_MARGIN + COLUMN_WIDTH
    return right - CORNER_BUTTON, page.stage.top + CORNER_INSET[1]


def place_tagged_button(page: Page, at: Point, side: float, command: Command) -> None:
    """Put a round button with its label on a tag across its foot, to be read over any scenery."""
    widgets.round_button(page, at, side, command)
    width = text.width_of(command.label, text.SMALL) + TAG_HEIGHT * 0.7
    tag = box_at((at[0], at[1] + side / 2), width, TAG_HEIGHT).clamp(page.bounds.inflate(-8, 0))
    place_plaque(page, tag)
    page.text(command.label, tag.move(0, -1).center, text.SMALL)
    if command.enabled:
        page.add_hotspot(tag, command.run, focusable=False)


def place_plaque(page: Page, box: Box) -> None:
    """Fill a box with a cream plaque, on which plain text can be read."""
    size = page.rect(box).size
    edge = page.palette.text if page.look.high_contrast else shapes.GOLD_EDGE
    page.image(
        shapes.slab(size, min(size[1] // 2, page.px(PLAQUE_RADIUS)), page.palette.panel, 2, edge),
        box.center,
    )
