"""Slide's topics in the help."""

from functools import partial

from game.core.language import _
from scenes.board.help_pictures import arrow_keys, pointing_at
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.controls import SlideControls


def help_chapters(keys: Bindings) -> dict[str, list[Topic]]:
    """Slide's topics, by the title of their chapter. They name the player's own keys."""
    return {
        _("Basics"): _basic_topics(keys),
        _("Getting better"): _learning_topics(keys),
        _("Picture"): _picture_topics(keys),
        _("Speed"): _speed_topics(keys),
    }


def _basic_topics(keys: Bindings) -> list[Topic]:
    goal = _("Put the tiles in order, with the gap at the bottom right.")
    by_mouse = _("Click or drag any tile in line with the gap: its row follows.")
    by_keys = _("Arrows or {} push a tile into the gap.").format(keys.wasd_label())
    starred = _("Slide each starred tile to its flag. The rest can go anywhere.")
    return [
        Topic("cards/slide", _("Goal"), goal),
        Topic(partial(pointing_at, "emblems/tile-star"), _("Mouse"), by_mouse),
        Topic(arrow_keys, _("Keyboard"), by_keys),
        Topic("pieces/flag-1", _("Starred tiles"), starred),
    ]


def _learning_topics(keys: Bindings) -> list[Topic]:
    peek = _("Hold {}, or hold the small picture, to see it whole.")
    peek_key = keys.label(SlideControls.keymap[SlideAction.PEEK][0])
    method = _("Rows from the top, then the last two by columns. The pause menu has lessons.")
    par = _("The solver’s count of moves. Hints take a longer way, which you can learn.")
    return [
        Topic("emblems/tile-picture", _("Peek"), peek.format(peek_key)),
        Topic("cards/learn", _("A way to start"), method),
        Topic("emblems/star", _("Par"), par),
    ]


def _picture_topics(keys: Bindings) -> list[Topic]:
    photo = _("Drop a picture on the window, or choose Use my photo in the Album.")
    swap = _("There is no gap: any two tiles change places. Bring each one home.")
    swapping = _("Drag one tile onto another, click both, or use the arrows and {}.")
    pointing = partial(pointing_at, "emblems/tile-picture")
    return [
        Topic("cards/album", _("Your photo"), photo),
        Topic("cards/swap", _("Swap"), swap),
        Topic(pointing, _("Swapping"), swapping.format(keys.label("Space"))),
    ]


def _speed_topics(keys: Bindings) -> list[Topic]:
    deal = _("{} deals the next scramble. A solve you give up is a DNF: did not finish.")
    averages = _("Averages without the best and worst times. Press a time to review it.")
    fringe = _("One colour for the top row and left column, the next for those inside them.")
    size = _("{} and {} change the size. A solve that you have begun waits for you.")
    hover = _("In Speed, pass over the gap to begin. Tiles then slide as you point at them.")
    return [
        Topic("cards/speed", _("Speed"), deal.format(keys.label("Space"))),
        Topic("emblems/trophy", _("Ao5, Ao12 and Ao100"), averages),
        Topic("emblems/harder", _("Size"), size.format(keys.label("+"), keys.label("−"))),
        Topic("cards/slide", _("Numbers by fringe"), fringe),
        Topic(partial(pointing_at, "cards/slide"), _("Move on hover"), hover),
    ]
