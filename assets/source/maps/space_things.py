"""The ornaments of space."""

from assets.source.backdrops import space, space_craft
from assets.source.kit.canvas import polygon, rect, star

from . import parts
from .paints import (
    BLUE,
    CYAN,
    GOLD,
    INK,
    LAMP,
    NAVY,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    bands,
    courses,
    gores,
)
from .parts import SIDES, O
from .toy import Toy

SLIME, PANEL = "#80e840", courses(BLUE, 8, 8)


def deck(t: Toy, radius: float) -> None:
    t.turn(O, STEEL, (radius, 0), (radius, 5), (radius - 4, 8), (0, 8))
    for _ in t.around(12):
        t.ball((0, 3.5, radius), CYAN, 2.2, glow=1)


def porthole(t: Toy, y: float, z: float, radius: float, paint: str = CYAN) -> None:
    t.wheel((0, y, z), GOLD, radius, radius / 4)
    t.ball((0, y, z), paint, radius, radius, radius / 3, glow=0.7)


def dish(t: Toy) -> None:
    deck(t, 24)
    t.turn(O, WHITE, (15, 8), (6, 42))
    with t.at((0, 46, 0), -40, 42):
        t.vase(O, gores(12, WHITE, "#d0dcf8"), (0, 0), (20, 4), (34, 15))
        t.hoop((0, 15, 0), RED, 34, 2)
        for _ in t.around(3):
            t.rod(STEEL, ((0, 11, 27), (0, 36, 0)), 1)
        t.ball((0, 37, 0), LAMP, 4.5, glow=1)


def alien(t: Toy) -> None:
    t.vase(O, VIOLET, (15, 0), (16, 12), (8, 30))
    t.hoop((0, 28, 0), GOLD, 10, 3)
    t.ball((0, 46, 2), SLIME, 24, 18, 18)
    for side in SIDES:
        t.rod(SLIME, ((side * 10, 60, 0), (side * 18, 76, 0)), 1.8)
        t.ball((side * 19, 79, 0), LAMP, 5, glow=1)
        t.rod(SLIME, ((side * 12, 22, 2), (side * 27, 22 + side * 8, 6)), 3.4, 3.4, 5)
    parts.eyes(t, (0, 52, 18), 10, 4.4)
    t.rod(INK, ((-5, 45, 20), (0, 41, 22), (5, 45, 20)), 1)


def observatory(t: Toy) -> None:
    t.drum(O, courses(WHITE, 10, 18), 34, 30)
    t.ball((0, 30, 0), gores(16, TEAL, "#48d8cc"), 33)
    t.hoop((0, 30, 0), GOLD, 34, 2.4)
    with t.at((0, 40, 4), -62, 52):
        t.turn(O, bands(14, WHITE, WHITE, GOLD, WHITE, RED), (7, 0), (11, 62))
        t.ball((0, 62, 0), CYAN, 10, 3, 10, glow=1)
    parts.door(t, (0, 0, 34), ORANGE, 6.5)


def planetarium(t: Toy) -> None:
    deck(t, 24)
    t.vase((0, 8, 0), GOLD, (12, 0), (4, 8), (9, 20))
    with t.flat(0, 52, 0.28) as c:
        space.ringed_planet(c)


def rocket(t: Toy) -> None:
    deck(t, 44)
    with t.at((38, 8, -10)):
        t.box(O, courses(ORANGE, 9, 9), 11, 96, 11)
        t.ball((0, 100, 0), RED, 4, glow=1)
        for y in (46, 80):
            t.box((-12, y, 0), STEEL, 36, 3, 13)
    skin = bands(9, STEEL, WHITE, TEAL, *[WHITE] * 7, *[RED] * 5)
    t.vase((0, 18, 0), skin, (13, 0), (23, 36), (21, 74), (11, 106), (0, 124))
    for _ in t.around(3, 30):
        t.cut(O, RED, polygon((14, 24), (28, 18), (36, 6), (38, 32), (20, 58)), 5)
    porthole(t, 84, 22, 10)
    t.ball((0, 14, 0), LAMP, 11, glow=1)


def rover(t: Toy) -> None:
    with t.at(yaw=-24):
        t.box((0, 14, 0), WHITE, 60, 17, 30)
        t.box((0, 20, 0), ORANGE, 61, 5, 31)
        t.ball((12, 32, 0), CYAN, 15, 17, 13, glow=0.3)
        t.rod(STEEL, ((-20, 30, 0), (-20, 58, 0)), 1.5)
        t.ball((-20, 60, 0), RED, 4, glow=1)
        for x in (-22, 0, 22):
            t.wheel((x, 10, 18), NAVY, 6, 4.5)
            t.ball((x, 10, 20), GOLD, 4.5)


def astronaut(t: Toy) -> None:
    t.ball((0, 28, 0), WHITE, 15, 16, 12)
    t.box((0, 24, 11), ORANGE, 13, 9, 4)
    t.ball((0, 57, 0), WHITE, 20)
    t.ball((0, 59, 10), NAVY, 15, 12, 12)
    t.ball((-6, 67, 19), CYAN, 4, 2.4, 2, glow=1)
    for side in SIDES:
        t.rod(bands(8, ORANGE, WHITE, WHITE), ((side * 7, 18, 0), (side * 9, 5, 3)), 6, 7)
        t.rod(WHITE, ((side * 13, 36, 0), (side * 27, 34 - side * 6, 4)), 5, 5.5)
    with t.at((30, 0, 4), scale=1.5):
        parts.flag(t, O, RED, 56)


