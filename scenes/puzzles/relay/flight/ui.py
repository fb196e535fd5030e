"""What Night flight declares to the shared screens."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from game.core.kind import Kind
from game.core.language import N_, _, ngettext
from game.core.leg_session import LegSession
from game.core.session import AnySession
from game.relay.flight.lamp import MOST_CHARMS, Gain
from game.relay.flight.playing import BONUS_OIL
from game.relay.flight.routes import SET_PIECE_EVERY
from game.relay.flight.rules import BOARDS_FOR_STARS
from game.relay.flight.state import FlightState
from game.relay.flight.tools import BOARD_TOOLS
from game.relay.legs import OIL_PER_MOVE
from game.relay.puzzle import FLIGHT
from scenes.board.controls import AnyControls, MakeMoves
from scenes.board.display import HANDOVER_SECONDS
from scenes.board.hud import Block, Bonus, Ending, Hud, Tip, Token, time_figure
from scenes.board.puzzle_ui import Topic
from scenes.board.view import AnyView
from scenes.devices.bindings import Bindings
from scenes.devices.events import Point
from scenes.puzzles.relay.flight import household, sky, way, words
from scenes.puzzles.relay.flight.controls import FlightControls
from scenes.puzzles.relay.flight.perch import PerchScreen
from scenes.puzzles.relay.ui import LAMP, LITTLE_OIL, RelayUI
from scenes.render.canvas import Canvas
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import sprites, text
from scenes.ui.colours import INK, WHITE
from scenes.ui.easing import decelerate
from scenes.ui.look import World
from scenes.ui.widgets import Command, Figure

GAIN_SECONDS = 1.4


class FlightUI(RelayUI):
    """Puts the charms beside each board and the tools in its buttons, and opens the perch."""

    poster = "charms/flight"
    new_game_label = N_("New flight")
    try_again_label = N_("Same flight")

    def controls(self, view: AnyView, make_moves: MakeMoves) -> AnyControls:
        return FlightControls(super().controls(view, make_moves))

    def world_for(self, view: AnyView) -> World:
        return sky.world_of_board(cast(LegSession, view.game).number)

    def hud(self, view: AnyView) -> Hud:
        state = _flight_of(view)
        lamp, visit, puzzle = state.lamp, state.visit, view.rules.mode
        oil = state.oil
        if state.perch and view.busy:  # what the finish gives comes once it has been seen
            oil -= _oil_for_finishing(visit.gains)
        is_earned = view.state.status == "won" and visit.spare_moves >= 0
        bonus = Bonus(BONUS_OIL, visit.spare_moves, is_earned)
        title = _("Board {}").format(state.leg + 1)
        hud = self.hud_with_lamp(view, title, oil, lamp.price_of(puzzle), bonus)
        if free := lamp.count(puzzle):
            label = ngettext("oil · {} free move", "oil · {} free moves", free)
            hud = replace(hud, dial=Figure(label, str(oil)))
        charms = tuple(
            Token(words.picture_of(charm.name), True, words.tooltip_of(charm.name))
            for charm in lamp.charms
        )
        return replace(hud, charms=charms, inset=None if puzzle == "slide" else hud.inset)

    def goal_card_title(self, view: AnyView) -> str:
        return words.twist_title(_flight_of(view).visit.route)

    def show_turn(self, view: AnyView) -> None:
        """Show whatever the turn has had the charms give, or that it has emptied a flask."""
        before, after = (cast(LegSession, view.game).relay.states[index] for index in (-2, -1))
        for source, amount, reward in after.visit.gains[len(before.visit.gains) :]:
            if source == "flask":
                view.announce(_("+{} oil!").format(amount))
                view.play_sound("oil")
            elif charm := view.counters.get(words.picture_of(source)):
                _float_up(view, charm, words.picture_of(reward), amount)
        if after.status == "over":
            view.announce(_("Out of oil"), colour=WHITE)

    def show_handover(self, view: AnyView) -> None:
        state = _flight_of(view)
        view.cheer()
        if state.way[-1].by_kite:
            view.announce(_("Up and over!"), HANDOVER_SECONDS)
            view.play_sound("wind")
        else:
            oil = _oil_for_finishing(state.visit.gains)
            view.announce(_("+{} oil!").format(oil), HANDOVER_SECONDS)
            view.play_sound("oil")

    def interlude(
        self, nav: Nav, player: Player, game: AnySession, choose: MakeMoves, pause: Command
    ) -> Screen:
        return PerchScreen(nav, player, game, choose, pause)

    def tips(self, view: AnyView) -> Iterator[Tip]:
        state = _flight_of(view)
        if (
            state.oil <= LITTLE_OIL
            and state.lamp.count("kite")
            and not state.visit.route.is_set_piece
        ):
            message = _("The lamp is low! The kite could carry us over this board.")
            yield Tip("flight-kite", message, is_lasting=True)
        message = _("Every move burns oil, and every board gives some back. How far can we fly?")
        yield Tip("flight-oil", message)
        yield from super().tips(view)
        if view.rules.counted_moves:
            yield Tip("flight-walking", _("Only a slide burns oil here. Walking is free!"))
        tool = BOARD_TOOLS[view.rules.mode].name
        if state.lamp.count(tool):
            yield Tip("flight-tool", _("We have a tool for this board! Its button burns no oil."))

    def ending(self, game: AnySession) -> Ending:
        flown = len(game.state.way)
        note = _("The lamp ran dry.")
        if ahead := [boards for boards in BOARDS_FOR_STARS if boards > flown]:
            note += " " + ngettext("Next star at {} board", "Next star at {} boards", ahead[0])
        figures = Figure(_("Boards"), str(flown)), time_figure(game)
        return Ending(_("What a flight!") if game.stars else _("Out of oil"), figures, note)

    def keepsake(self, game: AnySession, player: Player) -> Block:
        best = household.boards_of(household.farthest(player.store.results(str(FLIGHT))))
        return partial(way.place_way, game.state, best)

    def result_message(self, game: AnySession) -> str:
        return way.card_of(game)

    def name_of(self, kind: Kind, most_options: int | None = None) -> str:
        return _("Night flight")

    def help_chapters(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        oil = _(
            "A move burns {slide} in Slide, {match} in Match, {roads} in Roads and {maze} in Maze."
        )
        fare = _("Each board gives oil back, and {} more if you finish within its bonus.")
        charms = _("A charm works for as long as it is in the lamp, which holds {}.")
        tools = _("{} takes up the board’s tool, and {} the kite. They burn no oil.")
        routes = _("A stormy board is harder, and gives more. Every {}th is a big one.")
        topics = [
            Topic(LAMP, _("One lamp"), oil.format_map(OIL_PER_MOVE)),
            Topic(words.picture_of("oil"), _("Bonus"), fare.format(BONUS_OIL)),
            Topic("charms/clover", _("Charms"), charms.format(MOST_CHARMS)),
            Topic("charms/hammer", _("Tools"), tools.format(keys.label("H"), keys.label("G"))),
            Topic("charms/storm", _("Choosing a board"), routes.format(SET_PIECE_EVERY)),
        ]
        return {_("Night flight"): topics}


def _flight_of(view: AnyView) -> FlightState:
    state: FlightState = cast(LegSession, view.game).relay.state
    return state


def _float_up(view: AnyView, start: Point, picture: str, amount: int) -> None:
    """Have a reward and its amount rise from a pixel, and fade."""
    side = min(view.area.size) // 9
    art = sprites.sprite(picture, side)
    figure = text.line(f"{amount:+}", side // 2, WHITE, text.HEAVY, INK)

    def paint(canvas: Canvas, progress: float) -> None:
        x, y = start[0], start[1] - side * (decelerate(progress) if view.look.allows_motion else 1)
        opacity = min(1, 4 * (1 - progress))
        canvas.draw(art, (x, y), opacity=opacity)
        canvas.draw(figure, (x + side / 2, y + side / 4), opacity=opacity)

    view.effects.flash(paint, GAIN_SECONDS)


def _oil_for_finishing(gains: Sequence[Gain]) -> int:
    """The oil among a board's gains from its fare on, which are those of its finish."""
    sources = [gain.source for gain in gains]
    last = gains[sources.index("fare") :] if "fare" in sources else ()
    return sum(gain.amount for gain in last if gain.reward == "oil")
