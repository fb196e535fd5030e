"""The hilltops that rise through Night flight's clouds, each with a lit beacon."""

from collections.abc import Callable

from assets.source.kit.canvas import Canvas, Fade, curve, mirrored, oval, polygon, ribbon

from .air import layer
from .harbour_town import beam, lighthouse
from .hills_village import windmill
from .lighting import Patch, blend, ease, noise, ramp
from .night_clouds import HAZE
from .pond_garden import pagoda

SUMMIT = -105
TURF = ("#121858", "#183470", "#205c84", "#48949c", "#b0e0d0")
SLOPE = curve(
    (-230, 70), (-140, -5), (-78, -72), (-30, SUMMIT + 2), (26, SUMMIT + 2), (70, -72), (128, -22),
    (240, 70),
)  # fmt: skip
PATH = curve((0, SUMMIT + 2), (22, -88), (-20, -68), (6, -50), (52, -34), (20, -10), (-30, 20))
FIRS = (
    (-48, -92, 0.7), (-68, -72, 0.9), (50, -86, 0.65), (-92, -48, 1.05), (76, -58, 0.9),
    (-62, -38, 1), (-122, -14, 1.1), (104, -30, 1.05), (-88, -8, 1.2), (134, -6, 0.9),
)  # fmt: skip
"""Each one's x, y and scale, from back to front."""


def hilltop(c: Canvas, beacon: Callable[[Canvas], None], haze: float) -> None:
    """A wooded hill that meets the cloud at y = 0, with `beacon` on its summit."""
    c.glow(0, SUMMIT - 70, 230, "#ff9c7060")
    with layer(c, mist=f"{HAZE}{round(haze * 255):02x}"):
        _slope(c)
        for x, y, scale in FIRS:
            with c.at(x, y, scale):
                _fir(c)
    with c.at(0, SUMMIT + 2):
        beacon(c)
    for x, y in PATH[20:125:17]:
        c.glow(x + 6, y - 4, 15, "#ffb850d0")
        c.fill(oval(x + 6, y - 4, 1.7), "#fff8d0")


def lit_lighthouse(c: Canvas) -> None:
    """The harbour's beacon."""
    with c.at(0, -4, 0.29):
        with layer(c, mist="#30288840"):
            lighthouse(c)
        with c.at(0, -378):
            beam(c)
    _lamp(c, -114)


def lit_pagoda(c: Canvas) -> None:
    """The pond's beacon."""
    with layer(c, mist="#40309848"), c.at(0, 0, 0.3):
        pagoda(c)
    _lamp(c, -72)


def lit_windmill(c: Canvas) -> None:
    """The hills' beacon."""
    with layer(c, mist="#40309848"), c.at(0, 0, 0.75):
        windmill(c)
    _lamp(c, -90)


def spark(c: Canvas) -> None:
    """A beacon so far off that it is little but its light."""
    c.fill(mirrored(polygon((0, -105), (17, -84), (12, -80), (20, 4))), "#5848a8")
    with c.at(0, -68, 2.2):
        _lamp(c, 0)


def _lamp(c: Canvas, y: float) -> None:
    """The golden lens that every beacon has."""
    c.glow(0, y, 75, "#ffb040c0")
    c.glow(0, y, 28, "#fff0a0")
    c.fill(oval(0, y, 5.5), "#fffdf0")


def _slope(c: Canvas) -> None:
    """The hill itself, moonlit from the right, and the path that winds up it."""
    p = Patch(c, SLOPE)
    across = p.x / (40 + (p.y - SUMMIT) * 1.05)
    tone = 0.36 + 0.3 * across + 0.22 * ease(across, 0.6, 1) + 0.2 * ease(p.y, -50, SUMMIT)
    colour = ramp(tone + 0.14 * (noise(p.x / 16, p.y / 7, 3) - 0.5), *TURF)
    p.paint(blend(colour, "#5450b8", ease(p.y, -50, 30) * 0.8))
    c.fill(ribbon(PATH, 4, 6, 9), Fade(("#ffd898", "#c898a0b0", "#8878c000")))


def _fir(c: Canvas) -> None:
    """Three tiers of boughs, lit on the right."""
    for y, width in ((0, 13), (-10, 10.5), (-19, 7.5)):
        boughs = mirrored(polygon((0, y - 18), (width * 0.45, y - 8), (width, y), (0, y + 2.5)))
        c.fill(boughs, Fade((TURF[0], TURF[1], TURF[2], "#70b8b8"), across=True))
