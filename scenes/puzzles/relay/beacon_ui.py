"""What beacons declare to the shared screens."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.relay.legs import BONUS_OIL, OIL_PER_MOVE
from game.relay.puzzle import FLIGHT
from game.store.summary import Summary
from scenes.board.display import HANDOVER_SECONDS
from scenes.board.hud import OIL_DROP, Ending, Hud, Tip
from scenes.board.puzzle_ui import PuzzleUI, Topic
from scenes.board.trophy import Trophy
from scenes.board.view import AnyView
from scenes.devices.bindings import Bindings
from scenes.puzzles.relay import beacon_hud as hud
from scenes.puzzles.relay.flight.lobby import LobbyScreen
from scenes.puzzles.relay.flight.ui import FlightUI
from scenes.puzzles.relay.ui import LAMP, RelayUI
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui.cards import GIFT


class BeaconUI(RelayUI):
    """The UI of the beacons. It stands for all relays in the menus, and leads to Night flight's."""

    poster = "emblems/beacon"
    cup = "emblems/cup-relay"

    def for_kind(self, kind: Kind) -> PuzzleUI[Any]:
        return self._flight_ui if kind == FLIGHT else self

    @property
    def _flight_ui(self) -> FlightUI:
        return FlightUI(self.puzzle, self.ui_of)

    def lobby_screen(self, nav: Nav, player: Player) -> Screen:
        return LobbyScreen(nav, player)

    def hud(self, view: AnyView) -> Hud:
        title, price = hud.title_of(view), hud.leg_of(view).oil_per_move
        return self.hud_with_lamp(view, title, hud.oil_shown(view), price, hud.bonus_of(view))

    def goal_card_title(self, view: AnyView) -> str:
        return _(hud.TASKS[view.rules.mode].order)

    def show_handover(self, view: AnyView) -> None:
        view.cheer()
        if hud.bonus_of(view).is_earned:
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
        yield from super().tips(view)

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
            Topic(LAMP, _("One lamp"), oil.format_map(OIL_PER_MOVE)),
            Topic(OIL_DROP, _("Bonus"), bonus.format(BONUS_OIL)),
            Topic("emblems/star", _("Stars"), _("The more oil is left, the more stars you win.")),
        ]
        own = {_("Beacon"): topics, _("Journey"): _journey_topics()}
        return {**own, **self._flight_ui.help_chapters(keys)}

    def level_hud(self, level: Kind) -> Hud:
        return hud.level_hud(level)

    def name_of(self, kind: Kind, most_options: int | None = None) -> str:
        return self._flight_ui.name_of(kind) if kind == FLIGHT else self.level_hud(kind).title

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
