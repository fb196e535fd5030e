"""The screen on which one player plays."""

from dataclasses import replace
from functools import partial

from game.core.language import _
from game.core.session import AnySession, Session
from scenes.board.places import places
from scenes.board.seat import Seat, Setup
from scenes.devices.events import Event, Focus, GamepadLost, Stalled
from scenes.devices.keymap import Action
from scenes.puzzles import ui_for
from scenes.screens.play.commands import GameCommands
from scenes.screens.play.pause import PauseScreen
from scenes.screens.play.result import ResultScreen
from scenes.screens.play.review import ReviewScreen
from scenes.shell.player import Player
from scenes.shell.requests import Lesson, Retry
from scenes.shell.screen import Nav, Screen
from scenes.ui.page import Page
from scenes.ui.widgets import Command


class PlayScreen(Screen):
    """One seat in the whole window, with its buttons. It opens the pause menu and the result."""

    has_focus_ring = False
    may_scroll = False

    def __init__(self, nav: Nav, player: Player, session: AnySession, setup: Setup = None) -> None:
        super().__init__(nav)
        self.seat = Seat(nav, player, session, ui_for(session.rules), self.timeline, setup)
        self.keymap = self.seat.controls.keymap
        self.fades_in = not session.rules.is_timed
        self.world = self.seat.display.world
        self._commands = GameCommands(self.seat)
        self._buttons_in_play = self._buttons()
        """The round buttons as they were before the last move."""

    def enter(self) -> None:
        self.caption = _(self.seat.ui.puzzle.title)
        self.seat.resume()

    def leave(self) -> None:
        super().leave()
        self.seat.suspend()

    def handle(self, event: Event) -> None:
        session = self.seat.session
        match event:
            case Focus(gained=True):
                self.enter()
            case Focus() if self._is_clock_racing:
                self.pause()
            case Focus():
                self.leave()
            case Stalled(seconds):
                session.discount(seconds)
                if self._is_clock_racing:
                    self.pause()
            case GamepadLost() if session.playing and not isinstance(self.seat.setup, Lesson):
                self.pause()
        self.seat.handle(event)
        super().handle(event)

    @property
    def _is_clock_racing(self) -> bool:
        """Whether a timed game is under way, whose board must be hidden if its clock stops."""
        return self.seat.session.running and self.seat.session.rules.is_timed

    def pause(self) -> None:
        self.nav.push(PauseScreen(self, self.seat))

    def wants_hand(self) -> bool:
        can_grab = self.seat.takes_moves and self.seat.controls.can_grab(self.pointer)
        return super().wants_hand() or can_grab

    def update(self, dt: float) -> None:
        seat, session = self.seat, self.seat.session
        view = seat.view
        seat.update(dt)
        self.world = seat.display.world
        if seat.view is not view:  # a relay has passed to its next leg
            self.keymap = seat.controls.keymap
            self.fade_in_afresh()
        has_stopwatch = session.rules.is_timed and session.rules.time_limit is None
        self.times_input = has_stopwatch and session.playing and self.nav.focused
        if session.playing:
            self._buttons_in_play = self._buttons()
        if seat.has_shown_its_end and self.nav.top is self and (ending := seat.ending):
            self.nav.push(ResultScreen(self, seat, ending))
        elif seat.display.awaits_a_choice and self.nav.top is self:
            pause = self._buttons()[-1]
            self.nav.push(seat.ui.interlude(self.nav, seat.player, session, seat.play_turn, pause))

    def commands(self) -> list[Command]:
        commands = self.seat.coach.show_me_commands() + self._buttons()
        if isinstance(lesson := self.seat.setup, Lesson):
            again = Command(_("Try again"), partial(self._open, lesson), action=Action.RESTART)
            commands += [again, *self._offers()]
        else:
            commands += self._commands.fresh_starts()
            commands += self._commands.on_the_board()
            commands += [*self._commands.ways_to_share(), self._commands.help()]
        return [*commands, *self.seat.hud.commands, *self._enter_and_space()]

    def _buttons(self) -> list[Command]:
        """The three round buttons: Hint and Undo, or the controls' own two, and the way out."""
        match self.seat.setup:
            case Lesson() if not any(isinstance(each, ReviewScreen) for each in self.nav.stack):
                way_out = self.back
            case Lesson() | Retry():
                way_out = replace(self.back, label=_("Back to the review"))
            case _:
                can_pause = self.seat.session.playing or self.seat.ending is None
                way_out = Command(_("Pause"), self.pause, "pause", Action.BACK, can_pause)
        return [*(self.seat.controls.buttons() or self._commands.hint_and_undo()), way_out]

    def _shown_buttons(self) -> list[Command]:
        """The round buttons to show. None greys out to give away an end that is yet to be seen."""
        buttons = self._buttons()
        if self.seat.session.playing or self.seat.has_shown_its_end:
            return self.seat.coach.show_me_commands() or buttons
        return [
            now if now.enabled else replace(before, run=self.seat.view.animator.hurry)
            for now, before in zip(buttons, self._buttons_in_play, strict=True)
        ]

    def _offers(self) -> list[Command]:
        """The wide buttons that come and go beside Pip."""
        lesson = self.seat.setup
        if not isinstance(lesson, Lesson):
            return self._commands.offers()
        if self.seat.session.playing:
            return []
        return [
            Command(
                _("Next"), partial(self._open_next, lesson), "play", Action.NEW, highlighted=True
            )
        ]

    def _enter_and_space(self) -> list[Command]:
        """No button has the focus here, so Enter and Space press the lit one, if there is one."""
        for command in self.seat.coach.show_me_commands() + self._offers():
            if command.highlighted:
                return [replace(command, action=key) for key in (Action.CONFIRM, Action.SELECT)]
        return []

    def _open_next(self, lesson: Lesson) -> None:
        """Open the lesson or the real game that follows this lesson, or with none, go back."""
        following = lesson.following()
        if isinstance(following, Lesson):
            self._open(following)
        elif following:
            self.nav.ask(following)
        else:
            self.nav.pop()

    def _open(self, lesson: Lesson) -> None:
        session = Session(lesson.rules)
        self.nav.replace(PlayScreen(self.nav, self.seat.player, session, lesson))

    def lay_out(self, page: Page) -> None:
        if any(isinstance(screen, ResultScreen) for screen in self.nav.visible):
            return  # the result places the board itself
        show_me = self.seat.coach.show_me_commands()
        offers = self._offers()
        view = self.seat.view
        has_rival = self.seat.rival is not None
        at = places(page, view.aspect, has_rival=has_rival, has_hero=not view.steers_hero)
        if at.is_compact or page.is_portrait:  # there is room for two, in words alone
            offers = [replace(offer, icon=None) for offer in offers[:2]]
        self.seat.lay_out(page, at, self._shown_buttons(), offers)
        self.shows_key_labels = bool(show_me or offers)
