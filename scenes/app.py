"""Builds the window and the scenes, and runs the loop."""

import gc
import signal
from pathlib import Path

from game.core.language import _
from game.core.par import find_par, wants_par
from game.launch import Launch
from game.store import Store, store_path
from scenes.context import Context, Launcher
from scenes.engine import events
from scenes.engine.background import Background
from scenes.engine.events import Event
from scenes.engine.inputs import Inputs
from scenes.engine.pacing import Pacer
from scenes.logo import app_icon
from scenes.title import Title
from scenes.ui.cache import forget_art

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


def run(launch: Launch) -> int:
    app = App()
    for name in filter(vars(signal).get, STOP_SIGNALS):
        signal.signal(getattr(signal, name), lambda *_args: app.context.quit())
    try:
        if launch != Launch():
            app.context.launch.open(launch)
        app.loop()
    finally:
        app.close()
    return 0


def _make_launcher(context: Context) -> Launcher:
    """It imports every playing screen, which the title's first picture does not wait for."""
    from scenes.launcher import GameLauncher

    return GameLauncher(context)


class App:
    def __init__(self) -> None:
        self.context = context = Context(Store(store_path()), _make_launcher)
        self.window, self.scenes = context.window, context.scenes
        self.inputs = Inputs(self.window)
        self.size = self.window.surface.size
        self.scenes.push(Title(context))
        gc.freeze()  # or each full collection would walk every module, and stall a frame
        gc.enable()

    def loop(self) -> None:
        self.frame(0)
        self._start_devices()
        pacer, drew = Pacer(), True
        while self.context.running:
            busy = drew or bool(self.inputs.held or Background.running)
            drew = self.frame(pacer.wait(busy, self.context.focused, self.scenes.top.times_input))

    def _start_devices(self) -> None:
        """All that the first picture can do without."""
        self.window.native.set_icon(app_icon(64))
        self.inputs.gamepads.start()
        self.context.audio.start()
        self.context.apply_volumes()

    def frame(self, dt: float) -> bool:
        """Take input, let time pass, and draw if anything changed."""
        context, changed = self.context, False
        for event in self.inputs.poll(dt):
            if self._needs_fresh_buttons(event, changed):
                self._draw()
            self._handle(event)
            changed = True
        changed |= context.errands.update()
        while context.store.notices:
            context.toasts.add(context.store.notices.popleft())
        if changed := changed | self.scenes.update(dt) | context.toasts.update(dt):
            self._draw()
            self._present()
        return changed

    def _needs_fresh_buttons(self, event: Event, others_came_first: bool) -> bool:
        """A scene learns where its buttons are, and which are enabled, by drawing them."""
        if isinstance(event, events.Redraw | events.Focus | events.PointerMove):
            return False
        clicks = isinstance(event, events.PointerUp)
        return self.scenes.changed or self.scenes.top.stale or (clicks and others_came_first)

    def close(self) -> None:
        try:
            self.scenes.top.leave()
            for session in filter(wants_par, self.context.finished):
                list(find_par(session))
                self.context.store.save(session)
        finally:
            self.context.store.close()
            self.window.native.destroy()
            gc.unfreeze()

    def _handle(self, event: Event) -> None:
        context = self.context
        match event:
            case events.Quit():
                context.quit()
            case events.Drop(None):
                context.toasts.add(
                    _("That file’s name is not valid text. Rename it and try again.")
                )
            case events.Drop(Path() as path):
                context.launch.open_file(path)
            case events.Focus(gained):
                context.focused = gained
                context.apply_volumes()
        self.scenes.top.handle(event)

    def _draw(self) -> None:
        surface = self.window.surface
        if surface.size != self.size:
            self.size = surface.size
            forget_art()
            if not self.window.fullscreen:
                width, height = self.window.native.size
                self.context.change(window_width=width, window_height=height)
        if self.scenes.changed:
            gc.collect()  # a closed scene is a few objects in a cycle, holding megabytes of art
        self.scenes.draw(surface)
        self.context.toasts.draw(surface)

    def _present(self) -> None:
        top, native = self.scenes.top, self.window.native
        title = f"Gridfall – {top.caption}" if top.caption else "Gridfall"
        if native.title != title:
            native.title = title
        self.window.show_hand(top.wants_hand())
        native.flip()
