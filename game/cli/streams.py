"""Standard input and output, which may be closed, full, or unable to hold a character."""

import sys

from game.core.errors import BadInput, abandon


class OutputLost(Exception):
    """Nothing more can be printed. Unlike a bad game, this stops the command."""


def say(text: str) -> None:
    if sys.stdout is None:
        raise OutputLost("it is closed")
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        abandon(sys.stdout.fileno())
        raise OutputLost(error.strerror) from error


def read_input(most: int) -> bytes:
    if sys.stdin is None:
        raise BadInput("cannot read standard input: it is closed")
    try:
        return sys.stdin.buffer.read(most) or b""
    except OSError as error:
        raise BadInput(f"cannot read standard input: {error.strerror}") from None
