"""The main loop: take input, update, paint, and wait for the next frame."""

import gc
import signal
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from assets import ASSETS
from game.core import language
from game.core.errors import BadInput, report_bad_input
from game.core.language import _
from game.launch import Launch
from game.player import players
from scenes.devices import events, keyboard, sdl
from scenes.devices.audio import Audio
from scenes.devices.background import BackgroundTask
from scenes.devices.events import Event
from scenes.devices.inputs import Inputs
from scenes.devices.keymap import Action, Keymap
from scenes.devices.pacing import Pacer, StallWatch
from scenes.devices.window import Window
from scenes.render.canvas import Canvas
from scenes.render.textures import DeviceUnavailable
from scenes.screens.menus.title import TitleScreen
from scenes.screens.menus.title_links import ask_who_is_playing
from scenes.shell import housekeeping
from scenes.shell.navigator import Navigator
from scenes.shell.player import Player
from scenes.shell.presenter import Presenter
from scenes.shell.requests import OpenFile, Request
from scenes.shell.screen import Nav
from scenes.shell.tasks import BackgroundTasks

if TYPE_CHECKING:
    from scenes.screens.play.launcher import Launcher

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
"""The signals that quit the game cleanly. Not every system has them all."""
APP_ACTIONS = (Action.MUTE, Action.FULLSCREEN, Action.PASTE, Action.QUIT)
"""The actions that do the same on every screen, and so are never handed to one."""
PASSIVE_EVENTS = (
    events.PointerMove,
    events.Release,
    events.StopSteering,
    events.Redraw,
    events.Focus,
)
"""The events that press no button, so that a page which is a little out of date will do."""
PAR_SECONDS_WHILE_PAINTING = 0.002
PAR_SECONDS_WHILE_STILL = 0.012
"""How long each frame may search for par. One that painted nothing has more time to spare."""


def run(launch: Launch) -> int:
    """Open the window on what was asked for, and run until it is closed. Returns the exit code."""
    app = App(launch.player)
    for name in STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_args: app.nav.ask(Action.QUIT))
    try:
        if launch.session or launch.mode:
            app.launcher.open(launch)
        elif len(players.present()) > 1:
            ask_who_is_playing(app.nav, app.player)
        app.loop()
    finally:
        app.close()
    return 0


