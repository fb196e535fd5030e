"""The errors that a player can cause, and how they are printed. Each is one line with its cause."""

import os
import sys
from collections import deque

BAD_INPUT_STATUS = 2
"""The exit status after a BadInput."""
LONGEST_QUOTE = 40
"""The most characters of a player's text that a message repeats."""

recent_errors: deque[str] = deque(maxlen=5)
"""The latest messages for standard error, which a message box shows if there is no terminal."""


class BadInput(Exception):
    """Something typed, pasted or opened cannot be used."""


class MalformedMove(BadInput):
    """The text is not a move in this puzzle's notation."""


class IllegalMove(BadInput):
    """A well-formed move that the position does not allow."""


def quoted(text: str) -> str:
    """A player's text in quotes, made short and printable for a message."""
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - len("...")] + "..."
    return in_quotes(text)


def in_quotes(text: object) -> str:
    """The whole text in quotes, made printable. Backslashes stay single, as in a Windows path."""
    return repr(str(text)).replace("\\\\", "\\")


def report_bad_input(error: BadInput) -> int:
    """Print the error on standard error, and return the exit status for bad input."""
    print_error(str(error))
    return BAD_INPUT_STATUS


def print_error(message: str) -> None:
    """Print one line on standard error, unless that is closed or full, and add it to last_told."""
    recent_errors.append(message)
    if sys.stderr is None:
        return
    try:
        print(f"gridfall: {message}", file=sys.stderr, flush=True)
    except OSError:
        redirect_to_null(sys.stderr.fileno())


def redirect_to_null(descriptor: int) -> None:
    """Point a stream that failed at the null device, or Python would try it again as it exits."""
    null = os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, descriptor)
    if null != descriptor:
        os.close(null)
