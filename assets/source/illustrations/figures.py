"""Plump, lit shapes, and the small things that several pictures share."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from assets.source.backdrops.air import finish
from assets.source.backdrops.lighting import Field, Patch, noise, ramp, rounded
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Point,
    Shape,
    curve,
    loop,
    mix,
    oval,
    petal,
    ribbon,
    star,
)
from assets.source.kit.relief import blurred

INK, CREAM, GOLD, WHITE = "#20143c", "#fff6e4", "#ffc83c", "#ffffff"
RED, PINK, VIOLET, TEAL, ORANGE = "#ec3440", "#ff6ea8", "#9458e8", "#20c4c0", "#ff8828"


def moved(shape: Shape, x: float, y: float, degrees: float = 0) -> Shape:
    """Turned clockwise about the origin, and then put at (x, y)."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(shape @ np.array([[cos, sin], [-sin, cos]]) + np.array((x, y)))


def cushion(x: float, y: float, half: float, half_y: float, squareness: float = 0.5) -> Shape:
    """Between an oval, at a `squareness` of 0, and a rectangle, at 1."""
    ring = oval(0, 0, 1)
    return moved(np.sign(ring) * np.abs(ring) ** (1 - squareness) * (half, half_y), x, y)


def sausage(start: Point, bend: Point, end: Point, width: float, end_width: float) -> Shape:
    """A limb with round ends."""
    path = curve(start, bend, end)
    left, right = np.split(ribbon(path, width, end_width), 2)
    caps = []
    for (x, y), corner in ((end, left[-1]), (start, right[-1])):
        caps.append([moved(corner - (x, y), x, y, -turn) for turn in range(15, 180, 15)])
    return np.vstack((left, caps[0], right, caps[1]))


def fluffy(c: Canvas, shape: Shape, tuft: float) -> Shape:
    """The outline, broken into drooping tufts of fur."""
    along = np.append(0, np.hypot(*np.diff(shape, axis=0).T).cumsum())
    steps = np.arange(0, along[-1], tuft)
    edge = np.column_stack([np.interp(steps, along, axis) for axis in shape.T])
    for tip in edge[::2]:
        outwards = (tip - shape.mean(axis=0)) / np.hypot(*(tip - shape.mean(axis=0)))
        tip += (outwards * 0.7 + (0, 0.6)) * tuft * c.random.random() ** 3
    return edge


def _resized(field: Field, size: tuple[int, int]) -> Field:
    return np.asarray(
        Image.fromarray(field.astype(np.float32)).resize(size, Image.Resampling.BICUBIC)
    )


def _inflated(mask: Image.Image) -> tuple[Field, Field]:
    """How far a skin, pinned round the mask and blown up, turns to the right and downwards."""
    squared = np.zeros((2, 2), np.float32)  # Its height squared solves Poisson's equation.
    for cells in (12, 24, 48, 96, 192):
        step = max(1, max(mask.size) / cells)
        size = (max(2, round(mask.width / step)), max(2, round(mask.height / step)))
        inside = np.asarray(mask.resize(size, Image.Resampling.BOX), np.float32) / 255
        skin = np.pad(_resized(squared, size), 1)
        for _ in range(70):
            around = skin[:-2, 1:-1] + skin[2:, 1:-1] + skin[1:-1, :-2] + skin[1:-1, 2:]
            skin[1:-1, 1:-1] = (around + 3 * step**2) / 4 * inside
        squared = skin[1:-1, 1:-1]
    smooth = blurred(np.pad(squared, 5), 1.4).clip(0)
    down, across = np.gradient(smooth, step)
    length = np.sqrt(across**2 + down**2 + 4 * smooth) + 1e-6
    right, down = (_resized(-(s / length)[5:-5, 5:-5], mask.size) for s in (across, down))
    return right, down


def cast(c: Canvas, shape: Shape, reach: float) -> None:
    """A shadow that falls only on paint, so that on a `layer` it never darkens the sky."""
    blur = reach * float(np.hypot(*c._matrix[:2, 0]))
    corners = c._to_pixels(shape) + np.array((0.35, 0.9)) * blur
    left, top = (int(edge) for edge in corners.min(axis=0) - 3 * blur)
    right, bottom = (int(edge) for edge in corners.max(axis=0) + 3 * blur)
    under = c._image.crop((left, top, right, bottom))
    mask, alpha = Image.new("L", under.size), under.getchannel("A")
    ImageDraw.Draw(mask).polygon((corners - (left, top)).ravel().tolist(), fill=135)
    under.paste("#241050", mask=mask.filter(ImageFilter.GaussianBlur(blur)))
    under.putalpha(alpha)
    c._image.paste(under, (left, top))


