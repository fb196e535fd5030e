"""The commands and their flags, as argparse reads them."""

import argparse
import math
from datetime import date
from pathlib import Path
from typing import NoReturn, TypeAlias

from game import __version__
from game.catalog import PUZZLES
from game.cli.streams import print_line
from game.core.errors import BadInput, quoted

GAME_HELP = """GAME is one of:
  a code           slide1-4x4-K7QF2M   match2-8x8-X   maze2-30x20-heart-doors-X
  a mode           {modes}: its latest game in progress
  a sliding board  "1 2 3/4 5 6/7 0 8"
  a match-3 board  "match:1 2 3 4/2 3 1 1/3 1 2 4"
  a text file of games, a .gridfall file, or - for standard input"""

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


class Parser(argparse.ArgumentParser):
    """An ArgumentParser that reports errors and prints help as the rest of Gridfall does."""

    def error(self, message: str) -> NoReturn:
        """Raise BadInput with the message on one line, where argparse would print it and exit."""
        one_line = " ".join(message.split())
        one_line = one_line.replace("\\\\", "\\")  # argparse doubles backslashes
        raise BadInput(f"{one_line} (see {self.prog} --help)")

    def _print_message(self, message: str, file: object = None) -> None:
        """Print help or the version. Raises OutputLost, where argparse would fail silently."""
        print_line(message.removesuffix("\n"))


def seconds(text: str) -> float:
    """The text as a finite number that is not negative. Raises ValueError.

    argparse prints this function's name in its error: "invalid seconds value".
    """
    value = float(text)
    if not 0 <= value < math.inf:
        raise ValueError(text)
    return value


def calendar_date(text: str) -> date:
    """The text as a date. Raises ArgumentTypeError, whose message argparse prints."""
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        message = f"{quoted(text)} is not a date such as 2027-01-31"
        raise argparse.ArgumentTypeError(message) from None


def build_parser() -> Parser:
    """The parser for every command. The name of the one that was given is parsed as `command`."""
    parser = Parser(
        prog="gridfall",
        description="An arcade of three puzzles. With no command, it opens the title menu.",
        epilog=_game_help(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"gridfall {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    _add_play_command(commands)
    _add_show_command(commands)
    _add_solve_command(commands)
    _add_review_command(commands)
    _add_export_command(commands)
    _add_today_command(commands)
    _add_scores_command(commands)
    _add_desktop_command(commands)
    return parser


def _game_help() -> str:
    """The help's account of the GAME argument, with the modes that the catalog lists."""
    *others, last = PUZZLES
    return GAME_HELP.format(modes=f"{', '.join(others)} or {last}")


def _add_play_command(commands: Commands) -> None:
    play = _add_game_command(commands, "play", "go straight into a game")
    _add_player_flag(play)
    play.add_argument("--versus", metavar="NAME", help="a second player, who has the arrow keys")
    _add_picture_flag(play)


def _add_show_command(commands: Commands) -> None:
    show = _add_game_command(commands, "show", "print a game's board")
    show.add_argument("--moves", default="", help="moves to make first, as 'U3 L' or 'c4R a1D'")
    _add_player_flag(show)
    _add_json_flag(show)


def _add_solve_command(commands: Commands) -> None:
    summary = "print a solution; for match-3, a bot's whole game"
    solve = _add_game_command(commands, "solve", summary)
    solve.add_argument("--time", type=seconds, metavar="SECONDS", help="for each sliding board")
    solve.add_argument(
        "--method", choices=["human"], help="a sliding puzzle by the method that the game teaches"
    )
    _add_player_flag(solve)
    _add_json_flag(solve)


def _add_review_command(commands: Commands) -> None:
    review = _add_game_command(commands, "review", "say where ground was lost")
    review.add_argument("--moves", default="", help="the moves that were made")
    _add_player_flag(review)
    _add_json_flag(review)


def _add_export_command(commands: Commands) -> None:
    summary = "write a puzzle as a picture, to print, or to send"
    export = _add_game_command(commands, "export", summary)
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
    _add_player_flag(export)
    _add_picture_flag(export)


def _add_today_command(commands: Commands) -> None:
    today = commands.add_parser("today", help="print the dailies' codes", allow_abbrev=False)
    today.add_argument(
        "date", nargs="?", type=calendar_date, metavar="DATE", help="as 2027-01-31; default: today"
    )
    _add_json_flag(today)


def _add_scores_command(commands: Commands) -> None:
    scores = commands.add_parser("scores", help="print your records", allow_abbrev=False)
    _add_player_flag(scores)
    formats = scores.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    _add_json_flag(formats)


def _add_desktop_command(commands: Commands) -> None:
    desktop = commands.add_parser("desktop", help="add or remove a desktop launcher")
    desktop.add_argument("action", choices=["install", "remove"])


def _add_game_command(commands: Commands, name: str, summary: str) -> Parser:
    """Add a command that takes a GAME argument, and return its parser."""
    command = commands.add_parser(
        name,
        help=summary,
        description=summary,
        epilog=_game_help(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.add_argument("game", metavar="GAME", help="see below")
    return command


def _add_player_flag(command: Parser) -> None:
    command.add_argument("--player", metavar="NAME", help="default: whoever played last")


def _add_picture_flag(command: Parser) -> None:
    command.add_argument(
        "--picture", type=Path, metavar="FILE", help="a photo for a sliding puzzle"
    )


def _add_json_flag(command: argparse._ActionsContainer) -> None:
    command.add_argument("--json", action="store_true", help="print one object a line")
