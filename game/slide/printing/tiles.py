"""A sliding puzzle as a PNG."""

import io
from itertools import product

from PIL import Image

from assets import ASSETS
from game.core.grid import Grid
from game.pictures.cutting import board_size, cut
from game.pictures.library import picture_for
from game.slide.tiles import home_of

LONGEST_SIDE = 1500


def tiles_png(grid: Grid, picture: Image.Image | str, solved: bool) -> bytes:
    """The tiles as they lie or, if `solved`, the whole picture with no gaps or margin."""
    whole = whole_picture(grid, picture)
    encoded = io.BytesIO()
    (whole if solved else _scrambled(whole, grid)).save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()


def whole_picture(grid: Grid, picture: Image.Image | str) -> Image.Image:
    size = board_size(shape := (grid.width, grid.height), LONGEST_SIDE)
    return picture_for(picture, shape, size) if isinstance(picture, str) else cut(picture, size)


def _scrambled(whole: Image.Image, grid: Grid) -> Image.Image:
    cell, seam = whole.width // grid.width, 8
    pitch = cell + seam
    sheet = Image.new("RGB", (grid.width * pitch + seam, grid.height * pitch + seam), "white")
    for (x, y), tile in grid.pieces.items():
        left, top = (cell * place for place in home_of(tile.value, grid))
        sheet.paste(
            whole.crop((left, top, left + cell, top + cell)), (seam + x * pitch, seam + y * pitch)
        )
        if grid.is_solid((x, y)):
            _nail_down(sheet, seam + x * pitch, seam + y * pitch, cell)
    return sheet


def _nail_down(sheet: Image.Image, left: int, top: int, cell: int) -> None:
    with Image.open(ASSETS / "pieces" / "tile-nail.webp") as file:
        nail = file.resize((cell // 5, cell // 5))
    for dx, dy in product((cell // 20, cell * 3 // 4), repeat=2):
        sheet.paste(nail, (left + dx, top + dy), nail)
