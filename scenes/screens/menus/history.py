"""One puzzle's history: the best of each kind, a chart, and games to watch, race or resume."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.clock import format_clock
from game.core.errors import BadInput
from game.core.fairness import Aid, was_given_up
from game.core.kind import Kind
from game.core.language import _, format_number
from game.player import records
from game.player.players import Profile
from game.store.summary import Summary
from scenes.board.trophy import Trophy
from scenes.puzzles import ui_of
from scenes.screens.menus.chart import place_chart, score_or_time
from scenes.shell.menu import menu_command
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import portraits, selectors, text, widgets
from scenes.ui.dates import day_name
from scenes.ui.form_layouts import cut_column
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.page import LEFT, RIGHT, Page
from scenes.ui.pager import Pager
from scenes.ui.showcase import place_showcase
from scenes.ui.titled import CORNER_BUTTON, TitledPanel
from scenes.ui.widgets import Command, Figure

GAMES_PER_LEAF = 2
TALL_GAMES_PER_LEAF = 4
GAMES_CHARTED = 30
GAP = 14
TAB_SIZE = (136, 52)
"""The least width of a kind's tab, and its height."""
PAGER_SIZE = (170, 46)
BEST_SHARE = 0.36
"""The share of the panel's width that the best result takes, beside a chart."""
RACE_SIZE = (260, 66)
ROW_HEIGHT = 62
ROW_GAP = 8
BUTTON_WIDTH = 148
STAR_SIDE = 36
OUTCOME_WIDTH = 92
TOTALS_HEIGHT = 212
TOTALS_EMBLEMS = "emblems/flag", "emblems/trophy", "emblems/star", "emblems/clock"
TALL_TOTALS_HEIGHT = 70
HERO_HEIGHT = 300


