"""A text as numbered lines, without their comments."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _
from game.core.limits import MOST_LINES, check_game_length
from game.core.notation import WORD, plain
from game.files.text.links import link_at_start


class Line(NamedTuple):
    number: int
    text: str
    """With its spaces, since a blank column may be the gap. Empty if it holds nothing."""

    @property
    def game(self) -> str:
        return self.text.partition("|")[0]


def numbered_lines(text: str) -> list[Line]:
    if text.count("\n") + text.count("\r") - text.count("\r\n") > MOST_LINES:
        raise BadInput(_("a file has at most {} lines").format(f"{MOST_LINES:,}"))
    return [Line(number, typed) for number, typed in enumerate(re.split(r"\r\n|\r|\n", text), 1)]


def is_comment(line: Line) -> bool:
    return line.text.lstrip('" \t').startswith("#")


def without_comments(lines: Iterable[Line]) -> Iterator[Line]:
    for typed in lines:
        if not is_comment(typed):  # a comment does not part a block
            check_game_length(typed.game.partition("#")[0], typed.number)
            line = Line(typed.number, _without_comment(plain(typed.text)))
            if WORD.search(line.text) and not line.text.lstrip().startswith("```"):
                yield line
            else:
                yield Line(typed.number, "")


def _without_comment(text: str) -> str:
    if "://" in text and (link := link_at_start(text)):
        _, bar, moves = link.string[link.end() :].partition("#")[0].partition("|")
        return link[0] + bar + moves
    return text.partition("#")[0]
