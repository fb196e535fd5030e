"""The dailies: one game for each mode and date. The date is the seed, so it needs no network."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from game import catalog
from game.core.code import join_code
from game.core.fairness import earns_daily
from game.core.record import Record
from game.core.session import AnySession, Session
from game.store import Store
from game.store.summary import Summary

GRACE = timedelta(hours=3)
"""How long after its day is over a daily that was begun on time may go on."""


def modes_on(day: date) -> list[str]:
    """The modes that have a daily on that day."""
    return [mode for mode, puzzle in catalog.PUZZLES.items() if puzzle.daily_kind(day)]


def kinds_on(day: date, stored: Iterable[Summary]) -> dict[str, str]:
    """The kind of each of a player's dailies on a day, by mode. `stored` has their stored dailies.

    One that they began or stamped is kept, even if an earlier release dealt it by another table.
    """
    kinds = {mode: puzzle.daily_kind(day) for mode, puzzle in catalog.PUZZLES.items()}
    for game in stored:
        is_begun = game.status == "playing" and game.turns and not game.aside
        if game.daily == day.isoformat() and (is_begun or earns_daily(game)):
            kinds[game.mode] = game.kind
    return {mode: kind for mode, kind in kinds.items() if kind and mode in catalog.PUZZLES}


def code_on(mode: str, day: date) -> str:
    """The code of a daily. The mode must be one that has a daily on that day."""
    return code_of(catalog.PUZZLES[mode].daily_kind(day) or "", day)


def code_of(kind: str, day: date) -> str:
    return join_code(kind, f"D{day:%Y%m%d}")


def game_of(kind: str, day: date) -> AnySession:
    """A new game of a kind, as that day's daily."""
    rules = catalog.open_game(code_of(kind, day))
    return Session(rules, Record(rules.code, daily=day.isoformat()))


def mark_if_daily(session: AnySession) -> None:
    """If a game has a daily's code, record it as that daily, however it was opened."""
    rules = session.rules
    with suppress(ValueError):  # the seed is no date
        day = date.fromisoformat(rules.code.rpartition("-D")[2])
        if rules.code == code_on(rules.mode, day):
            session.record.mark_daily(day.isoformat())


def is_on_time(day: date, now: datetime, is_first_move: bool) -> bool:
    """Whether a move made now keeps that day's daily on time for the streak.

    The first move must be on the day itself. Later ones may come up to `GRACE` after its end.
    """
    if is_first_move or now.date() <= day:
        return now.date() == day
    # Timestamps are compared, since the clocks may change in the small hours.
    midnight = datetime.combine(day + timedelta(days=1), time())
    return now.timestamp() - midnight.timestamp() <= GRACE.total_seconds()


def day_of(record: Record) -> date | None:
    """The date of the daily that a game is. None if it is no daily, or its date is damaged."""
    with suppress(ValueError):
        return date.fromisoformat(record.daily or "")
    return None


def stamps(store: Store) -> dict[tuple[str, str], int]:
    """The most stars of each daily that was finished, on its day or later, by ISO date and mode."""
    finished = [game for game in store.dailies() if earns_daily(game)]
    finished.sort(key=lambda game: game.stars or 0)  # so that the best is the one that is kept
    return {(game.daily, game.mode): game.stars or 0 for game in finished}
