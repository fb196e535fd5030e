"""The records screen: bests for each kind, a chart of progress, and games to watch or resume."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.catalog import PUZZLES
from game.core.clock import clock
from game.core.errors import BadInput
from game.core.fairness import Aid, was_given_up
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player import records
from game.store.summary import Summary
from scenes.puzzles import ui_of
from scenes.screens.menus import sharing
from scenes.screens.menus.chart import figure, place_chart
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.page import LEFT, RIGHT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command, Figure

GAMES_SHOWN, GAMES_CHARTED = 4, 30
LIST_WIDTH = 280


class RecordsScreen(Screen):
    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.results, self.unfinished = player.store.results(), player.store.unfinished()
        modes = (game.mode for game in reversed([*self.unfinished, *self.results]))
        self._show_mode(next((mode for mode in modes if mode in PUZZLES), next(iter(PUZZLES))))

    def _show_mode(self, mode: str) -> None:
        self.mode = mode
        self.totals = records.totals([game for game in self.results if game.mode == mode])
        self.kinds = records.by_kind(
            [g for g in (*self.results, *self.unfinished) if g.mode == mode]
        )
        played = (game.kind for game in reversed(self.results) if game.mode == mode)
        self._show_kind(next(played, next(iter(self.kinds), "")))

    def _show_kind(self, kind: str) -> None:
        self.kind, self.games_pager = kind, Pager()
        self.kinds_pager = Pager(list(self.kinds).index(kind) if self.kinds else 0)
        self.games, self._is_timed = self.kinds.get(kind, []), False
        with suppress(BadInput, IndexError):
            self._is_timed = catalog.open_game(self.games[0].code).is_timed
        self.bests = [records.best(self.games, assisted) for assisted in (False, True)]
        self.charted = [game for game in self.games if records.can_be_best(game)][-GAMES_CHARTED:]

    def _name(self, filed_under: str) -> str:
        kind = Kind.parse(filed_under)
        if not kind:
            return _("Typed board")
        has_twin = any(str(replace(kind, version=n)) in self.kinds for n in range(1, kind.version))
        return ui_of(self.mode).name_of(kind) + f" ({kind.version})" * has_twin

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Records")).move(0, -12)
        tabs = [
            Command(_(p.title), partial(self._show_mode, mode), lit=mode == self.mode)
            for mode, p in PUZZLES.items()
        ]
        strip = cut_top(box, 40, 24).inflate(0 if page.tall else -400, 0)
        widgets.buttons(page, columns(strip, len(tabs)), tabs)
        if self.results:
            save = Command(
                _("Save as a table"), partial(sharing.save_table, self.nav, self.player), "save"
            )
            widgets.round_button(page, (box.right - 14, page.stage.y + 43), 58, save)
        box.height += 8
        page.panel(box)
        box.inflate_ip(-28, -28)
        if not self.kinds:
            place_hero(page, (box.centerx, box.centery + 50), 220, "think")
            at = box.centerx, box.centery + 96
            page.text(
                _("Finish a game, and it will be kept here."), at, text.LARGE, width=box.width
            )
            return
        self._place_kind(
            page,
            cut_bottom(box, 430, 16) if page.tall else cut_right(box, box.width - LIST_WIDTH, 20),
        )
        self._place_kinds(page, box)

    def _place_kinds(self, page: Page, box: Box) -> None:
        totals = self.totals
        widgets.fact(page, cut_bottom(box, 26, 6), _("Time played"), clock(totals.ms))
        counts = {_("Games"): totals.games, _("Won"): totals.won, _("Stars"): totals.stars}
        widgets.figures(
            page, cut_bottom(box, 52), [Figure(name, f"{n:,}") for name, n in counts.items()]
        )
        most = 4 if page.tall else 7
        shown = self.kinds_pager.lay_out(page, cut_bottom(box, 32), list(self.kinds), most)
        for line, kind in zip(rows(box, most, 5), shown, strict=False):
            show = Command(self._name(kind), partial(self._show_kind, kind), lit=kind == self.kind)
            widgets.button(page, line, show)

    def _place_kind(self, page: Page, box: Box) -> None:
        values, line = [figure(best) if best else "–" for best in self.bests], cut_top(box, 60)
        if best := max(filter(None, self.bests), key=records.merit, default=None):
            race = partial(self.nav.ask, OpenSaved(best, "race"))
            widgets.button(
                page, cut_right(line, 124), Command(_("Race"), race, "flag", about=_("your best"))
            )
        widgets.figures(page, line, list(map(Figure, (_("Best"), _("Best with help")), values)))
        place_chart(page, cut_top(box, 130), self.charted)
        shown = self.games_pager.lay_out(page, cut_bottom(box, 32), self.games[::-1], GAMES_SHOWN)
        for line, game in zip(rows(box, GAMES_SHOWN, 5), shown, strict=False):
            self._place_game(page, line, game)

    def _place_game(self, page: Page, line: Box, game: Summary) -> None:
        page.fill(line)
        muted, can_take_up = page.palette.muted, was_given_up(game) and not self._is_timed
        watch = Command(_("Watch"), partial(self.nav.ask, OpenSaved(game, "watch")), "eye")
        go_on = Command(_("Continue"), partial(self.nav.ask, OpenSaved(game)), "play", lit=True)
        main = go_on if can_take_up or game.status == "playing" else watch
        widgets.button(page, cut_right(line, 124), main)
        notes = [
            ngettext("{} move", "{} moves", game.length),
            *[_("Practice") if game.aids & Aid.PRACTICE else _("With help")] * bool(game.assisted),
        ]
        for note, cell in zip(
            notes, rows(cut_right(line, 84).inflate(0, -8), len(notes), 0), strict=True
        ):
            page.text(note, cell.center, text.TINY, muted, width=cell.width)
        stars = cut_right(line, 60)
        if can_take_up:
            widgets.round_button(page, stars.center, line.height, watch)
        elif game.stars is not None:
            widgets.star_row(page, stars.center, game.stars, 22)
        words = (
            _("Given up") if was_given_up(game) and not records.can_be_best(game) else figure(game)
        )
        when = (game.finished or "")[:16].replace("T", " ") or _("In progress")
        when = _("Daily {}").format(game.daily) if game.daily else when
        line.inflate_ip(-16, -4)
        place = cut_top(line, line.height / 2, 0) if page.narrow else cut_right(line, 88)
        page.text(words, place.midright, anchor=RIGHT, width=place.width)
        page.text(when, line.midleft, text.SMALL, muted, anchor=LEFT, width=line.width)
