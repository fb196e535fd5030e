"""The fair round the carousel: its sky, its other rides and its treats."""

from itertools import cycle

import numpy as np

from assets.source.backdrops.air import layer
from assets.source.backdrops.lighting import lathe
from assets.source.backdrops.plants import crown
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    mirrored,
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
    RED,
    TEAL,
    VIOLET,
    WHITE,
    cushion,
    fluffy,
    form,
    moved,
    plump,
    sparkle,
)

TREES = ("#180830", "#301050", "#502070", "#883888", "#e078a0")
LIME = "#80e048"


def bulb(c: Canvas, x: float, y: float, radius: float, colour: str = GOLD) -> None:
    c.glow(x, y, radius * 5, colour + "e0")
    c.fill(oval(x, y, radius), mix(colour, WHITE, 0.8))


def sky(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 720), Fade(("#180830", "#381050", "#781c68", "#d84868", "#ff9858")))
    c.glow(0, 0, 460, "#184890c0")
    for _ in range(130):
        x, y = c.random.uniform(0, 1000), c.random.uniform(0, 380)
        c.fill(oval(x, y, c.random.uniform(0.6, 1.5)), "#ffffffc0")
    c.glow(262, 56, 130, "#c0d8ff90")
    moon = join(oval(0, 0, 40)[15:91], curve((4, -39), (-9, -8), (4, 18), (28, 28)))
    c.mould(moved(moon, 272, 56), Fade((WHITE, "#fff4a0")), 4)
    for x, y in ((48, 36), (430, 62)):
        sparkle(c, x, y, 12, "#a8d8ff")
    for x, y, radius, colour in ((705, 105, 88, TEAL), (905, 105, 112, GOLD), (812, 232, 52, PINK)):
        firework(c, x, y, radius, colour)
    with layer(c, 1):
        for x in range(0, 1050, 85):
            crown(c, x, 665 + x % 40, 72, TREES, 11)


