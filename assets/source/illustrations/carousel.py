"""A lit carousel turns at a night fair, among fireflies."""

from itertools import cycle, pairwise

import numpy as np

from assets.source.backdrops.air import layer
from assets.source.backdrops.lighting import lathe
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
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

from . import carousel_fair as fair
from .carousel_animals import Pony, bear, firefly, pony, rabbit
from .figures import CREAM, GOLD, ORANGE, PINK, RED, TEAL, VIOLET, WHITE, cast, moved, varnish

BLUE = "#4878f0"
REACH, EAVES, DECK = 325, 330, 770


def paint(c: Canvas) -> None:
    fair.sky(c)
    with c.at(105, 290):
        fair.big_wheel(c)
    with c.at(925, 700):
        fair.helter_skelter(c)
    fair.ground(c)
    for _ in range(110):
        x, y = c.random.choice((90, 910)) + c.random.gauss(0, 90), c.random.uniform(300, 990)
        c.glow(x, y, c.random.uniform(9, 18), "#e8ff70d0")
        c.fill(oval(x, y, 1.8), "#ffffe0")
    with c.at(505, 0):
        platform(c)
        drum(c)
        riders(c)
        canopy(c)
    with layer(c), c.at(95, 935):
        fair.popcorn_cart(c)
    with layer(c), c.at(915, 965):
        fair.balloons(c)
        bear(c, "#c88048", TEAL)
    with layer(c), c.at(305, 985, 0.95):
        fair.candy_floss(c)
        rabbit(c, "#c8c0e0", "#48c058")
    with layer(c), c.at(705, 975):
        fair.drum_and_ball(c)
    for x, y, scale, degrees in ((335, 150, 1.15, 18), (92, 628, 1, 10), (520, 935, 1, -14)):
        with c.at(x, y, scale, degrees):
            firefly(c)
    varnish(c)


def hoop(radius: float, y: float, sag: float, start: float = -1, end: float = 1) -> Shape:
    """The near half of a level circle, from `start` to `end`: -1 is its left, and 1 its right."""
    angles = np.linspace(start, end, 49) * np.pi / 2
    return np.column_stack((radius * np.sin(angles), y + sag * np.cos(angles)))


def platform(c: Canvas) -> None:
    c.haze(oval(0, DECK + 62, REACH + 40, 66), "#200830c0", 8)
    for (start, end), colour in zip(pairwise(np.linspace(-1, 1, 12)), cycle((RED, "#a82060"))):
        top = hoop(REACH + 10, DECK, 58, start, end)
        c.mould(join(top, moved(top, 0, 46)[::-1]), colour, 5)
        c.mould(
            moved(star(4, 13, 5) * (top[-1, 0] - top[0, 0], 70) / 70, *top[24] + (0, 25)), GOLD, 3
        )
    c.fill(oval(0, DECK, REACH + 10, 58), Fade(("#a04840", "#f0a050", "#ffd888")))
    for x, y in oval(0, DECK, REACH + 10, 58)[::3]:
        c.line((0, DECK), (x, y), "#90403860", 1.5)
    for drop in (0, 46):
        c.mould(ribbon(hoop(REACH + 10, DECK + drop, 58), 8), GOLD, 3, 0.8)
    for x, y in hoop(REACH + 10, DECK + 46, 58)[2::4]:
        fair.bulb(c, x, y, 4.5)


def drum(c: Canvas) -> None:
    """The middle of the ride, and the glow and the poles behind it."""
    c.haze(rect(-REACH + 40, EAVES, 2 * REACH - 80, DECK - EAVES - 90), "#401060d0", 22)
    for x in (-190, 190):
        c.glow(x, EAVES + 90, 190, "#ffa040c0")
    c.fill(oval(0, EAVES + 50, REACH, 62), Fade((GOLD, "#d85040")))
    for x, y in hoop(REACH - 6, EAVES + 50, 60)[3::3]:
        fair.bulb(c, x, y, 3.5)
    for x in (-290, -140, 140, 290):
        pole(c, x, DECK - 50 + abs(x) / 7, 5)
    profile = polygon((92, EAVES), (92, DECK - 8))
    c.fill(mirrored(profile), "#189098")
    for x, half in ((-66, 15), (0, 34), (66, 15)):
        for top, foot in ((420, 590), (610, 745)):
            panel = join((x - half, foot), oval(x, top + 30, half, 30)[60:], (x + half, foot))
            c.fill(panel, Fade(("#fff4c8", "#ffb890", "#c878d8")))
            c.outline(panel, GOLD, 5)
    lathe(c, profile, 0.3, "#ffe0a0")
    c.mould(ribbon(hoop(96, DECK - 14, 12), 14), GOLD, 5, 0.8)


