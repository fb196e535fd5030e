"""The errors that a player can cause. Each message is one line that names the cause."""

import sys


class BadInput(Exception):
    """Something typed, pasted or opened cannot be used."""


class MalformedMove(BadInput):
    """The text is not a move in this puzzle's notation."""


class IllegalMove(BadInput):
    """A well-formed move that the position does not allow."""


def quoted(text: str) -> str:
    """A player's text, made short and printable for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def complain(error: BadInput) -> int:
    """Tell the terminal, and give the exit status for bad input."""
    print(f"gridfall: {error}", file=sys.stderr)
    return 2
