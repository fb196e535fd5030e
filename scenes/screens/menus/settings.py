"""The Settings screen. Changes apply at once."""

from functools import partial

from game.catalog import PUZZLES
from game.core import language
from game.core.language import _
from game.player.settings import TEXT_SIZES, VOLUMES
from scenes.devices.keymap import Action
from scenes.puzzles import ui_of
from scenes.screens.menus.keys import KeysScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.shell.switches import setting_switch
from scenes.ui import text, widgets
from scenes.ui.form import Form, form_panel, switch
from scenes.ui.layout import columns
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.widgets import Command


class SettingsScreen(Screen):
    """A form of the player's settings, among which each puzzle adds rows of its own."""

    scroll_height = 1020

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.caption = _("Settings")

    def update(self, dt: float) -> None:
        self.caption = _("Settings")  # the language may just have been changed

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page).inflate(0 if page.is_portrait else -110, 0)
        form_panel(page, box, self._fill_form, at_top=page.is_enlarged)

    def _fill_form(self, form: Form) -> None:
        """Add every row of settings to the form, from the top."""
        self._add_volume_row(form)
        self._add_theme_and_world_row(form)
        self._add_text_size_row(form)
        self._add_language_row(form)
        for mode in PUZZLES:
            ui_of(mode).fill_settings(form, self.player)
        self._add_comfort_row(form)
        self._add_desktop_row(form)

    def _add_volume_row(self, form: Form) -> None:
        change = self.player.change
        effects = self.player.settings.effects
        music = self.player.settings.music
        effects_box, music_box = form.halves(_("Volume"))
        label = _("Effects {}").format(effects)
        form.stepper(effects_box, label, effects, VOLUMES, lambda volume: change(effects=volume))
        label = _("Music {}").format(music)
        form.stepper(music_box, label, music, VOLUMES, lambda volume: change(music=volume))

    def _add_theme_and_world_row(self, form: Form) -> None:
        """Add the choice of theme, with the world's stepper beside it, or under it if tall."""
        change = self.player.change
        settings = self.player.settings
        themes = {"night": _("Night"), "day": _("Day"), "contrast": _("High contrast")}
        form.choice(_("Look"), themes, settings.theme, lambda theme: change(theme=theme))
        box = form.row()

        worlds = {"": _("any")} | {world.name: _(world.title) for world in WORLDS}
        names = list(worlds)
        chosen = names.index(settings.world) if settings.world in names else 0
        label = _("World: {}").format(worlds[names[chosen]])
        form.stepper(box, label, chosen, range(len(names)), lambda n: change(world=names[n]))

    def _add_text_size_row(self, form: Form) -> None:
        current = self.player.settings.text_size
        sizes = [
            Command(
                f"{size}%", partial(self.player.change, text_size=size), highlighted=size == current
            )
            for size in TEXT_SIZES
        ]
        widgets.buttons(form.page, columns(form.row(_("Text size")), len(sizes)), sizes)

    def _add_language_row(self, form: Form) -> None:
        """Add the languages, each by its own name, or by its code if no font can draw that."""
        names = {"": _("Automatic")}
        for code in language.LANGUAGES:
            own_name = language.native_name(code)
            names[code] = own_name if text.can_draw(own_name) else code
        current = self.player.settings.language
        form.choice(_("Language"), names, current, lambda code: self.player.change(language=code))

    def _add_comfort_row(self, form: Form) -> None:
        """Add the switches for motion, idle hints and mute, and the button for Keys."""
        player = self.player
        commands = [
            setting_switch(player, "reduced_motion", _("Reduced motion")),
            setting_switch(player, "idle_hints", _("Idle hints")),
            setting_switch(player, "muted", _("Mute")),
            Command(_("Keys"), lambda: self.nav.push(KeysScreen(self.nav, player)), "keys"),
        ]
        form.commands(_("Comfort"), commands)

    def _add_desktop_row(self, form: Form) -> None:
        """Add the switch for fullscreen, and the buttons for the desktop's launcher."""
        toggle_fullscreen = partial(self.nav.ask, Action.FULLSCREEN)
        commands = [
            switch(_("Fullscreen"), self.player.settings.fullscreen, toggle_fullscreen),
            Command(_("Add to desktop"), partial(self._set_desktop_launcher, installed=True)),
            Command(_("Take off desktop"), partial(self._set_desktop_launcher, installed=False)),
        ]
        form.commands(_("Desktop"), commands)

    def _set_desktop_launcher(self, installed: bool) -> None:
        """Install or remove the game's launcher on the desktop, and say how that went."""
        import game.system.desktop as desktop  # seldom needed, and slow to import

        with self.nav.notices.showing_errors():
            self.nav.notices.add(desktop.install() if installed else desktop.remove())
