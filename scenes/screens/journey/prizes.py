"""What stars open: pictures for the Album, and Pip's hats."""

from functools import partial

from game.core.language import N_, _
from game.player.progress import Prize, Progress
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import hero, pictures
from scenes.ui.cards import Card, Picture

HATS = {
    "": N_("No hat"),
    "sailor": N_("Sailor"),
    "acorn": N_("Acorn"),
    "lotus": N_("Lotus"),
    "aviator": N_("Aviator"),
    "crown": N_("Crown"),
    "helmet": N_("Space hat"),
}


def picture_of(prize: Prize) -> Picture:
    return f"hats/{prize.name}" if prize.type == "hat" else partial(pictures.thumbnail, prize.name)


def hats(nav: Nav, player: Player) -> PickerScreen:
    progress = Progress.of(player.store)

    def card(hat: str) -> Card:
        wear, is_worn = partial(player.change, hat=hat), player.settings.hat == hat
        portrait = partial(hero.portrait, "cheer" if is_worn else "stand", hat)
        return Card(_(HATS[hat]), "", portrait, wear, is_worn, progress.stars_to_open(hat))

    return PickerScreen(nav, _("Hats"), lambda: list(map(card, HATS)))
