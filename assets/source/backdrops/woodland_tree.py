"""The great tree of the wood, with its owl, its door and its toadstools."""

import numpy as np

from assets.source.backdrops.air import Ramp, noise, solid
from assets.source.backdrops.harbour_town import arch
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    curve,
    join,
    loop,
    mirrored,
    oval,
    polygon,
    rect,
    ribbon,
)
from assets.source.kit.relief import Field

BARK = ("#160f2c", "#3c1c38", "#743830", "#c07034", "#ffd080")
PLUME = ("#2c1c50", "#54388c", "#8a62c0", "#c8a0e8", "#fff0f0")
IVORY = ("#5c4068", "#a8809a", "#ecc8b0", "#fff2d8", "#ffffff")
INK = "#1e1028"


def furrows(x: Field, y: Field) -> Field:
    wander = x + noise(x / 110, y / 150, 2) * 26
    return np.asarray(
        np.sqrt(abs(noise(wander / 19, y / 190, 2)) + 0.02) * 7 - 4 + noise(x / 4, y / 22, 2) * 0.5
    )


def limb(c: Canvas, path: Shape, *widths: float) -> None:
    solid(
        c, ribbon(path, *widths), BARK, max(widths) * 0.35, lambda x, y: furrows(y * 1.6, x) * 0.4
    )


def trunk(c: Canvas) -> None:
    """Stands on the origin, and is about 260 wide."""
    left = curve(
        (-290, -860),
        (-170, -720),
        (-112, -570),
        (-108, -380),
        (-128, -190),
        (-175, -60),
        (-290, 22),
    )
    roots = curve(
        (-280, 28),
        (-180, 10),
        (-120, -14),
        (-138, 44),
        (-70, 10),
        (40, 6),
        (125, 50),
        (130, 4),
        (290, 30),
    )
    right = curve((296, 22), (185, -70), (140, -220), (130, -420), (150, -620), (270, -860))
    fork = curve((130, -860), (10, -720), (-130, -860))
    outline = join(left, roots, right, fork)

    def buttressed(x: Field, y: Field) -> Field:
        gathered = x / (1 + np.exp((y + 30) / 95) * 0.8)
        return np.asarray(
            furrows(gathered, y) + np.cos(gathered / 15 + y / 170) * 5 * np.exp(y / 420)
        )

    c.haze(oval(60, 24, 330, 44), "#06202cc0", 14)
    solid(c, outline, BARK, 125, buttressed)
    with c.inside(outline):
        c.haze(oval(40, -740, 380, 200), "#280c30a0", 45)
        c.haze(ribbon(right[:-1], 22), "#38c0c070", 7)
        c.haze(ribbon(right[:-1], 130) - (45, 0), "#1c103868", 26)
        c.haze(ribbon(left, 50) + polygon((22, 0)), "#ffb85048", 14)


def hollow(c: Canvas) -> None:
    c.haze(oval(4, 8, 86, 110), INK + "a0", 8)
    lip = loop((0, -112), (58, -66), (78, 20), (50, 86), (0, 98), (-52, 84), (-78, 16), (-56, -66))
    solid(
        c,
        lip,
        BARK,
        16,
        lambda x, y: noise(np.hypot(x, y * 0.75) / 4, np.arctan2(x, y) * 2) * 1.2 + 3,
    )
    c.fill(lip * 0.82, Fade(("#0e0818", "#2c1428", "#8a4020")))
    with c.at(0, 20, 1.04):
        owl(c)


def owl(c: Canvas) -> None:
    for side in (-1, 1):
        c.mould(loop((14, -58), (34, -70), (50, -86), (48, -44)) * (side, 1), PLUME[2], 7, 0)
    solid(
        c,
        loop((0, -68), (44, -52), (52, 0), (42, 48), (0, 64), (-42, 48), (-52, 0), (-44, -52)),
        PLUME,
        34,
    )
    solid(c, oval(0, 27, 31, 35), IVORY, 22)
    for row, y in enumerate((15, 27, 39, 50)):
        for x in range(-18 + row % 2 * 6, 19, 12):
            c.fill(ribbon(oval(x, y, 4.5)[5:56:5], 0, 2.4, 0), "#a878b0")
    for side in (-1, 1):
        wing = loop((44, -8), (58, 16), (50, 46), (35, 60), (32, 24)) * (side, 1)
        c.haze(wing + 2, INK + "70", 2)
        solid(c, wing, PLUME, 11, lambda x, y: np.sin(y / 2 + abs(np.sin(x / 3)) * 2) * 0.5)
        solid(c, oval(21 * side, -27, 26, 25), IVORY, 8)
        for toe in (10, 17, 24):
            c.mould(oval(toe * side, 64, 4, 7), "#ffae30", 3)
    for x in (-21, 21):
        c.fill(oval(x, -27, 17.5), INK)
        c.fill(oval(x, -27, 16), Fade(("#e06a10", "#ffc428", "#fff080")))
        c.fill(oval(x - 2, -27, 11), INK)
        c.fill(oval(x - 6, -33, 4.4), "#ffffff")
        c.fill(oval(x + 3, -21, 2), "#ffffffc0")
    c.mould(loop((0, -21), (7, -15), (0, 2), (-7, -15)), "#ff9420", 5, 0.7)


