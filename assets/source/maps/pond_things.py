"""The koi pond's ornaments."""

from assets.source.backdrops import pond_garden
from assets.source.backdrops.air import lying_flat
from assets.source.backdrops.plants import GREEN, SCARLET
from assets.source.backdrops.pond import BLOSSOM
from assets.source.illustrations import koi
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
    TEAL,
    WHITE,
    WOOD,
    bands,
    courses,
    gores,
    streaked,
)
from .parts import SIDES, O
from .toy import Toy

TILE, GRANITE = "#2890b0", "#b8b0c8"


def roof(t: Toy, y: float, radius: float, paint: str = TILE, sides: int = 4) -> None:
    """With eaves that curl up at the corners."""
    sweep = curve((radius, 0), (radius * 0.55, radius * 0.16), (0, radius * 0.62))[::4]
    t.turn((0, y, 0), gores(44, paint, paint, NAVY), (0, 0), *map(tuple, sweep), sides=sides)
    for _ in t.around(sides, 180 / sides):
        ridge = (
            (0, y + radius * 0.6, 0),
            (0, y + 4, radius * 0.55),
            (0, y - 1, radius),
            (0, y + 7, radius + 4),
        )
        t.rod(GOLD, ridge, 1.4, 1.8)


def storey(t: Toy, y: float, half: float, tall: float) -> None:
    t.box((0, y, 0), CREAM, half * 2, tall, half * 2)
    for _ in t.around(4):
        t.box((half, y, half), RED, 5, tall, 5)
        t.box((0, y, half), RED, half * 2, 4, 3)
        parts.window(t, (0, y + 5, half), half / 4, RED)


def paper_lantern(t: Toy, x: float, y: float, paint: str, radius: float = 8) -> None:
    t.ball((x, y, 5), paint, radius, radius * 1.15, radius, glow=0.7)
    t.drum((x, y - radius * 1.3, 5), GOLD, radius / 2.2, radius * 2.6)


def stone_lantern(t: Toy) -> None:
    t.turn(O, GRANITE, (21, 0), (21, 7), (8, 10), (7, 28), (19, 35), (19, 39), (0, 39), sides=6)
    with t.at(yaw=-24):
        t.box((0, 39, 0), LAMP, 19, 20, 19, 1)
        for _ in t.around(4):
            t.box((9, 39, 9), GRANITE, 4.5, 20, 4.5)
    t.turn((0, 60, 0), GRANITE, (0, 0), (26, 0), (26, 3), (10, 10), (0, 18), sides=6)
    t.ball((0, 80, 0), GRANITE, 5, 6, 5)
    parts.foliage(t, (20, 4, 10), 9, GREEN)


def bonsai(t: Toy) -> None:
    t.turn(O, BLUE, (20, 0), (29, 14), (31, 17), (0, 15), sides=6)
    t.ball((0, 16, 0), LEAF, 23, 4, 22)
    t.rod(BARK, ((0, 16, 0), (-16, 34, 0), (16, 48, 0), (0, 70, 0)), 7, 3)
    t.rod(BARK, ((-4, 38, 0), (-26, 48, 0)), 3)
    for place, radius in (((-27, 52, 0), 14), ((24, 56, 0), 15), ((0, 76, 0), 19)):
        parts.crown(t, place[0], place[1] * 0.9, radius * 1.15, SCARLET)


def tea_house(t: Toy) -> None:
    with t.at(yaw=-26):
        t.box(O, courses(WOOD, 9, 8), 64, 7, 64)
        storey(t, 7, 23, 36)
        roof(t, 43, 50)
        t.ball((0, 76, 0), GOLD, 5)
    paper_lantern(t, -44, 26, ORANGE, 6)


def gong(t: Toy) -> None:
    with t.at(yaw=-12):
        t.box(O, courses(GRANITE, 6, 14), 72, 6, 24)
        for side in SIDES:
            t.drum((side * 29, 6, 0), RED, 3.8, 60)
            t.rod(INK, ((side * 10, 64, 0), (side * 8, 52, 0)), 1)
        t.rod(RED, ((-42, 74, 0), (-24, 64, 0), (24, 64, 0), (42, 74, 0)), 2.5, 5, 2.5)
        t.ball((0, 34, 0), GOLD, 21, 21, 5)
        t.wheel((0, 34, 1), ORANGE, 20, 2)
        t.ball((0, 34, 4), GOLD, 8, 8, 5)


