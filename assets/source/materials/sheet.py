"""A surface on which solids are laid one over another, each lit and casting a shadow."""

from dataclasses import dataclass
from math import cos, sin
from typing import NamedTuple, Self

import numpy as np
from PIL import Image

from assets.source.kit.relief import HALFWAY, LIGHT, Field

from .fields import OVERSAMPLING, Amount, Paint, mix, ramp, rgb

SIDE = 256
"""Wider than a tile, so that what lies just beyond one still shades it."""
SHADOW = "#170b2b"
SHADE_TINT = np.array([0.46, 0.34, 0.52], dtype=np.float32)
SUN_TINT = np.array([1.06, 1.03, 0.94], dtype=np.float32)
FACINGS = (-1.2, -0.85, -0.5, -0.18, 0, 0.16, 0.34)


class FrameStyle(NamedTuple):
    tones: tuple[float, ...]
    """From -1 (shade) to 1 (sun), for each of FACINGS."""
    gloss: float


MATT = FrameStyle((-0.9, -0.85, -0.6, -0.22, 0, 0.22, 0.55), 0.04)
SOFT = FrameStyle((-0.45, -0.45, -0.32, -0.13, 0, 0.2, 0.5), 0)
GLOSSY = FrameStyle((-0.55, -0.8, -0.65, -0.25, 0, 0.18, 0.4), 0.8)
METAL = FrameStyle((-0.6, -0.3, -0.9, -0.45, 0, 0.55, 1), 0.7)


def rounded(shape: Field, bevel: float) -> Field:
    """Heights that curve up from a shape's edge, and fall on outside it."""
    rise = 1 - np.clip(shape / bevel, 0, 1)
    return np.asarray(bevel * 0.8 * np.sqrt(1.1 - rise**2) + np.minimum(shape, 0) * 2.5)


def shaded(paint: Paint, heights: Field, finish: FrameStyle) -> Field:
    down, across = np.gradient(heights, 1 / OVERSAMPLING)
    length = np.sqrt(across**2 + down**2 + 1)
    facing, mirrored = (
        (float(z) - across * float(x) - down * float(y)) / length for x, y, z in (LIGHT, HALFWAY)
    )
    tone = np.interp(facing - LIGHT[2], FACINGS, finish.tones)
    base = np.clip(rgb(paint), 0, 1)
    colour = mix(mix(base, base**1.5 * SHADE_TINT, -tone), base**0.35 * SUN_TINT, tone)
    return mix(colour, "#fffdf2", finish.gloss * ramp(mirrored, 0.965, 0.997))


@dataclass(frozen=True)
class Sheet:
    x: Field
    y: Field
    pixels: Field
    """RGBA from 0 to 1, premultiplied."""

    @classmethod
    def blank(cls) -> Self:
        """A clear sheet with its origin in the middle."""
        steps = (np.arange(SIDE * OVERSAMPLING, dtype=np.float32) + 0.5) / OVERSAMPLING - SIDE / 2
        x, y = np.meshgrid(steps, steps)
        return cls(x, y, np.zeros((*x.shape, 4), dtype=np.float32))

    def near(self, x: float, y: float, reach: float, turn: float = 0) -> "Sheet":
        """The part round a point, with its own origin and axes. This sheet must be unturned."""
        rows, columns = (
            slice(
                int(np.clip((middle - reach - first) * OVERSAMPLING, 0, size - 2)),
                int(np.clip((middle + reach - first) * OVERSAMPLING, 2, size)),
            )
            for middle, first, size in zip(
                (y, x), (self.y[0, 0], self.x[0, 0]), self.x.shape, strict=True
            )
        )
        across, down = self.x[rows, columns] - float(x), self.y[rows, columns] - float(y)
        return Sheet(
            across * cos(turn) + down * sin(turn),
            down * cos(turn) - across * sin(turn),
            self.pixels[rows, columns],
        )

    def wash(self, amount: Field, paint: Paint) -> None:
        cover = np.clip(amount, 0, 1).astype(np.float32)
        self.pixels[...] *= 1 - cover[..., None]
        self.pixels[..., :3] += np.clip(rgb(paint), 0, 1) * cover[..., None]
        self.pixels[..., 3] += cover

    def fill(self, shape: Field, paint: Paint, opacity: Amount = 1) -> None:
        self.wash(np.clip(shape * OVERSAMPLING + 0.5, 0, 1) * opacity, paint)

    def glow(self, shape: Field, paint: Paint, reach: float, strength: Amount = 0.7) -> None:
        self.wash(np.clip(1 + shape / reach, 0, 1) ** 2 * strength, paint)

    def shadow(self, shape: Field, lift: float, depth: float = 0.55, paint: Paint = SHADOW) -> None:
        down, across = round(lift * 0.8 * OVERSAMPLING), round(lift * 0.45 * OVERSAMPLING)
        moved = np.pad(shape, ((down, 0), (across, 0)), "edge")[: len(shape), : shape.shape[1]]
        self.wash(ramp(moved, -1.3 * lift - 1, 0.6 * lift) * depth, paint)

    def lay(
        self,
        shape: Field,
        paint: Paint,
        bevel: float,
        finish: FrameStyle = MATT,
        bumps: Amount = 0,
        lift: float = 2.5,
    ) -> None:
        """Add a solid that stands `lift` pixels above what is there."""
        if lift:
            self.shadow(shape, lift)
        self.fill(shape, shaded(paint, rounded(shape, bevel) + bumps, finish))

    def picture(self, side: int) -> Image.Image:
        """The middle of the sheet."""
        margin = (SIDE - side) // 2 * OVERSAMPLING
        part = self.pixels[margin:, margin:][: side * OVERSAMPLING, : side * OVERSAMPLING]
        pixels = part.reshape(side, OVERSAMPLING, side, OVERSAMPLING, 4).mean(axis=(1, 3))
        pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-6)
        return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))
