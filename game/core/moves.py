"""Moves as people type them: letters, words and arrows."""

import re
from collections.abc import Iterator

from game.core.errors import MalformedMove, quoted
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
            cause = f"{quoted(found[0])} is not a move like {example}"
            raise MalformedMove(f"move {position}: {cause}")
        _check_count(position)
        yield found


def parse_directions(text: str) -> list[str]:
    """`U3 l`, `up 3, left` and `↑↑↑←` each give U, U, U, L."""
    moves: list[str] = []
    is_chain, position = True, 0
    run = f"{DIRECTION}(?: *+[x×*]? *+([0-9]{{1,9}}))?"
    for position, found in enumerate(scan_moves(text, run, "U, D, L, R, U3, left or ←"), 1):
        count = int(found[2] or 1)
        if not 1 <= count <= LONGEST_RUN:
            cause = f"the count in {quoted(found[0])} is not 1 to {LONGEST_RUN}"
            raise MalformedMove(f"move {len(moves) + 1}: {cause}")
        moves += WAYS[found[1].lower()] * count
        _check_count(len(moves))
        if is_chain:  # as in `up → left → down`
            is_chain = found[1].isalpha() if position % 2 else found[1] in ARROWS["R"]
    if is_chain and position > 1 and position % 2:
        readings = "each arrow is a move to the right, or only parts the moves"
        raise MalformedMove(f"{quoted(text.strip())} has two readings: {readings}; use R or commas")
    return moves


def _check_count(moves: int) -> None:
    if moves > MOST_MOVES:
        raise MalformedMove(f"a game has at most {MOST_MOVES:,} moves")
