"""What a puzzle declares about how it looks and is controlled. No shared screen names a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from game.core.grid import Size
from game.core.kind import Kind
from game.core.language import N_, _, ngettext
from game.core.puzzle import Puzzle
from game.core.record import Record
from game.core.rules import AnyRules
from game.core.session import AnySession
from game.player.records import totals
from game.store.summary import Summary
from scenes.board.album_picture import AlbumPicture
from scenes.board.controls import Controls, MakeMoves, V
from scenes.board.ghost import Ghost
from scenes.board.hud import Block, Ending, Hud, Tip, par_figure, time_figure
from scenes.board.preview import random_turn
from scenes.board.trophy import Trophy
from scenes.board.variants import play_variant
from scenes.devices.bindings import Bindings
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui.cards import Card, Picture
from scenes.ui.form import AddRows, Form
from scenes.ui.look import Look, World
from scenes.ui.timeline import Timeline
from scenes.ui.widgets import Command, Figure

if TYPE_CHECKING:
    from PIL.Image import Image


class Topic(NamedTuple):
    """One entry of the help."""

    picture: Picture
    """The name of a sprite in assets/, or a function from a side to art."""
    title: str
    text: str


class KeyUse(NamedTuple):
    """One row of the Keys screen: what a key and a gamepad button usually do."""

    label: str
    key: str
    button: str = ""


class PuzzleUI(ABC, Generic[V]):
    """One puzzle's part of the window. `scenes.puzzles.UI_LOADERS` lists each.

    A subclass gives `view` and `controls`; all else has a default. It keeps no state, since one
    instance serves every screen.
    """

    poster = "hero/wave"
    """The picture in assets/ that stands for the puzzle on its card and its daily stamp."""
    blurb = N_("More ways")
    """A few words under that picture, where the puzzle is listed under another."""
    cup = "emblems/trophy"
    """The picture in assets/ of the puzzle's trophy in Records."""
    option_labels: Mapping[str, str] = {}
    """What each option of a kind is called on screen. "" names a kind that has no option."""
    sides: Sequence[int] = ()
    """The widths and heights that a player may choose. With none, there is no Your way screen."""
    keys: Sequence[KeyUse] = ()
    """The keys that the puzzle's controls add to the usual ones, so that they can be rebound."""
    new_game_label = N_("New game")
    try_again_label = N_("Try again")
    offers_show_me = False
    """Whether the solver can be watched playing. `Rules.suggest` must then give a whole solution.

    If that does not win, as under a limit on moves, the player is told so and gets no hint.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def for_kind(self, kind: Kind) -> "PuzzleUI[Any]":
        """The UI that plays a kind of game, if the puzzle has more than one."""
        return self

    # The board

    @abstractmethod
    def view(self, game: AnySession, look: Look, timeline: Timeline) -> V:
        """A new view of the game. For a relay, `game` is the leg in play."""

    @abstractmethod
    def controls(self, view: V, make_moves: MakeMoves) -> Controls[V]:
        """New controls for the game that the view shows."""

    def hud(self, view: V) -> Hud:
        """What stands beside the board now. By default, the moves made and par."""
        length = view.state.length
        dial = Figure(ngettext("move", "moves", length), str(length))
        figures = (par_figure(view.game),) if view.rules.has_par else ()
        kind = view.rules.typed_kind
        title = self.name_of(kind) if kind.level else _(self.puzzle.title)
        return Hud(title, dial, figures=figures)

    def live_hud(self, view: V, nav: Nav, player: Player) -> Callable[[], Hud]:
        """What gives the HUD while a game is played, if that needs more than the view."""
        return partial(self.hud, view)

    def goal_card_title(self, view: V) -> str:
        """The title of the card of goals that a board opens with, or "" if it has no card."""
        kind = view.rules.typed_kind
        if not kind.level:
            return ""
        level = self.level_hud(kind)
        return level.title if level.goals else ""

    def world_for(self, view: V) -> World | None:
        """The world that a board is shown in, if the game leaves the player no choice."""
        return None

    def show_turn(self, view: V) -> None:
        """Mark on the board whatever a turn has done besides its steps."""
        return

    def interlude(
        self, nav: Nav, player: Player, game: AnySession, choose: MakeMoves, pause: Command
    ) -> Screen:
        """The screen on which moves are chosen while a relay waits between two legs."""
        raise NotImplementedError(f"{game.rules.code} never waits between legs")

    def show_handover(self, view: V) -> None:
        """Mark the end of a relay's leg on its board, before the next one comes."""
        return

    def ending(self, game: AnySession) -> Ending | None:
        """What the result screen says of the game, or None if it has no result screen."""
        figures = [Figure(_("Moves"), str(game.state.length)), time_figure(game)]
        if game.rules.has_par:
            figures.insert(1, par_figure(game))
        verdict = _("Solved!") if game.state.status == "won" else _("Out of moves")
        return Ending(verdict, tuple(figures))

    def keepsake(self, game: AnySession, player: Player) -> Block | None:
        """What the result screen shows in place of the finished board, if anything."""
        return None

    def result_message(self, game: AnySession) -> str:
        """What Copy result puts on the clipboard, or "" for the usual message."""
        return ""

    def tips(self, view: V) -> Iterable[Tip]:
        """The tips that are true of the board now, the most pressing first."""
        return ()

    def commands(self, view: V, nav: Nav, player: Player) -> list[Command]:
        """The puzzle's own commands during a game. The pause menu shows them, under More."""
        return []

    def share_commands(self, view: V, nav: Nav, player: Player) -> list[Command]:
        """The puzzle's own ways to share a game, as a file or on paper."""
        return []

    def practice_command(self, nav: Nav, skill: str) -> Command:
        """The command that opens the drill or the lesson for a review's `Moment.skill`."""
        raise NotImplementedError(f"{self.puzzle.mode} has nothing that practises {skill}")

    def ghost(self, rival: AnySession, beside: V) -> Ghost:
        """How the rival in a race is shown. By default, as a portrait."""
        return Ghost()

    # Starting a game

    def prepare_game(self, game: AnySession, player: Player) -> None:
        """Give a game that is about to be played whatever it takes from the player's settings."""
        return

    def next_picture(self, game: AnySession, player: Player) -> str | None:
        """The picture for the deal after this game, or None to let `prepare_game` choose."""
        return None

    def harder_kind(self, kind: Kind) -> Kind | None:
        """The kind that A bit harder deals after a win, if there is one."""
        return None

    def read_pasted(self, game: AnySession, pasted: str) -> AnyRules | None:
        """The game that pasted text means during this game. None for its usual meaning."""
        return None

    # Menus

    def demo(self) -> Record:
        """The game that plays itself on the title."""
        return Record(f"{self.puzzle.first_kind}-DEMO")

    def demo_turn(self, game: AnySession) -> Sequence[str]:
        """The next moves of the game on the title."""
        return random_turn(game)

    def lobby_screen(self, nav: Nav, player: Player) -> Screen:
        """The screen that `Puzzle.lobby` names."""
        raise NotImplementedError(f"{self.puzzle.mode} has no lobby")

    def variant_cards(self, nav: Nav, player: Player, kind: Kind) -> list[Card]:
        """The puzzle's own cards under More ways. `kind` is what the player last chose."""
        return [Card(_("Classic"), "", self.poster, partial(play_variant, nav, player, kind))]

    def option_tabs(self, player: Player, kind: Kind) -> Mapping[str, AddRows]:
        """The rows of Your way, which call `player.choose_kind`, by the title of their tab."""
        return {_("Game"): partial(self.add_size_rows, player, kind)}

    def add_size_rows(self, player: Player, kind: Kind, form: Form) -> None:
        """Add the rows that choose the board's size, among `sides`."""
        least, most = min(self.sides), max(self.sides)
        names = {(least, least): _("Small"), (most, most): _("Large")}
        names[self.puzzle.first_kind.size] = _("Classic")
        presets = dict(sorted(names.items()))

        def resize(size: Size) -> None:
            player.choose_kind(replace(kind, size=size))

        form.size(presets, self.sides, kind.size, resize)

    def fill_settings(self, form: Form, player: Player) -> None:
        """Add the puzzle's own rows to the Settings screen."""
        return

    def help_chapters(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        """The puzzle's topics in the help, by the title of their chapter."""
        return {}

    def help_topic(self, view: V) -> str:
        """The title of the topic at which the help opens during this game, or "" for its first."""
        return ""

    def level_hud(self, level: Kind) -> Hud:
        """A level's own name and its goals, for the map and for the card that it opens with.

        The map shows its number too, so by default it is named after the puzzle.
        """
        return Hud(_(self.puzzle.title))

    def trophy(self, results: Sequence[Summary]) -> Trophy:
        """The puzzle's trophy in Records, given all its results. By default, it counts wins."""
        wins = totals(results).won
        return Trophy(self.cup, wins, ngettext("win", "wins", wins))

    def album_pictures(self, nav: Nav, player: Player, kind: Kind) -> list[AlbumPicture]:
        """The puzzle's pictures in the Album, if it takes a picture."""
        return []

    def photo_screen(self, nav: Nav, player: Player, photo: "Image", source: Path) -> Screen | None:
        """The screen that opens a photo of the player's, if the puzzle takes a picture."""
        return None

    def versus_name_of(self, kind: Kind) -> str:
        """One of `Puzzle.versus_kinds` in a word: an option that the others lack, or its size."""
        shared = set.intersection(*(set(other.options) for other in self.puzzle.versus_kinds))
        own = [option for option in kind.options if option not in shared]
        return _(self.option_labels[own[0]]) if own else "{}×{}".format(*kind.size)

    def count_moves(self, count: int) -> str:
        """A number of moves in the puzzle's own word, such as `3 moves`."""
        return ngettext("{} move", "{} moves", count)

    def name_of(self, kind: Kind, most_options: int | None = None) -> str:
        """A kind as players read it, such as `4×4 Speed`, with up to that many of its options."""
        return kind.with_options(*kind.options[:most_options]).name(self.option_labels)
