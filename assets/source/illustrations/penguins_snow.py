"""The penguins' winter: the aurora, the mountains, the frozen lake and the igloo."""

from itertools import cycle, pairwise

import numpy as np

from assets.source.backdrops.air import fog, layer, solid
from assets.source.backdrops.lighting import (
    Field,
    Patch,
    bell,
    blend,
    ease,
    noise,
    ramp,
    rgb,
    whole,
)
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
    GOLD,
    ORANGE,
    PINK,
    RED,
    TEAL,
    WHITE,
    cast,
    cushion,
    form,
    moved,
    plump,
    sparkle,
)

SHORE = 630
SNOW = ("#484cb0", "#7888dc", "#b0c8f8", "#e8f4ff", WHITE)
AURORA = ("#20f090", "#50ffb0", "#20d8e8", "#9070ff", "#ff58c0")
PLOUGH = polygon((225, 62), (278, 42), (318, 58), (362, 76), (374, 122), (440, 124), (452, 70))


def sky(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 640), Fade(("#0a0c38", "#0c2058", "#144880", "#4890b8")))
    c.glow(1000, 220, 520, "#7020a0b0")
    for _ in range(220):
        x, y = c.random.uniform(0, 1000), c.random.uniform(0, 450)
        c.fill(oval(x, y, c.random.uniform(0.6, 1.6)), "#ffffffc0")
    p = whole(c, 0.3)
    for level, slope, sway, strength in ((330, -0.2, 0, 1), (150, 0.2, 2.6, 0.7)):
        hem = level + slope * p.x + 46 * np.sin(p.x / 105 + sway) + 14 * np.sin(p.x / 41 + sway)
        height, along = hem - p.y, p.x + (p.x - 500) * (hem - p.y) / 1500
        folds = 0.5 * noise(along / 9, p.y / 400 + sway) + 0.7 * noise(along / 42, p.y / 500 + 9)
        light = ease(height + 22 * folds, -12, 30) * np.exp(-height.clip(0) / (30 + 110 * folds))
        colour = ramp(p.x / 1150 + height / 520 - 0.08, *AURORA)
        p.shine(
            colour * (strength * light * (0.55 + 0.6 * folds) + bell(height, 70) / 8)[..., None]
        )
    c.glow(100, 95, 170, "#d0f0ffa0")
    moon = join(oval(0, 0, 62)[15:91], curve((6, -61), (-16, -14), (4, 28), (44, 43)))
    c.mould(moved(moon, 108, 92), Fade((WHITE, "#fff4a0")), 4)
    c.glow(75, 100, 110, "#fff8c070")
    c.stroke(join(PLOUGH, PLOUGH[3]), "#d0e8ff60", 1.5)
    for x, y in PLOUGH:
        sparkle(c, x, y, 9, "#a8d8ff")
    c.fill(ribbon(curve((668, 98), (735, 55), (815, 28)), 9, 0), Fade((WHITE, PINK + "00"), True))
    sparkle(c, 668, 98, 21, "#fff0a0")


def crags(x: Field, y: Field) -> Field:
    return np.asarray(abs(noise(x / 52 + y / 130, y / 90, 3) - 0.5) * 46 - 5)


def mountains(c: Canvas) -> None:
    peak = polygon(
        (-1.2, 1), (-0.62, 0.5), (-0.48, 0.46), (-0.2, 0.14), (0, 0), (0.2, 0.2), (0.34, 0.24),
        (0.6, 0.6), (1.2, 1),
    )  # fmt: skip
    for x, top, half, tint in (
        (500, 390, 200, "#6078d8"), (880, 340, 230, "#c878e0"), (700, 318, 210, "#a888f0"),
        (315, 345, 210, "#58b0e8"), (85, 300, 240, "#48d0c8"),
    ):  # fmt: skip
        colours = ("#141c60", "#283890", mix(tint, "#283890", 0.45), tint, mix(tint, WHITE, 0.8))
        solid(c, peak * (half, 570 - top) + (x, top), colours, 120, crags)
    fog(c, 545, 50, "#a0d0f8b0")


