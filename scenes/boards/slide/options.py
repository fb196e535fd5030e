"""Slide's options."""

from collections.abc import Callable
from functools import partial

from game.core.code import join
from game.core.language import _
from game.pictures.library import ILLUSTRATIONS
from game.slide.rules import SlideRules
from game.slide.tiles import SIDES
from scenes.boards.slide.art import thumbnail
from scenes.context import Context
from scenes.ui.form import Form, Size, switch
from scenes.ui.page import columns


def fill_form(
    context: Context, form: Form, rules: SlideRules, choose: Callable[[str], None]
) -> None:
    size = rules.start.width, rules.start.height

    def resize(size: Size) -> None:
        choose(join("slide1", f"{size[0]}x{size[1]}", rules.variant))

    presets = {(3, 3): _("Easy"), (4, 4): _("Medium"), (5, 5): _("Hard")}
    form.size(presets, (6, 4), SIDES, size, resize)
    page = form.page
    for box, name in zip(columns(form.row(_("Picture"), 72), 6), ILLUSTRATIONS, strict=False):
        page.spot(box, partial(context.change, picture=name))
        page.image(thumbnail(name, page.rect(box).size), box.center)
        if name == context.settings.picture:
            page.outline(box, page.accent, 9, 4)
    numbers = switch(_("Numbers"), context.settings.numbers, partial(context.toggle, "numbers"))
    form.commands("", [numbers])
