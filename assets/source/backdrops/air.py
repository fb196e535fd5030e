"""Light, air and water for the outdoor worlds: all that is painted pixel by pixel."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from assets.source.kit.canvas import UNITS, Canvas, Point, Shape, rect
from assets.source.kit.relief import LIGHT, Field, blurred, dome

Ramp = Sequence[str]
"""Colours from the deepest shade to the brightest light."""
Shader = Callable[[Field, Field], Field]
"""The RGBA colour, from 0 to 1, at each x and y."""

LATTICE = np.random.default_rng(7).uniform(-1, 1, (256, 256)).astype(np.float32)


def wings(c: Canvas) -> Point:
    """Where the left and right edges of the wide composition fall on this canvas."""
    return max(-90, c.width / 2 - 800), min(c.width + 90, c.width / 2 + 800)


def everywhere(c: Canvas) -> Shape:
    return rect(0, 0, c.width, UNITS)


def ease(value: Field, start: float, end: float) -> Field:
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def noise(x: Field, y: Field, octaves: int = 3) -> Field:
    """Smooth noise from about -1 to 1, whose largest features are one unit across."""
    i, j = np.floor(x).astype(np.int32), np.floor(y).astype(np.int32)
    across, down = ease(x - np.floor(x), 0, 1), ease(y - np.floor(y), 0, 1)
    upper, lower = (
        LATTICE[row, i & 255] * (1 - across) + LATTICE[row, (i + 1) & 255] * across
        for row in (j & 255, (j + 1) & 255)
    )
    finer = noise(x * 2.03 + 17, y * 2.03 + 5, octaves - 1) / 2 if octaves > 1 else 0
    return np.asarray(upper * (1 - down) + lower * down + finer)


def tones(ramp: Ramp, tone: Field, alpha: Field | float = 1) -> Field:
    stops = np.array([ImageColor.getcolor(colour, "RGBA") for colour in ramp]) / 255
    steps = np.linspace(0, len(ramp) - 1, 1024)
    table = np.column_stack([np.interp(steps, range(len(ramp)), band) for band in stops.T])
    colours = table.astype(np.float32)[(np.clip(tone, 0, 1) * 1023).astype(int)]
    colours[..., 3] *= np.clip(alpha, 0, 1)
    return np.asarray(colours)


def softened(field: Field, radius: float) -> Field:
    margin = int(3 * radius) + 1
    return blurred(np.pad(field, margin, "edge"), radius)[margin:-margin, margin:-margin]


def facing(heights: Field, step: float, light: Shape = LIGHT) -> Field:
    """How squarely each point of a surface faces the light, from -1 to 1."""
    down, across = np.gradient(heights, step)
    lit = light[2] - across * light[0] - down * light[1]
    return np.asarray(lit / np.sqrt(1 + across**2 + down**2))


def daub(c: Canvas, shape: Shape, colour: str) -> None:
    """An opaque, unclipped fill, quick enough for leaves by the ten thousand."""
    ImageDraw.Draw(c._image).polygon(c._to_pixels(shape).ravel().tolist(), colour)


def shade(c: Canvas, shape: Shape, shader: Shader, coarseness: int = 2) -> None:
    """Fill with a shader, sampled every `coarseness` pixels. It must not be used turned."""
    corners = c._to_pixels(shape)
    origin = corners.min(axis=0)
    columns, rows = (int(side) // coarseness + 3 for side in np.ptp(corners, axis=0))
    left, top = (origin - c._matrix[:2, 2]) / c._matrix[0, 0]
    y, x = np.indices((rows, columns), np.float32) * np.float32(coarseness / c._matrix[0, 0])
    colours = np.clip(shader(x + float(left), y + float(top)), 0, 1)
    patch = Image.fromarray((colours * 255).round().astype(np.uint8))
    patch = patch.resize((columns * coarseness, rows * coarseness), Image.Resampling.BILINEAR)
    c._lay(patch, patch.getchannel("A"), origin, [corners, *c._clips])


def solid(
    c: Canvas, shape: Shape, ramp: Ramp, depth: float, bumps: Shader = lambda x, _: x * 0
) -> None:
    """A rounded solid coloured by how it faces the light. `bumps` gives heights to add."""

    def shader(x: Field, y: Field) -> Field:
        step, mask = float(x[0, 1] - x[0, 0]), Image.new("L", x.shape[::-1])
        outline = (shape - (x[0, 0], y[0, 0])) / step
        ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), fill=255)
        texture = bumps(x, y)
        heights = dome(np.asarray(mask) / 255, depth / step) * step + texture
        tone = 0.15 + 0.7 * facing(heights, step) + np.clip(texture * 0.03, -0.2, 0.1)
        return tones(ramp, tone + 0.1 - 0.25 * ease(y, float(y[0, 0]), float(y[-1, 0])))

    shade(c, shape, shader)


@contextmanager
def lying_flat(c: Canvas, x: float, y: float) -> Iterator[None]:
    """Move the origin, and foreshorten what was drawn as if from above."""
    with c.at(x, y):
        c._matrix = c._matrix @ np.diag((1, 0.64, 1))
        yield


@contextmanager
def layer(c: Canvas, blur: float = 0, mist: str = "#0000", rim: str = "") -> Iterator[None]:
    """Paint on clear glass, then light its upper left edges, veil it and put it out of focus."""
    behind, c._image = c._image, Image.new("RGBA", c._image.size)
    yield
    glass, c._image = c._image, behind
    if not (box := glass.getbbox()):
        return
    unit = behind.height / UNITS
    margin = int(3 * blur * unit)
    left, top = max(0, box[0] - margin), max(0, box[1] - margin)
    right, bottom = min(glass.width, box[2] + margin), min(glass.height, box[3] + margin)
    glass = glass.crop((left, top, right, bottom))
    alpha = glass.getchannel("A")
    if rim:
        moved = alpha.copy()
        moved.paste(alpha, (round(2.6 * unit), round(1.4 * unit)))
        edge = ImageChops.subtract(alpha, moved.filter(ImageFilter.BoxBlur(1.2 * unit)))
        glass.paste(rim, mask=edge)
    glass.alpha_composite(Image.new("RGBA", glass.size, mist))
    glass.putalpha(alpha)
    if blur:
        glass = glass.convert("RGBa").filter(ImageFilter.GaussianBlur(blur * unit)).convert("RGBA")
    behind.alpha_composite(glass, (left, top))


def cloud(c: Canvas, x: float, y: float, size: Point, ramp: Ramp, light: Shape = LIGHT) -> None:
    """A heap of billows on a base that melts away; `size` is half its width, and its height."""
    (reach, height), uniform, puffs = size, c.random.uniform, []
    phase = uniform(0, 6)
    for i, across in enumerate(np.linspace(-1, 1, int(14 * reach / height) + 8)):
        peak = height * (1 - across**2) ** 1.3 * (0.74 + 0.24 * np.sin(across * 8 + phase))
        radius = height * 0.08 + peak * uniform(0.16, 0.3)
        rise = peak * (i % 3 * 0.29 + uniform(0, 0.2))
        puffs.append((across * reach, -rise, -rise * 0.5, radius))
        for angle in (uniform(2.8, 6.6) for _ in range(5)):
            dx, dy = np.cos(angle) * radius * 0.85, np.sin(angle) * radius * 0.75
            depth = radius * 0.45 - rise * 0.5
            puffs.append((across * reach + dx, dy - rise, depth, radius * uniform(0.28, 0.5)))

    def shader(u: Field, v: Field) -> Field:
        step = float(u[0, 1] - u[0, 0])
        curl = noise(u / 22, v / 18) * height * 0.018
        heights, inside = np.full_like(u, -height * 0.45), np.full_like(u, -9)
        for px, py, pz, radius in puffs:
            near = np.s_[:, abs(u[0] - px) < radius * 1.4 + 9]
            gap = np.hypot((u[near] - px) * 0.85, v[near] - py) + curl[near]
            ball = pz + np.sqrt(np.maximum(0, radius**2 - gap**2))
            heights[near] = np.where(gap < radius, np.maximum(heights[near], ball), heights[near])
            inside[near] = np.maximum(inside[near], radius - gap)
        fine, broad = (facing(softened(heights, r / step), step, light) for r in (2.2, height / 18))
        base = ease(v + noise(u / 150 + x, v / 9) * height * 0.06, height * 0.1, -height * 0.16)
        return tones(ramp, 0.3 + 0.34 * fine + 0.34 * broad, ease(inside, -1, 3.5) * base)

    with c.at(x, y):
        shade(
            c,
            rect(-reach - height / 3, -height * 1.25, 2 * reach + height, height * 1.5),
            shader,
            3,
        )


def shafts(c: Canvas, source: Point, colour: str, reach: float, count: float = 9) -> None:
    """Rays that fan out from a light; about `count` of them to a radian."""

    def shader(x: Field, y: Field) -> Field:
        angle = np.arctan2(x - source[0], abs(y - source[1]))
        fading = ease(np.hypot(x - source[0], y - source[1]), reach, 0)
        rays = ease(noise(angle * count + 40, angle * 0, 2), -0.15, 0.9)
        return tones((colour, colour), angle, rays * fading)

    shade(c, everywhere(c), shader, 6)


def fog(c: Canvas, level: float, thickness: float, colour: str) -> None:
    def shader(x: Field, y: Field) -> Field:
        height = (y - level) / thickness + noise(x / 260 + level, y / 45) * 0.3
        return tones((colour, colour), height, np.exp(-(height**2) * 2))

    shade(c, rect(0, level - 2 * thickness, c.width, 4 * thickness), shader, 8)


def finish(c: Canvas, corners: str, bloom: float = 0.4) -> None:
    """Let the brightest parts spill their light, and darken the corners."""
    small = c._image.convert("RGB").resize((int(c.width / 3), UNITS // 3), Image.Resampling.BOX)
    bright = small.convert("L").point(lambda v: max(0, v - 175) * 3.2 * bloom)
    spill = ImageChops.multiply(small, bright.convert("RGB")).filter(ImageFilter.GaussianBlur(6))
    c._image = ImageChops.screen(c._image, spill.resize(c._image.size).convert("RGBA"))

    def vignette(x: Field, y: Field) -> Field:
        far = np.hypot(x / c.width - 0.5, y / UNITS - 0.52)
        return tones((corners, corners), far, ease(far, 0.4, 0.8))

    picture, c._image = c._image, Image.new("RGBA", c._image.size, "white")
    shade(c, everywhere(c), vignette, 8)
    c._image = ImageChops.multiply(picture, c._image)


class Water:
    """A rippled sheet from `horizon` to the bottom of the canvas."""

    def __init__(self, c: Canvas, horizon: float, chop: float) -> None:
        self.canvas, self.horizon, self.chop = c, horizon, chop

    def swell(self, x: Field, y: Field) -> Field:
        near = np.maximum(y - self.horizon, 0)
        return noise((x - self.canvas.width / 2) / (near + 90) * 4.2, 25 * np.log(near + 22))

    def tint(self, shader: Shader) -> None:
        c = self.canvas
        shade(c, rect(0, self.horizon, c.width, UNITS - self.horizon), shader)

    @contextmanager
    def mirroring(self, waterline: float, reach: float, opacity: float = 0.75) -> Iterator[None]:
        """What is painted meanwhile is also mirrored, fading away over `reach`."""
        c = self.canvas
        behind, c._image = c._image, Image.new("RGBA", c._image.size)
        yield
        glass, c._image = c._image, behind
        if not (box := glass.getbbox()):
            return
        unit, pixels = glass.height / UNITS, np.asarray(glass)

        def shader(x: Field, y: Field) -> Field:
            below = y - waterline
            sway = self.swell(x, y) * self.chop * np.minimum(0.15 + below / 110, 1.5)
            rows = np.clip((waterline - below - 1 + sway) * unit, 0, glass.height - 1).astype(int)
            columns = np.clip((x + sway * 0.8) * unit, 0, glass.width - 1).astype(int)
            colours = pixels[rows, columns] / np.float32(255)
            colours[..., 3] *= opacity * ease(below, reach, 0)
            return np.asarray(colours)

        left, span = box[0] / unit - 30, (box[2] - box[0]) / unit + 60
        shade(c, rect(left, waterline, span, min(reach, UNITS - waterline)), shader, 1)
        behind.alpha_composite(glass)
