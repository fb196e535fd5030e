"""Night flight's sky: the Milky Way, the stars and the moon."""

import numpy as np

from assets.source.kit.canvas import Canvas, Point, oval, star

from .lighting import Field, Patch, bell, blend, ease, noise, ramp, rgb, whole
from .night_clouds import HORIZON

NIGHT = ("#080e3e", "#0e1858", "#162272", "#262c8e", "#4a3cac", "#7852c4", "#c890dc")
STARLIGHT = ("#ffffffe0", "#ffe8b0c0", "#b8dcffc0", "#ffffff70")
BRIGHT_STARS = (
    (0.04, 90, 0.8), (0.115, 215, 1.1), (0.2, 70, 0.6), (0.31, 120, 0.45),
    (0.47, 45, 0.55), (0.66, 85, 0.75), (0.97, 110, 0.5), (0.76, 400, 0.4),
)  # fmt: skip
"""Each one's x as a share of the width, its y and its size."""
CRATERS = (
    (-38, -34, 21), (30, 22, 15), (-8, 56, 11), (44, -42, 9), (-62, 22, 10), (4, -70, 6),
    (68, 4, 6), (-18, 10, 5), (42, 62, 6),
)  # fmt: skip
"""Each one's x, y and radius, on a moon of radius 100."""


def sky(c: Canvas, moon_centre: Point, moon_radius: float) -> None:
    """Paint all that is behind the clouds."""
    p = whole(c, 0.2)
    from_moon = np.hypot(p.x - moon_centre[0], p.y - moon_centre[1]) / moon_radius
    colour = ramp((p.y / (HORIZON + 10)) ** 1.35, *NIGHT)
    colour = blend(colour, "#3868dc", bell(from_moon, 4.2) * 0.42)
    colour = blend(colour, "#a8c8ff", np.exp(-(from_moon - 1) * 1.5) * 0.62)
    p.paint(blend(colour, "#b0c8ff", bell(from_moon - 2.15, 0.2) * 0.06))
    milky_way(c)
    stars(c)
    with c.at(*moon_centre, moon_radius / 100):
        moon(c)


def milky_way_level(across: Field) -> Field:
    """The y of the middle of the band, which arches up from the left. `across` is from 0 to 1."""
    return np.asarray(480 * np.exp(-across * 2.9) - 70)


def milky_way(c: Canvas) -> None:
    """A faint band with a dark lane along it, and a dust of small stars."""
    p = whole(c, 0.25)
    mottle = noise(p.x / 95, p.y / 80, 5)
    off = p.y - milky_way_level(p.x / c.width)
    lane = bell(off - 110 * (noise(p.x / 110 + 7, p.y / 110, 5) - 0.5), 20)
    density = bell(off, 105) * (0.35 + 0.75 * mottle) * (1 - 0.5 * lane) + 0.2 * bell(off, 230)
    p.shine(ramp(density, "#000000", "#0a1434", "#22306c", "#60609c"))
    for _ in range(int(c.width * 1.1)):
        across = c.random.random()
        y = c.random.gauss(float(milky_way_level(np.array(across))), 62)
        speck = oval(across * c.width, y, c.random.uniform(0.35, 0.8))
        c.fill(speck[::10], c.random.choice(("#e0e8ffa0", "#e0e8ff60")))


def stars(c: Canvas) -> None:
    """Small stars that thin out towards the horizon, and a few that twinkle."""
    for _ in range(int(c.width / 4)):
        x, y = c.random.uniform(0, c.width), c.random.triangular(0, HORIZON - 30, 0)
        size = c.random.random() ** 5
        c.glow(x, y, 3 + 9 * size, "#b8ccff70")
        c.fill(oval(x, y, 0.55 + 1.3 * size)[::10], c.random.choice(STARLIGHT))
    for across, y, scale in BRIGHT_STARS:
        with c.at(across * c.width, y, scale):
            c.glow(0, 0, 44, "#ffe0b080")
            c.fill(star(4, 17, 3), "#fff4d0")
            c.glow(0, 0, 12, "#ffffff")


def moon(c: Canvas) -> None:
    """A full moon of radius 100, the colour of cream."""
    c.glow(0, 0, 210, "#fff0d0")
    p = Patch(c, oval(0, 0, 102))
    out = np.hypot(p.x, p.y)
    front = np.sqrt(np.maximum(0, 1 - (out / 100) ** 2))
    bulge = 0.8 + 0.25 * front
    x, y = p.x / bulge, p.y / bulge
    seas = ease(noise(x / 46 + 3, y / 46 + 11, 4), 0.45, 0.66)
    heights = np.zeros_like(out)
    for across, down, radius in CRATERS:
        from_middle = np.hypot(x - across, y - down) / radius
        heights += radius * (
            0.05 * bell(from_middle - 1.1, 0.25) - 0.2 * ease(from_middle, 1.1, 0.6)
        )
    right, downwards = p.slopes(heights)
    tone = 0.76 + 0.0013 * (p.x - p.y) - 0.2 * seas + 0.2 * (right - downwards)
    tone += 0.03 * heights.clip(-3, 1)
    colour = ramp(tone, "#a8a0e0", "#d0c0e4", "#f4e0d4", "#fff4d4", "#fffef0")
    p.paint(blend(colour, rgb("#fffcec"), ease(out, 86, 101) * 0.8), ease(out, 102, 97.5))
