"""Shapes as distances: each pixel holds how far outside the shape it lies, negative within.

A sprite spans -100 to 100 both ways, with y pointing down.
"""

from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets.source.kit.canvas import Point, Shape
from assets.source.kit.relief import blurred

Field = NDArray[Any]

SIDE = 512
PIXEL = 200 / SIDE
Y, X = (np.indices((SIDE, SIDE), dtype=np.float32) + 0.5) * PIXEL - 100


def disc(x: float, y: float, radius: float) -> Field:
    return np.asarray(np.hypot(X - x, Y - y) - radius)


def ellipse(x: float, y: float, radius: float, radius_y: float, degrees: float = 0) -> Field:
    across, down = axes(x, y, degrees)
    reach = np.hypot(across / radius, down / radius_y)
    return np.asarray(reach * (reach - 1) / np.hypot(across / radius**2, down / radius_y**2))


def axes(x: float, y: float, degrees: float = 0) -> tuple[Field, Field]:
    """Each pixel's place, seen from (x, y) and turned clockwise."""
    cos, sin = float(np.cos(np.radians(degrees))), float(np.sin(np.radians(degrees)))
    return (X - x) * cos + (Y - y) * sin, (Y - y) * cos - (X - x) * sin


def box(x: float, y: float, reach: Point, corner: float, degrees: float = 0) -> Field:
    """A rounded rectangle that extends by `reach` each way from its middle."""
    across, down = axes(x, y, degrees)
    across, down = abs(across) - reach[0] + corner, abs(down) - reach[1] + corner
    outside = np.hypot(across.clip(0), down.clip(0))
    return np.asarray(outside + np.maximum(across, down).clip(None, 0) - corner)


def line(path: Shape | list[Point], radius: float = 0) -> Field:
    nearest = np.full_like(X, np.inf)
    for (x0, y0), (x1, y1) in pairwise(np.asarray(path).tolist()):
        dx, dy, across, down = x1 - x0, y1 - y0, X[:1] - x0, Y[:, :1] - y0
        along = ((across * dx + down * dy) / (dx * dx + dy * dy + 1e-9)).clip(0, 1)
        nearest = np.minimum(nearest, (across - along * dx) ** 2 + (down - along * dy) ** 2)
    return np.asarray(np.sqrt(nearest) - radius)


def within(corners: Shape | list[Point]) -> Field:
    inside = np.zeros(X.shape, dtype=bool)
    for (x0, y0), (x1, y1) in pairwise(np.vstack((corners, corners[:1])).tolist()):
        if y0 != y1:
            rows = Y[:, :1]
            crossing = x0 + (rows - y0) * (x1 - x0) / (y1 - y0)
            inside ^= ((y0 > rows) != (y1 > rows)) & (X[:1] < crossing)
    return inside


def area(corners: Shape | list[Point], rounding: float = 0) -> Field:
    """A polygon, grown by `rounding`."""
    edge = line(np.vstack((corners, corners[:1])))
    return np.where(within(corners), -edge, edge) - rounding


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def common(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def cover(shape: Field, softness: float = PIXEL) -> Field:
    """1 inside the shape and 0 outside."""
    amount = (0.5 - shape / softness).clip(0, 1)
    return np.asarray(amount * amount * (3 - 2 * amount))


def bell(distance: Field, width: float) -> Field:
    return np.asarray(np.exp(-np.minimum((distance / width) ** 2, 50)))


def spot(x: float, y: float, radius: float) -> Field:
    return bell(disc(x, y, 0), radius)


def soft(field: Field, radius: float) -> Field:
    pad = 64 if radius > 2 else 14  # The blur wraps round, so it is given room.
    return blurred(np.pad(field, pad, "edge"), radius / PIXEL)[pad:-pad, pad:-pad].astype(X.dtype)


def moved(field: Field, x: float, y: float) -> Field:
    reach = round(max(abs(x), abs(y)) / PIXEL) + 1
    left, top = reach - round(x / PIXEL), reach - round(y / PIXEL)
    return np.pad(field, reach, "edge")[top : top + SIDE, left : left + SIDE]


def noise(seed: int, width: float, height: float | None = None) -> Field:
    """Smooth random blotches, mostly between -2 and 2, that tile."""
    down, across = np.fft.fftfreq(SIDE, PIXEL)[:, None], np.fft.rfftfreq(SIDE, PIXEL)
    kernel = np.exp(-2 * np.pi**2 * ((across * width) ** 2 + (down * (height or width)) ** 2))
    white = np.random.default_rng(seed).normal(size=X.shape)
    field = np.fft.irfft2(np.fft.rfft2(white) * kernel)
    return np.asarray((field - field.mean()) / field.std(), dtype=np.float32)


def around(count: int, radius: float, turn: float = 0) -> Shape:
    """Points on a circle, clockwise from the top. `turn` is in steps between points."""
    angles = (np.arange(count) + turn) * 2 * np.pi / count
    return np.column_stack((radius * np.sin(angles), -radius * np.cos(angles)))


def twinkle(x: float, y: float, size: float) -> Field:
    """The light of a four-pointed star, from 0 to 1."""
    across, down = abs(X - x) / size, abs(Y - y) / size
    points = ((1 - across**0.55 - down**0.55) * 4).clip(0, 1)
    return np.asarray((points + 0.6 * spot(x, y, size * 0.36)).clip(0, 1))
