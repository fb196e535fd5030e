"""What Match declares to the shared screens."""

from collections.abc import Iterable, Mapping, Sequence

from game.core.kind import Kind
from game.core.language import N_, _
from game.core.record import Record
from game.core.session import AnySession
from game.match.rules import SIDES
from game.match.twists import TWISTS
from game.player.records import can_be_best
from game.store.summary import Summary
from scenes.board.controls import MakeMoves
from scenes.board.hud import Ending, Hud, Tip
from scenes.board.puzzle_ui import PuzzleUI, Topic
from scenes.board.trophy import Trophy
from scenes.devices.bindings import Bindings
from scenes.puzzles.match import help, hud, options, tips
from scenes.puzzles.match.controls import MatchControls
from scenes.puzzles.match.styles import styles_of
from scenes.puzzles.match.view import MatchView
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.form import AddRows, Form
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

TWIST_LABELS = {name: twist.title for name, twist in TWISTS.items()} | {"dash": N_("Dash")}


class MatchUI(PuzzleUI[MatchView]):
    """Match's view, controls and menus, for levels, Thirty moves, Blitz and Zen."""

    poster = "cards/moves"
    cup = "emblems/cup-match"
    option_labels = options.VARIANT_LABELS | TWIST_LABELS | {"": options.VARIANT_LABELS["moves"]}
    sides = SIDES

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> MatchView:
        return MatchView(game, look, timeline)

    def controls(self, view: MatchView, make_moves: MakeMoves) -> MatchControls:
        return MatchControls(view, make_moves)

    def hud(self, view: MatchView) -> Hud:
        return hud.hud(view)

    def goal_card_title(self, view: MatchView) -> str:
        return _(view.rules.level.name) if view.rules.level.goals else ""

    def ending(self, game: AnySession) -> Ending:
        return hud.ending(game)

    def tips(self, view: MatchView) -> Iterable[Tip]:
        return tips.tips(view)

    def demo(self) -> Record:
        return Record("match2-5x5-D251")

    def variant_cards(self, nav: Nav, player: Player, kind: Kind) -> list[Card]:
        return options.variant_cards(nav, player, kind)

    def option_tabs(self, player: Player, kind: Kind) -> Mapping[str, AddRows]:
        def add_rows(form: Form) -> None:
            options.add_variant_choice(form, player, kind)
            self.add_size_rows(player, kind, form)

        return {_("Game"): add_rows}

    def trophy(self, results: Sequence[Summary]) -> Trophy:
        best = max((game.score or 0 for game in results if can_be_best(game)), default=0)
        return Trophy(self.cup, best, _("best score"))

    def help_chapters(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        return help.help_chapters(keys)

    def help_topic(self, view: MatchView) -> str:
        """In a level that teaches a thing, the topic on that."""
        taught = view.rules.level.teaches
        entry = styles_of(view.rules)[taught].help if taught else None
        return _(entry.title) if entry else ""

    def level_hud(self, level: Kind) -> Hud:
        return hud.level_hud(level)
