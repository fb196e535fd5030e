"""The page of the charms and tools that have been found."""

import math
from collections.abc import Collection
from functools import partial

from pygame import FRect as Box

from game.core.language import _, ngettext
from game.relay.flight.charms import CHARMS
from game.relay.flight.tools import TOOLS
from scenes.puzzles.relay.flight import words
from scenes.puzzles.relay.flight.sky import gift_colour
from scenes.shell.screen import Nav, Screen
from scenes.ui import cards, text
from scenes.ui.layout import cut_left, cut_top, table
from scenes.ui.page import LEFT, Page
from scenes.ui.titled import TitledPanel

GIFTS = (*sorted(CHARMS, key=lambda name: CHARMS[name].found_from), *TOOLS)
WIDE_COLUMNS = 9
TALL_COLUMNS = 5
TILE_HEIGHT = 88
DETAIL_HEIGHT = 96
GAP = 8


class CollectionScreen(Screen):
    """A tile for each gift, blank until it has been taken. The one that is pressed is explained."""

    def __init__(self, nav: Nav, found: Collection[str]) -> None:
        super().__init__(nav)
        self.caption = _("Charms and tools")
        self.found = found
        self.shown = next((name for name in GIFTS if name in found), GIFTS[0])

    def _show(self, name: str) -> None:
        self.shown = name

    def lay_out(self, page: Page) -> None:
        across = TALL_COLUMNS if page.is_portrait else WIDE_COLUMNS
        down = math.ceil(len(GIFTS) / across)
        panel = TitledPanel(self.caption, self.back)
        height = DETAIL_HEIGHT + down * (TILE_HEIGHT + GAP)
        room = panel.place(page, panel.fitted(page, panel.largest_box(page), height))
        detail = cut_top(room, DETAIL_HEIGHT, 2 * GAP)
        explained = self.shown
        for name, cell in zip(GIFTS, table(room, across, down, GAP), strict=False):
            if page.add_hotspot(cell, partial(self._show, name), default=name == self.shown):
                explained = name
            self._place_tile(page, cell, name)
        self._place_detail(page, detail, explained)

    def _place_tile(self, page: Page, box: Box, name: str) -> None:
        if name in self.found:
            face = cards.place_block(page, box, gift_colour(name))
            page.sprite(words.picture_of(name), face.center, min(face.size) + GAP)
        else:
            page.fill(box)
            if _found_from(name):
                page.sprite("charms/flight", box.center, min(box.size) * 0.6, opacity=0.45)
            else:
                page.text("?", box.center, text.HEADING, page.palette.muted)

    def _place_detail(self, page: Page, box: Box, name: str) -> None:
        picture, title, line = cards.GIFT, _("Not found yet"), _("Choose it as a gift in a flight.")
        if name in self.found:
            picture, title, line = words.picture_of(name), words.title_of(name), words.line_of(name)
        elif boards := _found_from(name):
            line = ngettext(
                "It is only offered after {} board.", "It is only offered after {} boards.", boards
            )
        stand = cut_left(box, box.height, 2 * GAP)
        cards.place_stand(page, stand, gift_colour(name))
        page.sprite(picture, stand.center, stand.height - GAP)
        heading = cut_top(box, box.height * 0.42, 0)
        page.text(title, heading.midleft, text.HEADING, anchor=LEFT, width=heading.width)
        page.paragraph(line, box, text.LARGE, anchor=LEFT)


def _found_from(name: str) -> int:
    return CHARMS[name].found_from if name in CHARMS else 0
