"""A puzzle's ways to play, as picture cards."""

from game.core.language import _, ngettext
from scenes.board.puzzle import Puzzle
from scenes.screens.journey.album import album
from scenes.screens.journey.map import JourneyMap
from scenes.screens.menus.options import Options
from scenes.shell.picker import Picker
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.look import WORLDS
from tests.support.results import TRAILS


def ways(nav: Nav, player: Player, puzzle: Puzzle) -> Picker:
    def cards() -> list[Card]:
        parts, mode = puzzle.parts(), puzzle.first_kind.mode
        levels = TRAILS.get(mode, ())
        journey = Card(
            _("Journey"),
            ngettext("{} level in six worlds", "{} levels in six worlds", len(levels)),
            "cards/journey",
            lambda: nav.push(JourneyMap(nav, player, mode)),
        )
        custom = Card(
            _("Your way"),
            _("Choose the size, and more"),
            "cards/custom",
            lambda: nav.push(Options(nav, player, puzzle)),
        )
        own = parts.ways(nav, player, player.chosen_kind(puzzle.first_kind))
        return [*[journey] * bool(levels), *own, *_album_card(nav, player, puzzle), custom]

    return Picker(nav, _(puzzle.title), cards, WORLDS[puzzle.world])


def _album_card(nav: Nav, player: Player, puzzle: Puzzle) -> list[Card]:
    card = Card(
        _("Album"),
        _("Twelve pictures, or a photo of your own"),
        "cards/album",
        lambda: nav.push(album(nav, player)),
    )
    return [card] if puzzle.parts().album else []
