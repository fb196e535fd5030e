"""Where on the page a board goes, with its HUD, its buttons and Pip."""

from dataclasses import dataclass

from pygame import FRect as Box

from scenes.board.hud_layout import HUD_WIDTH, rival_width
from scenes.devices.events import Point
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right
from scenes.ui.page import Page

EDGE = 40
"""The least room between a board and the window's edge, for the frame and a margin."""
BELOW_BOARD = 46
"""The room under the board in a wide window, where offers lie along the frame."""
HUD_GAP = (46, 70)
"""The least and the most room between the HUD and the board."""
HUD_MARGIN = 24
BUTTONS_SIDE = 112
"""The least room on the side of the board that has the buttons."""
BUTTON = 76
SMALL_BUTTON = 66
SLIM_HUD_WIDTH = 132
SLIM_HUD_MARGIN = 20
OPEN_EDGE = 10
"""The least room between the window's edge and a board that has no frame."""
WIDEST_ASPECT = 1.6
"""The most that a board which can fill any room is wider than it is tall."""
COMPACT_SIDE = 176
COMPACT_SPEECH = 116
COMPACT_BUTTON = 44
OFFER_WIDTH = 190
OFFER_HEIGHT = 44
SPEECH_OVERHANG = 16
"""How much wider than the HUD a bubble may be, on each side."""
TALL_TOP = 222
TALL_BOTTOM = 206
"""The room above and below the board in a tall window."""


@dataclass(frozen=True)
class Places:
    """Where a board goes, and all that is round it, in page units."""

    board: Box
    hud: Box
    hero: Point | None
    """Where Pip stands, or None if he is on the board, or large text leaves him no room."""
    speech: Box
    """The room for what Pip says. In a wide window, that is the column over his head."""
    offers: Box
    """The row for wide buttons that come and go."""
    buttons: list[Point]
    """The centres of the three round buttons: Hint, Undo and Pause."""
    button: float = BUTTON
    """The side of each round button."""
    is_compact: bool = False
    """Whether large text has left one column for all but the board."""

    def offer_boxes(self, count: int) -> list[Box]:
        """The boxes of that many wide buttons, side by side in the middle of their row."""
        width = min(self.offers.width, count * OFFER_WIDTH)
        return columns(box_at(self.offers.center, width, self.offers.height), count or 1)


def places(
    page: Page,
    aspect: float | None,
    footer: float = 0,
    has_rival: bool = False,
    has_hero: bool = True,
) -> Places:
    """The places for one board that has the whole page.

    `aspect` is the board's width over its height, or None if it can fill any room. `footer` is
    room to leave under the board, and `has_rival` leaves room for the ghost's card. A tall window
    ignores both. Without Pip beside it, the board has no frame either, and gets all the room
    that there is.
    """
    window = page.bounds
    if page.is_portrait:
        return _tall_places(window, aspect, has_hero)
    if page.is_enlarged:
        return _compact_places(window.move_to(height=window.height - footer), aspect)
    rival_side = rival_width(page) + EDGE + HUD_MARGIN if has_rival else 0
    if has_hero:
        return _wide_places(window, aspect, footer, rival_side or BUTTONS_SIDE)
    return _open_places(window, footer, rival_side)


def _tall_places(window: Box, aspect: float | None, has_hero: bool) -> Places:
    """The places in a tall window: the HUD above the board, and Pip and the buttons below."""
    room = Box(EDGE, TALL_TOP, window.width - 2 * EDGE, window.height - TALL_TOP - TALL_BOTTOM)
    speech = Box(176, room.bottom, window.width - 196, TALL_BOTTOM - 100)
    buttons = [(window.right - 56 - (BUTTON + 10) * n, window.bottom - 50) for n in (2, 1, 0)]
    top = Box(EDGE - 8, 50, window.width - 2 * EDGE + 16, TALL_TOP - 96)
    offers = Box(speech.x, 0, buttons[0][0] - BUTTON / 2 - 8 - speech.x, OFFER_HEIGHT)
    offers.centery = buttons[0][1]
    if not has_hero:
        room = room.inflate(2 * (EDGE - OPEN_EDGE), 0).move_to(height=room.height + OFFER_HEIGHT)
        return Places(room, top, None, speech.move_to(centerx=window.centerx), offers, buttons)
    return Places(fitted(room, aspect), top, (88, window.bottom - 10), speech, offers, buttons)


