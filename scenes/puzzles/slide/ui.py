"""What Slide declares to the shared screens."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from PIL.Image import Image

from game.core.kind import Kind
from game.core.language import N_
from game.core.record import Record
from game.core.rules import AnyRules
from game.core.session import AnySession
from game.slide.tiles import SIDES
from scenes.board.controls import Controls, MakeMoves
from scenes.board.ghost import Ghost, SmallBoard
from scenes.board.hud import Ending, Hud, Tip
from scenes.board.puzzle_ui import KeyUse, PuzzleUI, Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.slide import help, hud, levels, options, speed
from scenes.puzzles.slide.controls import SlideControls
from scenes.puzzles.slide.cropping import CroppingScreen
from scenes.puzzles.slide.level_view import view_for
from scenes.puzzles.slide.swap import SwapControls
from scenes.puzzles.slide.times import TimesScreen
from scenes.puzzles.slide.view import SlideView, picture_of
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui.cards import Card
from scenes.ui.form import Form
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline
from scenes.ui.widgets import Command


class SlideUI(PuzzleUI[SlideView]):
    """Slide's view, controls and menus, for the classic game, Swap, Speed, levels and lessons."""

    poster = "cards/slide"
    option_labels = hud.WAYS
    sides = SIDES
    keys = (
        KeyUse(N_("Numbers"), "T", "Pad Back"),
        KeyUse(N_("Peek"), "P", "Pad LT"),
        KeyUse(N_("Lessons"), "L"),
        KeyUse(N_("Session"), "E"),
    )
    offers_show_me = True

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> SlideView:
        return view_for(game, look, timeline)

    def controls(self, view: SlideView, make_moves: MakeMoves) -> Controls[SlideView]:
        if view.rules.variant == "swap":
            return SwapControls(view, make_moves)
        if view.rules.variant == "speed":
            return speed.SpeedControls(view, make_moves)
        return SlideControls(view, make_moves)

    def hud(self, view: SlideView) -> Hud:
        return hud.hud(view)

    def live_hud(self, view: SlideView, nav: Nav, player: Player) -> Callable[[], Hud]:
        if not view.rules.is_timed:
            return super().live_hud(view, nav, player)

        def open_times() -> None:
            nav.push(TimesScreen(nav, player, view.rules.kind))

        return speed.LiveHud(view.game, nav, player, open_times)

    def ending(self, game: AnySession) -> Ending | None:
        return hud.ending(game)

    def tips(self, view: SlideView) -> Iterable[Tip]:
        return hud.tips(view)

    def commands(self, view: SlideView, nav: Nav, player: Player) -> list[Command]:
        return options.commands(nav, player, view)

    def ghost(self, rival: AnySession, beside: SlideView) -> Ghost:
        rival.record.set_picture(beside.picture)
        return SmallBoard(self.view(rival, beside.look, beside.timeline))

    def prepare_game(self, game: AnySession, player: Player) -> None:
        game.record.set_picture(picture_of(game, player.settings.picture))

    def next_picture(self, game: AnySession, player: Player) -> str | None:
        return options.next_picture(game, player)

    def harder_kind(self, kind: Kind) -> Kind | None:
        return options.harder(kind)

    def read_pasted(self, game: AnySession, pasted: str) -> AnyRules | None:
        return speed.pasted(game, pasted)

    def demo(self) -> Record:
        return Record("slide1-3x3-DEMO", picture="fox")

    def variant_cards(self, nav: Nav, player: Player, kind: Kind) -> list[Card]:
        return options.ways(nav, player, kind)

    def fill_options(self, form: Form, player: Player, kind: Kind) -> None:
        options.fill_form(form, player, kind, player.choose_kind)

    def fill_settings(self, form: Form, player: Player) -> None:
        options.settings(form, player)

    def help_tabs(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        return help.topics(keys)

    def level_hud(self, level: Kind) -> Hud:
        return levels.level_hud(level)

    def album_cards(self, nav: Nav, player: Player, kind: Kind) -> list[Card]:
        return options.album(nav, player, kind)

    def photo_screen(self, nav: Nav, player: Player, photo: Image, source: Path) -> Screen:
        return CroppingScreen(nav, player, player.chosen_kind(self.puzzle.mode), photo, source)