@contextmanager
def form(
    c: Canvas,
    shape: Shape,
    paint: str | Fade,
    gloss: float = 0.2,
    shadow: float = 0,
    fur: float = 0,
    rim: str = "#a8e8ff",
) -> Iterator[None]:
    """Markings painted meanwhile are clipped to the shape, and lit with it as one solid."""
    if shadow:
        cast(c, shape, shadow)
    c.fill(shape, paint)
    with c.inside(shape):
        yield
    corners = c._to_pixels(shape)
    left, top = (int(edge) for edge in corners.min(axis=0))
    width, height = (int(side) + 2 for side in np.ptp(corners, axis=0))
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).polygon((corners - (left, top)).ravel().tolist(), fill=255)
    right, down = _inflated(mask)
    if fur:
        y, x = np.indices(right.shape, np.float32)
        x, y = x / width - 0.5, y / height - 0.5
        hairs = noise(np.arctan2(x, y) * 46, np.hypot(x, y) * 22, 2) - 0.5
        right, down = right + hairs * fur, down + hairs * fur
    under = c._image.crop((left, top, left + width, top + height)).convert("RGB")
    colour = np.asarray(under, np.float32) / 255
    lit = rounded(colour, right, down, gloss, rim)
    # Light that scatters inside keeps the shade rich, where yellows and whites would turn to mud.
    lit += (colour**1.3 - lit).clip(0) * 0.5
    patch = Image.fromarray((lit.clip(0, 1) * 255).astype(np.uint8)).convert("RGBA")
    c._lay(patch, mask, np.array((left, top)), c._clips)


def plump(
    c: Canvas, shape: Shape, paint: str | Fade, gloss: float = 0.2, shadow: float = 0
) -> None:
    """A `form` with no markings."""
    with form(c, shape, paint, gloss, shadow):
        pass


def eye(c: Canvas, x: float, y: float, radius: float, iris: str) -> None:
    with c.at(x, y, radius / 10):
        c.fill(oval(0, -0.4, 10.6, 11.6), INK)
        c.fill(oval(0, 0.3, 9.4, 10.2), Fade((INK, mix(iris, INK, 0.3), mix(iris, CREAM, 0.3))))
        c.fill(oval(0, -0.4, 6.4, 7), "#100820")
        c.fill(oval(-3.4, -4.4, 3.3), WHITE)
        c.fill(oval(3.8, 3.8, 1.5), WHITE + "d0")


def sparkle(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    c.glow(x, y, radius * 2.6, colour)
    c.fill(moved(star(4, radius, radius / 5), x, y), WHITE)


def sun(c: Canvas, x: float, y: float, radius: float) -> None:
    for scale in (1.75, 1.35):
        c.fill(oval(x, y, radius * scale), "#fff8c040")
    c.glow(x, y, radius * 2.8, "#fff4a0")
    c.fill(oval(x, y, radius), Fade((WHITE, "#fffbd0")))


def daisy(c: Canvas, x: float, y: float, radius: float, colour: str, petals: int = 8) -> None:
    start = c.random.uniform(0, 90)
    with c.at(x, y, radius / 20):
        cast(c, oval(0, 0, 16), 2.5)
        for degrees in np.linspace(0, 360, petals, endpoint=False):
            with c.at(0, 0, 1, start + degrees):
                shades = (mix(colour, WHITE, 0.4), colour, mix(colour, "#801860", 0.45))
                c.mould(oval(0, -11, 14 / petals**0.5, 9.5), Fade(shades), 2.5, 0.1)
        c.mould(oval(0, 0, 5.2), "#ffb020", 5)


def blade(c: Canvas, length: float, width: float, colour: str) -> None:
    """A folded, veined leaf that grows upwards from the origin."""
    shape = petal(length, width)
    cast(c, shape, width / 9)
    c.fill(shape, Fade((mix(colour, "#f0f880", 0.5), colour, mix(colour, "#083048", 0.45))))
    c.fill(shape[: len(shape) // 2], "#08304848")
    for along in np.linspace(0.15, 0.65, 5) * -length:
        for side in (-0.3, 0.3):
            c.line((0, along), (side * width, along - length / 8), "#f0ffb040", width / 30)
    c.line((0, 0), (0, -length * 0.92), "#f0ffb080", width / 22)


def butterfly(c: Canvas, colour: str) -> None:
    for side in (-1, 1):
        for wing in (
            loop((2, 0), (26, 2), (28, 24), (10, 28)),
            loop((2, 0), (14, -26), (42, -34), (38, -6)),
        ):
            c.fill(wing * (side, 1), mix(colour, INK, 0.7))
            shades = Fade((colour, mix(colour, CREAM, 0.65), colour))
            c.mould(wing * (side * 0.86, 0.84), shades, 3)
        c.fill(oval(28 * side, -20, 4), WHITE)
        c.stroke(curve((0, -12), (3 * side, -26), (9 * side, -34)), INK, 1.3)
    c.mould(oval(0, 2, 3.6, 17), INK, 3)


def paper_lantern(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    c.glow(x, y, radius * 4, mix(colour, GOLD, 0.4) + "a0")
    with c.at(x, y, radius / 30):
        p = Patch(c, oval(0, 0, 30, 27))
        heat = 1.05 - np.hypot(p.x + 2, p.y * 1.1) / 31
        paper = ramp(heat, mix(colour, INK, 0.25), colour, mix(colour, "#ffe890", 0.6), "#fffbe0")
        p.paint(paper)
        for half in (8, 20):
            c.stroke(oval(0, 0, half, 27), mix(colour, INK, 0.3) + "70", 1.2)
        c.fill(ribbon(curve((0, 27), (0, 42), (1, 56)), 1, 3, 8), Fade((GOLD, colour)))
        for rim in (-26, 26):
            c.mould(cushion(0, rim, 12, 4), "#e09828", 3, 0.7)


def varnish(c: Canvas) -> None:
    """Let lights glow. Corners are tiles too, so they are warmed and not darkened."""
    finish(c, "#fffaf0", 0.16)
