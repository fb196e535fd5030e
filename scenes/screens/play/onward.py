"""Where a finished game leads: the next level, the next daily, or a harder board."""

from datetime import date
from functools import partial

from game import catalog
from game.core.fairness import Aid, earns_stars
from game.core.kind import Kind
from game.core.language import _
from game.player import daily
from game.player.progress import is_beacon
from scenes.board.seat import Seat
from scenes.devices.keymap import Action
from scenes.screens.journey.map import MapScreen
from scenes.screens.journey.news import Subject, unseen_news
from scenes.screens.menus.today import TodayScreen, start_daily
from scenes.screens.play.review import ReviewScreen
from scenes.screens.play.rewards import progress_with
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
    if leads_to_map(seat):
        label = _("Light the beacon") if _has_lit_a_beacon(seat) else _("To the map")
        return Command(label, partial(open_map, seat), action=Action.NEW)
    if is_in_journey(seat) and seat.session.state.status == "won":
        following = seat.ui.puzzle.trail.after(seat.session.rules.typed_kind)
        play_next = partial(seat.nav.ask, PlayKind(str(following)))
        return Command(_("Next level"), play_next, action=Action.NEW)
    return None


def is_in_journey(seat: Seat) -> bool:
    """Whether the game is a trail's level, even a retired one, and not a daily or a retry."""
    record = seat.session.record
    if record.daily or Aid.PRACTICE in record.aids:
        return False
    return seat.ui.puzzle.trail.world_of(seat.session.rules.typed_kind) is not None


def ends_a_world(seat: Seat) -> bool:
    """Whether the game is a level that is won, and is the last of its trail in its world."""
    trail, level = seat.ui.puzzle.trail, seat.session.rules.typed_kind
    if level not in trail.levels or seat.session.state.status != "won":
        return False
    following = trail.after(level)
    return following is None or trail.world_of(following) != trail.world_of(level)


def leads_to_map(seat: Seat) -> bool:
    """Whether a finished level is retired, ends a world, or has won something to be seen there.

    A resident can wait until the player next comes by.
    """
    trail, level = seat.ui.puzzle.trail, seat.session.rules.typed_kind
    if not is_in_journey(seat):
        return False
    if level in trail.retired or ends_a_world(seat):
        return True
    return seat.session.state.status == "won" and bool(_news_after(seat) - {Subject.PLEA})


def _has_lit_a_beacon(seat: Seat) -> bool:
    return is_beacon(seat.session.rules.typed_kind) and Subject.BEACON in _news_after(seat)


def _news_after(seat: Seat) -> set[Subject]:
    """What the map of a finished level's world has yet to show."""
    world = seat.ui.puzzle.trail.world_of(seat.session.rules.typed_kind) or 0
    progress = progress_with(seat.session, seat.player)
    return {news.subject for news in unseen_news(progress, world, seat.player.settings)}


def open_map(seat: Seat) -> None:
    """Close the game, and show the map at its stop."""
    level = seat.session.rules.typed_kind
    has_stop = level in seat.ui.puzzle.trail.levels
    seat.nav.go_home(MapScreen(seat.nav, seat.player, level if has_stop else None))


def _after_daily(seat: Seat, day: date) -> Command:
    """The way on from a daily: that day's next one without a stamp, or else the calendar."""
    nav, player = seat.nav, seat.player
    stamps = daily.stamps(player.store)
    kinds = daily.kinds_on(day, player.store.dailies())
    modes = list(catalog.PUZZLES)
    place = modes.index(seat.session.rules.mode)
    for mode in modes[place + 1 :] + modes[:place]:
        is_to_do = mode in kinds and (day.isoformat(), mode) not in stamps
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
