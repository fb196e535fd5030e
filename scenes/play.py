"""The play screen: a board, and one panel beside it."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.language import _
from game.core.record import Record
from game.core.session import AnySession, Session
from scenes import sharing
from scenes.context import Context
from scenes.engine.events import Action, Event, Focus, PointerDown, Steer
from scenes.help import Help
from scenes.pause import Pause
from scenes.preferences import Preferences
from scenes.result import Result
from scenes.table import Table
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_bottom
from scenes.ui.widgets import Command


class Play(Table):
    def __init__(self, context: Context, session: AnySession) -> None:
        super().__init__(context, session)
        self.board.on_move = self._moved
        self.fades = self.board.shows_result
        self.tip = "" if self.board.tip_key in context.settings.taught else self.board.tip()
        self._shown: object = None
        self._saved: object = None

    def commands(self) -> Iterable[Command]:
        return [*self._main_commands(), *self._extra_commands(), *self._small_commands()]

    def _main_commands(self) -> list[Command]:
        session = self.session
        hint = _("Thinking…") if self.coach.thinking else _("Hint")
        return [
            Command(hint, self.coach.hint, "hint", Action.HINT, session.allows_help),
            Command(_("Undo"), self._undo, "undo", Action.UNDO, session.can_undo),
            Command(_("Redo"), self._redo, "redo", Action.REDO, session.can_redo),
            Command(_("Restart"), self._restart, "restart", Action.RESTART),
            Command(_("New"), self._deal, "plus", Action.NEW),
            Command(_("Pause"), self._pause, "pause", Action.BACK),
        ]

    def _extra_commands(self) -> list[Command]:
        showing = self.coach.showing
        label, icon = (_("Stop"), "pause") if showing else (_("Show me"), "play")
        show = Command(
            label, self.coach.toggle_showing, icon, Action.AUTOPLAY, self.session.playing, showing
        )
        return [show] * self.board.offers_show_me + self.board.commands()

    def _help_command(self) -> Command:
        def open_help() -> None:
            self.context.scenes.push(Help(self.context, self.mode, tab=self.board.help_tab()))

        return Command(_("Help"), open_help, "help", Action.HELP)

    def _small_commands(self) -> list[Command]:
        context = self.context
        return [
            self._help_command(),
            *context.window_commands(),
            Command(
                _("Copy this game’s code"),
                partial(sharing.copy_code, context, self.session),
                "copy",
                Action.COPY,
            ),
            Command(
                _("Play a copied code"), partial(sharing.paste_code, context), "paste", Action.PASTE
            ),
        ]

    def draw_controls(self, page: Page, box: Box) -> None:
        main, small = self._main_commands(), self._small_commands()
        lines = [line for line in (main[3:], main[:3], self._extra_commands()) if line]
        foot, words = cut_bottom(box, 16, 6), self.session.rules.code
        for cell, command in zip(
            columns(cut_bottom(box, 42, 6), len(small), 4), small, strict=True
        ):
            widgets.tile_button(page, cell, command._replace(label=""))
            if cell.collidepoint(page.pointer):  # too small for a name of its own
                words = command.label
        page.text(words, foot.center, theme.TINY, theme.colours.muted, width=foot.width)
        height = (box.height + 6) / len(lines) - 6 if page.tall else 47
        for line in lines:
            widgets.tile_buttons(page, cut_bottom(box, height, 6), line)

    @property
    def times_input(self) -> bool:
        return self.board.races and self.session.running

    def handle(self, event: Event) -> None:
        on_board = isinstance(event, PointerDown) and self.board.tray.collidepoint(event.position)
        if on_board or isinstance(event, Steer):
            self.coach.showing = False
        if event == Focus(False) and self.session.running and self.session.rules.is_race:
            self._pause()
        elif isinstance(event, Focus):
            (self.enter if event.gained else self.leave)()
        self._check_clock()
        if self.session.playing or not isinstance(event, Steer | PointerDown):
            self.board.handle(event)
        elif not (isinstance(event, Steer) and event.repeat):
            self.board.animator.play([])  # hurry to the result
        super().handle(event)

    def wants_hand(self) -> bool:
        return super().wants_hand() or (self.session.playing and self.board.can_grab(self.pointer))

    def enter(self) -> None:
        self._save()
        if self.context.focused:
            self.session.resume()

    def leave(self) -> None:
        super().leave()
        if self.session.running:
            self.session.pause()
            self._save()
        self.coach.showing = False
        self.board.drop_input()

    def update(self, dt: float) -> bool:
        self._check_clock()
        changed = super().update(dt)
        if self._saved != self._beyond_moves():
            self._save()
        on_top = self.context.scenes.top is self
        if on_top and not self.session.playing and not self.board.busy:
            self._finish()
        shown, self._shown = self._shown, self.board.stats()
        return changed or shown != self._shown or self.times_input

    def _check_clock(self) -> None:
        if steps := self.session.tick():
            self.board.animate(steps)
            self._moved()

    def _moved(self, moves: Sequence[str] = ()) -> None:
        self.coach.moved(moves)
        self._save()
        if not self.session.playing:
            self.context.finished.append(self.session)

    def _save(self) -> None:
        self.context.store.save(self.session)
        self._saved = self._beyond_moves()

    def _beyond_moves(self) -> object:
        """What is worth saving between moves: the clock now and then, `assisted` and par."""
        record = self.session.record
        return self.session.elapsed_ms // 3000, record.assisted, record.par

    def _undo(self) -> None:
        self.coach.showing = False
        self.board.jump(*self.session.undo())
        self._moved()

    def _redo(self) -> None:
        self.coach.showing = False
        self.board.animate(self.session.redo())
        self._moved()

    def _restart(self) -> None:
        self.context.launch.play(self.session.restarted(), ask=self.board.shows_result)

    def _deal(self) -> None:
        rules = catalog.new_game(self.session.rules.kind)
        session = Session(rules, Record(rules.code, picture=self.session.record.picture))
        self.context.launch.play(session, ask=self.board.shows_result)

    def _pause(self) -> None:
        commands = [
            *self._main_commands()[3:5],
            self._help_command(),
            Command(
                _("Settings"),
                lambda: self.context.scenes.push(Preferences(self.context)),
                "options",
            ),
        ]
        self.context.scenes.push(Pause(self.context, self.accent, commands))

    def _finish(self) -> None:
        if self.board.tip_key not in self.context.settings.taught:
            self.context.change(taught=[*self.context.settings.taught, self.board.tip_key])
        if self.board.shows_result:
            new = Command(_("New game"), self._deal)
            onward = (self.board.follow_up() or new)._replace(icon="play", key=Action.NEW, lit=True)
            again = Command(_("Try again"), self._restart, "restart", Action.RESTART)
            choices = [onward, again, *self.board.result_commands()]
            self.context.scenes.push(Result(self, choices))
