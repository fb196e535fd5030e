"""The keys. Unmodified letters are physical keys; shortcuts follow the layout."""

import sys
from functools import cache

import pygame

from scenes.engine.events import Action, Press, Steer

ARROWS = {
    pygame.KSCAN_UP: "U",
    pygame.KSCAN_LEFT: "L",
    pygame.KSCAN_DOWN: "D",
    pygame.KSCAN_RIGHT: "R",
    pygame.KSCAN_KP_8: "U",
    pygame.KSCAN_KP_4: "L",
    pygame.KSCAN_KP_2: "D",
    pygame.KSCAN_KP_6: "R",
}
WASD = {pygame.KSCAN_W: "U", pygame.KSCAN_A: "L", pygame.KSCAN_S: "D", pygame.KSCAN_D: "R"}
LETTERS = {
    Action.HINT: pygame.KSCAN_H,
    Action.UNDO: pygame.KSCAN_U,
    Action.RESTART: pygame.KSCAN_R,
    Action.NEW: pygame.KSCAN_N,
    Action.MUTE: pygame.KSCAN_M,
    Action.PEEK: pygame.KSCAN_P,
    Action.TOGGLE: pygame.KSCAN_T,
    Action.AUTOPLAY: pygame.KSCAN_G,
}
# By what they are and not where: many people turn Caps Lock into Esc.
NAMED = {
    pygame.K_RETURN: (Action.CONFIRM, "Enter"),
    pygame.K_KP_ENTER: (Action.CONFIRM, "Enter"),
    pygame.K_SPACE: (Action.SELECT, "Space"),
    pygame.K_ESCAPE: (Action.BACK, "Esc"),
    pygame.K_TAB: (Action.NEXT, "Tab"),
    pygame.K_F1: (Action.HELP, "F1"),
    pygame.K_F11: (Action.FULLSCREEN, "F11"),
    pygame.K_PLUS: (Action.ZOOM_IN, "+"),
    pygame.K_EQUALS: (Action.ZOOM_IN, "+"),
    pygame.K_KP_PLUS: (Action.ZOOM_IN, "+"),
    pygame.K_MINUS: (Action.ZOOM_OUT, "−"),
    pygame.K_KP_MINUS: (Action.ZOOM_OUT, "−"),
}
SHORTCUTS = {"Z": Action.UNDO, "Y": Action.REDO, "C": Action.COPY, "V": Action.PASTE}
MODIFIER, MODIFIER_NAME = (
    (pygame.KMOD_GUI, "Cmd") if sys.platform == "darwin" else (pygame.KMOD_CTRL, "Ctrl")
)
NAMES = dict(NAMED.values()) | {
    action: f"{MODIFIER_NAME}+{key}" for key, action in SHORTCUTS.items()
}


def meaning(key: int, scancode: int, modifiers: int) -> Press | Steer | None:
    shift = bool(modifiers & pygame.KMOD_SHIFT)
    if modifiers & MODIFIER:
        # A layout with no Latin letters keeps the shortcuts where QWERTY has them.
        letter = chr(key).upper() if key < 128 else _qwerty_letter(scancode)
        action = Action.REDO if letter == "Z" and shift else SHORTCUTS.get(letter)
        return Press(action) if action else None
    if modifiers & (pygame.KMOD_LALT | pygame.KMOD_GUI | pygame.KMOD_CTRL):
        return None
    if direction := ARROWS.get(scancode) or WASD.get(scancode):
        return Steer(direction, scancode in WASD, shift)
    for action, place in LETTERS.items():
        if place == scancode:
            return Press(action)
    return Press(NAMED[key][0]) if key in NAMED else None


def label(action: Action) -> str:
    if action in LETTERS:
        return printed_on(LETTERS[action])
    return NAMES[action]


def wasd_label() -> str:
    return "".join(map(printed_on, WASD))


@cache
def printed_on(scancode: int) -> str:
    # pygame cannot look a key up by its place, but this wrapper looks a place up by its key.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    keys = (key for key in range(ord("!"), 0x460) if places[key] == scancode)
    return next((chr(key).upper() for key in keys), _qwerty_letter(scancode))


def _qwerty_letter(scancode: int) -> str:
    return chr(ord("A") + scancode - pygame.KSCAN_A)
