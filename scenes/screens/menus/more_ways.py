"""More ways: a puzzle's Journey, variants and options, as picture cards."""

from functools import partial

from game.catalog import PUZZLES
from game.core.language import _, ngettext
from game.core.puzzle import Puzzle
from scenes.puzzles import ui_of
from scenes.screens.journey.album import open_album
from scenes.screens.journey.map import MapScreen
from scenes.screens.menus.options import OptionsScreen
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.look import WORLDS


def open_more_ways(nav: Nav, player: Player, puzzle: Puzzle) -> None:
    """Open the screen of cards that a puzzle's More ways button leads to."""
    cards = partial(_more_ways_cards, nav, player, puzzle)
    nav.push(PickerScreen(nav, _(puzzle.title), cards, WORLDS[puzzle.world]))


def _more_ways_cards(nav: Nav, player: Player, puzzle: Puzzle) -> list[Card]:
    """The cards of a puzzle's More ways: its own variants, among those that any puzzle may have."""
    mode = puzzle.mode
    ui = ui_of(mode)

    def open_map() -> None:
        nav.push(MapScreen(nav, player, mode))

    def open_options() -> None:
        nav.push(OptionsScreen(nav, player, ui))

    cards = []
    if count := len(puzzle.trail.levels):
        description = ngettext("{} level in six worlds", "{} levels in six worlds", count)
        cards.append(Card(_("Journey"), description, "cards/journey", open_map))
    cards += ui.variant_cards(nav, player, player.chosen_kind(mode))
    for other in PUZZLES.values():
        if mode in other.listed_under:
            open_other = partial(open_more_ways, nav, player, other)
            cards.append(Card(_(other.title), _("More ways"), ui_of(other.mode).poster, open_other))
    if puzzle.takes_picture:
        description = _("Twelve pictures, or a photo of your own")
        cards.append(Card(_("Album"), description, "cards/album", partial(open_album, nav, player)))
    if ui.sides:
        description = _("Choose the size, and more")
        cards.append(Card(_("Your way"), description, "cards/custom", open_options))
    return cards