def _wide_places(window: Box, aspect: float | None, footer: float, right_side: float) -> Places:
    """The places in a wide window: the HUD and Pip left of the board, and the buttons right.

    `footer` and `right_side` are the room to leave under the board and to its right.
    """
    left_side = HUD_MARGIN + HUD_WIDTH + HUD_GAP[0]
    top = EDGE - 4
    below = max(BELOW_BOARD, footer + EDGE - 14)
    room = Box(left_side, top, window.width - left_side - right_side, window.height - top - below)
    board = fitted(room, aspect or min(WIDEST_ASPECT, room.width / room.height))
    spare = board.left - left_side
    gap = min(HUD_GAP[1], HUD_GAP[0] + spare / 2)
    hud = Box(board.left - gap - HUD_WIDTH, EDGE + 4, HUD_WIDTH, 0)

    x = min(window.right - BUTTON / 2 - 10, max(board.right, room.centerx + room.height / 2) + 100)
    bottom = window.bottom - BUTTON / 2 - 20
    buttons = [(x, bottom - BUTTON - 10), (x, bottom), (x, BUTTON / 2 + 14)]
    speech = hud.inflate(2 * SPEECH_OVERHANG, 0).move_to(height=window.bottom - hud.y)
    offers = Box(board.x, board.bottom + 1, board.width, OFFER_HEIGHT)
    offers = offers.inflate(max(0, 2 * OFFER_WIDTH - board.width), 0).clamp(window)
    return Places(board, hud, (hud.centerx, window.bottom - 12), speech, offers, buttons)


def _open_places(window: Box, footer: float, rival_side: float) -> Places:
    """The places in a wide window with no Pip: a slim HUD and the buttons, at its edges."""
    hud = Box(SLIM_HUD_MARGIN, EDGE + 4, SLIM_HUD_WIDTH, 0)
    room = window.inflate(0, -2 * OPEN_EDGE)
    cut_left(room, hud.right, SLIM_HUD_MARGIN)
    cut_right(room, rival_side or SMALL_BUTTON + 2 * OPEN_EDGE, 0)
    cut_bottom(room, footer, 0)
    x, bottom = window.right - SMALL_BUTTON / 2 - OPEN_EDGE, window.bottom - SMALL_BUTTON / 2 - 20
    buttons = [(x, bottom - SMALL_BUTTON - 10), (x, bottom), (x, SMALL_BUTTON / 2 + 14)]
    speech = hud.inflate(2 * SLIM_HUD_MARGIN - 8, 0).move_to(height=window.bottom - hud.y)
    offers = Box(0, 0, room.width, OFFER_HEIGHT).move_to(midbottom=room.midbottom)
    return Places(room, hud, None, speech, offers, buttons, SMALL_BUTTON)


def _compact_places(window: Box, aspect: float | None) -> Places:
    """The places for large text: one column beside the board, with no Pip, to leave text room."""
    room = window.inflate(-12, -12)
    column = cut_left(room, COMPACT_SIDE, 6)
    room.inflate_ip(-20, -20)
    buttons = [box.center for box in columns(cut_bottom(column, COMPACT_BUTTON, 2), 3)]
    speech = cut_bottom(column.copy(), COMPACT_SPEECH)
    offers = speech.move_to(height=COMPACT_BUTTON - 6, bottom=speech.bottom)
    return Places(fitted(room, aspect), column, None, speech, offers, buttons, COMPACT_BUTTON, True)


def fitted(room: Box, aspect: float | None) -> Box:
    """The largest box of that width over height, centred in the room. With None, all the room."""
    if not aspect:
        return box_at(room.center, room.width, room.height)
    width = min(room.width, room.height * aspect)
    return box_at(room.center, width, width / aspect)
