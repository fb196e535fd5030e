"""Named actions, and the keys for them. Each screen has a keymap, built from these."""

from enum import Enum, auto


class Action(Enum):
    """What a key means on the shared screens. A puzzle with keys of its own has its own Enum."""

    # On every screen
    CONFIRM = auto()
    SELECT = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    HELP = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    PASTE = auto()
    QUIT = auto()
    FORGET_ART = auto()
    # In a game, and on its result
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    NEW = auto()
    COPY = auto()
    SHOW_ME = auto()
    STEP = auto()
    WATCH = auto()
    REVIEW = auto()
    CHALLENGE = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    # In a replay
    STEP_BACK = auto()
    FASTER = auto()
    SLOWER = auto()
    RACE = auto()


Keymap = dict[Enum, tuple[str, ...]]
"""The keys of each action. The first is the one shown; of two actions on a key, the later wins."""

EVERYWHERE: Keymap = {
    Action.CONFIRM: ("Enter", "Pad RT"),
    Action.SELECT: ("Space", "Pad A"),
    Action.BACK: ("Esc", "Pad B", "Pad Start"),
    Action.NEXT: ("Tab",),
    Action.PREVIOUS: ("Shift+Tab",),
    Action.HELP: ("F1",),
    Action.MUTE: ("M",),
    Action.FULLSCREEN: ("F11",),
    Action.PASTE: ("Ctrl+V",),
}
IN_A_GAME: Keymap = EVERYWHERE | {
    Action.HINT: ("H", "Pad Y"),
    Action.UNDO: ("U", "Ctrl+Z", "Pad X"),
    Action.REDO: ("Ctrl+Y", "Ctrl+Shift+Z", "Pad L3"),
    Action.RESTART: ("R",),
    Action.NEW: ("N",),
    Action.COPY: ("Ctrl+C",),
    Action.SHOW_ME: ("G", "Pad R3"),
    Action.STEP: ("F", "Pad RB"),
    Action.REVIEW: ("V",),
    Action.CHALLENGE: ("C",),
}
ZOOMING: Keymap = {Action.ZOOM_IN: ("+", "Pad RB"), Action.ZOOM_OUT: ("−", "Pad LB")}
SWITCH_KEYS = ("T", "Pad Back")
"""The keys for a screen's one switch, whatever that screen has to turn on and off."""
REPEATING = (Action.UNDO, Action.REDO, Action.STEP_BACK, Action.ZOOM_IN, Action.ZOOM_OUT)
"""The actions that repeat while their key is held."""


def action_for(key: str, keymap: Keymap) -> Enum | None:
    """The last action in the keymap that has this key, or None."""
    for action, keys in reversed(keymap.items()):
        if key in keys:
            return action
    return None
