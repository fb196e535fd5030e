"""The recipes for a maze's pictures. Most of what they load is in assets/materials."""

import math
from itertools import product

import pygame

from game.core.grid import Cell, Grid, Piece, Size
from game.maze.footprints import WALKED, WALKED_BACK
from game.maze.shapes import rooms_in_shape
from scenes.puzzles.maze.exploration import SHORTER_ROUTE
from scenes.render import surfaces
from scenes.render.art import Art, art, slow_art
from scenes.ui import shapes, sprites, svg
from scenes.ui.colours import INK, WHITE, darker, lighter

# The columns and rows of each sheet's frames.
TILE_SHEET = (4, 9)
NIGHT_SHEET = (4, 5)

FACINGS = "UDLR"
"""The direction in which a walker faces, in each column of its sheet."""
GATE_SHUT = 0
GATE_OPEN = 1
GEM_PICTURE = "emblems/jewel"
SILHOUETTE_ROOMS = (60, 54)
WALL_ARMS = (-0.5, -2, 1, 2), (-0.5, 0, 1, 2), (-2, -0.5, 2, 1), (0, -0.5, 2, 1)
"""The boxes that reach from a high-contrast post up, down, left and right."""
COMPASS_RING = "M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0"
SHADED_CELLS = 4
"""How far in from the maze's edge its shade reaches."""

MARK_COLOURS = {WALKED: "#ffb020", WALKED_BACK: "#8d86b8", SHORTER_ROUTE: "#ff5fc0"}
PORTAL_COLOURS = {1: "#b45cff", 2: "#ff9a2b", 3: "#25d4f0", 4: "#ff5fae"}
GLOOM = "#10163c"
HIGH_CONTRAST_NIGHT = "#666b73"
SHADE = "#7478c0"
FLAT_ICE = "#9fd4ff"
FLAT_FLOOR = "#fbeac4"
FLAT_WALL = "#7a4a22"
FLAT_WALKED = "#f0641e"


@slow_art
def tile_sheet(world: str | None, size: Size) -> pygame.Surface:
    """A world's sheet of walls and floors, at its file's own size, whatever `size` is.

    With no world, for high contrast, it has plain white walls on black.
    """
    if world:
        return surfaces.load(f"materials/{world}-maze")
    tiles = "".join(
        f'<g transform="translate({index % 4 * 4 + 2} {index // 4 * 4 + 2})">'
        + svg.box(-0.5, -0.5, 1, 1, 0, WHITE)
        + "".join(svg.box(*arm, 0, WHITE) for bit, arm in enumerate(WALL_ARMS) if index >> bit & 1)
        + "</g>"
        for index in range(32)
    )
    return svg.render(tiles + svg.box(0, 32, 16, 4, 0, "#000000"), (768, 1728), "0 0 16 36")


@slow_art
def night_sheet(world: str | None, size: Size) -> pygame.Surface:
    """A world's sheet of what stands in the unexplored, at its files' own size.

    Its last row holds the ground and the gloom. With no world, it has plain ground alone.
    """
    ground = surfaces.load(f"night/{world}-ground") if world else surfaces.new_opaque((8, 8))
    side = ground.width
    image = surfaces.new_transparent([count * side for count in NIGHT_SHEET])
    if world:
        image.blit(surfaces.load(f"night/{world}"))
        gloom = svg.square(svg.glow(GLOOM, 44) * 5, side)
        image.blit(gloom, (side, image.height - side))
    else:
        ground.fill(HIGH_CONTRAST_NIGHT)
    image.blit(ground, (0, image.height - side))
    return image


def cell_hash(cell: Cell) -> int:
    """A number that looks random but is always the same for a cell, to vary tiles by."""
    return (cell[0] * 7919 + cell[1] * 104729) ** 2 // 64 % 1009


