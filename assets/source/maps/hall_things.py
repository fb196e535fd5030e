"""The glass hall's ornaments."""

from assets.source.backdrops import hall_glass, hall_stone
from assets.source.backdrops.plants import GREEN
from assets.source.kit.canvas import loop, oval, polygon, star

from . import parts
from .paints import (
    BARK,
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    INK,
    LAMP,
    NAVY,
    ORANGE,
    PINK,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    bands,
    courses,
    gores,
    spotted,
    stripes,
)
from .parts import SIDES, O
from .toy import Toy

MARBLE, RUBY = "#f0e4f4", "#e82858"


def plinth(t: Toy, radius: float, tall: float) -> None:
    t.drum(O, MARBLE, radius, 5, 8)
    t.drum(O, gores(28, MARBLE, "#c8b8e4"), radius * 0.72, tall)
    t.drum((0, tall - 4, 0), GOLD, radius * 0.9, 4)


def candelabra(t: Toy) -> None:
    t.vase(O, GOLD, (19, 0), (7, 7), (3, 18), (6, 28), (3, 36), (3, 60))
    for x, y in ((-30, 50), (-15, 56), (0, 62), (15, 56), (30, 50)):
        if x:
            t.rod(GOLD, ((0, 36, 0), (x, 30, 0), (x, y, 0)), 2.2)
        t.drum((x, y, 0), GOLD, 6, 2)
        t.drum((x, y, 0), CREAM, 3.4, 17)
        t.ball((x, y + 23, 0), LAMP, 3.8, 7, 3.8, glow=1)


def urn(t: Toy) -> None:
    plinth(t, 24, 13)
    with t.flat(0, 10, 0.42) as c:
        hall_stone.urn(c)


def harp(t: Toy) -> None:
    t.box(O, RUBY, 40, 6, 22)
    t.rod(GOLD, ((-16, 6, 0), (-20, 88, 0)), 4.5, 3.5)
    t.rod(WOOD, ((-8, 8, 0), (34, 66, 0)), 7, 3.5)
    t.rod(GOLD, ((-20, 84, 0), (0, 92, 0), (14, 62, 0), (36, 70, 0)), 5, 4)
    t.ball((-20, 93, 0), RUBY, 5.5)
    for string in range(6):
        x = string * 6 - 10
        t.rod(CREAM, ((x, 8 + string * 8, 0), (x, 85 - string * 3.4, 0)), 0.8)


def lancet(t: Toy) -> None:
    t.box(O, MARBLE, 62, 8, 18)
    for side in SIDES:
        t.drum((side * 26, 8, 0), MARBLE, 4.5, 66)
        t.turn((side * 26, 74, 0), GOLD, (7, 0), (0, 22))
    with t.flat(0, 86, 0.17) as c:
        c.glow(0, 170, 330, "#ffd8a080")
        hall_glass.lancet(c, True)


def rose_window(t: Toy) -> None:
    t.box(O, MARBLE, 112, 6, 36)
    wall = polygon((-42, 0), (42, 0), (42, 88), (0, 128), (-42, 88))
    t.cut(O, courses("#c8b4f4", 8, 15), wall, 14)
    parts.door(t, (0, 6, 8), RUBY, 9)
    t.wheel((0, 76, 7), GOLD, 33, 3.5)
    t.cut((0, 134, 0), GOLD, star(4, 10, 4), 4)
    for side in SIDES:
        t.rod(GOLD, ((side * 42, 88, 6), (0, 128, 6)), 2.6)
        t.drum((side * 46, 0, 2), courses(MARBLE, 8, 14), 11, 92)
        t.turn((side * 46, 92, 2), courses(BLUE, 5, 7), (0, 0), (15, 0), (0, 36))
        parts.window(t, (side * 46, 56, 13), 4, GOLD)
    with t.flat(0, 65, 0.3) as c:
        c.glow(0, 0, 190, "#ffc0f0a0")
        hall_glass.rose_window(c)


