"""A sliding puzzle as a sheet of tiles to cut out, with the finished picture small beside them."""

from collections.abc import Iterator
from itertools import product

from PIL import Image

from game.core.grid import Cell, Grid
from game.core.language import _
from game.files.paper.drawing import MARGIN, PAPER, Label, Lines, Mark, Page, Picture
from game.files.paper.header import Header
from game.files.paper.stamp import Stamp, numbered_disc
from game.slide.printing.tiles import whole_picture
from game.slide.tiles import home_of

SMALL, AIR, TEXT, CUT = 46, 8, 4.8, 0.35


def sheet(grid: Grid, picture: Image.Image | str, header: Header) -> Page:
    """The last tile is printed in the gap, so that the picture can be finished."""
    whole, width, top = whole_picture(grid, picture), PAPER[0] - 2 * MARGIN, MARGIN + header.height
    small = SMALL / max(grid.width, grid.height)
    corner = MARGIN + width - small * grid.width, top
    side = min(width / grid.width, (PAPER[1] - MARGIN - top - SMALL - AIR) / grid.height)
    origin = (PAPER[0] - side * grid.width) / 2, top + SMALL + AIR
    cells = list(product(range(grid.width), range(grid.height)))
    tiles = {c: grid.pieces[c].value if c in grid.pieces else len(cells) for c in cells}
    pictures = [
        Picture(whole, corner, small * grid.width),
        Picture(_shuffled(whole, grid, tiles), origin, side * grid.width),
    ]
    words = _("Cut along the lines."), _("Then put the picture back together.")
    marks: list[Mark] = [
        Label(line, (MARGIN, top + 10 + 8 * n), TEXT) for n, line in enumerate(words)
    ]
    marks += [*header.marks(MARGIN, MARGIN, width), *_cuts(grid, origin, side)]
    for (x, y), tile in tiles.items():
        badge = min(3.4, side / 7)
        at = origin[0] + x * side + badge + 1.5, origin[1] + y * side + badge + 1.5
        marks += numbered_disc(Stamp(at, badge), tile)
    return Page(*PAPER, marks, pictures)


def _shuffled(whole: Image.Image, grid: Grid, tiles: dict[Cell, int]) -> Image.Image:
    shuffled, side = whole.copy(), whole.width // grid.width
    for (x, y), tile in tiles.items():
        left, top = (side * place for place in home_of(tile, grid))
        shuffled.paste(whole.crop((left, top, left + side, top + side)), (x * side, y * side))
    return shuffled


def _cuts(grid: Grid, origin: tuple[float, float], side: float) -> Iterator[Lines]:
    """Black on white, so that they show on any picture."""
    cuts = [(x, 0, x, grid.height) for x in range(grid.width + 1)]
    cuts += [(0, y, grid.width, y) for y in range(grid.height + 1)]
    yield Lines(cuts, origin, side, 4 * CUT, 255)
    yield Lines(cuts, origin, side, CUT)
