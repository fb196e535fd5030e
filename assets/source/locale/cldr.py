"""The messages that Babel's locale data translates: dates, and the mark between thousands."""

import calendar
import re
from datetime import date

from babel import Locale
from babel.dates import format_date, match_skeleton
from babel.numbers import get_group_symbol

FIELD = re.compile("'[^']*'|[Ec]+|d+|y+")
"""Matches the quoted text of a date's pattern, and its fields for the weekday, day and year."""
PLACEHOLDERS = {"E": "{weekday}", "c": "{weekday}", "d": "{day}", "y": "{year}"}
NO_BREAK_SPACE = "\u00a0"


def translations(language: str) -> dict[str, str]:
    locale = Locale.parse(language)
    mark = get_group_symbol(locale)
    found = {"1,000": f"1{NO_BREAK_SPACE if mark.isspace() else mark}000"}
    for number, english in enumerate(calendar.day_abbr):
        found[english] = locale.days["format"]["abbreviated"][number]
    for number, english in enumerate(calendar.month_name[1:], 1):
        found[f"{{weekday}} {{day}} {english}"] = _message_for("MMMEd", number, locale)
        found[f"{english} {{year}}"] = _message_for("yMMMM", number, locale)
    return found


def _message_for(skeleton: str, month: int, locale: Locale) -> str:
    """The locale's way to write those fields, with the month filled in and the rest left open."""
    patterns = locale.datetime_skeletons
    pattern = patterns[match_skeleton(skeleton, patterns)].pattern
    pattern = FIELD.sub(lambda field: _as_placeholder(field[0]), pattern)
    return format_date(date(2000, month, 1), pattern, locale)


def _as_placeholder(field: str) -> str:
    if field[0] in PLACEHOLDERS:
        return f"'{PLACEHOLDERS[field[0]]}'"
    return field
