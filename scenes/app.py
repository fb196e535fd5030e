"""Builds the parts, and runs the loop."""

import gc
import math
import signal
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from assets import ASSETS
from game.core import language, table_cache
from game.core.errors import BadInput, complain
from game.core.language import _
from game.launch import Launch
from game.player import players
from game.player.settings import Settings
from scenes.devices import events, keyboard, memory, sdl
from scenes.devices.audio import Audio
from scenes.devices.background import BackgroundTask
from scenes.devices.events import Event
from scenes.devices.inputs import Inputs
from scenes.devices.keymap import Action, Keymap
from scenes.devices.pacing import Pacer, StallWatch
from scenes.devices.window import Window, system_languages
from scenes.render.canvas import Canvas
from scenes.render.textures import DeviceUnavailable
from scenes.screens.menus.title import TitleScreen
from scenes.shell.navigator import Navigator
from scenes.shell.player import Player
from scenes.shell.presenter import Presenter
from scenes.shell.requests import OpenFile, Request
from scenes.shell.screen import Nav
from scenes.shell.tasks import BackgroundTasks
from scenes.ui import text

if TYPE_CHECKING:
    from scenes.screens.play.launcher import Launcher

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
EVERYWHERE = (Action.MUTE, Action.FULLSCREEN, Action.PASTE, Action.QUIT)
PASSING = (events.PointerMove, events.Release, events.StopSteering, events.Redraw, events.Focus)
"""They press no button, so a page that is a little out of date will do."""
SEARCH_SECONDS = {True: 0.002, False: 0.012}
"""For finding par, in a frame that was painted and in one that was not."""


def run(launch: Launch) -> int:
    app = App(launch.player)
    for name in filter(vars(signal).get, STOP_SIGNALS):
        signal.signal(getattr(signal, name), lambda *_args: app.nav.ask(Action.QUIT))
    try:
        if launch.session or launch.mode:
            app.launcher.open(launch)
        app.loop()
    finally:
        app.close()
    return 0


