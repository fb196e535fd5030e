"""The command line. It parses and prints, nothing more."""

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
"""As from `| head`, which has had enough."""


def run(argv: Sequence[str]) -> int | Launch:
    """An exit status, or what the window should open."""
    # A board that starts with its gap, as in -1,1/2,3, would be taken for a flag.
    words = [f" {word}" if re.match(r"-1?[,;]|-[0-9]+/", word) else word for word in argv]
    try:
        args = build_parser().parse_args(words)
        return commands.COMMANDS[args.command](args)
    except OutputLost as lost:
        if getattr(lost.__cause__, "errno", 0) in READER_LEFT:
            return 0
        raise BadInput(f"cannot write to standard output: {lost}") from None
