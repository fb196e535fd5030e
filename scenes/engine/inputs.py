"""Turns pygame's events into ours, and repeats a key that is held."""

from collections.abc import Hashable, Iterator
from pathlib import Path

import pygame

from scenes.engine import events, gamepad, keyboard
from scenes.engine.events import Action, Event, Press, Steer
from scenes.engine.window import Window

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.07
REPEATING = (Action.UNDO, Action.REDO, Action.ZOOM_IN, Action.ZOOM_OUT)
OUTSIDE = (-1.0, -1.0)


class Inputs:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.held: dict[Hashable, Press | Steer] = {}
        self.until_repeat = 0.0
        self.gamepads = gamepad.Gamepads()

    def poll(self, dt: float) -> Iterator[Event]:
        self.until_repeat -= dt
        while True:
            try:
                raw = pygame.event.poll()  # one at a time, so that a bad one loses no other
            except (SystemError, UnicodeDecodeError):  # a dropped name that is not UTF-8
                yield events.Drop(None)
                continue
            if raw.type == pygame.NOEVENT:
                break
            yield from self._translate(raw)
        if self.held and self.until_repeat <= 0:
            self.until_repeat = REPEAT_INTERVAL
            *_, last = self.held.values()
            if isinstance(last, Steer):
                yield last._replace(repeat=True)
            elif last.action in REPEATING:
                yield last

    def _translate(self, raw: pygame.Event) -> Iterator[Event]:
        match raw.type:
            case pygame.KEYDOWN:
                yield from self._hold(
                    raw.scancode, keyboard.meaning(raw.key, raw.scancode, raw.mod)
                )
            case pygame.KEYUP:
                yield from self._let_go(raw.scancode)
            case pygame.CONTROLLERBUTTONDOWN:
                yield from self._hold(gamepad.source_of(raw), gamepad.BUTTONS.get(raw.button))
            case pygame.CONTROLLERBUTTONUP:
                yield from self._let_go(gamepad.source_of(raw))
            case pygame.CONTROLLERAXISMOTION:
                held = self.held.get(source := gamepad.source_of(raw))
                if (leaning := gamepad.leaning(raw.axis, raw.value, held)) != held:
                    yield from self._let_go(source)
                    yield from self._hold(source, leaning)
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.plug_in(raw.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                yield from self._let_go_of_all()
            case pygame.MOUSEBUTTONDOWN if raw.button == pygame.BUTTON_LEFT:
                yield events.PointerDown(self.window.to_pixels(raw.pos))
            case pygame.MOUSEBUTTONUP if raw.button == pygame.BUTTON_LEFT:
                yield events.PointerUp(self.window.to_pixels(raw.pos))
            case pygame.MOUSEMOTION:
                yield events.PointerMove(self.window.to_pixels(raw.pos))
            case pygame.WINDOWLEAVE if not pygame.mouse.get_pressed()[0]:
                yield events.PointerMove(OUTSIDE)
            case pygame.MOUSEWHEEL:
                yield events.Scroll(raw.y)
            case pygame.DROPFILE:
                yield events.Drop(Path(raw.file))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                yield from self._let_go_of_all()
                yield events.Focus(False)
            case pygame.WINDOWFOCUSGAINED:
                yield events.Focus(True)
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                yield events.Redraw()
            case pygame.KEYMAPCHANGED:
                keyboard.printed_on.cache_clear()
                yield events.Redraw()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield events.Quit()

    def _hold(self, source: Hashable, event: Press | Steer | None) -> Iterator[Event]:
        if event is not None:
            self.held[source] = event
            self.until_repeat = REPEAT_DELAY
            yield event

    def _let_go(self, source: Hashable) -> Iterator[Event]:
        self.until_repeat = REPEAT_DELAY
        match self.held.pop(source, None):
            case Press(action):
                yield events.Release(action)
            case Steer(direction):
                yield events.StopSteering(direction)

    def _let_go_of_all(self) -> Iterator[Event]:
        for source in list(self.held):
            yield from self._let_go(source)
