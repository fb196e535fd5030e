"""The sea bed under the whales: coral, a wreck and its treasure."""

import numpy as np

from assets.source.backdrops.air import layer
from assets.source.backdrops.lighting import Patch, bell, blend, noise, ramp
from assets.source.backdrops.plants import rock
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    loop,
    mix,
    oval,
    polygon,
    rect,
    ribbon,
    star,
)

from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    TEAL,
    VIOLET,
    WHITE,
    cushion,
    form,
    moved,
    plump,
    sausage,
    sparkle,
)
from .whale_creatures import crab, octopus

STONE = ("#181450", "#34308c", "#6060b8", "#98a0e0", "#d8f4f8")
WOOD = "#b86c40"


def sand(c: Canvas) -> None:
    edge = curve((-10, 820), (250, 815), (520, 835), (800, 815), (1010, 830))
    p = Patch(c, join(edge, (1010, 1010), (-10, 1010)), 0.7)
    ripples = np.sin(p.y / 3.4 + noise(p.x / 70, p.y / 40) * 12) * 0.035
    tone = (p.y - 810) / 170 - abs(p.x - 450) / 1300 + ripples
    floor = ramp(tone, "#2c68c0", "#58a8d0", "#c8dcc0", "#ffe4a8")
    p.paint(blend(floor, WHITE, bell(noise(p.x / 44, p.y / 13, 2) - 0.5, 0.04) * 0.35))