def shore(c: Canvas) -> None:
    with layer(c, mist="#4070c050"):
        for x in range(10, 1000, 37):
            with c.at(x, 575 + x % 13, c.random.uniform(0.16, 0.27)):
                fir(c)
    drift = curve((-60, 540), (200, 545), (480, 570), (760, 548), (1060, 560))
    solid(c, join(drift, (1060, 760), (-60, 760)), SNOW, 26, ripples)


def ripples(x: Field, y: Field) -> Field:
    return np.asarray(noise(x / 90, y / 22, 2) * 9 - 4)


def rink(c: Canvas) -> None:
    edge = curve((-10, 720), (150, 668), (400, SHORE + 6), (700, 645), (1010, 690))
    lake = join(edge, (1010, 1010), (-10, 1010))
    p = Patch(c, lake, 0.6)
    depth = (p.y - SHORE) / 370
    ice = ramp(depth + noise(p.x / 160, p.y / 14, 2) * 0.2, "#88e0f0", "#3098e0", "#2058c0")
    sheen = noise(p.x / 46, p.y / 420, 2)
    ice = blend(ice, ramp(p.x / 1000, *AURORA), ease(sheen, 0.25, 0.8) * 0.62)
    p.paint(blend(ice, rgb("#203898"), ease(p.y - np.interp(p.x, *edge.T), 16, 0) * 0.6))
    with c.inside(lake):
        for track in (
            curve((490, 802), (640, 825), (760, 880), (690, 905), (650, 850), (815, 812)),
            curve((235, 828), (350, 785), (400, 720), (330, 700), (340, 745), (690, 700)),
            curve((600, 975), (500, 945), (450, 890), (330, 870), (150, 870)),
            curve((650, 690), (800, 680), (950, 730), (930, 790), (980, 830)),
        ):
            c.fill(ribbon(track, 4, 3, 3, 0.5), "#ffffffb0")
    for x, y in ((400, 835), (690, 760), (515, 900), (955, 765), (700, 950)):
        sparkle(c, x, y, 9, "#c0f8ff")


def igloo(c: Canvas) -> None:
    c.haze(oval(20, 6, 190, 18), "#3838a080", 6)
    for i, (x, y) in enumerate(((-62, -238), (-48, -266), (-68, -300))):
        c.haze(oval(x, y, 10 + i * 6, 8 + i * 4), "#ffffffe8", 1.5)
    plump(c, cushion(-66, -184, 14, 36, 0.8), RED, 0.5)
    plump(c, cushion(-66, -218, 21, 7, 0.7), RED, 0.5)
    shell = join(oval(0, 0, 170, 186)[60:], curve((170, 0), (0, 18), (-170, 0)))
    with form(c, shell, "#ffd890", 0.2):
        for row, (low, high) in enumerate(pairwise(np.linspace(-0.02, 1.5, 7))):
            for turn in np.arange(-1.6 - row % 2 * 0.21, 1.6, 0.42):
                across, up = (cushion(0, 0, 1, 1, 0.8) * (0.2, (high - low) * 0.47)).T
                across, up = (across + turn + 0.2).clip(-1.57, 1.57), up + (low + high) / 2
                block = np.column_stack(
                    (np.sin(across) * np.cos(up) * 174, 18 * np.cos(across) * np.cos(up))
                )
                block[:, 1] -= 190 * np.sin(up)
                c.mould(block, mix("#c0e4ff", WHITE, c.random.random()), 4)
    c.glow(-88, -76, 70, ORANGE + "c0")
    c.mould(oval(-88, -76, 29, 31), "#80b0e8", 5)
    c.fill(oval(-88, -76, 22, 24), Fade(("#fff8c0", "#ffb030")))
    for dx, dy in ((22, 0), (0, 24)):
        c.line((-88 - dx, -76 - dy), (-88 + dx, -76 + dy), "#a85030", 3.5)
    with c.at(62, 30):
        porch(c)
    lights(c, curve((-150, -108), (-80, -122), (-20, -160), (50, -138), (128, -132))[4::11], 6)


