"""A screen of picture cards."""

from collections.abc import Callable

from scenes.shell.screen import Nav, Screen
from scenes.ui import text
from scenes.ui.cards import TITLE, WORDS, Card, place_card
from scenes.ui.colours import INK
from scenes.ui.layout import box_at, cut_bottom
from scenes.ui.look import World
from scenes.ui.page import Page

GAP, WIDEST = 46, 232


class Picker(Screen):
    def __init__(
        self,
        nav: Nav,
        title: str,
        cards: Callable[[], list[Card]],
        world: World | None = None,
        note: str = "",
    ) -> None:
        super().__init__(nav)
        self.title, self.make_cards, self.world, self.note = title, cards, world, note

    def enter(self) -> None:
        self.cards = self.make_cards()

    def lay_out(self, page: Page) -> None:
        box, count = self.sheet(page, self.title), len(self.cards)
        if self.note:
            page.text(self.note, cut_bottom(box, 40).center, text.LARGE, width=box.width, rim=INK)
        lines = -(-count // (3 if page.tall else 4))
        across, words = -(-count // lines), WORDS if self.cards[0].about else TITLE
        width = min(WIDEST, (box.width - 20 + GAP) / across - GAP)
        height = min(width + words, (box.height - 14 + GAP) / lines - GAP)
        width = width if self.cards[0].about else height - words
        for index, card in enumerate(self.cards):
            line, column = divmod(index, across)
            x = (column - (min(across, count - line * across) - 1) / 2) * (width + GAP)
            y = (line - (lines - 1) / 2) * (height + GAP)
            place_card(page, box_at((box.centerx + x, box.centery + y), width, height), card)
