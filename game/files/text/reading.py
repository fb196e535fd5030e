"""The steps from a text to its games, in order."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.language import _
from game.files.text.averages import without_solve_times
from game.files.text.blocks import Opens, join_boards
from game.files.text.drawings import find_drawings
from game.files.text.lines import Line, is_comment, numbered_lines, without_comments
from game.files.text.lists import without_headings
from game.files.text.tables import without_frames


class Found(NamedTuple):
    """The text of one game, with any moves, not yet checked."""

    line: int
    text: str
    fault: str = ""
    """Why it cannot be opened, if that is already known."""


def find_games(text: str, modes: Sequence[str], opens: Opens) -> list[Found]:
    lines = numbered_lines(text)
    drawings = list(find_drawings(lines))
    reported = [drawing for drawing in drawings if not all(map(is_comment, drawing))]
    for drawing in reported:
        for line in drawing:
            lines[line.number - 1] = Line(line.number, "")

    lines = list(without_comments(lines))
    lines = list(without_frames(without_solve_times(lines)))
    lines = without_headings(lines, modes, opens)
    games = [Found(line.number, line.text) for line in join_boards(lines, opens)]

    if not games:
        reported = drawings  # with no game beside them, walls of # were not meant as comments
    fault = _("a maze drawn in text cannot be opened; give its code, such as maze2-20x15-K7QF2M")
    games += [Found(drawing[0].number, "", fault) for drawing in reported]
    if not games:
        raise BadInput(_("the file holds no game"))
    return sorted(games)
