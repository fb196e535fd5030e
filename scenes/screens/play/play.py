"""The play screen. It joins a session to its view and controls, and saves each move."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from game import catalog
from game.core.errors import IllegalMove
from game.core.language import _
from game.core.session import AnySession
from game.core.steps import Step
from game.player import daily, records
from scenes.devices.events import Event, Focus, GamepadLost, PointerDown, Press, Stalled, Steer
from scenes.devices.keymap import Action
from scenes.screens.menus import sharing
from scenes.screens.menus.calendar import day_name
from scenes.screens.menus.help import Help
from scenes.screens.play.coach import Coach
from scenes.screens.play.guide import GoalCard, Tips
from scenes.screens.play.pause import Pause
from scenes.screens.play.result import Result
from scenes.screens.play.review import review_command
from scenes.screens.play.table import Table, places
from scenes.shell.player import Player
from scenes.shell.requests import Deal, PlayKind, Start
from scenes.shell.screen import Nav
from scenes.ui import widgets
from scenes.ui.page import Page
from scenes.ui.widgets import Command

PAR_DELAY = 0.9
"""Loading a solver would make the opening fall stutter, so par waits for it."""
CLOCK_SAVE_MS = 3000
RESULTS_FOR_AVERAGES = 200


class Play(Table):
    def __init__(self, nav: Nav, player: Player, session: AnySession) -> None:
        super().__init__(nav, player, session)
        self.controls = self.parts.controls(self.view, self.play)
        self.coach = Coach(session, self.view, self.play)
        self.tips = Tips(player, self.view, self.parts.tips)
        self.keymap, self.fades_in = self.controls.keymap, not session.rules.is_timed
        self.card: GoalCard | None = None
        if self.level and self.parts.level_hud and not session.record.cursor:
            self.card = GoalCard(self.parts.level_hud(session.rules.typed_kind).title)
        self._age, self._is_resumed = 0.0, bool(session.record.turns)
        self._saved: object = None
        self._day = daily.day_of(session.record)

    def play(self, moves: Sequence[str]) -> bool:
        """Make one gesture, if the rules allow it."""
        is_first_move = not self.session.record.turns
        try:
            steps = self.session.play(moves) if moves else None
        except IllegalMove:
            steps = None
        if steps is None:
            self.sounds.append("refuse")
            return False
        if self._day and not daily.is_on_time(self._day, datetime.now(), is_first_move):
            self.session.record.late = True
        if self._is_resumed:  # not before now, since merely resuming changes nothing
            records.mark_if_given_away(self.session, self.player.store)
            self._is_resumed = False
        self._moved(steps, moves)
        return True

    def _moved(self, steps: Sequence[Step] | None, moves: Sequence[str] = ()) -> None:
        """With no steps, the game has jumped."""
        had_hint = bool(self.view.hint)
        if steps is None:
            self.view.jump(self.session.state)
        else:
            self.view.advance(self.session.state, steps)
        self.coach.moved(moves, had_hint)
        self.tips.moved()
        self._save()
        if not self.session.playing:
            self.player.want_par(self.session)
            self._recall()

    def handle(self, event: Event) -> None:
        on_board = isinstance(event, PointerDown) and self.view.area.collidepoint(event.position)
        if on_board or isinstance(event, Steer):
            self.coach.stop()
        if self.card and isinstance(event, PointerDown | Steer | Press):
            self.card.dismiss()
        if isinstance(event, Focus):
            self._focus(event.gained)
        elif isinstance(event, Stalled):
            self._stalled(event.seconds)
        elif isinstance(event, GamepadLost) and self.session.playing:
            self.pause()
        self._check_clock()
        if self.session.playing or not isinstance(event, Steer | PointerDown | Press):
            self.controls.handle(event)
        elif not (isinstance(event, Steer) and event.repeat):
            self.view.animator.play([])  # hurry to the result
        super().handle(event)

    def _focus(self, gained: bool) -> None:
        if not gained and self.session.running and self.session.rules.is_timed:
            self.pause()
        else:
            (self.enter if gained else self.leave)()

    def _stalled(self, seconds: float) -> None:
        """No frame ran for a while, as when Windows drags the window. That time is not counted."""
        self.session.discount(seconds)
        if self.session.running and self.session.rules.is_timed:
            self.pause()

    def wants_hand(self) -> bool:
        return super().wants_hand() or (
            self.session.playing and self.controls.can_grab(self.pointer)
        )

    def enter(self) -> None:
        self.caption = _(self.puzzle.title)
        self._save()
        self._recall()
        self.tips.reword()
        if self.nav.focused:
            self.session.resume()

    def leave(self) -> None:
        super().leave()
        if self.session.running:
            self.session.pause()
            self._save()
        self.coach.stop()
        self.controls.let_go()

    def update(self, dt: float) -> bool:
        self._check_clock()
        self._age += dt
        self.controls.update(dt)
        changed = super().update(dt) | self.coach.update(dt) | bool(self.card)
        if self.card:
            self.card.age += dt
            self.card = None if self.card.is_over else self.card
        else:
            changed |= self.tips.update(dt)
        if self._age > PAR_DELAY:
            self.player.want_par(self.session)
        if self._saved != self._beyond_moves():
            self._save()
        session, rules = self.session, self.session.rules
        self.times_input = (
            session.playing and rules.is_timed and not rules.time_limit and self.nav.focused
        )
        over = self.nav.top is self and not (session.playing or self.view.busy)
        if over and (ending := self.ending):
            self.nav.push(Result(self, ending, self._deals()))
        return changed or (self.times_input and session.running)

    def _check_clock(self) -> None:
        if steps := self.session.tick():
            self._moved(steps)

    def _save(self) -> None:
        self.player.store.save(self.session)
        self._saved = self._beyond_moves()

    def _beyond_moves(self) -> object:
        """What is worth saving between moves."""
        record = self.session.record
        return self.session.elapsed_ms // CLOCK_SAVE_MS, record.aids, record.par

    def _recall(self) -> None:
        if (rules := self.session.rules).is_timed:
            results = self.player.store.results(rules.kind, RESULTS_FOR_AVERAGES)
            begun_after = self.player.settings.speed_sessions.get(rules.kind)
            self.past = replace(self.past, results=records.in_session(results, begun_after))

    def commands(self) -> list[Command]:
        usual = *self._buttons(), *self._deals(), *self._board_commands(), *self._others()
        return [*self.coach.deck(), *usual, *self._defaults()]

    def _defaults(self) -> list[Command]:
        """No button has the focus here, so Enter and Space press the lit one."""
        main = [command for command in (*self.coach.deck(), *self._offers()) if command.lit][:1]
        return [replace(c, action=a) for c in main for a in (Action.CONFIRM, Action.SELECT)]

    def _buttons(self) -> list[Command]:
        session = self.session
        return [
            Command(_("Hint"), self.coach.hint, "hint", Action.HINT, session.allows_help),
            Command(_("Undo"), self._undo, "undo", Action.UNDO, session.can_undo),
            Command(_("Pause"), self.pause, "pause", Action.BACK),
        ]

    def _deals(self) -> list[Command]:
        """Try again, and New game unless there is no other board to deal."""
        same, different = _("The same board"), _("A different board")
        again = Command(_("Try again"), self._restart, "restart", Action.RESTART, about=same)
        if self.session.rules.has_one_board:
            return [again]
        return [again, Command(_("New game"), self._deal, "plus", Action.NEW, about=different)]

    def _board_commands(self) -> list[Command]:
        session = self.session
        offered = self.parts.offers_show_me and not self.session.rules.is_timed
        redo = Command(_("Redo"), self._redo, "redo", Action.REDO, session.can_redo)
        show = Command(
            _("Show me"), self.coach.toggle_showing, "eye", Action.SHOW_ME, session.playing
        )
        own = self.parts.commands(self.nav, self.player, self.view)
        return [redo, *[show] * offered, *self._offers()[1:], *own]

    def _offers(self) -> list[Command]:
        """What a game with no result screen ends with, or else what a tip comes with."""
        if not (self.session.playing or self.ending):
            onward = Command(_("Next"), self._deal, "play", Action.NEW, lit=True)
            return [onward, review_command(self.nav, self.player, self.session)]
        if (tip := self.tips.tip) and tip.offer:
            own = self.parts.commands(self.nav, self.player, self.view)
            return [replace(command, lit=True) for command in own if command.action == tip.offer]
        return []

    def _words(self) -> str:
        return self.coach.words

    def _others(self) -> list[Command]:
        nav = self.nav
        return [
            sharing.code_command(nav, self.session),
            Command(_("Help"), lambda: nav.push(Help(nav, self.puzzle)), "help", Action.HELP),
        ]

    def _undo(self) -> None:
        self.coach.stop()
        self.session.undo()
        self._moved(None)

    def _redo(self) -> None:
        self.coach.stop()
        self._moved(self.session.redo())

    def _restart(self) -> None:
        self.nav.ask(Start(self.session.restarted(), self._asks_first))

    def _deal(self) -> None:
        kind = catalog.newest(self.session.rules.kind)
        waiting = self.player.store.in_progress(kind)
        is_another_waiting = waiting and waiting.turns and waiting.id != self.session.record.id
        if is_another_waiting and not self._asks_first:
            self.nav.ask(PlayKind(kind))
        else:
            picture = self.parts.next_picture(self.session, self.player)
            self.nav.ask(Deal(kind, picture, self._asks_first))

    @property
    def _asks_first(self) -> bool:
        """A game with no result screen is one of many, and is given up without a question."""
        return self.ending is not None

    def pause(self) -> None:
        self.nav.push(Pause(self, self._deals, self._board_commands, self._others))

    def lay_out(self, page: Page) -> None:
        if any(isinstance(s, Result) for s in self.nav.visible):
            return  # it places the board itself
        shown, words = self.hud, self._words()
        at = places(page, self.view.aspect, has_rival=bool(shown.rival))
        if self._day:
            title = _("Today’s puzzle") if self._day == date.today() else day_name(self._day)
            shown = replace(shown, title=title)
        if self.view.stage and not (page.tall or page.is_enlarged):  # to leave room for its words
            shown = replace(shown, figures=())
        pose = "talk" if words or self.tips.tip else "watch" if self.view.busy else "stand"
        pose = "think" if self.coach.thinking else pose
        deck, offers = self.coach.deck(), self._offers()
        counters = self.set_table(page, at, shown, pose, deck or self._buttons())
        widgets.buttons(page, at.offers, offers)
        self.names_keys = bool(deck or offers)
        is_free = not self.nav.notices.seconds_left  # a notice stands where Pip speaks
        below = counters["foot"][1] if at.hero else 0
        if is_free and words:
            widgets.speech(page, at.speech, words, below=below)
        elif is_free:
            self.tips.lay_out(page, at.speech, below)
        if self.card:
            self.card.lay_out(page, at.board.center, shown.goals, counters)
