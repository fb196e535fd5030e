"""Cropping a picture to a board's shape, and what its tiles then look like."""

from itertools import combinations
from typing import NamedTuple

from PIL import Image

from game.core.grid import Size

Area = tuple[float, float, float, float]
"""The left, top, right and bottom of a part of a picture, in pixels."""

MAX_ZOOM = 6.0
SAMPLES_PER_SIDE = 4
"""The width and height in pixels to which a tile is shrunk, to compare it with others."""
ALIKE_THRESHOLD = 7
"""The mean difference in a channel, of 255, below which two tiles cannot be told apart."""


class Crop(NamedTuple):
    """The part of a picture that a board shows. By default, it is the largest centred part.

    A crop never changes: the cropping screen makes a new one for each drag, zoom or turn.
    """

    x: float = 0.5
    """The crop's centre, as a fraction of the picture's width."""
    y: float = 0.5
    """The crop's centre, as a fraction of the picture's height."""
    zoom: float = 1.0

    def area(self, picture_size: Size, shape: Size) -> Area:
        """The pixels that this crop shows, in the proportions of `shape`, kept in the picture."""
        picture_width, picture_height = picture_size
        columns, rows = shape
        scale = min(picture_width / columns, picture_height / rows) / self.zoom
        width, height = columns * scale, rows * scale
        left = max(0, min(self.x * picture_width - width / 2, picture_width - width))
        top = max(0, min(self.y * picture_height - height / 2, picture_height - height))
        return left, top, min(left + width, picture_width), min(top + height, picture_height)

    def moved(self, dx: float, dy: float, picture_size: Size, shape: Size) -> "Crop":
        """This crop, moved from where it shows by fractions of the picture's width and height."""
        picture_width, picture_height = picture_size
        left, top, right, bottom = self.area(picture_size, shape)
        x = (left + right) / 2 / picture_width
        y = (top + bottom) / 2 / picture_height
        return self._replace(x=x + dx, y=y + dy)

    def zoomed(self, factor: float) -> "Crop":
        """This crop with its zoom multiplied by `factor`, kept between 1 and MAX_ZOOM."""
        return self._replace(zoom=min(max(1, self.zoom * factor), MAX_ZOOM))

    def turned(self) -> "Crop":
        """The crop that shows the same part once the picture has had a quarter turn clockwise."""
        return self._replace(x=1 - self.y, y=self.x)


CENTRED = Crop()


def crop_and_scale(picture: Image.Image, size: Size, crop: Crop = CENTRED) -> Image.Image:
    """The cropped part of a picture, scaled to `size` pixels."""
    area = crop.area(picture.size, size)
    return picture.resize(size, Image.Resampling.BICUBIC, box=area, reducing_gap=2)


def board_size(shape: Size, longest: int) -> Size:
    """The pixel size of a board of `shape` tiles whose longer side is at most `longest` pixels.

    Each tile is a square of a whole number of pixels.
    """
    cell = longest // max(shape)
    return shape[0] * cell, shape[1] * cell


def lookalike_tiles(picture: Image.Image, shape: Size) -> set[int]:
    """The numbers, counted from 1, of the tiles that look like another, as blank sky does."""
    tiles = _tile_samples(picture, shape)
    limit = ALIKE_THRESHOLD * len(tiles[0])
    sums = [sum(tile) for tile in tiles]
    alike = set()
    for first, second in combinations(range(len(tiles)), 2):
        if abs(sums[first] - sums[second]) >= limit:  # a quick test that rules out most pairs
            continue
        difference = sum(abs(a - b) for a, b in zip(tiles[first], tiles[second], strict=True))
        if difference < limit:
            alike |= {first + 1, second + 1}
    return alike


def _tile_samples(picture: Image.Image, shape: Size) -> list[bytes]:
    """The raw bytes of a tiny copy of each tile, in reading order."""
    side = SAMPLES_PER_SIDE
    small = picture.resize((shape[0] * side, shape[1] * side), Image.Resampling.BOX)
    return [
        small.crop((x, y, x + side, y + side)).tobytes()
        for y in range(0, small.height, side)
        for x in range(0, small.width, side)
    ]
