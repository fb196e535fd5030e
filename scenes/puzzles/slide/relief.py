"""Shading a square of any picture so that it is a thick, plump tile, lit from the upper left."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from scenes.ui.colours import SHADOW, WHITE, richer

# These lengths are shares of the mould's unit.
SEAM = 0.014
"""The room between a tile and each edge of its cell."""
DEPTH = 0.04
"""The height of the side that shows under the face."""
RADIUS = 0.13
BEVEL = 0.05
OUTLINE = 0.009
BAND = 0.052
"""The width of the border of a tile that has one."""
SHEEN = 84
"""The opacity, out of 255, of the reflection at the top of a tile's face."""

LIT_LEVELS = [min(255, round(level * 1.5 + 44)) for level in range(256)] * 3
SHADED_LEVELS = [round(165 * (level / 255) ** 1.6) for level in range(256)] * 3
"""What each level of red, green and blue becomes in full light, and in full shade."""
SMOOTHED_SIDE = 700
"""A mask is drawn at about this size and scaled down, which smooths its edge."""

Mask = Image.Image
"""A greyscale image that says how much of something there is at each pixel."""


class Body(NamedTuple):
    """The colours of what a tile is made of, which shows at its side."""

    lit: str
    shaded: str
    outline: str

    @classmethod
    def under(cls, face: str) -> "Body":
        """The body of a tile that is this one colour all through."""
        return cls(richer(face, 0.42), richer(face, 0.75), richer(face, 1.3))


