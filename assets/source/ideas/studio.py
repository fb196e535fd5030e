"""Builds a sprite from lit solids, back to front."""

from typing import Self

import numpy as np
from PIL import Image

from assets.source.kit.fields import PIXEL, SIDE, Field, X, Y, common, cover, moved, soft, twinkle
from assets.source.kit.relief import HALFWAY, LIGHT

from .materials import Material, rgb, shade

SHADOW = "#0a0420"
MARGIN = cover(common(abs(X), abs(Y)) - 96, 7)
"""Glows and shadows fade before the frame cuts them."""


def normals(heights: Field) -> Field:
    down, across = np.gradient(heights, PIXEL)
    facing = np.dstack((-across, -down, np.ones_like(heights)))
    return np.asarray(facing / np.linalg.norm(facing, axis=2, keepdims=True))


def slope(shape: Field) -> Field:
    """From 1 at the shape's upper left to -1 at its lower right."""
    along = -0.4 * X - Y
    low, high = along[shape < 0].min(), along[shape < 0].max()
    return np.asarray((along - low) / (high - low) * 2 - 1)


class Sprite:
    def __init__(self) -> None:
        self.colour = np.zeros((SIDE, SIDE, 3), dtype=np.float32)  # Premultiplied.
        self.alpha = np.zeros((SIDE, SIDE), dtype=np.float32)

    def lay(self, paint: str | Field, amount: Field) -> Self:
        colour, amount = rgb(paint) if isinstance(paint, str) else paint, amount.clip(0, 1)
        self.colour += (colour - self.colour) * amount[..., None]
        self.alpha += (1 - self.alpha) * amount
        return self

    def tint(self, paint: str | Field, amount: Field) -> Self:
        """Paint only on what is there."""
        colour = (rgb(paint) if isinstance(paint, str) else paint) * self.alpha[..., None]
        self.colour += (colour - self.colour) * amount.clip(0, 1)[..., None]
        return self

    def behind(self, paint: str | Field, amount: Field) -> Self:
        colour = rgb(paint) if isinstance(paint, str) else paint
        showing = amount.clip(0, 1) * (1 - self.alpha) * MARGIN
        self.colour += colour * showing[..., None]
        self.alpha += showing
        return self

    def solid(
        self,
        shape: Field,
        material: Material,
        bevel: float = 6,
        *,
        tone: float | Field = 0.5,
        gloss: float = 0.7,
        rim: float = 1.6,
        lift: float = 3,
    ) -> Self:
        """A body rounded over `bevel` (a hollow, if negative), `lift` above what is under it."""
        mask = cover(shape)
        rise = (-shape / abs(bevel)).clip(0, 1)
        facing = normals(soft(bevel * 0.8 * (1 - (1 - rise) ** 2.2), 0.3 + abs(bevel) * 0.06))
        lit = facing @ LIGHT - LIGHT[2]
        bounce = ((facing[..., 1] * 0.85 + facing[..., 0] * 0.45 - 0.55) * 3).clip(0, 1)
        light = tone + lit * np.where(lit > 0, 0.75, 0.42) + 0.11 * slope(shape)
        if lift:
            self.tint(material[0], 0.6 * moved(soft(mask, lift * 0.7), lift * 0.4, lift))
        if rim:
            self.lay(material[0], cover(shape - rim))
        self.lay(shade(material, light + bounce * 0.4 * gloss), mask)
        return self.lay("#fff", mask * gloss * cover(0.972 - facing @ HALFWAY, 0.05))

    def metal(self, shape: Field, material: Material, bevel: float = 6, lift: float = 3) -> Self:
        """A polished solid, crossed by bands of reflected light."""
        bands = np.sin(slope(shape) * 5.5 - 1 + shape.clip(-bevel, 0) / bevel * 2.5)
        return self.solid(shape, material, bevel, tone=0.5 + 0.1 * bands, gloss=0.95, lift=lift)

    def sheen(self, shape: Field, strength: float = 0.6) -> Self:
        """A window's reflection, which fades downwards."""
        return self.lay("#fff", cover(shape, 0.9) * strength * (0.55 + 0.45 * slope(shape)))

    def glint(self, x: float, y: float, size: float) -> Self:
        return self.lay("#fff", twinkle(x, y, size))

    def place(
        self, other: "Sprite", scale: float = 1, x: float = 0, y: float = 0, degrees: float = 0
    ) -> Self:
        """Lay another sprite on this one, turned clockwise."""
        cos, sin = np.cos(np.radians(degrees)) / scale, np.sin(np.radians(degrees)) / scale
        middle, left, top = SIDE / 2, (100 + x) / PIXEL, (100 + y) / PIXEL
        matrix = (cos, sin, middle - cos * left - sin * top)
        matrix_y = (-sin, cos, middle + sin * left - cos * top)
        layers = [
            Image.fromarray(np.ascontiguousarray(layer)).transform(
                (SIDE, SIDE), Image.Transform.AFFINE, matrix + matrix_y, Image.Resampling.BILINEAR
            )
            for layer in (*np.moveaxis(other.colour, 2, 0), other.alpha)
        ]
        pixels = np.dstack([np.asarray(layer) for layer in layers])
        self.colour = self.colour * (1 - pixels[..., 3:]) + pixels[..., :3]
        self.alpha = self.alpha * (1 - pixels[..., 3]) + pixels[..., 3]
        return self

    def grounded(self) -> Self:
        return self.behind(SHADOW, 0.62 * moved(soft(self.alpha, 3), 2, 5))

    def haloed(self, colour: str, reach: float = 7, strength: float = 1.3) -> Self:
        margin = cover(common(abs(X), abs(Y)) - 92, 16)
        return self.behind(colour, (strength * soft(self.alpha, reach)).clip(0, 1) * margin)

    def picture(self, width: int = 256, height: int | None = None) -> Image.Image:
        size = (width, height or width)
        layers = [
            Image.fromarray(np.ascontiguousarray(layer)).resize(size, Image.Resampling.HAMMING)
            for layer in (*np.moveaxis(self.colour, 2, 0), self.alpha)
        ]
        pixels = np.dstack([np.asarray(layer) for layer in layers])
        pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-5)
        return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))
