"""The balloon hills' ornaments."""

from assets.source.backdrops.plants import GREEN
from assets.source.kit.canvas import oval, polygon, star

from . import parts
from .paints import (
    BARK,
    BLUE,
    CREAM,
    GOLD,
    INK,
    LAMP,
    LEAF,
    NAVY,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    bands,
    courses,
    gores,
    spotted,
    streaked,
    stripes,
)
from .parts import SIDES, O
from .toy import Paint, Toy

STRAW = streaked(GOLD, "#ffe070")


def balloon(t: Toy, silk: Paint) -> None:
    t.turn(O, courses(WOOD, 3, 4), (9, 0), (12, 14), (9, 14), (8, 6))
    t.hoop((0, 14, 0), BARK, 11, 1.8)
    for _ in t.around(4, 45):
        t.rod(BARK, ((0, 14, 11), (0, 40, 12)), 0.8)
    t.ball((0, 25, 0), LAMP, 3.5, 6, 3.5, glow=1)
    t.vase((0, 36, 0), silk, (9, 0), (24, 18), (39, 44), (30, 70), (0, 82))
    t.hoop((0, 37, 0), GOLD, 10, 2)


def small_balloon(t: Toy) -> None:
    balloon(t, gores(14, TEAL, WHITE))


def great_balloon(t: Toy) -> None:
    t.drum(O, courses(WOOD, 9, 8), 30, 4)
    with t.at((0, 7, 0)):
        balloon(t, gores(18, RED, ORANGE, GOLD, LEAF, BLUE, VIOLET))
        t.hoop((0, 78, 0), WHITE, 39, 1.4)
        for index in t.around(16):
            t.cut((0, 68, 39), WHITE if index % 2 else PINK, polygon((-6, 9), (6, 9), (0, 0)), 1.5)
    for side in SIDES:
        parts.flag(t, (side * 27, 3, 6), RED, 22)


def sheep(t: Toy) -> None:
    for x in (-12, 14):
        for side in SIDES:
            t.rod(NAVY, ((x, 0, side * 9), (x, 18, side * 9)), 3.4)
    parts.foliage(t, (2, 28, 0), 24, (CREAM, CREAM, WHITE, WHITE))
    with t.at((-20, 34, 20), -18):
        t.ball(O, "#ffd8bc", 13, 13, 11)
        t.ball((0, 12, 0), WHITE, 10, 6, 8)
        for side in SIDES:
            t.ball((side * 16, 4, 0), "#ffb8a8", 7, 3.5, 3)
        parts.eyes(t, (0, 3, 10), 5.5, 2.2)
        t.ball((0, -14, 5), GOLD, 4)


def cottage(t: Toy) -> None:
    with t.at(yaw=-28):
        parts.cottage(t, WHITE, "#f8b838", RED, 30)
        parts.fence(t, (6, 0, 36), 4)


def sunflowers(t: Toy) -> None:
    for x, y, z in ((0, 72, -6), (-24, 46, 4), (23, 38, 8)):
        t.rod(LEAF, ((x / 3, 0, z), (x, y / 2, z), (x, y, z)), 2.4)
        t.ball((x * 0.8 + 7, y / 2.6, z + 2), LEAF, 9, 4, 3)
        with t.at((x, y, z + 3), nod=62):
            t.ball((0, 2, 0), spotted(BARK, INK, 3), 9, 4, 9)
            for _ in t.around(12):
                t.ball((0, 0, 14), GOLD, 4, 1.6, 7)
    parts.fence(t, (-22, 0, 16), 6)


def hay_cart(t: Toy) -> None:
    with t.at(yaw=-20):
        t.box((0, 14, 0), courses(RED, 6, 70), 56, 18, 32)
        t.ball((0, 36, 0), STRAW, 28, 22, 17)
        t.rod(BARK, ((28, 18, 10), (52, 6, 10)), 2)
        t.wheel((-4, 15, 19), BARK, 14, 2.6)
        t.cut((-4, 15, 19), WOOD, star(8, 14, 3), 2)
        t.ball((-4, 15, 21), GOLD, 3.5)
        t.ball((-32, 9, 22), gores(14, ORANGE, "#f07018"), 11, 9, 11)
        t.rod(LEAF, ((-32, 16, 22), (-31, 22, 22)), 1.6)


def apple_tree(t: Toy) -> None:
    parts.broadleaf(t, GREEN)
    for x, y in ((-42, 76), (-20, 68), (-12, 100), (14, 90), (40, 74), (20, 108), (26, -2)):
        with t.flat(x, y, 1) as c:
            c.mould(oval(0, 0, 5.5), RED, 5, 0.8)


def windmill(t: Toy) -> None:
    with t.at(yaw=-16):
        t.turn(O, courses(CREAM, 7, 13), (31, 0), (20, 76))
        t.hoop((0, 30, 0), WOOD, 28, 2.6)
        t.vase((0, 74, 0), courses(RED, 5, 7), (25, 0), (19, 16), (0, 30))
        parts.door(t, (0, 0, 30), BLUE)
        parts.window(t, (0, 40, 25), 4)
        t.ball((0, 80, 32), GOLD, 6)
        for roll in range(40, 400, 90):
            with t.at((0, 80, 29), roll=roll):
                t.rod(BARK, (O, (0, 60, 0)), 2)
                t.box((9, 16, 0), courses(WHITE, 8, 90), 17, 43, 2)