class Mould:
    """The shape and lighting of the tiles of one board. It is made once, and casts each of them.

    `cell` is the side of a cell in pixels, and `unit` the pixels that its lengths are shares of.
    """

    def __init__(self, cell: int, unit: float) -> None:
        self._cell = cell
        self._unit = unit
        self._outline = self._rounded(SEAM, SEAM, SEAM)
        edge = SEAM + OUTLINE
        self._side = self._rounded(edge, edge, edge)
        self._face = self._rounded(edge, edge, edge + DEPTH)
        shadow = self._blurred(self._moved(self._outline, 0.01, 0.025), SEAM)
        self._opacity = ImageChops.screen(self._outline, shadow)
        self._side_shade = self._unlit_side()
        self._shade = self._slope(self._face, -0.6, -0.9, BEVEL)
        ramp = Image.linear_gradient("L").resize((cell, cell))
        diagonal = Image.blend(ramp, ramp.transpose(Image.Transpose.TRANSPOSE), 0.4)
        self._light = ImageChops.screen(
            self._slope(self._face, 0.6, 0.9, BEVEL * 0.8),
            diagonal.point(lambda far: max(0, 130 - far) * 0.4),
        )
        self._gloss = ImageChops.screen(self._streak(diagonal), self._sheen(ramp))
        self._window = self._rounded(edge + BAND, edge + BAND, edge + BAND + DEPTH)
        self._blanks: dict[Body, Image.Image] = {}

    def cast(self, picture: Image.Image, body: Body) -> Image.Image:
        """A tile with its shadow, on a clear ground, whose face shows a picture of its size."""
        if body not in self._blanks:
            self._blanks[body] = self._blank(body)
        tile = self._blanks[body].copy()
        # The picture's own colours are lit and shaded, since white and black would grey them.
        face = Image.composite(picture.point(SHADED_LEVELS), picture, self._shade)
        face.paste(picture.point(LIT_LEVELS), mask=self._light)
        face.paste(WHITE, mask=self._gloss)
        tile.paste(face, mask=self._face)
        tile.putalpha(self._opacity)
        return tile

    def _blank(self, body: Body) -> Image.Image:
        """A tile of that body with no face yet, on the colour of its shadow."""
        tile = Image.new("RGB", self._outline.size, SHADOW)
        tile.paste(body.outline, mask=self._outline)
        tile.paste(body.lit, mask=self._side)
        tile.paste(body.shaded, mask=self._side_shade)
        return tile

    def bordered(self, picture: Image.Image, colour: str) -> Image.Image:
        """A picture for `cast`, with a border of this colour round the tile's face."""
        return Image.composite(picture, Image.new("RGB", picture.size, colour), self._window)

    def hollow(self, colour: str) -> Image.Image:
        """The tray's floor under one cell, in the shadow of the tiles above it and to its left."""
        floor = self._rounded(SEAM, SEAM, SEAM)
        image = Image.new("RGB", floor.size, colour).point(lambda level: level * 1.4)
        image.paste(SHADOW, mask=_scaled(self._slope(floor, 0.9, 1.5, 0.085), 0.95))
        lip = self._slope(floor, -1, -2, OUTLINE)
        image.paste(WHITE, mask=_scaled(lip, 0.16))
        image.putalpha(floor)
        return image

    def _unlit_side(self) -> Mask:
        """Where the side curves away from the light: under its foot, and round to the right."""
        foot = self._slope(self._side, -1.5, -1.2, DEPTH / 3)
        return ImageChops.multiply(foot, self._side)

    def _streak(self, diagonal: Mask) -> Mask:
        """The lamp's reflection along the bevel, which fades away from the upper left corner."""
        inset = SEAM + OUTLINE + BEVEL * 0.45
        crown = self._rounded(inset, inset, inset + DEPTH)
        crest = ImageChops.subtract(crown, self._moved(crown, 0.018, 0.026))
        fading = diagonal.point(lambda far: min(235, max(0, 112 - far) * 3.4))
        return self._blurred(ImageChops.multiply(crest, fading), 0.004)

    def _sheen(self, ramp: Mask) -> Mask:
        """The sky's reflection in the top of the face, with a curved lower edge, as on glass."""
        inset = SEAM + OUTLINE + BEVEL * 0.7
        cell = self._cell
        dome = Image.new("L", (cell, cell))
        ImageDraw.Draw(dome).ellipse((-0.7 * cell, -0.6 * cell, 1.2 * cell, 0.42 * cell), 255)
        patch = ImageChops.multiply(self._blurred(dome, 0.008), self._rounded(inset, inset, inset))
        return ImageChops.multiply(patch, ramp.point(lambda down: max(0, SHEEN - down * 0.6)))

    def _rounded(self, sides: float, top: float, bottom: float) -> Mask:
        """A rounded square that stands this far in from the cell's sides, top and bottom."""
        factor = max(2, SMOOTHED_SIDE // self._cell)
        whole, unit = self._cell * factor, self._unit * factor
        mask = Image.new("L", (whole, whole))
        box = sides * unit, top * unit, whole - 1 - sides * unit, whole - 1 - bottom * unit
        ImageDraw.Draw(mask).rounded_rectangle(box, (RADIUS + SEAM - sides) * unit, 255)
        return mask.reduce(factor)

    def _slope(self, shape: Mask, dx: float, dy: float, width: float) -> Mask:
        """A soft band inside the edges that a shape leaves bare if it is moved by these widths."""
        return ImageChops.invert(self._blurred(self._moved(shape, dx * width, dy * width), width))

    def _moved(self, mask: Mask, dx: float, dy: float) -> Mask:
        shift = 1, 0, -dx * self._unit, 0, 1, -dy * self._unit
        return mask.transform(mask.size, Image.Transform.AFFINE, shift, Image.Resampling.BILINEAR)

    def _blurred(self, mask: Mask, radius: float) -> Mask:
        return mask.filter(ImageFilter.GaussianBlur(radius * self._unit))


@lru_cache(maxsize=1)  # a board's tiles, its stars and its floor all want the same one
def mould_for(cell: int, unit: float) -> Mould:
    return Mould(cell, unit)


def _scaled(mask: Mask, share: float) -> Mask:
    return mask.point(lambda level: level * share)