def pole(c: Canvas, x: float, foot: float, half: float) -> None:
    shaft = rect(x - half, EAVES, 2 * half, foot - EAVES)
    c.mould(oval(x, foot, half * 2.4, half), GOLD, 4, 0.8)
    c.fill(shaft, Fade(("#d88820", "#fff8c0", GOLD, "#a05818"), across=True))
    with c.inside(shaft):
        for y in range(EAVES, int(foot), 18):
            c.line((x - half - 2, y + 10), (x + half + 2, y), "#a0501880", 3)


def riders(c: Canvas) -> None:
    for x, y, scale, degrees, steed in (
        (-222, 590, 0.7, -8, Pony("#e09858", CREAM, TEAL, (CREAM, GOLD))),
        (226, 610, 0.7, 8, Pony("#90a8f8", WHITE, RED, (WHITE, "#a0f0f0"))),
        (-8, 672, 1.08, -7, Pony(WHITE, GOLD, BLUE, (PINK, VIOLET, TEAL, GOLD), has_horn=True)),
    ):
        foot = DECK + 42 - abs(x) / 9
        c.haze(oval(x, foot - 4, 100 * scale, 11), "#60204080", 4)
        pole(c, x, foot, 6.5)
        with layer(c), c.at(x, y, scale, degrees):
            pony(c, steed)
            with c.at(-14, -22, 0.82, -degrees):
                if steed.has_horn:
                    rabbit(c, "#fff0e0", RED)
                elif x > 0:
                    bear(c, "#f8b050", "#58c838")


def canopy(c: Canvas) -> None:
    slope = curve((0.03, 0), (0.2, 0.34), (0.56, 0.7), (1, 1))
    stripes = (VIOLET, CREAM, PINK, CREAM, RED, CREAM, RED, CREAM, ORANGE, CREAM, TEAL)
    hem = hoop(REACH, EAVES - 36, 26)
    seams = [
        slope * (x, y - 112) + (0, 112)
        for x, y in (hoop(REACH, EAVES - 36, 26, at, at)[0] for at in np.linspace(-1, 1, 12))
    ]
    for (left, right), colour in zip(pairwise(seams), stripes, strict=True):
        shades = Fade((mix(colour, "#582080", 0.4), colour, mix(colour, "#ffe8a0", 0.35)))
        c.mould(join(left, right[::-1]), shades, 9, 0.1)
    for seam in seams[1:-1]:
        for x, y in seam[22::12]:
            fair.bulb(c, x, y, 3)
    c.line((0, 100), (0, 26), GOLD, 4)
    c.mould(ribbon(curve((2, 44), (30, 36), (58, 50), (92, 42)), 32, 2), TEAL, 5)
    c.mould(mirrored(curve((0, 78), (10, 92), (24, 108), (16, 124), (0, 127))), GOLD, 10, 0.9)
    fair.bulb(c, 0, 24, 6)
    valance(c, hem)


def valance(c: Canvas, hem: Shape) -> None:
    colours = (BLUE, VIOLET, PINK, RED, ORANGE, "#48b848", TEAL, BLUE)
    for start, colour in zip(range(0, 48, 6), colours, strict=True):
        top = hem[start : start + 7]
        (x, y), half = (top[0] + top[-1]) / 2, (top[-1, 0] - top[0, 0]) / 2
        c.mould(oval(x, y + 60, half, 32), GOLD, 4, 0.6)
        c.mould(oval(x, y + 58, half * 0.86, 27), colour, 8)
    board = join(hem, moved(hem, 0, 60)[::-1])
    cast(c, board, 3)
    c.fill(board, Fade(("#701858", "#c02858", "#d83858", "#a82058", "#601858"), across=True))
    for drop in (0, 60):
        c.mould(ribbon(moved(hem, 0, drop), 9), GOLD, 4, 0.8)
    heart = mirrored(curve((0, -6), (7, -13), (15, -6), (10, 5), (0, 14)))
    for index, charge, colour in (
        (12, heart, PINK), (18, star(4, 16, 6), BLUE), (24, star(5, 17, 7), TEAL),
        (30, star(2, 16, 11), VIOLET), (36, star(8, 15, 8), ORANGE),
    ):  # fmt: skip
        x, y = hem[index] + (0, 28)
        with c.at(x, y, 1.5 if index == 24 else 1):
            c.mould(oval(0, 0, 29, 25), GOLD, 5, 0.8)
            c.mould(oval(0, 0, 23, 19.5), colour, 6, 0.5)
            c.mould(charge, CREAM, 3)
    for x, y in hem[[3, 7, 15, 20, 28, 33, 41, 45]]:
        fair.bulb(c, x, y + 30, 6)
