"""A maze of solid hedges, seen in perspective. Cells are (column, row), with rows running away."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise, product
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from assets.source.kit.relief import blurred
from assets.source.pieces.fields import Field, bell
from assets.source.pieces.materials import Material, shade

from .poster import Poster, X, Y, oval

Cell = tuple[int, int]

WALL_HEIGHT = 0.42
SLICES = 36


def passages(rooms: Iterable[Cell], route: list[Cell]) -> list[tuple[Cell, Cell]]:
    """The open sides of a maze that has `route` in it."""
    random, opened, stack = Random(4), list(pairwise(route)), list(route)
    unseen = set(rooms) - set(route)
    while stack:
        x, y = stack[-1]
        if ways := sorted({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & unseen):
            stack.append(random.choice(ways))
            unseen.remove(stack[-1])
            opened.append(((x, y), stack[-1]))
        else:
            stack.pop()
    return opened


def plan(columns: range, rows: range, route: list[Cell], pitch: int, wall: float) -> Image.Image:
    """White walls on black, with a margin of half a cell."""
    image = Image.new("L", ((len(columns) + 1) * pitch, (len(rows) + 1) * pitch))
    pen, near, far = ImageDraw.Draw(image), (1 - wall) / 2 * pitch, (1 + wall) / 2 * pitch
    pen.rectangle((near, near, image.width - pitch + far, image.height - pitch + far), 255)
    for pair in passages(product(columns, rows), route):
        ends = (np.array(pair) - (columns.start, rows.start) + 1) * pitch
        pen.rectangle([*(ends.min(axis=0) - near), *(ends.max(axis=0) + near)], 0)
    return image


def _foliage() -> Field:
    """Overlapping leaves, as lightness round 0. It tiles."""
    random, image = Random(2), Image.new("L", (512, 512), 70)
    pen = ImageDraw.Draw(image)
    for _ in range(2600):
        x, y, tone = random.randrange(512), random.randrange(512), random.randint(100, 200)
        for left in (x, x - 512):
            for top in (y, y - 512):
                pen.ellipse((left, top, left + 22, top + 19), tone - 60)
                pen.ellipse((left, top + 4, left + 19, top + 19), tone)
    return np.asarray(image, dtype=np.float32) / 255 - 0.5


@dataclass
class Hedges:
    poster: Poster
    horizon: float
    eye: float
    """Its height, in cells."""
    focus: float
    distance: Field = field(init=False)
    """The row of whatever each pixel shows."""

    @property
    def _first_row(self) -> float:
        return self.focus * self.eye / (440 - self.horizon)

    def seen(self, column: float, row: float) -> tuple[float, float]:
        scale = self.focus / (row + self._first_row)
        return 280 + column * scale, self.horizon + self.eye * scale

    def _meeting(self, height: float | Field) -> tuple[Field, Field]:
        depth = self.focus * (self.eye - height) / (Y - self.horizon).clip(0.5)
        return (X - 280) * depth / self.focus, depth - self._first_row

    def grow(
        self, reach: Cell, route: list[Cell], leaves: Material, ground: Material, pitch: int = 64
    ) -> None:
        columns, rows = range(-reach[0], reach[0] + 1), range(-1, reach[1] + 1)
        walls = plan(columns, rows, route, pitch, 0.34)
        inside = np.asarray(walls.filter(ImageFilter.GaussianBlur(pitch * 0.075))) / 255
        lumps = blurred(np.random.default_rng(1).normal(size=inside.shape), pitch / 26)
        rise = (inside * 2 - 0.85 + 0.1 * lumps / lumps.std() * (inside > 0.2)).clip(0)
        heights = WALL_HEIGHT * (rise / 1.2) ** 0.36

        def at(table: Field, x: Field, z: Field) -> Field:
            down = ((z - rows.start + 1) * pitch).clip(0, table.shape[0] - 1).astype(int)
            across = ((x - columns.start + 1) * pitch).clip(0, table.shape[1] - 1).astype(int)
            return np.asarray(table[down, across])

        level = np.zeros_like(X)
        for height in np.linspace(0.01, WALL_HEIGHT * 1.05, SLICES).tolist():
            level[at(heights, *self._meeting(height)) >= height] = height
        x, z = self._meeting(level)
        away, right = np.gradient(blurred(heights, pitch / 24) * pitch)
        sun = at((0.5 * right + 0.1 * away + 0.8) / np.sqrt(right**2 + away**2 + 1), x, z)
        spots = (np.array([z + level * 1.3, x + level * 0.5]) * 190).astype(int) % 512
        leaf = _foliage()[spots[0], spots[1]]
        hedge = shade(leaves, 0.04 + 0.3 * sun + 0.4 * (level / WALL_HEIGHT) ** 1.6 + 0.42 * leaf)
        shadow = blurred(inside, pitch / 14)
        tone = 0.8 - 0.4 * at(shadow, x - 0.17, z + 0.1) - 0.3 * at(shadow, x, z) + 0.1 * leaf
        self.poster.wash(shade(ground, tone), (z < rows.stop - 0.4) * 1.0)
        self.poster.wash(hedge, (level > 0) * 1.0)
        self.distance = z

    def trail(self, route: list[Cell], colour: str) -> None:
        for start, end in pairwise(route):
            for column, row in np.linspace(start, end, 3, endpoint=False).tolist():
                x, y = self.seen(column, row + 0.12)
                size = (y - self.horizon) / self.eye * 0.085
                dot, showing = oval(x, y, size, size * 0.8), self.distance > row - 0.1
                self.poster.wash(colour, 1.1 * bell(dot, 1.7) * showing)
                self.poster.wash("#fffde8", (4 - 4 * dot) * showing)
