"""Match's ways to play, and its options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import N_, _
from game.match.rules import SIDES
from scenes.board.variants import play_variant
from scenes.puzzles.match.hud import WAYS
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.form import Form

ABOUT = {
    "moves": N_("Score all you can in 30 moves"),
    "blitz": N_("60 seconds, with no undo and no hints"),
    "zen": N_("No clock and no end, from world to world"),
}


def ways(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    return [
        Card(
            _(WAYS[way]),
            _(about),
            f"cards/{way}",
            partial(
                _go_on_with_zen if way == "zen" else play_variant,
                nav,
                player,
                kind.with_options(way),
            ),
        )
        for way, about in ABOUT.items()
    ]


def _go_on_with_zen(nav: Nav, player: Player, kind: Kind) -> None:
    """It never ends, so the latest goes on, whatever size has been chosen since."""
    kinds = [Kind.parse(game.kind) for game in player.store.unfinished() if not game.aside]
    begun = [other for other in kinds if other and replace(other, size=kind.size) == kind]
    play_variant(nav, player, [kind, *begun][-1])


def fill_form(form: Form, player: Player, kind: Kind, choose: Callable[[Kind], None]) -> None:
    way, names = (*kind.options, "moves")[0], {way: _(name) for way, name in WAYS.items()}
    form.choice(_("Way to play"), names, way, lambda other: choose(kind.with_options(other)))
    form.note(_(ABOUT[way]))
    presets = {(6, 6): _("Small"), (8, 8): _("Classic"), (10, 10): _("Large")}
    form.size(presets, SIDES, kind.size, lambda size: choose(replace(kind, size=size)))
