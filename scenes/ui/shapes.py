"""The shapes that every screen shares."""

import math
import random

import pygame

from game.core.grid import Size
from scenes.ui import svg, theme
from scenes.ui.cache import cached


@cached
def backdrop(size: Size, palette: theme.Palette) -> pygame.Surface:
    """A glow low in the middle that darkens to the corners, under a scatter of stars."""
    small = pygame.Surface((32, 20), depth=32)
    sky, horizon = pygame.Color(palette.sky), pygame.Color(palette.horizon)
    for x in range(32):
        for y in range(20):
            distance = math.hypot((x - 15.5) / 17, (y - 12) / 14)
            small.set_at((x, y), sky.lerp(horizon, math.exp(-1.5 * distance**2)))
    surface = pygame.transform.smoothscale(small, size).convert()
    stars = random.Random(7)
    for _ in range(70 if palette == theme.NIGHT else 0):
        spot = int(stars.random() * size[0]), int(stars.random() * size[1])
        colour = surface.get_at(spot).lerp(palette.muted, stars.uniform(0.1, 0.45))
        pygame.draw.aacircle(surface, colour, spot, max(1, round(size[1] * stars.random() / 420)))
    return surface


@cached
def rounded(
    size: Size, radius: int, top: str, bottom: str, edge: str | None = None, lip: int = 0
) -> pygame.Surface:
    """A panel shaded from top to bottom. A lip beneath makes it a raised button."""
    width, height = min(size[0], 2 * radius + 4), size[1]
    body = svg.gradient("face", top, bottom)
    if lip:
        shade = theme.darker(bottom, 0.45)
        body += f'<rect y="1" width="{width}" height="{height - 1}" rx="{radius}" fill="{shade}"/>'
    line = max(1, radius // 16) if edge else 0
    box = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - lip - line}"'
    border = svg.outline(edge, line) if edge else ""
    body += f'<rect {box} rx="{radius}" fill="url(#face)" {border}/>'
    return _widened(svg.render(body, (width, height)), size[0])


@cached
def frame(size: Size, radius: int, colour: str, line: int) -> pygame.Surface:
    width, height = min(size[0], 2 * (radius + line) + 4), size[1]
    box = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}"'
    body = f'<rect {box} rx="{radius}" fill="none" {svg.outline(colour, line)}/>'
    return _widened(svg.render(body, (width, height)), size[0])


def _widened(narrow: pygame.Surface, width: int) -> pygame.Surface:
    """Stretching the middle column is ten times as fast as drawing the whole shape."""
    if width <= narrow.width:
        return narrow
    half, height = narrow.width // 2, narrow.height
    wide = pygame.transform.scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for source, target in (0, 0), (narrow.width - half, width - half):
        wide.fill((0, 0, 0, 0), (target, 0, half, height))
        wide.blit(narrow, (target, 0), (source, 0, half, height), pygame.BLEND_RGBA_MAX)
    return wide


def blit_flat(surface: pygame.Surface, shape: pygame.Surface, place: pygame.Rect, rim: int) -> None:
    """For a large shape of one colour inside its rim: filling is far cheaper than blending."""
    width, height = shape.size
    surface.fill(shape.get_at((width // 2, height // 2)), place.inflate(-2 * rim, -2 * rim))
    for x, y, *size in (
        (0, 0, width, rim),
        (0, height - rim, width, rim),
        (0, rim, rim, height - 2 * rim),
        (width - rim, rim, rim, height - 2 * rim),
    ):
        surface.blit(shape, (place.x + x, place.y + y), ((x, y), size))


def with_round_corners(image: pygame.Surface, radius: int) -> pygame.Surface:
    result = image.convert_alpha()
    mask = rounded(image.size, radius, theme.WHITE, theme.WHITE)
    result.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    return result


@cached
def glow(side: int, colour: str, opacity: float = 1) -> pygame.Surface:
    if side > 128:
        return pygame.transform.smoothscale(glow(128, colour, opacity), (side, side))
    return svg.square(svg.glow(colour, opacity=opacity), side)


@cached
def star(side: int, earned: bool) -> pygame.Surface:
    top, bottom, rim = (
        ("#fff2a8", "#ffae1f", "#c77708")
        if earned
        else (theme.colours.well, theme.colours.well, theme.colours.edge)
    )
    corners = [(x, y + 4) for x, y in svg.ring_of(10, 45, 23)]
    body = svg.polygon(corners, "url(#face)", svg.outline(rim, 6))
    return svg.square(svg.gradient("face", top, bottom) + body, side)


@cached
def sparks(side: int, colour: str) -> list[pygame.Surface]:
    """A spark as it turns and shrinks."""
    return [
        svg.square(svg.polygon(svg.ring_of(8, 50, 20, turn=age / 3), colour), side * (1 - age / 7))
        for age in range(6)
    ]


@cached
def confetti(side: int, colour: str) -> list[pygame.Surface]:
    """A scrap of paper as it tumbles three times, and then goes."""

    def scrap(turn: int, size: float) -> pygame.Surface:
        tumble = f"rotate({turn * 24}) scale(1 {0.2 + abs(math.cos(turn / 2.5))})"
        shape = f'<rect x="-38" y="-20" width="76" height="40" transform="{tumble}"'
        return svg.square(f'{shape} fill="{colour}"/>', side * size)

    return [scrap(turn, 1) for turn in range(8)] * 3 + [scrap(0, 0.7), scrap(1, 0.4)]


def faded(image: pygame.Surface, opacity: float) -> pygame.Surface:
    """A view of the same pixels, so that the cached original keeps its own alpha."""
    view = image.subsurface(image.get_rect())
    view.set_alpha(round(255 * min(1, max(0, opacity))))
    return view


@cached
def arrow(side: int, direction: str) -> pygame.Surface:
    """A hint's pointer."""
    turn = f'transform="rotate({"URDL".index(direction) * 90})"'
    corners = [(0, -42), (38, 2), (15, 2), (15, 40), (-15, 40), (-15, 2), (-38, 2)]
    return svg.square(svg.polygon(corners, theme.GOLD, f"{svg.outline(theme.INK, 7)} {turn}"), side)
