"""From a game code or a typed board to its rules. This is the one list of puzzles."""

import re
import unicodedata
from functools import cache

from game.core.code import Code, join, new_seed
from game.core.errors import BadInput, quoted
from game.core.rules import AnyRules

CODE_START = re.compile(r"([a-z]+)([0-9]{0,6})(?=-|$)", re.IGNORECASE)
TYPOGRAPHY = str.maketrans(dict.fromkeys("\u2010\u2011–—−", "-") | dict.fromkeys("\u200b\ufeff"))


@cache
def puzzles() -> tuple[type[AnyRules], ...]:
    """Imported on first use, so that the title menu does not wait for them."""
    from game.match.rules import MatchRules
    from game.maze.rules import MazeRules
    from game.slide.rules import SlideRules

    return MatchRules, MazeRules, SlideRules


def modes() -> list[str]:
    return sorted({puzzle.mode for puzzle in puzzles()})


def tidy(text: str) -> str:
    """Undo what word processors and input methods do to plain text."""
    return unicodedata.normalize("NFKC", text).translate(TYPOGRAPHY).strip()


def open_game(text: str) -> AnyRules:
    text = tidy(text)
    if start := CODE_START.match(text):
        return _open_code(start[1].lower(), start[2], text.lower().split("-")[1:])
    for puzzle in puzzles():
        if rules := puzzle.from_board(text):
            return rules
    raise BadInput(f"{quoted(text)} is not a game code, a board or a file")


def new_game(kind: str) -> AnyRules:
    return open_game(join(kind, new_seed()))


def find_game(text: str) -> AnyRules:
    """The game in pasted text, which may have quotes or a sentence around its code."""
    code = re.search(rf"(?ai)(?:{'|'.join(modes())})[0-9]+(?:-[a-z0-9×]+)+", tidy(text))
    return open_game(code[0] if code else text.rpartition("·")[2].strip().strip("\"'`“”"))


def _open_code(mode: str, version: str, parts: list[str]) -> AnyRules:
    versions = {puzzle.version: puzzle for puzzle in puzzles() if puzzle.mode == mode}
    if not versions:
        raise BadInput(
            f"{quoted(mode)} is not a file or a mode; the modes are {', '.join(modes())}"
        )
    if version and int(version) > max(versions):
        raise BadInput(f"{mode}{version} has later rules: a newer Gridfall is needed to play it")
    if not version or int(version) not in versions:
        raise BadInput(f"a code starts with its mode and rules version, as in {mode}1-")
    puzzle = versions[int(version)]
    return puzzle.from_code(Code.parse(parts, puzzle.option_names))
