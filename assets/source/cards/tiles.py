"""A maze of a world's own tiles, leaning away. Cells are (column, row); rows run nearer."""

from collections.abc import Collection, Sequence
from itertools import pairwise, product

import numpy as np
from PIL import Image

from assets.source.kit.canvas import Point
from assets.source.materials.fields import TILE
from assets.source.pieces.fields import bell

from .hedges import Cell, passages
from .poster import FINE, SIZE, Art, Poster, load, oval

FLOORS = 32
"""Where the floors start in a world's sheet, after its plain and its decorated walls."""


class Tiles:
    def __init__(self, poster: Poster, x: float, y: float, room: float, lean: float = 0.1) -> None:
        """Cell (0, 0) is at (x, y) and `room` wide. Each row nearer is about `lean` wider."""
        self.poster = poster
        squash = 1 - 2.4 * lean
        self.view = np.array(
            [(room, -x * lean, x), (0, room * squash - y * lean, y), (0, -lean, 1)]
        )

    def seen(self, column: float, row: float) -> Point:
        x, y, depth = (self.view @ (column, row, 1)).tolist()
        return x / depth, y / depth

    def _leaning(self, image: Image.Image, left: float, top: float, pitch: float) -> Image.Image:
        """An image with `pitch` pixels to a room, lying with its corner at (left, top)."""
        flat = np.array([(pitch, 0, -left * pitch), (0, pitch, -top * pitch), (0, 0, 1)])
        matrix = flat @ np.linalg.inv(self.view) @ np.diag((1 / FINE, 1 / FINE, 1))
        terms = (matrix / matrix[2, 2]).ravel()[:8].tolist()
        return image.transform(SIZE, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC)

    def build(
        self, world: str, rooms: Collection[Cell], route: list[Cell], frozen: Collection[Cell] = ()
    ) -> None:
        """No wall parts two frozen rooms."""
        opened = {frozenset(pair) for pair in passages(rooms, route)}
        (left, top), (right, bottom) = np.min(list(rooms), axis=0), np.max(list(rooms), axis=0)
        image = Image.new("RGBA", ((right - left + 2) * TILE, (bottom - top + 2) * TILE))

        def tile(index: int) -> Image.Image:
            x, y = index % 4 * TILE, index // 4 * TILE
            return load(f"materials/{world}-maze").crop((x, y, x + TILE, y + TILE))

        def add(art: Image.Image, x: float, y: float) -> None:
            image.alpha_composite(art, (round((x - left) * TILE), round((y - top) * TILE)))

        for x, y in rooms:
            floor = load("ideas/ice") if (x, y) in frozen else tile(FLOORS + (x * 3 + y) % 4)
            add(floor, x + 0.5, y + 0.5)
        for x, y in product(range(left, right + 2), range(top, bottom + 2)):
            a, b, c, d = (x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)
            arms = sum(
                1 << bit
                for bit, pair in enumerate(map(frozenset, ((a, b), (c, d), (a, c), (b, d))))
                if pair not in opened and not pair.isdisjoint(rooms) and not pair.issubset(frozen)
            )
            if arms:
                add(tile(arms + 16 * ((x + 2 * y) % 3 == 0)), x, y)
        self.poster.lay(self._leaning(image, left - 1, top - 1, TILE))

    def lay(self, art: Art, column: float, row: float, width: float) -> None:
        """A square sprite lies on the floor, `width` rooms wide."""
        image = load(art) if isinstance(art, str) else art
        corner = (column - width / 2, row - width / 2)
        self.poster.lay(self._leaning(image, *corner, image.width / width))

    def trail(self, route: Sequence[Point], colour: str, size: float = 9) -> None:
        for start, end in pairwise(route):
            for column, row in np.linspace(start, end, 3, endpoint=False).tolist():
                dot = oval(*self.seen(column, row), size, size * 0.85)
                self.poster.wash(colour, 1.3 * bell(dot, 1.7))
                self.poster.wash("#fffde8", 4 - 4 * dot)
