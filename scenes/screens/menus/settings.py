"""The Settings screen. Changes apply at once."""

from functools import partial

import pygame

from assets import ASSETS
from game.catalog import PUZZLES
from game.core.grid import Size
from game.core.language import _
from game.player.settings import TEXT_SIZES, VOLUMES
from scenes.devices.keymap import Action
from scenes.puzzles import ui_of
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.screens.menus.keys import KeysScreen
from scenes.screens.menus.languages import LanguagesScreen, name_of
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.shell.switches import setting_switch, sight_switches
from scenes.ui import shapes, text
from scenes.ui.cards import place_tick, place_tile
from scenes.ui.colours import INK
from scenes.ui.form import Form, Tabs, switch
from scenes.ui.form_layouts import form_beside_hero
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

WORLDS_ACROSS = 3
WORLD_TILE_HEIGHT = 126


class SettingsScreen(Screen):
    """The player's settings, on three tabs. Each puzzle adds rows of its own to the last."""

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.caption = _("Settings")
        self.tabs = Tabs()

    def update(self, dt: float) -> None:
        self.caption = _("Settings")  # the language may just have been changed

    def lay_out(self, page: Page) -> None:
        tabs = {
            _("General"): self._add_general_rows,
            _("Scenery"): self._add_scenery_rows,
            _("Game"): self._add_game_rows,
        }
        done = Command(_("Done"), self.nav.pop, highlighted=True)
        panel = TitledPanel(self.caption, self.back, self.tabs.header(tabs), [done])
        form_beside_hero(page, panel, self.tabs.rows(tabs), "talk", _("Make yourself at home!"))

    def _add_general_rows(self, form: Form) -> None:
        """Add what a player may need before all else: sight, language and sound.

        The text size is segments, since a slider would be rescaled from under the pointer.
        """
        change = self.player.change
        settings = self.player.settings
        sizes = {size: f"{size}%" for size in TEXT_SIZES}
        form.choice(
            _("Text size"),
            sizes,
            settings.text_size,
            lambda n: change(text_size=n),
            "emblems/letters",
        )
        _large_text, high_contrast = sight_switches(self.player)
        form.switch(high_contrast, "emblems/contrast")
        choose = Command(
            name_of(settings.language),
            lambda: self.nav.push(LanguagesScreen(self.nav, self.player)),
        )
        form.commands(_("Language"), [choose], "emblems/globe")
        form.slider(_("Music"), settings.music, VOLUMES, lambda n: change(music=n), "emblems/music")
        form.slider(
            _("Effects"), settings.effects, VOLUMES, lambda n: change(effects=n), "cards/blitz"
        )
        form.switch(setting_switch(self.player, "muted", _("Mute")), "emblems/speaker")

    def _add_scenery_rows(self, form: Form) -> None:
        """Add the worlds as pictures, the light in the menus, motion and fullscreen."""
        page = form.page
        change = self.player.change
        settings = self.player.settings
        cells = form.cells(len(WORLDS), WORLDS_ACROSS, WORLD_TILE_HEIGHT)
        for cell, world in zip(cells, WORLDS, strict=True):
            is_on = world.name == settings.world
            room = place_tile(page, cell, "", is_on, partial(change, world=world.name))
            page.image(_world_picture(world.name, page.rect(room).size), room.center)
            at = room.centerx, room.bottom - text.BODY
            page.text(_(world.title), at, text.LARGE, width=room.width - text.BODY, rim=INK)
            if is_on:
                place_tick(page, cell)

        is_any = all(world.name != settings.world for world in WORLDS)
        flip = partial(change, world=WORLDS[0].name if is_any else "")
        form.switch(switch(_("Any world"), is_any, flip), "emblems/dice")
        motion = setting_switch(self.player, "reduced_motion", _("Reduced motion"))
        toggle_fullscreen = partial(self.nav.ask, Action.FULLSCREEN)
        fullscreen = switch(_("Fullscreen"), settings.fullscreen, toggle_fullscreen)
        left, right = form.pair()
        form.switch(motion, "emblems/feather", left)
        form.switch(fullscreen, "emblems/screen", right)

    def _add_game_rows(self, form: Form) -> None:
        """Add idle hints, each puzzle's rows, and the buttons for Keys and the desktop."""
        player = self.player
        form.switch(setting_switch(player, "idle_hints", _("Idle hints")), "emblems/bulb")
        for mode in PUZZLES:
            ui_of(mode).fill_settings(form, player)
        keys = Command(_("Keys"), lambda: self.nav.push(KeysScreen(self.nav, player)))
        form.commands(_("Controls"), [keys], "emblems/keys")
        launcher = [
            Command(_("Add icon"), partial(self._set_desktop_launcher, installed=True)),
            Command(_("Remove icon"), partial(self._set_desktop_launcher, installed=False)),
        ]
        form.commands(_("Desktop"), launcher, "emblems/home")

    def _set_desktop_launcher(self, installed: bool) -> None:
        """Install or remove the game's launcher on the desktop, and say how that went."""
        import game.system.desktop as desktop  # seldom needed, and slow to import

        with self.nav.notices.showing_errors():
            self.nav.notices.add(desktop.install() if installed else desktop.remove())


@slow_art
def _world_picture(world: str, size: Size) -> pygame.Surface:
    """Draw a world's scenery, small and with round corners."""
    from PIL import Image, ImageOps

    with Image.open(ASSETS / "backdrops" / f"{world}-wide.jpg") as file:
        file.draft("RGB", size)
        picture = ImageOps.fit(file, size, Image.Resampling.LANCZOS)
    return shapes.with_round_corners(surfaces.from_pillow(picture), size[1] // 9)
