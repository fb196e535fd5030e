"""What Slide declares to the shared screens."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL.Image import Image

from game.core.kind import Kind
from game.core.language import N_, _
from game.core.record import Record
from game.core.rules import AnyRules
from game.core.session import AnySession
from game.pictures.library import ILLUSTRATIONS
from game.player.album import picture_after
from game.player.progress import Progress
from game.slide.lessons import LessonRules
from game.slide.level_rules import LevelRules
from game.slide.swap import SwapRules
from game.slide.tiles import SIDES
from game.slide.twists import TWISTS
from scenes.board.album_picture import AlbumPicture
from scenes.board.controls import AnyControls, MakeMoves
from scenes.board.ghost import Ghost, SmallBoard
from scenes.board.hud import Ending, Hud, Tip
from scenes.board.puzzle_ui import KeyUse, PuzzleUI, Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.slide import album, help, level_hud, options, speed, speed_hud, tips
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.controls import SlideControls
from scenes.puzzles.slide.cropping import CroppingScreen
from scenes.puzzles.slide.insets import SideNote, SmallPicture, moves_figure, picture_height
from scenes.puzzles.slide.learning import open_lessons, practice_command
from scenes.puzzles.slide.lesson_view import LessonView
from scenes.puzzles.slide.level_view import LevelView
from scenes.puzzles.slide.photo import file_commands
from scenes.puzzles.slide.settings import ARROWS_MOVE_GAP
from scenes.puzzles.slide.swap import SwapControls, SwapView
from scenes.puzzles.slide.times import TimesScreen
from scenes.puzzles.slide.view import SlideView, picture_of
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.shell.switches import puzzle_switch, setting_switch
from scenes.ui.cards import Card
from scenes.ui.form import AddRows, Form
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline
from scenes.ui.widgets import Command, Figure

OPTION_LABELS = {
    "swap": N_("Swap"),
    "speed": N_("Speed"),
    "stars": N_("Starred tiles"),
    "nails": N_("A nail"),
}


class SlideUI(PuzzleUI[SlideView]):
    """Slide's view, controls and menus, for the classic game, Swap, Speed, levels and lessons."""

    poster = "cards/slide"
    cup = "emblems/cup-slide"
    option_labels = OPTION_LABELS
    sides = SIDES
    keys = (
        KeyUse(N_("Numbers"), "T", "Pad Back"),
        KeyUse(N_("Peek"), "P", "Pad LT"),
        KeyUse(N_("Lessons"), "L"),
        KeyUse(N_("Session"), "E"),
    )
    offers_show_me = True

    # The board

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> SlideView:
        if isinstance(game.rules, SwapRules):
            return SwapView(game, look, timeline)
        if isinstance(game.rules, LevelRules):
            return LevelView(game, look, timeline)
        if isinstance(game.rules, LessonRules):
            return LessonView(game, look, timeline)
        return SlideView(game, look, timeline)

    def controls(self, view: SlideView, make_moves: MakeMoves) -> AnyControls:
        if isinstance(view, SwapView):
            return SwapControls(view, make_moves)
        if view.rules.is_timed:
            return speed.SpeedControls(view, make_moves)
        return SlideControls(view, make_moves)

    def hud(self, view: SlideView) -> Hud:
        if view.rules.is_timed:
            return speed_hud.hud(view.game)
        if isinstance(view.rules, LessonRules):
            lesson = view.rules.lesson
            note = SideNote(lesson.note)
            return Hud(_(lesson.title), inset=note, inset_height=note.height)
        if isinstance(view, LevelView):
            return level_hud.hud(view)
        if isinstance(view, SwapView):
            to_go = len(view.grid.pieces) - len(view.cells_at_home())
            hud = Hud(_("Swap"), Figure(_("to go"), str(to_go)))
        else:
            hud = replace(super().hud(view), dial=moves_figure(view))
        return replace(hud, inset=SmallPicture(view), inset_height=picture_height(view))

    def live_hud(self, view: SlideView, nav: Nav, player: Player) -> Callable[[], Hud]:
        if view.rules.is_timed:
            return speed_hud.LiveHud(view.game, nav, player)
        return super().live_hud(view, nav, player)

    def ending(self, game: AnySession) -> Ending | None:
        """What the result screen says. Speed has none, and Swap's tells neither par nor time."""
        if game.rules.is_timed:
            return None
        if isinstance(game.rules, LevelRules):
            return level_hud.ending(game, game.rules)
        if isinstance(game.rules, SwapRules):
            return Ending(_("Solved!"), (Figure(_("Moves"), str(game.state.length)),))
        return super().ending(game)

    def tips(self, view: SlideView) -> Iterable[Tip]:
        return tips.tips(view)

    def commands(self, view: SlideView, nav: Nav, player: Player) -> list[Command]:
        def open_times() -> None:
            nav.push(TimesScreen(nav, player, view.rules.kind))

        if view.rules.is_timed:
            session = Command(_("Session"), open_times, "clock", SlideAction.TIMES)
            return [options.hover_switch(player), options.clock_switch(player), session]
        commands = []
        if view.offers_numbers:
            commands.append(options.numbers_switch(player))
        if not isinstance(view, SwapView):
            learn = partial(open_lessons, nav, player)
            commands.append(Command(_("Lessons"), learn, "book", SlideAction.LEARN))
        return commands

    def share_commands(self, view: SlideView, nav: Nav, player: Player) -> list[Command]:
        if view.rules.is_timed:
            return []
        return file_commands(nav, view.rules, view.picture)

    def practice_command(self, nav: Nav, skill: str) -> Command:
        return practice_command(nav, skill)

    def ghost(self, rival: AnySession, beside: SlideView) -> Ghost:
        """The rival's own small board, with the same picture as the player's."""
        rival.record.set_picture(beside.picture)
        return SmallBoard(self.view(rival, beside.look, beside.timeline))

    # Starting a game

    def prepare_game(self, game: AnySession, player: Player) -> None:
        game.record.set_picture(picture_of(game, player.settings.picture))

    def next_picture(self, game: AnySession, player: Player) -> str | None:
        """The Album's next illustration, which also becomes the player's choice.

        A level, a photo and plain tiles keep the picture that they have.
        """
        shown = game.record.picture
        if shown not in ILLUSTRATIONS or game.rules.typed_kind.level:
            return shown
        player.change(picture=picture_after(shown, Progress.of(player.store)))
        return player.settings.picture

    def harder_kind(self, kind: Kind) -> Kind | None:
        """The kind with one more column or, if it is wide already, row. None at the largest.

        A twist has none, since it is no kind that the menus can choose.
        """
        width, height = kind.size
        size = (width + 1, height) if width <= height else (width, height + 1)
        is_twisted = set(kind.options) & set(TWISTS)
        return replace(kind, size=size) if max(size) in SIDES and not is_twisted else None

    def read_pasted(self, game: AnySession, pasted: str) -> AnyRules | None:
        if game.rules.is_timed:
            return speed.read_pasted(pasted, game.rules.typed_kind.size)
        return None

    # Menus

    def demo(self) -> Record:
        return Record("slide1-3x3-DEMO", picture="fox")

    def variant_cards(self, nav: Nav, player: Player, kind: Kind) -> list[Card]:
        return options.variant_cards(nav, player, kind)

    def option_tabs(self, player: Player, kind: Kind) -> Mapping[str, AddRows]:
        return options.option_tabs(player, kind)

    def fill_settings(self, form: Form, player: Player) -> None:
        for switch, emblem in (
            (puzzle_switch(player, ARROWS_MOVE_GAP, _("Arrows move the gap")), "cards/slide"),
            (setting_switch(player, "shortest_hints", _("Shortest hints")), "emblems/flag"),
        ):
            form.switch(replace(switch, description=_("In {}").format(_("Slide"))), emblem)
        in_speed = _("In {}").format(_("Speed"))
        form.switch(replace(options.clock_switch(player), description=in_speed), "emblems/clock")

    def help_chapters(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        return help.help_chapters(keys)

    def level_hud(self, level: Kind) -> Hud:
        return level_hud.level_hud(level)

    def album_pictures(self, nav: Nav, player: Player, kind: Kind) -> list[AlbumPicture]:
        return album.album_pictures(nav, player, kind)

    def photo_screen(self, nav: Nav, player: Player, photo: Image, source: Path) -> Screen:
        return CroppingScreen(nav, player, player.chosen_kind(self.puzzle.mode), photo, source)