def cow(t: Toy) -> None:
    hide = spotted(WHITE, NAVY, 22)
    for x in (-12, 20):
        for side in SIDES:
            t.rod(bands(6, BARK, WHITE, WHITE, WHITE), ((x, 3, side * 10), (x, 22, side * 10)), 5)
    t.ball((5, 30, 0), hide, 29, 19, 18)
    with t.at((-20, 44, 16), -18):
        t.ball(O, WHITE, 16, 16, 13)
        t.ball((0, -6, 11), "#ffb0b8", 13, 8, 8)
        for side in SIDES:
            t.rod(GOLD, ((side * 8, 12, 0), (side * 12, 22, 0)), 3, 1.2)
            t.ball((side * 19, 7, 0), NAVY, 7, 4, 3)
            t.ball((side * 4, -3, 18), BARK, 1.5)
        parts.eyes(t, (0, 8, 11), 6.5, 2.4)


def scarecrow(t: Toy) -> None:
    t.ball(O, STRAW, 20, 9, 16)
    t.rod(BARK, (O, (0, 40, 0)), 2.6)
    t.turn((0, 20, 0), courses(BLUE, 9, 9), (16, 0), (10, 30), (0, 31))
    t.rod(stripes(5, RED, CREAM), ((-28, 46, 0), (28, 46, 0)), 5.5)
    for side in SIDES:
        t.cut((side * 34, 45, 0), GOLD, star(7, 8, 3.5), 3)
    t.ball((0, 62, 2), "#ffdca0", 13)
    parts.eyes(t, (0, 65, 13), 5, 2)
    t.ball((0, 62, 15), ORANGE, 2.4)
    with t.at((0, 72, 0), nod=-20, roll=10):
        t.turn(O, BARK, (0, 0), (22, 0), (10, 4), (7, 17), (0, 18))


def barn(t: Toy) -> None:
    with t.at(yaw=-26):
        t.drum((-40, 0, -2), courses(STEEL, 9, 40), 15, 60)
        t.ball((-40, 60, -2), TEAL, 16)
        parts.house(t, courses(RED, 70, 6), NAVY, 56, 36)
        t.box((0, 0, 22), "#b82830", 28, 28, 3)
        for side in SIDES:
            t.rod(WHITE, ((side * 14, 1, 24), (-side * 14, 28, 24)), 1.4)
            t.rod(WHITE, ((side * 14, 1, 24), (side * 14, 28, 24)), 1.4)
        t.box((0, 28, 24), WHITE, 31, 3, 2)


def kite(t: Toy) -> None:
    t.drum(O, gores(12, RED, WHITE), 32, 1.5)
    t.box((-8, 1, 0), courses(WOOD, 3, 4), 24, 14, 16)
    t.wheel((-8, 15, 0), BARK, 10, 1.5)
    t.ball((14, 6, 12), LEAF, 5.5)
    t.rod(WHITE, ((-8, 24, 0), (-14, 44, 0), (10, 66, 0)), 0.9)
    with t.at((14, 70, 0), roll=24):
        for side, paints in ((-1, (PINK, GOLD)), (1, (BLUE, RED))):
            for reach, paint in zip((18, -28), paints, strict=True):
                t.cut(O, paint, polygon((0, 0), (side * 19, 0), (0, reach)), 2.5)


def fair_tent(t: Toy) -> None:
    t.drum(O, gores(20, VIOLET, WHITE), 34, 32)
    t.vase((0, 32, 0), gores(20, VIOLET, WHITE), (40, 0), (17, 14), (0, 34))
    for _ in t.around(20):
        t.ball((0, 31, 39), GOLD, 5, 4, 2)
    t.cut((0, 0, 34), LAMP, polygon((-13, 0), (13, 0), (0, 26)), 2, 0.9)
    parts.flag(t, (0, 64, 0), RED)


def rabbit(t: Toy) -> None:
    parts.rabbit(t, "#e8b078")


def ferris_wheel(t: Toy) -> None:
    with t.at(yaw=-14):
        t.box(O, courses(CREAM, 6, 12), 76, 6, 30)
        for radius in (46, 24):
            t.wheel((0, 70, 0), WHITE, radius, 2)
        for index, (x, y) in enumerate(star(4, 46, 46).tolist()):
            paint = (RED, GOLD, TEAL, VIOLET)[index % 4]
            t.rod(WHITE, ((0, 70, 0), (x, 70 + y, 0)), 1.3)
            t.vase((x, 55 + y, 7), paint, (0, 0), (8, 2), (10, 8))
            t.ball((x, 65 + y, 7), LAMP, 5.5, glow=1)
            t.vase((x, 70 + y, 7), paint, (9, 0), (6, 4), (0, 6))
        for side in SIDES:
            t.rod(PINK, ((side * 30, 6, 12), (0, 70, 8)), 3.4)
        t.cut((0, 70, 13), GOLD, oval(0, 0, 8), 4)


def haystack(t: Toy) -> None:
    t.vase(O, streaked(WOOD, GOLD), (24, 0), (24, 16), (14, 36), (0, 44))
    t.hoop((0, 26, 0), RED, 20, 1.8)


def paling(t: Toy) -> None:
    with t.at(yaw=t.random.uniform(-24, 24)):
        parts.fence(t, (-27, 0, 0), 7)
