"""The peacock's conservatory: glass, ironwork, tiles and plants."""

from itertools import pairwise

import numpy as np

from assets.source.backdrops.air import cloud, layer
from assets.source.backdrops.hall_glass import mosaic, rose_window
from assets.source.backdrops.hall_stone import blossom, urn
from assets.source.backdrops.lighting import Patch, bell, blend, ease, lathe, ramp, rgb
from assets.source.backdrops.plants import GREEN, clump, crown, fern, spray
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    curve,
    join,
    mirrored,
    mix,
    oval,
    petal,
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
    daisy,
    eye,
    moved,
    plump,
)

FLOOR = 735
VERDIGRIS = "#187880"


def iron(c: Canvas, path: Shape, width: float) -> None:
    c.mould(ribbon(path, width), VERDIGRIS, width / 2, 0.4)


def glass(c: Canvas) -> None:
    p = Patch(c, rect(0, 0, 1000, FLOOR), 0.3)
    p.paint(
        ramp(
            np.hypot(p.x - 60, p.y * 0.8) / 1100,
            "#fff8b8",
            "#ffd088",
            "#ff98b0",
            "#a088e8",
            "#4870d8",
        )
    )
    for x, y in ((730, 210), (250, 330)):
        cloud(c, x, y, (170, 110), ("#a888d8", "#f0b0d0", "#ffe0d8", WHITE))
    with layer(c, 1.5, "#c8e8e070"):
        for x in range(0, 1050, 110):
            crown(c, x, 570 + x % 70, 120, GREEN, 14)
        c.fill(rect(0, 640, 1000, 100), GREEN[2])
    for start, end in pairwise(range(60, 120, 4)):
        for inner, outer in ((300, 395), (440, 540), (540, 700)):
            pane = join(
                oval(500, 440, inner)[start : end + 1], oval(500, 440, outer)[start : end + 1][::-1]
            )
            c.fill(
                pane, Fade((WHITE + "00", c.random.choice((WHITE, "#90f0f0", "#90f0f0")) + "58"))
            )
    vault = join(oval(500, 440, 440)[60:], oval(500, 440, 395)[:59:-1])
    with c.inside(vault):
        for left, colours in ((50, (GOLD, ORANGE, RED)), (500, (TEAL, "#3878e8", VIOLET))):
            mosaic(c, rect(left, 0, 450, 445), 26, *colours)
    for degrees in range(-84, 85, 12):
        for inner, outer in ((120, 395), (440, 720)):
            iron(c, moved(polygon((0, -inner), (0, -outer)), 500, 440, degrees), 4)
    for radius, width in ((300, 5), (395, 10), (440, 14), (540, 6)):
        iron(c, oval(500, 440, radius)[60:], width)
    for x in (60, 105, 895, 940):
        iron(c, polygon((x, 440), (x, FLOOR)), 12)
    for y in (440, 560):
        iron(c, polygon((-10, y), (1010, y)), 10)
    c.mould(oval(500, 112, 100), VERDIGRIS, 6)
    with c.at(500, 112, 0.9):
        rose_window(c)
    c.mould(rect(-10, 690, 1020, 50), Fade((CREAM, "#c898a8")), 6)


def floor(c: Canvas) -> None:
    p = Patch(c, rect(0, FLOOR, 1000, 1005 - FLOOR))
    away = 1900 / (p.y - 520)
    u, v = (p.x - 500) * away / 520 + away, (p.x - 500) * away / 520 - away
    dark = ease(np.sin(u * np.pi) * np.sin(v * np.pi), -0.02, 0.02)
    tiles = blend(rgb("#fff0dc"), ramp(p.x / 1000, "#f08858", "#e05880", "#7858c8"), dark)
    tiles = blend(tiles, "#108888", bell(p.x - 500, 300) * ease(p.y, 930, 740) * 0.5)
    p.paint(blend(tiles, "#fffbe0", bell(p.x - 300 - (p.y - 800) * 0.9, 70) * 0.35))


def frond(c: Canvas, rib: Shape, colour: str) -> None:
    for i in range(3, len(rib) - 1, 4):
        dx, dy = rib[i + 1] - rib[i]
        for side in (-1, 1):
            with c.at(
                rib[i, 0], rib[i, 1], 1.1 - i / 75, np.degrees(np.arctan2(dx, -dy)) + side * 48
            ):
                c.mould(petal(70, 19), Fade((mix(colour, GOLD, 0.5), colour, "#106048")), 4, 0)
    c.fill(ribbon(rib, 5, 1), mix(colour, GOLD, 0.5))


