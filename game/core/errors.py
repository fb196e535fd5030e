"""The errors that a player can cause. Each message is one line that names the cause."""

import os
import sys
from collections import deque

last_told: deque[str] = deque(maxlen=5)
"""For a message box, where there is no terminal."""


class BadInput(Exception):
    """Something typed, pasted or opened cannot be used."""


class MalformedMove(BadInput):
    """The text is not a move in this puzzle's notation."""


class IllegalMove(BadInput):
    """A well-formed move that the position does not allow."""


def quoted(text: str) -> str:
    """A player's text, made short and printable for a message."""
    return in_quotes(text if len(text) <= 40 else text[:37] + "...")


def in_quotes(text: object) -> str:
    """Printable, with its backslashes single, as in a path on Windows."""
    return repr(str(text)).replace("\\\\", "\\")


def complain(error: BadInput) -> int:
    """Tell the terminal, and give the exit status for bad input."""
    tell(str(error))
    return 2


def tell(words: str) -> None:
    """One line on standard error. If that is closed or full, there is nobody to tell."""
    last_told.append(words)
    if sys.stderr is not None:
        try:
            print(f"gridfall: {words}", file=sys.stderr, flush=True)
        except OSError:
            abandon(sys.stderr.fileno())


def abandon(descriptor: int) -> None:
    """Give up on a stream that failed, or Python would try it again on its way out."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, descriptor)
    if nowhere != descriptor:
        os.close(nowhere)
