"""Anti-aliased art from plain SVG. pygame draws paths and gradients, and drops the rest."""

import io
import math
from collections.abc import Iterable

import pygame

from scenes.devices.events import Point
from scenes.render import surfaces

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def render(body: str, size: tuple[int, int], view: str | None = None) -> pygame.Surface:
    """Draw SVG elements on a new surface. `view` is the viewBox; without one, a unit is a pixel."""
    width, height = max(1, size[0]), max(1, size[1])
    frame = f'width="{width}" height="{height}" viewBox="{view or f"0 0 {width} {height}"}"'
    source = io.BytesIO(f"<svg {frame}>{body}</svg>".encode())
    return surfaces.with_alpha(pygame.image.load(source, "art.svg"))


def square(body: str, side: float) -> pygame.Surface:
    """Draw SVG elements on a new square surface, whose x and y both run from -50 to 50."""
    return render(body, (round(side), round(side)), "-50 -50 100 100")


def gradient(name: str, *colours: str) -> str:
    """The SVG of a gradient from top to bottom, which a shape uses as the fill `url(#name)`.

    A colour may end in two hex digits of opacity.
    """
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour[:7]}"'
        f' stop-opacity="{int(colour[7:] or "ff", 16) / 255}"/>'
        for index, colour in enumerate(colours)
    )
    return f'<linearGradient id="{name}" x2="0%" y2="100%">{stops}</linearGradient>'


def glow(colour: str, radius: float = 50, opacity: float = 1) -> str:
    """The SVG of a disc at the origin that fades out toward its edge."""
    name = f"glow{colour[1:]}{round(radius)}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * strength}"/>'
        for offset, strength in ((0, 1), (0.4, 0.62), (0.7, 0.2), (1, 0))
    )
    place = f'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}"'
    fill = f'<radialGradient id="{name}" {place}>{stops}</radialGradient>'
    return f'{fill}<circle r="{radius}" fill="url(#{name})"/>'


def polygon(points: Iterable[Point], fill: str, extra: str = "") -> str:
    """The SVG of a filled polygon. `extra` is any more attributes."""
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return f'<polygon points="{corners}" fill="{fill}" {extra}/>'


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    """The SVG of a filled rectangle with round corners."""
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def disc(radius: float, fill: str, y: float = 0) -> str:
    """The SVG of a filled circle, centred at (0, y)."""
    return f'<circle cy="{y}" r="{radius}" fill="{fill}"/>'


def stroke(path: str, colour: str, width: float, extra: str = "") -> str:
    """The SVG of an unfilled line along path data. `extra` is any more attributes."""
    return f'<path d="{path}" fill="none" {outline(colour, width)} {extra}/>'


def outline(colour: str, width: float) -> str:
    """The SVG attributes that outline a shape, with round ends and joins."""
    return f'stroke="{colour}" stroke-width="{width}" {ROUND}'


def ring_of(count: int, *radii: float, turn: float = 0) -> list[Point]:
    """`count` points round the origin, clockwise from the top, at each of the radii in turn.

    Two radii make a star. `turn` rotates the ring, in steps from one point to the next.
    """
    angles = [(index + turn) / count * math.tau for index in range(count)]
    return [
        (math.sin(angle) * radii[i % len(radii)], -math.cos(angle) * radii[i % len(radii)])
        for i, angle in enumerate(angles)
    ]