class App:
    """Owns the devices, the player and the stack of screens, and runs the loop that joins them.

    Start reading at `loop` and `frame`. Screens never see the app: they leave requests with the
    navigator, which it carries out.
    """

    def __init__(self, profile: players.Profile | None = None) -> None:
        """Open the window on the title, for that player or else whoever played last."""
        # The player's store may fail to open, and that message needs a language too.
        language.use(housekeeping.system_language())
        self.player = Player(profile or players.latest())
        self.window = Window(self.player.settings)
        self.canvas = Canvas(self.window.native)
        self.audio = Audio()
        self.window.restore(self.player.settings)
        self.nav: Nav = Navigator()
        self.tasks = BackgroundTasks(self.nav.notices.add)
        self.presenter = Presenter(self.canvas, self.nav, self.player)
        self.inputs = Inputs(self._top_keymap, lambda: self.player.keys, self.canvas.to_pixels)
        self.running = True
        self._needs_paint = False

        self._stalls = StallWatch()
        self._memory = housekeeping.MemoryReleaser(self.nav, self.presenter)
        self._sound = housekeeping.SoundSync(self.audio, self.nav, self.player, self.presenter)
        self._placement = housekeeping.WindowSync(self.window, self.player)
        self._language = housekeeping.LanguageSync(self.nav, self.player)
        self._language.sync()

        self.nav.push(TitleScreen(self.nav, self.player))
        gc.freeze()  # or each full collection would walk every module, and stall a frame
        gc.enable()

    # The loop

    def loop(self) -> None:
        """Run frames until the player quits."""
        self.frame(0)  # the title's art is made while the other devices, which are slow, start
        self._start_devices()
        pacer = Pacer(self.canvas.accelerated)
        self._stalls.start()
        painted = True
        while self.running:
            dt = self._wait_for_next_frame(pacer, painted)
            painted = self.frame(dt)

    def frame(self, dt: float) -> bool:
        """Run one frame of `dt` seconds: input, update, paint. Returns whether it painted."""
        had_input = self._take_input(dt)
        has_changed = self._update(dt)
        if had_input or has_changed or self.presenter.is_stale:
            self.presenter.lay_out()
            self._needs_paint = True
        painted = self._paint_if_needed()
        self._use_spare_time(dt, painted)
        return painted

    def _wait_for_next_frame(self, pacer: Pacer, painted: bool) -> float:
        """Sleep until a frame is due, which is seldom if nothing moves. Returns its `dt`."""
        is_busy = painted or bool(self.inputs.held)
        has_threads = bool(BackgroundTask.running)
        return pacer.wait(is_busy, has_threads, self.nav.focused, self.nav.top.times_input)

    # 1. Input

    def _take_input(self, dt: float) -> bool:
        """Handle every event that is waiting. Returns whether there was any."""
        had_input = False
        for event in housekeeping.with_stalls(self.inputs.poll(dt), self._stalls):
            # An earlier event of this frame may have moved the buttons.
            needs_fresh_page = had_input and not isinstance(event, PASSIVE_EVENTS)
            if needs_fresh_page or self.presenter.needs_layout:
                self.presenter.lay_out()
            self._note_activity(event)
            self._handle(event)
            self._follow_up()
            had_input = True
        return had_input

    def _top_keymap(self) -> Keymap | None:
        """The top screen's keymap, or None if that screen takes keys as they are."""
        screen = self.nav.top
        return None if screen.wants_raw_keys else screen.keymap

    def _note_activity(self, event: Event) -> None:
        """Track the focus and the last input, which decide if scenery moves and the ring shows."""
        if isinstance(event, events.Focus):
            self.nav.set_focused(event.gained)
            self.presenter.wake()
        elif isinstance(event, events.Press | events.Steer | events.Pointer | events.Scroll):
            self.presenter.note_input(by_keys=not isinstance(event, events.Pointer))

    def _handle(self, event: Event) -> None:
        """Deal with an event that concerns the whole app. Hand any other to the top screen."""
        match event:
            case events.Press(Action() as action) if action in APP_ACTIONS:
                self.nav.ask(action)
            case events.Drop(None):
                message = _("That file’s name is not valid text. Rename it and try again.")
                self.nav.notices.add(message)
            case events.Drop(Path() as path):
                self.nav.ask(OpenFile(path))
            case events.Typed() | events.Composing() if not self.window.typing_area:
                if isinstance(event, events.Composing) and event.text:
                    sdl.report_characters(False)  # an input method is taking the game's keys
            case events.LayoutChanged() if not self.window.typing_area:
                keyboard.stop_typing()
            case events.Redraw(textures_lost):
                self.canvas.repaint_all()
                if textures_lost:
                    self.canvas.textures.forget_all()
            case events.SoundDeviceLost():
                self.audio.close()
            case events.Focus(gained):
                if gained:
                    self.audio.allow_retry()
                self.nav.top.handle(event)
            case _:
                self.nav.top.handle(event)

    # 2. Update

    def _update(self, dt: float) -> bool:
        """Let time pass for background tasks and screens. Returns whether anything changed."""
        self.audio.update(dt)
        task_finished = self.tasks.update()
        screen_changed = self.presenter.update(dt)
        self._follow_up()
        return task_finished or screen_changed

    def _follow_up(self) -> None:
        """Carry out the screens' requests, show the store's notices, and sync with the settings."""
        while self.nav.requests:
            self._carry_out(self.nav.requests.popleft())
        while self.player.store.notices:
            self.nav.notices.add(self.player.store.notices.popleft())
        self._sound.sync()
        self._language.sync()
        self._placement.sync()

    def _carry_out(self, request: Request) -> None:
        """Do what a screen asked for. Anything to do with opening a game goes to the launcher."""
        match request:
            case Action.QUIT:
                self.running = False
            case Action.MUTE:
                self.player.toggle("muted")
                is_muted = self.player.settings.muted
                self.nav.notices.add(_("Sound is off.") if is_muted else _("Sound is on."))
            case Action.FULLSCREEN:
                self.window.toggle_fullscreen()
            case Action.FORGET_ART:
                self.canvas.textures.forget_all()
            case _:
                self.launcher.grant(request)

    @cached_property
    def launcher(self) -> "Launcher":
        """What opens games. It imports every playing screen, so it is made only when needed."""
        from scenes.screens.play.launcher import Launcher

        return Launcher(self.nav, self.player, self.tasks)

    # 3. Paint

    def _paint_if_needed(self) -> bool:
        """Paint the window if it is out of date and can be painted. Returns whether it was."""
        # On Windows a minimised window reports a wrong size, which would stick.
        if not self._needs_paint or self.window.is_minimised:
            return False
        try:
            self.presenter.paint()
        except DeviceUnavailable:
            self.canvas.repaint_all()
            return False
        self.canvas.present()
        self._needs_paint = False
        self._match_window_to_screen()
        return True

    def _match_window_to_screen(self) -> None:
        """Set the window's caption, pointer and typing area to what the top screen wants."""
        screen = self.nav.top
        self.window.show_caption(screen.caption)
        self.window.show_hand(screen.wants_hand())
        area = screen.typing_area
        self.window.set_typing_area(self.canvas.to_points(area) if area else None)

    def _use_spare_time(self, dt: float, painted: bool) -> None:
        """At the end of a frame, release memory if that is due, and search a little for par."""
        if not dt:  # the first frame has a `dt` of 0, and must be quick
            return
        self._memory.release_if_due()
        self.player.find_pars(PAR_SECONDS_WHILE_PAINTING if painted else PAR_SECONDS_WHILE_STILL)

    # Starting and stopping

    def _start_devices(self) -> None:
        """Start what the first frame can do without: the icon, gamepads and audio."""
        self.window.native.set_icon(pygame.image.load(ASSETS / "icon" / "gridfall.png"))
        self.inputs.gamepads.start()
        self.audio.start()

    def close(self) -> None:
        """Let the top screen save, and then close the player's store and the window."""
        try:
            self.nav.top.leave()
        finally:
            self.player.close()
            self.inputs.gamepads.let_screen_blank()
            self.canvas.close()
            self.window.native.destroy()
            gc.unfreeze()
        for notice in self.player.store.notices:  # these are printed, since the window is gone
            report_bad_input(BadInput(notice))
