"""A small vector toolkit. The canvas is 1000 units tall, with y pointing down."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from assets.source.kit import relief

UNITS = 1000

Point = tuple[float, float]
Shape = NDArray[np.float64]  # One (x, y) row for each corner.


class Fade(NamedTuple):
    """Evenly spaced colours from the top of a shape to its bottom, or from left to right."""

    colours: Sequence[str]
    across: bool = False


def mix(colour: str, other: str, amount: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def polygon(*points: Point) -> Shape:
    return np.array(points, dtype=float)


def rect(x: float, y: float, width: float, height: float) -> Shape:
    return polygon((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> Shape:
    angles = np.linspace(0, 2 * np.pi, 120)
    return np.column_stack((x + radius * np.cos(angles), y + (radius_y or radius) * np.sin(angles)))


def curve(*points: Point) -> Shape:
    """A Catmull-Rom spline: smooth, and passing through every point."""
    knots = polygon(points[0], *points, points[-1])
    basis = np.array([[-1, 3, -3, 1], [2, -5, 4, -1], [-1, 0, 1, 0], [0, 2, 0, 0]]) / 2
    weights = np.vander(np.linspace(0, 1, 24, endpoint=False), 4) @ basis
    return join(*(weights @ knots[i : i + 4] for i in range(len(points) - 1)), points[-1])


def loop(*points: Point) -> Shape:
    """A closed spline, with no corner where its ends meet."""
    return curve(points[-1], *points, *points[:2])[24:-24]


def ribbon(path: Shape, *widths: float) -> Shape:
    """The outline of a stroke whose width passes through `widths`, evenly spaced along it."""
    heading = np.gradient(path, axis=0)
    width = np.interp(np.linspace(0, len(widths) - 1, len(path)), range(len(widths)), widths)
    side = heading[:, ::-1] * (-1, 1) / np.hypot(*heading.T)[:, None] * width[:, None] / 2
    return join(path + side, (path - side)[::-1])


def petal(length: float, width: float) -> Shape:
    """A pointed leaf, petal or feather that grows upwards from the origin."""
    return mirrored(curve((0, 0), (0.43, -0.3), (0.45, -0.63), (0, -1))) * (width, length)


def star(points: int, radius: float, inner_radius: float) -> Shape:
    angles = np.arange(2 * points) * np.pi / points
    radii = np.resize((radius, inner_radius), 2 * points)
    return np.column_stack((radii * np.sin(angles), -radii * np.cos(angles)))


def pebble(random: Random, radius: float) -> Shape:
    """A rounded, irregular lump about the origin."""
    return loop(*(corner * random.uniform(0.75, 1.1) for corner in star(3, radius, radius)))


def join(*parts: Shape | Point) -> Shape:
    return np.vstack(parts, dtype=float)


def mirrored(half: Shape) -> Shape:
    """Complete an outline that is symmetric about x = 0."""
    return join(half, half[::-1] * (-1, 1))


def cumulus(random: Random) -> Shape:
    """A cloud about 240 wide: the skyline of five domes, standing on y = 0."""
    x = np.linspace(-120, 120, 481)
    domes = [
        np.sqrt(np.maximum(0, radius**2 - (x - centre) ** 2)) * random.uniform(0.7, 1.1)
        for centre, radius in ((-98, 22), (-60, 38), (-6, 56), (52, 42), (96, 24))
    ]
    return np.column_stack((x, -np.max(domes, axis=0)))


class Canvas:
    """Paints back to front. Colours are hex strings, with an optional alpha."""

    def __init__(
        self, size: tuple[int, int] = (1800, 1800), ground: str = "black", oversampling: int = 3
    ) -> None:
        """`size` is the saved picture's. Pillow does not anti-alias, so it is drawn larger."""
        self.size, self.width = size, UNITS * size[0] / size[1]
        self.random = Random(0)  # Seeded, so that a repaint gives the same file.
        self._image = Image.new("RGBA", (size[0] * oversampling, size[1] * oversampling), ground)
        self._matrix = np.eye(3) * self._image.height / UNITS
        self._clips: list[Shape] = []

    def fill(self, shape: Shape, paint: str | Fade) -> None:
        corners = self._to_pixels(shape)
        origin = corners.min(axis=0)
        width, height = (int(side) + 1 for side in np.ptp(corners, axis=0))
        patch = _swatch(paint, (width, height))
        self._lay(patch, patch.getchannel("A"), origin, [corners, *self._clips])

    def mould(self, shape: Shape, paint: str | Fade, depth: float, gloss: float = 0.3) -> None:
        """Fill as a lit solid, whose edge is rounded over `depth` units."""
        corners = self._to_pixels(shape)
        origin = corners.min(axis=0)
        width, height = (int(side) + 2 for side in np.ptp(corners, axis=0))
        mask = Image.new("L", (width, height))
        ImageDraw.Draw(mask).polygon((corners - origin).ravel().tolist(), fill=255)
        heights = relief.dome(np.asarray(mask) / 255, depth * float(np.hypot(*self._matrix[:2, 0])))
        patch = relief.lit(_swatch(paint, mask.size), heights, gloss)
        self._lay(patch, patch.getchannel("A"), origin, [corners, *self._clips])

    def stroke(self, path: Shape, paint: str | Fade, width: float) -> None:
        self.fill(ribbon(path, width), paint)

    def line(self, start: Point, end: Point, paint: str | Fade, width: float) -> None:
        self.stroke(polygon(start, end), paint, width)

    def outline(self, shape: Shape, colour: str, width: float) -> None:
        """Trace a closed shape in an opaque colour, with round corners. It ignores clipping."""
        corners = self._to_pixels(shape).tolist()
        radius = width * float(np.hypot(*self._matrix[:2, 0])) / 2
        draw = ImageDraw.Draw(self._image)
        draw.line([*corners, corners[0]], colour, round(2 * radius))
        for corner in corners:
            draw.circle(corner, radius, colour)

    def haze(self, shape: Shape, colour: str, blur: float) -> None:
        """Fill with a soft edge, for shadows and mist. `blur` does not scale with `at`."""
        step = blur * self._image.height / UNITS / 3  # Blurring a coarse mask is much faster.
        corners = self._to_pixels(shape)
        origin = np.round(corners.min(axis=0) - 9 * step)
        width, height = (int(side / step) + 18 for side in np.ptp(corners, axis=0))
        mask = Image.new("L", (width, height))
        ImageDraw.Draw(mask).polygon(((corners - origin) / step).ravel().tolist(), fill=255)
        patch = Image.new("RGBA", (round(width * step), round(height * step)), colour)
        mask = mask.filter(ImageFilter.GaussianBlur(3)).resize(patch.size)
        self._lay(patch, ImageChops.multiply(patch.getchannel("A"), mask), origin, self._clips)

    def glow(self, x: float, y: float, radius: float, colour: str) -> None:
        """A round light that fades to nothing at `radius`. It ignores clipping."""
        corners = self._to_pixels(oval(x, y, radius))
        side = int(np.ptp(corners[:, 0]))
        patch = Image.new("RGBA", (side, side), colour)
        falloff = Image.radial_gradient("L").point(lambda v: 255 * max(0, 1 - v / 180) ** 2)
        patch.putalpha(ImageChops.multiply(patch.getchannel("A"), falloff.resize(patch.size)))
        left, top = corners.min(axis=0)
        self._image.alpha_composite(patch, (int(left), int(top)))

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Move the origin to (x, y), scale, and turn clockwise."""
        cos, sin = scale * np.cos(np.radians(degrees)), scale * np.sin(np.radians(degrees))
        outer = self._matrix
        self._matrix = outer @ [[cos, -sin, x], [sin, cos, y], [0, 0, 1]]
        yield
        self._matrix = outer

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        """Clip to `shape`."""
        self._clips.append(self._to_pixels(shape))
        yield
        self._clips.pop()

    @contextmanager
    def reflected(self, waterline: float, reach: float) -> Iterator[None]:
        """Paint only above `waterline`, and mirror that in ripples that fade out by `reach`."""
        backdrop, width = self._image, self._image.width
        row, end = map(int, self._to_pixels(polygon((0, waterline), (0, waterline + reach)))[:, 1])
        self._image = Image.new("RGBA", (width, row))
        yield
        backdrop.alpha_composite(self._image)
        for depth in range(min(end, backdrop.height) - row):
            phase = depth**0.75 / 2.2  # Nearer ripples are longer and wider.
            sway = (np.sin(phase) + np.sin(phase * 0.43)) * depth**0.5 * 0.55
            extent = (max(0, sway), row - depth - 1, width + min(0, sway), row - depth)
            strip = self._image.transform((width, 1), Image.Transform.EXTENT, extent)
            opacity = 0.7 * (1 - depth / (end - row))
            strip.putalpha(strip.getchannel("A").point([int(v * opacity) for v in range(256)]))
            backdrop.alpha_composite(strip, (0, row + depth))
        self._image = backdrop

    def picture(self) -> Image.Image:
        return self._image.resize(self.size, Image.Resampling.LANCZOS)

    def _lay(
        self, patch: Image.Image, alpha: Image.Image, origin: Shape, clips: list[Shape]
    ) -> None:
        for outline in clips:
            mask = Image.new("L", patch.size)
            ImageDraw.Draw(mask).polygon((outline - origin).ravel().tolist(), fill=255)
            alpha = ImageChops.darker(alpha, mask)
        patch.putalpha(alpha)
        self._image.alpha_composite(patch, (int(origin[0]), int(origin[1])))

    def _to_pixels(self, shape: Shape) -> Shape:
        return np.round(shape @ self._matrix[:2, :2].T + self._matrix[:2, 2])


def _swatch(paint: str | Fade, size: tuple[int, int]) -> Image.Image:
    if isinstance(paint, str):
        return Image.new("RGBA", size, paint)
    stops = np.array([ImageColor.getcolor(colour, "RGBA") for colour in paint.colours])
    steps = np.linspace(0, len(stops) - 1, size[0] if paint.across else size[1])
    channels = [np.interp(steps, range(len(stops)), channel) for channel in stops.T]
    ramp = np.column_stack(channels).round().astype(np.uint8)
    strip = Image.fromarray(ramp[None] if paint.across else ramp[:, None])
    return strip.resize(size, Image.Resampling.NEAREST)
