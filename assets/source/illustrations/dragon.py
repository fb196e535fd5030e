"""A baby dragon toasts a knight's marshmallow, on a sunny castle. The sun is at the upper left."""

from itertools import pairwise

import numpy as np

from assets.source.backdrops.air import layer
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    loop,
    mirrored,
    mix,
    oval,
    petal,
    polygon,
    ribbon,
)

from . import dragon_castle as castle
from . import dragon_country as country
from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WHITE,
    cushion,
    eye,
    form,
    moved,
    plump,
    sausage,
    varnish,
)

SCALES, BELLY, SPINES, STEEL = "#50dc78", "#fff0a0", "#ff7038", "#c8d4f0"


def paint(c: Canvas) -> None:
    country.sky(c)
    country.hills(c)
    country.moat(c)
    with layer(c):
        castle.walls(c)
        with c.at(530, 606):
            dragon(c)
        with c.at(200, 612, 1.05):
            knight(c)
    with c.at(416, 380, 1, -106):
        flame(c)
    country.foreground(c)
    varnish(c)


def dragon(c: Canvas) -> None:
    """It sits at the origin."""
    for side, scale, degrees in ((-1, 0.94, 2), (1, 1, 4)):
        with c.at(58 * side, -160, scale, degrees):
            wing(c, side)
    tail(c)
    body = mirrored(curve((0, -240), (62, -216), (96, -120), (104, -44), (66, 0), (0, 8)))
    with form(c, body, SCALES, 0.25, 6):
        belly = oval(-10, -86, 64, 104)
        c.fill(belly, Fade((BELLY, "#ffd868")))
        with c.inside(belly):
            for y in range(-170, 10, 26):
                c.stroke(curve((-80, y - 8), (-10, y + 6), (60, y - 8)), "#e8983880", 3)
    for side in (-1, 1):
        with form(c, oval(84 * side, -44, 42, 48), SCALES, 0.25, 4):
            freckles(c, 96 * side, -64, 0.7)
        with c.at(76 * side - 8, 0, 1, 14 * side):
            for x in (-21, 0, 21):
                plump(c, moved(petal(24, 16), x, -30 + abs(x) / 3, x), CREAM, 0.5)
            with form(c, oval(0, 0, 35, 39), SCALES, 0.25, 4):
                c.fill(oval(0, 7, 21, 22), BELLY)
    for side in (-1, 1):
        for degrees in (-138, -104, -70):
            claw = moved(petal(30, 13), 40, -120, degrees)
            plump(c, moved(claw * (side, 1), -8, 0), WHITE, 0.5, 1.5)
        arm = sausage((72, -166), (68, -138), (42, -120), 40, 35)
        plump(c, moved(arm * (side, 1), -8, 0), SCALES, 0.25, 4)
    with c.at(-8, -296, 1, -8):
        head(c)


def freckles(c: Canvas, x: float, y: float, scale: float) -> None:
    for dx, dy, radius in ((0, 0, 11), (20, 14, 8), (-4, 24, 6), (22, -10, 5)):
        c.fill(oval(x + dx * scale, y + dy * scale, radius * scale), "#18a078")


def wing(c: Canvas, side: int) -> None:
    wrist = (112, -142)
    tips = ((250, -112), (226, -22), (146, 34), (20, 50))
    for (start, end), colour in zip(pairwise(tips), ("#f050a8", "#b850d8", "#8058e0"), strict=True):
        dip = (np.add(start, end) / 2) * 0.82 + np.multiply(wrist, 0.18)
        web = join(wrist, curve(start, (dip[0], dip[1]), end), *([(0, 0)] if end[0] < 50 else []))
        c.mould(
            web * (side, 1), Fade((mix(colour, VIOLET, 0.3), colour, mix(colour, PINK, 0.5))), 9
        )
    for x, y in tips[:3]:
        bend = ((wrist[0] + x) / 2 + 3, (wrist[1] + y) / 2 - 3)
        c.mould(sausage(wrist, bend, (x, y), 15, 7) * (side, 1), SCALES, 5)
    plump(c, moved(petal(28, 15), *wrist, 10) * (side, 1), CREAM, 0.5)
    plump(c, sausage((0, 0), (48, -84), wrist, 28, 20) * (side, 1), SCALES, 0.3)


def tail(c: Canvas) -> None:
    path = curve((70, -36), (160, -12), (188, 56), (160, 116), (176, 166), (226, 160))
    for i in range(14, 76, 11):
        (x, y), (dx, dy) = path[i], path[i + 1] - path[i]
        spine = moved(petal(58 - i / 2.6, 34 - i / 6), x, y, np.degrees(np.arctan2(dy, dx)))
        plump(c, spine, SPINES, 0.4)
    plump(c, ribbon(path, 72, 52, 36, 24, 14), SCALES, 0.3, 6)
    heart = mirrored(curve((0, -4), (16, 6), (29, -10), (18, -34), (0, -54)))
    plump(c, moved(heart, 220, 162, 66), PINK, 0.6, 4)


