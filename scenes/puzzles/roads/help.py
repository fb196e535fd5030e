"""Roads' topics in the help."""

from functools import partial

from game.core.language import _
from scenes.board.help_pictures import arrow_keys, pointing_at
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.roads import art
from scenes.puzzles.roads.tricks import TRICKS


def help_chapters(keys: Bindings) -> dict[str, list[Topic]]:
    """Roads' topics, by the title of their chapter. They name the player's own keys."""
    goal = _("Slide the tiles until Pip can walk to the gate. Only slides count toward par.")
    mouse = _("Click or drag a tile to slide it. Click the footprints on a lit one to walk there.")
    keyboard = _("The arrows slide, and {} walks. {} switches the arrows between the two.")
    fixed = _("Pip’s tile, the gate’s and nailed ones do not slide. Walk him aside, and back.")
    return {
        _("Basics"): [
            Topic("cards/roads", _("Goal"), goal),
            Topic(partial(pointing_at, "roads/woodland/tile-6"), _("Mouse"), mouse),
            Topic(
                arrow_keys, _("Keyboard"), keyboard.format(keys.wasd_label(), keys.label("Space"))
            ),
            Topic(art.nailed_tile, _("Fixed tiles"), fixed),
        ],
        _("Tricks"): [Topic(trick.picture, _(trick.title), _(trick.rule)) for trick in TRICKS],
    }