def armour(t: Toy) -> None:
    plinth(t, 24, 9)
    t.ball((0, 46, 0), STEEL, 15, 17, 12)
    t.ball((0, 72, 0), STEEL, 14)
    t.ball((0, 74, 10), stripes(2.4, INK, GOLD), 10, 4.5, 5)
    t.rod(RUBY, ((0, 84, 0), (2, 100, 0), (18, 90, -4)), 3, 6, 2)
    for side in SIDES:
        t.rod(STEEL, ((side * 7, 34, 0), (side * 8, 13, 2)), 5, 6)
        t.rod(STEEL, ((side * 15, 55, 0), (side * 23, 40, 4)), 7, 4.5)
    t.rod(GOLD, ((-25, 9, 8), (-25, 98, 8)), 1.6, 1.6, 3, 0.4)
    shield = polygon((-12, 26), (12, 26), (12, 10), (0, 0), (-12, 10))
    t.cut((15, 22, 14), BLUE, shield, 3)
    t.cut((15, 37, 16), GOLD, star(4, 8, 3), 2)


def fountain(t: Toy) -> None:
    parts.fountain(t, MARBLE, PINK)


def clock(t: Toy) -> None:
    with t.at(yaw=-18):
        t.box(O, BARK, 36, 12, 24)
        t.box(O, "#c0642c", 27, 64, 18)
        t.cut((0, 16, 9), NAVY, parts.arch(8, 40), 2)
        t.rod(GOLD, ((0, 54, 11), (2, 28, 11)), 1)
        t.ball((2, 26, 11), GOLD, 6, 6, 2)
        t.cut((0, 60, 0), BARK, parts.arch(20, 42), 24)
        t.cut((0, 80, 12), CREAM, oval(0, 0, 14), 2, 0.8)
        t.wheel((0, 80, 13), GOLD, 15, 2)
        for x, y in ((0, 91), (7, 77)):
            t.rod(INK, ((0, 80, 14), (x, y, 14)), 1.2)
        t.ball((0, 105, 0), GOLD, 4.5)


def crown(t: Toy) -> None:
    plinth(t, 30, 22)
    t.ball((0, 27, 0), RUBY, 29, 8, 27)
    t.turn((0, 32, 0), GOLD, (17, 0), (20, 14))
    t.ball((0, 46, 0), VIOLET, 17)
    t.hoop((0, 34, 0), WHITE, 18, 3.4)
    for index in t.around(8):
        t.cut((0, 44, 20), GOLD, polygon((-8, 0), (8, 0), (0, 18)), 2.5)
        t.ball((0, 63, 20), WHITE, 3)
        t.ball((0, 43, 21), CYAN if index % 2 else RUBY, 3.4)


def organ(t: Toy) -> None:
    with t.at(yaw=-14):
        t.box((0, 0, -6), "#b05428", 100, 40, 24)
        t.box((0, 22, 14), BARK, 64, 6, 18)
        t.box((0, 28, 15), stripes(2, WHITE, WHITE, INK), 58, 2, 13)
        t.box((0, 0, 32), RUBY, 34, 13, 12)
        t.box((0, 40, -6), GOLD, 104, 4, 28)
        for pipe in range(-5, 6):
            tall = 78 - abs(pipe) * 9 + (abs(pipe) == 5) * 24
            t.turn(
                (pipe * 9, 44, -4),
                STEEL if pipe % 2 else GOLD,
                (2, 0),
                (4.5, 9),
                (4.5, tall),
                (0, tall),
            )
            t.ball((pipe * 9, 58, 0), INK, 2, 3, 1.2)
        for side in SIDES:
            parts.window(t, (side * 41, 10, 6), 4.5, GOLD)


def chest(t: Toy) -> None:
    with t.at(yaw=-22):
        t.box(O, courses(BLUE, 8, 80), 54, 26, 34)
        with t.at((0, 26, -17), nod=-18):
            t.box(O, GOLD, 56, 32, 7)
            t.box((0, 4, 2), RUBY, 47, 24, 5)
        t.ball((0, 26, 0), spotted(GOLD, CREAM, 6), 25, 11, 15, glow=0.45)
        for x in (-24, 0, 24):
            t.box((x, 0, 0), GOLD, 7, 27, 36)
        parts.gem(t, (-10, 28, 6), RUBY, 7, 18, -20)
        parts.gem(t, (12, 28, 4), TEAL, 7, 20, 20)
        for x, tall in ((-14, 5), (16, 9), (30, 3)):
            t.drum((x, 0, 27), bands(1.5, GOLD, ORANGE), 6, tall)


