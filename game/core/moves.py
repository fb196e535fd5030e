"""Moves as people type them: letters, words and arrows."""

import re
from collections.abc import Iterator

from game.core.errors import MalformedMove, quoted
from game.core.language import _
from game.core.limits import MOST_MOVES

SEPARATORS = r"\s,;、"
LONGEST_RUN = 1000
WORDS = {"U": "up north 上", "D": "down south 下", "L": "left west 左", "R": "right east 右"}
ARROWS = {"U": "↑⇑⇧⬆⭡🡑🡱▲△^", "D": "↓⇓⇩⬇⭣🡓🡳▼▽v", "L": "←⇐⇦⬅⭠🡐🡰◀◁◄⟵<", "R": "→⇒⇨➡⮕⭢🡒🡲▶▷►⟶➔➜>"}
WAYS = {name: way for way in WORDS for name in (*WORDS[way].split(), *ARROWS[way], way.lower())}
DIRECTION = f"({'|'.join(map(re.escape, sorted(WAYS, key=len, reverse=True)))})[\ufe0e\ufe0f]?"
"""Its one group is a key of WAYS, in any case. An emoji's arrow has a mark after it."""


def scan_moves(text: str, pattern: str, example: str) -> Iterator[re.Match[str]]:
    """Each move in the text, which may hold nothing else but separators."""
    # Only ASCII letters ignore case: Unicode would let a dotted capital I pass for a column.
    scanner = re.finditer(f"(?ai:{pattern})|(?P<junk>[^{SEPARATORS}]+)", text)
    for position, found in enumerate(scanner, 1):
        if found["junk"]:
            cause = _("{} is not a move like {}").format(quoted(found[0]), example)
            raise MalformedMove(_("move {}: {}").format(position, cause))
        _check_count(position)
        yield found


def parse_directions(text: str) -> list[str]:
    """`U3 l`, `up 3, left` and `↑↑↑←` each give U, U, U, L."""
    moves: list[str] = []
    is_chain, position = True, 0
    run = f"{DIRECTION}(?: *+[x×*]? *+([0-9]{{1,9}}))?"
    example = _("U, D, L, R, U3, left or {}").format("←")
    for position, found in enumerate(scan_moves(text, run, example), 1):
        count = int(found[2] or 1)
        if not 1 <= count <= LONGEST_RUN:
            cause = _("the count in {} is not 1 to {}").format(quoted(found[0]), LONGEST_RUN)
            raise MalformedMove(_("move {}: {}").format(len(moves) + 1, cause))
        moves += WAYS[found[1].lower()] * count
        _check_count(len(moves))
        if is_chain:  # as in `up → left → down`
            is_chain = found[1].isalpha() if position % 2 else found[1] in ARROWS["R"]
    if is_chain and position > 1 and position % 2:
        readings = _("each arrow is a move to the right, or only parts the moves")
        message = _("{} has two readings: {}; use R or commas")
        raise MalformedMove(message.format(quoted(text.strip()), readings))
    return moves


def _check_count(moves: int) -> None:
    if moves > MOST_MOVES:
        raise MalformedMove(_("a game has at most {} moves").format(f"{MOST_MOVES:,}"))
