"""The list of puzzles, and opening a game of any of them from its code or its typed board."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.core.code import Code, join_code, new_seed
from game.core.errors import BadInput, quoted
from game.core.kind import Kind
from game.core.language import _
from game.core.limits import check_game_length
from game.core.notation import PADDING, to_plain_text
from game.core.puzzle import Puzzle
from game.files.text.links import board_in_link
from game.files.text.rows import BOARD_PREFIX
from game.match.puzzle import Match
from game.maze.puzzle import Maze
from game.relay.puzzle import Relay
from game.roads.puzzle import Roads
from game.slide.puzzle import Slide

if TYPE_CHECKING:
    from game.core.rules import AnyRules

PUZZLES: dict[str, Puzzle] = {
    puzzle.mode: puzzle for puzzle in (Slide(), Match(), Maze(), Roads(), Relay())
}
"""The one list of puzzles, by mode, in the order in which menus show them."""

CODE_START = re.compile(r"(?P<mode>[a-z]+)(?P<version>[0-9]{0,6})(?=-|$)", re.IGNORECASE)
"""The first part of a code: `maze2` in `maze2-9x9-A`.

Any word matches, even with no version, so that the error can say what is wrong with it.
"""


def modes() -> list[str]:
    """Every puzzle's mode, in alphabetical order."""
    return sorted(PUZZLES)


def code_pattern() -> re.Pattern[str]:
    """A pattern for a code of a listed puzzle, such as `maze2-9x9-fog-A`, in any case."""
    any_mode = "|".join(modes())
    return re.compile(rf"(?:{any_mode})[0-9]+(?:-[a-z0-9×]+){{1,99}}", re.ASCII | re.IGNORECASE)


def open_game(text: str) -> AnyRules:
    """The rules of the game that a code, a typed board or a link names. Raises BadInput."""
    check_game_length(text)
    text = to_plain_text(text)
    text = board_in_link(text) or text
    bare = text.strip().strip(PADDING).strip()
    if start := CODE_START.match(bare):
        _check_is_one_code(bare)
        later_parts = bare.lower().split("-")[1:]
        return _open_code(start["mode"].lower(), start["version"], later_parts)
    # Rows with no prefix keep their padding, since a comma or a space there may be the gap.
    board = bare if BOARD_PREFIX.match(bare) else text
    if rules := _open_board(board, prefix=bare.partition(":")[0].lower()):
        return rules
    raise BadInput(_("{} is not a game code, a board or a file").format(quoted(bare)))


def can_open(text: str) -> bool:
    """Whether `open_game` accepts the text."""
    try:
        open_game(text)
    except BadInput:
        return False
    return True


def new_game(kind: str) -> AnyRules:
    """The rules of a game of this kind, such as `maze2-9x9`, with a random seed."""
    return open_game(join_code(kind, new_seed()))


def newest_kind(kind: str) -> str:
    """The same kind of game under the latest rules version that has it, or else `kind` itself."""
    parsed = Kind.parse(kind)
    if not parsed or parsed.mode not in PUZZLES:
        return kind
    for rules in reversed(PUZZLES[parsed.mode].rules_versions()):
        with suppress(BadInput):
            return new_game(str(replace(parsed, version=rules.version))).kind
    return kind


def _check_is_one_code(text: str) -> None:
    """Raise BadInput if the text holds a second code."""
    codes = code_pattern().findall(text)
    if len(codes) > 1:
        message = _("{} and {} are two games; put each on a line of its own")
        raise BadInput(message.format(quoted(codes[0]), quoted(codes[1])))


def _open_code(mode: str, version: str, later_parts: list[str]) -> AnyRules:
    """The rules for a code that is split at its hyphens. Raises BadInput."""
    if mode not in PUZZLES:
        message = _("{} is not a file or a mode; the modes are {}")
        raise BadInput(message.format(quoted(mode), ", ".join(modes())))
    versions = {rules.version: rules for rules in PUZZLES[mode].rules_versions()}
    if version and int(version) > max(versions):
        message = _("{}{} has later rules: a newer Gridfall is needed to play it")
        raise BadInput(message.format(mode, version))
    if not version or int(version) not in versions:
        raise BadInput(_("a code starts with its mode and rules version, as in {}1-").format(mode))
    rules = versions[int(version)]
    return rules.from_code(Code.parse(later_parts, rules.option_names))


def _open_board(board: str, prefix: str) -> AnyRules | None:
    """The rules for a typed board, or None if no puzzle takes it. Raises BadInput if it is faulty.

    If `prefix` is a mode, only that puzzle is asked. A board names no rules version, so it is
    always played by the first.
    """
    puzzles = [PUZZLES[prefix]] if prefix in PUZZLES else list(PUZZLES.values())
    for puzzle in puzzles:
        first_version = puzzle.rules_versions()[0]
        if rules := first_version.from_board(board):
            return rules
    return None
