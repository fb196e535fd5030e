"""Cutting, leading and lighting a lens's glass. The origin is the middle of the lens."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from assets.source.backdrops.air import softened
from assets.source.backdrops.lighting import bell, blend, ease, noise, rgb, whole
from assets.source.illustrations.figures import moved
from assets.source.kit.canvas import Canvas, Fade, Point, Shape, join, mix, polygon, star

LEAD, LIGHT = "#1a1428", "#fffbe6"
FIELD = 372
"""The radius of the round window that a motif fills."""


def pane(c: Canvas, shape: Shape, *colours: str, lead: float = 6) -> None:
    """One piece of glass, whose colours run from top to bottom."""
    c.fill(shape, Fade(colours))
    c.outline(shape, LEAD, lead)


def banded(c: Canvas, shape: Shape, bands: Sequence[tuple[Shape, str]], *colours: str) -> None:
    """A pane that is cut into smaller ones, where `bands` overlap it."""
    c.fill(shape, Fade(colours))
    with c.inside(shape):
        for band, colour in bands:
            c.fill(band, colour)
            for start, end in pairwise(_dense(band, 6)):
                c.line(start, end + (end - start) * 0.3, LEAD, 5)
    c.outline(shape, LEAD, 8)


def between(colours: Sequence[str], share: float) -> str:
    """The colour at a `share` of the way through `colours`, from 0 to 1."""
    index = min(int(share * (len(colours) - 1)), len(colours) - 2)
    return mix(colours[index], colours[index + 1], share * (len(colours) - 1) - index)


def arc(radius: float, start: float, end: float) -> Shape:
    """`start` and `end` are in turns, clockwise from the top."""
    angles = np.linspace(start, end, 8 + int(abs(end - start) * 200)) * 2 * np.pi
    return np.column_stack((radius * np.sin(angles), -radius * np.cos(angles)))


def sector(inner: float, outer: float, start: float, end: float) -> Shape:
    return join(arc(outer, start, end), arc(inner, end, start))


def trimmed(shape: Shape) -> Shape:
    """What lies within the window."""
    points = _dense(shape, 8)
    return np.asarray(points / np.maximum(1, np.hypot(*points.T) / FIELD)[:, None])


def below(skyline: Shape) -> Shape:
    """The window under a line that crosses it from left to right."""
    return trimmed(join(skyline, (500, 500), (-500, 500)))


def rays(c: Canvas, source: Point, count: int, colours: Sequence[str]) -> None:
    """Fills the window with wedges about `source`, whose colours run clockwise from the top."""
    for i in range(count):
        wedge = moved(join((0, 0), arc(800, i / count, (i + 1) / count)), *source)
        tint = between((*colours, colours[0]), (i + 0.5) / count)
        pane(c, trimmed(wedge), mix(tint, LIGHT, i % 2 * 0.2), lead=4)


def twinkle(c: Canvas, x: float, y: float, radius: float, colour: str, points: int = 5) -> None:
    """A star of facets, pale and rich by turns."""
    tips = moved(star(points, radius, radius * 0.46), x, y, 12)
    for i, tip in enumerate(tips):
        facet = polygon((x, y), tips[i - 1], tip)
        c.fill(facet, mix(colour, LIGHT, i % 2 * 0.6))
    c.outline(tips, LEAD, 4 + radius / 35)


def backlight(c: Canvas) -> None:
    """Light comes through: glass is deep beside its lead, and bright and rippled away from it."""
    p = whole(c, 0.5)
    colour = p.under()
    lead = ease(abs(colour - rgb(LEAD)).max(axis=2), 0.3, 0.05)
    near, far = (softened(lead, reach / p.step) for reach in (5, 15))
    clear = ease(0.5 * near + far, 0.5, 0)
    radius = np.hypot(p.x - 500, p.y - 500)
    ripple = noise(p.x / 60 + p.y / 90, p.y / 22 - p.x / 70, 2) - 0.5
    grooves = ease(radius % 62, 0, 58) * ease(radius % 62, 62, 58) - 0.5
    thickness = 1.85 - 0.95 * clear + 0.3 * ripple - 0.2 * grooves - 0.1 * bell(radius, 300)
    glass = colour ** thickness[..., None]
    glass *= (1 + clear * 0.55 * (1 - glass.max(axis=2)))[..., None]
    glass = blend(glass, LIGHT, clear**3 * 0.06)
    metal = blend(colour, "#6c6488", ease(-np.gradient(-near, p.step, axis=0), 0.01, 0.06) * 0.3)
    p.paint(blend(glass, metal, lead))


def _dense(shape: Shape, gap: float) -> Shape:
    """The closed outline, with no side longer than `gap`."""
    sides = zip(shape, np.roll(shape, -1, axis=0), strict=True)
    steps = [np.linspace(a, b, int(np.ceil(np.hypot(*(b - a)) / gap)), False) for a, b in sides]
    return join(*steps, shape[:1] + 0.01)