def porch(c: Canvas) -> None:
    c.haze(oval(14, 26, 92, 24), "#ffc050d0", 9)
    cast(c, oval(-8, -62, 80, 68), 7)
    hoop = oval(0, 0, 1)[59:]
    c.fill(hoop * (74, 118), "#6888d0")
    for start in range(0, 60, 10):
        stone = hoop[start : start + 11]
        c.mould(join(stone * (80, 126), stone[::-1] * (50, 92)), "#f0f8ff", 7)
    c.fill(hoop * (50, 92), Fade(("#e86020", "#ffb038", "#fff8b8")))
    c.glow(0, -24, 115, "#ffd060a0")


def lights(c: Canvas, places: Field, radius: float) -> None:
    c.stroke(places, "#283060", 1.6)
    for (x, y), colour in zip(places, cycle((RED, GOLD, TEAL, PINK, "#80f050"))):
        c.glow(x, y + 4, radius * 4.5, colour + "d0")
        c.mould(oval(x, y + 4, radius, radius * 1.2), mix(colour, WHITE, 0.25), radius, 1)


def fir(c: Canvas) -> None:
    """It is 440 tall."""
    c.fill(rect(-14, -50, 28, 52), "#583048")
    for tier in range(5):
        half, foot = 128 - tier * 22, -34 - tier * 72
        x = np.linspace(half, -half, 61)
        hem = np.column_stack((x, foot + 13 * abs(np.sin(x / half * 7.85)) - x**2 / half / 7))
        bough = join(curve((0, foot - 128), (half * 0.45, foot - 58), hem[0]), hem)
        bough = join(bough, curve(hem[-1], (-half * 0.45, foot - 58), (0, foot - 128)))
        c.mould(bough, Fade(("#0c4860", "#108070", "#20a880")), 12, 0)
        c.mould(moved((bough - (0, foot - 128)) * 0.76, 0, foot - 129), SNOW[3], 10, 0)


def lit_fir(c: Canvas) -> None:
    c.haze(oval(0, 4, 110, 14), "#3838a080", 6)
    fir(c)
    for half, y in ((104, -78), (84, -152), (62, -226), (42, -298)):
        lights(c, curve((-half, y - 4), (0, y + 22), (half, y - 14))[:: 48 // (half // 20)], 7.5)


def banks(c: Canvas) -> None:
    bank = curve((-60, 850), (60, 862), (180, 905), (380, 938), (500, 1030))
    solid(c, join(bank, (-60, 1060)), SNOW, 30, ripples)
    c.glow(95, 930, 150, ORANGE + "b0")
    with c.at(95, 975):
        c.haze(oval(6, 2, 48, 8), "#3838a080", 3)
        c.stroke(oval(0, -122, 17), "#583048", 4)
        c.fill(mirrored(polygon((31, -88), (25, -8))), Fade(("#ffa030", "#fff0a0", "#ffb838")))
        c.glow(0, -46, 60, WHITE)
        c.fill(mirrored(curve((0, -70), (8, -48), (0, -36))), ORANGE)
        c.mould(rect(-8, -34, 16, 26), WHITE, 4)
        for side in (-1, 1):
            c.line((31 * side, -88), (25 * side, -8), "#a81830", 5)
        c.mould(mirrored(polygon((10, -114), (40, -86))), RED, 6, 0.7)
        c.mould(cushion(0, -5, 34, 7, 0.8), RED, 5, 0.7)


def snowfall(c: Canvas) -> None:
    for _ in range(110):
        x, y = c.random.uniform(0, 1000), c.random.uniform(150, 1000)
        if abs(x - 470) > 130:
            c.fill(oval(x, y, c.random.uniform(1.2, 3.2)), "#ffffffc8")
    for x, y, radius in ((555, 140, 34), (285, 275, 26)):
        c.glow(x, y, radius * 2, "#c0f0ff70")
        for degrees in range(x, x + 360, 60):
            with c.at(x, y, radius / 30, degrees):
                c.line((0, 0), (0, -30), WHITE, 2.6)
                for along, reach in ((-13, 9), (-22, 6)):
                    barb = polygon((-reach, along - reach), (0, along), (reach, along - reach))
                    c.stroke(barb, WHITE, 2.4)
        c.fill(moved(star(6, radius / 4, radius / 7), x, y), WHITE)
