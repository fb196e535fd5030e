"""What every lens shares: a ring of prisms, a riveted brass rim, and a jewel in each corner."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from assets.source.backdrops.air import finish
from assets.source.backdrops.lighting import Patch, bell, ease, noise, ramp
from assets.source.illustrations.figures import moved, plump, sparkle
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    curve,
    join,
    mirrored,
    mix,
    oval,
    rect,
    star,
)

from .glazing import FIELD, LEAD, LIGHT, arc, backlight, between, pane, sector

BRASS = ("#3c1c18", "#8a4c18", "#d4922c", "#ffd868", "#fffbe0")
RIM_INSIDE, RIM_OUTSIDE = 452, 496
PRISMS = 20
JEWELS = (
    star(5, 54, 26),
    join(oval(0, 0, 44)[15:91], curve((4, -43), (-8, -8), (8, 20), (32, 30))) + np.array((8, 0)),
    mirrored(curve((0, -20), (20, -38), (43, -22), (34, 12), (0, 44))),
    mirrored(curve((0, -52), (16, -22), (33, 12), (22, 38), (0, 45))),
)
"""A star, a moon, a heart and a drop."""


@dataclass(frozen=True)
class Lens:
    """One world's lens: its motif and its palette."""

    motif: Callable[[Canvas], None]
    ring: tuple[str, ...]
    """Clockwise from the top."""
    corners: tuple[str, str, str, str]
    """Clockwise from the upper left."""

    def paint(self, c: Canvas) -> None:
        with c.at(500, 500):
            for quarter, colour in enumerate(self.corners):
                corner(c, quarter, colour)
            prisms(c, self.ring)
            self.motif(c)
        backlight(c)
        with c.at(500, 500):
            c.glow(0, 0, 420, "#fff4c01c")
            dusk(c)
            rim(c)
            for quarter, colour in enumerate(self.corners):
                jewel(c, quarter, colour)
            c.haze(sector(385, 432, 0.82, 0.93), "#ffffff48", 6)
            c.haze(sector(400, 436, 0.33, 0.41), "#ffffff38", 6)
            for turn, radius in ((0.86, 30), (0.385, 20)):
                x, y = arc(RIM_INSIDE + 8, turn, turn)[0]
                sparkle(c, x, y, radius, "#fff0b0")
        finish(c, "#ffffff", 0.3)


def corner(c: Canvas, quarter: int, colour: str) -> None:
    with c.at(0, 0, 1, 90 * quarter):
        c.fill(rect(-501, -501, 501, 501), colour)
        for i in range(6):
            tint = mix(colour, LEAD, 0.3 + i % 2 * 0.14)
            pane(c, sector(470, 740, 0.75 + i / 24, 0.75 + (i + 1) / 24), tint, lead=4)


def prisms(c: Canvas, colours: tuple[str, ...]) -> None:
    """Each is ground into three steps, as a lighthouse's are."""
    for i in range(PRISMS):
        start, end = (i - 0.5) / PRISMS, (i + 0.5) / PRISMS
        tint = between((*colours, colours[0]), i / PRISMS)
        prism = sector(FIELD, RIM_INSIDE + 4, start, end)
        c.fill(prism, tint)
        for radius in (FIELD + 27, FIELD + 54):
            c.fill(sector(radius - 7, radius, start, end), LIGHT + "48")
            c.fill(sector(radius, radius + 4, start, end), LEAD + "28")
        c.outline(prism, LEAD, 6)
    c.outline(oval(0, 0, FIELD), LEAD, 16)


def dusk(c: Canvas) -> None:
    """Darkens the corners, so that the lens is the brightest thing."""
    p = Patch(c, rect(-500, -500, 1000, 1000), 0.5)
    radius = np.hypot(p.x, p.y)
    depth = 0.8 - 0.42 * ease(radius, RIM_OUTSIDE, 600)
    p.paint(p.under() ** 1.6 * depth[..., None], ease(radius, RIM_INSIDE + 10, RIM_INSIDE + 20))


def rim(c: Canvas) -> None:
    c.haze(moved(sector(RIM_INSIDE, RIM_OUTSIDE + 4, 0, 1), 3, 6), LEAD + "b0", 5)
    p = Patch(c, rect(-500, -500, 1000, 1000), 0.5)
    radius = np.hypot(p.x, p.y) + 0.01
    across = (2 * radius - RIM_INSIDE - RIM_OUTSIDE) / (RIM_OUTSIDE - RIM_INSIDE)
    sunward = (-0.6 * p.x - 0.8 * p.y) / radius
    slope = across.clip(-1, 1) ** 3 + 0.35 * np.sin(across * 7) * ease(abs(across), 0.4, 0.7)
    tone = 0.46 + 0.4 * slope * sunward + 0.3 * sunward**8 + 0.08 * sunward
    tone += 0.07 * noise(radius / 1.5, sunward * 4) + 0.2 * bell(across + 0.85, 0.12)
    p.paint(ramp(tone - 0.5 * ease(abs(across), 0.86, 1), *BRASS), ease(abs(across), 1.03, 0.99))
    for i in range(PRISMS):
        x, y = arc((RIM_INSIDE + RIM_OUTSIDE) / 2, (i + 0.5) / PRISMS, 1)[0]
        c.haze(oval(x + 1.5, y + 3, 11.5), BRASS[0] + "d0", 1.5)
        plump(c, oval(x, y, 10), "#ffcc50", 1)


def jewel(c: Canvas, quarter: int, colour: str) -> None:
    x, y = moved(np.array((-424.0, -424.0)), 0, 0, 90 * quarter)
    shape: Shape = moved(JEWELS[quarter], x, y)
    c.glow(x, y, 130, colour)
    c.outline(shape, BRASS[0], 14)
    c.outline(shape, BRASS[3], 9)
    c.mould(shape, Fade((mix(colour, LIGHT, 0.7), colour)), 14, 0.9)
