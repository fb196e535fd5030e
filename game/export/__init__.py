"""Pictures and printed mazes, as files."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.core.errors import BadInput
from game.core.session import AnySession
from game.export import formats, worksheets
from game.export.class_set import check_set, similar_mazes
from game.export.tiles import tiles_png
from game.files import write_whole
from game.pictures.library import ILLUSTRATIONS, PLAIN
from game.pictures.loading import load_picture


class Request(NamedTuple):
    path: Path
    picture: Path | None = None
    solution: bool = False
    set_size: int | None = None


def export(games: Sequence[AnySession], request: Request, warn: Callable[[str], None]) -> None:
    modes = sorted({game.rules.mode for game in games})
    if len(modes) > 1:
        raise BadInput(f"one file cannot hold both {' and '.join(modes)} games")
    if modes[0] not in EXPORTERS:
        raise BadInput(f"{modes[0]} games cannot be exported; {' and '.join(EXPORTERS)} games can")
    write_whole(request.path, EXPORTERS[modes[0]](games, request, warn))


def _slide(games: Sequence[AnySession], request: Request, warn: Callable[[str], None]) -> bytes:
    if request.path.suffix.lower() != ".png":
        raise BadInput(f"a sliding puzzle is exported as .png, not as {request.path.name!r}")
    if len(games) > 1 or request.set_size not in (None, 1):
        raise BadInput("a picture holds one sliding puzzle; only mazes are exported in sets")
    named = games[0].rules.picture or games[0].record.picture or ""
    named = ILLUSTRATIONS[0] if named in ("", *PLAIN) else named
    picture = load_picture(request.picture) if request.picture else named
    return tiles_png(games[0].state.grid, picture, request.solution)


def _maze(games: Sequence[AnySession], request: Request, warn: Callable[[str], None]) -> bytes:
    ending = request.path.suffix.lower()
    mazes: list[Any] = [game.rules for game in games]
    is_set = request.set_size is not None or len(mazes) > 1
    if ending not in (".png", ".svg", ".pdf"):
        raise BadInput(f"a maze is exported as .png, .svg or .pdf, not as {request.path.name!r}")
    if ending != ".pdf" and len(mazes) * (request.set_size or 1) > 1:
        raise BadInput("only a .pdf holds more than one maze")
    check_set(len(mazes), sum(maze.width * maze.height for maze in mazes))
    if request.set_size is not None:
        if len(mazes) > 1:
            raise BadInput("--count goes with one code, not with a file of them")
        mazes = similar_mazes(mazes[0], request.set_size)
    if warning := worksheets.narrowness(mazes, 1):
        warn(warning)
    if ending == ".pdf":
        return formats.to_pdf(worksheets.booklet(mazes, 1, request.solution, is_set))
    page = next(worksheets.pages(mazes, 1, request.solution, is_set))
    return formats.to_png(page) if ending == ".png" else formats.to_svg(page)


EXPORTERS = {"slide": _slide, "maze": _maze}
