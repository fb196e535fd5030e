"""What Roads declares to the shared screens."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import N_, _, ngettext
from game.core.session import AnySession
from game.player.progress import Progress
from game.roads.tiles import type_of
from scenes.board.controls import MakeMoves
from scenes.board.ghost import Ghost, SmallBoard
from scenes.board.hud import Ending, Hud, Tip
from scenes.board.puzzle_ui import PuzzleUI, Topic
from scenes.board.variants import play_variant
from scenes.devices.bindings import Bindings
from scenes.puzzles.roads import help, hud, tips
from scenes.puzzles.roads.controls import RoadsControls
from scenes.puzzles.roads.tricks import TRICKS
from scenes.puzzles.roads.view import RoadsView
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

OPTION_LABELS = {"easy": N_("Easy"), "gems": N_("Gems")}
SIZES = {
    (3, 3): (N_("Small"), "roads/woodland/tile-6"),
    (4, 3): (N_("Classic"), "roads/harbour/tile-14"),
    (4, 4): (N_("Large"), "roads/hall/tile-15"),
}
"""The name and the picture of each size of free play, from the smallest up."""


class RoadsUI(PuzzleUI[RoadsView]):
    """Roads' view, controls and menus, for its levels and free play."""

    poster = "cards/roads"
    blurb = N_("Slide tiles to build Pip’s way")
    cup = "emblems/cup-roads"
    option_labels = OPTION_LABELS
    offers_show_me = True

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> RoadsView:
        return RoadsView(game, look, timeline)

    def controls(self, view: RoadsView, make_moves: MakeMoves) -> RoadsControls:
        return RoadsControls(view, make_moves)

    def hud(self, view: RoadsView) -> Hud:
        return hud.hud(view)

    def ending(self, game: AnySession) -> Ending:
        return hud.ending(game)

    def tips(self, view: RoadsView) -> Iterable[Tip]:
        return tips.tips(view)

    def ghost(self, rival: AnySession, beside: RoadsView) -> Ghost:
        return SmallBoard(self.view(rival, beside.look, beside.timeline))

    def harder_kind(self, kind: Kind) -> Kind | None:
        larger = [size for size in SIZES if size > kind.size]
        return replace(kind, size=larger[0], options=()) if larger else None

    def variant_cards(self, nav: Nav, player: Player, kind: Kind) -> list[Card]:
        """A card for the next level, and one for each size of free play."""
        level = Progress.of(player.store).next_on(kind.mode) or self.puzzle.trail.levels[-1]
        play_level = partial(nav.ask, PlayKind(str(level)))
        cards = [Card(self.name_of(level), self.level_hud(level).title, self.poster, play_level)]
        for size, (title, picture) in SIZES.items():
            sized = replace(kind, size=size)
            play = partial(play_variant, nav, player, sized)
            cards.append(Card(_(title), self.name_of(sized), picture, play))
        return cards

    def count_moves(self, count: int) -> str:
        return ngettext("{} slide", "{} slides", count)

    def help_chapters(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        return help.help_chapters(keys)

    def help_topic(self, view: RoadsView) -> str:
        """The topic on the latest trick that the board has, if it has any."""
        types = {type_of(piece) for piece in view.grid.pieces.values()}
        titles = [_(trick.title) for trick in TRICKS if types.intersection(trick.types)]
        return titles[-1] if titles else ""

    def level_hud(self, level: Kind) -> Hud:
        return hud.level_hud(level)
