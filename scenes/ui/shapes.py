"""The shapes that every screen shares."""

from functools import lru_cache

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import art, slow_art
from scenes.ui import svg
from scenes.ui.colours import INK, SHADOW, WHITE, brighter, lighter, richer

GOLD_RING = "#fff0a0", "#ffd23c", "#ffbc24", "#f29a10"
GOLD_EDGE = "#6b3005"
GOLD_LIP = "#c06608"
SPOTLIGHT_SIDE = 48


def rim_of(colour: str) -> str:
    """The dark shade of a colour, for the edge of a button and of the lettering on it."""
    return richer(colour, 0.9)


@art
def rounded_rectangle(size: Size, radius: int, colour: str) -> pygame.Surface:
    """Draw a rounded rectangle of one colour."""
    width = min(size[0], 2 * radius + 4)
    return widened(
        svg.render(svg.box(0, 0, width, size[1], radius, colour), (width, size[1])), size
    )


@art
def well(size: Size, radius: int, colour: str) -> pygame.Surface:
    """Draw a rounded rectangle that looks sunk: shaded under its top edge, lit along its bottom."""
    width, height = min(size[0], 2 * radius + 4), size[1]
    lip = 1 + radius / 14
    body = svg.box(0, 0, width, height, radius, lighter(colour, 0.25))
    body += svg.box(0, 0, width, height - lip, radius, richer(colour, 0.3))
    body += svg.box(0, lip / 2, width, height - 1.5 * lip, radius, richer(colour, 0.12))
    body += svg.box(0, 1.3 * lip, width, height - 2.3 * lip, radius, colour)
    return widened(svg.render(body, (width, height)), size)


@art
def outline(size: Size, radius: int, colour: str, line: int) -> pygame.Surface:
    """Draw the outline of a rounded rectangle, with a dark edge so that it shows on anything."""
    width, height = min(size[0], 2 * (radius + line) + 6), size[1]
    box = f'x="{line}" y="{line}" width="{width - 2 * line}" height="{height - 2 * line}"'
    strokes = svg.outline(INK, 1.7 * line), svg.outline(colour, line)
    body = "".join(f'<rect {box} rx="{radius}" fill="none" {stroke}/>' for stroke in strokes)
    return widened(svg.render(body, (width, height)), size)


@art
def button_face(size: Size, colour: str, lip: int, edge: str) -> pygame.Surface:
    """Draw a plump button, raised on a lip of that many pixels, with a border of colour `edge`."""
    return slab(size, round(min(size) * 0.42), colour, lip, edge).surface()


@art
def slab(size: Size, radius: int, colour: str, lip: int, edge: str) -> pygame.Surface:
    """Draw a rounded block that is lit from above: a button, a bar or the HUD's dial."""
    width, height = min(size[0], 2 * radius + 12), size[1]
    line = max(1, radius / 13)
    across, down = width - 2 * line, height - 2 * line - lip
    corner = radius - line
    body = svg.gradient("face", brighter(colour, 0.34), colour, richer(colour, 0.2))
    body += svg.gradient("gloss", "#ffffff48", "#ffffff0c")
    body += svg.box(0, 0, width, height, radius, edge)
    body += svg.box(line, line, across, down + lip, corner, richer(colour, 0.6))
    body += svg.box(line, line, across, down, corner, lighter(brighter(colour, 0.5), 0.6))
    body += svg.box(line, 2 * line, across, down - line, corner, brighter(colour, 0.7))
    body += svg.box(line, 3 * line, across, down - 2 * line, corner, "url(#face)")
    shine = min(down * 0.42, 1.3 * radius)
    body += svg.box(4 * line, 3 * line, across - 6 * line, shine, shine * 0.7, "url(#gloss)")
    return widened(svg.render(body, (width, height)), size)


@art
def banner(size: Size, colour: str, high_contrast: bool) -> pygame.Surface:
    """Draw the plaque behind a heading. It is sunk in a gold edge, so that it is no button."""
    width, height = min(size[0], size[1]), size[1]
    line, lip, border = height / 40, height / 14, height / 11
    radius = height * 0.34

    def layer(inset: float, fill: str, drop: float = 0) -> str:
        inside = width - 2 * inset, height - lip - 2 * inset
        return svg.box(inset, inset + drop, *inside, radius - inset, fill)

    body = svg.gradient("ring", *GOLD_RING)
    body += svg.gradient("face", richer(colour, 0.15), colour, brighter(colour, 0.15))
    if high_contrast:
        body += layer(0, WHITE) + layer(2 * line, colour)
    else:
        body += layer(0, GOLD_EDGE, lip) + layer(0, GOLD_EDGE)
        body += layer(line, GOLD_LIP, lip) + layer(line, "url(#ring)")
        body += layer(border, rim_of(colour)) + layer(border + line, "url(#face)")
    return widened(svg.render(body, (width, height)), size)


