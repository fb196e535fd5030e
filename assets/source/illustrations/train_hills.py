"""The country that the train crosses: flower fields, a village, a river and a meadow."""

import numpy as np

from assets.source.backdrops.air import cloud, layer, shafts
from assets.source.backdrops.hills_meadow import lupin
from assets.source.backdrops.hills_village import (
    BLOSSOM,
    LEAVES,
    balloon,
    cottage,
    steeple,
    tree,
    turf,
    windmill,
)
from assets.source.backdrops.lighting import Patch, blend, ease, noise, ramp, rgb
from assets.source.backdrops.plants import GREEN, tuft
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    curve,
    join,
    mirrored,
    oval,
    polygon,
    rect,
    ribbon,
)

from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    blade,
    butterfly,
    daisy,
    eye,
    moved,
    plump,
    sun,
)

GRASS = ("#d8ec68", "#8cd044", "#4cac48", "#2c8858")


def sky(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 600), Fade(("#2070e0", "#48b0f8", "#b0e8f8", "#fff0d0")))
    c.glow(1000, 0, 520, "#6848d8b0")
    c.glow(95, 95, 430, "#fff4b8")
    shafts(c, (95, 95), "#fffbe070", 620, 6)
    sun(c, 95, 95, 50)
    cloud(c, 930, 330, (170, 120), ("#9090d8", "#d8c0e8", "#fff0e8", WHITE))
    with c.at(895, 105, 0.72):
        balloon(c, (RED, CREAM, GOLD, CREAM, TEAL, CREAM), chevrons=True)
    with c.at(232, 255, 0.34):
        balloon(c, (VIOLET, CREAM))
    for x, y, scale in ((270, 70, 1), (330, 110, 0.75), (345, 45, 0.6), (470, 45, 0.7)):
        with c.at(x, y, scale, -10):
            for wing in (-1, 1):
                c.fill(ribbon(curve((0, 0), (14 * wing, -14), (36 * wing, -8)), 7, 6, 0), "#283878")
    for x, y, height in ((590, 300, 220), (830, 322, 200), (710, 235, 290)):
        with c.at(x, y, height / 200):
            mountain(c)


def mountain(c: Canvas) -> None:
    """Its summit is at the origin."""
    west = polygon((-190, 200), (-92, 84), (-66, 72), (-30, 24), (0, 0))
    east = polygon((0, 0), (36, 40), (58, 50), (104, 112), (190, 200))
    spur = polygon((40, 200), (4, 130), (22, 92), (-8, 56), (8, 30), (0, 0))
    snow = polygon(
        (-70, 62), (-44, 76), (-32, 54), (-12, 88), (8, 62), (32, 84), (42, 62), (80, 74)
    )
    c.fill(join(west, east), Fade(("#9080d8", "#a8a0e8", "#d0e0f8")))
    with c.inside(join(west, east)):
        c.fill(join(snow, (80, -2), (-70, -2)), Fade((WHITE, "#fff0f0")))
    c.fill(join(east, spur), Fade(("#4848c058", "#3838a878", "#4860c030")))


def flower_field(c: Canvas, ridge: Shape, width: float, *colours: str) -> None:
    """Rows that run over the brow of a hill, and widen as they come nearer."""
    p = Patch(c, join(ridge, (ridge[-1, 0], 1010), (ridge[0, 0], 1010)))
    depth = (p.y - np.interp(p.x, *ridge.T)).clip(0)
    row = (p.x - ridge[:, 0].mean() + depth**0.7 * 9) / (width + depth * 0.14) + 50
    heads = noise(p.x / width * 3.2, p.y / width * 3.8)
    across = row % 1 - 0.45
    field = np.array([rgb(colour) for colour in colours])[(row / 2).astype(int) % len(colours)]
    field = blend(field, field * rgb("#9868b0"), ease(across + (0.5 - heads) * 0.3, -0.1, 0.5))
    field = blend(field, CREAM, ease(heads - across, 0.55, 1.2) * 0.45)
    field = blend(field, "#207048", ease(abs(row % 1 - 0.5) - heads * 0.16, 0.28, 0.38))
    p.paint(blend(field, "#fff0e0", ease(depth, 45, 0) * 0.3))


