"""The screen of a Speed session: its averages, and every time in it."""

from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.clock import format_stopwatch
from game.core.language import _, ngettext
from game.player import records
from game.slide.averages import DNF, average_of, end_of_best_average, solve_times, without_extremes
from game.slide.classic import ClassicRules
from scenes.devices import clipboard
from scenes.devices.events import Point
from scenes.devices.keymap import Action
from scenes.puzzles.slide.settings import SPEED_SESSIONS
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.colours import BROWN, GOLD
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows, table
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.showcase import place_showcase
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command, Figure

AVERAGE_COUNTS = 5, 12, 100
"""How many solves each of the averages is taken over."""
TIMES_ACROSS = 4
TIMES_DOWN = 6
TIMES_WIDTH = 440
TIMES_HEIGHT = 358
"""The width of the times in a wide window, and their height in a tall one."""
PADDING = 16
ROW_HEIGHT = 40
ROW_GAP = 6
FOOT_HEIGHT = 76


def format_time(ms: float | None) -> str:
    """A time as a stopwatch shows it, "DNF" for an abandoned solve, or a dash for none."""
    if ms is None:
        return "–"
    if ms == DNF:
        return "DNF"
    return format_stopwatch(round(ms))


class TimesScreen(Screen):
    """Shows the present session of one kind of Speed, which it reads from the store on entering.

    The HUD and the pause menu open it. Pressing an average copies it with its scrambles, and
    pressing a time reviews that solve, or after Delete a solve, asks to delete it.
    """

    def __init__(self, nav: Nav, player: Player, kind: str) -> None:
        super().__init__(nav)
        self.caption = _("This session")
        self.player = player
        self.kind = kind
        self.pager = Pager()
        self._is_deleting = False
        """Whether the player is choosing a time to delete."""
        self._newest_time_at: Point | None = None
        """Where the first time on the leaf was last laid out."""

    def enter(self) -> None:
        self._is_deleting = False
        self._read_session()

    def _read_session(self) -> None:
        """Read the session's games from the store, and find its best single and averages."""
        self._all_results = self.player.store.results(self.kind)
        begun_after = self.player.settings.get(SPEED_SESSIONS).get(self.kind)
        self._games = records.averaged_since(self._all_results, begun_after)
        self._times = solve_times(self._games)
        self._best_ends = {
            count: end_of_best_average(count, self._times) for count in (1, *AVERAGE_COUNTS)
        }

    def _begin_new_session(self) -> None:
        """Leave all the solves so far out of the averages from now on. They stay in the store."""
        sessions = self.player.settings.get(SPEED_SESSIONS) | {self.kind: self._all_results[-1].id}
        self.player.set(SPEED_SESSIONS, sessions)
        self.nav.notices.add(_("A new session has begun. Your times stay under Records."))
        self._read_session()

    def commands(self) -> list[Command]:
        return [self._delete_command() if self._is_deleting else self.back]

    def _delete_command(self) -> Command:
        """The command that begins the choice of a time to delete, or that cancels it."""
        if self._is_deleting:
            return Command(_("Cancel"), self._toggle_deleting, action=Action.BACK)
        return Command(_("Delete a solve"), self._toggle_deleting, "bin", enabled=bool(self._games))

    def _toggle_deleting(self) -> None:
        self._is_deleting = not self._is_deleting
        if self._is_deleting:
            self.focus = self._newest_time_at
            self._scroll_to_focus()

    def _ask_to_delete(self, index: int) -> None:
        game_id = self._games[index].id

        def delete() -> None:
            self.player.store.delete(game_id)
            self.nav.pop()

        question = _("Delete this solve?")
        consequence = _("Solve {number} ({time}) will leave your averages and bests for good.")
        consequence = consequence.format(number=index + 1, time=format_time(self._times[index]))
        self.nav.push(ConfirmScreen(self.nav, question, consequence, delete, destroys=_("Delete")))

    def _format_average(self, count: int, end: int) -> str:
        """The average of the `count` times before index `end`, or a dash if there are too few."""
        return format_time(average_of(count, self._times[max(0, end - count) : end]))

    def _copy_average(self, count: int, end: int) -> None:
        """Copy the average of the `count` times before index `end`, with each time and scramble.

        The times that the average drops are in brackets.
        """
        indexes = range(end - count, end)
        counted = without_extremes(sorted(indexes, key=lambda index: self._times[index]))
        lines = [f"{_name_of_average(count)}: {self._format_average(count, end)}"]
        for number, index in enumerate(indexes, 1):
            rules = catalog.open_game(self._games[index].code)
            assert isinstance(rules, ClassicRules)
            time = format_time(self._times[index])
            if index not in counted:
                time = f"({time})"
            lines.append(f"{number}. {time} · {rules.typed_board}")
        with self.nav.notices.showing_errors():
            clipboard.copy("\n".join(lines))
            self.nav.notices.add(_("Copied, with the scrambles."))

    def lay_out(self, page: Page) -> None:
        panel = TitledPanel(self.caption, self.back)
        box = panel.place(page, panel.largest_box(page))
        if page.is_portrait:
            times = cut_bottom(box, TIMES_HEIGHT, PADDING)
        else:
            times = cut_right(box, TIMES_WIDTH, 1.5 * PADDING)
        count = len(self._best_ends)
        self._place_averages(page, cut_bottom(box, (count + 1) * (ROW_HEIGHT + ROW_GAP), 0))
        best = Figure(_("Best"), self._format_average(1, self._best_ends[1] or 0))
        place_showcase(page, box, "emblems/clock", best)
        self._place_times(page, times)

    def _place_averages(self, page: Page, box: Box) -> None:
        """Lay out the table of current and best averages."""
        headings, *lines = rows(box, len(self._best_ends) + 1, ROW_GAP)
        titles = _("Current"), _("Best")
        for heading, title in zip(columns(headings, 3)[1:], titles, strict=True):
            page.text(title, heading.move(0, 8).center, text.BODY, page.palette.muted)
        for line, (count, best_end) in zip(lines, self._best_ends.items(), strict=True):
            label, current, best = columns(line, 3)
            page.text(_name_of_average(count), label.center, text.LARGE, width=label.width)
            self._place_average(page, current, count, len(self._times))
            self._place_average(page, best, count, best_end or 0)

    def _place_average(self, page: Page, box: Box, count: int, end: int) -> None:
        """Lay out the average of the `count` times before index `end`, as a button that copies."""
        label = self._format_average(count, end)
        if end >= count:
            widgets.button(page, box, Command(label, partial(self._copy_average, count, end)))
        else:
            page.fill(box)
            page.text(label, box.center, colour=page.palette.muted)

    def _place_times(self, page: Page, box: Box) -> None:
        """Lay out a leaf of the session's times, newest first, over the buttons."""
        top = cut_top(box, ROW_HEIGHT)
        indexes = range(len(self._games))[::-1]
        pager = cut_right(top, top.width / 3)
        shown = self.pager.lay_out(page, pager, indexes, TIMES_ACROSS * TIMES_DOWN)
        solves = ngettext("{} solve", "{} solves", len(self._games))
        heading = "{}×{} · {}".format(*catalog.new_game(self.kind).typed_kind.size, solves)
        page.text(heading, top.midleft, text.HEADING, anchor=LEFT, width=top.width)
        self._place_foot(page, cut_bottom(box, FOOT_HEIGHT, ROW_GAP))
        places = table(box, TIMES_ACROSS, TIMES_DOWN, ROW_GAP)
        self._newest_time_at = places[0].center
        for place in places:
            page.fill(place)
        for place, index in zip(places, shown, strict=False):
            self._place_time(page, place, index)

    def _place_foot(self, page: Page, box: Box) -> None:
        """Lay out what pressing a time does, over Delete a solve and Begin afresh."""
        can_begin = bool(self._games) and not self._is_deleting
        afresh = Command(_("Begin afresh"), self._begin_new_session, "restart", enabled=can_begin)
        buttons = columns(cut_bottom(box, ROW_HEIGHT + 8, 0), 2, PADDING)
        widgets.buttons(page, buttons, [self._delete_command(), afresh])
        advice = _("Press an average to copy it with its scrambles, or a time to review it.")
        if self._is_deleting:
            advice = _("Press the time that you want to delete.")
        page.paragraph(advice, box)

    def _place_time(self, page: Page, box: Box, index: int) -> None:
        """Lay out one solve's time, which opens its review or deletes it. The best is on gold."""
        ms = self._times[index]
        label = format_time(ms)
        if self._is_deleting:
            delete = Command(label, partial(self._ask_to_delete, index), destroys=True)
            widgets.button(page, box, delete, size=text.LARGE)
            return
        review = partial(self.nav.ask, OpenSaved(self._games[index], "review"))
        is_hovered = page.add_hotspot(box, review, default=True)
        palette = page.palette
        if index + 1 == self._best_ends[1] and ms != DNF:
            page.fill(box, GOLD)
            colour = BROWN
        else:
            colour = palette.accent if is_hovered else palette.text
        page.text(label, box.center, text.LARGE, colour, width=box.width - 12)


def _name_of_average(count: int) -> str:
    """What an average of this many solves is called: "Ao5", or "Single" for one."""
    return f"Ao{count}" if count > 1 else _("Single")
