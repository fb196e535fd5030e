"""The command line. It parses and prints, nothing more."""

import sys
from collections.abc import Sequence

from game.cli import commands
from game.cli.arguments import build_parser
from game.cli.games import Launch, entries
from game.core.errors import BadInput

BAD_INPUT = 2


def run(argv: Sequence[str]) -> int | Launch:
    """An exit status, or what the window should open."""
    if not argv:
        return Launch()
    args = build_parser().parse_args(argv)
    if args.command == "play":
        return commands.play(args)
    status = 0
    for entry in entries(args.game):
        try:
            with entry.located():
                commands.FOR_EACH_GAME[args.command](entry.session(), args)
        except BadInput as error:
            status = complain(error)
    return status


def complain(error: BadInput) -> int:
    print(f"gridfall: {error}", file=sys.stderr)
    return BAD_INPUT
