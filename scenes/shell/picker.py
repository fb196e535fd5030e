"""A screen of picture cards."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect as Box

from game.core.language import ngettext
from scenes.shell.screen import Nav, Screen
from scenes.ui.cards import DESCRIPTION_HEIGHT, TITLE_HEIGHT, Card, place_card
from scenes.ui.layout import box_at, cut_bottom, spread
from scenes.ui.look import World
from scenes.ui.page import Page
from scenes.ui.pager import Pager

CARD_GAP = 46
WIDEST_CARD = 232
CARDS_PER_LEAF = 15


class PickerScreen(Screen):
    """A grid of picture cards to pick from, as in More ways, the Album and Hats."""

    scroll_height = 1300

    def __init__(
        self, nav: Nav, title: str, make_cards: Callable[[], list[Card]], world: World | None = None
    ) -> None:
        """`make_cards` is called again after each pick and on each return, to keep them current."""
        super().__init__(nav)
        self.caption = title
        self.make_cards = make_cards
        self.world = world
        self.pager = Pager()

    def enter(self) -> None:
        self.cards = self.make_cards()

    def _pick(self, card: Card) -> None:
        """Run a card's function, or if it is locked, say how many more stars it needs."""
        if card.stars_to_open:
            message = ngettext(
                "Earn {} more star in Journey to open this.",
                "Earn {} more stars in Journey to open this.",
                card.stars_to_open,
            )
            self.nav.notices.add(message)
        else:
            card.run()
            self.cards = self.make_cards()

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page)
        if page.is_portrait and len(self.cards) > CARDS_PER_LEAF:
            pager_box = cut_bottom(box, 42, 20)
        else:
            pager_box = Box(box.right - 170, box.y - 74, 180, 42)
        cards = self.pager.lay_out(page, pager_box, self.cards, CARDS_PER_LEAF)
        count = min(CARDS_PER_LEAF, len(self.cards))
        lines = math.ceil(count / _most_cards_across(page, count))
        across = math.ceil(count / lines)
        text_height = DESCRIPTION_HEIGHT if cards[0].description else TITLE_HEIGHT
        width = min(WIDEST_CARD, (box.width - 20 + CARD_GAP) / across - CARD_GAP)
        height = min(width + text_height, (box.height - 14 + CARD_GAP) / lines - CARD_GAP)
        if not cards[0].description:
            width = height - text_height
        if page.is_enlarged:  # the page scrolls, so the cards start at its top
            box.height = lines * (height + CARD_GAP) - CARD_GAP + 14
        for line, y in enumerate(spread(box.centery, lines, height + CARD_GAP)):
            row = cards[line * across : (line + 1) * across]
            for x, card in zip(spread(box.centerx, len(row), width + CARD_GAP), row, strict=True):
                pickable = card._replace(run=partial(self._pick, card))
                place_card(page, box_at((x, y), width, height), pickable)


def _most_cards_across(page: Page, count: int) -> int:
    """The most cards in a row, when `count` of them share the page."""
    if page.is_narrow and count <= 10:
        return 2
    if page.is_portrait:
        return 3
    if count <= 8:
        return 4
    return 5
