"""The card that ends a game of two: who won, the running tally, and Rematch."""

from collections.abc import Sequence

from pygame import FRect as Box

from game.core.language import _
from game.player.players import Profile
from scenes.board.effects import Effects
from scenes.devices.events import Event
from scenes.shell.dialog import Dialog
from scenes.shell.screen import Nav
from scenes.ui import cards, portraits, shapes, text, widgets
from scenes.ui.layout import columns, cut_bottom
from scenes.ui.page import Page
from scenes.ui.widgets import Command

SIZE = (560, 440)
ENLARGED_SIZE = (440, 236)
DEAF_SECONDS = 1.2
"""The loser is still pressing keys when the card comes, so it waits longer than most."""


class VerdictScreen(Dialog):
    """Shows both players with their wins, over the buttons that the playing screen gives it."""

    may_scroll = False

    def __init__(
        self,
        nav: Nav,
        profiles: Sequence[Profile],
        winner: int | None,
        tally: Sequence[int],
        buttons: Sequence[Command],
    ) -> None:
        """The first of the `buttons` is the main one."""
        super().__init__(nav)
        self._profiles = profiles
        self._winner = winner
        self._tally = tally
        self._buttons = buttons
        self._confetti = Effects(self.timeline)
        self._has_cheered = False
        self.caption = _("A dead heat!")
        if winner is not None:
            self.caption = _("{} wins!").format(profiles[winner].name)

    def commands(self) -> Sequence[Command]:
        return self._buttons

    def deaf_seconds(self, event: Event) -> float:
        return DEAF_SECONDS

    def update(self, dt: float) -> None:
        self._confetti.update()
        if self.is_laid_out and not self._has_cheered:
            self._has_cheered = True
            self.nav.play_sound("win")
            self._confetti.throw_confetti(self.page, self.page.stage.center)

    def lay_out(self, page: Page) -> None:
        room = self.lay_out_dialog(
            page, self.caption, *(ENLARGED_SIZE if page.is_enlarged else SIZE)
        )
        main, *others = self._buttons
        lesser = columns(cut_bottom(room, room.height * 0.15), len(others))
        widgets.button(page, cut_bottom(room, room.height * 0.22), main, default=True)
        widgets.buttons(page, lesser, others)
        for side, cell in enumerate(columns(room, 2)):
            self._place_side(page, cell, side)
        page.add_paint(self._confetti.paint)

    def _place_side(self, page: Page, box: Box, side: int) -> None:
        """Lay out a player's picture beside their wins. The winner's has a trophy."""
        profile = self._profiles[side]
        colour = portraits.colour_of(profile)
        rim = shapes.rim_of(colour)
        room = cards.place_block(page, box, colour)
        name = cut_bottom(room, min(text.HEADING + 6, room.height / 3), 0)
        page.text(profile.name, name.center, name.height * 0.8, width=name.width, rim=rim)
        length = min(room.height, room.width * 0.66)
        inward = -1 if side else 1
        x = room.centerx - inward * (room.width - length) / 2
        portraits.place_portrait(page, (x, room.centery), length, profile)
        at = room.centerx + inward * length / 2, room.centery
        page.text(str(self._tally[side]), at, min(text.GIANT, length * 0.6), rim=rim)
        if side == self._winner:
            page.sprite(
                "emblems/trophy", (x - inward * length * 0.36, room.y + length / 8), length / 2
            )
