"""Choosing one of Match's variants: its cards under More ways, and its row in Your way."""

from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import N_, _
from scenes.board.variants import play_variant
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.form import Form

VARIANT_LABELS = {"moves": N_("Thirty moves"), "blitz": N_("Blitz"), "zen": N_("Zen")}
VARIANT_SUMMARIES = {
    "moves": N_("Score all you can in 30 moves"),
    "blitz": N_("60 seconds, no undo or hints"),
    "zen": N_("No clock and no end"),
}
VARIANT_TILE_HEIGHT = 170


def variant_cards(nav: Nav, player: Player, kind: Kind) -> list[Card]:
    """A card for each variant, which plays it at the size of `kind`."""
    cards = []
    for variant, label in VARIANT_LABELS.items():
        start = _play_latest_zen if variant == "zen" else play_variant
        play = partial(start, nav, player, kind.with_options(variant))
        cards.append(Card(_(label), _(VARIANT_SUMMARIES[variant]), f"cards/{variant}", play))
    return cards


def add_variant_choice(form: Form, player: Player, kind: Kind) -> None:
    """Add the row that chooses the variant, and a note on the one that is chosen."""
    chosen = kind.options[0] if kind.options else "moves"
    tiles = []
    for variant, label in VARIANT_LABELS.items():
        choose = partial(player.choose_kind, kind.with_options(variant))
        tiles.append(Card(_(label), "", f"cards/{variant}", choose, variant == chosen))
    form.tiles(tiles, len(tiles), VARIANT_TILE_HEIGHT)
    form.note(_(VARIANT_SUMMARIES[chosen]))


def _play_latest_zen(nav: Nav, player: Player, kind: Kind) -> None:
    """Go on with the latest game of Zen, of any size or rules, or else start one of this kind.

    Zen never ends, so choosing another size since then must not leave that game behind.
    """
    latest = kind
    for game in player.store.unfinished():
        saved = Kind.parse(game.kind)
        if (
            saved
            and not game.aside
            and replace(saved, size=kind.size, version=kind.version) == kind
        ):
            latest = saved
    play_variant(nav, player, latest)