class HistoryScreen(Screen):
    """A tab for each kind of one puzzle that was played, with the chosen kind's games.

    The puzzle's trophy opens it, with at least one game. It starts on the kind finished last.
    """

    def __init__(
        self,
        nav: Nav,
        mode: str,
        trophy: Trophy,
        results: list[Summary],
        unfinished: list[Summary],
        rivals: list[tuple[Profile, Summary]],
    ) -> None:
        """`rivals` has each other player's best of each kind, which can be raced."""
        super().__init__(nav)
        self.ui = ui_of(mode)
        self.trophy = trophy
        self.totals = records.totals(results)
        self.kinds = records.by_kind(results + unfinished)
        self.rivals = rivals
        for _profile, game in rivals:
            self.kinds.setdefault(game.kind, [])
        self._show_kind((results or unfinished or [rivals[0][1]])[-1].kind)
        self.kinds_pager = Pager(list(self.kinds).index(self.kind))

    def enter(self) -> None:
        self.caption = _(self.ui.puzzle.title)  # the language may have changed during a race

    def _show_kind(self, kind: str) -> None:
        """Choose the kind whose bests, chart and games are shown."""
        self.kind = kind
        self.games_pager = Pager()
        self.games = self.kinds[kind]
        self._rivals_here = [(profile, game) for profile, game in self.rivals if game.kind == kind]
        self._is_timed = _is_timed(self.games[0] if self.games else self._rivals_here[0][1])
        self.best_unassisted = records.best(self.games, assisted=False)
        self.best_assisted = records.best(self.games, assisted=True)
        self.charted = [game for game in self.games if records.can_be_best(game)][-GAMES_CHARTED:]

    def _kind_label(self, stored_kind: str) -> str:
        """A kind's name on its tab, with its rules version if an earlier one is listed too."""
        kind = Kind.parse(stored_kind)
        if not kind:
            return _("Typed board")
        name = self.ui.name_of(kind)
        for earlier in range(1, kind.version):
            if str(replace(kind, version=earlier)) in self.kinds:
                return f"{name} ({kind.version})"
        return name

    def lay_out(self, page: Page) -> None:
        panel = TitledPanel(self.caption, self.back)
        room = panel.room(page)
        if not page.is_portrait:
            self._place_column(page, cut_column(room))
        box = panel.place(page, room)
        if page.is_portrait:
            widgets.figures(page, cut_top(box, TALL_TOTALS_HEIGHT, GAP), self._totals())
        self._place_tabs(page, cut_top(box, TAB_SIZE[1], GAP))
        per_leaf = TALL_GAMES_PER_LEAF if page.is_portrait else GAMES_PER_LEAF
        foot = cut_bottom(box, RACE_SIZE[1], GAP)
        pager = foot.copy()
        if len(self.games) > per_leaf:
            pager = box_at(cut_left(foot, PAGER_SIZE[0]).center, *PAGER_SIZE)
            foot = cut_right(foot, min(foot.width, RACE_SIZE[0]))
        self._place_race(page, box_at(foot.center, *RACE_SIZE).clip(foot))
        count = min(per_leaf, len(self.games)) or 1
        lines = rows(cut_bottom(box, count * (ROW_HEIGHT + ROW_GAP) - ROW_GAP, GAP), count, ROW_GAP)
        shown = self.games_pager.lay_out(page, pager, self.games[::-1], per_leaf)
        for line, game in zip(lines, shown, strict=False):
            self._place_game(page, line, game)
        if len(self.charted) > 1:
            chart = cut_right(box, box.width * (1 - BEST_SHARE) - GAP, GAP)
            place_chart(page, chart, self.charted, self._is_timed)
        self._place_best(page, box)

    def _totals(self) -> list[Figure]:
        """The puzzle's games, wins, stars and time, over all its kinds."""
        totals = self.totals
        return [
            Figure(_("Games"), format_number(totals.games)),
            Figure(_("Wins"), format_number(totals.won)),
            Figure(_("Stars"), format_number(totals.stars)),
            Figure(_("Time"), format_clock(totals.ms)),
        ]

    def _place_column(self, page: Page, column: Box) -> None:
        """Lay out a panel of the puzzle's totals, over Pip."""
        place_hero(page, column.move(-10, 20).midbottom, HERO_HEIGHT, "wave")
        cut_top(column, CORNER_BUTTON * 0.7, 0)
        panel = cut_top(column, TOTALS_HEIGHT)
        page.panel(panel)
        totals = self._totals()
        lines = rows(panel.inflate(-2 * GAP, -2 * GAP), len(totals), 4)
        for line, figure, emblem in zip(lines, totals, TOTALS_EMBLEMS, strict=True):
            page.sprite(emblem, cut_left(line, line.height).center, line.height + 4)
            value = cut_right(line, line.width / 2, 0)
            page.text(figure.label, line.midleft, text.LARGE - 2, anchor=LEFT, width=line.width)
            colour = page.palette.accent
            page.text(
                figure.value, value.midright, text.HEADING, colour, anchor=RIGHT, width=value.width
            )

    def _place_tabs(self, page: Page, line: Box) -> None:
        """Lay out a tab for each kind that was played, a leaf at a time."""
        tab_width, height = TAB_SIZE
        pager = line.copy()
        if len(self.kinds) * tab_width > line.width:
            pager = cut_right(line, PAGER_SIZE[0]).inflate(0, PAGER_SIZE[1] - height)
        per_leaf = max(1, int(line.width // tab_width))
        shown = self.kinds_pager.lay_out(page, pager, list(self.kinds), per_leaf)
        names = {kind: self._kind_label(kind) for kind in shown}
        selectors.segments(page, line, names, self.kind, self._show_kind)

    def _bests(self) -> dict[str, Summary]:
        """The best result and the best with help, where there is one, by their labels."""
        labelled = (_("Best"), self.best_unassisted), (_("Best with help"), self.best_assisted)
        return {label: game for label, game in labelled if game}

    def _place_race(self, page: Page, box: Box) -> None:
        """Lay out Race, which asks whose best to race if another player has one."""
        races = []
        if bests := self._bests().values():
            own = OpenSaved(max(bests, key=records.merit), "race")
            races.append(Command(_("Your best"), partial(self.nav.ask, own), "emblems/trophy"))
        for profile, game in self._rivals_here:
            label = f"{profile.name} · {score_or_time(game, self._is_timed)}"
            race_them = partial(self.nav.ask, OpenSaved(game, "race", profile))
            races.append(Command(label, race_them, portraits.SPRITES[profile.picture]))
        race = menu_command(self.nav, _("Race"), "emblems/flag", lambda: races)
        if races and not self._rivals_here:
            race.run = races[0].run
        widgets.button(
            page, box, replace(race, enabled=bool(races), highlighted=True), default=True
        )

    def _place_best(self, page: Page, box: Box) -> None:
        """Lay out the trophy with the best result, over any best with help."""
        figures = [
            Figure(label, score_or_time(game, self._is_timed))
            for label, game in self._bests().items()
        ]
        for figure in figures[1:]:
            widgets.labelled_value(page, cut_bottom(box, 36), figure.label, figure.value)
        first = figures[0] if figures else Figure(_("Best"), "–")
        place_showcase(page, box, self.trophy.picture, first)

    def _place_game(self, page: Page, line: Box, game: Summary) -> None:
        """Lay out one game's row: date, moves, stars, outcome, and Watch or Continue."""
        page.fill(line)
        line.inflate_ip(-14, -12)
        can_take_up = was_given_up(game) and not self._is_timed
        watch = Command(_("Watch"), partial(self.nav.ask, OpenSaved(game, "watch")), "emblems/film")
        go_on = Command(_("Continue"), partial(self.nav.ask, OpenSaved(game)), "play")
        can_continue = can_take_up or game.status == "playing"
        commands = [go_on if can_continue else watch]
        if can_take_up:
            commands.append(watch)
        if not page.is_narrow:
            widgets.button(page, cut_right(line, BUTTON_WIDTH), commands.pop(0))
        for command in commands:
            widgets.round_button(page, cut_right(line, line.height).center, line.height, command)
        outcome = cut_right(line, OUTCOME_WIDTH)
        page.text(self._outcome_label(game), outcome.center, text.HEADING - 2, width=outcome.width)
        if game.stars is not None and not can_take_up:
            widgets.star_row(page, cut_right(line, 3 * STAR_SIDE, 2).center, game.stars, STAR_SIDE)

        notes = [self.ui.count_moves(game.length)]
        if game.assisted:
            notes.append(_("Practice") if game.aids & Aid.PRACTICE else _("With help"))
        line.inflate_ip(-16, -2)
        above, below = rows(line, 2, 0)
        page.text(_date_label(game), above.midleft, text.LARGE, anchor=LEFT, width=line.width)
        note = " · ".join(notes)
        page.text(note, below.midleft, text.BODY, page.palette.muted, anchor=LEFT, width=line.width)

    def _outcome_label(self, game: Summary) -> str:
        """A game's score or time, or "Given up" if it was abandoned and cannot count as a best."""
        if was_given_up(game) and not records.can_be_best(game):
            return _("Given up")
        return score_or_time(game, self._is_timed)


def _is_timed(game: Summary) -> bool:
    """Whether a game is played against the clock. False if its code is unreadable."""
    try:
        return catalog.open_game(game.code).is_timed
    except BadInput:
        return False


def _date_label(game: Summary) -> str:
    """A daily's date, or the day on which another game ended, or "In progress"."""
    if not game.daily and not game.finished:
        return _("In progress")
    with suppress(ValueError):  # a damaged date is left out
        day = date.fromisoformat((game.daily or game.finished or "")[: len("YYYY-MM-DD")])
        name = day_name(day)
        if day.year != date.today().year:
            name = _("{day} {year}").format(day=name, year=day.year)
        return _("Daily {}").format(name) if game.daily else name
    return ""
