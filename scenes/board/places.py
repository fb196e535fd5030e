"""Where on the page a board goes, with its HUD, its buttons and Pip."""

from dataclasses import dataclass

from pygame import FRect as Box

from scenes.board import hud
from scenes.devices.events import Point
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left
from scenes.ui.page import Page

EDGE = 44
"""The least room above and below the board."""
HUD_SIDE = 232
"""The least room on the side of the board that has the HUD."""
BUTTONS_SIDE = 108
"""The least room on the side of the board that has the buttons."""
HUD_WIDTH = 156
BUTTON = 60
WIDEST = 0.59
"""The most of a wide window's width that the board takes, so that the landmarks show."""
EXTRA_GAP = 26
"""More room between the HUD and the board, where the window has it."""
BUTTON_ROW = 226
"""The room that the buttons need beside the board, to stand in a row."""
COMPACT_SIDE = 176
COMPACT_SPEECH = 116
COMPACT_BUTTON = 44
OFFER = Box(0, 0, 160, 48)
TALL_TOP = 212
TALL_BOTTOM = 196
"""The room above and below the board in a tall window."""


@dataclass(frozen=True)
class Places:
    """Where a board goes, and all that is round it, in page units."""

    board: Box
    hud: Box
    hero: Point | None
    """Where Pip stands, or None if large text leaves no room for Pip."""
    speech: Box
    """The room for what Pip says."""
    buttons: list[Point]
    """The centres of the three round buttons."""
    button: float = BUTTON
    """The side of each round button."""

    @property
    def offers(self) -> list[Box]:
        """Two boxes for buttons that come and go: at Pip's feet, and where Pip speaks.

        Without Pip, they are over the foot of the board.
        """
        if not self.hero:
            return [
                box_at((self.board.centerx, self.board.bottom - 20 - 44 * n), 150, 40)
                for n in (0, 1)
            ]
        return [OFFER.move_to(midbottom=at) for at in (self.hero, self.speech.midbottom)]


def places(page: Page, aspect: float | None, footer: float = 0, has_rival: bool = False) -> Places:
    """The places for one board that has the whole page.

    `aspect` is the board's width over its height, or None if it can fill any room. `footer` is
    room to leave under the board, and `has_rival` leaves room for the ghost's card. A tall window
    ignores both.
    """
    window = page.bounds
    if page.is_portrait:
        return _tall_places(window, aspect)
    if page.is_enlarged:
        return _compact_places(window.move_to(height=window.height - footer), aspect)
    right_side = hud.rival_width(page) + EDGE + EXTRA_GAP if has_rival else BUTTONS_SIDE
    return _wide_places(window, aspect, footer, right_side)


def _tall_places(window: Box, aspect: float | None) -> Places:
    """The places in a tall window: the HUD above the board, and Pip and the buttons below."""
    room = Box(EDGE, TALL_TOP, window.width - 2 * EDGE, window.height - TALL_TOP - TALL_BOTTOM)
    speech = Box(150, room.bottom + 26, window.width - 170, TALL_BOTTOM - 98)
    buttons = [(window.right - 52 - 76 * n, window.bottom - 44) for n in (2, 1, 0)]
    top = Box(EDGE, 10, window.width - 2 * EDGE, TALL_TOP - 54)
    return Places(fitted(room, aspect), top, (84, window.bottom - 12), speech, buttons)


def _wide_places(window: Box, aspect: float | None, footer: float, right_side: float) -> Places:
    """The places in a wide window: the HUD and Pip left of the board, and the buttons right.

    `footer` and `right_side` are the room to leave under the board and to its right.
    """
    room = Box(
        HUD_SIDE, EDGE, window.width - HUD_SIDE - right_side, window.height - 2 * EDGE - footer
    )
    most_right = room.right
    room.width = min(room.width, WIDEST * window.width)
    board = fitted(room, aspect or min(1.6, room.width / room.height))
    board = board.move_to(centerx=window.centerx).clamp(room)
    if window.right - board.right > BUTTON_ROW:  # a row of buttons hides less of the scenery
        buttons = [(board.right + BUTTON_ROW - 32 - 63 * n, window.bottom - 46) for n in (2, 1, 0)]
    else:
        board.x += min(EXTRA_GAP, (most_right - board.right) / 2)
        right = min(window.right - 46, board.right + 110)
        buttons = [(right, window.bottom - 46 - 70 * n) for n in (2, 1, 0)]
    left = max(HUD_SIDE / 2 - 5, board.left - 150)
    speech = Box(left - 94, 0, 188, window.bottom - 186)
    column = Box(left - HUD_WIDTH / 2, 14, HUD_WIDTH, 0)
    return Places(board, column, (left + 4, window.bottom - 14), speech, buttons)


def _compact_places(window: Box, aspect: float | None) -> Places:
    """The places for large text: one column beside the board, with no Pip, to leave text room."""
    room = window.inflate(-12, -12)
    column = cut_left(room, COMPACT_SIDE, 6)
    room.inflate_ip(-20, -20)
    buttons = [box.center for box in columns(cut_bottom(column, COMPACT_BUTTON, 2), 3)]
    speech = cut_bottom(column.copy(), COMPACT_SPEECH)  # a tip covers the HUD's inset
    return Places(fitted(room, aspect), column, None, speech, buttons, COMPACT_BUTTON)


def fitted(room: Box, aspect: float | None) -> Box:
    """The largest box of that width over height, centred in the room. With None, all the room."""
    if not aspect:
        return box_at(room.center, room.width, room.height)
    width = min(room.width, room.height * aspect)
    return box_at(room.center, width, width / aspect)
