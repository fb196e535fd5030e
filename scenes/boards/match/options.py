"""Match's options."""

from collections.abc import Callable
from functools import partial

from game.core.code import join
from game.core.grid import Size
from game.core.language import _, later
from game.match.rules import SIDES, MatchRules
from scenes.boards.match.journey import journey_command
from scenes.boards.match.panel import WAYS
from scenes.context import Context
from scenes.ui.form import Form, switch
from scenes.ui.widgets import Command

ABOUT = {
    "moves": later("Score all you can in 30 moves."),
    "blitz": later("Score all you can in 60 seconds, with no undo and no hints."),
    "zen": later("No clock and no end: climb the levels at your own pace."),
}


def fill_form(
    context: Context, form: Form, rules: MatchRules, choose: Callable[[str], None]
) -> None:
    size = rules.level.grid.width, rules.level.grid.height

    def change(size: Size, way: str = rules.way) -> None:
        choose(join("match1", f"{size[0]}x{size[1]}", way))

    ways = [
        Command(_(name), partial(change, size, way), lit=way == rules.way)
        for way, name in WAYS.items()
    ]
    form.commands(_("Way to play"), [*ways, journey_command(context)])
    form.note(_(ABOUT[rules.way]))
    presets = {(6, 6): _("Small"), (8, 8): _("Classic"), (10, 10): _("Large")}
    form.size(presets, (9, 7), SIDES, size, change)
    flip = partial(context.toggle, "idle_hints")
    form.commands(_("Help"), [switch(_("Idle hints"), context.settings.idle_hints, flip)])