@art
def footprint_dots(mark: int, across: bool, scale: int) -> pygame.Surface:
    """The dotted line of a mark through one doorway, from room to room, level if `across`."""
    colour = MARK_COLOURS[mark]
    radius = 3.2 if mark == WALKED_BACK else 5.6
    dot = svg.glow(colour, 2.2 * radius, 0.45) + svg.disc(radius + 1.8, darker(colour, 0.55), 0.8)
    dot += svg.disc(radius, colour) + svg.disc(radius / 2, lighter(colour, 0.8), -radius / 4)
    places = ((along, 0) if across else (0, along) for along in (-37.5, -12.5, 12.5, 37.5))
    return svg.square(
        "".join(f'<g transform="translate({x} {y})">{dot}</g>' for x, y in places), 2 * scale
    )


def sunlight(area: pygame.Rect, maze_size: Size) -> pygame.Surface:
    """Daylight to multiply an area of cells by, with one pixel for each.

    It is dappled, so that tiles do not seem to repeat, and darker by the maze's edges.
    """
    light = surfaces.new_opaque(area.size)
    for x, y in product(range(area.left, area.right), range(area.top, area.bottom)):
        dapple = math.sin(x * 0.47 + 2 * math.sin(y * 0.31)) * math.sin(y * 0.53 + x * 0.17)
        edge = max(0, 1 - min(x, y, maze_size[0] - 1 - x, maze_size[1] - 1 - y) / SHADED_CELLS)
        shade = min(1, max(0, 0.04 + 0.16 * dapple + 0.4 * edge**2))
        light.set_at((x - area.x, y - area.y), pygame.Color(WHITE).lerp(SHADE, shade))
    return light


@art
def lamplight(side: int) -> pygame.Surface:
    """The warm glow around Pip."""
    return surfaces.tinted(shapes.glow(side, "#ffd98a").surface(), WHITE, 0.42)


@art
def firefly_light(side: int) -> pygame.Surface:
    """A small bright lamp in its glow, which stands for Pip where he is not to be drawn."""
    lamp = svg.disc(24, "#c96a00") + svg.disc(21, "#ffd83c") + svg.disc(13, "#fffbe0", -3)
    return svg.square(svg.glow("#ffb400") + lamp, side)


@art
def portal_bead(sign: int, side: int) -> pygame.Surface:
    """One bead of the line that joins a pair of portals."""
    return svg.square(
        svg.disc(46, INK) + svg.disc(36, WHITE) + svg.disc(26, PORTAL_COLOURS[sign]), side
    )


@slow_art
def shape_shadow(outline: tuple[Size, bytes], size: Size) -> pygame.Surface:
    """The soft shadow under a shaped maze, which has no frame.

    `outline` is the grid's size and terrain. The shadow is two cells larger on each side.
    """
    (width, height), terrain = outline
    cells = pygame.image.frombuffer(terrain, (width, height), "P")
    cells.set_palette([pygame.Color(INK), pygame.Color(WHITE)])
    cells.set_colorkey(WHITE)
    image = surfaces.new_transparent((width + 4, height + 4))
    image.fill(f"{INK}00")
    image.fblits([(cells, (x, y)) for x in (1, 2, 3) for y in (1, 2, 3)])
    return surfaces.smooth_scale(
        pygame.transform.box_blur(pygame.transform.scale_by(image, 3), 2), size
    )


def picture_of(piece: Piece) -> str:
    """The name, in assets/, of the picture of a gem, a key or a door."""
    return GEM_PICTURE if piece.type == "gem" else f"ideas/{piece.type}-{piece.value}"


def portal_picture(sign: int) -> str:
    """The name, in assets/, of the picture of a portal with this sign."""
    return f"ideas/portal-{sign}"


def gate(world: str, side: int) -> Art:
    """The sheet of a world's exit gate. Its frames are GATE_SHUT and GATE_OPEN."""
    return sprites.sheet(f"materials/{world}-gate", (2, 1), (side, side))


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
