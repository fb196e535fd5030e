"""The art of the maze, which is mostly in assets/materials."""

import math
from itertools import product

import pygame

from game import catalog
from game.core.grid import Cell, Grid, Piece, Size
from game.maze.shapes import rooms_in
from scenes.render import surfaces
from scenes.render.art import Art, art, slow_art
from scenes.ui import shapes, sprites, svg
from scenes.ui.colours import INK, WHITE, darker, lighter

SHEET, NIGHT_SHEET, SILHOUETTE = (4, 9), (4, 5), (60, 54)
FACINGS = "UDLR"
MARK_COLOURS = {1: "#ffb020", 2: "#8d86b8", 3: "#ff5fc0"}
"""By Land's marks: walked, walked back, and the shortest way."""
ARMS = (-0.5, -2, 1, 2), (-0.5, 0, 1, 2), (-2, -0.5, 2, 1), (0, -0.5, 2, 1)
PORTAL_COLOURS = {1: "#b45cff", 2: "#ff9a2b", 3: "#25d4f0", 4: "#ff5fae"}
JEWEL = "pieces/jewel"
GLOOM, PLAIN_NIGHT = "#10163c", "#666b73"
SHADE, SHADED_CELLS = "#7478c0", 4
RING = "M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0"
FLAT_ICE = "#9fd4ff"
FLAT_FLOOR, FLAT_WALL, FLAT_TRAIL = "#fbeac4", "#7a4a22", "#f0641e"


@slow_art
def tile_sheet(world: str | None, size: Size) -> pygame.Surface:
    """At its file's own size. With no world, plain white walls on black."""
    if world:
        return surfaces.load(f"materials/{world}-maze")
    tiles = "".join(
        f'<g transform="translate({index % 4 * 4 + 2} {index // 4 * 4 + 2})">'
        + svg.box(-0.5, -0.5, 1, 1, 0, WHITE)
        + "".join(svg.box(*arm, 0, WHITE) for bit, arm in enumerate(ARMS) if index >> bit & 1)
        + "</g>"
        for index in range(32)
    )
    return svg.render(tiles + svg.box(0, 32, 16, 4, 0, "#000000"), (768, 1728), "0 0 16 36")


@slow_art
def night_sheet(world: str | None, size: Size) -> pygame.Surface:
    """Its last row holds the ground and the gloom. With no world, it is plain ground alone."""
    ground = surfaces.load(f"night/{world}-ground") if world else surfaces.solid((8, 8))
    side = ground.width
    image = surfaces.clear([count * side for count in NIGHT_SHEET])
    if world:
        image.blit(surfaces.load(f"night/{world}"))
        gloom = svg.square(svg.glow(GLOOM, 44) * 5, side)
        image.blit(gloom, (side, image.height - side))
    else:
        ground.fill(PLAIN_NIGHT)
    image.blit(ground, (0, image.height - side))
    return image


def variety(cell: Cell) -> int:
    """The same for the same cell, and otherwise as if by chance."""
    return (cell[0] * 7919 + cell[1] * 104729) ** 2 // 64 % 1009


@art
def dash(mark: int, across: bool, scale: int) -> pygame.Surface:
    """The dotted line through one door, from room to room."""
    colour, radius = MARK_COLOURS[mark], 3.2 if mark == 2 else 5.6
    dot = svg.glow(colour, 2.2 * radius, 0.45) + svg.disc(radius + 1.8, darker(colour, 0.55), 0.8)
    dot += svg.disc(radius, colour) + svg.disc(radius / 2, lighter(colour, 0.8), -radius / 4)
    places = ((along, 0) if across else (0, along) for along in (-37.5, -12.5, 12.5, 37.5))
    return svg.square(
        "".join(f'<g transform="translate({x} {y})">{dot}</g>' for x, y in places), 2 * scale
    )


def sunlight(area: pygame.Rect, whole: Size) -> pygame.Surface:
    """One pixel a cell, to multiply by: dappled, so that tiles do not repeat."""
    light = surfaces.solid(area.size)
    for x, y in product(range(area.left, area.right), range(area.top, area.bottom)):
        dapple = math.sin(x * 0.47 + 2 * math.sin(y * 0.31)) * math.sin(y * 0.53 + x * 0.17)
        edge = max(0, 1 - min(x, y, whole[0] - 1 - x, whole[1] - 1 - y) / SHADED_CELLS)
        shade = min(1, max(0, 0.04 + 0.16 * dapple + 0.4 * edge**2))
        light.set_at((x - area.x, y - area.y), pygame.Color(WHITE).lerp(SHADE, shade))
    return light


@art
def lamplight(side: int) -> pygame.Surface:
    return surfaces.tinted(shapes.glow(side, "#ffd98a").surface(), WHITE, 0.42)


@art
def bead(sign: int, side: int) -> pygame.Surface:
    return svg.square(
        svg.disc(46, INK) + svg.disc(36, WHITE) + svg.disc(26, PORTAL_COLOURS[sign]), side
    )


@slow_art
def shadow(outline: tuple[Size, bytes], size: Size) -> pygame.Surface:
    """Of a shaped maze, which has no frame. It is two cells larger on each side."""
    (width, height), terrain = outline
    cells = pygame.image.frombuffer(terrain, (width, height), "P")
    cells.set_palette([pygame.Color(INK), pygame.Color(WHITE)])
    cells.set_colorkey(WHITE)
    image = surfaces.clear((width + 4, height + 4))
    image.fill(f"{INK}00")
    image.fblits([(cells, (x, y)) for x in (1, 2, 3) for y in (1, 2, 3)])
    return surfaces.smooth(pygame.transform.box_blur(pygame.transform.scale_by(image, 3), 2), size)


def picture_of(piece: Piece) -> str:
    return JEWEL if piece.type == "gem" else f"ideas/{piece.type}-{piece.value}"


def portal(sign: int) -> str:
    return f"ideas/portal-{sign}"


def gate(world: str, side: int) -> Art:
    """Its first frame is shut, and its second open."""
    return sprites.sheet(f"materials/{world}-gate", (2, 1), (side, side))


def flat_walls(grid: Grid) -> pygame.Surface:
    """One pixel a cell."""
    cells = pygame.image.frombuffer(grid.terrain, (grid.width, grid.height), "P")
    cells.set_palette([pygame.Color(FLAT_FLOOR), pygame.Color(FLAT_WALL)])
    return surfaces.opaque(cells)


def crisp(cells: pygame.Surface, size: Size) -> pygame.Surface:
    """Whole steps first keep the edges sharp."""
    if (factor := size[0] // cells.width) > 1:
        cells = pygame.transform.scale_by(cells, factor)
    return surfaces.smooth(cells, size)


@art
def chart(size: Size) -> pygame.Surface:
    """The paper that the map is drawn on, with a faint compass rose."""
    width, height = size
    edge = min(size) / 36
    rose = svg.polygon(svg.ring_of(16, 40, 8, 24, 8), FLAT_WALL) + svg.stroke(RING, FLAT_WALL, 2)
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
    cells = surfaces.clear(SILHOUETTE)
    cells.fill("#ffffff00")
    for room in rooms_in(shape, *SILHOUETTE):
        cells.set_at(room, WHITE)
    return surfaces.smooth(cells, size)


@art
def sample(code: str, size: Size) -> pygame.Surface:
    return crisp(flat_walls(catalog.open_game(code).deal()[0].grid), size)
