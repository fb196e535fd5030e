"""Where a finished game leads."""

from datetime import date
from functools import partial

from game import catalog
from game.core.fairness import Aid, earns_stars
from game.core.kind import Kind
from game.core.language import _
from game.core.levels import world_of
from game.player import daily
from game.player.progress import level_after
from scenes.devices.keymap import Action
from scenes.puzzles import PUZZLES
from scenes.screens.journey.ending import TheEnd
from scenes.screens.journey.map import JourneyMap
from scenes.screens.menus.today import Today, start_daily
from scenes.screens.play.review import ReviewScreen
from scenes.screens.play.table import Table
from scenes.shell.requests import Deal, PlayKind
from scenes.ui.widgets import Command


def main_command(table: Table) -> Command | None:
    """None if it leads to just another deal."""
    session, nav, player = table.session, table.nav, table.player
    if isinstance(nav.stack[nav.stack.index(table) - 1], ReviewScreen):
        return Command(_("Back to the review"), partial(nav.close_from, table), action=Action.NEW)
    if day := daily.day_of(session.record):
        return _next_daily(table, day)
    if not table.level or Aid.PRACTICE in session.record.aids:
        return None
    level = session.rules.typed_kind
    if session.state.status != "won":
        return None
    if not (following := level_after(level)):
        if not earns_stars(session.record.aids):
            return None
        return Command(_("The end"), lambda: nav.push(TheEnd(nav, player)), action=Action.NEW)
    if ends_a_world(table):
        return Command(_("To the map"), partial(open_map, table), action=Action.NEW)
    return Command(_("Next level"), partial(nav.ask, PlayKind(str(following))), action=Action.NEW)


def ends_a_world(table: Table) -> bool:
    """The level is won, and the next lies in another world."""
    following = level_after(table.session.rules.typed_kind)
    is_last = following and world_of(following.level) != world_of(table.level)
    return bool(is_last and table.session.state.status == "won")


def open_map(table: Table) -> None:
    level = table.session.rules.typed_kind
    table.nav.go_home(JourneyMap(table.nav, table.player, level.mode, level))


def open_today(table: Table, day: date) -> None:
    table.nav.go_home(Today(table.nav, table.player, min(day, date.today())))


def _next_daily(table: Table, day: date) -> Command:
    done, modes = daily.stamps(table.player.store), list(PUZZLES)
    at = modes.index(table.session.rules.mode)
    others = modes[at + 1 :] + modes[:at]
    mode = next((mode for mode in others if (day.isoformat(), mode) not in done), None)
    if mode and day <= date.today():
        start = partial(start_daily, table.nav, table.player, mode, day)
        return Command(_("Next: {}").format(_(PUZZLES[mode].title)), start, action=Action.NEW)
    return Command(_("See your stamps"), partial(open_today, table, day), action=Action.NEW)


def harder_command(table: Table) -> Command | None:
    session = table.session
    kind = Kind.parse(catalog.newest(session.rules.category))
    if not kind or kind.level or session.record.daily or session.state.status != "won":
        return None
    if not earns_stars(session.record.aids) or not (harder := table.parts.harder(kind)):
        return None

    def deal() -> None:
        table.player.choose_kind(harder)
        table.nav.ask(Deal(str(harder), table.parts.next_picture(session, table.player)))

    return Command(_("A bit harder"), deal, "up")
