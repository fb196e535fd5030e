"""Finding one game in whatever text a player pastes into the window."""

import re
from contextlib import suppress
from dataclasses import replace

from game import catalog
from game.core.errors import BadInput
from game.core.language import _
from game.core.limits import LARGEST_FILE, MEGABYTE
from game.core.notation import to_plain_text
from game.core.rules import AnyRules
from game.files.gamefile import LINE_END, SOLVE_SEPARATOR, Entry, signature_in, split_into_entries
from game.files.text.links import board_in_link

QUOTES = "\"'`“”"
FILE_SYNTAX = re.compile("[\r\n|#]")
"""A character that has a meaning in a file: a line's end, the `|` before moves, or a `#`."""


def find_game(text: str) -> AnyRules:
    """The first game in pasted text. Raises BadInput if there is none.

    The text may be a code with anything around it, a board, or whatever a file may hold.
    """
    if len(text) > LARGEST_FILE:
        raise BadInput(_("the text is larger than {} MB").format(LARGEST_FILE // MEGABYTE))
    text = to_plain_text(text)
    if code := catalog.code_pattern().search(text):
        return catalog.open_game(code[0])
    if _looks_like_average(text):
        with suppress(BadInput):  # a copied average opens its first board, as its file would
            return catalog.open_game(_first_game_text(text))
    board = text.rpartition(SOLVE_SEPARATOR)[2]
    try:
        return catalog.open_game(_without_quotes(board))
    except BadInput:
        if not FILE_SYNTAX.search(board.strip()):
            raise
        return catalog.open_game(board_in_link(text, anywhere=True) or _first_game_text(text))


def find_replay(text: str) -> Entry | None:
    """The first replay in pasted text, whatever is round it. None if it has none."""
    if len(text) > LARGEST_FILE:
        return None
    for line in to_plain_text(text).splitlines():
        if line.count("|") != 2:
            continue
        before, bar, rest = line.partition("#")[0].partition("|")
        for game in before, *before.split()[-1:]:  # a chat may have joined the lines
            entry = Entry(0, game + bar + rest)
            if entry.is_replay and catalog.can_open(entry.game):
                return replace(entry, player=signature_in(text))
    return None


def _looks_like_average(text: str) -> bool:
    """Whether the text has several lines of timed solves, as a copied average does."""
    return text.count(SOLVE_SEPARATOR) > 1 and LINE_END.search(text.strip()) is not None


def _without_quotes(board: str) -> str:
    """The board without any quotes around it. They stay if `""` is a spreadsheet's empty cell."""
    bare = board.strip()
    unquoted = bare.strip(QUOTES)
    if unquoted == bare or '""' in bare:
        return board
    return unquoted


def _first_game_text(text: str) -> str:
    """The code or board of the first game, if the text is read as a file. Raises BadInput."""
    first = split_into_entries(text)[0]
    if first.fault:
        raise BadInput(first.fault)
    return first.game
