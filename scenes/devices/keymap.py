"""Named actions, and the keys for them. Each screen has a keymap, built from these."""

from enum import Enum

Action = Enum(
    "Action",
    """CONFIRM SELECT BACK NEXT PREVIOUS HELP MUTE FULLSCREEN PASTE QUIT FORGET_ART
    HINT UNDO REDO RESTART NEW COPY SHOW_ME WATCH REVIEW RACE LEARN TIMES
    PEEK NUMBERS HOVER SEE_ALL PRINT ZOOM_IN ZOOM_OUT TURN
    PLAY_PAUSE STEP STEP_BACK FASTER SLOWER SAVE""",
)
Keymap = dict[Action, tuple[str, ...]]
"""An action's first key is the one that is shown. Where two share a key, the later has it."""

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
}
ZOOMING: Keymap = {Action.ZOOM_IN: ("+", "Pad RB"), Action.ZOOM_OUT: ("−", "Pad LB")}
SWITCH_KEYS = ("T", "Pad Back")
"""For the one thing that a screen has to switch."""
REPEATING = (Action.UNDO, Action.REDO, Action.STEP_BACK, Action.ZOOM_IN, Action.ZOOM_OUT)


def action_for(key: str, keymap: Keymap) -> Action | None:
    return next((action for action, keys in reversed(keymap.items()) if key in keys), None)