def firework(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    c.glow(x, y, radius * 1.6, colour + "80")
    for count, reach, tint in ((22, 1, colour), (13, 0.6, mix(colour, WHITE, 0.6))):
        for tip in star(count, radius * reach, 0)[::2]:
            along = np.linspace(0.3, c.random.uniform(0.88, 1.05), 12)[:, None]
            trail = tip * along + along**2 * (0, radius / 9) + (x, y)
            c.fill(ribbon(trail, 0, 3.6), tint)
            bulb(c, trail[-1, 0], trail[-1, 1], 2.2, colour)
    sparkle(c, x, y, radius / 7, colour)


def big_wheel(c: Canvas) -> None:
    for x in (-95, 95):
        c.mould(ribbon(polygon((0, 0), (x, 420)), 10, 16), "#8868d0", 4)
    for radius in (205, 180, 96):
        c.stroke(oval(0, 0, radius), "#70d8f0", 4)
    colours = cycle((RED, GOLD, TEAL, PINK, LIME, ORANGE))
    for x, y in moved(star(12, 205, 0)[::2], 0, 0, 4):
        c.line((0, 0), (x, y), "#70b8f0", 2.5)
        for along in (0.25, 0.47, 0.68, 0.88):
            bulb(c, x * along, y * along, 2.8, "#60e8ff")
        colour = next(colours)
        c.glow(x, y + 24, 50, GOLD + "90")
        c.fill(rect(x - 17, y + 10, 34, 22), "#fff0b0")
        c.line((x, y), (x, y + 32), colour, 3)
        c.mould(oval(x, y + 14, 24, 15)[60:], colour, 5)
        c.mould(oval(x, y + 30, 23, 22)[:61], colour, 7)
    c.glow(0, 0, 70, PINK)
    c.mould(star(8, 32, 17), GOLD, 6, 0.8)


def helter_skelter(c: Canvas) -> None:
    profile = polygon((38, -330), (66, 0))
    c.fill(mirrored(profile), CREAM)
    for x in (-0.8, 0, 0.8):
        c.fill(join(profile * (x - 0.2, 1), profile[::-1] * (x + 0.2, 1)), "#3868e0")
    lathe(c, profile, 0.1, "#ffb0d0")
    for y, half in ((-290, 54), (-200, 62), (-110, 70)):
        chute = curve(
            (half, y - 14), (half * 0.5, y + 14), (-half * 0.5, y + 36), (-half - 4, y + 38)
        )
        shades = Fade(("#c87020", GOLD, GOLD, "#a05030"), across=True)
        c.fill(join(moved(chute, 0, -9), moved(chute, 0, 18)[::-1]), shades)
        for drop in (-9, 18):
            c.mould(ribbon(moved(chute, 0, drop), 6), RED, 2)
        for x, height in chute[4::13]:
            bulb(c, x, height - 9, 3)
    c.fill(rect(-32, -366, 64, 36), Fade(("#fff0b0", GOLD)))
    for x in (-32, -11, 11, 32):
        c.line((x, -366), (x, -330), RED, 4)
    c.mould(cushion(0, -330, 48, 6, 0.8), RED, 4)
    plump(c, mirrored(curve((0, -440), (12, -414), (42, -390), (44, -364), (0, -362))), RED, 0.6)
    bulb(c, 0, -442, 5)


def ground(c: Canvas) -> None:
    c.fill(rect(0, 700, 1000, 300), "#381848")
    c.haze(oval(505, 900, 330, 130), "#904048", 30)
    y, height = 700.0, 5.0
    while y < 1010:
        for x in np.arange(c.random.uniform(-40, 0), 1040, height * 3.6):
            warmth = np.exp(-(((x - 505) / 400) ** 2) - ((y - 860) / 170) ** 2)
            stone = mix("#3c3890" if x < 500 else "#702878", "#ffa860", float(warmth) * 0.85)
            tint = mix(stone, c.random.choice((PINK, INK, CREAM)), c.random.uniform(0, 0.2))
            c.mould(
                cushion(x, y + height / 2, height * 1.76, height * 0.48, 0.3), tint, height / 5, 0.1
            )
        y, height = y + height, height * 1.062
    c.fill(rect(0, 696, 1000, 90), Fade((TREES[1], TREES[1] + "00")))
    for _ in range(70):
        x, y = c.random.uniform(0, 1000), c.random.uniform(850, 1000)
        c.fill(moved(rect(0, 0, 8, 4), x, y, x * 9), c.random.choice((GOLD, TEAL, PINK, WHITE)))


def popcorn_cart(c: Canvas) -> None:
    c.haze(oval(6, 34, 92, 10), "#180830b0", 4)
    c.glow(0, -140, 150, GOLD + "a0")
    c.fill(rect(-60, -196, 120, 110), Fade(("#ffd070", "#c85028")))
    for y in range(-142, -84, 9):
        for _ in range((y + 160) // 5):
            x = c.random.uniform(-1, 1) * min(52, (y + 152) * 1.6)
            for dx, dy in star(3, 4, 0)[::2]:
                c.mould(oval(x + dx, y + dy, 5), c.random.choice((WHITE, CREAM, "#ffe080")), 4, 0)
    for x in (-62, 62):
        c.mould(rect(x - 4, -198, 8, 114), GOLD, 3, 0.8)
    c.line((52, 0), (52, 34), GOLD, 7)
    c.mould(cushion(0, -42, 72, 48, 0.88), RED, 10, 0.5)
    c.mould(moved(star(5, 24, 11), 26, -48), GOLD, 5, 0.8)
    for i, x in enumerate(range(-66, 67, 22)):
        stripe = join((x * 0.5 - 6, -240), (x * 0.5 + 6, -240), oval(x, -198, 11.5, 14)[:61])
        c.mould(stripe, (TEAL, CREAM)[i % 2], 4)
    for x, y in star(5, 36, 36):
        c.line((-32, -4), (x - 32, y - 4), CREAM, 3)
    c.stroke(oval(-32, -4, 37), GOLD, 8)
    c.mould(oval(-32, -4, 8), GOLD, 6, 0.8)


def balloons(c: Canvas) -> None:
    for x, y, colour in (
        (-22, -312, VIOLET), (48, -296, LIME), (-50, -246, GOLD), (62, -218, PINK), (6, -236, RED),
    ):  # fmt: skip
        c.stroke(curve((x, y + 40), (x * 0.4 + 28, y * 0.55), (44, -54)), CREAM, 1.4)
        c.fill(polygon((x, y + 36), (x - 5, y + 48), (x + 5, y + 48)), colour)
        skin = mirrored(curve((0, -38), (26, -28), (34, 0), (20, 29), (0, 41)))
        plump(c, moved(skin, x, y), colour, 1, 3)
    c.haze(oval(0, 4, 50, 8), "#180830b0", 3)


def candy_floss(c: Canvas) -> None:
    c.haze(oval(0, 4, 50, 8), "#180830b0", 3)
    c.line((42, -44), (62, -100), CREAM, 5)
    with form(c, fluffy(c, oval(72, -122, 32, 38), 4), "#ffa0d0", 0, 0, 0.3):
        for y in (-140, -122, -104):
            c.stroke(curve((38, y - 6), (72, y + 5), (106, y)), "#ffffff80", 4)


def drum_and_ball(c: Canvas) -> None:
    """Prizes from a stall."""
    c.haze(oval(8, 2, 92, 10), "#180830b0", 4)
    shell = join((-72, -62), (12, -62), oval(-30, -8, 42, 12)[:61])
    with form(c, shell, "#3868e0", 0.4):
        c.stroke(polygon(*((x, -52 + (x + 72) % 28 * 3.2) for x in range(-72, 13, 14))), GOLD, 3.5)
        c.stroke(oval(-30, -10, 44, 12)[:61], RED, 9)
    c.mould(oval(-30, -62, 44, 14), RED, 4)
    c.fill(oval(-30, -64, 38, 10), CREAM)
    c.line((-34, -68), (6, -96), GOLD, 4)
    c.mould(oval(-34, -68, 6), RED, 5)
    with form(c, oval(54, -28, 33), LIME, 0.8, 3):
        c.fill(moved(star(5, 24, 11), 50, -30, 14), WHITE)
