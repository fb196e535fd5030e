"""A text as numbered lines, without their comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _
from game.core.limits import MOST_LINES, check_game_length
from game.core.notation import WORD, plain
from game.typed.links import link_at_start


class Line(NamedTuple):
    number: int
    text: str
    """With its spaces, since a blank column may be the gap. Empty if it holds nothing."""

    @property
    def game(self) -> str:
        return self.text.partition("|")[0]


def read_lines(text: str) -> Iterator[Line]:
    if text.count("\n") + text.count("\r") - text.count("\r\n") > MOST_LINES:
        raise BadInput(_("a file has at most {} lines").format(f"{MOST_LINES:,}"))
    for number, typed in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if not typed.lstrip('" \t').startswith("#"):  # a comment does not part a block
            check_game_length(typed.partition("|")[0].partition("#")[0], number)
            line = Line(number, _without_comment(plain(typed)))
            if WORD.search(line.text) and not line.text.lstrip().startswith("```"):
                yield line
            else:
                yield Line(number, "")


def _without_comment(text: str) -> str:
    if "://" in text and (link := link_at_start(text)):
        _, bar, moves = link.string[link.end() :].partition("#")[0].partition("|")
        return link[0] + bar + moves
    return text.partition("#")[0]
