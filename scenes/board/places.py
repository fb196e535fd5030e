"""Where on the page a board goes, with its HUD, its buttons and Pip."""

from dataclasses import dataclass

from pygame import FRect as Box

from scenes.board import hud
from scenes.devices.events import Point
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left
from scenes.ui.page import Page

EDGE, SIDE, BUTTONS, HUD_WIDTH, BUTTON = 44, 232, 108, 156, 60
"""The least room round the board: above and below, on the HUD's side, and on the buttons'."""
WIDEST = 0.59
"""The board's share of a wide window, at most, so that the landmarks show."""
BREATH = 26
"""More room between the HUD and the board, where the window has it."""
BUTTON_ROW = 226
COMPACT_SIDE, COMPACT_SPEECH, COMPACT_BUTTON = 176, 116, 44
OFFER = Box(0, 0, 160, 48)
TALL_TOP, TALL_BOTTOM = 212, 196


@dataclass(frozen=True)
class Places:
    board: Box
    hud: Box
    hero: Point | None
    speech: Box
    buttons: list[Point]
    button: float = BUTTON
    """Their side."""

    @property
    def offers(self) -> list[Box]:
        """For buttons that come and go: at Pip's feet, and where Pip speaks."""
        if not self.hero:
            return [
                box_at((self.board.centerx, self.board.bottom - 20 - 44 * n), 150, 40)
                for n in (0, 1)
            ]
        return [OFFER.move_to(midbottom=at) for at in (self.hero, self.speech.midbottom)]


def places(page: Page, aspect: float | None, footer: float = 0, has_rival: bool = False) -> Places:
    """`footer` is room to leave under the board."""
    window = page.bounds
    if page.is_enlarged and not page.tall:
        return _compact_places(window.move_to(height=window.height - footer), aspect)
    if page.tall:
        room = Box(EDGE, TALL_TOP, window.width - 2 * EDGE, window.height - TALL_TOP - TALL_BOTTOM)
        speech = Box(150, room.bottom + 26, window.width - 170, TALL_BOTTOM - 98)
        buttons = [(window.right - 52 - 76 * n, window.bottom - 44) for n in (2, 1, 0)]
        top = Box(EDGE, 10, window.width - 2 * EDGE, TALL_TOP - 54)
        return Places(fitted(room, aspect), top, (84, window.bottom - 12), speech, buttons)
    beside = hud.rival_width(page) + EDGE + BREATH if has_rival else BUTTONS
    room = Box(SIDE, EDGE, window.width - SIDE - beside, window.height - 2 * EDGE - footer)
    most_right, room.width = room.right, min(room.width, WIDEST * window.width)
    board = fitted(room, aspect or min(1.6, room.width / room.height))
    board = board.move_to(centerx=window.centerx).clamp(room)
    has_row = window.right - board.right > BUTTON_ROW  # a row of buttons hides less of the scenery
    board.x += 0 if has_row else min(BREATH, (most_right - board.right) / 2)
    left, right = max(SIDE / 2 - 5, board.left - 150), min(window.right - 46, board.right + 110)
    speech = Box(left - 94, 0, 188, window.bottom - 186)
    buttons = [(right, window.bottom - 46 - 70 * n) for n in (2, 1, 0)]
    if has_row:
        buttons = [(board.right + BUTTON_ROW - 32 - 63 * n, window.bottom - 46) for n in (2, 1, 0)]
    column = Box(left - HUD_WIDTH / 2, 14, HUD_WIDTH, 0)
    return Places(board, column, (left + 4, window.bottom - 14), speech, buttons)


def _compact_places(window: Box, aspect: float | None) -> Places:
    """Pip gives up their place to the words."""
    room = window.inflate(-12, -12)
    column = cut_left(room, COMPACT_SIDE, 6)
    room.inflate_ip(-20, -20)
    spots = [box.center for box in columns(cut_bottom(column, COMPACT_BUTTON, 2), 3)]
    speech = cut_bottom(column.copy(), COMPACT_SPEECH)  # while there are words, over the inset
    return Places(fitted(room, aspect), column, None, speech, spots, COMPACT_BUTTON)


def fitted(room: Box, aspect: float | None) -> Box:
    width = min(room.width, room.height * aspect) if aspect else room.width
    return box_at(room.center, width, width / aspect if aspect else room.height)
