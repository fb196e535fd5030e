"""The keys' names. Unmodified letters are physical keys; shortcuts follow the layout."""

import sys
from functools import cache

import pygame

from scenes.devices import events, sdl
from scenes.devices.events import Steer

ARROWS = {
    **dict.fromkeys((pygame.KSCAN_UP, pygame.KSCAN_KP_8), "Up"),
    **dict.fromkeys((pygame.KSCAN_LEFT, pygame.KSCAN_KP_4), "Left"),
    **dict.fromkeys((pygame.KSCAN_DOWN, pygame.KSCAN_KP_2), "Down"),
    **dict.fromkeys((pygame.KSCAN_RIGHT, pygame.KSCAN_KP_6), "Right"),
}
WASD = {"W": "U", "A": "L", "S": "D", "D": "R"}
MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
LETTERS = {pygame.KSCAN_A + index: chr(ord("A") + index) for index in range(26)}
# By what they are and not where: many people turn Caps Lock into Esc.
NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), "+"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), "−"),
}
SIGNS = {"+": "+", "-": "−"}
"""By what was typed: on many layouts one of them is not the unshifted name of any key."""
IS_MAC = sys.platform == "darwin"


def name_of(key: int, scancode: int, modifiers: int, typed: str) -> str | None:
    letter = LETTERS.get(scancode, "")
    if scancode in MODIFIERS:
        return None
    if modifiers & (pygame.KMOD_GUI if IS_MAC else pygame.KMOD_CTRL):
        # A layout with no Latin letters keeps the shortcuts where QWERTY has them.
        letter = chr(key).upper() if ord(" ") < key < 127 else letter
        is_redo = modifiers & pygame.KMOD_SHIFT and letter == "Z"
        return "Ctrl+Shift+Z" if is_redo else f"Ctrl+{letter}" if letter else None
    if modifiers & (pygame.KMOD_LALT | pygame.KMOD_GUI | pygame.KMOD_CTRL):
        return None
    if name := ARROWS.get(scancode) or SIGNS.get(typed) or NAMED.get(key, letter):
        return "Shift+Tab" if name == "Tab" and modifiers & pygame.KMOD_SHIFT else name
    other = pygame.key.name(key, use_compat=False)
    return f"{other} key" if other in LETTERS.values() else other  # a letter in an unusual place


def is_alt_enter(key: int, modifiers: int) -> bool:
    return NAMED.get(key) == "Enter" and bool(modifiers & pygame.KMOD_ALT)


def steering(name: str) -> Steer | None:
    """The direction that a usual key or a button of the pad steers in, if it does."""
    if (arrow := name.removeprefix("Pad ")) in ARROWS.values():
        return Steer(arrow[0], device=events.ARROWS)
    if name in WASD:
        return Steer(WASD[name], secondary=True, device=events.WASD)
    return None


@cache
def printed(name: str) -> str:
    """What the player's keyboard has printed on a key."""
    if name not in LETTERS.values():
        return name.replace("Ctrl", "Cmd") if IS_MAC else name
    places = _places()
    keys = (key for key in range(ord("!"), 0x460) if LETTERS.get(places[key]) == name)
    return next((chr(key).upper() for key in keys), name)


def stop_typing() -> None:
    """On X11 an input method takes the keys if characters are asked for, so few layouts ask."""
    pygame.key.stop_text_input()
    places = _places()
    has_signs = places[pygame.K_MINUS] and (places[pygame.K_PLUS] or places[pygame.K_EQUALS])
    sdl.report_characters(not has_signs)


def _places() -> pygame.key.ScancodeWrapper:
    """pygame cannot look a key up by its place, but this looks a place up by its key."""
    return pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
