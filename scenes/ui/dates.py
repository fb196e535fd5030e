"""Dates as players read them. Babel's data fills in these messages for each language."""

from datetime import date

from game.core.language import N_, _

WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
DAYS_BY_MONTH = (
    N_("{weekday} {day} January"),
    N_("{weekday} {day} February"),
    N_("{weekday} {day} March"),
    N_("{weekday} {day} April"),
    N_("{weekday} {day} May"),
    N_("{weekday} {day} June"),
    N_("{weekday} {day} July"),
    N_("{weekday} {day} August"),
    N_("{weekday} {day} September"),
    N_("{weekday} {day} October"),
    N_("{weekday} {day} November"),
    N_("{weekday} {day} December"),
)
"""Each month has its own message, since in some languages a month's name changes after a day."""
MONTHS = (
    N_("January {year}"),
    N_("February {year}"),
    N_("March {year}"),
    N_("April {year}"),
    N_("May {year}"),
    N_("June {year}"),
    N_("July {year}"),
    N_("August {year}"),
    N_("September {year}"),
    N_("October {year}"),
    N_("November {year}"),
    N_("December {year}"),
)


def day_name(day: date) -> str:
    """A date in the player's language, without its year: `Mon 3 March`."""
    return _(DAYS_BY_MONTH[day.month - 1]).format(weekday=_(WEEKDAYS[day.weekday()]), day=day.day)


def month_name(day: date) -> str:
    """A date's month in the player's language: `March 2027`."""
    return _(MONTHS[day.month - 1]).format(year=day.year)
