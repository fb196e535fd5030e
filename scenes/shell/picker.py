"""A screen of picture cards."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect as Box

from game.core.language import ngettext
from scenes.shell.screen import Nav, Screen
from scenes.ui.cards import CARD_MARGIN, Card, description_of, place_card, toy_colour
from scenes.ui.form_layouts import box_beside_hero, place_hero_beside
from scenes.ui.layout import cut_top, table
from scenes.ui.look import World
from scenes.ui.page import Page
from scenes.ui.pager import Pager
from scenes.ui.titled import TitledPanel

CARD_GAP = 14
TALLEST_CARD = 1.2
"""The greatest height of a card on a tall page, as a share of its width."""
PAGER_HEIGHT = 44


class PickerScreen(Screen):
    """A grid of picture cards to pick from, as in More ways and Hats."""

    cards_per_leaf = 12
    pose = ""
    """The pose in which Pip stands beside the cards, if he does."""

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

    def panel(self) -> TitledPanel:
        """What goes round the cards."""
        return TitledPanel(self.caption, self.back)

    def place_footer(self, page: Page, room: Box) -> None:
        """Lay out whatever lies under the cards, and cut it from their room."""

    def lay_out(self, page: Page) -> None:
        panel = self.panel()
        box = box_beside_hero(page, panel) if self.pose else panel.largest_box(page)
        count = min(self.cards_per_leaf, len(self.cards))
        across = _cards_across(page, count)
        down = math.ceil(count / across)
        width = panel.inside(box).width / max(2, across)
        box = panel.fitted(page, box, down * width * TALLEST_CARD)
        room = panel.place(page, box)
        self.place_footer(page, room)
        cards: Sequence[Card] = self.cards
        if len(cards) > count:
            cards = self.pager.lay_out(page, cut_top(room, PAGER_HEIGHT, CARD_GAP), cards, count)
        self._place_cards(page, table(room, across, down, CARD_GAP), cards, across)
        if self.pose:
            place_hero_beside(page, box, self.pose)

    def _place_cards(
        self, page: Page, cells: list[Box], cards: Sequence[Card], across: int
    ) -> None:
        """Lay out a card in each cell. If one cell is left over, the last card takes it too."""
        if len(cells) == len(cards) + 1 and across > 1:
            cells[-2].union_ip(cells[-1])
        pairs = list(zip(cells, cards, strict=False))
        lines = max(len(description_of(card, cell.width - 2 * CARD_MARGIN)) for cell, card in pairs)
        for index, (cell, card) in enumerate(pairs):
            colour = card.colour or toy_colour(index)
            pickable = card._replace(run=partial(self._pick, card), colour=colour)
            place_card(page, cell, pickable, lines)


def _cards_across(page: Page, count: int) -> int:
    """How many cards are in a row, when `count` of them share the page in rows of even length."""
    most = 4
    if page.is_portrait:
        most = 2 if page.is_narrow or count <= 8 else 3
    return math.ceil(count / math.ceil(count / most))