def widened(narrow: pygame.Surface, size: Size) -> pygame.Surface:
    """Widen a shape to `size` by stretching its middle column, keeping its ends as they are.

    That is ten times as fast as drawing the whole shape.
    """
    width, height = size
    half = narrow.width // 2
    if width <= narrow.width:
        return narrow
    wide = pygame.transform.scale(narrow.subsurface(half, 0, 1, height), size)
    for source, target in (0, 0), (narrow.width - half, width - half):
        wide.fill((0, 0, 0, 0), (target, 0, half, height))
        wide.blit(narrow, (target, 0), (source, 0, half, height), pygame.BLEND_RGBA_MAX)
    return wide


@art
def medal(side: int, colour: str) -> pygame.Surface:
    """Draw a dome in a gold ring, for a round button or a stop on the map."""
    return surfaces.smooth_scale(_medal(side // 32 * 32 + 32, colour), (side, side))


@lru_cache(maxsize=16)  # it is slow to draw, and a window is resized in many small steps
def _medal(side: int, colour: str) -> pygame.Surface:
    """Draw a medal at exactly this side, for `medal` to scale down."""
    body = svg.gradient("ring", *GOLD_RING)
    body += svg.gradient("dome", brighter(colour, 0.4), colour, richer(colour, 0.3))
    body += f'<g opacity="0.25">{svg.disc(46, SHADOW, 4)}</g>'
    body += svg.disc(45.5, GOLD_EDGE, 2.5) + svg.disc(45.5, GOLD_EDGE, -2)
    body += svg.disc(44, GOLD_LIP, 2.5) + svg.disc(44, "url(#ring)", -2)
    body += svg.disc(37, "#a85408", -2) + svg.disc(35.5, lighter(colour, 0.6), -2)
    body += '<ellipse cy="-0.6" rx="35.2" ry="34.1" fill="url(#dome)"/>'
    body += svg.gradient("gloss", "#ffffff60", "#ffffff08")
    body += '<ellipse cy="-19" rx="24" ry="14" fill="url(#gloss)"/>'
    return svg.square(body, side)


@art
def knob(side: int) -> pygame.Surface:
    """Draw the white knob of a switch or a slider."""
    body = svg.gradient("knob", WHITE, WHITE, "#f3dfbd")
    body += f'<g opacity="0.3">{svg.disc(45, SHADOW, 5)}</g>'
    return svg.square(body + svg.disc(46, GOLD_EDGE, -1) + svg.disc(41, "url(#knob)", -2), side)


@art
def bubble(size: Size, margin: int, tail: str) -> pygame.Surface:
    """Draw a speech bubble inside a margin, which holds its tail if that is `L` or `D`."""
    width, height = size[0] - 2 * margin, size[1] - 2 * margin
    line = margin / 6
    radius = min(height / 2, 1.4 * margin)
    corners = []
    if tail == "L":
        corners = [(1.8, 1.6), (0.2, 1.3), (1.8, 3.1)]
    elif tail == "D":
        x, y = size[0] / margin * 0.45, size[1] / margin
        corners = [(x - 0.8, y - 1.4), (x + 0.8, y - 1.4), (x - 0.2, y - 0.2)]
    points = [(x * margin, y * margin) for x, y in corners]
    edge = svg.outline(GOLD_EDGE, 2 * line)
    body = svg.box(
        margin - line, margin - line, width + 2 * line, height + 3 * line, radius, GOLD_EDGE
    )
    body += svg.polygon(points, GOLD_EDGE, edge)
    body += svg.box(margin, margin, width, height, radius - line, "#fffdf6")
    return svg.render(body + svg.polygon(points, "#fffdf6"), size)


@art
def glow(side: int, colour: str) -> pygame.Surface:
    """Draw a disc of light that fades out toward its edge."""
    return surfaces.smooth_scale(svg.square(svg.glow(colour), min(side, 96)), (side, side))


@slow_art
def spotlight(colour: str, radius: int, size: Size) -> pygame.Surface:
    """Draw a rounded rectangle that is lighter toward its middle."""
    side = SPOTLIGHT_SIDE
    image = svg.render(svg.box(0, 0, side, side, 0, richer(colour, 0.12)), (side, side))
    image.blit(
        svg.render(
            svg.glow(lighter(brighter(colour, 0.7), 0.4), 66), (side, side), "-50 -50 100 100"
        )
    )
    return with_round_corners(surfaces.smooth_scale(image, size), radius)


@art
def arrow(side: int, direction: str, colour: str) -> pygame.Surface:
    """Draw a hint's arrow, pointing in a direction: `U`, `D`, `L` or `R`."""
    turn = f'transform="rotate({"URDL".index(direction) * 90})"'
    corners = [(0, -42), (38, 2), (15, 2), (15, 40), (-15, 40), (-15, 2), (-38, 2)]
    return svg.square(svg.polygon(corners, colour, f"{svg.outline(INK, 7)} {turn}"), side)


def with_round_corners(image: pygame.Surface, radius: int) -> pygame.Surface:
    """A copy of an opaque image, with its corners rounded off."""
    result = rounded_rectangle(image.size, radius, WHITE).surface()
    result.blit(image, special_flags=pygame.BLEND_RGB_MULT)
    return result
