"""The records screen: bests for each kind, a chart of progress, and games to watch or resume."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect as Box

from game import records
from game.core.clock import clock, stopwatch
from game.core.language import _
from game.store.summary import Summary
from scenes.context import Context
from scenes.modes import MODES
from scenes.screen import Screen
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.widgets import Command, Stat

GAMES_SHOWN, GAMES_CHARTED = 4, 30
LIST_WIDTH = 290


def kind_name(kind: str) -> str:
    if " " in kind:
        return _("Typed board")
    if level := re.search("level([0-9]+)", kind):
        return _("Level {}").format(level[1])
    size, *options = kind.split("-")[1:] or [kind]
    return " ".join([size.replace("x", "×"), *(_(option.capitalize()) for option in options)])


class Records(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.caption = _("Records")
        self.results, self.unfinished = context.store.results(), context.store.unfinished()
        latest = [*self.unfinished, *self.results][-1:]
        self._show_mode(latest[0].mode if latest and latest[0].mode in MODES else next(iter(MODES)))

    def _show_mode(self, mode: str) -> None:
        self.mode, self.accent, self.kinds_leaf = mode, MODES[mode].accent, 0
        self.totals = records.totals([game for game in self.results if game.mode == mode])
        self.kinds = records.by_kind(
            [g for g in (*self.results, *self.unfinished) if g.mode == mode]
        )
        played = (game.kind for game in reversed(self.results) if game.mode == mode)
        self._show_kind(next(played, next(iter(self.kinds), "")))

    def _show_kind(self, kind: str) -> None:
        self.kind, self.games_leaf = kind, 0
        self.games = self.kinds.get(kind, [])
        finished = [game for game in self.games if game.status != "playing"]
        self.bests = [records.best(finished, assisted) for assisted in (False, True)]
        self.charted = [game for game in finished if records.counts(game)][-GAMES_CHARTED:]

    def compose(self, page: Page) -> None:
        box = self.sheet(page, self.caption)
        tabs = [
            Command(_(mode.title), partial(self._show_mode, name), lit=name == self.mode)
            for name, mode in MODES.items()
        ]
        widgets.buttons(
            page,
            columns(cut_top(box, 40, 12).inflate(0 if page.tall else -380, 0), len(tabs)),
            tabs,
        )
        if not self.kinds:
            page.panel(box)
            page.icon("trophy", (box.centerx, box.centery - 44), 80, page.accent)
            page.text(
                _("Finish a game, and it will be kept here."),
                (box.centerx, box.centery + 36),
                theme.LARGE,
            )
            return
        details = (
            cut_bottom(box, 460, 12) if page.tall else cut_right(box, box.width - LIST_WIDTH, 12)
        )
        for panel, draw in (box, self._draw_kinds), (details, self._draw_kind):
            page.panel(panel)
            draw(page, panel.inflate(-28, -28))

    def _draw_kinds(self, page: Page, box: Box) -> None:
        totals = self.totals
        widgets.fact(page, cut_bottom(box, 26, 6), _("Time played"), clock(totals.ms))
        figures = {_("Games"): totals.games, _("Won"): totals.won, _("Stars"): totals.stars}
        widgets.stats(
            page, cut_bottom(box, 54), [Stat(name, f"{n:,}") for name, n in figures.items()]
        )
        pick, most = partial(setattr, self, "kinds_leaf"), 4 if page.tall else 7
        shown = widgets.pager(
            page, cut_bottom(box, 30), list(self.kinds), most, self.kinds_leaf, pick
        )
        for line, kind in zip(rows(box, most, 6), shown, strict=False):
            widgets.button(
                page,
                line,
                Command(kind_name(kind), partial(self._show_kind, kind), lit=kind == self.kind),
            )

    def _draw_kind(self, page: Page, box: Box) -> None:
        labels, colours = (_("Best"), _("Best, assisted")), (page.accent, None)
        values = [_figure(best) if best else "–" for best in self.bests]
        widgets.stats(page, cut_top(box, 62), list(map(Stat, labels, values, colours)))
        _draw_chart(page, cut_top(box, 150), self.charted)
        pick = partial(setattr, self, "games_leaf")
        shown = widgets.pager(
            page, cut_bottom(box, 30), self.games[::-1], GAMES_SHOWN, self.games_leaf, pick
        )
        for line, game in zip(rows(box, GAMES_SHOWN, 6), shown, strict=False):
            self._draw_game(page, line, game)

    def _draw_game(self, page: Page, line: Box, game: Summary) -> None:
        page.fill(line)
        launch, muted = self.context.launch, theme.colours.muted
        when = (game.finished or "")[:16].replace("T", " ") or _("In progress")
        page.text(
            when, (line.x + 12, line.centery), theme.SMALL, muted, anchor="midleft", width=140
        )
        ended = game.status == "won" or game.score is not None
        figure = _figure(game) if ended or game.status == "playing" else _("Given up")
        page.text(figure, (line.x + 245, line.centery), anchor="midright", width=92)
        if game.stars is not None:
            widgets.star_row(page, (line.x + 295, line.centery), game.stars, 21)
        notes = [_("{} moves").format(game.length), *[_("Assisted")] * bool(game.assisted)]
        for note, cell in zip(notes, rows(line.inflate(0, -8), len(notes), 0), strict=True):
            page.text(note, (line.x + 385, cell.centery), theme.TINY, muted, width=90)
        watch = Command(_("Watch"), partial(launch.replay, game.id), "play")
        resume = Command(_("Continue"), partial(launch.resume, game.id), "play", lit=True)
        button = Box(line.right - 130, line.y, 130, line.height)
        widgets.button(page, button, resume if game.status == "playing" else watch)


def _figure(game: Summary) -> str:
    if game.score is not None:
        return f"{game.score:,}"
    return stopwatch(game.elapsed_ms) + " s" * (game.elapsed_ms < 60_000)


def _draw_chart(page: Page, box: Box, games: Sequence[Summary]) -> None:
    """Oldest to newest, with better always upward. Assisted games are hollow."""
    page.fill(box)
    muted = theme.colours.muted
    if len(games) < 2:
        page.text(
            _("Your progress is charted once you have two results."),
            box.center,
            theme.SMALL,
            muted,
            width=box.width - 20,
        )
        return
    plot = Box(box.x + 88, box.y + 22, box.width - 112, box.height - 44)
    worst, best = min(games, key=records.merit), max(games, key=records.merit)
    span = records.merit(best) - records.merit(worst) or 1
    for game, y in (best, plot.top), (worst, plot.bottom):
        page.text(_figure(game), (plot.x - 14, y), theme.TINY, muted, anchor="midright", width=68)
        page.surface.fill(theme.colours.raised, page.rect(Box(plot.x, y, plot.width, 1)))
    points = [
        page.to_pixels(
            (
                plot.x + plot.width * index / (len(games) - 1),
                plot.bottom - plot.height * (records.merit(game) - records.merit(worst)) / span,
            )
        )
        for index, game in enumerate(games)
    ]
    for start, end in pairwise(points):
        pygame.draw.aaline(page.surface, page.accent, start, end, page.px(2))
    for game, point in zip(games, points, strict=True):
        pygame.draw.aacircle(page.surface, page.accent, point, page.px(5))
        if game.assisted:
            pygame.draw.aacircle(page.surface, theme.colours.well, point, page.px(3))
