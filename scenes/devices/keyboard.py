"""The keys' names. Unmodified letters are physical keys; shortcuts follow the layout."""

import sys
from functools import cache

import pygame

from game.core.language import N_, _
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
# These keys are known by their key codes and not their places, since many people turn Caps Lock
# into Esc.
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
WORDS = (
    *(N_("Enter"), N_("Space"), N_("Esc"), N_("Tab"), N_("Shift"), N_("Ctrl")),
    *(N_("Up"), N_("Down"), N_("Left"), N_("Right")),
)
"""The names of keys that are words, and so are translated."""
SIGNS = {"+": "+", "-": "−"}
"""The keys that are known by what they type. On many layouts, one of them needs Shift."""
IS_MAC = sys.platform == "darwin"
ASCII_DELETE = 127
PRINTED_CHARACTERS = range(ord("!"), 0x460)
"""The characters that are looked for on the letter keys: from Latin up to Cyrillic."""


def name_of(key: int, scancode: int, modifiers: int, typed: str) -> str | None:
    """The name that keymaps use for a key press, such as `W`, `Enter` or `Ctrl+Z`.

    Returns None for a modifier alone, and for a combination that is left to the system.
    """
    if scancode in MODIFIERS:
        return None
    if modifiers & (pygame.KMOD_GUI if IS_MAC else pygame.KMOD_CTRL):
        return _shortcut_name(key, scancode, modifiers)
    if modifiers & (pygame.KMOD_LALT | pygame.KMOD_GUI | pygame.KMOD_CTRL):
        return None
    name = ARROWS.get(scancode) or SIGNS.get(typed) or NAMED.get(key) or LETTERS.get(scancode)
    if name == "Tab" and modifiers & pygame.KMOD_SHIFT:
        return "Shift+Tab"
    if name:
        return name
    name = pygame.key.name(key, use_compat=False)
    if name in LETTERS.values():  # a letter in a place where QWERTY has none
        return f"{name} key"
    return name


def _shortcut_name(key: int, scancode: int, modifiers: int) -> str | None:
    """The name of a key pressed with Ctrl or Cmd, such as `Ctrl+C`. None if it has no character."""
    if ord(" ") < key < ASCII_DELETE:
        letter = chr(key).upper()
    elif scancode in LETTERS:
        # A layout with no Latin letters keeps the shortcuts where QWERTY has them.
        letter = LETTERS[scancode]
    else:
        return None
    if letter == "Z" and modifiers & pygame.KMOD_SHIFT:
        return "Ctrl+Shift+Z"
    return f"Ctrl+{letter}"


def is_alt_enter(key: int, modifiers: int) -> bool:
    return NAMED.get(key) == "Enter" and bool(modifiers & pygame.KMOD_ALT)


def steering(name: str) -> Steer | None:
    """The Steer event of a usual key or D-pad button, by its name. None if it does not steer."""
    arrow = name.removeprefix("Pad ")
    if arrow in ARROWS.values():
        return Steer(arrow[0], device=events.ARROWS)
    if name in WASD:
        return Steer(WASD[name], secondary=True, device=events.WASD)
    return None


def printed_label(name: str) -> str:
    """What the player's keyboard has printed on the key of this name, in their language."""
    if name in LETTERS.values():
        return printed_letter(name)
    if name.startswith("Pad "):
        return _("Pad {}").format(printed_label(name.removeprefix("Pad ")))
    parts = name.replace("Ctrl", "Cmd").split("+") if IS_MAC else name.split("+")
    return "+".join(_(part) if part in WORDS else part for part in parts)


@cache
def printed_letter(name: str) -> str:
    """The letter on the key that QWERTY gives this name: `Z` for `W` on AZERTY."""
    scancodes = _scancodes_by_key()
    for key in PRINTED_CHARACTERS:
        if LETTERS.get(scancodes[key]) == name:
            return chr(key).upper()
    return name


def stop_typing() -> None:
    """End text input, so that the keys play the game again.

    On X11 an input method takes the keys if characters are asked for. So they are asked for only on
    a layout that has no plain keys for plus and minus.
    """
    pygame.key.stop_text_input()
    places = _scancodes_by_key()
    has_signs = places[pygame.K_MINUS] and (places[pygame.K_PLUS] or places[pygame.K_EQUALS])
    sdl.report_characters(not has_signs)


def _scancodes_by_key() -> pygame.key.ScancodeWrapper:
    """A table from key codes to scancodes, in the current layout. It has 0 for a missing key.

    pygame cannot look a key up by its place, but this looks a place up by its key.
    """
    return pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
