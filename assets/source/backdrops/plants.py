"""Leaves, grass and stones, which all the outdoor worlds use."""

from functools import cache

import numpy as np

from assets.source.backdrops.air import Ramp, daub, noise, solid
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Point,
    Shape,
    curve,
    join,
    mirrored,
    mix,
    oval,
    pebble,
    petal,
    polygon,
    ribbon,
    star,
)
from assets.source.kit.relief import Field

LEAF = petal(1, 0.62)[::6]
MAPLE = mirrored(
    polygon(
        (0, -0.95), (0.13, -0.55), (0.09, -0.25), (0.36, -0.52), (0.7, -0.6), (0.5, -0.25),
        (0.22, -0.06), (0.5, -0.06), (0.74, 0.12), (0.42, 0.19), (0.16, 0.1),
        (0.3, 0.38), (0, 0.16),
    )
)  # fmt: skip
GREEN = ("#0c2f3c", "#14584a", "#2f8f45", "#8cc63c", "#eaf57e")
SCARLET = ("#3c0f38", "#8c1638", "#dc2f30", "#ff7a32", "#ffcf6a")


@cache
def _swatches(ramp: Ramp) -> list[str]:
    return [
        mix(ramp[i], ramp[i + 1], step / 16) for i in range(len(ramp) - 1) for step in range(16)
    ]


def pick(ramp: Ramp, tone: float) -> str:
    swatches = _swatches(ramp)
    return swatches[max(0, min(len(swatches) - 1, int(tone * len(swatches))))]


