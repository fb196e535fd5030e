"""More ways: each puzzle's variants as picture cards, and the way to its options."""

from collections.abc import Callable
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from scenes.puzzles import ui_of
from scenes.screens.menus.options import OptionsScreen
from scenes.shell.picker import CARD_GAP, PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import selectors, text, widgets
from scenes.ui.cards import Card, place_picture
from scenes.ui.layout import box_at, columns, cut_bottom, cut_right
from scenes.ui.look import WORLDS
from scenes.ui.page import LEFT, Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

WIDEST_SEGMENT = 300
TOY_SIDE = 58
FOOTER_HEIGHT = 54
BUTTON_WIDTH = 220


class MoreWaysScreen(PickerScreen):
    """The cards of one puzzle at a time, under a segment for each puzzle that is on the title.

    A puzzle that is `listed_under` another is a card of that one's, which opens it by itself.
    """

    cards_per_leaf = 8

    def __init__(self, nav: Nav, player: Player, mode: str) -> None:
        super().__init__(nav, _("More ways"), self._make_cards, WORLDS[PUZZLES[mode].world])
        self.player = player
        self.mode = mode

    def _show(self, mode: str) -> None:
        self.mode = mode
        self.world = WORLDS[PUZZLES[mode].world]
        self.pager.turn_to(0)
        self.cards = self._make_cards()

    def _make_cards(self) -> list[Card]:
        """The shown puzzle's variants, and then the puzzles that are listed under it."""
        kind = self.player.chosen_kind(self.mode)
        cards = ui_of(self.mode).variant_cards(self.nav, self.player, kind)
        for mode, puzzle in PUZZLES.items():
            if self.mode in puzzle.listed_under:
                open_other = partial(self._open_listed, mode)
                ui = ui_of(mode)
                cards.append(Card(_(puzzle.title), _(ui.blurb), ui.poster, open_other))
        return cards

    def _open_listed(self, mode: str) -> None:
        self.nav.push(MoreWaysScreen(self.nav, self.player, mode))

    def _open_options(self) -> None:
        self.nav.push(OptionsScreen(self.nav, self.player, ui_of(self.mode)))

    def panel(self) -> TitledPanel:
        return TitledPanel(self.caption, self.back, self._place_segments)

    def place_footer(self, page: Page, room: Box) -> None:
        """Lay out Your way, after what it means, if the puzzle has options."""
        if not ui_of(self.mode).sides:
            return
        row = cut_bottom(room, FOOTER_HEIGHT, CARD_GAP)
        your_way = Command(_("Your way"), self._open_options, highlighted=True)
        if page.is_narrow:
            widgets.button(page, row, your_way)
            return
        words = _("Pick your own size and rules")
        width = text.width_of(words, text.LARGE + 2) + TOY_SIDE + 2 * CARD_GAP + BUTTON_WIDTH
        row = box_at(row.center, min(row.width, width), row.height)
        widgets.button(page, cut_right(row, BUTTON_WIDTH, CARD_GAP), your_way)
        selectors.place_emblem(page, row, "emblems/gear")
        page.text(words, row.midleft, text.LARGE + 2, anchor=LEFT, width=row.width)

    def _place_segments(self, page: Page, strip: Box) -> None:
        """Lay out the puzzles' names."""
        modes = [mode for mode, puzzle in PUZZLES.items() if puzzle.is_on_title]
        if self.mode not in modes:
            modes = [self.mode]
        box = box_at(strip.center, min(strip.width, WIDEST_SEGMENT * len(modes)), strip.height)
        place_puzzle_segments(page, box, modes, self.mode, self._show)


def place_puzzle_segments(
    page: Page, box: Box, modes: list[str], chosen: str, pick: Callable[[str], object]
) -> None:
    """Lay out a segment for each mode, with its puzzle's picture if there is room."""
    names = {mode: _(PUZZLES[mode].title) for mode in modes}
    selectors.segments(page, box, names, chosen, pick)
    widest = max(text.width_of(name, text.LARGE + 1) for name in names.values())
    spare = (box.width / len(modes) - widest) / 2
    if spare >= TOY_SIDE:
        for cell, mode in zip(columns(box, len(modes), 0), modes, strict=True):
            at = cell.x + spare - TOY_SIDE / 2, cell.centery
            place_picture(page, ui_of(mode).poster, box_at(at, TOY_SIDE, TOY_SIDE))
