"""Penguins skate by an igloo, under an aurora. The moon is at the upper left."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.source.backdrops.air import Water, layer
from assets.source.kit.canvas import (
    Canvas,
    Point,
    curve,
    loop,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
    ribbon,
)

from . import penguins_friends as friends
from . import penguins_snow as snow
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
    eye,
    fluffy,
    form,
    moved,
    plump,
    varnish,
)

NAVY, DOWN = "#344078", "#a0a4c8"


@dataclass(frozen=True)
class Skater:
    """How a penguin is dressed and posed."""

    coat: str
    wool: str
    hat: Callable[[Canvas, str], None]
    flippers: Point
    """Degrees by which the left and the right are raised."""
    kick: float


def paint(c: Canvas) -> None:
    snow.sky(c)
    snow.mountains(c)
    snow.shore(c)
    snow.rink(c)
    with c.at(178, 598):
        snow.igloo(c)
    with c.at(915, 640):
        snow.lit_fir(c)
    with layer(c), c.at(915, 196, 1.05):
        friends.owl(c)
    with layer(c), c.at(752, 590, 0.92):
        friends.bear(c)
    with layer(c), c.at(72, 800, 0.92):
        friends.snowman(c)
    for x, y, scale, degrees, skater in (
        (828, 812, 0.62, 13, Skater("#484078", PINK, earmuffs, (62, 135), 8)),
        (238, 828, 0.46, -8, Skater(DOWN, GOLD, earmuffs, (75, 105), 0)),
        (505, 800, 1.28, -9, Skater(NAVY, RED, bobble_hat, (72, 140), 62)),
        (612, 975, 0.42, 16, Skater(DOWN, VIOLET, bobble_hat, (130, 95), 25)),
    ):
        c.haze(oval(x, y, 80 * scale, 9 * scale), "#18287890", 4)
        with Water(c, snow.SHORE, 1.2).mirroring(y, 170 * scale, 0.4), c.at(x, y, scale, degrees):
            penguin(c, skater)
    snow.banks(c)
    with layer(c), c.at(865, 945):
        friends.seal(c)
    with layer(c), c.at(305, 975):
        friends.sledge(c)
    snow.snowfall(c)
    varnish(c)


def penguin(c: Canvas, skater: Skater) -> None:
    """It stands on its left skate, at the origin."""
    for side, raised in zip((-1, 1), skater.flippers, strict=True):
        flipper = loop((0, -14), (24, 20), (20, 76), (-4, 118), (-22, 62), (-24, 10))
        plump(c, moved(flipper, 66, -166, -raised) * (side, 1), skater.coat, 0.3)
    for x, degrees in ((-24, 0), (40, -skater.kick)):
        with c.at(x, -58, 1, degrees):
            skate(c, skater.wool)
    body = loop(
        (0, -306), (56, -288), (80, -236), (84, -180), (100, -116), (76, -56), (0, -36),
        (-76, -56), (-100, -116), (-84, -180), (-80, -236), (-56, -288),
    )  # fmt: skip
    with form(c, body, skater.coat, 0.2, 3, rim="#90ffd8"):
        c.fill(oval(-6, -112, 74, 76), WHITE)
        mask = curve((0, -244), (14, -268), (40, -270), (62, -240), (62, -200), (30, -170))
        c.fill(moved(mirrored(mask), -5, 0), WHITE)
        c.haze(oval(-6, -150, 46, 20), "#ffe070c0", 7)
        for x in (-51, 41):
            c.haze(oval(x, -211, 13, 8), "#ff80a0d0", 2)
    for x in (-35, 25):
        eye(c, x, -236, 13, "#3890e0")
    plump(c, oval(-6, -206, 13, 12), "#f86820", 0.3, 1.5)
    c.fill(oval(-6, -207, 9.5, 7.5), "#901838")
    plump(c, moved(mirrored(curve((0, -14), (14, -8), (20, 2), (0, 8))), -6, -217), "#ffa820", 0.7)
    scarf(c, skater.wool)
    with c.at(0, -278):
        skater.hat(c, skater.wool)


def skate(c: Canvas, colour: str) -> None:
    runner = curve((-44, 42), (-40, 53), (-22, 56), (26, 56))
    for x in (-20, 12):
        c.line((x, 40), (x, 56), "#8898c8", 5)
    c.mould(ribbon(runner, 4, 7, 6), "#e8f0ff", 2, 0.9)
    c.fill(rect(-10, -10, 22, 28), ORANGE)
    boot = loop((-12, 12), (17, 12), (20, 30), (16, 45), (-16, 46), (-36, 40), (-30, 27), (-14, 23))
    plump(c, boot, colour, 0.7)
    c.mould(cushion(2, 13, 19, 6), WHITE, 4)
    for x, y in ((-12, 23), (-20, 27)):
        c.line((x - 2, y), (x + 6, y + 6), WHITE, 2)


def scarf(c: Canvas, colour: str) -> None:
    tail = curve((62, -176), (100, -146), (136, -132), (158, -96))
    collar = curve((-86, -188), (-4, -168), (86, -188))
    for path, shape in ((tail, ribbon(tail, 22, 32)), (collar, ribbon(collar, 22, 32, 22))):
        with form(c, shape, colour, 0.05, 3):
            for start in range(5, len(path) - 4, 9):
                c.stroke(path[start : start + 4], CREAM, 44)


def bobble_hat(c: Canvas, colour: str) -> None:
    with c.at(4, 0, 1, 6):
        with form(c, mirrored(curve((0, -70), (40, -56), (64, -8), (0, -14))), TEAL, 0.05):
            zigzag = polygon(*((x, -42 + x % 24 * 0.9) for x in range(-72, 73, 12)))
            c.stroke(zigzag, CREAM, 7)
        with form(c, ribbon(curve((-68, 2), (0, -15), (68, 2)), 22), colour, 0.05, 3):
            for x in range(-64, 70, 9):
                c.line((x, -30), (x, 16), mix(colour, INK, 0.25), 2)
        plump(c, fluffy(c, oval(2, -84, 22), 3), GOLD, 0, 2)


def earmuffs(c: Canvas, colour: str) -> None:
    c.mould(ribbon(curve((-78, 30), (-56, -16), (0, -32), (56, -16), (78, 30)), 11), colour, 4)
    for x in (-80, 78):
        with form(c, fluffy(c, oval(x, 40, 23, 30), 4), colour, 0, 2, 0.4):
            c.haze(oval(x - 4, 34, 10, 14), WHITE + "90", 3)
