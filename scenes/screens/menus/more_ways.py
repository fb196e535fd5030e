"""More ways: each puzzle's variants as picture cards, and the way to its options."""

from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from scenes.puzzles import ui_of
from scenes.screens.menus.options import OptionsScreen
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import selectors
from scenes.ui.cards import Card
from scenes.ui.layout import box_at
from scenes.ui.look import WORLDS
from scenes.ui.menu_panel import MenuPanel
from scenes.ui.page import Page
from scenes.ui.widgets import Command

SEGMENT_WIDTH = 190


class MoreWaysScreen(PickerScreen):
    """The cards of one puzzle at a time, under a segment for each puzzle that is on the title.

    A puzzle that is `listed_under` another is a card of that one's, which opens it by itself.
    """

    cards_per_leaf = 6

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
                cards.append(Card(_(puzzle.title), _("More ways"), ui_of(mode).poster, open_other))
        return cards

    def _open_listed(self, mode: str) -> None:
        self.nav.push(MoreWaysScreen(self.nav, self.player, mode))

    def _open_options(self) -> None:
        self.nav.push(OptionsScreen(self.nav, self.player, ui_of(self.mode)))

    def panel(self) -> MenuPanel:
        commands = []
        if ui_of(self.mode).sides:
            commands = [Command(_("Your way"), self._open_options, highlighted=True)]
        return MenuPanel(self.caption, self.back, self._place_segments, commands)

    def _place_segments(self, page: Page, strip: Box) -> None:
        """Lay out the puzzles' names."""
        modes = [mode for mode, puzzle in PUZZLES.items() if not puzzle.listed_under]
        if self.mode not in modes:
            modes = [self.mode]
        box = box_at(strip.center, min(strip.width, SEGMENT_WIDTH * len(modes)), strip.height)
        names = {mode: _(PUZZLES[mode].title) for mode in modes}
        selectors.segments(page, box, names, self.mode, self._show)