def greenery(c: Canvas) -> None:
    with layer(c):
        for y in range(760, 390, -19):
            plump(c, oval(42 + (760 - y) / 16, y, 19, 16), "#c08850", 0, 3)
        for bend, end in (
            ((10, 330), (-50, 350)),
            ((60, 300), (30, 225)),
            ((135, 310), (200, 290)),
            ((140, 375), (200, 420)),
            ((10, 410), (-20, 480)),
        ):
            frond(c, curve((64, 395), bend, end), "#30a850")
    c.mould(ribbon(curve((950, 760), (942, 620), (935, 480)), 20, 12), "#905038", 6)
    crown(c, 935, 470, 115, GREEN, 19)
    for x, y in ((890, 440), (950, 405), (975, 480), (915, 505), (960, 540), (865, 485)):
        plump(c, oval(x, y, 15), "#ff9818", 0.5, 3)
    with layer(c, 1.2):
        for x in (30, 130, 870, 970):
            fern(c, x, 770, 150, GREEN, 0.45)
    with c.at(105, 120):
        hanging_basket(c)
    with c.at(895, 215):
        birdcage(c)
    for x, drop in ((690, 70), (735, 120), (780, 85), (825, 45), (965, 80)):
        wisteria(c, x, drop)


def wisteria(c: Canvas, x: float, drop: float) -> None:
    for y in np.arange(drop + 20, 0, -3.0):
        share = y / (drop + 20)
        tint = mix("#f0d8ff", "#7838d8", min(1, share * 0.7 + c.random.random() * 0.4))
        c.mould(oval(x + c.random.uniform(-20, 20) * (1.05 - share), y, 9 - 4 * share), tint, 5)
    clump(c, x + 10, 0, 36, GREEN, 18)


def hanging_basket(c: Canvas) -> None:
    for x in (-56, 0, 56):
        c.line((0, -130), (x, 0), "#805040", 2)
    plump(c, oval(0, 0, 62, 56)[:60], "#d87840")
    for x in (-56, 50):
        spray(c, (x, 0), (x * 1.3, 70), GREEN, 22)
    clump(c, 0, -8, 64, GREEN, 18)
    for x, y, colour in (
        (-50, -4, RED),
        (-24, -32, PINK),
        (14, -36, RED),
        (48, -12, PINK),
        (20, 2, WHITE),
        (-16, 2, "#e838a0"),
    ):
        daisy(c, x, y, 20, colour, 5)


def birdcage(c: Canvas) -> None:
    c.line((0, -220), (0, -80), "#a06820", 3)
    dome = curve((0, -80), (36, -62), (54, -14), (54, 66))
    c.fill(mirrored(dome), "#40288050")
    c.line((-54, 34), (54, 34), "#a06820", 4)
    for squash in (-1, -0.7, -0.25, 0.25, 0.7, 1):
        c.mould(ribbon(dome * (squash, 1), 3.6), GOLD, 2)
    for shape in (rect(-56, -18, 112, 5), oval(0, 68, 62, 9), oval(0, -84, 9)):
        c.mould(shape, GOLD, 4, 0.8)
    c.mould(polygon((6, 14), (40, 48), (24, 52), (0, 28)), ORANGE, 3)
    plump(c, oval(0, 14, 21, 20), "#ffe840", 0.1, 3)
    plump(c, oval(-9, -8, 15), "#ffe840")
    c.fill(polygon((-22, -12), (-33, -7), (-22, -3)), ORANGE)
    eye(c, -14, -11, 3.2, INK)


def pot(c: Canvas, colour: str) -> None:
    c.haze(oval(12, 0, 56, 10), "#281858a0", 4)
    profile = curve((48, -76), (48, -62), (42, -58), (40, -30), (30, 0))
    c.fill(mirrored(profile), colour)
    with c.inside(mirrored(profile)):
        for x in range(-36, 37, 18):
            c.fill(oval(x, -34, 5, 9)[::30], CREAM)
        c.line((-50, -60), (50, -60), CREAM, 4)
    lathe(c, profile, 0.6, "#ffd8f0")


def foreground(c: Canvas) -> None:
    with layer(c):
        for degrees, length in ((-20, 230), (6, 250), (30, 215), (52, 190), (-44, 170)):
            with c.at(30, 990, 1, degrees):
                blade(c, length, 84, "#18986c")
        for x, y, radius, colour in (
            (60, 880, 52, RED),
            (150, 945, 44, ORANGE),
            (45, 975, 36, GOLD),
        ):
            daisy(c, x, y, radius, colour, 5)
    with c.at(905, 995, 1.15):
        urn(c)
    with c.at(300, 985):
        pot(c, "#2868d8")
        clump(c, 0, -88, 52, GREEN, 17)
        for x, y in ((-34, -92), (0, -118), (32, -96), (-2, -84)):
            daisy(c, x, y, 21, WHITE, 10)
    with c.at(715, 975, 0.9):
        pot(c, "#e87038")
        for x, y, half, height in ((-28, -104, 13, 26), (28, -116, 13, 26), (0, -112, 24, 44)):
            plump(c, oval(x, y, half, height), "#48b868", 0.3, 3)
            for spine in oval(x, y, half * 0.55, height * 0.75)[::12]:
                c.fill(oval(spine[0], spine[1], 1.4), CREAM)
        with c.at(0, -158):
            blossom(c, PINK)
    for x, y in ((430, 900), (465, 950), (410, 975), (590, 975)):
        c.mould(moved(oval(0, 0, 11, 6), x, y, x * 3), RED, 4)
