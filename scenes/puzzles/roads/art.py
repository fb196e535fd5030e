"""Roads' pictures: its tiles, the light along a road, and the pads that Pip can walk to."""

import pygame

from game.core.grid import DIRECTIONS, Piece
from game.roads.tiles import OPENING, WIND_BLOWING, TileType, type_of
from scenes.board.dioramas import trick_picture
from scenes.render.art import art
from scenes.ui import shapes, sprites, svg
from scenes.ui.colours import WHITE

TILE_CELLS = 1.2
"""The side of a tile's picture, which has room for what stands up from it."""
KEY_PICTURE = trick_picture("key-1")
NAILS_PICTURE = "roads/shared/nails"
TURNTABLE_PICTURE = "roads/shared/turntable"
BRIDGE_EDGES = {-50: -37, 50: 22}
"""In hundredths of a cell: where the light from each end of the road under a bridge stops."""
BRIDGE_RISE = 10
LIGHT_LAYERS = (("#ff9a10", 22, 0.18), ("#b85c00", 13.5, 1), ("#ffa818", 11, 1), ("#ffdc48", 7, 1))
"""The colour, the width and the opacity of each line of a road's light, from the lowest up."""
BUTTON_COLOUR = "#2088f0"
PAD_COLOUR = "#ff9a10"


def tile_picture(place: str, piece: Piece) -> str:
    name = "crossing" if type_of(piece) == TileType.CROSSING else f"tile-{piece.value}"
    return f"roads/{place}/{name}"


def overlay_picture(piece: Piece) -> str | None:
    """The picture that lies on a tile of that type, if any does."""
    for direction, wind in WIND_BLOWING.items():
        if type_of(piece) == wind:
            return f"roads/shared/wind-{direction}"
    return TURNTABLE_PICTURE if type_of(piece) == TileType.TURNTABLE else None


@art
def road_light(openings: int, is_crossing: bool, side: int) -> pygame.Surface:
    """A line of light along the middle of a tile's road, out to each of those openings."""
    ends = [(50 * x, 50 * y) for way, (x, y) in DIRECTIONS.items() if openings & OPENING[way]]
    is_bend = len(ends) == 2 and ends[0][0] != -ends[1][0]
    if is_bend:
        (x0, y0), (x1, y1) = ends
        path = f"M{x0} {y0}A50 50 0 0 {int(x0 * y1 < x1 * y0)} {x1} {y1}"
    elif is_crossing:
        over = [f"M{x} 0C{x / 2} 0 {x / 2} {-BRIDGE_RISE} 0 {-BRIDGE_RISE}" for x, _y in ends if x]
        path = "".join(over + [f"M0 {y}V{BRIDGE_EDGES[y]}" for _x, y in ends if y])
    else:
        path = "".join(f"M0 0L{x} {y}" for x, y in ends)
    lines = [
        svg.stroke(path, colour, width, f'opacity="{opacity}"')
        for colour, width, opacity in LIGHT_LAYERS
    ]
    return svg.square("".join(lines) + svg.stroke(path, "#fffbe0", 2.2), side)


@art
def pad(side: int) -> pygame.Surface:
    """A round, lit place with two footprints, which says that Pip can walk there."""
    face = svg.gradient("face", "#fffbe0", "#ffd84d")
    body = svg.glow("#ffc030", 50) + svg.disc(35, "#b85c00", 3) + svg.disc(35, PAD_COLOUR)
    body += face + svg.disc(30, "url(#face)")
    for x, y, turn in (-10, 4, -12), (10, -4, 12):
        foot = '<ellipse cy="-4" rx="7" ry="10"/><ellipse cy="12" rx="5" ry="4.5"/>'
        body += f'<g fill="#c86400" transform="translate({x} {y}) rotate({turn})">{foot}</g>'
    return svg.square(body, side)


@art
def nailed_tile(side: int) -> pygame.Surface:
    """A tile with its nails, for the help."""
    tile = sprites.sprite("roads/hills/tile-10", side).surface()
    tile.blit(sprites.sprite(NAILS_PICTURE, side).surface())
    return tile


@art
def slide_button(side: int, direction: str) -> pygame.Surface:
    """A round button with an arrow, which says that a tile can slide that way."""
    button = shapes.medal(side, BUTTON_COLOUR).surface().copy()
    arrow = shapes.arrow(side * 3 // 5, direction, WHITE).surface()
    button.blit(arrow, arrow.get_rect(center=button.get_rect().center))
    return button


def middle_of_road(openings: int) -> tuple[float, float]:
    """Where the middle of a tile's road is, in cells from the tile's. A bend cuts its corner."""
    ways = [DIRECTIONS[way] for way in DIRECTIONS if openings & OPENING[way]]
    if len(ways) != 2:
        return 0, 0
    return 0.146 * (ways[0][0] + ways[1][0]), 0.146 * (ways[0][1] + ways[1][1])
