"""The command line. It parses arguments and prints answers, and leaves all else to `game`."""

import errno
import re
import sys
from collections.abc import Sequence

from game.cli import commands
from game.cli.arguments import build_parser
from game.cli.streams import OutputLost
from game.core.errors import BadInput
from game.launch import Launch

READER_LEFT = {errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.ESHUTDOWN}
"""The error numbers for writing to a pipe whose reader has had enough, as with `| head`."""
BOARD_LIKE_A_FLAG = re.compile(r"-1?[,;]|-[0-9]+/")
"""The start of a board whose first cell is a gap with a minus sign: `-1,1/2,3` or `-1/23`."""


def run(argv: Sequence[str]) -> int | Launch:
    """Run one command, and return its exit status or what the window should open.

    Raises BadInput.
    """
    try:
        args = build_parser().parse_args([_protect_board(argument) for argument in argv])
        return commands.COMMANDS[args.command](args)
    except OutputLost as lost:
        if getattr(lost.__cause__, "errno", 0) in READER_LEFT:
            return 0
        raise BadInput(f"cannot write to standard output: {lost}") from None


def _protect_board(argument: str) -> str:
    """The argument, with a space before it if it is a board that argparse would take for a flag."""
    if BOARD_LIKE_A_FLAG.match(argument):
        return f" {argument}"
    return argument
