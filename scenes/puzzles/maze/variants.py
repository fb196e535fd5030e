"""Maze's cards under More ways."""

import random
from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import _
from game.maze.rules import MazeRules
from scenes.board.variants import play_variant
from scenes.puzzles.maze.options import grown_to_fit_options
from scenes.puzzles.maze.pickers import SHAPES
from scenes.puzzles.maze.tricks import EXTRAS, TRICKS
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.page import Callback

GIANT_SIZE = (60, 60)
SIZE_AFTER_A_GIANT = (12, 10)
"""The other cards deal the size that was last chosen, or this if that was a giant."""


def variant_cards(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    """The cards under More ways. `kind` is what the player last chose."""
    usual = replace(kind, size=SIZE_AFTER_A_GIANT) if kind.size == GIANT_SIZE else kind
    giant = replace(kind, size=GIANT_SIZE)
    starter = partial(_game_starter, nav, player)
    fog = EXTRAS["fog"]

    def open_tricks() -> None:
        nav.push(PickerScreen(nav, _("Tricks"), partial(_trick_cards, nav, player, usual)))

    return [
        Card(_("Classic"), _("Find the way to the gate"), "cards/maze", starter(usual)),
        Card(_("Tricks"), _("Doors, ice and portals"), "cards/tricks", open_tricks),
        Card(_("Gem hunt"), _("Gems open the gate"), "cards/hunt", starter(usual, "loops", "gems")),
        Card(_(fog.title), _(fog.description), fog.picture, starter(usual, "fog")),
        Card(_("Giant"), _("Too big to see at once"), "cards/giant", starter(giant)),
        Card(
            _("Worksheets"),
            _("Mazes to print"),
            "cards/print",
            partial(open_worksheets, nav, player),
        ),
    ]


def open_worksheets(nav: Nav, player: Player, maze: MazeRules | None = None) -> None:
    """Open the screen that prints worksheets. From a game, it offers that `maze` too."""
    from scenes.puzzles.maze.printing import PrintingScreen  # its fonts are slow to import

    nav.push(PrintingScreen(nav, player, maze))


def _trick_cards(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    """The cards under Tricks: one for each trick, one for a random shape, and one for all."""
    starter = partial(_game_starter, nav, player, kind)
    shape = random.choice(list(SHAPES))
    cards = [
        Card(_(trick.title), _(trick.description), f"cards/{name}", starter(name))
        for name, trick in TRICKS.items()
    ]
    cards += [
        Card(_("Shapes"), _("Hearts and stars"), "cards/shapes", starter(shape)),
        Card(_("All at once"), _("Every trick in one maze"), "cards/tricks", starter(*TRICKS)),
    ]
    return cards


def _game_starter(nav: Nav, player: Player, kind: Kind, *options: str) -> Callback:
    """A callback that plays the kind with these options in place of its own, grown to fit them."""
    return partial(play_variant, nav, player, grown_to_fit_options(kind.with_options(*options)))
