"""Words that float over a screen: Pip's speech, tooltips and the tags that name keys."""

from pygame import FRect as Box

from scenes.ui import shapes, text
from scenes.ui.colours import BROWN, INK, WHITE
from scenes.ui.layout import box_at
from scenes.ui.page import LINE_SPACING, Page

PADDING = (13, 9)
"""The room between a bubble's text and its edge, across and down."""
TAIL = 12
MOST_LARGE_LINES = 2
"""A message of more lines than this is set in smaller text."""


def _wrap(page: Page, room: Box, message: str) -> tuple[int, list[str]]:
    """The size of a bubble's text, which is smaller if it is long, and its lines."""
    width = room.width - 2 * PADDING[0]
    size = text.BODY
    if page.is_enlarged or len(text.wrapped(message, size, width)) > MOST_LARGE_LINES:
        size = text.SMALL
    return size, text.wrapped(message, size, text.balanced_width(message, size, width))


def height_of(page: Page, room: Box, message: str) -> float:
    """The height of the bubble that would hold a message in that room. With none, 0."""
    if not message:
        return 0
    size, lines = _wrap(page, room, message)
    return min(room.height, max(1.3, len(lines)) * size * LINE_SPACING + 2 * PADDING[1])


def speech_bubble(page: Page, room: Box, message: str, tail: str = "") -> float:
    """Put a message in a bubble on the room's bottom edge. Returns the bubble's height.

    Its `tail` points `L` or `D`, to whoever speaks. One that points left starts at the room's left.
    """
    across, down = PADDING
    size, lines = _wrap(page, room, message)
    width = max(text.width_of(line, size, text.REGULAR) for line in lines) + 2 * across + 1
    height = height_of(page, room, message)
    box = Box(0, 0, width, height).move_to(midbottom=room.midbottom)
    if tail == "L":
        box.left = room.left
    picture = page.rect(box.inflate(2 * TAIL, 2 * TAIL))
    page.image(shapes.bubble(picture.size, page.px(TAIL), tail), box.center)
    inside = box_at(box.center, width - 2 * across + 1, len(lines) * size * LINE_SPACING)
    page.paragraph(message, inside.clip(box.inflate(0, -down)), size, BROWN)
    return height


def tooltip(page: Page, message: str, beside: Box) -> None:
    """Put a short message above a box; or near the window's edges, beside it or under it."""
    at = beside.centerx, beside.y - 22
    is_in_right_column = page.window.right - beside.right < beside.width / 2  # under another button
    is_at_the_top = beside.y - page.window.top < 36
    if is_at_the_top and abs(beside.centerx - page.window.centerx) < page.window.width / 3:
        at = beside.centerx, beside.bottom + 22  # beside it is the heading
    elif is_in_right_column or is_at_the_top:
        reach = beside.width / 2 + text.width_of(message, text.TINY) / 2 + 16
        is_on_the_left = beside.centerx < page.window.centerx
        at = beside.centerx + (reach if is_on_the_left else -reach), beside.centery
    _place_tag(page, message, box_at(at, 20, 24))


def show_shortcuts(page: Page) -> None:
    """Tag each button on the page that has a shortcut with the player's key for it."""
    for key, box in page.shortcuts:
        at = box.midbottom if box.width == box.height else box.topright
        _place_tag(page, page.keys.label(key), box_at(at, 12, 18))


def _place_tag(page: Page, message: str, padding: Box) -> None:
    """Put tiny text on a dark tag, kept inside the window.

    The tag is the box `padding`, widened by the width of the text.
    """
    box = padding.inflate(text.width_of(message, text.TINY), 0)
    box.clamp_ip(page.window.inflate(-6, -6))
    page.fill(box, INK)
    page.text(message, box.center, text.TINY, WHITE)
