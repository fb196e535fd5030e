"""Dates as players read them."""

from datetime import date

from game.core.language import N_, _

WEEKDAYS = (
    N_("Mon"),
    N_("Tue"),
    N_("Wed"),
    N_("Thu"),
    N_("Fri"),
    N_("Sat"),
    N_("Sun"),
)
MONTHS = (
    N_("January"),
    N_("February"),
    N_("March"),
    N_("April"),
    N_("May"),
    N_("June"),
    N_("July"),
    N_("August"),
    N_("September"),
    N_("October"),
    N_("November"),
    N_("December"),
)


def day_name(day: date) -> str:
    """A date in the player's language, without its year: `Mon 3 March`."""
    names = {"weekday": _(WEEKDAYS[day.weekday()]), "month": _(MONTHS[day.month - 1])}
    return _("{weekday} {day} {month}").format(day=day.day, **names)
