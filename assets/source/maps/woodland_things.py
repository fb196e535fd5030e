"""The woodland's ornaments."""

from assets.source.backdrops import woodland_tree
from assets.source.backdrops.plants import GREEN, SCARLET
from assets.source.backdrops.woodland import AMBER
from assets.source.kit.canvas import curve, oval, polygon
from assets.source.maps.placement import Vector

from . import parts
from .paints import (
    BARK,
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    INK,
    LAMP,
    LEAF,
    ORANGE,
    PINK,
    RED,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    bands,
    courses,
    spotted,
    streaked,
    stripes,
)
from .parts import SIDES, O
from .toy import Toy

LOG = streaked(BARK, "#c07c40")


def toadstool(t: Toy, place: Vector, paint: str, scale: float, roll: float = 0) -> None:
    with t.at(place, nod=-10, roll=roll, scale=scale):
        t.vase(O, CREAM, (10, 0), (10, 10), (7, 36))
        t.vase((0, 32, 0), spotted(paint, WHITE, 14), (20, 0), (29, 4), (20, 19), (0, 26))


def toadstools(t: Toy) -> None:
    toadstool(t, (0, 0, -6), RED, 1.3)
    toadstool(t, (-26, 0, 12), ORANGE, 0.62, -12)
    toadstool(t, (24, 0, 16), VIOLET, 0.7, 12)


def sprout(t: Toy) -> None:
    toadstool(t, O, t.random.choice((RED, ORANGE, RED)), 1, t.random.uniform(-9, 9))


def fox(t: Toy) -> None:
    t.rod(
        bands(38, ORANGE, WHITE),
        ((8, 8, -6), (38, 6, -4), (40, 34, -4), (32, 54, -4)),
        6,
        13,
        11,
        1.5,
    )
    t.ball((0, 20, 0), ORANGE, 18, 22, 16)
    t.ball((0, 23, 8), WHITE, 11, 15, 10)
    t.hoop((0, 37, 2), TEAL, 12, 4)
    t.ball((0, 53, 4), ORANGE, 22, 17, 17)
    for side in SIDES:
        t.rod(bands(9, INK, ORANGE, ORANGE, ORANGE), ((side * 10, 24, 12), (side * 9, 3, 17)), 4.5)
        t.rod(WHITE, ((side * 5, 49, 14), (side * 26, 49, 8)), 8, 7, 1.5)
        with t.at((side * 12, 63, 2), roll=side * 18):
            t.cut(O, ORANGE, polygon((-10, 0), (10, 0), (0, 24)), 7)
            t.cut((0, 3, 3), BARK, polygon((-5, 0), (5, 0), (0, 14)), 3)
    t.rod(WHITE, ((0, 51, 16), (0, 52, 27)), 7, 3.5)
    t.ball((0, 54, 30), INK, 3)
    parts.eyes(t, (0, 60, 18), 9.5)


def stump_house(t: Toy) -> None:
    t.vase(O, LOG, (34, 0), (26, 12), (24, 48))
    t.vase((0, 46, 0), courses(LEAF, 6, 8), (22, 0), (33, 1), (17, 18), (0, 40))
    t.ball((0, 87, 0), GOLD, 4)
    parts.door(t, (-5, 1, 30), BLUE)
    with t.at(yaw=42):
        parts.window(t, (0, 20, 25), 4.5)
    toadstool(t, (-33, 0, 16), RED, 0.42, -10)


def beehive(t: Toy) -> None:
    t.vase(O, LOG, (30, 0), (23, 8), (23, 16))
    t.drum(O, WOOD, 22.5, 16)
    for ring, radius in enumerate((18, 20, 20, 18, 14, 8, 2)):
        t.hoop((0, 20 + ring * 7, 0), GOLD, radius, 5.5)
    t.ball((0, 32, 23), INK, 6, 6, 3)
    for x, y in ((-34, 58), (32, 68)):
        t.ball((x, y, 8), stripes(3.4, INK, GOLD), 8, 6, 6)
        for side in SIDES:
            t.ball((x + side * 3, y + 8, 6), "#d8f4ff", 3.5, 5, 2)


def owl_tree(t: Toy) -> None:
    parts.broadleaf(t, AMBER, 17)
    t.ball((0, 36, 13), INK, 14, 20, 8)
    for side in SIDES:
        parts.lantern(t, (side * 42, 38, 14), 0.7, BARK)
        toadstool(t, (side * 32, 0, 18), RED, 0.34, side * 10)
    with t.flat(0, 28, 0.24) as c:
        woodland_tree.owl(c)


def hedgehog(t: Toy) -> None:
    t.ball((4, 20, -4), BARK, 28, 22, 24)
    for nod in (-80, -55, -30, -5, 20, 45):
        for roll in range(-60, 100, 20):
            with t.at((4, 16, -4), nod=nod, roll=roll + nod % 10):
                t.turn((0, 20, 0), bands(8, BARK, WOOD, CREAM), (6, 0), (0, 18))
    with t.at((-10, 16, 14), -22):
        t.ball(O, "#ffdcb0", 18, 15, 14)
        t.rod("#ffdcb0", ((0, -1, 8), (0, 1, 21)), 8, 3)
        t.ball((0, 2, 24), INK, 3.4)
        parts.eyes(t, (0, 7, 11), 8)
    t.ball((10, 56, 4), RED, 11)
    t.ball((15, 68, 4), LEAF, 6, 2.5, 3)


