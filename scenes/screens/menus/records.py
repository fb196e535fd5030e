"""The records screen: bests for each kind, a chart of progress, and games to watch or resume."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.catalog import PUZZLES
from game.core.clock import format_clock
from game.core.errors import BadInput
from game.core.fairness import Aid, was_given_up
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player import records
from game.store.summary import Summary
from scenes.puzzles import ui_of
from scenes.screens.menus import sharing
from scenes.screens.menus.chart import place_chart, score_or_time
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.page import LEFT, RIGHT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command, Figure

GAMES_PER_LEAF = 4
GAMES_CHARTED = 30
KIND_LIST_WIDTH = 280


class RecordsScreen(Screen):
    """A tab for each puzzle, with the kinds that were played and the chosen kind's games.

    It reads the store once, when it opens, and starts on the kind that was finished last.
    """

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.results = player.store.results()
        self.unfinished = player.store.unfinished()
        self._show_mode(self._latest_mode())

    def enter(self) -> None:
        self.caption = _("Records")  # the language may have changed during a race

    def _latest_mode(self) -> str:
        """The mode of the latest result, or else of the latest unfinished game, or the first."""
        for game in reversed([*self.unfinished, *self.results]):
            if game.mode in PUZZLES:
                return game.mode
        return next(iter(PUZZLES))

    def _show_mode(self, mode: str) -> None:
        """Switch to a puzzle's tab, on the kind of its latest result."""
        results = [game for game in self.results if game.mode == mode]
        unfinished = [game for game in self.unfinished if game.mode == mode]
        self.mode = mode
        self.totals = records.totals(results)
        self.kinds = records.by_kind(results + unfinished)
        if results:
            self._show_kind(results[-1].kind)
        else:
            self._show_kind(next(iter(self.kinds), ""))

    def _show_kind(self, kind: str) -> None:
        """Choose the kind whose bests, chart and games are shown. It is "" if there is none."""
        self.kind = kind
        self.kinds_pager = Pager(list(self.kinds).index(kind) if self.kinds else 0)
        self.games_pager = Pager()
        self.games = self.kinds.get(kind, [])
        self._is_timed = _are_timed(self.games)
        self.best_unassisted = records.best(self.games, assisted=False)
        self.best_assisted = records.best(self.games, assisted=True)
        self.charted = [game for game in self.games if records.can_be_best(game)][-GAMES_CHARTED:]

    def _kind_label(self, stored_kind: str) -> str:
        """A kind's name in the list, with its rules version if an earlier one is listed too."""
        kind = Kind.parse(stored_kind)
        if not kind:
            return _("Typed board")
        name = ui_of(self.mode).name_of(kind)
        for earlier in range(1, kind.version):
            if str(replace(kind, version=earlier)) in self.kinds:
                return f"{name} ({kind.version})"
        return name

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page).move(0, -12)
        tabs = [
            Command(_(puzzle.title), partial(self._show_mode, mode), highlighted=mode == self.mode)
            for mode, puzzle in PUZZLES.items()
        ]
        strip = cut_top(box, 40, 24).inflate(0 if page.is_portrait else -400, 0)
        widgets.buttons(page, columns(strip, len(tabs)), tabs)
        if self.results:
            save_table = partial(sharing.save_table, self.nav, self.player)
            save = Command(_("Save as a table"), save_table, "save")
            widgets.round_button(page, (box.right - 14, page.stage.y + 43), 58, save)
        box.height += 8
        page.panel(box)
        box.inflate_ip(-28, -28)
        if not self.kinds:
            place_hero(page, (box.centerx, box.centery + 50), 220, "think")
            message = _("Finish a game, and it will be kept here.")
            page.text(message, (box.centerx, box.centery + 96), text.LARGE, width=box.width)
            return
        if page.is_portrait:
            details = cut_bottom(box, 430, 16)
        else:
            details = cut_right(box, box.width - KIND_LIST_WIDTH, 20)
        self._place_chosen_kind(page, details)
        self._place_totals(page, box)
        self._place_kind_list(page, box)

    def _place_totals(self, page: Page, box: Box) -> None:
        """Lay out the puzzle's games, wins, stars and time, in strips cut off `box`'s bottom."""
        totals = self.totals
        widgets.labelled_value(
            page, cut_bottom(box, 26, 6), _("Time played"), format_clock(totals.ms)
        )
        figures = [
            Figure(_("Games"), f"{totals.games:,}"),
            Figure(_("Won"), f"{totals.won:,}"),
            Figure(_("Stars"), f"{totals.stars:,}"),
        ]
        widgets.figures(page, cut_bottom(box, 52), figures)

    def _place_kind_list(self, page: Page, box: Box) -> None:
        """Lay out a button for each kind that was played, a leaf at a time."""
        per_leaf = 4 if page.is_portrait else 7
        shown = self.kinds_pager.lay_out(page, cut_bottom(box, 32), list(self.kinds), per_leaf)
        for line, kind in zip(rows(box, per_leaf, 5), shown, strict=False):
            show = partial(self._show_kind, kind)
            widgets.button(
                page, line, Command(self._kind_label(kind), show, highlighted=kind == self.kind)
            )

    def _place_chosen_kind(self, page: Page, box: Box) -> None:
        """Lay out the chosen kind's bests, its chart, and its games from the newest."""
        self._place_bests(page, cut_top(box, 60))
        place_chart(page, cut_top(box, 130), self.charted)
        newest_first = self.games[::-1]
        shown = self.games_pager.lay_out(page, cut_bottom(box, 32), newest_first, GAMES_PER_LEAF)
        for line, game in zip(rows(box, GAMES_PER_LEAF, 5), shown, strict=False):
            self._place_game(page, line, game)

    def _place_bests(self, page: Page, line: Box) -> None:
        """Lay out the bests without and with help, and a button to race the better of them."""
        bests = {_("Best"): self.best_unassisted, _("Best with help"): self.best_assisted}
        games = [game for game in bests.values() if game]
        if games:
            race_best = partial(self.nav.ask, OpenSaved(max(games, key=records.merit), "race"))
            race = Command(_("Race"), race_best, "flag", description=_("your best"))
            widgets.button(page, cut_right(line, 124), race)
        figures = [
            Figure(label, score_or_time(game) if game else "–") for label, game in bests.items()
        ]
        widgets.figures(page, line, figures)

    def _place_game(self, page: Page, line: Box, game: Summary) -> None:
        """Lay out one game's row: date, outcome, stars, moves, and Watch or Continue."""
        page.fill(line)
        muted = page.palette.muted
        can_take_up = was_given_up(game) and not self._is_timed
        watch = Command(_("Watch"), partial(self.nav.ask, OpenSaved(game, "watch")), "eye")
        go_on = Command(
            _("Continue"), partial(self.nav.ask, OpenSaved(game)), "play", highlighted=True
        )
        can_continue = can_take_up or game.status == "playing"
        widgets.button(page, cut_right(line, 124), go_on if can_continue else watch)

        notes = [ngettext("{} move", "{} moves", game.length)]
        if game.assisted:
            notes.append(_("Practice") if game.aids & Aid.PRACTICE else _("With help"))
        cells = rows(cut_right(line, 84).inflate(0, -8), len(notes), 0)
        for note, cell in zip(notes, cells, strict=True):
            page.text(note, cell.center, text.TINY, muted, width=cell.width)

        stars = cut_right(line, 60)
        if can_take_up:
            widgets.round_button(page, stars.center, line.height, watch)
        elif game.stars is not None:
            widgets.star_row(page, stars.center, game.stars, 22)

        line.inflate_ip(-16, -4)
        place = cut_top(line, line.height / 2, 0) if page.is_narrow else cut_right(line, 88)
        page.text(_outcome_label(game), place.midright, anchor=RIGHT, width=place.width)
        page.text(_date_label(game), line.midleft, text.SMALL, muted, anchor=LEFT, width=line.width)


def _are_timed(games: Sequence[Summary]) -> bool:
    """Whether games of one kind are timed. False if there are none, or their code is unreadable."""
    if not games:
        return False
    try:
        return catalog.open_game(games[0].code).is_timed
    except BadInput:
        return False


def _outcome_label(game: Summary) -> str:
    """A game's score or time, or "Given up" if it was abandoned and cannot count as a best."""
    if was_given_up(game) and not records.can_be_best(game):
        return _("Given up")
    return score_or_time(game)


def _date_label(game: Summary) -> str:
    """A daily's date, or the date and minute at which another game ended, or "In progress"."""
    if game.daily:
        return _("Daily {}").format(game.daily)
    if game.finished:
        return game.finished[: len("YYYY-MM-DDThh:mm")].replace("T", " ")
    return _("In progress")
