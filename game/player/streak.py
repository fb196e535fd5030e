"""The run of days on which a player has done a daily."""

from contextlib import suppress
from datetime import date, timedelta


def streak_length(done: set[tuple[str, str]], today: date) -> int:
    """How many days in a row, up to today, have a daily done. `done` has ISO dates and modes.

    The streak is not broken until today is over, so it may end yesterday.
    """
    days_done = {day for day, _mode in done}
    day = today
    if day.isoformat() not in days_done:
        day -= timedelta(days=1)
    length = 0
    while day.isoformat() in days_done:
        length += 1
        day -= timedelta(days=1)
    return length


def longest_streak(done: set[tuple[str, str]]) -> int:
    """The most days in a row that have ever had a daily done. `done` has ISO dates and modes."""
    days = set()
    for day, _mode in done:
        with suppress(ValueError):  # a damaged date is passed over
            days.add(date.fromisoformat(day).toordinal())
    length_up_to: dict[int, int] = {}
    for number in sorted(days):
        length_up_to[number] = length_up_to.get(number - 1, 0) + 1
    return max(length_up_to.values(), default=0)
