"""From a game code or a typed board to its rules. This is the one list of puzzles."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from game.core.code import Code, join, new_seed
from game.core.errors import BadInput, quoted
from game.core.kind import Kind
from game.core.language import _
from game.core.limits import LARGEST_FILE, check_game_length
from game.core.notation import PADDING, plain
from game.core.notation import TYPOGRAPHY as TYPOGRAPHY
from game.core.rules import AnyRules
from game.typed import links
from game.typed.rows import BOARD_PREFIX

if TYPE_CHECKING:
    from game.typed.reading import Found

CODE_START = re.compile(r"([a-z]+)([0-9]{0,6})(?=-|$)", re.IGNORECASE)
QUOTES = "\"'`“”"


@cache
def puzzles() -> tuple[type[AnyRules], ...]:
    """Imported on first use, so that the title menu does not wait for them."""
    from game.match.rules import MatchRules
    from game.maze.rules import MazeRules
    from game.maze.second import Maze2Rules
    from game.slide.rules import SlideRules

    return MatchRules, MazeRules, Maze2Rules, SlideRules


def modes() -> list[str]:
    return sorted({puzzle.mode for puzzle in puzzles()})


def tidy(text: str) -> str:
    """Undo what word processors and input methods do to plain text."""
    return plain(text).strip()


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
    for puzzle in sorted(puzzles(), key=lambda puzzle: puzzle.version):  # it means the first rules
        # Around bare rows, a comma or a space may be the gap.
        if rules := puzzle.from_board(bare if BOARD_PREFIX.match(bare) else text):
            return rules
    raise BadInput(_("{} is not a game code, a board or a file").format(quoted(bare)))


def opens(text: str) -> bool:
    with suppress(BadInput):
        open_game(text)
        return True
    return False


def games_in(text: str) -> "Sequence[Found]":
    from game.typed.reading import find_games  # the title menu does not wait for it

    return find_games(text, modes(), opens)


def new_game(kind: str) -> AnyRules:
    return open_game(join(kind, new_seed()))


def newest(kind: str) -> str:
    """The kind under the latest rules that have it."""
    for puzzle in sorted(puzzles(), key=lambda puzzle: -puzzle.version):
        if (parsed := Kind.parse(kind)) and parsed.mode == puzzle.mode:
            with suppress(BadInput):
                return new_game(str(replace(parsed, version=puzzle.version))).kind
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
    versions = {puzzle.version: puzzle for puzzle in puzzles() if puzzle.mode == mode}
    if not versions:
        raise BadInput(
            _("{} is not a file or a mode; the modes are {}").format(
                quoted(mode), ", ".join(modes())
            )
        )
    if version and int(version) > max(versions):
        raise BadInput(
            _("{}{} has later rules: a newer Gridfall is needed to play it").format(mode, version)
        )
    if not version or int(version) not in versions:
        raise BadInput(_("a code starts with its mode and rules version, as in {}1-").format(mode))
    puzzle = versions[int(version)]
    return puzzle.from_code(Code.parse(parts, puzzle.option_names))
