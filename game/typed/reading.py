"""The steps from a text to its games, in order."""

from collections.abc import Sequence

from game.core.errors import BadInput
from game.core.language import _
from game.typed.blocks import Opens, join_boards
from game.typed.lines import Line, read_lines
from game.typed.lists import without_headings
from game.typed.tables import without_frames


def find_games(text: str, modes: Sequence[str], opens: Opens) -> list[Line]:
    lines = without_headings(list(without_frames(read_lines(text))), modes, opens)
    if not (games := list(join_boards(lines, opens))):
        raise BadInput(_("the file holds no game"))
    return games
