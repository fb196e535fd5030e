"""A sliding puzzle as a sheet of tiles to cut out, with the finished picture small beside them."""

from collections.abc import Iterator
from itertools import product

from PIL import Image

from game.core.grid import Cell, Grid
from game.core.language import _
from game.files.paper.drawing import MARGIN, PAPER, Label, Lines, Mark, Page, Picture
from game.files.paper.header import Header
from game.files.paper.stamp import Stamp, numbered_disc
from game.slide.printing.png import tile_image, whole_picture

# These lengths are in millimetres.
SMALL_PICTURE_SIDE = 46
SPACE_ABOVE_TILES = 8
TEXT_SIZE = 4.8
CUT_WIDTH = 0.35


def cutout_page(grid: Grid, picture: Image.Image | str, header: Header) -> Page:
    """A page of numbered tiles to cut out, under the instructions and the finished picture.

    The last tile is printed in the gap, so that the picture can be finished.
    """
    whole = whole_picture(grid, picture)
    width = PAPER[0] - 2 * MARGIN
    top = MARGIN + header.height
    small_side = SMALL_PICTURE_SIDE / max(grid.width, grid.height)
    small_corner = MARGIN + width - small_side * grid.width, top
    height_for_tiles = PAPER[1] - MARGIN - top - SMALL_PICTURE_SIDE - SPACE_ABOVE_TILES
    side = min(width / grid.width, height_for_tiles / grid.height)
    origin = (PAPER[0] - side * grid.width) / 2, top + SMALL_PICTURE_SIDE + SPACE_ABOVE_TILES
    cells = list(product(range(grid.width), range(grid.height)))
    tiles = {cell: grid.pieces[cell].value if cell in grid.pieces else len(cells) for cell in cells}
    pictures = [
        Picture(whole, small_corner, small_side * grid.width),
        Picture(_rearranged_picture(whole, grid, tiles), origin, side * grid.width),
    ]
    instructions = _("Cut along the lines."), _("Then put the picture back together.")
    marks: list[Mark] = [
        Label(line, (MARGIN, top + 10 + 8 * n), TEXT_SIZE) for n, line in enumerate(instructions)
    ]
    marks += header.marks(MARGIN, MARGIN, width)
    marks += _cutting_lines(grid, origin, side)
    for (x, y), tile in tiles.items():
        radius = min(3.4, side / 7)
        centre = origin[0] + x * side + radius + 1.5, origin[1] + y * side + radius + 1.5
        marks += numbered_disc(Stamp(centre, radius), tile)
    return Page(*PAPER, marks, pictures)


def _rearranged_picture(whole: Image.Image, grid: Grid, tiles: dict[Cell, int]) -> Image.Image:
    """A copy of the picture in which each cell shows the tile that `tiles` puts there."""
    rearranged = whole.copy()
    side = whole.width // grid.width
    for (x, y), tile in tiles.items():
        rearranged.paste(tile_image(whole, grid, tile), (x * side, y * side))
    return rearranged


def _cutting_lines(grid: Grid, origin: tuple[float, float], side: float) -> Iterator[Lines]:
    """The lines round every tile. They are black on white, so that they show on any picture."""
    cuts = [(x, 0, x, grid.height) for x in range(grid.width + 1)]
    cuts += [(0, y, grid.width, y) for y in range(grid.height + 1)]
    yield Lines(cuts, origin, side, 4 * CUT_WIDTH, 255)
    yield Lines(cuts, origin, side, CUT_WIDTH)
