"""Exporting one maze as a PNG, an SVG or a PDF, or a set of them as a PDF."""

from collections.abc import Sequence
from typing import Any

from game.core.errors import BadInput, in_quotes
from game.core.puzzle import ExportRequest
from game.core.session import AnySession
from game.files.paper import formats
from game.files.paper.header import Header
from game.maze.printing import worksheets
from game.maze.printing.class_set import check_set_size, similar_mazes
from game.maze.rules import MazeRules

ENDINGS = (".png", ".svg", ".pdf")


def export(games: Sequence[AnySession], request: ExportRequest) -> bytes:
    """The file of these mazes, in the format that its name's ending chooses. Raises BadInput."""
    ending = request.path.suffix.lower()
    mazes: list[Any] = [game.rules for game in games]
    _check_request(mazes, request)
    is_set = request.set_size is not None or len(mazes) > 1
    if request.set_size is not None:
        mazes = similar_mazes(mazes[0], request.set_size)
    header = Header(request.title)
    per_page = request.per_page
    if warning := worksheets.corridor_warning(mazes, per_page, header):
        request.warn(warning)
    if ending == ".pdf":
        pages = worksheets.booklet(mazes, per_page, request.with_solution, is_set, header)
        return formats.to_pdf(pages)
    page = next(worksheets.pages(mazes, per_page, request.with_solution, is_set, header))
    if ending == ".png":
        return formats.to_png(page)
    return formats.to_svg(page)


def _check_request(mazes: Sequence[MazeRules], request: ExportRequest) -> None:
    """Raise BadInput if the format is unknown, or the file cannot hold what was asked for."""
    ending = request.path.suffix.lower()
    if ending not in ENDINGS:
        name = in_quotes(request.path.name)
        raise BadInput(f"a maze is exported as .png, .svg or .pdf, not as {name}")
    if ending != ".pdf" and len(mazes) * (request.set_size or 1) > 1:
        raise BadInput("only a .pdf holds more than one maze")
    check_set_size(len(mazes), sum(maze.width * maze.height for maze in mazes))
    if request.set_size is not None and len(mazes) > 1:
        raise BadInput("--count goes with one code, not with a file of them")
