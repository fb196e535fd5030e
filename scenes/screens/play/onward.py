"""Where a finished game leads: the next level, the next daily, or a harder board."""

from datetime import date
from functools import partial

from game import catalog
from game.core.fairness import Aid, earns_stars
from game.core.kind import Kind
from game.core.language import _
from game.player import daily
from scenes.board.seat import Seat
from scenes.devices.keymap import Action
from scenes.screens.journey.ending import EndingScreen
from scenes.screens.journey.map import MapScreen
from scenes.screens.menus.today import TodayScreen, start_daily
from scenes.screens.play.review import ReviewScreen
from scenes.shell.requests import Deal, PlayKind
from scenes.shell.screen import Screen
from scenes.ui.widgets import Command


def onward_command(play_screen: Screen, seat: Seat) -> Command | None:
    """The command that leads on from a finished game, or None if that is just another deal."""
    nav = seat.nav
    beneath = nav.stack[nav.stack.index(play_screen) - 1]
    if isinstance(beneath, ReviewScreen):
        go_back = partial(nav.close_from, play_screen)
        return Command(_("Back to the review"), go_back, action=Action.NEW)
    if Aid.PRACTICE in seat.session.record.aids:
        return None
    if day := daily.day_of(seat.session.record):
        return _after_daily(seat, day)
    if seat.session.rules.typed_kind in seat.ui.puzzle.trail.retired:
        return _after_retired_level(seat)
    if is_in_journey(seat) and seat.session.state.status == "won":
        return _after_level(seat)
    return None


def is_in_journey(seat: Seat) -> bool:
    """Whether the game is a trail's level, even a retired one, and not a daily or a retry."""
    record = seat.session.record
    if record.daily or Aid.PRACTICE in record.aids:
        return False
    return seat.ui.puzzle.trail.world_of(seat.session.rules.typed_kind) is not None


def ends_a_world(seat: Seat) -> bool:
    """Whether the game is a level that is won, and whose next level lies in another world."""
    trail, level = seat.ui.puzzle.trail, seat.session.rules.typed_kind
    following = trail.after(level)
    if following is None or seat.session.state.status != "won":
        return False
    return trail.world_of(following) != trail.world_of(level)


def open_map(seat: Seat) -> None:
    """Close the game, and show the map on its trail."""
    level = seat.session.rules.typed_kind
    has_stop = level in seat.ui.puzzle.trail.levels
    just_ended = level if has_stop and not seat.session.playing else None
    seat.nav.go_home(MapScreen(seat.nav, seat.player, level.mode, just_ended))


def _after_level(seat: Seat) -> Command | None:
    """The way on from a level that is won: the next level, the map, or the ending."""
    following = seat.ui.puzzle.trail.after(seat.session.rules.typed_kind)
    if ends_a_world(seat):
        return _map_command(seat)
    if following:
        play_next = partial(seat.nav.ask, PlayKind(str(following)))
        return Command(_("Next level"), play_next, action=Action.NEW)
    if not earns_stars(seat.session.record.aids):
        return None
    return _ending_command(seat)


def _after_retired_level(seat: Seat) -> Command:
    """The way on from a retired level, won or lost: the map, or after the last, the ending."""
    if seat.session.rules.typed_kind in seat.ui.puzzle.trail.finales and seat.session.stars:
        return _ending_command(seat)
    return _map_command(seat)


def _map_command(seat: Seat) -> Command:
    return Command(_("To the map"), partial(open_map, seat), action=Action.NEW)


def _ending_command(seat: Seat) -> Command:
    nav = seat.nav
    return Command(
        _("The end"), lambda: nav.push(EndingScreen(nav, seat.player)), action=Action.NEW
    )


def _after_daily(seat: Seat, day: date) -> Command:
    """The way on from a daily: that day's next one without a stamp, or else the calendar."""
    nav, player = seat.nav, seat.player
    stamps = daily.stamps(player.store)
    modes = list(catalog.PUZZLES)
    place = modes.index(seat.session.rules.mode)
    for mode in modes[place + 1 :] + modes[:place]:
        is_to_do = mode in daily.modes_on(day) and (day.isoformat(), mode) not in stamps
        if is_to_do and day <= date.today():
            label = _("Next: {}").format(_(catalog.PUZZLES[mode].title))
            return Command(label, partial(start_daily, nav, player, mode, day), action=Action.NEW)

    def open_calendar() -> None:
        nav.go_home(TodayScreen(nav, player, min(day, date.today())))

    return Command(_("See your stamps"), open_calendar, action=Action.NEW)


def harder_command(seat: Seat) -> Command | None:
    """A bit harder, if the player won a free game by their own moves and there is a harder kind."""
    session = seat.session
    kind = Kind.parse(catalog.newest_kind(session.rules.category))
    if not kind or kind.level or session.record.daily:
        return None
    if session.state.status != "won" or not earns_stars(session.record.aids):
        return None
    harder = seat.ui.harder_kind(kind)
    if harder is None:
        return None

    def deal() -> None:
        seat.player.choose_kind(harder)
        seat.nav.ask(Deal(str(harder), seat.ui.next_picture(session, seat.player)))

    return Command(_("A bit harder"), deal, "up")
