"""One maze as a PNG, an SVG or a PDF, or a set of them as a PDF."""

from collections.abc import Sequence
from typing import Any

from game.core.errors import BadInput, in_quotes
from game.core.puzzle import ExportRequest
from game.core.session import AnySession
from game.files.paper import formats
from game.files.paper.header import Header
from game.maze.printing import worksheets
from game.maze.printing.class_set import check_set, similar_mazes


def export(games: Sequence[AnySession], request: ExportRequest) -> bytes:
    ending = request.path.suffix.lower()
    mazes: list[Any] = [game.rules for game in games]
    is_set = request.set_size is not None or len(mazes) > 1
    if ending not in (".png", ".svg", ".pdf"):
        raise BadInput(
            f"a maze is exported as .png, .svg or .pdf, not as {in_quotes(request.path.name)}"
        )
    if ending != ".pdf" and len(mazes) * (request.set_size or 1) > 1:
        raise BadInput("only a .pdf holds more than one maze")
    check_set(len(mazes), sum(maze.width * maze.height for maze in mazes))
    if request.set_size is not None:
        if len(mazes) > 1:
            raise BadInput("--count goes with one code, not with a file of them")
        mazes = similar_mazes(mazes[0], request.set_size)
    header, per_page = Header(request.title), request.per_page
    if warning := worksheets.narrowness(mazes, per_page, header):
        request.warn(warning)
    if ending == ".pdf":
        return formats.to_pdf(
            worksheets.booklet(mazes, per_page, request.with_solution, is_set, header)
        )
    page = next(worksheets.pages(mazes, per_page, request.with_solution, is_set, header))
    return formats.to_png(page) if ending == ".png" else formats.to_svg(page)
