"""From a game code or a typed board to its rules. This is the one list of puzzles."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.core.code import Code, join, new_seed
from game.core.errors import BadInput, quoted
from game.core.kind import Kind
from game.core.language import _
from game.core.limits import LARGEST_FILE, check_game_length
from game.core.notation import PADDING, plain
from game.core.puzzle import Puzzle
from game.core.rules import AnyRules
from game.files.text import links
from game.files.text.rows import BOARD_PREFIX
from game.match.puzzle import Match
from game.maze.puzzle import Maze
from game.slide.puzzle import Slide

if TYPE_CHECKING:
    from game.files.text.reading import Found

CODE_START = re.compile(r"([a-z]+)([0-9]{0,6})(?=-|$)", re.IGNORECASE)
QUOTES = "\"'`“”"


PUZZLES: dict[str, Puzzle] = {puzzle.mode: puzzle for puzzle in (Slide(), Match(), Maze())}
"""The one list of puzzles, by mode, in the order in which menus show them."""


def modes() -> list[str]:
    return sorted(PUZZLES)


def open_game(text: str) -> AnyRules:
    check_game_length(text)
    text = plain(text)
    text = links.board_in(text) or text
    bare = text.strip().strip(PADDING).strip()
    if start := CODE_START.match(bare):
        if len(codes := re.findall(_code_pattern(), bare)) > 1:
            message = _("{} and {} are two games; put each on a line of its own")
            raise BadInput(message.format(quoted(codes[0]), quoted(codes[1])))
        return _open_code(start[1].lower(), start[2], bare.lower().split("-")[1:])
    # Around bare rows, a comma or a space may be the gap.
    board = bare if BOARD_PREFIX.match(bare) else text
    named = PUZZLES.get(bare.partition(":")[0].lower())
    for puzzle in [named] if named else PUZZLES.values():
        if rules := puzzle.rules_versions()[0].from_board(board):  # always by the first rules
            return rules
    raise BadInput(_("{} is not a game code, a board or a file").format(quoted(bare)))


def opens(text: str) -> bool:
    with suppress(BadInput):
        open_game(text)
        return True
    return False


def games_in(text: str) -> "Sequence[Found]":
    from game.files.text.reading import find_games  # the title menu does not wait for it

    return find_games(text, modes(), opens)


def new_game(kind: str) -> AnyRules:
    return open_game(join(kind, new_seed()))


def newest(kind: str) -> str:
    """The same kind of game under the latest rules version that has it."""
    parsed = Kind.parse(kind)
    if not parsed or parsed.mode not in PUZZLES:
        return kind
    for rules in reversed(PUZZLES[parsed.mode].rules_versions()):
        with suppress(BadInput):
            return new_game(str(replace(parsed, version=rules.version))).kind
    return kind


def find_game(text: str) -> AnyRules:
    """The game in pasted text: a code with anything around it, or whatever a file may hold."""
    if len(text) > LARGEST_FILE:
        raise BadInput(_("the text is larger than {} MB").format(LARGEST_FILE >> 20))
    text = plain(text)
    if code := re.search(_code_pattern(), text):
        return open_game(code[0])
    if text.count("·") > 1 and re.search("[\r\n]", text.strip()):
        with suppress(BadInput):  # a copied average opens its first board, as its file would
            return open_game(_first_game(text))
    board = text.rpartition("·")[2]
    if (bare := board.strip()) != bare.strip(QUOTES) and '""' not in bare:
        board = bare.strip(QUOTES)
    try:
        return open_game(board)
    except BadInput:
        if re.search("[\r\n|#]", bare):
            return open_game(links.board_in(text, anywhere=True) or _first_game(text))
        raise


def _first_game(text: str) -> str:
    first = games_in(text)[0]
    if first.fault:
        raise BadInput(first.fault)
    return first.text.partition("|")[0]


def _code_pattern() -> str:
    return rf"(?ai)(?:{'|'.join(modes())})[0-9]+(?:-[a-z0-9×]+){{1,99}}"


def _open_code(mode: str, version: str, parts: list[str]) -> AnyRules:
    if mode not in PUZZLES:
        raise BadInput(
            _("{} is not a file or a mode; the modes are {}").format(
                quoted(mode), ", ".join(modes())
            )
        )
    versions = {rules.version: rules for rules in PUZZLES[mode].rules_versions()}
    if version and int(version) > max(versions):
        raise BadInput(
            _("{}{} has later rules: a newer Gridfall is needed to play it").format(mode, version)
        )
    if not version or int(version) not in versions:
        raise BadInput(_("a code starts with its mode and rules version, as in {}1-").format(mode))
    rules = versions[int(version)]
    return rules.from_code(Code.parse(parts, rules.option_names))
