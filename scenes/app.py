"""Builds the window and the scenes, and runs the loop."""

import pygame

from game.core.session import AnySession
from game.store import Store, store_path
from scenes.context import Context
from scenes.engine import events
from scenes.engine.events import Event
from scenes.engine.inputs import Inputs
from scenes.launcher import Launcher
from scenes.title import Title
from scenes.ui.cache import forget_art

FRAMES_PER_SECOND, UNFOCUSED_FRAMES_PER_SECOND = 60, 15
LONGEST_FRAME = 0.1
"""After a stall, motion goes on from where it was rather than jumping."""


class App:
    def __init__(self) -> None:
        self.context = context = Context(Store(store_path()))
        self.window, self.scenes = context.window, context.scenes
        context.launch = self.launch = Launcher(context)
        self.inputs = Inputs(self.window)
        self.size = self.window.surface.size
        self.scenes.push(Title(context))

    def open(self, session: AnySession | None) -> None:
        if session:
            self.launch.play(session, ask=False)

    def run(self) -> int:
        clock = pygame.Clock()
        self.frame(0)
        self.context.audio.start()
        self.context.change()
        clock.tick()
        while self.context.running:
            rate = FRAMES_PER_SECOND if self.context.focused else UNFOCUSED_FRAMES_PER_SECOND
            self.frame(min(clock.tick(rate) / 1000, LONGEST_FRAME))
        self.close()
        return 0

    def close(self) -> None:
        self.scenes.top.leave()
        self.context.store.close()
        self.window.native.destroy()

    def frame(self, dt: float) -> None:
        """Take input, let time pass, and draw if anything changed."""
        changed, notices = False, self.context.store.notices
        while notices:
            self.context.toasts.add(notices.popleft())
        for event in self.inputs.poll(dt):
            if self.scenes.changed or self.scenes.top.stale:
                self._draw()  # a scene learns where its buttons are by drawing them
            self._handle(event)
            changed = True
        if changed | self.scenes.update(dt) | self.context.toasts.update(dt):
            self._draw()
            self._present()

    def _handle(self, event: Event) -> None:
        match event:
            case events.Quit():
                self.context.quit()
            case events.Focus(gained):
                self.context.focused = gained
        self.scenes.top.handle(event)

    def _draw(self) -> None:
        surface = self.window.surface
        if surface.size != self.size:
            self.size = surface.size
            forget_art()
        self.scenes.draw(surface)
        self.context.toasts.draw(surface)

    def _present(self) -> None:
        top, native = self.scenes.top, self.window.native
        title = f"Gridfall – {top.caption}" if top.caption else "Gridfall"
        if native.title != title:
            native.title = title
        self.window.show_hand(top.wants_hand())
        native.flip()
