"""What relays declare to the shared screens."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.puzzle import Puzzle
from game.core.session import AnySession
from game.relay.legs import BONUS_OIL, OIL_PER_MOVE
from game.store.summary import Summary
from scenes.board.controls import AnyControls, MakeMoves
from scenes.board.display import HANDOVER_SECONDS
from scenes.board.hud import Ending, Hud, Tip
from scenes.board.puzzle_ui import PuzzleUI, Topic
from scenes.board.trophy import Trophy
from scenes.board.view import AnyView
from scenes.devices.bindings import Bindings
from scenes.puzzles.relay import hud
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import GIFT
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline
from scenes.ui.widgets import Command


class RelayUI(PuzzleUI[AnyView]):
    """Leaves each board to its own puzzle's UI, and puts the lamp beside it."""

    poster = "emblems/beacon"
    cup = "emblems/cup-relay"

    def __init__(self, puzzle: Puzzle, ui_of: Callable[[str], PuzzleUI[Any]]) -> None:
        super().__init__(puzzle)
        self._ui_of = ui_of

    def _ui_for(self, view: AnyView) -> PuzzleUI[Any]:
        return self._ui_of(view.rules.mode)

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> AnyView:
        view: AnyView = self._ui_of(game.rules.mode).view(game, look, timeline)
        return view

    def controls(self, view: AnyView, make_moves: MakeMoves) -> AnyControls:
        return self._ui_for(view).controls(view, make_moves)

    def hud(self, view: AnyView) -> Hud:
        return hud.with_lamp(self._ui_for(view).hud(view), view)

    def goal_card_title(self, view: AnyView) -> str:
        return _(hud.TASKS[view.rules.mode].order)

    def show_handover(self, view: AnyView) -> None:
        view.cheer()
        if hud.has_earned_bonus(view):
            view.announce(_("+{} oil!").format(BONUS_OIL), HANDOVER_SECONDS)
            view.play_sound("oil")
        else:
            view.announce(_(hud.TASKS[view.rules.mode].praise), HANDOVER_SECONDS)
            view.play_sound("star")

    def ending(self, game: AnySession) -> Ending:
        return hud.ending(game)

    def tips(self, view: AnyView) -> Iterator[Tip]:
        yield Tip(
            "relay-oil", _("Three boards, one lamp! Every move burns oil, and there is no undo.")
        )
        yield Tip("relay-bonus", _("Finish before the bonus count runs out, and I get oil back."))
        yield from (tip for tip in self._ui_for(view).tips(view) if not tip.explains_par)

    def commands(self, view: AnyView, nav: Nav, player: Player) -> list[Command]:
        return self._ui_for(view).commands(view, nav, player)

    def prepare_game(self, game: AnySession, player: Player) -> None:
        game.record.set_picture(game.rules.picture or "")

    def help_chapters(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        beacon = _("Slide the lens together, match to charge it, and carry the light to the gate.")
        oil = _(
            "A move burns {slide} in Slide, {match} in Match and {maze} in Maze. There is no undo."
        )
        bonus = _("Finish a board before its bonus count runs out to get {} oil back.")
        topics = [
            Topic(self.poster, _("Three boards"), beacon),
            Topic(hud.LAMP, _("One lamp"), oil.format_map(OIL_PER_MOVE)),
            Topic("emblems/oil-drop", _("Bonus"), bonus.format(BONUS_OIL)),
            Topic("emblems/star", _("Stars"), _("The more oil is left, the more stars you win.")),
        ]
        return {_("Beacon"): topics, _("Journey"): _journey_topics()}

    def level_hud(self, level: Kind) -> Hud:
        return hud.level_hud(level)

    def name_of(self, kind: Kind, most_options: int | None = None) -> str:
        return self.level_hud(kind).title

    def trophy(self, results: Sequence[Summary]) -> Trophy:
        lit = len({game.kind for game in results if game.status == "won"})
        return Trophy(self.cup, lit, ngettext("beacon lit", "beacons lit", lit))


def _journey_topics() -> list[Topic]:
    """The help on how a beacon is reached, and on what stars take and bring."""
    trails = _("Follow any one trail to its end to reach a world’s beacon, and the next world.")
    stars = _("A level’s third star takes no hint, and no undo in Match or on a night walk.")
    prizes = _("Stars win hats, pictures and things for the map.")
    return [
        Topic("cards/journey", _("Trails"), trails),
        Topic("emblems/bulb", _("The third star"), stars),
        Topic(GIFT, _("Prizes"), prizes),
    ]
