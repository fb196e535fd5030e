"""Painting a pixel at a time: noise, land in perspective, and light on round things."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor, ImageFilter

from assets.source.kit.canvas import Canvas, Shape, mirrored, rect
from assets.source.kit.relief import blurred

Field = NDArray[Any]  # One number, or one colour, for each pixel.
Terrain = Callable[[Field, Field], Field]  # From across and away to height.
Ball = tuple[float, float, float]

FOCUS = 1000
LATTICE = np.random.default_rng(0).random((256, 256), dtype=np.float32)


class Patch:
    """The pixels under a shape, and their places `x` and `y`. Less `detail` is soft and quick."""

    def __init__(self, c: Canvas, shape: Shape, detail: float = 1) -> None:
        self._canvas, self._corners = c, c._to_pixels(shape)
        left, top = (int(edge) for edge in self._corners.min(axis=0).clip(0))
        right, bottom = (
            int(edge) for edge in (self._corners.max(axis=0) + 1).clip(0, c._image.size)
        )
        self._box = (left, top, max(right, left + 2), max(bottom, top + 2))
        self._size = (self._box[2] - left, self._box[3] - top)
        columns, rows = (max(2, round(side * detail)) for side in self._size)
        across, down = np.meshgrid(
            left + (np.arange(columns, dtype=np.float32) + 0.5) * self._size[0] / columns,
            top + (np.arange(rows, dtype=np.float32) + 0.5) * self._size[1] / rows,
        )
        inverse = np.linalg.inv(np.vstack((c._matrix[:2], (0, 0, 1))))[:2].tolist()
        self.x, self.y = (a * across + b * down + shift for a, b, shift in inverse)
        self.step = float(np.hypot(*inverse[0][:2])) / detail

    def under(self, blur: float = 0) -> Field:
        """What is painted here so far."""
        picture = self._canvas._image.crop(self._box).convert("RGB").resize(self.x.shape[::-1])
        soft = picture.filter(ImageFilter.GaussianBlur(blur / self.step))
        return np.asarray(np.asarray(soft, np.float32) / 255)

    def paint(self, colour: Field, alpha: Field | float = 1) -> None:
        patch = self._enlarged(np.broadcast_to(colour, (*self.x.shape, 3))).convert("RGBA")
        cover = self._enlarged(np.broadcast_to(alpha, self.x.shape))
        self._canvas._lay(
            patch, cover, np.array(self._box[:2]), [self._corners, *self._canvas._clips]
        )

    def shine(self, light: Field) -> None:
        """Add light to the whole box around the shape."""
        image = self._canvas._image
        lit = ImageChops.screen(image.crop(self._box).convert("RGB"), self._enlarged(light))
        image.paste(lit, self._box)

    def slopes(self, heights: Field) -> tuple[Field, Field]:
        """How far a raised surface turns to the right, and downwards, from -1 to 1."""
        down, across = np.gradient(heights, self.step)
        length = np.sqrt(1 + across**2 + down**2)
        return -across / length, -down / length

    def _enlarged(self, field: Field) -> Image.Image:
        picture = Image.fromarray((field.clip(0, 1) * 255 + 0.5).astype(np.uint8))
        return picture.resize(self._size, Image.Resampling.BICUBIC)


def whole(c: Canvas, detail: float) -> Patch:
    return Patch(c, rect(0, 0, c.width, 1000), detail)


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


def ramp(value: Field, *colours: str) -> Field:
    """Evenly spaced colours, for values from 0 to 1."""
    stops, steps = np.array([rgb(colour) for colour in colours]), np.linspace(0, 1, 1024)
    table = np.column_stack([np.interp(steps, np.linspace(0, 1, len(stops)), s) for s in stops.T])
    return np.asarray(table.astype(np.float32)[(value.clip(0, 1) * 1023).astype(int)])


def blend(under: Field, over: Field | str, amount: Field) -> Field:
    colour = rgb(over) if isinstance(over, str) else over
    return np.asarray(under + (colour - under) * amount.clip(0, 1)[..., None])


def ease(value: Field, start: Field | float, end: Field | float) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    along = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(along * along * (3 - 2 * along))


def bell(distance: Field, width: Field | float) -> Field:
    return np.asarray(np.exp(-np.minimum((distance / width) ** 2, 30)))


def chance(column: Field, row: Field) -> Field:
    """A fixed random number from 0 to 1 for each cell of a grid."""
    return np.asarray(LATTICE[np.floor(column).astype(int) & 255, np.floor(row).astype(int) & 255])


def noise(x: Field, y: Field, octaves: int = 1) -> Field:
    """Smooth randomness from 0 to 1, with features about one unit wide."""
    u, v = ease(x - np.floor(x), 0, 1), ease(y - np.floor(y), 0, 1)
    i, j = np.floor(x).astype(np.int32) & 255, np.floor(y).astype(np.int32) & 255
    k, m = (i + 1) & 255, (j + 1) & 255
    value = (LATTICE[i, j] * (1 - u) + LATTICE[k, j] * u) * (1 - v)
    value += (LATTICE[i, m] * (1 - u) + LATTICE[k, m] * u) * v
    if octaves > 1:
        value += (noise(1.6 * x + 1.2 * y + 17, 1.6 * y - 1.2 * x, octaves - 1) - value) * 0.45
    return np.asarray(value)


def survey(p: Patch, land: Terrain, eye: float, near: float, far: float) -> tuple[Field, Field]:
    """The distance to the land seen at each pixel, and whether any is. The horizon is y = 0."""
    depths = np.geomspace(near, far, 700, dtype=np.float32)[:, None]
    across = p.x[:1] * depths / FOCUS
    rise = (land(across, np.broadcast_to(depths, across.shape)) - eye) * FOCUS / depths
    skyline = np.maximum.accumulate(rise)
    away = np.column_stack([np.interp(-p.y[:, 0], seen, depths[:, 0]) for seen in skyline.T])
    return away.astype(np.float32), ease(p.y + skyline[-1], 0, 1.5 * p.step)


def sunlight(land: Terrain, x: Field, z: Field, reach: float) -> Field:
    """Above 0 on slopes that face the sun at the left, and below 0 on those that face away."""
    return np.asarray((land(x, z) - land(x - reach, z + reach / 4)) / reach)


def rounded(colour: Field, right: Field, down: Field, gloss: float, rim: str) -> Field:
    """Light a surface that turns `right` and `down`: sun, violet shade, shine and a lit rim."""
    front = np.sqrt(np.maximum(0, 1 - right**2 - down**2))
    facing = -0.6 * right - 0.42 * down + 0.68 * front
    lit = colour * ramp(facing * 0.92 + 0.12, "#54489a", "#7e68b0", "#c4a8cc", "#fff0e8", "#ffffff")
    lit = blend(
        lit, "#fffbe8", gloss * np.maximum(0, 0.93 * front - 0.33 * right - 0.2 * down) ** 28
    )
    return blend(lit, rim, ease(right + 0.2 * down, 0.8, 1.12) * 0.75)


def lathe(c: Canvas, profile: Shape, gloss: float, rim: str) -> None:
    """Light what is painted within `profile`, top to bottom, as a solid turned about x = 0."""
    p = Patch(c, mirrored(profile))
    radius = np.interp(p.y, profile[:, 1], profile[:, 0]) + 0.01
    flare = np.interp(p.y, profile[:, 1], np.gradient(profile[:, 0], profile[:, 1]))
    right = (p.x / radius).clip(-1, 1) / np.hypot(1, flare)
    p.paint(rounded(p.under(), right, -flare / np.hypot(1, flare), gloss, rim))


def billow(
    c: Canvas, balls: Sequence[Ball], colours: Sequence[str], grain: float, fade: float = 0
) -> None:
    """Cloud or foliage heaped from balls, dark to light. `fade` melts that share of its foot."""
    heap = np.array(balls)
    margin = 3 * grain
    left, top = (heap[:, :2] - heap[:, 2:]).min(axis=0) - margin
    right, bottom = (heap[:, :2] + heap[:, 2:]).max(axis=0) + margin
    p = Patch(c, rect(left, top, right - left, bottom - top), 0.4 if fade else 1)
    x = p.x + (noise(p.x / grain, p.y / grain, 3) - 0.5) * grain * 0.8
    y = p.y + (noise(p.x / grain + 50, p.y / grain, 3) - 0.5) * grain * 0.8
    light, cover = np.full_like(x, 0.8), np.zeros_like(x)
    for across, down, radius in balls:
        u, v = (x - across) / radius, (y - down) / radius
        upper = ease(0.5 * u + 0.85 * v, 0.75, -0.75)
        inside = ease(np.hypot(u, v), 1, 0.92)
        light += (upper - light) * inside * (0.25 + 0.6 * upper)
        cover = np.maximum(cover, inside)
    depth = (p.y - top - margin) / (bottom - top - 2 * margin)
    reach = float(heap[:, 2].max()) / 3 / p.step
    shelter = np.roll(blurred(cover, reach), (int(reach * 1.4), int(reach * 1.4)), (0, 1))
    tone = 0.54 * light + 0.32 * (1 - depth) + 0.34 * (1 - shelter) - 0.03
    if fade:
        cover *= ease(depth, 0.95, 0.95 - fade)
    else:
        tone += 0.2 * ease(noise(x / grain * 1.6, y / grain * 2.2), 0.45, 0.65) - 0.1
    p.paint(ramp(tone, *colours), cover)


def soften(c: Canvas, blur: float) -> None:
    """Put all that is painted so far a little out of focus."""
    p = whole(c, 0.4)
    p.paint(p.under(blur))


def bloom(c: Canvas, strength: float, shade: str) -> None:
    """Let bright things glow, and darken the corners."""
    p = whole(c, 0.1)
    bright = p.under(6) ** 3
    halo = np.dstack([blurred(np.pad(plane, 40, "edge"), 22 / p.step) for plane in bright.T])
    p.shine(halo[40:-40, 40:-40].swapaxes(0, 1) * strength)
    p.paint(rgb(shade), 0.38 * ease(np.hypot(p.x / c.width - 0.5, p.y / 1000 - 0.48), 0.45, 0.85))


def wings(c: Canvas) -> tuple[float, float]:
    """Where the hero stands, and where the landmark does."""
    return (140, 535) if is_tall(c) else (c.width / 2 - 540, c.width / 2 + 585)


def is_tall(c: Canvas) -> bool:
    return c.width < 1000
