"""The steps from a text to its games, in order."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _
from game.files.text.averages import without_solve_times
from game.files.text.blocks import CanOpen, join_boards
from game.files.text.drawings import find_drawings
from game.files.text.headings import without_headings
from game.files.text.lines import Line, is_comment, numbered_lines, without_comments
from game.files.text.tables import without_frames


class FoundGame(NamedTuple):
    """The text of one game, with any moves, not yet checked."""

    line: int
    text: str
    fault: str = ""
    """Why the game cannot be opened, if that is already known."""


def find_games(text: str, modes: Sequence[str], can_open: CanOpen) -> list[FoundGame]:
    """The games in a text, in order. Raises BadInput if there are none, or it is too long.

    `modes` and `can_open` come from the catalog, and are all that is known here of the puzzles.
    """
    lines = numbered_lines(text)
    drawings = list(find_drawings(lines, modes))
    reported = [drawing for drawing in drawings if not all(map(is_comment, drawing))]
    for drawing in reported:
        for line in drawing:
            lines[line.number - 1] = Line(line.number, "")

    lines = list(without_comments(lines))
    lines = list(without_solve_times(lines))
    lines = list(without_frames(lines))
    lines = without_headings(lines, modes, can_open)
    games = [FoundGame(line.number, line.text) for line in join_boards(lines, can_open)]

    if not games:
        reported = drawings  # with no game beside them, walls of # were not meant as comments
    fault = _("a maze drawn in text cannot be opened; give its code, such as maze2-20x15-K7QF2M")
    games += [FoundGame(drawing[0].number, "", fault) for drawing in reported]
    if not games:
        raise BadInput(_("the file holds no game"))
    return sorted(games)