def head(c: Canvas) -> None:
    for side in (-1, 1):
        for degrees, length in ((112, 52), (84, 66), (56, 58)):
            plump(c, moved(petal(length, 28), 92, -8, degrees) * (side, 1), SPINES, 0.3)
        horn = sausage((52, -72), (72, -112), (70, -146), 38, 10) * (side, 1)
        with form(c, horn, CREAM, 0.5):
            for y in (-102, -122):
                c.line((30 * side, y - 8), (100 * side, y + 8), GOLD, 6)
    for x, length in ((-22, 40), (24, 40), (0, 56)):
        plump(c, moved(petal(length, 30), x, -84, x), SPINES, 0.4)
    skull = mirrored(curve((0, -100), (68, -82), (104, -20), (108, 36), (70, 82), (0, 94)))
    with form(c, skull, SCALES, 0.3, 8):
        freckles(c, 2, -76, 0.8)
        c.haze(oval(78, 38, 21, 14), "#ffa0a8", 3)
    for x, radius in ((-50, 24), (36, 27)):
        c.fill(oval(x, -20, radius + 5, radius + 9), "#108060")
        c.fill(oval(x, -17, radius + 4, radius + 8), WHITE)
        eye(c, x - 3, -15, radius, "#f09030")
        c.fill(ribbon(curve((x - 15, -63), (x, -70), (x + 15, -65)), 1, 4, 1), "#108060")
    snout = loop(
        (-30, 14), (26, 26), (50, 60), (18, 94), (-44, 98), (-100, 76), (-108, 38), (-76, 16)
    )
    plump(c, snout, mix(SCALES, BELLY, 0.35), 0.35, 3)
    mouth = join(
        curve((-88, 60), (-34, 64), (28, 52)), curve((28, 52), (-2, 80), (-50, 86), (-88, 60))
    )
    c.fill(mouth, "#781838")
    with c.inside(mouth):
        c.mould(oval(-22, 86, 28, 14), "#ff7890", 6)
        c.mould(polygon((-8, 56), (10, 54), (2, 71)), WHITE, 2)
    for x in (-74, -26):
        c.fill(oval(x, 35, 6, 4.5), "#107058")


def flame(c: Canvas) -> None:
    """It grows upwards from the origin."""
    c.glow(0, -60, 120, "#ffc040c0")
    tongue = loop((0, 22), (14, -18), (30, -58), (22, -98), (12, -80), (-2, -126), (-16, -86),
                  (-28, -96), (-28, -52), (-12, -16))  # fmt: skip
    for scale, colours in ((1, (RED, ORANGE)), (0.76, (ORANGE, GOLD)), (0.5, (GOLD, WHITE))):
        c.fill(tongue * scale, Fade(colours, across=True))


def knight(c: Canvas) -> None:
    """A mouse in armour."""
    fur = "#c8a088"
    c.stroke(curve((-20, -14), (-52, -14), (-62, -44), (-50, -58)), PINK, 4)
    for x in (-13, 15):
        plump(c, oval(x, -4, 14, 7), "#ffb0b8")
    with form(c, oval(0, -38, 29, 35), STEEL, 0.9):
        c.fill(polygon((-14, -70), (18, -70), (22, 0), (-18, 0)), "#3868e0")
        c.fill(oval(2, -36, 8), GOLD)
    c.line((22, -34), (68, -170), "#884828", 4)
    with c.at(72, -182, 1, 18), form(c, cushion(0, 0, 17, 20, 0.6), WHITE, 0.1):
        c.haze(oval(12, -10, 12, 16), "#e89030", 3)
    plump(c, sausage((18, -52), (26, -46), (30, -52), 14, 13), fur, 0, 2)
    for x in (-32, 24):
        with form(c, oval(x, -108, 19), fur, 0):
            c.fill(oval(x, -108, 12), "#ffb0b8")
    plump(c, loop((0, -114), (26, -98), (38, -82), (18, -66), (-16, -68), (-28, -90)), fur, 0, 3)
    plump(c, sausage((-2, -126), (-12, -148), (-34, -146), 8, 18), RED, 0.1)
    plump(c, oval(-2, -102, 27, 27)[60:], STEEL, 0.9, 2)
    c.mould(oval(38, -83, 5), PINK, 4, 0.8)
    for x in (2, 20):
        eye(c, x, -91, 4.6, INK)
    c.stroke(curve((8, -78), (16, -73), (25, -76)), INK, 1.6)