def crystal_ball(t: Toy) -> None:
    plinth(t, 24, 30)
    t.ball((0, 54, 0), "#b474ff", 22, glow=0.6)
    for _ in t.around(5):
        t.rod(GOLD, ((0, 30, 10), (0, 34, 24), (0, 50, 22)), 3, 1.4)
    t.cut((0, 63, 21), WHITE, star(4, 9, 2.5), 1, 1)


def peacock(t: Toy) -> None:
    for roll in range(-80, 81, 20):
        with t.at((0, 14, -8), roll=roll):
            t.ball((0, 30, 0), "#8ce040", 10, 28, 2.5)
            t.ball((0, 46, 2), GOLD, 6, 7.5, 2)
            t.ball((0, 46, 3.5), BLUE, 3.5, 4.5, 2)
    t.ball((0, 16, 6), BLUE, 13, 16, 12)
    t.rod(BLUE, ((0, 22, 10), (0, 48, 12)), 7, 5, 9)
    parts.eyes(t, (0, 52, 20), 4, 1.8)
    t.rod(GOLD, ((0, 49, 20), (0, 46, 27)), 2.4, 0.6)


def piano(t: Toy) -> None:
    lid = loop((-26, 18), (0, 19), (26, 18), (24, -4), (4, -16), (-10, -32), (-26, -24))
    with t.at(yaw=-22):
        for x, z in ((-22, 16), (22, 16), (-14, -24)):
            t.rod(GOLD, ((x, 0, z), (x, 22, z)), 2, 4)
        t.loft((0, 22, 0), lid, polygon((1, 0), (1, 13), (0, 13)), WHITE)
        t.loft((0, 35, 0), lid, polygon((0.85, 0.5), (0, 0.5)), stripes(2, GOLD, BARK))
        t.box((0, 24, 24), stripes(2, WHITE, WHITE, INK), 50, 4, 12)
        with t.at((-27, 36, 0), roll=-38):
            t.loft((27, 0, 0), lid, polygon((0, 0), (1, 0), (1, 3), (0, 3)), WHITE)
        t.rod(GOLD, ((20, 35, 8), (12, 66, 8)), 1.2)


def throne(t: Toy) -> None:
    with t.at(yaw=-14):
        t.drum(O, MARBLE, 52, 6, 8)
        t.drum(O, RUBY, 42, 12, 8)
        t.box((0, 12, 0), GOLD, 46, 18, 34)
        t.ball((0, 32, 2), RUBY, 21, 7, 17)
        t.cut((0, 30, -14), GOLD, parts.arch(25, 72), 6)
        t.ball((0, 64, -11), spotted(RUBY, GOLD, 8), 19, 30, 6)
        t.cut((0, 108, -13), LAMP, star(8, 16, 9), 4, 0.6)
        t.ball((0, 108, -10), CYAN, 6)
        for side in SIDES:
            t.rod(GOLD, ((side * 24, 50, -12), (side * 25, 48, 18), (side * 24, 28, 16)), 3.5, 5, 3)
            t.rod(GOLD, ((side * 27, 12, -14), (side * 27, 92, -14)), 3.4)
            parts.gem(t, (side * 27, 92, -14), CYAN, 5, 16)


def topiary(t: Toy) -> None:
    t.vase(O, GOLD, (9, 0), (7, 4), (14, 14), (14, 20))
    t.drum(O, BARK, 2.5, 50)
    parts.foliage(t, (0, 34, 0), 17, GREEN)
    parts.foliage(t, (0, 60, 0), 11, GREEN)


def pillar(t: Toy) -> None:
    plinth(t, 14, 56)
    t.ball((0, 66, 0), LAMP, 9, glow=1)
