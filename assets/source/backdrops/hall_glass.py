"""The hall's stained glass."""

from itertools import pairwise

import numpy as np

from assets.source.illustrations import glass
from assets.source.illustrations.glass import (
    AZURE,
    COBALT,
    GOLD,
    GREEN,
    LEAD,
    LIGHT,
    LIME,
    ORANGE,
    ROSE,
    RUBY,
    TEAL,
    VIOLET,
    pane,
    sector,
)
from assets.source.kit.canvas import (
    Canvas,
    Shape,
    curve,
    join,
    mirrored,
    mix,
    oval,
    petal,
    ribbon,
)

from .lighting import Patch, blend, chance, ease, noise, ramp

POINT = 0.5
"""How far past the middle an arch's curves are centred, as a share of its half width."""


def arch(half: float, drop: float, grow: float = 0) -> Shape:
    """A pointed arch that springs from y = 0, with sides that run `drop` further down."""
    radius = half * (1 + POINT) + grow
    turns = np.linspace(np.arccos(half * POINT / radius), 0, 40)
    side = np.column_stack((radius * np.cos(turns) - half * POINT, -radius * np.sin(turns)))
    return mirrored(join(side, (half + grow, drop)))


def mosaic(c: Canvas, shape: Shape, size: float, *colours: str) -> None:
    """Small leaded diamonds, whose colours run from top to bottom."""
    p = Patch(c, shape)
    u, v = (p.x + p.y * 0.62) / size, (p.y * 0.62 - p.x) / size
    level = ((np.floor(u) + np.floor(v) + 1) * size / 1.24 - shape[:, 1].min()) / np.ptp(
        shape[:, 1]
    )
    edge = np.maximum(np.abs(u % 1 - 0.5), np.abs(v % 1 - 0.5))
    colour = ramp(level + (chance(u, v) - 0.5) * 0.3, *colours)
    colour *= (0.98 + 0.4 * chance(v, u) + 0.3 * noise(p.x / 5, p.y / 12) - edge * 0.6)[..., None]
    p.paint(blend(colour, LEAD, ease(edge, 0.45, 0.48) * 0.85))


def rose_window(c: Canvas) -> None:
    """A wheel of petals, of radius 100."""
    for i in range(24):
        pane(c, sector(88, 100, i / 24, 1 / 24), (GOLD, RUBY)[i % 2], 1.6)
        pane(c, sector(0, 88, i / 24, 1 / 24), (COBALT, VIOLET)[i % 2], 1.4)
    for degrees in range(0, 360, 30):
        with c.at(0, 0, 1, degrees):
            pane(c, petal(66, 27) - (0, 20), (AZURE, TEAL)[degrees // 30 % 2], 2)
            pane(c, petal(42, 15) - (0, 16), ROSE, 1.5)
        with c.at(0, 0, 1, degrees + 15):
            pane(c, oval(0, -77, 7), GOLD, 1.5)
    for degrees in range(0, 360, 45):
        with c.at(0, 0, 1, degrees):
            pane(c, petal(30, 15), ORANGE, 1.4)
    pane(c, oval(0, 0, 11), "#ffe98a", 1.6)


def lancet(c: Canvas, with_bird: bool) -> None:
    """A window 220 wide: flowers climb to a sun, under a wheel."""
    mosaic(c, arch(110, 470), 23, VIOLET, COBALT, AZURE, TEAL, AZURE, VIOLET, ROSE)
    with c.at(0, -20, 0.82):
        rose_window(c)
    with c.at(0, 175):
        for i in range(20):
            pane(c, sector(94, 106, i / 20, 1 / 20), (GOLD, ORANGE)[i % 2], 1.6)
            pane(c, sector(0, 94, i / 20, 1 / 20), ("#ffb030", "#ffd060")[i % 2], 0.9)
    for side in (-1, 1):
        stem = curve((0, 465), (side * 50, 410), (side * 40, 360), (side * 62, 300))
        pane(c, ribbon(stem, 7, 4), GREEN, 1.8)
        for i in range(8, len(stem) - 1, 10):
            with c.at(stem[i, 0], stem[i, 1], 1, glass.heading(stem, i) + 55 * (-1) ** (i // 10)):
                pane(c, petal(40, 20), (LIME, GREEN)[i // 20 % 2], 1.8)
        with c.at(side * 60, 318, 0.3):
            glass.lily(c, LIGHT)
    with c.at(0, 385, 0.48):
        glass.rose(c, RUBY)
    with c.at(*((14, 186, 0.29) if with_bird else (0, 175, 0.62))):
        glass.bird(c) if with_bird else glass.lily(c, ROSE)
    glazed_border(c)
    p = Patch(c, arch(110, 470))
    behind = p.under()
    p.paint(behind**1.25 * 1.2)


def glazed_border(c: Canvas) -> None:
    def edge(grow: float) -> Shape:
        head = arch(110, 0, grow)[:40:6]
        return join(head, *((110 + grow, y) for y in np.linspace(0, 470, 16)))

    for side in (-1, 1):
        for i, (upper, lower) in enumerate(pairwise(zip(edge(0), edge(-14), strict=True))):
            pane(c, join(*upper, *lower[::-1]) * (side, 1), (GOLD, RUBY, LIGHT, RUBY)[i % 4], 2)


def paint_butterfly(c: Canvas, spread: float) -> None:
    """Seen from above, flying to the right."""
    upper = join(
        curve((2, -6), (22, -46), (60, -66), (80, -58)),
        curve((80, -58), (76, -26), (58, 0), (2, 2)),
    )
    lower = join(
        curve((2, 2), (40, 0), (60, 18), (54, 44)), curve((54, 44), (34, 60), (14, 42), (2, 8))
    )
    with c.at(490, 500, 5.7, 90):
        for side in (-1, 1):
            fold = (side * spread, 1)
            for wing, colours in ((lower, (ROSE, VIOLET, ORANGE)), (upper, (AZURE, TEAL, COBALT))):
                for i, (start, end) in enumerate(pairwise((0, 52, 84, 108, len(wing) - 1))):
                    cell = join((2, 0), wing[start : end + 1]) * fold
                    pane(c, cell, colours[i % 3], 2.2)
                    pane(c, cell * 0.5, mix(GOLD, LIGHT, i % 2 * 0.4), 1.8)
                c.outline(wing * fold, "#e8a838", 2.8)
            for spot in (oval(62, -46, 6), oval(40, 36, 5)):
                pane(c, spot * fold, LIGHT, 1.6)
            c.stroke(curve((0, -22), (5 * side, -46), (15 * side, -60)), GOLD, 2.2)
            c.mould(oval(15 * side, -60, 3.2), GOLD, 2)
        c.mould(oval(0, 8, 5.5, 28), "#e8a838", 5, 0.8)
        c.mould(oval(0, -22, 7), GOLD, 5, 0.8)
