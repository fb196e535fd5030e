"""One puzzle for each mode and date. The date is the seed, so it needs no network."""

from datetime import date, timedelta

from game import catalog
from game.core.code import join
from game.core.record import Record
from game.core.session import AnySession, Session


def daily_game(mode: str, day: date) -> AnySession:
    """Always of the first rules: a later version changes no date's game unless it is named here."""
    kind = next(p.daily_kind for p in catalog.puzzles() if (p.mode, p.version) == (mode, 1))
    rules = catalog.open_game(join(kind, f"D{day:%Y%m%d}"))
    return Session(rules, Record(rules.code, daily=day.isoformat()))


def streak(done: set[tuple[str, str]], today: date) -> int:
    """Days in a row with a daily done. It is not broken until today is over."""
    days, length = {day for day, _mode in done}, 0
    day = today if today.isoformat() in days else today - timedelta(1)
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
