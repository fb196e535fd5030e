"""Slide's topics in the help."""

from game.core.language import _
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.controls import SlideControls


def classic_topics(keys: Bindings) -> list[Topic]:
    """The help for the classic game, naming the keys that the player has bound."""
    by_keys = _("Arrows or {} push a tile into the gap.").format(keys.wasd_label())
    peek = _("Hold {}, or hold the small picture, to see it whole.")
    peek_key = keys.label(SlideControls.keymap[SlideAction.PEEK][0])
    return [
        Topic("check", _("Goal"), _("Put the tiles in order, with the gap at the bottom right.")),
        Topic(
            "pointer",
            _("Mouse"),
            _("Click or drag any tile in line with the gap: its row follows."),
        ),
        Topic("keys", _("Keyboard"), by_keys),
        Topic("eye", _("Peek"), peek.format(peek_key)),
        Topic(
            "numbers",
            _("A way to start"),
            _("Rows from the top, then the last two by columns. The pause menu has lessons."),
        ),
        Topic(
            "hint",
            _("Par"),
            _("The solver’s count of moves. Hints take a longer way, which you can learn."),
        ),
        Topic(
            "emblems/camera",
            _("Your photo"),
            _("Drop a picture on the window, or choose Use my photo in the Album."),
        ),
    ]


def variant_topics(keys: Bindings) -> list[Topic]:
    """The help for Swap and Speed, naming the keys that the player has bound."""
    space = keys.label("Space")
    return [
        Topic(
            "photo",
            _("Swap"),
            _("There is no gap: any two tiles change places. Bring each one home."),
        ),
        Topic(
            "pointer",
            _("Swapping"),
            _("Drag one tile onto another, click both, or use the arrows and {}.").format(space),
        ),
        Topic(
            "emblems/clock",
            _("Speed"),
            _("{} deals the next scramble. A solve you give up is a DNF: did not finish.").format(
                space
            ),
        ),
        Topic(
            "emblems/trophy",
            _("Ao5, Ao12 and Ao100"),
            _("Averages without the best and worst times. Press a time to review it."),
        ),
        Topic(
            "numbers",
            _("Numbers by fringe"),
            _("One colour for the top row and left column, the next for those inside them."),
        ),
        Topic(
            "pointer",
            _("Move on hover"),
            _("In Speed, pass over the gap to begin. Tiles then slide as you point at them."),
        ),
    ]
