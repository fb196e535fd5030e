"""Slide's options."""

from collections.abc import Callable
from functools import partial

from game.core.code import join
from game.core.grid import Size
from game.core.language import _, later
from game.pictures.library import ILLUSTRATIONS, PHOTO, PLAIN
from game.slide.rules import SlideRules
from game.slide.tiles import SIDES
from scenes.boards.slide.art import thumbnail
from scenes.boards.slide.browser import open_browser
from scenes.context import Context
from scenes.ui.form import Form, switch
from scenes.ui.page import columns
from scenes.ui.widgets import Command

ABOUT = {
    None: later("Slide tiles into the gap, in as few moves as you can."),
    "swap": later("For young children: no gap, no clock, and any two tiles swap."),
    "speed": later("For speed-sliders: no animation, exact times and averages."),
}


def fill_form(
    context: Context, form: Form, rules: SlideRules, choose: Callable[[str], None]
) -> None:
    size = rules.start.width, rules.start.height

    def change(size: Size, variant: str | None = rules.variant) -> None:
        choose(join("slide1", f"{size[0]}x{size[1]}", variant))

    ways = {None: _("Classic"), "swap": _("Swap"), "speed": _("Speed")}
    form.choice(_("Way to play"), ways, rules.variant, partial(change, size))
    form.note(_(ABOUT[rules.variant]))
    presets = {(3, 3): _("Easy"), (4, 4): _("Medium"), (5, 5): _("Hard")}
    form.size(presets, (6, 4), SIDES, size, change)
    settings, is_speed = context.settings, rules.variant == "speed"
    chosen = "fringe" if is_speed and settings.picture not in PLAIN else settings.picture
    if not is_speed:
        _pictures(context, form, chosen)
    plain = {"rows": _("Numbers by row"), "fringe": _("Numbers by fringe")}
    form.choice(
        _("Tiles") if is_speed else "", plain, chosen, lambda name: context.change(picture=name)
    )
    if is_speed:
        form.commands(
            "",
            [
                switch(
                    _("Move on hover"), settings.hover_moves, partial(context.toggle, "hover_moves")
                )
            ],
        )
    else:
        numbers = switch(_("Show numbers"), settings.numbers, partial(context.toggle, "numbers"))
        form.commands(
            "", [Command(_("Use my photo"), partial(open_browser, context), "photo"), numbers]
        )


def _pictures(context: Context, form: Form, chosen: str) -> None:
    names = [*ILLUSTRATIONS, *([chosen] if PHOTO.fullmatch(chosen) else [])]
    page, side = form.page, 66
    for cell, name in zip(columns(form.row(_("Picture"), side), len(names)), names, strict=True):
        box = cell.inflate(side - cell.width, 0)
        hovered = page.spot(box, partial(context.change, picture=name))
        page.image(thumbnail(name, page.px(side)), box.center)
        if name == chosen or hovered:
            page.outline(box.inflate(2, 2), page.accent, 9, 4 if name == chosen else 1.5)
