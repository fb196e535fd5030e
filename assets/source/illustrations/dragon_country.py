"""The country round the dragon's castle: the sky, the hills and the moat."""

import numpy as np

from assets.source.backdrops.air import cloud, layer, shafts, solid
from assets.source.backdrops.lighting import Patch, bell, blend, ease, noise, ramp
from assets.source.backdrops.plants import GREEN, crown, tuft
from assets.source.backdrops.pond_garden import lily_pad
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    loop,
    mix,
    oval,
    petal,
    polygon,
    rect,
)

from .dragon_castle import FOOT, OAK
from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    WHITE,
    butterfly,
    cushion,
    daisy,
    eye,
    form,
    moved,
    plump,
    sausage,
    sparkle,
    sun,
)

CLOUD = ("#b878c8", "#e898b8", "#ffc8c0", "#fff4e8")
MEADOW = ("#186858", "#38a050", "#88d048", "#c8e860", "#f8f8a0")


def sky(c: Canvas) -> None:
    p = Patch(c, rect(0, 0, 1000, 700), 0.3)
    far = np.hypot(p.x - 60, (p.y - 110) * 0.8) / 1000
    air = ramp(far, "#ffe060", "#ffc078", "#ffb8b0", "#a8d0f8", "#40b8f0", "#2888e8")
    air = blend(air, "#fff0c8", ease(p.y, 260, 620))
    band = (np.hypot(p.x - 640, p.y - 560) - 440) / 84
    bow = ramp(band, "#a060ff", "#40b0ff", "#50e870", "#fff040", "#ff9030", "#ff4868")
    p.paint(blend(air, bow, ease(abs(band - 0.5), 0.56, 0.44) * bell(p.y - 20, 420) * 0.85))
    shafts(c, (100, 100), "#fffbe080", 620, 6)
    sun(c, 100, 100, 58)
    for side in (-1, 1):
        c.stroke(oval(100 + 21 * side, 96, 9)[66:114], "#d87820", 3.5)
        c.haze(oval(100 + 34 * side, 112, 10, 6), "#ff9880c0", 2)
    c.stroke(oval(100, 108, 17, 15)[10:50], "#d87820", 3.5)
    cloud(c, 262, 262, (115, 85), CLOUD)
    cloud(c, 985, 215, (110, 85), CLOUD)
    for x, y, scale, colour in (
        (290, 85, 1, "#3888f0"),
        (690, 128, 0.8, RED),
        (935, 70, 0.85, GOLD),
    ):
        with layer(c), c.at(x, y, scale, -10):
            bird(c, colour)


def bird(c: Canvas, colour: str) -> None:
    for degrees in (-80, -104):
        c.mould(moved(petal(36, 14), -18, 2, degrees), colour, 3)
    c.mould(polygon((30, -13), (46, -7), (30, -2)), ORANGE, 2)
    with form(c, loop((-26, 0), (0, -10), (20, -22), (34, -8), (22, 14), (-4, 17)), colour):
        c.fill(oval(14, 14, 22, 13), CREAM)
    for degrees, length in ((-58, 36), (-36, 46), (-14, 48)):
        c.mould(moved(petal(length, 18), 2, -2, degrees), mix(colour, WHITE, 0.25), 4)
    eye(c, 22, -10, 3.8, INK)


def hills(c: Canvas) -> None:
    for mist, skyline in (
        (
            "#98a8f8c8",
            curve((-50, 520), (120, 470), (300, 500), (560, 540), (780, 450), (1050, 470)),
        ),
        ("#fff0c040", curve((-50, 560), (230, 535), (480, 590), (760, 540), (1050, 570))),
    ):
        with layer(c, mist=mist):
            solid(c, join(skyline, (1050, 900), (-50, 900)), MEADOW, 60)
    for x, y in ((335, 572), (365, 580), (725, 566), (760, 580)):
        crown(c, x, y, 22, GREEN, 6)


def moat(c: Canvas) -> None:
    p = Patch(c, rect(0, FOOT - 6, 1000, 170), 0.7)
    ripples = noise(p.x / 60, p.y / 5, 2)
    depth = (p.y - FOOT) / 150 + ripples * 0.3 - 0.15
    water = ramp(depth, "#2078a8", "#38c0d0", "#28a8e0", "#2070d0")
    water = blend(water, "#ffe0a0", ease(ripples - depth * 0.3, 0.42, 0.6) * 0.55)
    p.paint(blend(water, WHITE, ease(ripples, 0.72, 0.82) * 0.5))


