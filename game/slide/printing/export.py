"""Exporting a sliding puzzle as a PNG, a PDF of tiles to cut out, or a `.gridfall` file."""

from collections.abc import Sequence

from PIL.Image import Image

from game.core.errors import BadInput, in_quotes
from game.core.grid import Grid
from game.core.puzzle import ExportRequest
from game.core.session import AnySession
from game.files import photo_puzzle
from game.files.paper import formats
from game.files.paper.header import Header
from game.pictures.library import ILLUSTRATIONS, PLAIN_PICTURES, cropped_jpeg, is_photo, jpeg_of
from game.pictures.loading import load_picture
from game.slide.printing import cutouts
from game.slide.printing.png import tiles_png


def export(games: Sequence[AnySession], request: ExportRequest) -> bytes:
    """The file for one game, in the format that the path's suffix names. Raises BadInput."""
    _check_request(request, len(games))
    suffix = request.path.suffix.lower()
    game = games[0]
    grid = game.state.grid
    picture_name = game.rules.picture or game.record.picture or ""
    photo = load_picture(request.picture) if request.picture else request.photo
    if suffix == ".gridfall":
        return photo_puzzle.pack(game.rules, _photo_as_jpeg(grid, photo, picture_name))
    if not picture_name or picture_name in PLAIN_PICTURES:
        picture_name = ILLUSTRATIONS[0]
    picture = photo or picture_name
    if suffix == ".pdf":
        return formats.to_pdf([cutouts.cutout_page(grid, picture, Header(request.title))])
    return tiles_png(grid, picture, request.with_solution)


def _check_request(request: ExportRequest, game_count: int) -> None:
    """Raise BadInput unless the request is for one game, in a format that can hold all it asks."""
    suffix = request.path.suffix.lower()
    if suffix not in (".png", ".pdf", ".gridfall"):
        suffixes = ".png, .pdf or .gridfall"
        raise BadInput(
            f"a sliding puzzle is exported as {suffixes}, not as {in_quotes(request.path.name)}"
        )
    if game_count > 1 or request.set_size not in (None, 1) or request.per_page > 1:
        raise BadInput("a picture holds one sliding puzzle; only mazes are exported in sets")
    if request.title and suffix != ".pdf":
        raise BadInput("--title goes with a sliding puzzle only in a .pdf")


def _photo_as_jpeg(grid: Grid, photo: Image | None, picture_name: str) -> bytes:
    """The JPEG of `photo`, cropped to the grid, or else of the stored photo of that name.

    Raises BadInput if there is neither.
    """
    if photo:
        return cropped_jpeg(photo, (grid.width, grid.height))
    if is_photo(picture_name):
        return jpeg_of(picture_name)
    raise BadInput("a .gridfall file holds a photo: name one with --picture")
