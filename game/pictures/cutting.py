"""Cropping a picture to a board's shape, and what its tiles then look like."""

from itertools import combinations
from typing import NamedTuple

from PIL import Image

from game.core.grid import Size

Area = tuple[float, float, float, float]

MOST_ZOOM = 6.0
SAMPLES = 4
"""Each way across a tile, to compare it with others."""
ALIKE = 7
"""The mean difference in a channel, of 255, below which two tiles cannot be told apart."""


class Crop(NamedTuple):
    """The part of a picture that a board shows. By default, the largest centred one."""

    x: float = 0.5
    y: float = 0.5
    """Its centre, as shares of the picture's width and height."""
    zoom: float = 1.0

    def area(self, picture: Size, shape: Size) -> Area:
        """Left, top, right and bottom, kept inside the picture."""
        scale = min(picture[0] / shape[0], picture[1] / shape[1]) / self.zoom
        width, height = shape[0] * scale, shape[1] * scale
        left = max(0, min(self.x * picture[0] - width / 2, picture[0] - width))
        top = max(0, min(self.y * picture[1] - height / 2, picture[1] - height))
        return left, top, min(left + width, picture[0]), min(top + height, picture[1])

    def moved(self, dx: float, dy: float, picture: Size, shape: Size) -> "Crop":
        left, top, right, bottom = self.area(picture, shape)
        x, y = (left + right) / 2 / picture[0], (top + bottom) / 2 / picture[1]
        return self._replace(x=x + dx, y=y + dy)

    def zoomed(self, factor: float) -> "Crop":
        return self._replace(zoom=min(max(1, self.zoom * factor), MOST_ZOOM))

    def turned(self) -> "Crop":
        """The same part, once the picture has had a quarter turn clockwise."""
        return self._replace(x=1 - self.y, y=self.x)


CENTRED = Crop()


def cut(picture: Image.Image, size: Size, crop: Crop = CENTRED) -> Image.Image:
    return picture.resize(size, Image.Resampling.BICUBIC, crop.area(picture.size, size), 2)


def board_size(shape: Size, longest: int) -> Size:
    """A size of that shape, with whole pixels for each tile."""
    cell = longest // max(shape)
    return shape[0] * cell, shape[1] * cell


def lookalikes(picture: Image.Image, shape: Size) -> set[int]:
    """The numbers of the tiles that look like another, as blank sky does."""
    small = picture.resize((shape[0] * SAMPLES, shape[1] * SAMPLES), Image.Resampling.BOX)
    tiles = [
        small.crop((x, y, x + SAMPLES, y + SAMPLES)).tobytes()
        for y in range(0, small.height, SAMPLES)
        for x in range(0, small.width, SAMPLES)
    ]
    limit, sums, alike = ALIKE * len(tiles[0]), [sum(tile) for tile in tiles], set()
    for a, b in combinations(range(len(tiles)), 2):
        close = abs(sums[a] - sums[b]) < limit  # a quick test that most pairs fail
        if close and sum(abs(p - q) for p, q in zip(tiles[a], tiles[b], strict=True)) < limit:
            alike |= {a + 1, b + 1}
    return alike
