"""What is built and grown in the hills: balloons, a windmill, cottages and trees."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from assets.source.illustrations.balloons import CREAM, GOLD, PROFILE, RED, TEAL, basket
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    curve,
    join,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
    ribbon,
)

from .lighting import Patch, bell, billow, blend, ease, lathe, noise, ramp, rgb, rounded

LEAVES = ("#124c54", "#1f7c4c", "#4cac40", "#a4d848", "#ecf488")
BLOSSOM = ("#7c3c8c", "#cc5ca0", "#f890b8", "#ffc8d4", "#fff4ec")
TIMBER, SHADOW, SKYLIGHT = "#7a4634", "#12485870", "#b8e0ff"


def balloon(c: Canvas, colours: Sequence[str], chevrons: bool = False, haze: float = 0) -> None:
    """Each gore swells between its seams, and the burner glows through the cloth."""
    basket(c)
    for x in (-17, 17):
        c.mould(oval(x, 174, 3.6, 5.5), "#f0d8a0", 3)
    p = Patch(c, mirrored(PROFILE))
    radius = np.interp(p.y, PROFILE[:, 1], PROFILE[:, 0]) + 0.01
    flare = np.interp(p.y, PROFILE[:, 1], np.gradient(PROFILE[:, 0], PROFILE[:, 1]))
    turn = np.arcsin((p.x / radius).clip(-1, 1))
    gore = turn * 10 / np.pi + 10
    swell, level = gore % 1 - 0.5, p.y + 0.13 * radius * np.cos(turn)
    band = (level + 104 + 11 * np.abs(gore % 2 - 1)) / 34.5
    index = band.clip(0, len(colours) - 1) if chevrons else gore % len(colours)
    cloth = np.array([rgb(colour) for colour in colours])[index.astype(int)]
    right = np.sin(turn + 0.5 * swell) / np.hypot(1, flare)
    lit = rounded(cloth, right, -flare / np.hypot(1, flare) * 0.8, 0.4, SKYLIGHT)
    lit = blend(
        lit, "#582860", ease(np.abs(swell), 0.42, 0.52) * 0.3 + bell(level % 17 - 8, 0.5) * 0.08
    )
    lit += rgb("#ff9820") * bell(np.hypot(p.x, p.y - 108), 38)[..., None] * 0.7
    p.paint(blend(lit, "#c4e0f0", np.full_like(turn, haze)))
    if chevrons:
        garland(c)
    c.fill(oval(0, 126, 19.5, 4), Fade(("#8a2c40", "#ffb040")))
    c.glow(0, 135, 36, "#ffd45e")
    c.fill(mirrored(curve((0, 122), (4, 136), (0, 144))), Fade((GOLD, "#ffffff")))


def garland(c: Canvas) -> None:
    for left, right in pairwise(np.linspace(-np.pi / 2, np.pi / 2, 6)):
        turns = np.linspace(left, right, 13)
        sag = 13 * np.sin(np.linspace(0, np.pi, 13))
        swag = np.column_stack(((98 - sag / 5) * np.sin(turns), 6 + sag + 4 * np.cos(turns)))
        c.stroke(swag + np.array((0.8, 2)), "#70203050", 2.4)
        c.stroke(swag, CREAM, 1.8)
        c.mould(oval(swag[0, 0], swag[0, 1], 2.8), GOLD, 2.5, 0.9)


def tree(c: Canvas, air: str = CREAM, haze: float = 0, leaves: Sequence[str] = LEAVES) -> None:
    c.haze(oval(14, 0, 28, 5), SHADOW, 1.5)
    c.fill(ribbon(polygon((0, 1), (0, -24)), 7, 4), mix(TIMBER, air, haze))
    crown = (
        (0, -52, 15),
        (-14, -41, 14),
        (14, -40, 14),
        (0, -36, 15),
        (-18, -25, 12),
        (18, -24, 12),
        (0, -22, 13),
    )
    balls = [(x + c.random.uniform(-3, 3), y + c.random.uniform(-3, 3), r) for x, y, r in crown]
    billow(c, balls, [mix(leaf, air, haze) for leaf in leaves], 4)


def turf(c: Canvas, ridge: Shape, *colours: str) -> None:
    """Grass below a ridge, from its sunlit crest down into shade."""
    p = Patch(c, join(ridge, (ridge[-1, 0], 1010), (ridge[0, 0], 1010)), 0.7)
    depth = p.y - np.interp(p.x, *ridge.T)
    patches = noise(p.x / 90, depth / 20, 3) * 0.36 + noise(p.x / 2, p.y / 6) * 0.09
    p.paint(ramp(depth.clip(0) ** 0.8 / 85 + patches - 0.18, *colours))


def village(c: Canvas) -> None:
    ridge = curve((-520, 330), (-330, 170), (-160, 50), (20, -8), (220, 10), (420, 70), (700, 40))
    c.haze(ribbon(ridge, 70), "#e0f4e860", 22)
    turf(c, ridge, "#d8ec68", "#8cd044", "#4cac48", "#2c8858")
    lane = curve((50, 6), (10, 40), (40, 80), (-30, 130), (-130, 190), (-150, 300))
    c.fill(ribbon(lane, 16, 30, 60), "#58984080")
    c.fill(ribbon(lane, 12, 24, 52), Fade(("#fff0c0", "#e0b880")))
    for x, y, scale in (
        (140, 8, 0.9),
        (185, 22, 1.1),
        (-60, 16, 0.7),
        (330, 56, 1.2),
        (480, 80, 1.5),
    ):
        with c.at(x, y, scale):
            tree(c)
    with c.at(45, 10, 1.35):
        windmill(c)
    with c.at(-92, 62, 1):
        steeple(c)
    for x, y, scale, wall, roof in (
        (-62, 72, 1, CREAM, RED), (-160, 98, 1, "#ffd98a", "#3c6cd0"),
        (105, 78, 1.1, "#ffd0c4", TEAL), (250, 100, 1.2, CREAM, RED),
        (-95, 128, 1.25, CREAM, "#f07838"), (52, 142, 1.4, "#ffe4a0", RED),
        (-235, 160, 1.15, "#ffd0c4", RED), (375, 140, 1.3, "#ffd98a", "#3c6cd0"),
    ):  # fmt: skip
        with c.at(x, y, scale):
            cottage(c, wall, roof)
    for x, y, scale, leaves in (
        (165, 150, 1.3, BLOSSOM), (-150, 165, 0.9, BLOSSOM), (-290, 200, 1.1, LEAVES),
        (235, 190, 1.6, LEAVES), (10, 200, 1, LEAVES), (500, 190, 1.7, BLOSSOM),
    ):  # fmt: skip
        with c.at(x, y, scale):
            tree(c, leaves=leaves)


def window(c: Canvas, x: float, y: float) -> None:
    c.fill(rect(x - 4, y - 1, 8, 10), TIMBER)
    c.fill(rect(x - 3, y, 6, 8), Fade(("#2c4c9c", "#90d8f8")))
    c.line((x, y), (x, y + 8), CREAM, 0.8)
    c.line((x - 5, y + 9.5), (x + 5, y + 9.5), "#f05878", 2)


def cottage(c: Canvas, wall: str, roof: str) -> None:
    c.haze(polygon((-20, 0), (44, -5), (70, 4), (6, 7)), SHADOW, 2)
    side = polygon((16, -27), (46, -28), (46, -3), (16, 1))
    c.fill(
        side,
        Fade((mix(wall, "#40307c", 0.65), mix(wall, "#7060b0", 0.38), mix(wall, "#7060b0", 0.3))),
    )
    c.fill(
        polygon((0, -45), (16, -25), (16, 1), (-17, -1), (-17, -25)),
        Fade((mix(wall, TIMBER, 0.3), wall, wall)),
    )
    c.line((-16, -23), (16, -22), TIMBER, 1.4)
    slope = join(curve((0, -48), (8, -33), (19, -22)), curve((51, -25), (40, -35), (31, -49)))
    c.mould(slope, Fade((mix(roof, GOLD, 0.35), roof, mix(roof, "#402060", 0.25))), 2)
    with c.inside(slope):
        for row in range(5):
            for x in range(row % 2 * 3, 54, 6):
                c.stroke(oval(x, -46 + row * 5 - x / 16, 3, 2.4)[:60:6], "#40184850", 0.7)
    c.stroke(curve((1, -48), (-9, -33), (-21, -22)), mix(roof, GOLD, 0.2), 3.6)
    c.mould(rect(21, -56, 6, 12), "#d89878", 1.5)
    c.fill(mirrored(curve((0, -16), (3.5, -14), (4, 0))) - (8, 0), TIMBER)
    for x, y in ((7, -17), (0, -35), (25, -18), (38, -19)):
        window(c, x, y)
    billow(c, ((16, -1, 5), (23, -1, 4), (-19, -3, 5)), LEAVES, 2)


def tower(c: Canvas, profile: Shape, colour: str, course: float) -> None:
    """A round wall or roof, laid in courses."""
    c.fill(mirrored(profile), colour)
    with c.inside(mirrored(profile)):
        for y in np.arange(profile[0, 1], profile[-1, 1], course):
            c.stroke(curve((-34, y), (0, y + 3), (34, y)), "#70404030", 0.8)
    lathe(c, profile, 0.2, SKYLIGHT)


def steeple(c: Canvas) -> None:
    tower(c, polygon((14, -82), (16, 0)), CREAM, 7)
    tower(c, curve((0, -135), (8, -102), (20, -80)), TEAL, 6)
    c.mould(oval(0, -136, 3), GOLD, 2)
    c.mould(oval(-2, -66, 7.5), GOLD, 2)
    c.fill(oval(-2, -66, 5.5), "#ffffff")
    c.stroke(polygon((-2, -70), (-2, -66), (1, -65)), TIMBER, 1)
    window(c, -2, -46)


def windmill(c: Canvas) -> None:
    c.haze(oval(28, 1, 58, 7), SHADOW, 2.5)
    tower(c, curve((17, -88), (22, -45), (30, 2)), CREAM, 6)
    tower(c, curve((0, -116), (15, -106), (23, -85)), RED, 5)
    c.mould(mirrored(curve((0, -20), (6, -16), (7, 2))) - (3, 0), "#3c6cd0", 2)
    window(c, -2, -56)
    c.stroke(curve((-31, -30), (0, -26), (31, -30)), TIMBER, 3)
    c.stroke(curve((-31, -38), (0, -34), (31, -38)), TIMBER, 1.2)
    for x in range(-30, 31, 6):
        c.line((x, -34 - x * x / 240), (x, -26 - x * x / 240), TIMBER, 1)
    for degrees in range(32, 392, 90):
        with c.at(-4, -90, 1, degrees):
            c.fill(polygon((14, 0), (74, 0), (74, 21), (14, 14)), Fade(("#ffffff", "#ffe0b0")))
            for x in range(14, 75, 10):
                c.line((x, 0), (x, 12.4 + x / 8.6), "#b87850", 1)
            c.line((14, 14), (74, 21), "#b87850", 1.2)
            c.line((14, 7), (74, 10), "#b87850", 0.7)
            c.fill(ribbon(polygon((0, 0), (79, 0)), 4, 2.4), TIMBER)
    c.mould(oval(-4, -90, 5), GOLD, 4, 0.7)
    billow(c, ((-28, -2, 8), (-18, 1, 6), (22, 1, 7), (32, 0, 6)), LEAVES, 3)