def campfire(t: Toy) -> None:
    with t.at((-14, 0, -14), 24):
        t.cut(O, stripes(10, TEAL, CREAM), polygon((-34, 0), (34, 0), (0, 54)), 44)
        t.cut((0, 0, 22), LAMP, polygon((-13, 0), (13, 0), (0, 36)), 2, 0.8)
        parts.flag(t, (0, 50, 20), RED)
    with t.at((30, 0, 26)):
        for _ in t.around(8):
            t.ball((0, 3, 15), STONE, 5.5, 4.5, 5)
            t.rod(BARK, ((0, 2, 10), (0, 10, 0)), 2.5)
        for x, z, tall, paint in (
            (-6, 0, 24, RED),
            (6, 0, 27, RED),
            (0, 2, 36, ORANGE),
            (0, 9, 20, LAMP),
        ):
            flame = curve((3, 0), (tall / 4, tall / 4), (tall / 10, tall * 0.7), (0, tall))
            t.loft((x, 6, z), oval(0, 0, 1), flame, paint, 0.9)


def well(t: Toy) -> None:
    t.turn(O, courses(STONE, 7, 12), (25, 0), (25, 22), (18, 22), (18, 10))
    t.drum(O, CYAN, 19, 17)
    with t.at(yaw=-16):
        for side in SIDES:
            t.rod(BARK, ((side * 21, 20, 0), (side * 21, 64, 0)), 2.8)
        t.rod(WOOD, ((-21, 48, 0), (30, 48, 0)), 2.6)
        t.rod(CREAM, ((0, 48, 3), (0, 36, 3)), 1)
        t.turn((0, 28, 3), WOOD, (5, 0), (7, 10), (0, 9))
        with t.at((0, 62, 0), 16):
            t.cut(O, courses(RED, 5, 9), polygon((-33, 0), (33, 0), (0, 22)), 30)


def rabbit(t: Toy) -> None:
    parts.rabbit(t, "#f4e4dc")


def toadstool_manor(t: Toy) -> None:
    toadstool(t, (40, 0, -8), VIOLET, 0.95, 12)
    t.vase(O, CREAM, (28, 0), (31, 18), (22, 66))
    t.vase((0, 62, 0), spotted(RED, WHITE, 21), (30, 0), (50, 4), (36, 30), (0, 46))
    t.drum((22, 92, 0), courses(STONE, 4, 6), 5.5, 20)
    parts.door(t, (-4, 0, 31), TEAL, 8)
    for yaw in (-48, 38):
        with t.at(yaw=yaw):
            parts.window(t, (0, 24, 30))
    parts.fence(t, (22, 0, 32), 4, WOOD)
    toadstool(t, (-38, 0, 20), ORANGE, 0.45, -12)


def acorn_lamp(t: Toy) -> None:
    t.rod(LOG, ((-16, 0, 0), (-24, 50, 0), (-10, 88, 0), (18, 84, 0), (18, 68, 0)), 7, 4, 2)
    t.ball((18, 50, 0), LAMP, 13, 17, 13, glow=1)
    t.vase((18, 55, 0), courses(BARK, 4, 5), (15, 0), (13, 8), (0, 14))
    t.ball((-22, 78, 4), LEAF, 10, 4, 5)
    toadstool(t, (2, 0, 10), RED, 0.45, 8)


def snail(t: Toy) -> None:
    t.rod("#c4e060", ((38, 3, 0), (0, 7, 0), (-28, 4, 0), (-28, 36, 2)), 3, 10, 10, 12)
    t.ball((6, 34, 0), VIOLET, 25, 25, 15)
    for radius, z in ((21, 6), (13, 11), (5, 15)):
        t.wheel((6, 34, z), PINK if radius == 13 else "#b478ff", radius, 5)
    for side in SIDES:
        t.rod("#c4e060", ((side * 5 - 28, 44, 2), (side * 10 - 28, 60, 2)), 1.5, 1.5, 3.5)
    parts.eyes(t, (-28, 40, 12), 5, 2.6)


def log_pile(t: Toy) -> None:
    with t.at(yaw=-28):
        for x, y in ((-20, 10), (0, 10), (20, 10), (-10, 27), (10, 27)):
            with t.at((x, y, -20), nod=90):
                t.drum(O, LOG, 10, 42)
            t.cut((x, y, 22), "#ffd898", oval(0, 0, 8), 1.5)
            t.wheel((x, y, 22.5), WOOD, 4, 0.9)
    parts.lantern(t, (0, 40, 4), 1.1, RED)


def bear(t: Toy) -> None:
    parts.bear(t, "#b87038", "#a05c2c")
    t.vase((0, 8, 26), BLUE, (8, 0), (12, 10), (9, 20))
    t.ball((0, 28, 26), GOLD, 10, 4, 10)


def tree_house(t: Toy) -> None:
    parts.broadleaf(t, SCARLET, 11, 86)
    with t.at((0, 36, 24), -16):
        t.box(O, courses(WOOD, 9, 7), 62, 4, 40)
        with t.at((-4, 4, 0), scale=0.72):
            parts.cottage(t, courses("#f8c070", 6, 60), TEAL, RED)
        for side in SIDES:
            t.rod(BARK, ((side * 6 + 14, 2, 20), (side * 6 + 14, -36, 28)), 1.6)
        for rung in range(4):
            t.rod(
                WOOD,
                ((8, -5 - rung * 8, 22 + rung * 1.7), (20, -5 - rung * 8, 22 + rung * 1.7)),
                1.5,
            )
        parts.lantern(t, (-34, -14, 16), 0.6, BARK)
    parts.foliage(t, (-30, 6, 24), 12, GREEN)