def solar_panels(t: Toy) -> None:
    deck(t, 20)
    t.drum(O, WHITE, 5, 44)
    t.ball((0, 48, 0), GOLD, 9)
    t.ball((0, 61, 0), RED, 3.5, glow=1)
    for side in SIDES:
        with t.at((side * 27, 46, 0), -12, -28):
            t.cut(O, WHITE, rect(-18, -24, 36, 48), 2)
            t.box((0, -22, 1), PANEL, 32, 44, 2)


def robot(t: Toy) -> None:
    with t.at(yaw=-14):
        t.box((0, 10, 0), ORANGE, 32, 28, 22)
        porthole(t, 25, 11, 6, LAMP)
        t.box((0, 41, 0), WHITE, 42, 28, 26)
        t.box((0, 46, 12), NAVY, 33, 18, 4)
        t.rod(STEEL, ((0, 30, 0), (0, 80, 0)), 3, 1.4)
        t.ball((0, 82, 0), RED, 4.5, glow=1)
        for side in SIDES:
            t.ball((side * 8, 56, 14), CYAN, 4, 5, 2, glow=1)
            t.ball((side * 12, 6, 2), NAVY, 8, 7, 14)
            t.rod(
                STEEL,
                ((side * 16, 32, 0), (side * 30, 28, 2), (side * 31, 30 + side * 13, 6)),
                3,
                3,
                5,
            )


def moon_base(t: Toy) -> None:
    t.rod(WHITE, ((-44, 9, 10), (0, 9, -6), (46, 9, 14)), 8)
    t.drum((26, 0, -26), bands(12, WHITE, RED), 6, 78)
    t.ball((26, 82, -26), WHITE, 15, 8, 15)
    t.hoop((26, 82, -26), CYAN, 15, 2.4)
    for x, z, radius, paint in ((-4, -6, 36, CYAN), (-44, 16, 19, SLIME), (42, 20, 21, PINK)):
        with t.at((x, 0, z)):
            deck(t, radius + 4)
            t.vase((0, 8, 0), paint, (radius, 0), (radius * 0.72, radius * 0.8), (0, radius * 1.15))
            for _ in t.around(8, 22):
                rib = (
                    (0, 8, radius),
                    (0, 8 + radius * 1.15, radius * 0.86),
                    (0, 9 + radius * 1.16, 0),
                )
                t.rod(WHITE, rib, 1.4)
    parts.door(t, (-4, 0, 36), ORANGE, 6)


def crystals(t: Toy) -> None:
    for _ in t.around(7):
        t.ball((0, 2, 17), "#7860c0", 9, 6, 8)
    parts.crystals(t, "#ff68d0")


def moonflowers(t: Toy) -> None:
    t.ball(O, "#7860c0", 26, 7, 20)
    for x, y, paint in ((0, 66, PINK), (-26, 42, CYAN), (25, 36, LAMP)):
        t.rod(TEAL, ((x / 3, 0, 0), (x / 3 - 8, y / 2, 0), (x, y, 0)), 4, 2)
        t.cut((x, y, 2), VIOLET, star(7, 18, 10), 4)
        t.ball((x, y, 5), paint, 8.5, glow=1)


def lander(t: Toy) -> None:
    for _ in t.around(4, 45):
        t.rod(STEEL, ((0, 28, 16), (0, 24, 32), (0, 2, 38)), 2)
        t.drum((0, 0, 38), WHITE, 7, 2.5)
    t.drum((0, 16, 0), courses(GOLD, 9, 12), 25, 18, 8)
    t.vase((0, 34, 0), WHITE, (21, 0), (18, 18), (7, 32), (0, 33))
    t.ball((0, 69, 0), RED, 4.5, glow=1)
    porthole(t, 48, 19, 7)


def saucer(t: Toy) -> None:
    deck(t, 26)
    t.turn((0, 8, 0), "#c8ffb0", (20, 0), (8, 44))
    with t.flat(0, 50, 0.56, -6) as c:
        c.glow(0, 50, 70, "#b0ff9090")
        space_craft.saucer(c, 0)


def star_gate(t: Toy) -> None:
    deck(t, 46)
    with t.at((0, 60, 0), -14):
        t.wheel(O, gores(24, WHITE, STEEL), 44, 9)
        for ring, paint in enumerate(("#6030d8", VIOLET, PINK, "#ffd8f8")):
            t.ball((0, 0, ring * 1.5), paint, 38 - ring * 9, 38 - ring * 9, 2, glow=1)
        t.cut((0, 0, 8), WHITE, star(4, 20, 4), 1, 1)
        for roll in range(0, 360, 45):
            with t.at(roll=roll):
                t.box((0, 37, 0), ORANGE, 13, 18, 20)
                t.ball((0, 46, 10), CYAN, 3.6, glow=1)
