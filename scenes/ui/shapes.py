"""The shapes that every screen shares."""

from functools import lru_cache

import pygame

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.colours import INK, WHITE, darker, lighter

BRASS = "#fff6c2", "#ffc93d", "#c9761a"


def rim_of(colour: str) -> str:
    """The dark shade of a colour, for the edge of a button and of the lettering on it."""
    return darker(colour, 0.68)


@art
def rounded_rectangle(size: Size, radius: int, colour: str) -> pygame.Surface:
    """Draw a rounded rectangle of one colour."""
    width = min(size[0], 2 * radius + 4)
    return _widened(
        svg.render(svg.box(0, 0, width, size[1], radius, colour), (width, size[1])), size
    )


@art
def well(size: Size, radius: int, colour: str) -> pygame.Surface:
    """Draw a rounded rectangle that looks sunk: shaded under its top edge, lit along its bottom."""
    width, height = min(size[0], 2 * radius + 4), size[1]
    lip = 1 + radius / 14
    body = svg.gradient("well", darker(colour, 0.2), colour, colour, colour)
    body += svg.box(0, 0, width, height, radius, lighter(colour, 0.2))
    body += svg.box(0, 0, width, height - lip, radius, "url(#well)")
    return _widened(svg.render(body, (width, height)), size)


@art
def outline(size: Size, radius: int, colour: str, line: int) -> pygame.Surface:
    """Draw the outline of a rounded rectangle, with a dark edge so that it shows on anything."""
    width, height = min(size[0], 2 * (radius + line) + 6), size[1]
    box = f'x="{line}" y="{line}" width="{width - 2 * line}" height="{height - 2 * line}"'
    strokes = svg.outline(INK, 1.7 * line), svg.outline(colour, line)
    body = "".join(f'<rect {box} rx="{radius}" fill="none" {stroke}/>' for stroke in strokes)
    return _widened(svg.render(body, (width, height)), size)


@art
def button_face(size: Size, colour: str, lip: int, edge: str) -> pygame.Surface:
    """Draw a glossy button, raised on a lip of that many pixels, with a border of colour `edge`."""
    radius = min(size) * 0.36
    width, height = min(size[0], round(2 * radius) + 12), size[1]
    line = 1 + height / 36
    face = width - 2 * line, height - 2 * line - lip
    body = svg.gradient("face", lighter(colour, 0.3), colour, darker(colour, 0.14))
    body += svg.gradient("gloss", "#ffffff80", "#ffffff14")
    body += svg.box(0, 0, width, height, radius, edge)
    body += svg.box(line, line, face[0], face[1] + lip, radius - line, darker(colour, 0.42))
    body += svg.box(line, line, *face, radius - line, "url(#face)")
    body += svg.box(
        3 * line, 2 * line, width - 6 * line, face[1] * 0.42, radius * 0.6, "url(#gloss)"
    )
    return _widened(svg.render(body, (width, height)), size)


def _widened(is_narrow: pygame.Surface, size: Size) -> pygame.Surface:
    """Widen a shape to `size` by stretching its middle column, keeping its ends as they are.

    That is ten times as fast as drawing the whole shape.
    """
    width, height = size
    half = is_narrow.width // 2
    if width <= is_narrow.width:
        return is_narrow
    wide = pygame.transform.scale(is_narrow.subsurface(half, 0, 1, height), size)
    for source, target in (0, 0), (is_narrow.width - half, width - half):
        wide.fill((0, 0, 0, 0), (target, 0, half, height))
        wide.blit(is_narrow, (target, 0), (source, 0, half, height), pygame.BLEND_RGBA_MAX)
    return wide


@art
def medal(side: int, colour: str) -> pygame.Surface:
    """Draw a glass dome in a brass ring, for a round button or the dial."""
    return surfaces.smooth_scale(_medal(side // 32 * 32 + 32, colour), (side, side))


@lru_cache(maxsize=16)  # it is slow to draw, and a window is resized in many small steps
def _medal(side: int, colour: str) -> pygame.Surface:
    """Draw a medal at exactly this side, for `medal` to scale down."""
    body = svg.gradient("brass", *BRASS) + svg.gradient("gloss", "#ffffffa0", "#ffffff08")
    body += svg.gradient("glass", darker(colour, 0.16), colour, lighter(colour, 0.32))
    body += f'<g opacity="0.4">{svg.disc(46, INK, 4)}</g>{svg.disc(46.5, "#5c2c0c")}'
    body += svg.disc(44.5, "url(#brass)") + svg.disc(38.5, rim_of(colour))
    body += svg.disc(37, "url(#glass)") + '<ellipse cy="-17" rx="26" ry="17" fill="url(#gloss)"/>'
    return svg.square(body, side)


@art
def bubble(size: Size, radius: int, tail: bool) -> pygame.Surface:
    """Draw a speech bubble. Its lowest `radius` pixels are for the tail, even if it has none."""
    width, height = size
    line = radius / 7
    low = height - radius
    middle = min(width * 0.42, 5 * radius)
    tail_corners = []
    if tail:
        tail_corners = [
            (middle - radius * 0.7, low - 2 * line),
            (middle + radius * 0.7, low - 2 * line),
            (middle - radius * 0.2, height - 2 * line),
        ]
    body = svg.gradient("paper", WHITE, "#fff0cf") + svg.box(0, 0, width, low, radius, "#5c2c0c")
    body += svg.polygon(tail_corners, "#5c2c0c", svg.outline("#5c2c0c", 2 * line))
    body += svg.box(line, line, width - 2 * line, low - 2 * line, radius - line, "url(#paper)")
    return svg.render(body + svg.polygon(tail_corners, "#fff0cf"), size)


@art
def glow(side: int, colour: str) -> pygame.Surface:
    """Draw a disc of light that fades out toward its edge."""
    return surfaces.smooth_scale(svg.square(svg.glow(colour), min(side, 96)), (side, side))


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