def country(c: Canvas) -> None:
    flower_field(
        c, curve((520, 520), (700, 430), (860, 400), (1010, 420)), 13, VIOLET, "#c088f8", GOLD
    )
    turf(c, curve((-10, 425), (110, 405), (280, 450), (560, 560), (1010, 580)), *GRASS)
    with c.at(85, 440, 1.05):
        windmill(c)
    with c.at(178, 470, 0.8):
        steeple(c)
    flower_field(
        c, curve((-10, 530), (140, 505), (330, 540), (600, 700)), 15, RED, GOLD, PINK, ORANGE
    )
    for x, y, wall, roof in ((30, 500, CREAM, RED), (135, 498, "#ffd98a", "#3c6cd0")):
        with c.at(x, y, 0.9):
            cottage(c, wall, roof)
    for x, y, scale, leaves in (
        (15, 430, 0.8, BLOSSOM),
        (975, 430, 0.9, BLOSSOM),
        (900, 410, 0.6, LEAVES),
        (35, 650, 1.3, BLOSSOM),
    ):
        with c.at(x, y, scale):
            tree(c, leaves=leaves)
    turf(c, curve((-10, 760), (250, 770), (600, 720), (1010, 690)), *GRASS)
    river = curve((600, 722), (520, 770), (500, 830), (570, 910), (520, 1020))
    spread = (river[:, 1:] - 690) * (0.42, 0)
    c.fill(join(river - spread * 1.12, (river + spread * 1.12)[::-1]), "#f8e8b0")
    p = Patch(c, join(river - spread, (river + spread)[::-1]))
    ripples = noise(p.x / 30, p.y / 3.5, 2)
    p.paint(
        blend(
            ramp((p.y - 720) / 280, "#b0f0f8", "#38b8f0", "#2070d0"),
            WHITE,
            ease(ripples, 0.62, 0.8) * 0.6,
        )
    )
    for x, y, scale, leaves in (
        (200, 830, 1.1, BLOSSOM),
        (700, 790, 0.8, BLOSSOM),
        (860, 760, 0.7, LEAVES),
    ):
        with c.at(x, y, scale):
            tree(c, leaves=leaves)


def meadow(c: Canvas) -> None:
    with c.at(505, 935, 0.95):
        boat(c)
    flower_field(c, curve((620, 1010), (690, 880), (840, 800), (1010, 770)), 22, VIOLET, "#b878f8")
    turf(c, curve((-10, 880), (180, 885), (360, 930), (460, 1010)), *GRASS)
    for _ in range(70):
        x = c.random.uniform(0, 400)
        tuft(c, x, c.random.uniform(895 + x * x / 2600, 1010), 22, GREEN, 0.62)
    with c.at(300, 935):
        sheep(c)
    for x, colour in ((665, PINK), (700, WHITE), (738, "#5868e8"), (772, PINK)):
        with c.at(x, 1040, c.random.uniform(0.85, 1.1), (x - 720) / 7):
            lupin(c, colour)
    with layer(c):
        for x, y, radius in ((950, 850, 50), (865, 915, 44), (960, 960, 40)):
            c.mould(ribbon(curve((x, y), (x + 8, y + 80), (x, 1040)), 8), "#389848", 3)
            with c.at(x + 6, y + 90, 1, -60):
                blade(c, 70, 40, "#38a048")
            daisy(c, x, y, radius, GOLD, 15)
            plump(c, oval(x, y, radius * 0.4), "#884020", 0.2, 2)
        for x, y, colour in (
            (30, 860, RED),
            (95, 880, GOLD),
            (160, 915, PINK),
            (55, 945, ORANGE),
            (120, 970, RED),
        ):
            with c.at(x, y, 1, (x - 80) / 8):
                tulip(c, colour)
    with c.at(790, 835, 0.6, 20):
        butterfly(c, ORANGE)


def tulip(c: Canvas, colour: str) -> None:
    c.mould(ribbon(curve((0, 0), (4, 70), (0, 160)), 6), "#48a848", 3)
    for degrees in (-22, 24):
        with c.at(2, 140, 1, degrees):
            blade(c, 110, 26, "#289858")
    cup = mirrored(curve((0, -54), (14, -38), (15, -12), (0, 4)))
    for x, degrees in ((0, 0), (-7, -12), (7, 12)):
        plump(c, moved(cup, x, 0, degrees), colour, 0.4, 2)


def sheep(c: Canvas) -> None:
    c.haze(oval(8, 30, 54, 8), "#12485880", 3)
    for x in (-26, -12, 14, 28):
        c.mould(rect(x - 4, 0, 8, 30), "#504060", 3)
    for x, y in (*oval(0, -12, 34, 18)[::12], (-12, -12), (12, -12)):
        plump(c, oval(x, y, 16), WHITE, 0)
    for x in (22, 62):
        plump(c, oval(x, -32, 11, 6), "#f0b8a8")
    plump(c, oval(42, -24, 16, 19), "#ffd8c0", 0, 3)
    plump(c, oval(42, -43, 14, 9), WHITE, 0)
    for x in (36, 49):
        eye(c, x, -26, 3, INK)
    c.fill(oval(43, -15, 3.5, 2.5), PINK)


def boat(c: Canvas) -> None:
    c.haze(oval(4, 14, 52, 8), "#103880a0", 3)
    plump(c, polygon((2, -14), (2, -100), (46, -14)), WHITE, 0)
    plump(c, polygon((-3, -14), (-3, -86), (-38, -14)), GOLD, 0)
    c.line((0, -104), (0, 0), "#784838", 3)
    c.mould(polygon((-48, -8), (50, -8), (34, 12), (-32, 12)), RED, 6)
