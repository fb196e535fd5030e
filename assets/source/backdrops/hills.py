"""Balloon hills: a morning valley, seen from a flowered hilltop."""

import numpy as np

from assets.source.illustrations.balloons import CREAM, GOLD, NAVY, ORANGE, PINK, PLUM, RED, TEAL
from assets.source.kit.canvas import Canvas, Fade, curve, join, loop, oval, polygon, rect

from .hills_meadow import hilltop
from .hills_village import balloon, tree, village
from .lighting import (
    FOCUS,
    Field,
    Patch,
    bell,
    billow,
    blend,
    bloom,
    chance,
    ease,
    is_tall,
    noise,
    ramp,
    rgb,
    soften,
    sunlight,
    survey,
    whole,
    wings,
)

HORIZON, EYE = 545, 330
HAZE = "#c4e0e4"
CROPS = (
    "#3fa650",
    "#8fd040",
    "#f8cf48",
    "#62ba48",
    "#bcdc4c",
    "#4cb058",
    "#f2b444",
    "#7cc840",
    "#a888e0",
)
CLOUD = ("#84a0e8", "#a8b4f0", "#e4d4f0", "#fff4e4", "#ffffff")


def paint(c: Canvas) -> None:
    hero, landmark = wings(c)
    sky(c, hero + 90)
    with c.at(c.width / 2, HORIZON):
        mountains(c)
    soften(c, 1.3)
    with c.at(c.width / 2, HORIZON):
        valley(c)
        with c.at(190, 232, 0.8):
            sailboat(c)
        fleet(c)
    with c.at(landmark, *((800, 0.72) if is_tall(c) else (690, 1))):
        village(c)
    with c.at(landmark, *((128, 0.92) if is_tall(c) else (222, 1.36)), 3):
        balloon(c, (NAVY, TEAL, CREAM, GOLD, ORANGE, RED, "#b02c86"), chevrons=True)
    sunbeams(c, hero + 90)
    hilltop(c, hero)
    bloom(c, 0.1, "#173a78")


def sky(c: Canvas, sun: float) -> None:
    p = whole(c, 0.3)
    colour = ramp(p.y / 590, "#1670dc", "#2c9cec", "#6cc8f4", "#bce8ec", "#ffdcb4")
    colour = blend(colour, "#fff4c8", bell(np.hypot(p.x - sun, p.y - 330), 300) * 0.6)
    wisps = noise(p.x / 420 + p.y / 300, p.y / 46 + p.x / 300, 5)
    p.paint(blend(colour, "#ffffff", ease(wisps, 0.5, 0.85) * 0.4))
    c.glow(sun, 330, 190, "#fffbe0")
    with c.at(c.width / 2, 0):
        for x, y, scale in (
            (-1060, 480, 1.5), (-740, 500, 1.9), (-130, 510, 1.05), (250, 520, 1.2), (720, 520, 2),
            (1090, 490, 1.4), (-720, 170, 1.2), (-150, 210, 0.65), (330, 150, 0.75),
            (960, 170, 0.9), (-1060, 110, 0.7),
        ):  # fmt: skip
            with c.at(x, y, scale):
                cloud(c)


def cloud(c: Canvas) -> None:
    balls = []
    for tier, count in ((1, 13), (0.6, 12), (0.2, 12)):
        for along in np.linspace(-1, 1, count):
            swell = (1 - along**2) * c.random.uniform(0.5, 1.05)
            x = float(along * 150 + c.random.uniform(-10, 10))
            balls.append(
                (x, float(-swell * 62 * tier), float(11 + swell * c.random.uniform(17, 30)))
            )
    billow(c, [(-35, -20, 36), (35, -20, 36), *balls], CLOUD, 11, fade=0.3)


def peaks(x: Field, z: Field) -> Field:
    crests = sum(
        (1 - np.abs(2 * noise(x / size + z / size / 2 + 9, z / size - x / size / 2) - 1)) * size
        for size in (1700, 700, 280, 110)
    )
    return np.asarray(
        (crests / 2790) ** 1.7 * bell(z - 11500, 2500) * (1250 + np.abs(x).clip(0, 7000) / 12)
    )


def mountains(c: Canvas) -> None:
    p = Patch(c, rect(-c.width / 2, -170, c.width, 240), 0.5)
    z, seen = survey(p, peaks, EYE, 6000, 13000)
    x = p.x * z / FOCUS
    height, light = peaks(x, z), ease(sunlight(peaks, x, z, 70), -0.35, 0.4)
    snow = ease(height + 400 * noise(x / 130, z / 400, 2), 1080, 1140)
    colour = blend(ramp(light, "#6478cc", "#b4a4dc"), ramp(light, "#a4b0ec", "#fff4e4"), snow)
    p.paint(blend(colour, HAZE, ease(p.y, -70, 45)), seen)


def from_river(x: Field, z: Field) -> Field:
    return np.asarray(np.abs(x - 60 - 230 * np.sin(np.log(z) * 6.2 + 0.6) * (z / 1500) ** 0.6))


def downs(x: Field, z: Field) -> Field:
    swell = noise(x / 620 + 3.3, z / 560) * (150 + z / 26)
    return np.asarray(swell * ease(from_river(x, z), 50, 620 + z / 8))


