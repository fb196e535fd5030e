"""Limits on the size of input. More is refused at once, with a message that states the limit."""

from game.core.errors import BadInput
from game.core.language import _, format_number

MEGABYTE = 1024 * 1024
LARGEST_FILE = 64 * MEGABYTE
"""The most bytes in a file of games, and the most characters in pasted text."""
MOST_LINES = 250_000
"""The most lines in a file of games."""
LONGEST_GAME = 100_000
"""The most characters in a code or a board, with its padding and without its moves."""
MOST_MOVES = 2_000_000
"""The most moves in one game: enough to walk every corridor of the largest maze both ways."""
MOST_CELLS_IN_FILE = 50_000_000
"""The most cells in all of one file's games, counting only puzzles that have large boards."""


def check_game_length(text: str, line: int = 0) -> None:
    """Raise BadInput if a code or a board is too long. The message names `line`, unless it is 0."""
    if len(text) <= LONGEST_GAME:
        return
    cause = _("a code or a board is at most {} characters long").format(format_number(LONGEST_GAME))
    if line:
        raise BadInput(_("line {}: {}").format(line, cause))
    raise BadInput(cause)