def kelp(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    rise = np.linspace(0, height, 60)
    stem = np.column_stack((x + np.sin(rise / 30 + x) * 11, y - rise))
    c.mould(ribbon(stem, 6, 20, 12, 22, 14, 0), Fade((mix(colour, GOLD, 0.5), colour)), 6)


def wreck(c: Canvas) -> None:
    c.haze(oval(30, 44, 170, 22), "#182878b0", 8)
    plump(c, ribbon(polygon((20, -60), (20, -250)), 14, 9), WOOD)
    rags = polygon(
        (92, -130), (70, -150), (56, -118), (34, -146), (10, -122), (-8, -152), (-40, -128)
    )
    sail = join(curve((-52, -214), (20, -210), (92, -214)), (100, -170), rags, (-38, -170))
    with form(c, sail, CREAM, 0):
        for x in (-30, 14, 58):
            c.stroke(curve((x, -220), (x + 8, -170), (x + 2, -110)), "#e85868", 20)
    c.mould(ribbon(polygon((-64, -215), (104, -215)), 8), WOOD, 4)
    for end in ((-190, -100), (170, -110)):
        c.stroke(curve((20, -246), (end[0] * 0.6, -150), end), "#d8c8a0", 1.5)
    plump(c, ribbon(polygon((-140, -66), (-222, -112)), 14, 5), WOOD)
    deck = curve((-168, -88), (-90, -62), (20, -56), (100, -64))
    for x, y in deck[8::6]:
        c.mould(rect(x, y - 18, 5, 22), WOOD, 2)
    c.stroke(moved(deck, 0, -18)[6:], "#e0a060", 5)
    hull = join(
        deck,
        (102, -112),
        (196, -122),
        curve((192, -40), (160, 40)),
        curve((-80, 50), (-142, 0), (-168, -88)),
    )
    with form(c, hull, WOOD, 0.1):
        for drop in range(-60, 130, 15):
            plank = moved(join(deck, (200, -80)), 0, drop)
            c.stroke(
                plank, mix(WOOD, c.random.choice((GOLD, "#603050")), c.random.uniform(0.1, 0.3)), 13
            )
            c.stroke(moved(plank, 0, 7), "#502838", 1.8)
        c.stroke(moved(join(deck, (200, -80)), 0, 6), GOLD, 7)
    for x, y in ((-104, -30), (-58, -20), (-10, -18), (38, -20), (128, -94), (168, -99)):
        c.mould(oval(x, y, 13), GOLD, 4, 0.7)
        c.fill(oval(x, y, 8), Fade((INK, TEAL)))


def branch(c: Canvas, colour: str, forks: int) -> None:
    """Coral that forks again and again, paler towards its tips."""
    if forks:
        for side in (-1, 1):
            with c.at(0, -38, c.random.uniform(0.72, 0.86), side * c.random.uniform(18, 38)):
                branch(c, mix(colour, CREAM, 0.14), forks - 1)
    c.mould(sausage((0, 0), (3, -20), (0, -40), 17, 15), colour, 7)


def sponges(c: Canvas, colour: str) -> None:
    for degrees, height in ((-6, 125), (14, 100), (-24, 84), (32, 62), (-2, 56)):
        with c.at(degrees, 0, 1, degrees):
            plump(c, sausage((0, 0), (0, -height / 2), (0, -height), 18, 34), colour, 0.2, 4)
            c.mould(oval(0, -height - 8, 17, 10), mix(colour, CREAM, 0.5), 4)
            c.fill(oval(0, -height - 8, 11, 5.5), Fade((INK, colour)))


def anemone(c: Canvas, colour: str) -> None:
    for length in (70, 50, 30):
        for degrees in range(-84, 85, 14):
            with c.at(0, 0, c.random.uniform(0.85, 1.1), degrees + length / 9):
                arm = sausage((0, 0), (-3, -length / 2), (5, -length), 7, 10)
                c.mould(arm, Fade((CREAM, colour, mix(colour, INK, 0.4))), 4)


def chest(c: Canvas) -> None:
    c.haze(oval(8, 2, 84, 14), INK + "90", 5)
    c.mould(cushion(0, -88, 58, 36, 0.6), GOLD, 5)
    c.fill(cushion(0, -86, 50, 28, 0.6), Fade(("#581838", "#c03848")))
    for _ in range(70):
        x = c.random.uniform(-48, 48)
        c.mould(oval(x, c.random.uniform(-82 + x * x / 110, -54), 7, 4.5), GOLD, 3, 0.9)
    c.mould(rect(-60, -56, 120, 56), Fade((WOOD, "#703038")), 6)
    for bar in (
        rect(-62, -58, 124, 10),
        rect(-48, -58, 11, 58),
        rect(37, -58, 11, 58),
        oval(0, -38, 12, 14),
    ):
        c.mould(bar, GOLD, 4, 0.8)
    c.fill(oval(0, -38, 3, 6), INK)
    c.glow(0, -74, 110, "#ffe880b0")
    sparkle(c, -22, -84, 14, GOLD)


def garden(c: Canvas) -> None:
    for x, y, height in ((985, 960, 330), (955, 980, 220), (18, 860, 260)):
        kelp(c, x, y, height, "#28b060")
    for x, y, radius in ((40, 860, 125), (190, 905, 80), (930, 1010, 90)):
        rock(c, x, y, radius, STONE)
    with layer(c):
        for x, y, scale, colour in ((95, 790, 1.2, "#f83878"), (665, 1005, 0.75, "#ff6830")):
            with c.at(x, y, scale):
                branch(c, colour, 4)
        for x, y, scale, grow, colour in (
            (228, 885, 1, sponges, VIOLET), (105, 885, 0.95, anemone, "#ff9838"),
            (45, 1010, 0.85, sponges, GOLD), (160, 1005, 1.1, anemone, "#30e0b0"),
            (935, 985, 1.1, anemone, "#f058d0"),
        ):  # fmt: skip
            with c.at(x, y, scale):
                grow(c, colour)
    with c.at(515, 965, 1.05, -4):
        chest(c)
    with c.at(310, 945, 0.95):
        crab(c)
    with c.at(790, 925):
        octopus(c)
    for x, y, radius, colour in ((412, 972, 26, PINK), (400, 860, 20, ORANGE)):
        plump(c, moved(loop(*star(5, radius, radius * 0.45)), x, y, x), colour, 0.4, 3)
