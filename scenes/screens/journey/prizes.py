"""What stars open: pictures for the Album, and Pip's hats."""

from functools import partial

from game.core.language import N_, _
from game.player.progress import Prize, Progress
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import pictures
from scenes.ui.cards import Card, Picture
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
}
"""The label of each hat, by its name in the settings."""


def picture_of(prize: Prize) -> Picture:
    """A prize's small picture: a hat's sprite, or the thumbnail of an Album picture."""
    if prize.type == "hat":
        return f"hats/{prize.name}"
    return partial(pictures.thumbnail, prize.name)


class HatsScreen(PickerScreen):
    """A card for each hat, beside Pip, who wears the one that is picked."""

    pose = "talk"

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav, _("Hats"), lambda: [self._card(hat) for hat in HATS if hat])
        self.player = player
        self.progress = Progress.of(player.store)

    def _card(self, hat: str) -> Card:
        wear = partial(self.player.change, hat=hat)
        is_worn = self.player.settings.hat == hat
        stars = self.progress.stars_to_open(hat)
        return Card(
            _(HATS[hat]), "", f"hats/{hat}", wear, is_worn, stars, CHOSEN if is_worn else ""
        )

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
