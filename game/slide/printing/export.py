"""A sliding puzzle as a PNG, a PDF of tiles to cut out, or a `.gridfall` file."""

from collections.abc import Sequence

from game.core.errors import BadInput, in_quotes
from game.core.puzzle import ExportRequest
from game.core.session import AnySession
from game.files import photo_puzzle
from game.files.paper import formats
from game.files.paper.header import Header
from game.pictures.library import ILLUSTRATIONS, PLAIN, cropped_jpeg, is_photo, jpeg_of
from game.pictures.loading import load_picture
from game.slide.printing import cutouts
from game.slide.printing.tiles import tiles_png


def export(games: Sequence[AnySession], request: ExportRequest) -> bytes:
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
        return photo_puzzle.pack(game.rules, jpeg)
    picture = photo or (ILLUSTRATIONS[0] if named in ("", *PLAIN) else named)
    if ending == ".pdf":
        return formats.to_pdf([cutouts.sheet(grid, picture, Header(request.title))])
    return tiles_png(grid, picture, request.with_solution)
