"""A screen of picture cards."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect as Box

from game.core.language import ngettext
from scenes.shell.screen import Nav, Screen
from scenes.ui.cards import Card, place_card, words_height
from scenes.ui.layout import box_at, cut_top, spread
from scenes.ui.look import World
from scenes.ui.page import Page
from scenes.ui.pager import Pager

CARD_GAP = 36
WIDEST_CARD = 272
TALLEST_PICTURE = 1.2
"""The greatest height of a card's picture, as a share of the card's width."""
PAGER_HEIGHT = 44


class PickerScreen(Screen):
    """A grid of picture cards to pick from, as in More ways and Hats."""

    scroll_height = 1500
    cards_per_leaf = 15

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
        self.place_cards(page, self.lay_out_heading(page))

    def place_cards(self, page: Page, box: Box) -> None:
        """Lay out the open leaf's cards as large as fits, in the middle of the box."""
        cards: Sequence[Card] = self.cards
        if len(cards) > self.cards_per_leaf:
            strip = cut_top(box, PAGER_HEIGHT, CARD_GAP / 2)
            cards = self.pager.lay_out(page, strip, cards, self.cards_per_leaf)
        count = min(self.cards_per_leaf, len(self.cards))
        across = _cards_across(page, count)
        lines = math.ceil(count / across)
        width = min(WIDEST_CARD, (box.width + CARD_GAP) / across - CARD_GAP)
        words = max(words_height(card, width) for card in cards)
        height = min(width * TALLEST_PICTURE + words, (box.height + CARD_GAP) / lines - CARD_GAP)
        if page.is_enlarged:  # the page scrolls, so the cards start at its top
            height = width * 0.8 + words
            box.height = lines * (height + CARD_GAP) - CARD_GAP
        for line, y in enumerate(spread(box.centery, lines, height + CARD_GAP)):
            row = cards[line * across : (line + 1) * across]
            for x, card in zip(spread(box.centerx, len(row), width + CARD_GAP), row, strict=True):
                pickable = card._replace(run=partial(self._pick, card))
                place_card(page, box_at((x, y), width, height), pickable)


def _cards_across(page: Page, count: int) -> int:
    """How many cards are in a row, when `count` of them share the page in rows of even length."""
    if page.is_portrait:
        most = 2 if count <= (10 if page.is_narrow else 6) else 3
    else:
        most = 4 if count <= 8 else 5
    return math.ceil(count / math.ceil(count / most))
