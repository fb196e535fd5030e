"""The command line. It parses and prints, nothing more."""

from collections.abc import Sequence

from game.cli import commands
from game.cli.arguments import build_parser
from game.launch import Launch


def run(argv: Sequence[str]) -> int | Launch:
    """An exit status, or what the window should open."""
    args = build_parser().parse_args(argv)
    return commands.COMMANDS[args.command](args)