def pagoda(t: Toy) -> None:
    with t.at(yaw=-26):
        t.box(O, courses(GRANITE, 5, 11), 66, 9, 66)
        for floor in range(3):
            storey(t, 9 + floor * 37, 24 - floor * 5, 30)
            roof(t, 38 + floor * 37, 52 - floor * 8)
        for ring in range(4):
            t.ball((0, 136 + ring * 5, 0), GOLD, 5.5 - ring, 3, 5.5 - ring)


def pad(t: Toy, radius: float) -> None:
    t.turn(O, gores(26, LEAF, "#78d040"), (radius, 0), (radius, 3), (radius - 3, 2), (0, 2))


def lotus(t: Toy) -> None:
    pad(t, 44)
    for ring, (nod, paint) in enumerate(((62, PINK), (40, "#ffa4c8"), (20, "#ffd4e4"))):
        for _ in t.around(8, ring * 22):
            with t.at((0, 4, 3), nod=nod):
                t.loft(O, oval(0, 0, 1, 0.4), curve((3, 0), (10, 19), (0, 40)), paint, 0.15)
    t.ball((0, 36, 0), LAMP, 8, glow=1)


def leaping_koi(t: Toy) -> None:
    t.hoop(O, "#c8f8ff", 24, 3)
    for index in t.around(9):
        t.rod("#c8f8ff", ((0, 0, 16), (0, 12, 20), (0, 14 + index % 2 * 8, 30)), 3.5, 1.5, 3)
    with t.flat(0, 54, 0.3, -20) as c:
        koi.koi(c, 260, koi.ORANGE, (koi.WHITE, koi.RED))


def frog(t: Toy) -> None:
    pad(t, 38)
    skin = "#b4e838"
    t.ball((0, 18, 0), skin, 20, 17, 17)
    t.ball((0, 17, 9), CREAM, 13, 12, 10)
    t.ball((0, 38, 4), skin, 23, 13, 16)
    for side in SIDES:
        t.ball((side * 21, 10, 2), skin, 9, 9, 13)
        t.rod(skin, ((side * 13, 24, 12), (side * 11, 5, 21)), 3.5, 3.5, 5)
        t.ball((side * 12, 50, 8), WHITE, 8)
    parts.eyes(t, (0, 52, 15), 12, 4)
    t.rod(INK, ((-11, 41, 18), (0, 35, 23), (11, 41, 18)), 1)
    t.loft((0, 52, -2), star(6, 1, 0.7), polygon((7, 0), (11, 14), (0, 8)), GOLD)


def crane(t: Toy) -> None:
    for side in SIDES:
        t.rod(ORANGE, ((side * 4, 0, 0), (side * 5, 32, 0)), 1.8)
        with t.at((6, 48, side * 9), roll=34 + side * 16):
            for feather in range(4):
                t.ball((feather * 5, 18 - feather * 3, 0), WHITE if feather else NAVY, 5, 21, 3)
    t.ball((0, 40, 0), WHITE, 21, 13, 12)
    t.rod(WHITE, ((-14, 42, 0), (-28, 54, 0), (-12, 68, 0), (-20, 82, 0)), 7, 4, 4, 7)
    t.rod(GOLD, ((-25, 82, 1), (-44, 78, 2)), 3, 0.6)
    t.ball((-19, 87, 0), RED, 5.5, 4, 5)
    t.ball((-22, 84, 6), INK, 1.7)


