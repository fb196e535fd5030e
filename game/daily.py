"""One puzzle for each mode and date. The date is the seed, so it needs no network."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta

from game import catalog
from game.core.code import join
from game.core.fairness import earns_daily
from game.core.record import Record
from game.core.session import AnySession, Session
from game.store import Store

TWISTS_BEGIN = date(2027, 3, 1)
TWISTS = {
    "slide": ("level5", "level9", "level15", "level20", "level25", "4x4", "5x5"),
    "match": ("level3", "level10", "level15", "level13", "level20", "level23", "level30"),
    "maze": (
        *("10x8-gems", "12x10-bridges", "14x12-wind", "14x12-ice-gems", "16x14-portals-gems"),
        *("16x14-doors-fog", "20x16-star-doors-bridges-wind-ice-portals-gems"),
    ),
}
"""From Monday to Sunday. Once released they are frozen, and a change needs a later date."""
TWISTED_RULES = {"slide": "slide1", "match": "match1", "maze": "maze2"}
GRACE = timedelta(hours=3)
"""How long after its day is over a daily that was begun on time may go on."""


def kind_on(mode: str, day: date) -> str:
    """A later rules version changes no date's game unless it is named here."""
    if day >= TWISTS_BEGIN and mode in TWISTS:
        return join(TWISTED_RULES[mode], TWISTS[mode][day.weekday()])
    return next(p.daily_kind for p in catalog.puzzles() if (p.mode, p.version) == (mode, 1))


def code_on(mode: str, day: date) -> str:
    return join(kind_on(mode, day), f"D{day:%Y%m%d}")


def daily_game(mode: str, day: date) -> AnySession:
    rules = catalog.open_game(code_on(mode, day))
    return Session(rules, Record(rules.code, daily=day.isoformat()))


def mark_if_daily(session: AnySession) -> None:
    """Make a game that has a daily's code that daily, however it was opened."""
    rules = session.rules
    with suppress(ValueError):  # the seed is no date
        day = date.fromisoformat(rules.code.rpartition("-D")[2])
        if rules.code == code_on(rules.mode, day):
            session.record.daily = day.isoformat()


def is_on_time(day: date, now: datetime, is_first_move: bool) -> bool:
    """Whether a move of that day's daily keeps it on time for the streak."""
    if is_first_move or now.date() <= day:
        return now.date() == day
    # By timestamps, since the clocks may change in the small hours.
    midnight = datetime.combine(day + timedelta(days=1), time())
    return now.timestamp() - midnight.timestamp() <= GRACE.total_seconds()


def day_of(record: Record) -> date | None:
    """None if it is no daily, or its date is damaged."""
    with suppress(ValueError):
        return date.fromisoformat(record.daily or "")
    return None


def stamps(store: Store) -> dict[tuple[str, str], int]:
    """The most stars for each date and mode that was played to its end, on the day or later."""
    done = sorted(filter(earns_daily, store.dailies()), key=lambda game: game.stars or 0)
    return {(game.daily, game.mode): game.stars or 0 for game in done}


def streak(done: set[tuple[str, str]], today: date) -> int:
    """Days in a row with a daily done. It is not broken until today is over."""
    days, length = {day for day, _mode in done}, 0
    day = today if today.isoformat() in days else today - timedelta(1)
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
