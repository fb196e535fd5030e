"""Drawing a sliding puzzle as a PNG."""

import io
from itertools import product

from PIL import Image

from assets import ASSETS
from game.core.grid import Grid
from game.pictures.cutting import board_size, crop_and_scale
from game.pictures.library import picture_for
from game.slide.tiles import home_of

LONGEST_SIDE = 1500
"""The longer side of the whole picture, in pixels."""
SEAM = 8
"""The white space between tiles and round the edge, in pixels."""


def tiles_png(grid: Grid, picture: Image.Image | str, solved: bool) -> bytes:
    """A PNG of the tiles as they lie or, if `solved`, of the whole picture with no seams."""
    image = whole_picture(grid, picture)
    if not solved:
        image = _tiles_with_seams(image, grid)
    encoded = io.BytesIO()
    image.save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()


def whole_picture(grid: Grid, picture: Image.Image | str) -> Image.Image:
    """A photo, or the library's picture of that name, cut to the board's shape for printing."""
    shape = grid.width, grid.height
    size = board_size(shape, LONGEST_SIDE)
    if isinstance(picture, str):
        return picture_for(picture, shape, size)
    return crop_and_scale(picture, size)


def tile_image(whole: Image.Image, grid: Grid, tile: int) -> Image.Image:
    """The square of the whole picture that the tile with this number shows."""
    side = whole.width // grid.width
    x, y = home_of(tile, grid)
    return whole.crop((x * side, y * side, (x + 1) * side, (y + 1) * side))


def _tiles_with_seams(whole: Image.Image, grid: Grid) -> Image.Image:
    """An image of the tiles as they lie in the grid, with their nails, on white."""
    side = whole.width // grid.width
    pitch = side + SEAM
    sheet = Image.new("RGB", (grid.width * pitch + SEAM, grid.height * pitch + SEAM), "white")
    for (x, y), tile in grid.pieces.items():
        left, top = SEAM + x * pitch, SEAM + y * pitch
        sheet.paste(tile_image(whole, grid, tile.value), (left, top))
        if grid.is_solid((x, y)):
            _paste_nails(sheet, left, top, side)
    return sheet


def _paste_nails(sheet: Image.Image, left: int, top: int, side: int) -> None:
    """Paste a nail into each corner of the tile at this place on the sheet."""
    with Image.open(ASSETS / "emblems" / "tile-nail.webp") as file:
        nail = file.resize((side // 5, side // 5))
    for dx, dy in product((side // 20, side * 3 // 4), repeat=2):
        sheet.paste(nail, (left + dx, top + dy), nail)