def torii(t: Toy) -> None:
    with t.at(yaw=-14):
        for side in SIDES:
            t.turn((side * 32, 0, 0), bands(14, NAVY, *[RED] * 7), (8, 0), (6, 90))
            paper_lantern(t, side * 16, 54, LAMP, 6.5)
        t.box((0, 66, 0), RED, 94, 8, 7)
        t.box((0, 70, 4), GOLD, 12, 17, 4)
        for y, paint in ((87, RED), (95, TILE)):
            t.rod(paint, ((-58, y + 9, 0), (-34, y, 0), (34, y, 0), (58, y + 9, 0)), 4, 6, 6, 4)


def panda(t: Toy) -> None:
    parts.bear(t, WHITE, "#40385c")
    for side in SIDES:
        t.ball((side * 9.5, 63, 16), "#70688c", 6, 6.5, 3.4)
    t.rod(bands(9, LEAF, "#a4e050"), ((-6, 8, 30), (34, 64, 22)), 2.8)
    t.ball((38, 68, 22), LEAF, 9, 3.5, 3)


def parasol(t: Toy) -> None:
    with t.at((0, 0, 8), -18):
        t.box(O, BARK, 46, 12, 20)
        t.box((0, 12, 0), RED, 58, 5, 28)
        t.ball((8, 24, 4), TEAL, 9, 7, 9)
        t.rod(TEAL, ((14, 23, 4), (22, 30, 4)), 2.2)
        t.drum((-12, 17, 6), WHITE, 4, 6)
    with t.at((-14, 0, -10), nod=-12, roll=12):
        t.rod(WOOD, (O, (0, 80, 0)), 1.8)
        t.turn((0, 62, 0), gores(20, PINK, WHITE), (40, 0), (22, 10), (0, 16), sides=20)


def lantern_arch(t: Toy) -> None:
    bamboo = bands(10, LEAF, "#a4e050")
    for side in SIDES:
        t.rod(bamboo, ((side * 38, 0, 0), (side * 38, 74, 0)), 3.5)
        t.ball((side * 38, 3, 2), GRANITE, 9, 6, 8)
    t.rod(bamboo, ((-46, 67, 3), (46, 67, 3)), 2.6)
    for x, paint in ((-22, RED), (0, LAMP), (22, PINK)):
        paper_lantern(t, x, 52, paint, 10)


def sampan(t: Toy) -> None:
    with t.at(yaw=-16):
        parts.hull(t, RED, 50)
        with t.at((-6, 15, 0), 90):
            t.cut(O, streaked(GOLD, WOOD), join(oval(0, 0, 16, 27)[:61:4], (0, 0)), 40)
        t.rod(BARK, ((34, 14, 0), (36, 60, 0), (48, 60, 0)), 1.5)
        paper_lantern(t, 48, 48, ORANGE)


def cherry_tree(t: Toy) -> None:
    parts.broadleaf(t, BLOSSOM, 9)
    with t.at((0, 0, 16)):
        for x, y in ((-42, 50), (-22, 56), (40, 50)):
            paper_lantern(t, x, y, LAMP, 6)
    with t.at((30, 0, 24), scale=0.45):
        stone_lantern(t)


def fish(t: Toy) -> None:
    skin, spots = t.random.choice(
        ((koi.ORANGE, koi.WHITE), (koi.WHITE, koi.RED), (koi.GOLD, koi.RED))
    )
    with t.flat(0, 20, 0.25) as c, lying_flat(c, 0, 0), c.at(0, 0, 1, t.random.choice((70, 250))):
        koi.koi(c, 260, skin, (spots,))


def lily_pad(t: Toy) -> None:
    with t.flat(0, 10, 0.6) as c:
        pond_garden.lily_pad(c, 0, 0, 60)
        if t.random.random() < 0.5:
            pond_garden.lotus(c, 0, 0, 0.5)


def bamboo(t: Toy) -> None:
    for x, tall in ((-10, 70), (2, 96), (12, 80)):
        t.rod(bands(3, *["#8cd040"] * 4, "#3c9030"), ((x, 0, 0), (x * 1.5, tall, 0)), 3.4, 2.4)
        for leaf in range(6):
            with t.at((x * 1.4, tall - leaf * 7, 2), roll=(-1) ** leaf * t.random.uniform(40, 85)):
                t.ball((0, 11, 0), LEAF, 3, 11, 1.5)
