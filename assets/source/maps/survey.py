"""Distances and patterns over the whole picture, in its pixels."""

from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from assets.source.backdrops.lighting import Field, chance, noise
from assets.source.kit.canvas import Point, Shape, loop

WIDTH, HEIGHT = 1560, 900
Y, X = np.indices((HEIGHT, WIDTH), dtype=np.float32)
SQUASH = 1.35
"""How much shorter the ground looks from front to back than from side to side."""
COARSE = 4


def _enlarged(field: Field) -> Field:
    image = Image.fromarray(field.astype(np.float32))
    return np.asarray(image.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))


def _coarse() -> tuple[Field, Field]:
    middle = (COARSE - 1) / 2
    return X[::COARSE, ::COARSE] + middle, Y[::COARSE, ::COARSE] + middle


def follow(path: Shape) -> tuple[Field, Field]:
    """How far along a path each pixel is, and how far to its right."""
    x, y = _coarse()
    along, beside, gone = x * 0, x * 0 + 1e4, 0.0
    for (ax, ay), (bx, by) in pairwise(path.tolist()):
        dx, dy, u, v = bx - ax, by - ay, x - ax, y - ay
        length = (dx * dx + dy * dy) ** 0.5 + 1e-6
        share = ((u * dx + v * dy) / length**2).clip(0, 1)
        away = np.sqrt((u - share * dx) ** 2 + (v - share * dy) ** 2)
        nearer = away < abs(beside)
        along = np.where(nearer, gone + share * length, along)
        beside = np.where(nearer, np.copysign(away, v * dx - u * dy), beside)
        gone += length
    return along, beside


def track(path: Shape) -> tuple[Field, Field, Field]:
    """The distances along a path, to its right, and from it either way."""
    along, beside = follow(path)
    return _enlarged(along), _enlarged(beside), _enlarged(abs(beside))


def within(outline: Shape) -> Field:
    """The distance inside an outline: negative outside it."""
    mask = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), fill=1)
    away = abs(follow(np.vstack((outline, outline[:1])))[1])
    return _enlarged(np.where(np.asarray(mask)[2::COARSE, 2::COARSE], away, -away))


def coast(*points: Point, rough: float = 14) -> Field:
    """The distance inside a smooth shore through `points`, with coves `rough` deep."""
    return np.asarray(within(loop(*points)[::4]) + (mottle(46, points[0][0]) - 0.5) * rough)


def spot(x: float, y: float, radius: float, squash: float = SQUASH) -> Field:
    """The distance inside a circle that lies on the ground."""
    return np.asarray(radius - np.hypot(X - x, (Y - y) * squash))


def slab(left: float, top: float, right: float, bottom: float, chamfer: float) -> Field:
    """The distance inside a rectangle whose corners are cut off."""
    across, down = np.minimum(X - left, right - X), np.minimum(Y - top, bottom - Y)
    return np.asarray(
        np.minimum(np.minimum(across, down), (across + down * SQUASH - chamfer) * 0.6)
    )


def mottle(size: float, seed: float = 0, octaves: int = 2) -> Field:
    if size < 20:
        return noise(X / size + seed, Y * SQUASH / size, octaves)
    x, y = _coarse()
    return _enlarged(noise(x / size + seed, y * SQUASH / size, octaves))


def lowered(field: Field, down: int, right: int = 0) -> Field:
    return np.pad(field, ((down, 0), (right, 0)), "edge")[:HEIGHT, :WIDTH]


def cover(shape: Field) -> Field:
    return np.asarray((shape + 0.5).clip(0, 1))


def relief(heights: Field) -> Field:
    """Above 0 where a surface leans to the sun at the upper left."""
    down, across = np.gradient(heights)
    return np.asarray(np.tanh(0.6 * across + 0.8 * down))


class Cells(NamedTuple):
    edge: Field
    """The distance to the next cell, as a share of a cell."""
    luck: Field
    """From 0 to 1, and the same all over a cell."""
    u: Field
    v: Field


def cells(x: Field, y: Field, jitter: float = 0.8) -> Cells:
    """Crazy paving with stones about one unit wide."""
    first, second = x * 0 + 9, x * 0 + 9
    luck = u = v = x * 0
    column, row = np.floor(x), np.floor(y)
    for i, j in product((-1, 0, 1), repeat=2):
        dice = chance(column + i, row + j)
        du = x - column - i - 0.5 - (dice * 17 % 1 - 0.5) * jitter
        dv = y - row - j - 0.5 - (dice * 131 % 1 - 0.5) * jitter
        away = np.sqrt(du * du + dv * dv)
        nearer = away < first
        second = np.minimum(second, np.maximum(away, first))
        first = np.minimum(first, away)
        luck, u, v = np.where(nearer, dice, luck), np.where(nearer, du, u), np.where(nearer, dv, v)
    return Cells((second - first) / 2, luck, u, v)


def bricks(x: Field, y: Field, wide: float, tall: float, stagger: float = 0.5) -> Cells:
    """Courses of blocks. Their `edge` is in pixels."""
    row = y / tall
    column = x / wide + np.floor(row) * stagger
    u, v = column % 1 - 0.5, row % 1 - 0.5
    return Cells(
        np.minimum((0.5 - abs(u)) * wide, (0.5 - abs(v)) * tall), chance(column, row), u, v
    )