def valley(c: Canvas) -> None:
    p = Patch(c, rect(-c.width / 2, -40, c.width, 500), 0.6)
    z, seen = survey(p, downs, EYE, 500, 8000)
    x = p.x * z / FOCUS
    v = (z - 0.35 * x) / 210 + 1.2 * noise(x / 700, z / 700)
    u = (x + 0.3 * z) / 230 + 5 * chance(v, v * 0)
    colour = np.array([rgb(crop) for crop in CROPS])[(chance(u, v) * len(CROPS)).astype(int)]
    furrows = np.sin(u * 75) * (chance(v, u) > 0.5) * ease(z, 3000, 900)
    colour *= (0.9 + 0.06 * furrows + 0.2 * noise(x / 70, z / 70, 2))[..., None]
    hedge = np.maximum(np.abs(u % 1 - 0.5), np.abs(v % 1 - 0.5)) + 0.03 * noise(x / 7, z / 12)
    colour = blend(colour, "#2c8450", ease(hedge, 0.475, 0.495) * 0.8)
    light = sunlight(downs, x, z, 20)
    colour = blend(colour, "#fff498", ease(light, 0, 0.5) * 0.4)
    colour = blend(colour, colour * rgb("#68b8d8"), ease(light, 0.05, -0.4) * 0.8)
    bank = from_river(x, z) + 14 * noise(x / 50, z / 50)
    colour = blend(blend(colour, "#62b850", ease(bank, 135, 115)), "#f4e8b0", ease(bank, 86, 80))
    water = ramp(
        ease(z, 700, 3000) * 0.6 + noise(x / 45, z / 9, 2) * 0.4, "#1c84d8", "#58c4f0", "#e8fcff"
    )
    colour = blend(colour, water, ease(bank, 77, 73))
    p.paint(blend(colour, HAZE, 1 - np.exp(-((z / 5200) ** 1.5))), seen)
    copses(c, p, z, (seen > 0.9) & (hedge > 0.49) & (bank > 110) & (z < 4200) & (z > 800))


def copses(c: Canvas, p: Patch, z: Field, hedgerow: Field) -> None:
    spots = np.argwhere(hedgerow).tolist()
    for row, column in sorted(c.random.sample(spots, int(c.width / 11))):
        away = float(z[row, column])
        with c.at(p.x[row, column], p.y[row, column], c.random.uniform(380, 620) / away):
            tree(c, HAZE, min(0.8, away / 6500))


def sailboat(c: Canvas) -> None:
    c.haze(oval(0, 12, 24, 9), "#ffffff70", 2)
    c.mould(polygon((-26, -7), (28, -8), (18, 4), (-20, 4)), RED, 3)
    c.mould(join((1, -10), curve((1, -62), (18, -38), (25, -10))), "#ffffff", 5)
    c.mould(polygon((-2, -54), (-2, -10), (-24, -10)), GOLD, 4)


def fleet(c: Canvas) -> None:
    for x, y, scale, colours in (
        (-60, -150, 0.17, (RED, CREAM)), (60, -265, 0.26, (GOLD, ORANGE)),
        (275, -130, 0.3, (PLUM, PINK)), (-270, -420, 0.46, (TEAL, CREAM)),
        (900, -220, 0.55, (PINK, CREAM)), (-930, -270, 0.7, (RED, GOLD)),
    ):  # fmt: skip
        with c.at(x, y, scale, -3):
            balloon(c, colours, haze=max(0, 0.48 - scale))


def sunbeams(c: Canvas, sun: float) -> None:
    p = whole(c, 0.12)
    turn, far = np.arctan2(p.y - 330, p.x - sun), np.hypot(p.x - sun, p.y - 330)
    rays = ease(noise(np.cos(turn) * 7 + 20, np.sin(turn) * 7 + 20), 0.4, 0.9)
    p.shine(rgb("#ffe0a0") * (rays * bell(far, 650) * ease(far, 20, 200) * 0.2)[..., None])


def paint_life(c: Canvas, frame: int) -> None:
    """A swallow."""
    beat = (1, 0.4, -0.85, -0.3)[frame]
    wing = join(
        curve((110, 0), (110, -150), (-20, -310), (-230, -420)),
        curve((-230, -420), (-120, -250), (-80, -120), (-90, 0)),
    )
    body = loop((320, -20), (250, -95), (130, -65), (-60, -35), (-210, 25), (-20, 105), (190, 85))
    with c.at(540, 510 + 25 * beat):
        c.mould(wing * (0.8, 0.85 * beat) + (90, 0), "#1c2c78", 20)
        for tip in ((-500, -80), (-480, 170)):
            c.mould(polygon((-60, -25), tip, (-60, 90)), "#2c58cc", 14)
        c.mould(polygon((300, -45), (395, -12), (295, 12)), GOLD, 10)
        c.mould(body, "#2c58cc", 50, 0.5)
        with c.inside(body):
            c.fill(oval(40, 105, 250, 90), Fade(("#ffffff", "#d8b8b8")))
            c.fill(oval(275, 45, 95, 62), Fade(("#ff7848", RED)))
        c.mould(wing * (1, beat), Fade(("#58a0f4", "#2444b0")[:: -1 if beat > 0 else 1]), 26, 0.5)
        for feather in range(4):
            quill = curve(
                (50 - feather * 32, -50),
                (20 - feather * 28, -180 + feather * 18),
                (-150 + feather * 18, -345 + feather * 55),
            )
            c.stroke(quill * (1, beat), "#a8d8ff70", 9)
        for x, y, radius, colour in ((255, -38, 25, "#ffffff"), (260, -38, 18, "#141030")):
            c.fill(oval(x, y, radius), colour)