def foreground(c: Canvas) -> None:
    drawbridge(c)
    with layer(c), c.at(285, 945):
        swan(c)
    with layer(c), c.at(742, 945):
        eggshell(c)
    for x, y, radius in ((375, 985, 36), (185, 905, 26)):
        lily_pad(c, x, y, radius)
    for bank in (
        curve((-60, 890), (70, 905), (160, 960), (210, 1050)),
        curve((1060, 880), (930, 900), (850, 960), (820, 1050)),
    ):
        solid(c, join(bank, (bank[0, 0], 1050)), MEADOW, 30)
        for x, y in bank[20:66:4]:
            tuft(c, x, y + 26, 34, GREEN, 0.6)
    for x, y, radius, colour, petals in (
        (38, 925, 32, GOLD, 14), (108, 958, 28, GOLD, 14), (48, 985, 24, ORANGE, 14),
        (965, 930, 27, RED, 5), (900, 962, 24, WHITE, 10), (968, 985, 20, "#5880f8", 6),
    ):  # fmt: skip
        daisy(c, x, y, radius, colour, petals)
    with c.at(305, 520, 0.6, -14):
        butterfly(c, "#5880f8")
    for x, y in ((505, 812), (562, 826)):
        sparkle(c, x, y, 10, GOLD)


def drawbridge(c: Canvas) -> None:
    c.haze(polygon((470, FOOT), (610, FOOT), (668, 1010), (430, 1010)), "#103070a0", 6)
    for y in (FOOT + (row * 0.1) ** 1.25 * 160 for row in range(10)):
        half, depth = 68 + (y - FOOT) * 0.3, 11 + (y - FOOT) * 0.075
        plank = polygon((-half, 0), (half, 0), (half + 5, depth), (-half - 5, depth))
        c.mould(moved(plank, 530, y), mix(OAK, "#f0b060", c.random.uniform(0.3, 0.8)), 3, 0)
    carpet = polygon((500, FOOT), (560, FOOT), (590, 1010), (470, 1010))
    c.fill(carpet, GOLD)
    c.fill(moved(moved(carpet, -530, 0) * (0.86, 1), 530, 0), Fade(("#b81840", RED)))
    for side in (-1, 1):
        for x, y in np.linspace((76, 752), (94, 936), 18):
            c.stroke(oval(530 + x * side, y, 3.4, 6.5), "#585078", 2.4)
        plump(c, cushion(530 + 94 * side, 970, 10, 26, 0.8), OAK, 0.2, 3)
        plump(c, oval(530 + 94 * side, 942, 12), GOLD, 0.9)


def swan(c: Canvas) -> None:
    c.stroke(oval(0, 8, 78, 13), "#e8fff8a0", 2)
    plump(c, loop((-68, -42), (-30, -30), (30, -34), (54, -8), (20, 12), (-42, 6)), WHITE, 0)
    plump(c, sausage((38, -16), (32, -52), (38, -86), 24, 15), WHITE, 0)
    c.mould(polygon((52, -98), (78, -84), (50, -82)), ORANGE, 3)
    plump(c, oval(43, -91, 16, 14), WHITE, 0)
    eye(c, 47, -94, 3.6, INK)
    for degrees, length in ((-48, 62), (-64, 72), (-82, 66)):
        plump(c, moved(petal(length, 24), 16, -12, degrees), WHITE, 0, 1.5)
    c.mould(
        polygon((32, -103), (28, -119), (37, -112), (42, -122), (47, -112), (55, -118), (51, -103)),
        GOLD,
        2,
    )


def eggshell(c: Canvas) -> None:
    """Half of the dragon's egg, which a frog has taken for a boat."""
    frog = "#80d838"
    c.stroke(oval(0, 26, 72, 12), "#e8fff8a0", 2)
    c.fill(oval(0, -24, 54, 12), "#c890c8")
    c.line((26, -20), (30, -104), OAK, 3)
    c.mould(polygon((31, -104), (70, -88), (30, -72)), PINK, 4)
    for x in (-24, 6):
        plump(c, oval(x, -64, 12), frog)
    plump(c, oval(-9, -40, 31, 24), frog, 0.4)
    for x in (-24, 6):
        c.fill(oval(x, -65, 8), WHITE)
        eye(c, x, -65, 5.5, GOLD)
    c.stroke(oval(-9, -48, 15, 9)[10:50], INK, 2)
    crack = polygon(*((x, -28 + x % 28) for x in range(-56, 57, 14)))
    with form(
        c, join(crack, curve((56, -28), (44, 14), (0, 32), (-44, 14), (-56, -28))), CREAM, 0.5
    ):
        for x, y, radius in ((-32, 2, 9), (2, 14, 11), (34, -2, 8), (-6, -8, 5)):
            c.fill(oval(x, y, radius), "#b070e8")
