"""Standard input and output, which may be closed, full, or unable to hold a character."""

import sys

from game.core.errors import BadInput, redirect_to_null


class OutputLost(Exception):
    """Nothing more can be printed. Unlike a bad game, this stops the command."""


def print_line(text: str) -> None:
    """Print the text at once, escaping what the output cannot encode. Raises OutputLost."""
    if sys.stdout is None:
        raise OutputLost("it is closed")
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        redirect_to_null(sys.stdout.fileno())
        raise OutputLost(error.strerror) from error


def read_input(most_bytes: int) -> bytes:
    """Standard input, to its end or for `most_bytes`. Raises BadInput if it cannot be read."""
    if sys.stdin is None:
        raise BadInput("cannot read standard input: it is closed")
    try:
        return sys.stdin.buffer.read(most_bytes) or b""
    except OSError as error:
        raise BadInput(f"cannot read standard input: {error.strerror}") from None
