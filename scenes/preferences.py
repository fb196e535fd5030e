"""The Settings screen. Changes apply at once."""

from collections.abc import Callable
from functools import partial

from game.core.errors import BadInput
from game.core.language import _
from scenes.screen import Screen
from scenes.ui import text
from scenes.ui.form import Form, form_panel, switch
from scenes.ui.page import Page, columns
from scenes.ui.widgets import Command

VOLUMES = range(11)


class Preferences(Screen):
    def compose(self, page: Page) -> None:
        self.caption = _("Settings")
        form_panel(
            page, self.sheet(page, self.caption).inflate(0 if page.tall else -230, 0), self._fill
        )

    def _fill(self, form: Form) -> None:
        context, settings = self.context, self.context.settings

        def setter(name: str) -> Callable[[object], None]:
            return lambda value: context.change(**{name: value})

        def toggle(label: str, name: str) -> Command:
            return switch(label, getattr(settings, name), partial(context.toggle, name))

        effects, music = columns(form.row(_("Volume")), 2)
        form.stepper(effects, _("Effects {}"), settings.effects, VOLUMES, setter("effects"))
        form.stepper(music, _("Music {}"), settings.music, VOLUMES, setter("music"))
        themes = {"night": _("Night"), "day": _("Day"), "contrast": _("High contrast")}
        form.choice(_("Theme"), themes, settings.theme, setter("theme"))
        chinese = "简体中文" if text.can_draw("简") else "Chinese"
        languages = {"": _("Automatic"), "en": "English", "zh": chinese}
        form.choice(_("Language"), languages, settings.language, setter("language"))
        arrows = {False: _("Push a tile"), True: _("Move the gap")}
        form.choice(
            _("Arrow keys in Slide"), arrows, settings.arrows_move_gap, setter("arrows_move_gap")
        )
        comforts = [
            toggle(_("Reduced motion"), "reduced_motion"),
            toggle(_("Idle hints"), "idle_hints"),
            toggle(_("Mute"), "muted"),
        ]
        form.commands(_("Comfort"), comforts)
        fullscreen = switch(
            _("Fullscreen"), context.window.fullscreen, context.window.toggle_fullscreen
        )
        add, remove = partial(self._launcher, install=True), partial(self._launcher, install=False)
        form.commands(
            _("Desktop"),
            [
                fullscreen,
                Command(_("Add a launcher"), add),
                Command(_("Remove the launcher"), remove),
            ],
        )

    def _launcher(self, install: bool) -> None:
        import game.desktop as desktop  # seldom needed, and slow to import

        try:
            self.context.toasts.add(desktop.install() if install else desktop.remove())
        except BadInput as error:
            self.context.toasts.add(str(error))