def door(c: Canvas) -> None:
    c.haze(arch(3, 2, 66, 158), INK + "b0", 6)
    c.fill(arch(0, 0, 50, 138), "#ffc860")
    teal = ("#0c2444", "#0e4c68", "#148890", "#38c4b0", "#d0ffd8")
    solid(
        c,
        arch(0, -2, 44, 129),
        teal,
        8,
        lambda x, y: abs(np.sin(x / 5.6)) ** 0.3 * 2 + noise(x / 2, y / 30) * 0.3,
    )
    for x, y in (
        *oval(0, -86, 54)[60::10],
        (54, -86),
        *((x, y) for x in (-55, 55) for y in (-60, -35, -10)),
    ):
        solid(c, oval(x, y, c.random.uniform(12, 15), 14)[::13], IVORY[:4], 7)
    for y in (-62, -26):
        c.mould(ribbon(polygon((-44, y), (-8, y)), 8, 4), "#3a2848", 3)
    c.mould(oval(0, -92, 22), BARK[3], 6)
    c.fill(oval(0, -92, 17), Fade(("#fffbd0", "#ffb030")))
    for bar in (rect(-1.5, -110, 3, 36), rect(-18, -93.5, 36, 3)):
        c.fill(bar, BARK[2])
    c.mould(oval(28, -48, 6), "#ffc83c", 5, 0.9)
    c.glow(0, -92, 75, "#ffc850a0")
    for y, radius in ((24, 72), (7, 60)):
        c.haze(oval(5, y + 9, radius, 12), INK + "a0", 4)
        solid(c, oval(0, y, radius, 13), IVORY[:4], 8, lambda u, v: noise(u / 14, v / 6) * 0.6)


def lantern(c: Canvas, x: float, y: float, cord: float) -> None:
    c.glow(x, y, 125, "#ffb840b0")
    c.line((x, y - cord), (x, y - 20), INK, 1.8)
    with c.at(x, y):
        c.fill(oval(0, 0, 17, 21), Fade(("#ff9a28", "#fffbd8", "#ff9a28"), across=True))
        c.stroke(oval(0, 0, 9, 21), "#a0481890", 1.4)
        c.mould(mirrored(curve((0, -31), (10, -25), (18, -15))), BARK[2], 4)
        c.mould(oval(0, 20, 10, 4), BARK[2], 3)
    c.glow(x, y, 34, "#fffbd8c0")


def toadstool(c: Canvas, x: float, y: float, scale: float, ramp: Ramp) -> None:
    lean = c.random.uniform(-0.2, 0.2)

    def tipped(shape: Shape) -> Shape:
        return np.asarray(shape @ np.array([[1, lean], [-lean, 1]]))

    with c.at(x, y, scale):
        c.haze(oval(18, 2, 52, 9), "#06202ca0", 4)
        c.fill(tipped(oval(0, -66, 58, 15)), Fade(("#7a3848", "#f0b890")))
        for end in tipped(oval(0, -66, 57, 14))[:60:3]:
            c.line((70 * lean, -70), end, "#8a485080", 1)
        stalk = tipped(mirrored(curve((11, -70), (13, -36), (20, -8), (0, 4))))
        solid(c, stalk, IVORY, 14)
        c.mould(tipped(mirrored(curve((11, -54), (19, -39), (9, -38), (0, -35)))), IVORY[3], 3, 0)
        with c.inside(stalk):
            c.haze(tipped(oval(0, -66, 30, 12)), "#58284ca0", 3)
        cap = tipped(
            mirrored(curve((0, -124), (34, -113), (58, -86), (62, -66), (36, -68), (0, -70)))
        )
        solid(c, cap, ramp, 32)
        with c.inside(cap):
            c.haze(tipped(oval(-24, -105, 17, 7)), "#fff0d090", 3 * scale)
            for u, v, radius in (
                (-34, -92, 9),
                (2, -112, 8),
                (36, -92, 9),
                (-2, -86, 10),
                (-54, -76, 5),
                (54, -74, 4),
                (22, -76, 4),
            ):
                c.mould(tipped(oval(u, v, radius, radius * 0.72)), IVORY[3], 3, 0)
