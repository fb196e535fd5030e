"""Slide."""

from functools import cache

from game.core.kind import Kind
from game.core.language import N_
from game.core.record import Record
from scenes.board.puzzle import Parts, Puzzle


@cache
def _parts() -> Parts:
    from scenes.board.ghost import SmallBoard
    from scenes.puzzles.slide import controls, cropping, help, hud, levels, options, speed, swap
    from scenes.puzzles.slide.level_view import view_for

    ways = {None: controls.SlideControls, "swap": swap.SwapControls, "speed": speed.SpeedControls}
    return Parts(
        view=view_for,
        controls=lambda shown, play: ways[shown.rules.variant](shown, play),
        hud=hud.hud,
        ending=hud.ending,
        tips=hud.tips,
        ways=options.ways,
        options=options.fill_form,
        option_words=hud.WAYS,
        help=help.topics,
        commands=options.commands,
        settings=options.settings,
        offers_show_me=True,
        dress=options.dress,
        level_hud=levels.level_hud,
        album=options.album,
        next_picture=options.next_picture,
        ghost=SmallBoard,
        pasted=speed.pasted,
        harder=options.harder,
        open_picture=cropping.Cropping,
    )


SLIDE = Puzzle(
    N_("Slide"),
    Kind("slide", 1, (3, 3)),
    Record("slide1-3x3-DEMO", picture="fox"),
    3,
    "#e8437c",
    _parts,
)
