"""What stars open: pictures for the Album, and Pip's hats."""

from functools import partial

from game.core.language import N_, _
from game.player.progress import Prize, Progress
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import hero, pictures
from scenes.ui.cards import Card, Picture
from scenes.ui.selectors import CHOSEN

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


def open_hats(nav: Nav, player: Player) -> None:
    """Open the screen on which the player picks Pip's hat."""
    progress = Progress.of(player.store)

    def hat_card(hat: str) -> Card:
        wear = partial(player.change, hat=hat)
        is_worn = player.settings.hat == hat
        picture = f"hats/{hat}" if hat else partial(hero.portrait, "stand", "")
        colour = CHOSEN if is_worn else ""
        return Card(_(HATS[hat]), "", picture, wear, is_worn, progress.stars_to_open(hat), colour)

    nav.push(PickerScreen(nav, _("Hats"), lambda: [hat_card(hat) for hat in HATS], pose="wave"))
