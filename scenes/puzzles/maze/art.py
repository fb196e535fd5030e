"""The art of the maze, which is mostly in assets/materials."""

import math
from itertools import product

import pygame

from game import catalog
from game.core.grid import Grid, Piece, Size
from game.maze.shapes import rooms_in
from scenes.render import surfaces
from scenes.render.art import Art, art, slow_art
from scenes.ui import shapes, sprites, svg
from scenes.ui.colours import INK, WHITE, darker, lighter

SHEET, SILHOUETTE = (4, 9), (60, 54)
FACINGS = "UDLR"
MARK_COLOURS = {1: "#ffb020", 2: "#8d86b8", 3: "#ff5fc0"}
"""By Land's marks: walked, walked back, and the shortest way."""
ARMS = (-0.5, -2, 1, 2), (-0.5, 0, 1, 2), (-2, -0.5, 2, 1), (0, -0.5, 2, 1)
PORTAL_COLOURS = {1: "#b45cff", 2: "#ff9a2b", 3: "#25d4f0", 4: "#ff5fae"}
JEWEL = "pieces/jewel"
LINING = "#d8d8ff"
SHADE, SHADED_CELLS = "#7478c0", 4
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
def mist(world: str | None, size: Size) -> pygame.Surface:
    if world:
        return surfaces.load(f"mist/{world}")
    image = surfaces.clear((64, 64))
    image.fill("#303030")
    return image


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


@art
def billow(side: int) -> pygame.Surface:
    """The mist's cover."""
    return svg.square(svg.disc(39, WHITE, -3), side)


@art
def lining(side: int) -> pygame.Surface:
    """What shows round a billow: a moonlit rim, and its shadow on the maze."""
    shadow = (
        f'<g transform="translate(0 3)" opacity="0.3">{svg.disc(47, INK)}{svg.disc(43, INK)}</g>'
    )
    return svg.square(shadow + svg.disc(40.5, LINING, -4), side)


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
    return pygame.transform.smoothscale(
        pygame.transform.box_blur(pygame.transform.scale_by(image, 3), 2), size
    )


def picture_of(piece: Piece) -> str:
    return JEWEL if piece.kind == "gem" else f"ideas/{piece.kind}-{piece.value}"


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
    return pygame.transform.smoothscale(cells, size)


@art
def silhouette(shape: str | None, size: Size) -> pygame.Surface:
    cells = surfaces.clear(SILHOUETTE)
    cells.fill("#ffffff00")
    for room in rooms_in(shape, *SILHOUETTE):
        cells.set_at(room, WHITE)
    return pygame.transform.smoothscale(cells, size)


@art
def sample(code: str, size: Size) -> pygame.Surface:
    return crisp(flat_walls(catalog.open_game(code).deal()[0].grid), size)
