"""Pictures and printed mazes, as files."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PIL.Image import Image

from game import parcel
from game.core.errors import BadInput, in_quotes
from game.core.session import AnySession
from game.export import cutouts, formats, worksheets
from game.export.class_set import check_set, similar_mazes
from game.export.header import Header
from game.export.tiles import tiles_png
from game.files import write_whole
from game.pictures.library import ILLUSTRATIONS, PLAIN, cropped_jpeg, is_photo, jpeg_of
from game.pictures.loading import load_picture


class Request(NamedTuple):
    path: Path
    picture: Path | None = None
    solution: bool = False
    set_size: int | None = None
    title: str = ""
    per_page: int = 1
    photo: Image | None = None
    """One that came with the game. `picture` is used before it."""


def export(games: Sequence[AnySession], request: Request, warn: Callable[[str], None]) -> None:
    modes = sorted({game.rules.mode for game in games})
    if len(modes) > 1:
        raise BadInput(f"one file cannot hold both {' and '.join(modes)} games")
    if modes[0] not in EXPORTERS:
        raise BadInput(f"{modes[0]} games cannot be exported; {' and '.join(EXPORTERS)} games can")
    Header(request.title).check()
    write_whole(request.path, EXPORTERS[modes[0]](games, request, warn))


def _slide(games: Sequence[AnySession], request: Request, warn: Callable[[str], None]) -> bytes:
    ending, game = request.path.suffix.lower(), games[0]
    if ending not in (".png", ".pdf", ".gridfall"):
        endings = ".png, .pdf or .gridfall"
        raise BadInput(
            f"a sliding puzzle is exported as {endings}, not as {in_quotes(request.path.name)}"
        )
    if len(games) > 1 or request.set_size not in (None, 1) or request.per_page > 1:
        raise BadInput("a picture holds one sliding puzzle; only mazes are exported in sets")
    if request.title and ending != ".pdf":
        raise BadInput("--title goes with a sliding puzzle only in a .pdf")
    named, grid = game.rules.picture or game.record.picture or "", game.state.grid
    photo = load_picture(request.picture) if request.picture else request.photo
    if ending == ".gridfall":
        if not (photo or is_photo(named)):
            raise BadInput("a .gridfall file holds a photo: name one with --picture")
        jpeg = cropped_jpeg(photo, (grid.width, grid.height)) if photo else jpeg_of(named)
        return parcel.pack(game.rules, jpeg)
    picture = photo or (ILLUSTRATIONS[0] if named in ("", *PLAIN) else named)
    if ending == ".pdf":
        return formats.to_pdf([cutouts.sheet(grid, picture, Header(request.title))])
    return tiles_png(grid, picture, request.solution)


def _maze(games: Sequence[AnySession], request: Request, warn: Callable[[str], None]) -> bytes:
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
        warn(warning)
    if ending == ".pdf":
        return formats.to_pdf(worksheets.booklet(mazes, per_page, request.solution, is_set, header))
    page = next(worksheets.pages(mazes, per_page, request.solution, is_set, header))
    return formats.to_png(page) if ending == ".png" else formats.to_svg(page)


EXPORTERS = {"slide": _slide, "maze": _maze}
