"""Maze's topics in the help."""

from functools import partial

from game.core.language import _
from game.maze.footprints import WALKED
from scenes.board.dioramas import GEM_PICTURE
from scenes.board.help_pictures import arrow_keys, pointing_at
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.devices.keymap import SWITCH_KEYS
from scenes.puzzles.maze.camera import Scale
from scenes.puzzles.maze.diorama.trail import SIDE_CELLS, prints
from scenes.puzzles.maze.tricks import TRICKS


def help_chapters(keys: Bindings) -> dict[str, list[Topic]]:
    """Maze's topics, by the title of their chapter. They name the player's own keys."""
    return {_("Basics"): _basic_topics(keys), _("Tricks"): _trick_topics()}


def _basic_topics(keys: Bindings) -> list[Topic]:
    keyboard = _("Arrows or {}: tap for one room, hold to walk on, Shift to run to the next fork.")
    mouse = _("Trace a corridor with the button held, or click along one.")
    footprints = _("Bright where you have walked once, and faint where you have walked back.")
    view = _("The wheel, {} and {} zoom. {}, or a click on the map, shows a large maze whole.")
    view_keys = [keys.label(key) for key in ("+", "−", SWITCH_KEYS[0])]
    return [
        Topic("cards/maze", _("Goal"), _("Walk Pip to the gate. Par is the shortest walk.")),
        Topic(arrow_keys, _("Keyboard"), keyboard.format(keys.wasd_label())),
        Topic(partial(pointing_at, "cards/giant"), _("Mouse"), mouse),
        Topic(
            lambda side: prints(WALKED, "R", Scale.of(side / SIDE_CELLS)), _("Trail"), footprints
        ),
        Topic("emblems/map", _("View"), view.format(*view_keys)),
        Topic(
            "cards/doors", _("Never stuck"), _("Wherever you go, there is still a way to the gate.")
        ),
    ]


def _trick_topics() -> list[Topic]:
    gems = _("If the maze has gems, the gate opens when you hold them all.")
    topics = [Topic(GEM_PICTURE, _("Gems"), gems)]
    topics += [Topic(trick.picture, _(trick.title), _(trick.rule)) for trick in TRICKS.values()]
    return topics
