"""Maze's help."""

from game.core.language import _
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.devices.keymap import SWITCH_KEYS
from scenes.puzzles.maze import art
from scenes.puzzles.maze.land import WALKED
from scenes.puzzles.maze.tricks import TRICKS


def topics(keys: Bindings) -> dict[str, list[Topic]]:
    by_keys = _("Arrows or {}: tap for one room, hold to walk on, Shift to run to the next fork.")
    view = _("The wheel, {} and {} zoom. {}, or a click on the map, shows a large maze whole.")
    trail = _("Bright where you have walked once, and faint where you have walked back.")
    gems = _("If the maze has gems, the gate opens when you hold them all.")
    mouse = _("Trace a corridor with the button held, or click along one.")
    return {
        _("Maze"): [
            Topic("hero/wave", _("Goal"), _("Walk Pip to the gate. Par is the shortest walk.")),
            Topic("keys", _("Keyboard"), by_keys.format(keys.wasd_label())),
            Topic("pointer", _("Mouse"), mouse),
            Topic(lambda side: art.dash(WALKED, True, side // 2), _("Trail"), trail),
            Topic(
                "pieces/map",
                _("View"),
                view.format(*map(keys.label, ("+", "−", SWITCH_KEYS[0]))),
            ),
            Topic(
                "undo", _("Never stuck"), _("Wherever you go, there is still a way to the gate.")
            ),
        ],
        _("Tricks"): [
            Topic(art.JEWEL, _("Gems"), gems),
            *(Topic(trick.picture, _(trick.title), _(trick.rule)) for trick in TRICKS.values()),
        ],
    }
