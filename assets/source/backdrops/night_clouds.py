"""Night flight's clouds, which are heaped from balls and lit from behind by the moon."""

import numpy as np

from assets.source.kit.canvas import Canvas, Point, rect

from .air import facing, softened
from .lighting import Field, Patch, bell, blend, ease, noise, ramp

HORIZON = 680
CLOUD = ("#181868", "#2a2c8c", "#4646b4", "#6c72d8", "#9cacf4", "#d4e0ff", "#fff8e4")
HAZE = "#9c78d8"

Puff = tuple[float, float, float, float]
"""A ball's x, its y, how far it stands towards the eye, and its radius."""


def bank(c: Canvas, level: float, nearness: float, moon: Point) -> None:
    """A row of mounds right across the picture. `nearness` runs from 0 at the horizon to 1."""
    size = 9 + 50 * nearness**1.5
    puffs: list[Puff] = []
    x = -c.random.uniform(0, 3 * size)
    while x < c.width + 3 * size:
        reach = size * c.random.uniform(2.2, 4.2)
        lift_at_edges = min(1, (2 * x / c.width - 1) ** 2) * 70 * nearness**4
        foot = level + size * c.random.uniform(0.9, 1.5)
        height = reach * c.random.uniform(0.3, 0.55) + lift_at_edges
        puffs += _mound(c, (x, foot), reach, height, size)
        x += reach * c.random.uniform(1.5, 1.9)
    p = Patch(c, rect(0, level - 4 * size, c.width, 7 * size + 40), 0.5)
    heights, inside = _surface(p, puffs, size)
    tone = _moonlit(p, heights, inside, size, moon)
    tone += (0.17 - tone) * ease(p.y, level - size * 0.7, level + size * 1.7)
    moon_path = bell((p.x - moon[0]) / c.width + 0.1 * nearness, 0.12 + 0.18 * nearness)
    colour = ramp(tone * (1 - 0.14 * nearness + 0.36 * moon_path), *CLOUD)
    trough = ease(p.y, level, level + size * 1.3)
    cover = np.maximum(ease(inside, -0.8, 1.2 + 1.5 * nearness), trough)
    p.paint(blend(colour, HAZE, np.full_like(tone, 0.72 * (1 - nearness) ** 2.6)), cover)


def tower(c: Canvas, x: float, reach: float, height: float, moon: Point) -> None:
    """A cloud that stands on the horizon, and spreads `reach` to each side of `x`."""
    size = 16 + height * 0.135
    margin = 2.5 * size
    left, top = x - reach - margin, HORIZON - height - margin
    p = Patch(c, rect(left, top, 2 * (reach + margin), height + margin + 30), 0.5)
    heights, inside = _surface(p, _mound(c, (x, HORIZON + 20), reach, height, size), size)
    tone = _moonlit(p, heights, inside, size, moon) - 0.38 * ease(p.y, top + margin, HORIZON)
    haze = 0.6 * ease(p.y, HORIZON - 110, HORIZON + 30)
    p.paint(blend(ramp(tone + 0.03, *CLOUD), HAZE, haze), ease(inside, -0.8, 1.6))


def wisp(c: Canvas) -> None:
    """A small cloud adrift by itself, about 340 wide, whose foot melts away at y = 0."""
    p = Patch(c, rect(-240, -130, 480, 160), 0.5)
    heights, inside = _surface(p, _mound(c, (0, 12), 160, 62, 31), 31)
    tone = _moonlit(p, heights, inside, 31, moon=(-200, -100)) + 0.26 - 0.3 * ease(p.y, -55, 10)
    p.paint(ramp(tone, *CLOUD), ease(inside, -1, 2) * ease(p.y, 24, -14))


def _mound(c: Canvas, foot: Point, reach: float, height: float, size: float) -> list[Puff]:
    """Tiers of puffs about `size` in radius, each tier narrower and further back than the last."""
    puffs: list[Puff] = []
    for rise in np.arange(0, height, size * 0.7):
        half_width = reach * (1 - rise / height) ** 0.8
        count = int(1.5 * half_width / size) + 1
        for across in (np.arange(count) - (count - 1) / 2) * size * 1.45:
            dx, dy, dz = (c.random.uniform(-0.3, 0.3) * size for _ in range(3))
            forward = dz - rise * 0.55 - across**2 / reach * 0.35
            radius = size * c.random.uniform(0.7, 1.15)
            puffs += _cluster(c, foot[0] + across + dx, foot[1] - rise + dy, forward, radius)
    return puffs


def _cluster(c: Canvas, x: float, y: float, forward: float, radius: float) -> list[Puff]:
    """A large puff, with smaller ones budding from its top and its face."""
    puffs = [(x, y, forward, radius)]
    for angle in np.linspace(3, 6.4, 5):
        turn, out = angle + c.random.uniform(-0.4, 0.4), c.random.uniform(0.6, 0.9)
        dx, dy = np.cos(turn) * out * radius * 1.15, np.sin(turn) * out * radius * 0.85
        bud = radius * c.random.uniform(0.3, 0.52)
        puffs.append((x + dx, y + dy, forward + radius * (1.15 - out), bud))
    return puffs


def _surface(p: Patch, puffs: list[Puff], size: float) -> tuple[Field, Field]:
    """How far the heap stands towards the eye at each pixel, and how far inside a puff that is."""
    curl = (noise(p.x / size * 3.5, p.y / size * 3.5, 3) - 0.5) * size * 0.08
    heights = np.full_like(p.x, min(forward for _, _, forward, _ in puffs))
    inside = np.full_like(p.x, -size)
    for x, y, forward, radius in puffs:
        near = np.ix_(abs(p.y[:, 0] - y) < radius * 1.3, abs(p.x[0] - x) < radius * 1.5)
        gap = np.hypot((p.x[near] - x) * 0.85, p.y[near] - y) + curl[near]
        ball = forward + np.sqrt(np.maximum(0, radius**2 - gap**2))
        heights[near] = np.where(gap < radius, np.maximum(heights[near], ball), heights[near])
        inside[near] = np.maximum(inside[near], radius - gap)
    return heights, inside


def _moonlit(p: Patch, heights: Field, inside: Field, size: float, moon: Point) -> Field:
    """The tone of each pixel from 0 to 1, with a silver lining on the edges towards the moon."""
    light = np.array((0.5 if p.x.mean() < moon[0] else -0.35, -0.75, 0.42))
    fine, broad = (
        facing(softened(heights, size * share / p.step), p.step, light) for share in (0.05, 0.22)
    )
    cover = softened((inside > 0).astype(np.float32), size * 0.09 / p.step)
    down, across = np.gradient(cover, p.step)
    lining = (-(across * light[0] + down * light[1]) * size * 0.22).clip(0, 1)
    return np.asarray(0.33 + 0.14 * fine + 0.29 * broad + 0.26 * lining)
