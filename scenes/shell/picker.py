"""A screen of picture cards."""

from collections.abc import Callable
from functools import partial

from pygame import FRect as Box

from game.core.language import ngettext
from scenes.shell.screen import Nav, Screen
from scenes.ui.cards import TITLE, WORDS, Card, place_card
from scenes.ui.layout import box_at, cut_bottom, spread
from scenes.ui.look import World
from scenes.ui.page import Page
from scenes.ui.pager import Pager

GAP, WIDEST, MOST = 46, 232, 15


class PickerScreen(Screen):
    length = 1300

    def __init__(
        self, nav: Nav, title: str, cards: Callable[[], list[Card]], world: World | None = None
    ) -> None:
        super().__init__(nav)
        self.title, self.make_cards, self.world, self.pager = title, cards, world, Pager()

    def enter(self) -> None:
        self.cards = self.make_cards()

    def _pick(self, card: Card) -> None:
        if more := card.stars_to_open:
            words = ngettext(
                "Earn {} more star in Journey to open this.",
                "Earn {} more stars in Journey to open this.",
                more,
            )
            self.nav.notices.add(words)
        else:
            card.run()
            self.enter()

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, self.title)
        pager = Box(box.right - 170, box.y - 74, 180, 42)
        pager = cut_bottom(box, 42, 20) if page.tall and len(self.cards) > MOST else pager
        cards = self.pager.lay_out(page, pager, self.cards, MOST)
        count = min(MOST, len(self.cards))
        most_across = (
            2 if page.narrow and count <= 10 else 3 if page.tall else 4 if count <= 8 else 5
        )
        lines = -(-count // most_across)
        across, words = -(-count // lines), WORDS if cards[0].about else TITLE
        width = min(WIDEST, (box.width - 20 + GAP) / across - GAP)
        height = min(width + words, (box.height - 14 + GAP) / lines - GAP)
        width = width if cards[0].about else height - words
        if page.is_enlarged:  # it scrolls, so they start at the top
            box.height = lines * (height + GAP) - GAP + 14
        for line, y in enumerate(spread(box.centery, lines, height + GAP)):
            row = cards[line * across : (line + 1) * across]
            for x, card in zip(spread(box.centerx, len(row), width + GAP), row, strict=True):
                picked = card._replace(run=partial(self._pick, card))
                place_card(page, box_at((x, y), width, height), picked)
