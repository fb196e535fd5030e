"""The keys' names. Unmodified letters are physical keys; shortcuts follow the layout."""

import sys
from functools import cache

import pygame

from scenes.devices.events import Steer

ARROWS = {
    **dict.fromkeys((pygame.KSCAN_UP, pygame.KSCAN_KP_8), "U"),
    **dict.fromkeys((pygame.KSCAN_LEFT, pygame.KSCAN_KP_4), "L"),
    **dict.fromkeys((pygame.KSCAN_DOWN, pygame.KSCAN_KP_2), "D"),
    **dict.fromkeys((pygame.KSCAN_RIGHT, pygame.KSCAN_KP_6), "R"),
}
WASD = {"W": "U", "A": "L", "S": "D", "D": "R"}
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
IS_MAC = sys.platform == "darwin"


def meaning(key: int, scancode: int, modifiers: int) -> Steer | str | None:
    """A direction, or the key's name in a keymap."""
    shift, letter = bool(modifiers & pygame.KMOD_SHIFT), LETTERS.get(scancode, "")
    if modifiers & (pygame.KMOD_GUI if IS_MAC else pygame.KMOD_CTRL):
        # A layout with no Latin letters keeps the shortcuts where QWERTY has them.
        letter = chr(key).upper() if key < 128 else letter
        return "Ctrl+Shift+Z" if shift and letter == "Z" else f"Ctrl+{letter}"
    if modifiers & (pygame.KMOD_LALT | pygame.KMOD_GUI | pygame.KMOD_CTRL):
        return None
    if direction := ARROWS.get(scancode) or WASD.get(letter):
        return Steer(direction, letter in WASD, shift)
    return NAMED.get(key, letter)


@cache
def label(name: str) -> str:
    """What the player's keyboard has printed on a key."""
    if name not in LETTERS.values():
        return name.replace("Ctrl", "Cmd") if IS_MAC else name
    # pygame cannot look a key up by its place, but this wrapper looks a place up by its key.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    keys = (key for key in range(ord("!"), 0x460) if LETTERS.get(places[key]) == name)
    return next((chr(key).upper() for key in keys), name)


def wasd_label() -> str:
    return "".join(map(label, WASD))
