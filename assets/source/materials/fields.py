"""Shapes and textures as arrays. A shape is each point's depth inside it, negative outside."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import ImageColor

from assets.source.kit.relief import Field, blurred

TILE = 192
OVERSAMPLING = 2

Paint = str | Field
Amount = float | Field


def rgb(paint: Paint) -> Field:
    if isinstance(paint, str):
        return np.array(ImageColor.getrgb(paint), dtype=np.float32) / 255
    return paint


def mix(first: Paint, second: Paint, amount: Amount) -> Field:
    share = np.asarray(np.clip(amount, 0, 1), dtype=np.float32)[..., None]
    return rgb(first) + (rgb(second) - rgb(first)) * share


def pick(colours: Sequence[str], index: Field) -> Field:
    palette = np.array([rgb(colour) for colour in colours])
    return np.asarray(palette[np.floor(index).astype(int) % len(colours)])


def ramp(value: Field, start: float, end: float) -> Field:
    """Eases from 0 at `start` to 1 at `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def repeat(value: Field, period: float) -> Field:
    """The offset from the nearest multiple of `period`."""
    return (value + period / 2) % period - period / 2


def wave(value: Field, period: float) -> Field:
    return np.asarray(np.sin(value * (2 * np.pi / period)))


def both(*shapes: Field) -> Field:
    return np.asarray(np.minimum.reduce(shapes))


def either(*shapes: Field) -> Field:
    return np.asarray(np.maximum.reduce(shapes))


def band(value: Field, low: float, high: float) -> Field:
    return both(value - low, high - value)


def disc(x: Field, y: Field, radius: Amount) -> Field:
    return np.asarray(radius - np.hypot(x, y))


def box(x: Field, y: Field, half_width: float, half_height: float, corner: float = 0) -> Field:
    across, down = abs(x) - half_width + corner, abs(y) - half_height + corner
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return np.asarray(corner - outside - np.minimum(np.maximum(across, down), 0))


def lens(x: Field, y: Field, half_length: float, half_width: float) -> Field:
    """A leaf's shape, pointed along x."""
    radius = (half_length**2 + half_width**2) / (2 * half_width)
    return disc(x, abs(y) + radius - half_width, radius)


def spokes(x: Field, y: Field, count: int, turn: float = 0) -> tuple[Field, Field]:
    """Distances along and beside the nearest of `count` spokes."""
    angle, reach = repeat(np.arctan2(y, x) - turn, 2 * np.pi / count), np.hypot(x, y)
    return reach * np.cos(angle), reach * np.sin(angle)


def polygon(x: Field, y: Field, radius: float, sides: int, turn: float = 0) -> Field:
    return radius - spokes(x, y, sides, turn)[0]


@cache
def _noise_tile(size: float, seed: int) -> Field:
    side = TILE * OVERSAMPLING
    smooth = blurred(np.random.default_rng(seed).normal(size=(side, side)), size * OVERSAMPLING)
    return np.asarray((smooth - smooth.mean()) / smooth.std(), dtype=np.float32)


def noise(x: Field, y: Field, size: float, seed: int = 0) -> Field:
    """Smooth noise, mostly within -2 and 2, that repeats with the tiles."""
    table = _noise_tile(size, seed)
    rows, columns = (np.floor(axis * OVERSAMPLING).astype(int) % len(table) for axis in (y, x))
    return np.asarray(table[rows, columns])


def grain(along: Field, across: Field, dark: str, light: str) -> Field:
    return mix(dark, light, 0.55 + 0.2 * noise(along, across * 9, 13, 1))
