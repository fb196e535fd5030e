"""Reading moves as people type them: letters, words and arrows."""

import re
from collections.abc import Iterator

from game.core.errors import MalformedMove, quoted
from game.core.language import _, format_number
from game.core.limits import MOST_MOVES

SEPARATORS = r"\s,;、"
"""The characters that may stand between moves or cells, as the inside of a character class."""
LONGEST_RUN = 1000
"""The largest count that may follow a direction, as in `U1000`."""
DIRECTION_WORDS = {
    "U": ("u", "up", "north", "上"),
    "D": ("d", "down", "south", "下"),
    "L": ("l", "left", "west", "左"),
    "R": ("r", "right", "east", "右"),
}
ARROWS = {"U": "↑⇑⇧⬆⭡🡑🡱▲△^", "D": "↓⇓⇩⬇⭣🡓🡳▼▽v", "L": "←⇐⇦⬅⭠🡐🡰◀◁◄⟵<", "R": "→⇒⇨➡⮕⭢🡒🡲▶▷►⟶➔➜>"}
DIRECTION_BY_NAME = {
    name: direction
    for direction, words in DIRECTION_WORDS.items()
    for name in (*words, *ARROWS[direction])
}
"""The direction that each lower-case letter, word and arrow stands for."""

_LONGEST_NAME_FIRST = sorted(
    DIRECTION_BY_NAME, key=len, reverse=True
)  # or `up` would be read as `u`
DIRECTION_PATTERN = f"({'|'.join(map(re.escape, _LONGEST_NAME_FIRST))})[\ufe0e\ufe0f]?"
"""A pattern for one direction: `U`, `left` or `↑`. Its one group, in lower case, is a key of WAYS.

An arrow that was typed as an emoji has a variation selector after it.
"""
RUN = DIRECTION_PATTERN + "(?: *+[x×*]? *+([0-9]{1,9}))?"
"""A pattern for a direction and any count: `U`, `U3` or `up x 3`. The count is its second group."""


def scan_moves(text: str, pattern: str, example: str) -> Iterator[re.Match[str]]:
    """Yield each match of `pattern`, which describes one move, in a typed list of moves.

    Raises MalformedMove, showing `example`, if anything but separators lies between the moves.
    """
    # Only ASCII letters ignore case: Unicode would let a dotted capital I pass for a column.
    move_or_junk = f"(?ai:{pattern})|(?P<junk>[^{SEPARATORS}]+)"
    for number, found in enumerate(re.finditer(move_or_junk, text), 1):
        if found["junk"]:
            cause = _("{} is not a move like {}").format(quoted(found[0]), example)
            raise MalformedMove(_("move {}: {}").format(number, cause))
        check_move_count(number)
        yield found


def parse_directions(text: str) -> list[str]:
    """The single moves in typed directions: `U3 l`, `up 3, left` and `↑↑↑←` are all U, U, U, L.

    Raises MalformedMove, also for `up → left`, whose arrow could be a move or a separator.
    """
    moves: list[str] = []
    run_count = 0
    alternates_words_and_arrows = True
    example = _("U, D, L, R, U3, left or {}").format("←")
    for found in scan_moves(text, RUN, example):
        name = found[1]
        count = int(found[2] or 1)
        if not 1 <= count <= LONGEST_RUN:
            cause = _("the count in {} is not 1 to {}").format(quoted(found[0]), LONGEST_RUN)
            raise MalformedMove(_("move {}: {}").format(len(moves) + 1, cause))
        moves += [DIRECTION_BY_NAME[name.lower()]] * count
        check_move_count(len(moves))
        run_count += 1
        if alternates_words_and_arrows:
            expects_word = run_count % 2 == 1
            alternates_words_and_arrows = name.isalpha() if expects_word else name in ARROWS["R"]
    if alternates_words_and_arrows and run_count > 1 and run_count % 2 == 1:
        readings = _("each arrow is a move to the right, or only parts the moves")
        message = _("{} has two readings: {}; use R or commas")
        raise MalformedMove(message.format(quoted(text.strip()), readings))
    return moves


def check_move_count(count: int) -> None:
    """Raise MalformedMove if one game cannot have that many moves."""
    if count > MOST_MOVES:
        raise MalformedMove(_("a game has at most {} moves").format(format_number(MOST_MOVES)))