class App:
    def __init__(self, profile: players.Profile | None = None) -> None:
        language.use(language.preferred(system_languages()))  # for a store that will not open
        self.player = player = Player(profile or players.latest())
        self.window = Window(player.settings)
        self.canvas, self.audio = Canvas(self.window.native), Audio()
        self.window.restore(player.settings)
        self.nav: Nav = Navigator()
        self.tasks = BackgroundTasks(self.nav.notices.add)
        self.presenter = Presenter(self.canvas, self.nav, player)
        self.inputs = Inputs(self._keymap, lambda: player.keys, self.canvas.to_pixels)
        self.running = True
        self._placed = player.profile.id, self.window.as_settings()
        self._speak(player.settings)
        self._tidied: object = None
        self._was_resting = False
        self._needs_paint = False
        self._stalls = StallWatch()
        self.nav.push(TitleScreen(self.nav, player))
        gc.freeze()  # or each full collection would walk every module, and stall a frame
        gc.enable()

    @cached_property
    def launcher(self) -> "Launcher":
        """It imports every playing screen, which the title's first frame does not wait for."""
        from scenes.screens.play.launcher import Launcher

        return Launcher(self.nav, self.player, self.tasks)

    def _keymap(self) -> Keymap | None:
        return None if self.nav.top.takes_keys else self.nav.top.keymap

    def loop(self) -> None:
        self.frame(0)
        self._start_devices()
        pacer, painted = Pacer(self.canvas.accelerated), True
        self._stalls.start()
        while self.running:
            busy, threads = painted or bool(self.inputs.held), bool(BackgroundTask.running)
            painted = self.frame(
                pacer.wait(busy, threads, self.nav.focused, self.nav.top.times_input)
            )

    def _start_devices(self) -> None:
        """All that the first frame can do without."""
        self.window.native.set_icon(pygame.image.load(ASSETS / "icon" / "gridfall.png"))
        self.inputs.gamepads.start()
        self.audio.start()

    def frame(self, dt: float) -> bool:
        """Take input, let time pass, and paint if anything changed. True if it painted."""
        presenter, changed = self.presenter, False
        screen_before = self.nav.top
        self.audio.update(dt)
        for event in self._events(dt):
            if presenter.lacks_page or (changed and not isinstance(event, PASSING)):
                presenter.lay_out()  # an earlier event may have moved the buttons
            self._handle(event)
            changed = True
        changed |= self.tasks.update() | presenter.update(dt)
        if self.nav.top is not screen_before:
            self.audio.allow_retry()
        self._follow_up()
        if changed or presenter.is_stale:
            presenter.lay_out()
            self._needs_paint = True
        painted = self._needs_paint and self._paint()
        if painted:
            self._needs_paint = False
            self.window.show_caption(self.nav.top.caption)
            self.window.show_hand(self.nav.top.wants_hand())
            area = self.nav.top.typing_area
            self.window.take_text(self.canvas.to_points(area) if area else None)
        if dt and not (self.canvas.textures.busy or self.nav.top.times_input):
            self._tidy()
        self.player.find_pars(SEARCH_SECONDS[painted])
        return painted

    def _events(self, dt: float) -> Iterator[Event]:
        """The input, with any stall first. Windows holds the loop inside the poll for input."""
        for event in self.inputs.poll(dt):
            yield from self._stalls.check()
            yield event
            self._stalls.reset()  # a game that was slow to open should not begin paused
        yield from self._stalls.check()

    def _paint(self) -> bool:
        """False if the window cannot be painted now."""
        if self.window.is_minimised:  # on Windows it would give a wrong size, which would stick
            return False
        try:
            self.presenter.paint()
        except DeviceUnavailable:
            self.canvas.forget_picture()
            return False
        self.canvas.present()
        return True

    def _tidy(self) -> None:
        """Memory is given back once a screen has opened, and again when it comes to rest."""
        is_resting = self.presenter.is_resting
        if self._tidied is not self.nav.top or (is_resting and not self._was_resting):
            if is_resting:
                table_cache.drop_all()
            memory.release()
        self._tidied, self._was_resting = self.nav.top, is_resting

    def close(self) -> None:
        try:
            self.nav.top.leave()
        finally:
            self.player.close()
            self.inputs.gamepads.let_screen_blank()
            self.canvas.close()
            self.window.native.destroy()
            gc.unfreeze()
        for notice in self.player.store.notices:  # the window is gone
            complain(BadInput(notice))

    def _handle(self, event: Event) -> None:
        presenter, screen = self.presenter, self.nav.top
        if isinstance(event, events.Press | events.Steer | events.Pointer | events.Scroll):
            presenter.idle = 0 if self.nav.focused else math.inf
            presenter.by_keys = not isinstance(event, events.Pointer)
        match event:
            case events.Press(Action() as action) if action in EVERYWHERE:
                self.nav.ask(action)
            case events.Drop(None):
                self.nav.notices.add(
                    _("That file’s name is not valid text. Rename it and try again.")
                )
            case events.Drop(Path() as path):
                self.nav.ask(OpenFile(path))
            case events.Typed() | events.Composing() if not self.window.typing_area:
                if isinstance(event, events.Composing) and event.text:
                    sdl.report_characters(False)  # an input method is taking the game's keys
            case events.LayoutChanged() if not self.window.typing_area:
                keyboard.stop_typing()
            case events.Redraw(textures_lost):
                self.canvas.forget_picture()
                if textures_lost:
                    self.canvas.textures.forget_all()
            case events.SoundDeviceLost():
                self.audio.close()
            case events.Focus(gained):
                self.nav.focused, presenter.idle = gained, 0 if gained else math.inf
                if gained:
                    self.audio.allow_retry()
                screen.handle(event)
            case _:
                screen.handle(event)
        self._follow_up()

    def _follow_up(self) -> None:
        """Carry out what the screens asked for, and bring the devices in line with the settings."""
        while self.nav.requests:
            self._grant(self.nav.requests.popleft())
        while self.player.store.notices:
            self.nav.notices.add(self.player.store.notices.popleft())
        settings = self.player.settings
        loudness = 0 if settings.muted or not self.nav.focused else 0.1
        tune = self.presenter.look.world.name
        self.audio.set(tune, settings.effects * loudness, settings.music * loudness)
        for sound in self.nav.take_sounds():
            self.audio.play(sound)
        if settings.language != self._language:
            self._speak(settings)
        if (placed := (self.player.profile.id, self.window.as_settings())) != self._placed:
            self._placed = placed
            self.player.change(**placed[1])

    def _grant(self, request: Request) -> None:
        match request:
            case Action.QUIT:
                self.running = False
            case Action.MUTE:
                self.player.toggle("muted")
                self.nav.notices.add(
                    _("Sound is off.") if self.player.settings.muted else _("Sound is on.")
                )
            case Action.FULLSCREEN:
                self.window.toggle_fullscreen()
            case Action.FORGET_ART:
                self.canvas.textures.forget_all()
            case _:
                self.launcher.grant(request)

    def _speak(self, settings: Settings) -> None:
        self._language = settings.language
        language.use(wanted := settings.language or language.preferred(system_languages()))
        if not text.can_draw(language.own_name(wanted)):
            # Each catalogue gives this in English, with the name of a font.
            self.nav.notices.add(_("This language needs a font that is not installed."))
            language.use("en")
