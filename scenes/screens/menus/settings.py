"""The Settings screen. Changes apply at once."""

from collections.abc import Callable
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
from scenes.ui.form import ROW, Form, form_panel, switch
from scenes.ui.layout import GAP, columns, cut_right
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.widgets import Command


class SettingsScreen(Screen):
    length = 1020

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Settings"))
        form_panel(
            page, box.inflate(0 if page.tall else -110, 0), self._fill, at_top=page.is_enlarged
        )

    def _fill(self, form: Form) -> None:
        player, settings = self.player, self.player.settings

        def setter(name: str) -> Callable[[object], None]:
            return lambda value: player.change(**{name: value})

        volumes = {"effects": _("Effects {}"), "music": _("Music {}")}
        for box, (name, label) in zip(form.halves(_("Volume")), volumes.items(), strict=True):
            volume = getattr(settings, name)
            form.stepper(box, label.format(volume), volume, VOLUMES, setter(name))
        self._fill_look(form)
        sizes = [
            Command(f"{size}%", partial(setter("text_size"), size), lit=size == settings.text_size)
            for size in TEXT_SIZES
        ]
        widgets.buttons(form.page, columns(form.row(_("Text size")), len(sizes)), sizes)
        own_names = {code: language.own_name(code) for code in language.LANGUAGES}
        languages = {
            code: name if text.can_draw(name) else code for code, name in own_names.items()
        }
        form.choice(
            _("Language"), {"": _("Automatic")} | languages, settings.language, setter("language")
        )
        for mode in PUZZLES:
            ui_of(mode).fill_settings(form, player)
        comforts = [
            setting_switch(player, "reduced_motion", _("Reduced motion")),
            setting_switch(player, "idle_hints", _("Idle hints")),
            setting_switch(player, "muted", _("Mute")),
            Command(_("Keys"), lambda: self.nav.push(KeysScreen(self.nav, player)), "keys"),
        ]
        form.commands(_("Comfort"), comforts)
        desktop = [
            switch(_("Fullscreen"), settings.fullscreen, partial(self.nav.ask, Action.FULLSCREEN)),
            Command(_("Add to desktop"), partial(self._launcher, install=True)),
            Command(_("Take off desktop"), partial(self._launcher, install=False)),
        ]
        form.commands(_("Desktop"), desktop)

    def _fill_look(self, form: Form) -> None:
        change, settings = self.player.change, self.player.settings
        themes = {"night": _("Night"), "day": _("Day"), "contrast": _("High contrast")}
        worlds = {"": _("any")} | {world.name: _(world.title) for world in WORLDS}
        names, width = list(worlds), form.rest.width
        chosen = names.index(settings.world) if settings.world in names else 0
        beside = None if form.page.tall else cut_right(form.rest, width * 0.32)
        form.choice(_("Look"), themes, settings.theme, lambda theme: change(theme=theme))
        form.rest.width = width
        box = beside.move_to(height=ROW, bottom=form.rest.y - GAP) if beside else form.row()
        words = _("World: {}").format(worlds[names[chosen]])
        form.stepper(box, words, chosen, range(len(names)), lambda n: change(world=names[n]))

    def _launcher(self, install: bool) -> None:
        import game.system.desktop as desktop  # seldom needed, and slow to import

        with self.nav.notices.of_faults():
            self.nav.notices.add(desktop.install() if install else desktop.remove())
