"""Shading a square of any picture so that it is a thick, plump tile, lit from the upper left."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from scenes.ui.colours import SHADOW, WHITE, lighter, richer

# These lengths are shares of the mould's unit.
SEAM = 0.016
"""The room between a tile and each edge of its cell."""
DEPTH = 0.085
"""The height of the side that shows under the face."""
RADIUS = 0.15
BEVEL = 0.05
OUTLINE = 0.009

WARM_LIGHT = "#fffbe8"
SMOOTHED_SIDE = 700
"""A mask is drawn at about this size and scaled down, which smooths its edge."""

Mask = Image.Image
"""A greyscale image that says how much of something there is at each pixel."""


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
        self._shadow = self._blurred(self._moved(self._outline, 0.01, 0.025), SEAM)
        self._side_shade = self._unlit_side()
        self._shade = ImageChops.screen(
            self._slope(self._face, -0.6, -0.9, BEVEL), self._slope(self._face, 0, 0, BEVEL / 3)
        )
        self._light = self._shine()

    def cast(self, picture: Image.Image, side_colour: str) -> Image.Image:
        """A tile with its shadow, on a clear ground, whose face shows a picture of its size."""
        size = picture.size
        tile = Image.new("RGB", size, SHADOW)
        tile.paste(richer(side_colour, 1.2), mask=self._outline)
        tile.paste(lighter(side_colour, 0.1), mask=self._side)
        tile.paste(richer(side_colour, 0.62), mask=self._side_shade)
        deepened = ImageChops.multiply(picture, picture.point(lambda level: 110 + level * 0.36))
        face = Image.composite(deepened, picture, self._shade)
        face.paste(WARM_LIGHT, mask=self._light)
        tile.paste(face, mask=self._face)
        tile.putalpha(ImageChops.screen(self._outline, _scaled(self._shadow, 0.8)))
        return tile

    def hollow(self, colour: str) -> Image.Image:
        """The tray's floor under one cell, in the shadow of the tiles above it and to its left."""
        floor = self._rounded(SEAM, SEAM, SEAM)
        image = Image.new("RGB", floor.size, lighter(colour, 0.1))
        image.paste(SHADOW, mask=_scaled(self._slope(floor, 0.9, 1.5, 0.075), 0.85))
        lip = self._slope(floor, -1, -2, OUTLINE)
        image.paste(WHITE, mask=_scaled(lip, 0.16))
        image.putalpha(floor)
        return image

    def _unlit_side(self) -> Mask:
        """Where the side curves away from the light: under its foot, and round to the right."""
        foot = self._slope(self._side, -1.5, -1.2, DEPTH / 3)
        return ImageChops.multiply(foot, self._side)

    def _shine(self) -> Mask:
        """The light on the face: a broad sheen, a lit bevel, and a bright streak at the corner."""
        across = Image.linear_gradient("L").resize(self._face.size)
        diagonal = Image.blend(across, across.transpose(Image.Transpose.TRANSPOSE), 0.5)
        sheen = diagonal.point(lambda far: max(0, 110 - far) * 0.3)
        bevel = _scaled(self._slope(self._face, 0.5, 0.7, BEVEL * 0.7), 0.55)
        inset = SEAM + OUTLINE + BEVEL * 0.5
        crest = self._slope(self._rounded(inset, inset, inset + DEPTH), 4, 5.5, 0.005)
        crest = ImageChops.multiply(crest, self._rounded(inset, inset, inset + DEPTH))
        fading = diagonal.point(lambda far: min(240, max(0, 125 - far) * 3))
        streak = self._blurred(ImageChops.multiply(crest, fading), 0.004)
        return ImageChops.screen(ImageChops.screen(sheen, bevel), streak)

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


def _scaled(mask: Mask, share: float) -> Mask:
    return mask.point(lambda level: level * share)
