"""Splitting a text into numbered lines, and removing their comments."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _, format_number
from game.core.limits import MOST_LINES, check_game_length
from game.core.notation import WORD, to_plain_text
from game.files.text.links import link_at_start

LINE_BREAK = re.compile(r"\r\n|\r|\n")
"""The end of a line as Windows, an old Mac or Unix writes it."""
CODE_FENCE = "```"
"""The start of the lines that Markdown puts above and below a block of code."""


class Line(NamedTuple):
    """One line of a text, or the joined rows of one board."""

    number: int
    """The line's place in the text, counted from 1."""
    text: str
    """The line with its spaces, since a blank column may be the gap. "" if it holds nothing."""

    @property
    def game(self) -> str:
        """The text before any `|` and moves."""
        return self.text.partition("|")[0]


def numbered_lines(text: str) -> list[Line]:
    """Every line of the text. Raises BadInput if there are too many."""
    line_breaks = text.count("\n") + text.count("\r") - text.count("\r\n")
    if line_breaks > MOST_LINES:
        raise BadInput(_("a file has at most {} lines").format(format_number(MOST_LINES)))
    return [Line(number, typed) for number, typed in enumerate(LINE_BREAK.split(text), 1)]


def is_comment(line: Line) -> bool:
    """Whether the whole line is a `#` comment, which a spreadsheet may have put in quotes."""
    return line.text.lstrip('" \t').startswith("#")


def without_comments(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines in plain characters, without comments. Raises BadInput if a game is too long.

    A line with no word, or a Markdown fence, is emptied. A line that is all comment is dropped
    instead, so that it does not split the board around it.
    """
    for line in lines:
        if is_comment(line):
            continue
        check_game_length(line.game.partition("#")[0], line.number)
        text = _cut_off_comment(to_plain_text(line.text))
        if not WORD.search(text) or text.lstrip().startswith(CODE_FENCE):
            text = ""
        yield Line(line.number, text)


def _cut_off_comment(text: str) -> str:
    """A line's text before its `#`. If it starts with a link, that link and any moves after it."""
    link = link_at_start(text)
    if not link:
        return text.partition("#")[0]
    after_link = link.string[link.end() :].partition("#")[0]
    _ignored, bar, moves = after_link.partition("|")
    return link[0] + bar + moves