def leaf(
    c: Canvas, place: Point, size: float, ramp: Ramp, tone: float, shape: Shape = LEAF
) -> None:
    """Large leaves have a shadow, and a fold down the middle."""
    degrees = c.random.gauss(185, 55)
    if size > 15:
        with c.at(place[0] + 1.5, place[1] + 2.5, size, degrees):
            c.fill(shape, ramp[0] + "50")
    with c.at(*place, size, degrees):
        daub(c, shape, pick(ramp, tone))
        if size > 15:
            daub(c, shape[: len(shape) // 2 + 1], pick(ramp, tone + 0.09))


def clump(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    ramp: Ramp,
    size: float,
    light: float = 0,
    shape: Shape = LEAF,
) -> None:
    """A cushion of leaves of one `size`, lit as a whole."""
    if not -radius - size < x < c.width + radius + size:
        return
    c.fill(oval(x, y, radius * 0.8, radius * 0.5), pick(ramp, 0.2 + light))
    leaves = []
    for _ in range(int(9 * (radius / size) ** 2) + 6):
        angle, far = c.random.uniform(0, 6.3), c.random.random() ** 0.5
        dx, dy = far * np.cos(angle), far * np.sin(angle)
        tone = 0.52 - 0.17 * dx - 0.3 * dy + light + c.random.gauss(0, 0.06)
        leaves.append((tone, x + dx * radius, y + dy * radius * 0.66 - size * 0.3))
    for tone, *place in sorted(leaves):
        leaf(c, (place[0], place[1]), size * c.random.uniform(0.75, 1.2), ramp, tone, shape)


def crown(
    c: Canvas, x: float, y: float, radius: float, ramp: Ramp, size: float, shape: Shape = LEAF
) -> None:
    """A tree top or a bush: clumps, heaped into a dome."""
    for dx, dy in (
        (0.1, 0),
        (0.6, 0.3),
        (0, 0.35),
        (-0.6, 0.27),
        (0.42, -0.14),
        (-0.36, -0.1),
        (0, -0.42),
    ):
        left, top = x + (dx + c.random.gauss(0, 0.07)) * radius, y + dy * radius
        reach = radius * c.random.uniform(0.4, 0.54)
        clump(c, left, top, reach, ramp, size, -0.13 * dx - 0.24 * dy, shape)


def spray(
    c: Canvas, start: Point, end: Point, ramp: Ramp, size: float, shape: Shape = LEAF
) -> None:
    """A drooping twig, with the light shining through its leaves."""
    twig = curve(start, ((start[0] + end[0] * 2) / 3, (start[1] + end[1]) / 2), end)
    c.fill(ribbon(twig, size / 6, 1), ramp[0])
    for x, y in twig[12::6]:
        place = x + c.random.gauss(0, size / 3), y + c.random.gauss(0, size / 5)
        leaf(c, place, size * c.random.uniform(0.8, 1.15), ramp, c.random.uniform(0.42, 0.8), shape)


def tuft(c: Canvas, x: float, y: float, height: float, ramp: Ramp, tone: float) -> None:
    for _ in range(6):
        lean, tall = c.random.gauss(0, 0.33), c.random.uniform(0.55, 1)
        blade = curve((lean * 0.3, 0), (lean * 0.55, -tall * 0.55), (lean * 1.2, -tall))[::8]
        with c.at(x, y, height):
            colours = pick(ramp, tone + c.random.uniform(0.05, 0.3)), pick(ramp, tone - 0.12)
            c.fill(ribbon(blade, 0.09, 0.07, 0), Fade(colours))


def fern(c: Canvas, x: float, y: float, length: float, ramp: Ramp, tone: float) -> None:
    for lean in (-1, 0.95, -0.6, 0.55, -0.2, 0.18):
        rise = (1.05 - abs(lean) * 0.6) * c.random.uniform(0.85, 1.1)
        stem = curve((0, 0), (lean * 0.35, -rise * 0.72), (lean, -rise)) * length + (x, y)
        c.fill(ribbon(stem, length / 50, 0.5), pick(ramp, tone))
        for i in range(6, 48, 2):
            (u, v), (dx, dy) = stem[i], stem[i + 1] - stem[i]
            for side in (-1, 1):
                with c.at(
                    u, v, length * (52 - i) / 190, np.degrees(np.arctan2(dx, -dy)) + side * 62
                ):
                    c.fill(
                        LEAF * (0.38, 1), pick(ramp, tone + i / 150 - side * 0.06 - abs(lean) * 0.1)
                    )


def flower(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    c.line((x, y), (x + 1, y + radius * 2.4), GREEN[1], radius / 5)
    for dx, dy in star(5, radius * 0.6, 0)[::2]:
        c.fill(
            oval(x + dx, y + dy * 0.8, radius * 0.46), Fade((mix(colour, "#ffffff", 0.5), colour))
        )
    c.fill(oval(x, y, radius * 0.28), "#ffc22e")


def rock(c: Canvas, x: float, y: float, radius: float, ramp: Ramp, moss: Ramp = ()) -> None:
    """A boulder with weathered facets, resting on `y`."""
    corners = pebble(c.random, radius)[c.random.randrange(12) :: 17] * (1.15, 0.95)
    outline = np.linspace(corners, np.roll(corners, -1, axis=0), 7, axis=1)[:, 1:-1].reshape(-1, 2)
    outline -= (0, radius * 0.3)
    outline[:, 1] = np.minimum(outline[:, 1], outline[:, 1] * 0.25)
    seeds = [
        (c.random.gauss(0, radius * 0.6), c.random.gauss(-0.4, 0.45) * radius) for _ in range(11)
    ]

    def facets(u: Field, v: Field) -> Field:
        planes = [(a * a + b * b) / 2 - a * u - b * (v + radius * 0.15) for a, b in seeds]
        weather = noise(u / radius * 4 + x, v / radius * 6, 4) * radius * 0.014
        return np.asarray(np.min(planes, axis=0) / radius * 1.15 + weather)

    with c.at(x, y):
        c.haze(oval(radius * 0.2, radius * 0.06, radius * 1.1, radius * 0.18), ramp[0] + "a0", 4)
        solid(c, outline, ramp, radius * 0.12, facets)
        if moss:
            edge = np.linspace(radius * 1.3, -radius * 1.3, 60)
            hem = np.column_stack(
                (edge, radius * (noise(edge / radius * 3 + x, edge * 0) * 0.13 - 0.62))
            )
            with c.inside(join(hem, (-radius * 1.3, -radius * 2), (radius * 1.3, -radius * 2))):
                solid(c, outline * 1.03, moss, radius * 0.5, lambda u, v: noise(u / 4, v / 4) * 0.9)


def ridge(c: Canvas, level: float, height: float, span: float) -> Shape:
    """A skyline across the canvas, closed along `level`."""
    x = np.arange(-10, c.width + 20, 4.0)
    rise = (noise((x - c.width / 2) / span + level, x * 0 + height, 4) * 0.45 + 0.55) * height
    return join(np.column_stack((x, level - np.maximum(rise, 0))), (x[-1], level), (-10, level))
