"""The ground plan of the walls that meet at one post, and the blocks that are raised on it."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator, default_rng

from assets.source.kit.relief import Field

from .fields import OVERSAMPLING, TILE, Paint, box, either, mix, ramp
from .sheet import Sheet

DIRECTIONS = ((0, -1), (0, 1), (-1, 0), (1, 0))
FACE = 28
"""The height of a wall's front. Its top is drawn half of this above the grid line."""


def lowered(shape: Field, by: float) -> Field:
    return np.pad(shape, ((round(by * OVERSAMPLING), 0), (0, 0)), "edge")[: len(shape)]


def sides(sheet: Sheet, top: Field, height: int, lit: Paint, shade: Paint) -> tuple[Field, Field]:
    """Paints the front below a top. Gives the whole outline, and each point's drop from the top."""
    copies = np.array([lowered(top, by) for by in range(height + 1)])
    body, drop = copies.max(axis=0), (copies > 0).argmax(axis=0).astype(np.float32)
    turned = np.gradient(body, 1 / OVERSAMPLING, axis=1)
    sheet.fill(body + 2, mix(shade, "#170b2b", 0.45))
    sheet.fill(body, mix(lit, shade, 0.1 + 0.6 * drop / height - 0.4 * turned))
    return body, drop


class Post:
    """Shapes and places for one tile. `x` and `y` are measured from the top of the post."""

    def __init__(self, index: int) -> None:
        self.index, self.decorated = index, index >= 16
        self.arms = [way for bit, way in enumerate(DIRECTIONS) if index >> bit & 1]
        self.straight = index % 16 in (3, 12)
        self.sheet = Sheet.blank()
        self.x, self.y = self.sheet.x, self.sheet.y + FACE / 2
        upright = abs(self.y) > abs(self.x)
        self.along = np.where(upright, self.y, self.x)
        self.across = np.where(upright, self.x, self.y)

    @property
    def ornament(self) -> int:
        """Which of a world's four ornaments stands on a corner, an end or a junction."""
        return (0, 0, 1, 0, 2, 3, 0, 1, 3, 2, 1, 3, 0, 2, 0, 1)[self.index % 16]

    def outline(self, half: float, corner: float) -> Field:
        return either(
            *(
                box(
                    self.x - i * 99, self.y - j * 99, half + abs(i) * 99, half + abs(j) * 99, corner
                )
                for i, j in [(0, 0), *self.arms]
            )
        )

    def at(self, x: float, y: float, reach: float = 76, turn: float = 0) -> Sheet:
        return self.sheet.near(x, y - FACE / 2, reach, turn)

    def places(self, step: int) -> Iterator[tuple[int, int, Generator]]:
        """Points along the walls, back to front. But for the post, all tiles throw alike."""
        points = {(i * far, j * far) for i, j in self.arms for far in range(0, 161, step)}
        for x, y in sorted(points | {(0, 0)}, key=lambda point: point[::-1]):
            yield x, y, default_rng([x % TILE, y % TILE, 0 if x + y else self.index + 1])

    def ground(self, top: Field, paint: Paint, depth: float = 0.5) -> None:
        """The shade that gathers round a wall's foot, and the shadow that the sun casts."""
        foot = either(*(lowered(top, by) for by in (FACE / 3, FACE * 2 / 3, FACE)))
        self.sheet.glow(foot, paint, 26, depth * 0.8)
        cast = np.roll(lowered(foot, 9), 13 * OVERSAMPLING, axis=1)
        self.sheet.wash(ramp(cast, -5, 3) * depth, paint)
