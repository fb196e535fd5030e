"""The result. It takes the panel's place, so that nothing covers the board."""

import glob
from collections.abc import Sequence
from functools import partial

from pygame import FRect as Box

from game import records
from game.core.language import _
from game.store.summary import Summary
from scenes import sharing
from scenes.engine.events import Action, Point
from scenes.engine.particles import Particles
from scenes.engine.sprite import blit_centred, overshoot, share
from scenes.screen import Interruption
from scenes.table import Table
from scenes.ui import shapes, theme, widgets
from scenes.ui.page import Page, cut_bottom, cut_top
from scenes.ui.widgets import Command

STAR_SECONDS = 0.35


class Result(Interruption):
    def __init__(self, table: Table, choices: Sequence[Command]) -> None:
        super().__init__(table.context)
        self.table, self.choices = table, choices
        self.session, self.accent = table.session, table.accent
        self.caption = table.board.verdict()
        rivals = self.context.store.results(glob.escape(self.session.rules.category))
        self.is_new_best = records.is_new_best(Summary.of(self.session), rivals)
        self.confetti = Particles()
        self.counting = 0.0
        """Seconds since the stars became known."""

    def stage(self, size: tuple[int, int]) -> Point:
        return self.table.stage(size)

    def commands(self) -> list[Command]:
        context, session = self.context, self.session
        return [
            *self.choices,
            Command(_("Title menu"), context.scenes.go_home, "home", Action.BACK),
            Command(_("Watch"), partial(context.launch.watch, session), "eye", Action.AUTOPLAY),
            Command(_("Save replay"), partial(sharing.save_replay, context, session), "save"),
            Command(
                _("Share"),
                partial(sharing.copy_result, context, session, _(self.table.mode.title)),
                "copy",
                Action.COPY,
            ),
        ]

    def update(self, dt: float) -> bool:
        super().update(dt)
        if (stars := self.session.stars) is None or not self.page:
            return False
        before, self.counting = self.counting, self.counting + dt
        if not before and dt:
            self.context.audio.play("win" if stars else "lose")
        bursts = stars + 2 * self.is_new_best
        if int(before / STAR_SECONDS) < int(self.counting / STAR_SECONDS) <= bursts:
            self.context.audio.play("star")
            self._throw_confetti(self.page)
        return self.confetti.update(dt) or before < 5 * STAR_SECONDS

    def _throw_confetti(self, page: Page) -> None:
        origin = page.to_pixels((self.table.panel.centerx, self.table.panel.y + 110))
        for colour in theme.RAINBOW if self.table.board.lively else ():
            self.confetti.burst(shapes.confetti(page.px(15), colour), origin, 12, page.px(430), 1.7)

    def compose(self, page: Page) -> None:
        page.panel(self.table.panel, page.accent)
        facts, controls = self.table.halves(self.table.panel)
        *main, watch, save, share = self.commands()
        widgets.tile_buttons(page, cut_bottom(controls, 47, 6), (watch, save, share))
        for command in reversed(main):
            strip = cut_bottom(controls, 48 if command.lit else 38, 6)
            widgets.button(page, strip, command, default=command.lit)
        at = cut_top(facts, min(60, facts.height / 7), 0).center
        page.text(self.caption, at, 32, page.accent, width=facts.width, weight=theme.BLACK)
        if self.is_new_best:
            banner = cut_top(facts, 26, 0).inflate(-70, 0)
            page.fill(banner, theme.GOLD)
            page.text(_("New best!"), banner.center, colour=theme.INK, weight=theme.BLACK)
        lines = self._lines()[: 2 if page.tall else None]
        spare = facts.height - 76 - 32 * len(lines)
        self._draw_stars(page, cut_top(facts, min(130, spare)))
        widgets.stats(page, cut_top(facts, 62, 6), self.table.board.result_stats())
        for line in lines:
            widgets.fact(page, cut_top(facts, 26, 6), *line)
        if facts.height > 16:
            code, muted = self.session.rules.code, theme.colours.muted
            page.text(code, cut_top(facts, 16).center, theme.TINY, muted, width=facts.width)
        self.confetti.draw(page.surface)

    def _lines(self) -> list[tuple[str, str]]:
        lines = [footnote] if (footnote := self.table.footnote()) else []
        if (par := self.session.record.par) is not None:
            extra = self.session.state.length - par
            lines.append((_("Against par"), f"{extra:+}" if extra else "±0"))
        lines += self.table.board.result_facts()
        if day := self.session.record.daily:
            lines.append((_("Daily"), day))
        if self.session.record.assisted:
            lines.append((_("Assisted"), _("Yes")))
        return lines

    def _draw_stars(self, page: Page, box: Box) -> None:
        for index, size in enumerate((0.82, 1, 0.82)):
            side = page.px(min(88, box.height) * size)
            at = page.to_pixels((box.centerx + (index - 1) * 80, box.centery + 40 * (0.91 - size)))
            blit_centred(page.surface, shapes.star(side, False), at)
            if index < (self.session.stars or 0):
                grown = share(self.counting - (index + 1) * STAR_SECONDS, STAR_SECONDS)
                blit_centred(page.surface, shapes.star(side, True), at, overshoot(grown))
