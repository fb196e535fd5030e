"""The harbour's ornaments."""

from assets.source.backdrops import harbour_jetty
from assets.source.backdrops.pond import BLOSSOM
from assets.source.kit.canvas import curve, join, oval, polygon, star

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
    STONE,
    TEAL,
    WHITE,
    WOOD,
    bands,
    courses,
    gores,
    stripes,
)
from .parts import SIDES, O
from .toy import Toy


def cottage(t: Toy) -> None:
    with t.at(yaw=-28):
        parts.cottage(t, CREAM, RED, TEAL)


def lamp_and_bench(t: Toy) -> None:
    t.vase((-22, 0, 0), NAVY, (11, 0), (6, 7), (3.5, 20), (2.5, 52), (6, 58))
    parts.lantern(t, (-22, 60, 0), 1.3)
    with t.at((16, 0, 4), -18):
        t.box((0, 13, 0), WOOD, 46, 4, 17)
        for side in SIDES:
            t.box((0, 26 + side * 5, -8), WOOD, 46, 7, 3)
            t.rod(NAVY, ((side * 20, 0, 8), (side * 20, 26, 9), (side * 20, 22, -9)), 2)
            t.rod(NAVY, ((side * 20, 0, -10), (side * 20, 36, -10)), 2)


def terrace(t: Toy) -> None:
    with t.at(yaw=-20):
        for x, wall, roof, tall in (
            (-32, PINK, NAVY, 40),
            (0, GOLD, RED, 54),
            (32, TEAL, ORANGE, 42),
        ):
            with t.at((x, 0, 0)):
                parts.house(t, wall, roof, 31, tall, 34)
                parts.door(t, (0, 1, 18), NAVY, 5)
                parts.window(t, (0, tall - 16, 17), 4.2)


def clock_tower(t: Toy) -> None:
    with t.at(yaw=-24):
        t.box(O, courses("#ffd8a8", 6, 11), 36, 54, 36)
        t.box((0, 54, 0), CREAM, 42, 34, 42)
        t.turn((0, 88, 0), courses(TEAL, 6, 8), (0, 0), (37, 0), (16, 14), (0, 38), sides=4)
        parts.flag(t, (0, 122, 0), RED, 16)
        parts.door(t, (0, 0, 19), RED, 8)
        for _ in t.around(4):
            t.cut((0, 70, 21), WHITE, oval(0, 0, 12), 2, 0.8)
            t.wheel((0, 70, 22), GOLD, 13, 2)
            t.rod(INK, ((0, 79, 23), (0, 70, 23), (0, 70, 23), (6, 66, 23)), 1.2)
            parts.window(t, (0, 34, 18), 4)


def lighthouse(t: Toy) -> None:
    t.drum(O, courses(STONE, 5, 10), 36, 9)
    with t.at((32, 0, 8), -30, scale=0.7):
        parts.house(t, WHITE, BLUE, 44, 32)
        parts.window(t, (4, 12, 22))
    t.turn((0, 9, 0), bands(17.5, RED, WHITE), (26, 0), (16, 87))
    t.turn((0, 92, 0), NAVY, (16, 0), (25, 6), (25, 9), (0, 9))
    t.hoop((0, 110, 0), WHITE, 24, 1.2)
    t.ball((0, 114, 0), LAMP, 14, 17, 14, glow=1)
    for _ in t.around(8, 22):
        t.rod(WHITE, ((0, 100, 24), (0, 110, 24)), 1)
        t.rod(NAVY, ((0, 100, 14), (0, 127, 14)), 0.9)
    t.vase((0, 127, 0), RED, (19, 0), (13, 9), (3, 15), (0, 17))
    t.ball((0, 146, 0), GOLD, 4)
    parts.door(t, (-3, 9, 25), NAVY)
    parts.window(t, (-2, 47, 21.5), 4)
    parts.window(t, (-2, 73, 18.5), 3.5)
    with t.flat(0, 104, 1) as c:
        c.glow(0, 0, 46, "#ffe890c0")


