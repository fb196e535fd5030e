"""Turns pygame's events into ours, and repeats a key that is held."""

import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from scenes.devices import events, gamepad, keyboard
from scenes.devices.bindings import Bindings
from scenes.devices.events import Device, Event, Key, Point, Press, Steer
from scenes.devices.keymap import REPEATING, Action, Keymap, action_for

REPEAT_DELAY = 0.35
"""The seconds for which a key is held before it first repeats."""
REPEAT_INTERVAL = 0.07
WHEEL_INTERVAL = 0.1
"""The least time between two scrolls in one direction. A trackpad sends a stream of them."""
PAGE_KEYS = {"PageUp": events.Scroll(4), "PageDown": events.Scroll(-4)}
Held = Press | Steer | Key | events.Scroll
"""The events that a key, button or stick can make by going down."""


class Inputs:
    """Reads pygame's event queue, and yields the game's own events. The app polls it each frame.

    Nothing else reads that queue, so a screen never meets a key code. It is sent `Steer("L")`,
    whether that came from an arrow key, WASD, a D-pad or a stick, and `Press(Action.UNDO)` for
    whichever key or button means Undo.

    A key goes through three steps. `keyboard.name_of` names it, the player's `Bindings` turn that
    into the usual key for the job, and the top screen's keymap finds the usual key's action.

    It owns the gamepads, and knows what is held down. So it repeats a held key itself, in the same
    way for every device, and releases everything when the window loses the focus.
    """

    def __init__(
        self,
        keymap: Callable[[], Keymap | None],
        bindings: Callable[[], Bindings],
        to_pixels: Callable[[Point], Point],
    ) -> None:
        """Take the functions that return the top screen's keymap and the player's bindings.

        They are called at each press, since the last press may have changed the screen. While the
        keymap is None, keys are passed on by name, as `Key` events. `to_pixels` converts the
        mouse's position from the window's points.
        """
        self._keymap = keymap
        self._bindings = bindings
        self._to_pixels = to_pixels
        self.held: dict[Hashable, Held] = {}
        """The event of each key, button or stick that is down, in the order of pressing."""
        self._until_repeat: dict[Device, float] = {}
        self.gamepads = gamepad.Gamepads()
        self._held_by_axis: dict[Hashable, Steer | str | None] = {}
        self._scrolled_at = 0.0
        self._scrolled_by = 0

    def poll(self, dt: float) -> Iterator[Event]:
        """Yield an event for all that has happened in the last `dt` seconds, then any repeats."""
        for device in self._until_repeat:
            self._until_repeat[device] -= dt
        self.gamepads.update(dt)
        while True:
            try:
                raw = pygame.event.poll()  # one at a time, so that a bad one loses no other
            except (SystemError, UnicodeDecodeError):  # a dropped name that is not UTF-8
                yield events.Drop(None)
                continue
            if raw.type == pygame.NOEVENT:
                break
            yield from self._translate(raw)
        yield from self._repeats()

    def _repeats(self) -> Iterator[Event]:
        """For each device that is due to repeat, yield the last event that it holds down.

        Only directions, Backspace and the actions in `REPEATING` repeat.
        """
        last_held = {event.device: event for event in self.held.values()}
        for device, event in last_held.items():
            if self._until_repeat[device] > 0:
                continue
            self._until_repeat[device] = REPEAT_INTERVAL
            if isinstance(event, Steer):
                yield replace(event, repeat=True)
            elif event == Key("Backspace") or (
                isinstance(event, Press) and event.action in REPEATING
            ):
                yield event

    def _translate(self, raw: pygame.Event) -> Iterator[Event]:
        """Yield the game's events for one of pygame's. There may be none, or several."""
        match raw.type:
            case pygame.KEYDOWN if keyboard.is_alt_enter(raw.key, raw.mod):
                yield Press(Action.FULLSCREEN)
            case pygame.KEYDOWN:
                key = keyboard.name_of(raw.key, raw.scancode, raw.mod, raw.unicode)
                yield from self._press(raw.scancode, key, bool(raw.mod & pygame.KMOD_SHIFT))
            case pygame.TEXTINPUT:
                yield events.Typed(raw.text)
            case pygame.TEXTEDITING:
                yield events.Composing(raw.text)
            case pygame.KEYUP:
                yield from self._release(raw.scancode)
            case pygame.CONTROLLERBUTTONDOWN:
                self.gamepads.keep_screen_awake()
                button = gamepad.BUTTONS.get(raw.button)
                yield from self._press(gamepad.source_of(raw), button, pad=gamepad.device_of(raw))
            case pygame.CONTROLLERBUTTONUP:
                yield from self._release(gamepad.source_of(raw))
            case pygame.CONTROLLERAXISMOTION:
                yield from self._move_axis(raw)
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.plug_in(raw.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                yield from self._release_all()
                yield events.GamepadLost()
            case pygame.AUDIODEVICEREMOVED if raw.which and not raw.iscapture:  # 0 if not in use
                yield events.SoundDeviceLost()
            case pygame.MOUSEBUTTONDOWN if raw.button == pygame.BUTTON_LEFT:
                yield events.PointerDown(self._to_pixels(raw.pos))
            case pygame.MOUSEBUTTONUP if raw.button == pygame.BUTTON_LEFT:
                yield events.PointerUp(self._to_pixels(raw.pos))
            case pygame.MOUSEMOTION:
                yield events.PointerMove(self._to_pixels(raw.pos))
            case pygame.WINDOWLEAVE if not pygame.mouse.get_pressed()[0]:
                yield events.PointerMove(events.OUTSIDE)
            case pygame.MOUSEWHEEL if raw.y:
                yield from self._throttled_scroll(raw.y)
            case pygame.DROPFILE:
                yield events.Drop(Path(raw.file))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                yield from self._release_all()
                yield events.Focus(False)
            case pygame.WINDOWFOCUSGAINED:
                yield events.Focus(True)
            case pygame.KEYMAPCHANGED:
                keyboard.printed_letter.cache_clear()
                yield events.LayoutChanged()
            case (
                pygame.WINDOWSIZECHANGED
                | pygame.WINDOWEXPOSED
                | pygame.WINDOWRESTORED
                | pygame.RENDER_TARGETS_RESET  # Direct3D 9 sends it at every resize
            ):
                yield events.Redraw()
            case pygame.RENDER_DEVICE_RESET:
                yield events.Redraw(textures_lost=True)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield Press(Action.QUIT)

    def _move_axis(self, raw: pygame.Event) -> Iterator[Event]:
        """Treat a stick or trigger as a button: yield a release and a press as it crosses over."""
        source = gamepad.source_of(raw)
        before = self._held_by_axis.get(source)
        now = gamepad.axis_meaning(raw.axis, raw.value, before)
        self._held_by_axis[source] = now
        if now != before:
            self.gamepads.keep_screen_awake()
            yield from self._release(source)
            yield from self._press(source, now, pad=gamepad.device_of(raw))

    def _throttled_scroll(self, amount: int) -> Iterator[Event]:
        """Yield a Scroll for a turn of the wheel, unless one in that direction was just sent."""
        now = time.perf_counter()
        is_same_direction = amount * self._scrolled_by > 0
        if is_same_direction and now - self._scrolled_at < WHEEL_INTERVAL:
            return
        self._scrolled_at = now
        self._scrolled_by = amount
        yield events.Scroll(amount, device=events.MOUSE)

    def _press(
        self,
        source: Hashable,
        key: Steer | str | None,
        shift: bool = False,
        pad: Device | None = None,
    ) -> Iterator[Event]:
        """Note that a key, or a button or stick of `pad`, is down. Yields its event, if any."""
        event = self._event_for_key(key, shift) if isinstance(key, str) else key
        if event is None:
            return
        if pad:
            event = replace(event, device=pad)
        self.held[source] = event
        self._until_repeat[event.device] = REPEAT_DELAY
        yield event

    def _event_for_key(self, key: str, shift: bool) -> Held | None:
        """The event that the player's key stands for on the top screen."""
        keymap = self._keymap()
        if keymap is None:
            return Key(key) if key else None
        usual_key = self._bindings().usual(key)
        if steer := keyboard.steering(usual_key):
            return replace(steer, shift=shift)
        if action := action_for(usual_key, keymap):
            return Press(action)
        return PAGE_KEYS.get(usual_key)

    def _release(self, source: Hashable) -> Iterator[Event]:
        """Note that a key, button or stick is up. Yields the event that ends its press, if any."""
        event = self.held.pop(source, None)
        if event is None:
            return
        self._until_repeat[event.device] = REPEAT_DELAY
        if isinstance(event, Press):
            yield events.Release(event.action, device=event.device)
        elif isinstance(event, Steer):
            yield events.StopSteering(event.direction, device=event.device)

    def _release_all(self) -> Iterator[Event]:
        """Treat all that is held as let go, and yield the events that end those presses."""
        for source in list(self.held):
            yield from self._release(source)
