"""What stars open: pictures for the Album, and Pip's hats."""

from functools import partial

from game.core.language import _, later
from game.progress import Prize, Progress
from scenes.shell.picker import Picker
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import hero, pictures
from scenes.ui.cards import Card, Picture

HATS = {
    "": later("No hat"),
    "sailor": later("Sailor"),
    "acorn": later("Acorn"),
    "lotus": later("Lotus"),
    "aviator": later("Aviator"),
    "crown": later("Crown"),
    "helmet": later("Space hat"),
}


def picture_of(prize: Prize) -> Picture:
    return f"hats/{prize.name}" if prize.kind == "hat" else partial(pictures.thumbnail, prize.name)


def hats(nav: Nav, player: Player) -> Picker:
    progress = Progress.of(player.store)

    def card(hat: str) -> Card:
        wear, is_worn = partial(player.change, hat=hat), player.settings.hat == hat
        portrait = partial(hero.portrait, "cheer" if is_worn else "stand", hat)
        return Card(_(HATS[hat]), "", portrait, wear, is_worn, progress.stars_to_open(hat))

    return Picker(nav, _("Hats"), lambda: list(map(card, HATS)))
