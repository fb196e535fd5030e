"""The screen on which a player picks their picture and colour, with nothing to read."""

from functools import partial
from typing import Any

from game.core.language import _
from game.player import players
from game.player.players import Profile
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import portraits, shapes
from scenes.ui.cards import Card, place_block, place_tick
from scenes.ui.form import Form, switch
from scenes.ui.form_layouts import form_beside_preview
from scenes.ui.page import Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

PICTURES_ACROSS = 4
PICTURE_HEIGHT = 104
SWATCH_HEIGHT = 60


class PortraitScreen(Screen):
    """Tiles of pictures and of colours, beside the portrait that they make. Each press is saved."""

    def __init__(self, nav: Nav, player: Player, profile: Profile) -> None:
        super().__init__(nav)
        self.player = player
        self.profile = profile
        self.caption = profile.name

    def _change(self, **facts: Any) -> None:
        with self.nav.notices.showing_errors():
            self.profile = players.update(self.profile._replace(**facts))
            if self.profile.id == self.player.profile.id:
                self.player.become(self.profile)

    def lay_out(self, page: Page) -> None:
        done = Command(_("Done"), self.nav.pop, "check", highlighted=True)
        panel = TitledPanel(self.caption, self.back, commands=[done])
        _box, preview = form_beside_preview(page, panel, self._add_rows)
        side = min(preview.size) * 0.9
        if not page.look.high_contrast:
            page.image(shapes.glow(page.px(side * 1.3), "#ffffff"), preview.center)
        portraits.place_portrait(page, preview.center, side, self.profile)

    def _add_rows(self, form: Form) -> None:
        profile = self.profile
        tiles = [
            Card("", "", sprite, partial(self._change, picture=name), name == profile.picture)
            for name, sprite in portraits.SPRITES.items()
        ]
        form.tiles(tiles, PICTURES_ACROSS, PICTURE_HEIGHT)
        count = len(portraits.COLOURS)
        swatches = form.cells(count, count, SWATCH_HEIGHT)
        for cell, (name, colour) in zip(swatches, portraits.COLOURS.items(), strict=True):
            form.page.add_hotspot(cell, partial(self._change, colour=name))
            face = place_block(form.page, cell, colour)
            if form.page.look.high_contrast:
                form.page.fill(face, colour)
            if name == profile.colour:
                place_tick(form.page, cell)
        flip = partial(self._change, is_small_child=not profile.is_small_child)
        description = _("Easy games on the title")
        form.switch(
            switch(_("Small child"), profile.is_small_child, flip, description), "cards/swap"
        )