def cargo(t: Toy) -> None:
    for place, yaw in (((-16, 0, -8), -25), ((-12, 28, -8), 12)):
        with t.at(place, yaw):
            t.box(O, courses("#f0b060", 7, 90), 30, 28, 30)
            for _ in t.around(4):
                t.box((14, 0, 14), BARK, 4, 29, 4)
                t.rod(BARK, ((-13, 2, 15), (13, 26, 15)), 1.6)
    parts.barrel(t, (22, 0, 4))
    t.wheel((-8, 14, 20), gores(8, RED, WHITE), 11, 4.5)
    with t.flat(22, 26, 0.07) as c:
        harbour_jetty.perched_gull(c)


def fish_stall(t: Toy) -> None:
    with t.at(yaw=-18):
        t.box(O, courses(WOOD, 6, 40), 62, 22, 30)
        t.box((0, 22, 2), "#d8f4ff", 58, 3, 28)
        for _ in t.around(2):
            for side in SIDES:
                t.rod(BARK, ((side * 30, 0, 13), (side * 30, 62, 13)), 2)
        with t.at((0, 66, -2), nod=16):
            t.box(O, stripes(10, BLUE, WHITE), 70, 3, 36)
            for i in range(-3, 4):
                t.ball((i * 10, -1, 18), WHITE if i % 2 else BLUE, 5, 6, 2)
        for x, paint in ((-19, ORANGE), (0, TEAL), (19, PINK)):
            t.ball((x - 2, 29, 10), paint, 7.5, 5, 4)
            t.cut((x + 3, 29, 10), paint, polygon((0, 0), (7, 5), (7, -4)), 2)
            t.ball((x - 6, 31, 13), INK, 1.3)
    parts.barrel(t, (42, 0, 14))


def anchor(t: Toy) -> None:
    t.drum(O, courses(STONE, 5, 10), 32, 10)
    with t.at((0, 12, 0), -10, roll=8):
        t.rod(GOLD, ((0, 4, 0), (0, 60, 0)), 5, 4)
        t.rod(GOLD, ((-28, 26, 0), (-20, 2, 0), (20, 2, 0), (28, 26, 0)), 3, 6, 3)
        t.rod(BARK, ((-18, 52, 2), (18, 52, 2)), 4)
        t.wheel((0, 70, 0), GOLD, 8, 3)
        for side in SIDES:
            t.cut((side * 28, 22, 0), GOLD, polygon((-9, 0), (9, 0), (side * 2, 15)), 6)
        for y in (26, 31, 36):
            t.hoop((0, y, 0), CREAM, 6, 2.4)


def fountain(t: Toy) -> None:
    parts.fountain(t, "#f4e0cc", GOLD)


def inn(t: Toy) -> None:
    with t.at(yaw=-26):
        with t.at((-40, 0, -2)):
            parts.cottage(t, "#ffd070", BLUE, RED, 30)
        with t.at((6, 0, 4)):
            parts.cottage(t, WHITE, BLUE, RED, 60)
            for x in (-11, 12):
                parts.window(t, (x, 40, 22), frame=TEAL)
            with t.at((0, 32, 27), nod=28):
                t.box(O, stripes(7, RED, WHITE), 49, 2, 14)
            parts.flag(t, (0, 84, 18), GOLD)
        parts.lantern(t, (38, 36, 28), 0.7)
        parts.barrel(t, (46, 0, 8))


def sail(t: Toy, x: float, y: float, wide: float, tall: float, paint: str) -> None:
    leech = curve((wide, 0), (wide * 0.72, tall * 0.5), (0, tall))[::4]
    t.cut((x, y, 1), paint, join((0, 0), leech), 2.5)


def yacht(t: Toy) -> None:
    with t.at(yaw=-14):
        parts.hull(t, BLUE, 48)
        parts.flag(t, (2, 14, 0), GOLD, 88)
        sail(t, -1, 27, -38, 62, RED)
        sail(t, 5, 25, 34, 56, WHITE)
        t.cut((-16, 45, 3), WHITE, star(5, 8, 3.6) * (1, -1), 1.5)


def buoy(t: Toy) -> None:
    with t.at(roll=7):
        t.vase(O, bands(7, RED, WHITE), (22, 0), (27, 8), (20, 17), (0, 20))
        for _ in t.around(4, 45):
            t.rod(RED, ((0, 15, 18), (0, 54, 8)), 2.2)
        t.vase((0, 28, 0), GOLD, (10, 0), (7, 5), (5, 15), (0, 18))
        t.drum((0, 53, 0), WHITE, 12, 4)
        parts.lantern(t, (0, 59, 0), 1, RED)


