"""The run of days on which a player has done a daily."""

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
