"""The title menu: one card for each puzzle."""

from datetime import date
from functools import partial

from pygame import FRect as Box

from game import catalog, daily
from game.core.language import _
from scenes.context import Context
from scenes.engine.events import Action
from scenes.help import Help
from scenes.logo import Logo
from scenes.modes import MODES
from scenes.preferences import Preferences
from scenes.preview import Preview
from scenes.records import Records
from scenes.screen import Screen
from scenes.setup import Setup
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.widgets import Command


class Title(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.logo = Logo()

    def enter(self) -> None:
        store, self.today = self.context.store, date.today()
        self.waiting = {name: game for name in MODES if (game := store.latest(name, 1))}
        self.dailies_done = store.dailies_done()
        self.streak = daily.streak(self.dailies_done, self.today)
        self.previews: dict[str, Preview] = {}

    def leave(self) -> None:
        super().leave()
        self.previews = {}

    def commands(self) -> list[Command]:
        context, push = self.context, self.context.scenes.push
        return [
            Command(_("Records"), lambda: push(Records(context)), "trophy"),
            Command(_("Settings"), lambda: push(Preferences(context)), "options"),
            Command(_("Help"), lambda: push(Help(context, *MODES.values())), "help", Action.HELP),
            Command(_("Quit"), context.quit, "quit"),
        ]

    def update(self, dt: float) -> bool:
        if self.context.scenes.top is not self:
            return False
        if self.today != date.today():
            self.enter()
        # Launching comes first, so previews are made one a frame, once the menu is up.
        # Nothing falls until they are all there, or it would stutter.
        if missing := next((name for name in MODES if name not in self.previews), None):
            if dt:  # the very first frame is given no time
                self.previews[missing] = Preview(
                    self.context, catalog.open_game(MODES[missing].demo)
                )
            return True
        self.logo.animator.bounces = not self.context.settings.reduced_motion
        updates = [preview.update(dt) for preview in self.previews.values()]
        return self.logo.animator.update(dt) or any(updates)

    def compose(self, page: Page) -> None:
        box = page.stage.inflate(-48, -28)
        self.logo.draw(page, cut_top(box, 80, 12).center)
        footer = cut_bottom(box, 38, 12)
        streak = cut_bottom(box, 26, 8) if page.tall else footer
        for name, card in zip(
            MODES, (rows if page.tall else columns)(box, len(MODES), 16), strict=True
        ):
            self._draw_card(page, card, name)
        colour = theme.colours.amber if self.streak else theme.colours.muted
        page.icon("calendar", (streak.x + 16, streak.centery), 22, colour)
        words = _("Daily streak: {}").format(self.streak)
        page.text(
            words, (streak.x + 34, streak.centery), colour=colour, anchor="midleft", width=250
        )
        commands = self.commands()
        widgets.buttons(
            page, columns(cut_right(footer, min(603, footer.width)), len(commands)), commands
        )

    def _draw_card(self, page: Page, card: Box, name: str) -> None:
        mode, context, start = MODES[name], self.context, partial(self._start, name)
        page.accent_name = mode.accent
        page.panel(card, page.accent if page.spot(card, start, focusable=False) else None)
        picture = card.inflate(-28, -28)
        box = cut_right(picture, 330, 16) if page.tall else picture
        lowest, lower, main = (cut_bottom(box, height, 6) for height in (34, 34, 46))
        label = _("Continue") if name in self.waiting else _("Play")
        widgets.button(page, main, Command(label, start, "play", lit=True), default=True)
        done = (self.today.isoformat(), name) in self.dailies_done
        options = Command(
            _("Options"), lambda: context.scenes.push(Setup(context, name)), "options"
        )
        today = Command(
            _("Daily done") if done else _("Daily"),
            partial(self._daily, name),
            "check" if done else "calendar",
        )
        widgets.buttons(page, columns(lower, 2, 6), [options, today])
        if mode.shortcut:
            label, icon = mode.shortcut
            widgets.button(
                page, lowest, Command(_(label), lambda: mode.view().shortcut(context), icon)
            )
        page.paragraph(_(mode.tagline), cut_bottom(box, 42, 0))
        page.text(_(mode.title), cut_bottom(box, 38, 4).center, 30, page.accent, weight=theme.BLACK)
        if preview := self.previews.get(name):
            preview.draw(page.surface, page.rect(picture))

    def _start(self, name: str) -> None:
        context = self.context
        if name in self.waiting:
            context.launch.resume(self.waiting[name].id)
        else:
            context.play_kind(context.chosen_kind(name, MODES[name].first_kind))

    def _daily(self, name: str) -> None:
        context, game = self.context, daily.daily_game(name, self.today)
        if saved := context.store.in_progress(game.rules.kind, game.record.daily):
            context.launch.resume(saved.id)
        else:
            context.launch.play(game)
