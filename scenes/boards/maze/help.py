"""Maze's help."""

from functools import partial

from game.core.language import _
from scenes.boards.maze import art
from scenes.boards.mode import Topic
from scenes.engine import keyboard
from scenes.engine.events import Action


def topics() -> dict[str, list[Topic]]:
    keys = _("Arrows or {}: tap for one room, hold to walk on, Shift to run to the next fork.")
    view = _("The wheel, + and − zoom. {} shows a large maze whole.")
    return {
        _("Maze"): [
            Topic(
                partial(art.gate, True),
                _("Goal"),
                _("Walk to the glowing door at the bottom right."),
            ),
            Topic("keys", _("Keyboard"), keys.format(keyboard.wasd_label())),
            Topic(
                "pointer",
                _("Mouse"),
                _("Trace a corridor with the button held, or click along one."),
            ),
            Topic(
                lambda side: art.footpath("L", "R", side, art.trail_colours()),
                _("Trail"),
                _("Bright where you have walked once, and faint where you have walked back."),
            ),
            Topic(
                art.jewel,
                _("Gems"),
                _("If the maze has gems, the door opens when you hold them all."),
            ),
            Topic("eye", _("View"), view.format(keyboard.label(Action.TOGGLE))),
        ]
    }
