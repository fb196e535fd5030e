"""A resident's few words to Pip, on a card at the foot of the window."""

from collections.abc import Sequence

from pygame import FRect as Box

from game.core.language import _
from scenes.screens.journey.story import RESIDENTS
from scenes.shell.dialog import Dialog
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.easing import overshoot
from scenes.ui.layout import box_at, cut_left, cut_right
from scenes.ui.look import World
from scenes.ui.page import LEFT, LINE_SPACING, Page
from scenes.ui.widgets import Command

CARD_SIZE = (880, 132)
LOW_CARD_HEIGHT = 100
MARGIN = 26
PORTRAIT = 250
SMALL_PORTRAIT = 110
"""The side of the resident's picture, and its side in large text."""
NAME_HEIGHT = 44
BUTTON_SIZE = (170, 58)
POP_SECONDS = 0.35
DIMMING = 0.3


def resident_picture(world: str, is_happy: bool) -> str:
    return f"residents/{world}-happy" if is_happy else f"residents/{world}"


class TalkScreen(Dialog):
    """Says over the map what a world's resident wants, or once the beacon is lit, their thanks."""

    may_scroll = False

    def __init__(self, nav: Nav, world: World, is_happy: bool) -> None:
        super().__init__(nav)
        self._world = world
        self._is_happy = is_happy
        self.caption = _(RESIDENTS[world.name].name)
        self._pop = self.timeline.tween(POP_SECONDS, overshoot)
        nav.play_sound("chirp")

    def lay_out(self, page: Page) -> None:
        page.dim_background(DIMMING)
        page.add_hotspot(page.bounds, self.nav.pop, focusable=False)
        label = _("Hooray!") if self._is_happy else _("Let’s go!")
        go_on = Command(label, self.nav.pop, highlighted=True)
        place_talk(page, self._world, self._is_happy, go_on, self._pop.value)


def place_talk(page: Page, world: World, is_happy: bool, go_on: Command, size: float) -> None:
    """Lay out a resident, `size` times as large as at rest, with their card."""
    resident = RESIDENTS[world.name]
    window = page.bounds
    is_stacked = page.is_portrait or page.is_enlarged
    height = LOW_CARD_HEIGHT if page.is_enlarged and not page.is_portrait else CARD_SIZE[1]
    card = Box(0, 0, min(CARD_SIZE[0], window.width - 2 * MARGIN), height)
    card.midbottom = window.centerx, window.bottom - MARGIN
    side = SMALL_PORTRAIT if page.is_enlarged else PORTRAIT
    room = card.inflate(-40, -24).move(0, 6)
    picture = resident_picture(world.name, is_happy)
    style = {"scale": size if page.look.allows_motion else 1}
    if is_stacked:  # the resident stands behind the card
        page.sprite(picture, (card.x + side * 0.5, card.y - side * 0.42), side, **style)
        page.panel(card)
        button = box_at(card.topright, *BUTTON_SIZE).scale_by(0.8).move_to(right=card.right)
        button.bottom = card.y - MARGIN / 2
    else:
        page.panel(card)
        cut_left(room, side * 0.9, 0)
        page.sprite(picture, (card.x + side * 0.42, card.bottom - side * 0.46), side, **style)
        button = box_at(cut_right(room, BUTTON_SIZE[0], 16).center, *BUTTON_SIZE).move(0, -6)
    name_x = card.x + side * 0.9 + 4 * MARGIN
    widgets.heading(page, (name_x, card.y - 8), _(resident.name), NAME_HEIGHT, 8 * MARGIN)
    _place_lines(page, room, [resident.thanks] if is_happy else resident.plea)
    widgets.button(page, button, go_on, default=True)


def _place_lines(page: Page, room: Box, lines: Sequence[str]) -> None:
    """Lay out the lines in the largest text that fits them, which is as a rule one to a row."""
    for size in range(text.HEADING - 2, text.TINY - 1, -1):
        rows = [row for line in lines for row in _rows_of(_(line), size, room.width)]
        is_tidy = len(rows) <= max(2, len(lines)) or size <= text.BODY
        if is_tidy and len(rows) * size * LINE_SPACING <= room.height:
            break
    pitch = size * LINE_SPACING
    for number, row in enumerate(rows):
        y = room.centery + (number - (len(rows) - 1) / 2) * pitch
        page.text(row, (room.x, y), size, anchor=LEFT, width=room.width + 8, weight=text.REGULAR)


def _rows_of(line: str, size: int, width: float) -> Sequence[str]:
    return text.wrapped(line, size, text.balanced_width(line, size, width))
