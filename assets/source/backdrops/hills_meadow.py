"""The flowered hilltop where the hero stands."""

from collections.abc import Sequence

import numpy as np

from assets.source.illustrations.balloons import GOLD, PINK, RED
from assets.source.kit.canvas import Canvas, Fade, curve, mix, oval, petal, polygon, rect, ribbon

from .hills_village import BLOSSOM, LEAVES, SHADOW, turf
from .lighting import billow, is_tall

PETALS = ("#ffffff", "#ffffff", GOLD, PINK, RED)


def hilltop(c: Canvas, hero: float) -> None:
    ridge = curve(
        (-720, 800),
        (-380, 790),
        (-60, 822),
        (220, 885),
        (520, 962),
        (900, 945),
        (1250, 895),
        (1750, 870),
    )
    ridge += (hero, 55 * is_tall(c))
    for aside, scale, leaves in ((530, 1.3, LEAVES), (175, 0.88, BLOSSOM)):
        with c.at(hero - aside, 822 + 55 * is_tall(c), scale):
            great_tree(c, leaves)
    turf(c, ridge, "#f0f478", "#a8dc40", "#62bc38", "#238448")
    for x in np.arange(hero - 640, hero + 190, 68):
        with c.at(x, float(np.interp(x, *ridge.T)) + 14):
            fence(c, float(np.interp(x - 68, *ridge.T) - np.interp(x, *ridge.T)))
    for _ in range(int(c.width * 1.6)):
        x, depth = c.random.uniform(0, c.width), c.random.triangular(0, 210, 0)
        with c.at(x, float(np.interp(x, *ridge.T)) + depth + 2, 0.5 + depth / 150):
            green = mix("#d8f068", "#1c7c44", min(1, depth / 260 + c.random.random() * 0.45))
            lean = c.random.uniform(-6, 8)
            c.fill(
                polygon((-1.4, 0), (lean / 3 - 1, -9), (lean, -17), (lean / 3 + 1, -8), (1.4, 0)),
                green,
            )
    c.glow(hero, 930, 210, "#fff8a070")
    for _ in range(int(c.width / 6)):
        x, depth = c.random.uniform(0, c.width), c.random.uniform(8, 170)
        y = float(np.interp(x, *ridge.T)) + depth
        if np.hypot((x - hero) / 150, (y - 950) / 45) > 1:
            with c.at(x, y, 0.16 + depth / 480):
                flower(c, c.random.choice(PETALS))
    for x in (hero - 610, hero - 400, hero - 205, c.width - 50):
        with c.at(x, 1020, 0.75 if is_tall(c) else 1):
            border(c)


def fence(c: Canvas, fall: float) -> None:
    c.haze(polygon((-4, 0), (6, -2), (44, 12), (32, 14)), SHADOW, 2)
    for y in (-44, -22):
        c.mould(ribbon(polygon((-62, y + fall), (0, y)), 8), "#d89858", 3)
    c.mould(rect(-6, -52, 12, 54), Fade(("#f0bc78", "#a86840")), 5)
    c.mould(oval(0, -53, 7, 5), "#f8d498", 4)


def flower(c: Canvas, colour: str) -> None:
    c.haze(oval(7, 12, 22, 12), "#0c484850", 2)
    count = 11 if colour in ("#ffffff", GOLD) else 6
    for turn in np.linspace(0, 2 * np.pi, count, endpoint=False) + c.random.random():
        cos, sin = np.cos(turn), np.sin(turn)
        leaf = oval(13, 0, 11, 48 / count)[::5] @ [[cos, sin * 0.8], [-sin, cos * 0.8]]
        c.fill(leaf, Fade((mix(colour, "#fff8e0", 0.3), mix(colour, "#6848a0", 0.22))))
    c.mould(oval(0, -1, 6.5, 5.5), "#ffa820", 5)


def lupin(c: Canvas, colour: str) -> None:
    c.stroke(curve((0, 0), (3, -60), (0, -160)), "#2c8848", 3)
    for tier in range(10):
        for side in (1, -1, 0):
            tint = mix(colour, "#fff0f8", tier / 24 - side * 0.12 + 0.12)
            x = side * (11 - tier * 0.8) + c.random.uniform(-2.5, 2.5)
            y = -75 - tier * 9.5 + 5 * (side == 0) + c.random.uniform(-2, 2)
            c.mould(oval(x, y, 5.6 - tier * 0.25), tint, 4)


def great_tree(c: Canvas, leaves: Sequence[str]) -> None:
    """Near enough to show its boughs and each leaf."""
    c.mould(ribbon(curve((0, 20), (6, -60), (-4, -150)), 40, 22, 14), "#8a5440", 10, 0.1)
    for side in (-1, 1):
        bough = curve((4, -55), (side * 34, -100), (side * 78, -130))
        c.mould(ribbon(bough, 16, 6), "#7a4634", 5, 0.1)
    for x, y, radius in (
        (0, -190, 62), (-8, -240, 46), (56, -212, 44), (-62, -204, 46), (92, -150, 42),
        (-96, -146, 42), (34, -158, 42), (-32, -164, 38),
    ):  # fmt: skip
        c.fill(oval(x, y, radius * 0.85), leaves[1])
        for _ in range(radius * 7):
            turn, out = c.random.uniform(0, 2 * np.pi), c.random.random() ** 0.5
            u, v = out * np.cos(turn), out * np.sin(turn)
            tone = 0.48 - 0.2 * u - 0.33 * v - x / 800 + c.random.uniform(-0.1, 0.1)
            index, share = divmod(min(0.99, max(0, tone)) * (len(leaves) - 1), 1)
            with c.at(x + u * radius, y + v * radius * 0.9, 1, c.random.uniform(0, 180)):
                c.fill(
                    oval(0, 0, 6.5, 4)[::10], mix(leaves[int(index)], leaves[int(index) + 1], share)
                )


def border(c: Canvas) -> None:
    """A clump of tall flowers in shade, to frame the view."""
    for x, colour in ((-60, "#7848d8"), (-15, "#e858a8"), (30, "#5868e8")):
        with c.at(x, 0, c.random.uniform(0.85, 1.2), x / 6):
            lupin(c, colour)
    billow(c, [(x, abs(x) / 3 - 25, 40) for x in (0, -50, 50, -90, 90)], LEAVES[:3], 8)
    for _ in range(22):
        x = c.random.randint(-100, 100)
        with c.at(
            x,
            c.random.uniform(-15, 20),
            c.random.uniform(0.7, 1.1),
            x / 2 + c.random.uniform(-20, 20),
        ):
            c.mould(petal(95, 28), Fade(("#58b848", "#0c4848")), 6, 0.15)
            c.line((0, 0), (0, -80), "#c8f08040", 1.5)
    for x, y in ((-70, -70), (-20, -92), (30, -66), (78, -48), (-30, -40)):
        with c.at(x, y, c.random.uniform(0.8, 1.15), x / 4):
            flower(c, c.random.choice(PETALS))