def tug(t: Toy) -> None:
    with t.at(yaw=-20):
        parts.hull(t, TEAL, 52)
        t.box((4, 15, 0), CREAM, 36, 27, 23)
        t.box((4, 42, 0), RED, 43, 4, 29)
        t.drum((-24, 15, 0), bands(10, GOLD, GOLD, GOLD, RED, INK), 8, 46)
        for x in (-4, 12):
            parts.window(t, (x, 26, 11.5), 4)
        for x in (-24, -2, 20):
            t.wheel((x, 11, 20), gores(8, RED, WHITE), 5, 2.4)
        for step in range(3):
            t.ball((-26 - step * 8, 68 + step * 7, 0), WHITE, 5 + step * 1.8)
        parts.flag(t, (14, 45, 0), BLUE)


def whale(t: Toy) -> None:
    t.vase((-8, 0, 0), bands(7, "#d8f0ff", *[BLUE] * 7), (32, 0), (34, 14), (24, 35), (0, 44))
    t.rod(BLUE, ((16, 8, -4), (46, 4, -6), (48, 34, -6)), 14, 8, 4)
    for side in SIDES:
        with t.at((48 + side * 9, 40, -6), roll=-side * 28):
            t.ball(O, BLUE, 12, 5.5, 4)
        t.rod(
            "#c8f6ff",
            ((-8, 42, 0), (-8, 76, 0), (side * 18 - 8, 72, 0), (side * 20 - 8, 60, 0)),
            2,
            4,
        )
    parts.eyes(t, (-13, 23, 29), 13, 3.8)
    t.rod(INK, ((-20, 17, 32), (-13, 11, 35), (-6, 17, 34)), 1.1)


def galleon(t: Toy) -> None:
    with t.at(yaw=-22):
        with t.at(scale=1.35):
            parts.hull(t, "#b8582c", 50)
        t.box((-40, 20, 0), courses(RED, 5, 30), 30, 22, 36)
        t.box((-40, 42, 0), GOLD, 34, 3, 40)
        t.rod(BARK, ((56, 22, 0), (82, 38, 0)), 2.5, 1.5)
        for x in (-47, -34):
            parts.window(t, (x, 28, 18), 3.2, GOLD)
        for x in (-22, -4, 14, 32):
            t.wheel((x, 14, 24), GOLD, 3, 1.4)
        for x, scale in ((-12, 1.0), (30, 0.8)):
            with t.at((x, 22, 0), 42, scale=scale):
                parts.flag(t, O, RED, 104)
                for y, half, tall in ((16, 27, 38), (60, 20, 27)):
                    belly = curve((0.9, 0), (1.05, tall / 2), (0.85, tall))
                    t.loft((0, y, 3), oval(0, 0, half, 8), belly, stripes(half / 2.5, RED, WHITE))
                    t.rod(BARK, ((-half, y + tall, 9), (half, y + tall, 9)), 1.6)


def palm(t: Toy) -> None:
    lean = t.random.uniform(-14, 14)
    t.rod(bands(5, WOOD, "#b87038"), (O, (lean * 0.1, 34, 0), (lean, 62, 0)), 6, 3.5)
    with t.at((lean, 62, 0)):
        for index in t.around(8, lean):
            rise = 12 + index % 2 * 12
            t.rod(
                LEAF if index % 2 else "#2ca048",
                (O, (0, rise, 17), (0, rise - 22, 36)),
                1,
                6,
                5,
                0.5,
            )
        for side in SIDES:
            t.ball((side * 4, -5, 6), BARK, 4.5)


def bollard(t: Toy) -> None:
    t.vase(O, NAVY, (15, 0), (10, 8), (10, 22), (16, 28), (0, 36))
    for y in (9, 15):
        t.hoop((0, y, 0), CREAM, 12, 3)


def planter(t: Toy) -> None:
    parts.barrel(t, O)
    parts.crown(t, 0, 33, 20, BLOSSOM)
