"""Pip's hats, and the screen on which one is picked."""

from functools import partial

from game.core.language import N_, _
from game.player.progress import Progress
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import GIFT, Card
from scenes.ui.selectors import CHOSEN
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

HATS = {
    "": N_("No hat"),
    "sailor": N_("Sailor"),
    "acorn": N_("Acorn"),
    "lotus": N_("Lotus"),
    "aviator": N_("Aviator"),
    "crown": N_("Crown"),
    "helmet": N_("Space hat"),
    "pirate": N_("Pirate"),
    "toadstool": N_("Toadstool"),
    "propeller": N_("Propeller"),
    "wizard": N_("Wizard"),
    "halo": N_("Star crown"),
}
"""The label of each hat, by its name in the settings."""


class HatsScreen(PickerScreen):
    """A card for each hat that is won and a present for the next, beside Pip, who wears one."""

    pose = "talk"

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav, _("Hats"), self._make_cards)
        self.player = player
        self.progress = Progress.of(player.store)

    def _make_cards(self) -> list[Card]:
        cards: list[Card] = []
        for hat in filter(None, HATS):
            wear = partial(self.player.change, hat=hat)
            if stars := self.progress.stars_to_open(hat):
                return [*cards, Card(_("A surprise"), "", GIFT, wear, stars_to_open=stars)]
            is_worn = self.player.settings.hat == hat
            colour = CHOSEN if is_worn else ""
            cards.append(Card(_(HATS[hat]), "", f"hats/{hat}", wear, is_worn, colour=colour))
        return cards

    def _take_off(self) -> None:
        self.player.change(hat="")
        self.cards = self.make_cards()

    def panel(self) -> TitledPanel:
        commands = [
            Command(_(HATS[""]), self._take_off),
            Command(_("Done"), self.nav.pop, highlighted=True),
        ]
        return TitledPanel(self.caption, self.back, commands=commands)


def open_hats(nav: Nav, player: Player) -> None:
    """Open the screen on which the player picks Pip's hat."""
    nav.push(HatsScreen(nav, player))
