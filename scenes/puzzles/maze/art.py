"""The recipes for those of a maze's pictures that are drawn, and the names of its pieces'."""

import pygame

from game.core.grid import Grid, Piece, Size
from game.maze.shapes import rooms_in_shape
from scenes.board.dioramas import GEM_PICTURE, trick_picture
from scenes.render import surfaces
from scenes.render.art import art
from scenes.ui import shapes, svg
from scenes.ui.colours import INK, WHITE

SILHOUETTE_ROOMS = (60, 54)
COMPASS_RING = "M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0"

FLAT_ICE = "#9fd4ff"
FLAT_FLOOR = "#fbeac4"
FLAT_WALL = "#7a4a22"


@art
def finder(side: int) -> pygame.Surface:
    """A ring round Pip, in his scarf's colour. The walls show through it."""
    ring = "M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0"
    lines = (
        svg.stroke(ring, INK, 11) + svg.stroke(ring, WHITE, 8) + svg.stroke(ring, "#14c8b4", 3.5)
    )
    return svg.square(svg.glow(WHITE, 46, 0.9) + lines, side)


@art
def lamplight(side: int) -> pygame.Surface:
    """The warm glow around Pip."""
    return surfaces.tinted(shapes.glow(side, "#ffe8a0").surface(), WHITE, 0.7)


@art
def firefly_light(side: int) -> pygame.Surface:
    """A small bright lamp in its glow, which stands for Pip where he is not to be drawn."""
    lamp = svg.disc(24, "#c96a00") + svg.disc(21, "#ffd83c") + svg.disc(13, "#fffbe0", -3)
    return svg.square(svg.glow("#ffb400") + lamp, side)


def picture_of(piece: Piece) -> str:
    """The name, in assets/, of the picture of a gem, of a key, or of a door's lock."""
    if piece.type == "gem":
        return GEM_PICTURE
    return trick_picture(f"{'lock' if piece.type == 'door' else 'key'}-{piece.value}")


def portal_picture(sign: int) -> str:
    """The name, in assets/, of the picture of a portal with this sign."""
    return trick_picture(f"icon-portal-{sign}")


def flat_walls(grid: Grid) -> pygame.Surface:
    """A maze's walls and floor in flat colours, with one pixel for each cell."""
    cells = pygame.image.frombuffer(grid.terrain, (grid.width, grid.height), "P")
    cells.set_palette([pygame.Color(FLAT_FLOOR), pygame.Color(FLAT_WALL)])
    return surfaces.opaque(cells)


def scale_crisply(cells: pygame.Surface, size: Size) -> pygame.Surface:
    """A tiny picture, scaled to `size`. Enlarging it by a whole number first keeps edges sharp."""
    if (factor := size[0] // cells.width) > 1:
        cells = pygame.transform.scale_by(cells, factor)
    return surfaces.smooth_scale(cells, size)


@art
def map_paper(size: Size) -> pygame.Surface:
    """The paper that the map is drawn on, with a faint compass rose."""
    width, height = size
    edge = min(size) / 36
    rose = svg.polygon(svg.ring_of(16, 40, 8, 24, 8), FLAT_WALL) + svg.stroke(
        COMPASS_RING, FLAT_WALL, 2
    )
    place = f"translate({width / 2} {height / 2}) scale({min(size) / 110})"
    return svg.render(
        svg.gradient("paper", "#f0d49c", "#d8ac68")
        + svg.box(0, 0, width, height, 3 * edge, "#a8703a")
        + svg.box(edge, edge, width - 2 * edge, height - 2 * edge, 2 * edge, "url(#paper)")
        + f'<g transform="{place}" opacity="0.13">{rose}</g>',
        size,
    )


@art
def silhouette(shape: str | None, size: Size) -> pygame.Surface:
    """A maze's shape in white. With no shape, it is a rectangle."""
    cells = surfaces.new_transparent(SILHOUETTE_ROOMS)
    cells.fill("#ffffff00")
    for room in rooms_in_shape(shape, *SILHOUETTE_ROOMS):
        cells.set_at(room, WHITE)
    return surfaces.smooth_scale(cells, size)
