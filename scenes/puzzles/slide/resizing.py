"""Changing the size of Speed's board, without leaving it."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from game.core.session import AnySession
from game.slide.tiles import SIDES
from scenes.puzzles.slide.actions import SlideAction
from scenes.shell.player import Player
from scenes.shell.requests import Deal, PlayKind
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.layout import cut_left, cut_right
from scenes.ui.page import Page
from scenes.ui.widgets import Command

BUTTON_OVERHANG = 6
"""How much higher the buttons are than their row."""


@dataclass(frozen=True)
class SizeStepper:
    """The row of Speed's HUD that shows the board's size, between the buttons that change it."""

    game: AnySession
    nav: Nav
    player: Player

    def commands(self) -> list[Command]:
        """The commands that take a row and a column off the board, and that add one of each."""
        width, height = self.game.rules.typed_kind.size
        commands = []
        for step, label, icon, action in (
            (-1, _("Smaller board"), "minus", SlideAction.SMALLER),
            (1, _("Larger board"), "plus", SlideAction.LARGER),
        ):
            size = width + step, height + step
            # A 2×2 is often solved by the move that starts the clock.
            is_allowed = all(side in SIDES for side in size) and size != (2, 2)
            change = partial(self._change_to, size)
            commands.append(Command(label, change, icon, action, is_allowed))
        return commands

    def _change_to(self, size: Size) -> None:
        """Go on with the solve that waits at another size, or deal one. This one is kept."""
        kind = replace(self.game.rules.typed_kind, size=size)
        self.player.choose_kind(kind)
        waiting = self.player.store.in_progress(str(kind))
        if waiting and waiting.turns:
            self.nav.ask(PlayKind(str(kind)))
        else:
            self.nav.ask(Deal(str(kind), ask=False))
        if self.game.playing and self.game.record.turns:
            self.nav.notices.add(self._where_the_solve_waits())

    def _where_the_solve_waits(self) -> str:
        """The notice for a solve that is left. No size leads back to a race or a pasted board."""
        rules = self.game.rules
        if self.game.record.aside or rules.category != rules.kind:
            return _("This one stays saved, under Records.")
        return _("Your {}×{} solve waits for you.").format(*rules.typed_kind.size)

    def __call__(self, page: Page, box: Box) -> None:
        side = box.height
        page.fill(box, radius=side / 2)
        ends = cut_left(box, side, 0), cut_right(box, side, 0)
        for end, command in zip(ends, self.commands(), strict=True):
            widgets.round_button(page, end.center, side + BUTTON_OVERHANG, command)
        label = "{}×{}".format(*self.game.rules.typed_kind.size)
        page.text(label, box.center, max(text.SMALL, side * 0.66), width=box.width)
