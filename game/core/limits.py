"""How much text is read. Past these it is refused at once, and the message states the limit."""

from game.core.errors import BadInput
from game.core.language import _

LARGEST_FILE = 64 << 20
MOST_LINES = 250_000
LONGEST_GAME = 100_000
"""Characters in a code or a board, with its padding and without its moves."""
MOST_MOVES = 2_000_000
"""In one game: enough to walk every corridor of the largest maze both ways."""
MOST_ROOMS_IN_FILE = 50_000_000


def check_game_length(text: str, line: int = 0) -> None:
    if len(text) > LONGEST_GAME:
        cause = _("a code or a board is at most {} characters long").format(f"{LONGEST_GAME:,}")
        raise BadInput(_("line {}: {}").format(line, cause) if line else cause)
