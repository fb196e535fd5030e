"""The commands and their flags."""

import argparse
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.cli.streams import say
from game.core.errors import BadInput

GAME_HELP = """GAME is one of:
  a code           slide1-4x4-K7QF2M   match1-8x8-X   maze2-30x20-heart-doors-X
  a mode           slide, match or maze: its latest game in progress
  a sliding board  "1 2 3/4 5 6/7 0 8"
  a match-3 board  "match:1 2 3 4/2 3 1 1/3 1 2 4"
  a text file of games, a .gridfall file, or - for standard input"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        words = " ".join(message.split()).replace("\\\\", "\\")  # argparse doubles them
        raise BadInput(f"{words} (see {self.prog} --help)")

    def _print_message(self, message: str, file: object = None) -> None:
        """Help and the version, which argparse would lose without a word."""
        say(message.removesuffix("\n"))


def seconds(text: str) -> float:
    if not 0 <= (value := float(text)) < float("inf"):
        raise ValueError(text)
    return value


def build_parser() -> Parser:
    parser = Parser(
        prog="gridfall",
        description="An arcade of three puzzles. With no command, it opens the title menu.",
        epilog=GAME_HELP,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"gridfall {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def game_command(name: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=GAME_HELP,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        command.add_argument("game", metavar="GAME", help="see below")
        return command

    play = game_command("play", "go straight into a game")
    show = game_command("show", "print a game's board")
    show.add_argument("--moves", default="", help="moves to make first, as 'U3 L' or 'c4R a1D'")
    solve = game_command("solve", "print a solution; for match-3, a bot's whole game")
    solve.add_argument("--time", type=seconds, metavar="SECONDS", help="for each sliding board")
    solve.add_argument(
        "--method", choices=["human"], help="a sliding puzzle by the method that the game teaches"
    )
    review = game_command("review", "say where ground was lost")
    review.add_argument("--moves", default="", help="the moves that were made")
    export = game_command("export", "write a puzzle as a picture, to print, or to send")
    export.add_argument(
        "-o",
        dest="output",
        type=Path,
        required=True,
        metavar="FILE",
        help="its ending chooses the format",
    )
    export.add_argument(
        "--solution", action="store_true", help="the finished picture, or the maze's route"
    )
    export.add_argument(
        "--count", type=int, metavar="N", help="a PDF of N mazes of about the same length"
    )
    export.add_argument("--title", default="", metavar="TEXT", help="a heading on every page")
    export.add_argument(
        "--per-page", type=int, choices=[1, 2, 4], default=1, help="how many mazes share a page"
    )
    scores = commands.add_parser("scores", help="print your records", allow_abbrev=False)
    desktop = commands.add_parser("desktop", help="add or remove a desktop launcher")
    desktop.add_argument("action", choices=["install", "remove"])
    for command in play, show, solve, review, export, scores:
        command.add_argument("--player", metavar="NAME", help="default: whoever played last")
    for command in play, export:
        command.add_argument(
            "--picture", type=Path, metavar="FILE", help="a photo for a sliding puzzle"
        )
    forms = scores.add_mutually_exclusive_group()
    forms.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    for printer in show, solve, review, forms:
        printer.add_argument("--json", action="store_true", help="print one object a line")
    return parser
