"""The screen on which two players play the same deal at once."""

import math
from collections.abc import Sequence
from functools import partial

from game import catalog
from game.core import versus
from game.core.code import join_code, new_seed
from game.core.language import _
from game.core.session import AnySession
from scenes.board.seat import Seat
from scenes.devices.events import (
    ARROWS,
    MOUSE,
    WASD,
    Event,
    Focus,
    GamepadLost,
    Input,
    Stalled,
)
from scenes.devices.keymap import EVERYWHERE, Action
from scenes.puzzles import ui_for
from scenes.screens.together.devices import Devices
from scenes.screens.together.places import VersusPlaces, versus_places
from scenes.screens.together.plate import place_plate
from scenes.screens.together.verdict import VerdictScreen
from scenes.shell.menu import MenuScreen
from scenes.shell.player import Player
from scenes.shell.requests import Versus
from scenes.shell.screen import Nav, Screen
from scenes.ui import bubbles, portraits, text, widgets
from scenes.ui.colours import INK
from scenes.ui.layout import box_at
from scenes.ui.page import Page
from scenes.ui.widgets import Command

COUNTDOWN_SECONDS = 3
MARKER_SIDE = 44
ADVICE_SIZE = (330, 110)


class VersusScreen(Screen):
    """Two seats, each with its own player and device. It counts them in, and names the winner."""

    has_focus_ring = False
    may_scroll = False
    keymap = EVERYWHERE

    def __init__(
        self, nav: Nav, host: Player, request: Versus, games: Sequence[AnySession]
    ) -> None:
        super().__init__(nav)
        self._request = request
        self.seats = [
            Seat(nav, host.seated(side.profile), game, ui_for(game.rules), self.timeline, request)
            for side, game in zip(request.sides, games, strict=True)
        ]
        first, second = self.seats
        self.world = first.display.world
        self._is_shared = games[0].rules.code == games[1].rules.code and first.view.can_be_shared
        if self._is_shared:
            first.view.share_with(second.view)
        else:
            for seat in self.seats:
                seat.view.keep_to_its_frame()
        self._devices = Devices([side.device for side in request.sides])
        self._countdown = float(COUNTDOWN_SECONDS)
        self._winner: int | None = None
        self._is_decided = False
        self._ends_shown = 0
        """How many of the games had ended when the verdict was last shown."""

    def enter(self) -> None:
        self.caption = _("Play together")
        for seat in self.seats:
            seat.resume()

    def leave(self) -> None:
        super().leave()
        for seat in self.seats:
            seat.suspend()

    @property
    def tally(self) -> list[int]:
        return [self._request.wins[side.profile.id] for side in self._request.sides]

    @property
    def _is_under_way(self) -> bool:
        return self._countdown <= 0 and self._devices.unclaimed_side is None

    def handle(self, event: Event) -> None:
        match event:
            case Focus(gained=True):
                self.enter()
            case Focus():
                self.leave()
            case Stalled(seconds):
                for seat in self.seats:
                    seat.session.discount(seconds)
            case GamepadLost():
                self._devices.release_gamepads()
            case Input() if self._devices.claim(event):
                self.nav.play_sound("click")
                return
            case Input() if self._is_under_way and (routed := self._devices.route(event)):
                side, own_event = routed
                self.seats[side].handle(own_event)
                self._note_any_winner()
        super().handle(event)

    def update(self, dt: float) -> None:
        if self._countdown > 0 and self._devices.unclaimed_side is None:
            self._count_down(dt)
        for seat in self.seats:
            seat.update(dt)
            self._note_any_winner()
        ended = [seat for seat in self.seats if not seat.session.playing]
        is_due = self._is_decided and len(ended) > self._ends_shown
        if is_due and all(seat.has_shown_its_end for seat in ended) and self.nav.top is self:
            self._show_verdict(is_first=not self._ends_shown)
            self._ends_shown = len(ended)

    def _count_down(self, dt: float) -> None:
        before = math.ceil(self._countdown)
        self._countdown -= dt
        if math.ceil(self._countdown) != before:
            self.nav.play_sound("tick" if self._countdown > 0 else "star")
        self.timeline.mark_changed()

    def _note_any_winner(self) -> None:
        games = [seat.session for seat in self.seats]
        if not self._is_decided and versus.is_decided(games):
            self._is_decided = True
            self._winner = versus.winner_of(games)

    # Leaving

    def _show_verdict(self, is_first: bool) -> None:
        """Open the card. Whoever has not finished may go on, and it then comes again."""
        if self._winner is not None and is_first:
            self._request.wins[self._request.sides[self._winner].profile.id] += 1
        buttons = [Command(_("Rematch"), self._rematch, "play", highlighted=True)]
        if any(seat.session.playing for seat in self.seats):
            buttons.append(Command(_("Let me finish"), self.nav.pop, "flag"))
        buttons.append(Command(_("Done"), self._close, "check", Action.BACK))
        profiles = [side.profile for side in self._request.sides]
        self.nav.push(VerdictScreen(self.nav, profiles, self._winner, self.tally, buttons))

    def _rematch(self) -> None:
        """Deal both the same kinds afresh. A typed board is played again as it is."""
        seed = new_seed()
        first, second = (
            side._replace(code=_with_seed(side.code, seed), device=device)
            for side, device in zip(self._request.sides, self._devices.of_side, strict=True)
        )
        self._close()
        self.nav.ask(self._request._replace(sides=(first, second)))

    def _close(self) -> None:
        """Close the screen. A game that is not finished is kept as one that was given up."""
        self.nav.close_from(self)
        for seat in self.seats:
            if seat.session.playing and seat.session.record.turns:
                seat.player.store.give_up(seat.session.record.id)

    def _pause_command(self) -> Command:
        def menu() -> list[Command]:
            return [
                Command(_("Resume"), lambda: None, "play", highlighted=True),
                Command(_("Rematch"), self._rematch, "restart"),
                Command(_("Done"), self._close, "home"),
            ]

        pause = partial(self.nav.push, MenuScreen(self.nav, _("Paused"), menu))
        return Command(_("Pause"), pause, "pause", Action.BACK)

    def commands(self) -> list[Command]:
        return [self._pause_command()]

    # Laying out

    def lay_out(self, page: Page) -> None:
        at = versus_places(page, [seat.view.aspect for seat in self.seats], self._is_shared)
        if self._is_shared:
            self._place_shared_board(page, at)
        else:
            for seat, box in zip(self.seats, at.boards, strict=True):
                seat.view.lay_out(page, box)
        for seat, box, wins in zip(self.seats, at.plates, self.tally, strict=True):
            counters = place_plate(page, box, seat.player.profile, wins, seat.ui.hud(seat.view))
            seat.view.set_counters({key: page.to_pixels(place) for key, place in counters.items()})
        for seat in self.seats:
            page.add_paint(seat.view.effects.paint)
        widgets.round_button(page, at.pause, at.pause_side, self._pause_command())
        if not self._is_under_way:
            self._place_countdown(page, at)

    def _place_shared_board(self, page: Page, at: VersusPlaces) -> None:
        """Lay out the one board, with each player's picture over their firefly."""
        first, second = (seat.view for seat in self.seats)
        first.lay_out(page, at.boards[0])
        second.place(first.area, page.look)
        for lean, seat in zip((-1, 1), self.seats, strict=True):
            if head := seat.view.top_of_hero:
                x, y = page.to_units(head)
                place = x + lean * MARKER_SIDE / 4, y - MARKER_SIDE / 3
                portraits.place_portrait(page, place, MARKER_SIDE, seat.player.profile)

    def _place_countdown(self, page: Page, at: VersusPlaces) -> None:
        """Lay out what each side is to press, and the seconds until they may."""
        for side, plate in enumerate(at.plates):
            room = box_at(plate.center, min(plate.width, ADVICE_SIZE[0]), ADVICE_SIZE[1])
            advice = self._advice_for(side, page)
            room.height = bubbles.height_of(page, room, advice)
            if plate.y > page.bounds.centery:
                bubbles.speech_bubble(page, room.move_to(bottom=plate.top), advice)
            else:
                bubbles.speech_bubble(page, room.move_to(top=plate.bottom), advice)
        if self._devices.unclaimed_side is None:
            page.text(str(math.ceil(self._countdown)), page.bounds.center, 3 * text.GIANT, rim=INK)

    def _advice_for(self, side: int, page: Page) -> str:
        device = self._devices.of_side[side]
        if side == self._devices.unclaimed_side:
            return _("Press a button on your gamepad!")
        if device not in (WASD, ARROWS):
            return _("Mouse") if device == MOUSE else _("Gamepad")
        keys, key = (page.keys.wasd_label(), "Space") if device == WASD else (_("Arrows"), "Enter")
        if advice := self.seats[side].controls.picking_advice:
            return f"{keys} · {_(advice).format(page.keys.label(key))}"
        return keys


def _with_seed(code: str, seed: str) -> str:
    rules = catalog.open_game(code)
    return join_code(rules.kind, seed) if rules.category == rules.kind else code
