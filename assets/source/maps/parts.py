"""Pieces that models in several worlds share."""

from collections.abc import Callable

import numpy as np

from assets.source.backdrops import hills_village, plants
from assets.source.backdrops.air import Ramp
from assets.source.kit.canvas import Canvas, Shape, curve, join, loop, oval, polygon, star
from assets.source.maps.placement import Vector

from .paints import (
    BARK,
    CREAM,
    GOLD,
    INK,
    LAMP,
    LEAF,
    NAVY,
    ORANGE,
    PINK,
    STONE,
    WHITE,
    WOOD,
    bands,
    courses,
    streaked,
)
from .toy import Model, Paint, Toy

O: Vector = (0, 0, 0)  # noqa: E741
SIDES = (-1, 1)


def painted(painter: Callable[[Canvas], object], scale: float, lift: float = 0) -> Model:
    """A model that one of the backdrops' painters draws alone."""

    def model(t: Toy) -> None:
        with t.flat(0, lift, scale) as c:
            painter(c)

    return model


def tree(leaves: Ramp) -> Model:
    return painted(lambda c: hills_village.tree(c, leaves=leaves), 1.2)


def bush(leaves: Ramp) -> Model:
    return painted(lambda c: plants.crown(c, 0, 0, 60, leaves, 15), 0.6, 20)


def boulder(colours: Ramp, moss: Ramp = ()) -> Model:
    return painted(lambda c: plants.rock(c, 0, 0, 60, colours, moss), 0.5)


def tuft(colours: Ramp) -> Model:
    def blades(c: Canvas) -> None:
        for x in (-14, 0, 14):
            plants.tuft(c, x, 0, 60, colours, 0.5)

    return painted(blades, 0.8)


def posy(colour: str) -> Model:
    def heads(c: Canvas) -> None:
        for x, y in ((0, -42), (-26, -22), (25, -18)):
            plants.flower(c, x, y, 15, colour)

    return painted(heads, 0.8)


def arch(half: float, tall: float) -> Shape:
    return join((half, 0), oval(0, tall - half, half)[:60:6], (-half, tall - half), (-half, 0))


def window(t: Toy, place: Vector, half: float = 5, frame: str = WHITE) -> None:
    with t.at(place):
        t.cut((0, -1.5, 0), frame, arch(half + 1.8, half * 2.6 + 3.3), 2)
        t.cut((0, 0, 0.7), LAMP, arch(half, half * 2.6), 2, 1)
        t.box((0, 0, 1.6), BARK, 1, half * 2.6, 1)
        t.box((0, half * 1.2, 1.6), BARK, half * 2, 1, 1)


def door(t: Toy, place: Vector, paint: str, half: float = 7) -> None:
    with t.at(place):
        t.cut(O, CREAM, arch(half + 2, half * 3 + 2), 2)
        t.cut((0, 0, 1), paint, arch(half, half * 3), 2)
        t.ball((half / 2, half * 1.3, 2.5), GOLD, 1.5)
        t.box((0, 0, 4), STONE, half * 2.8, 2.5, 8)


def house(t: Toy, wall: Paint, roof: str, wide: float, tall: float, deep: float = 44) -> None:
    """Its gable faces the viewer, and its right wall has windows."""
    half, rise = wide / 2, wide * 0.46
    t.cut(
        O, wall, polygon((-half, 0), (half, 0), (half, tall), (0, tall + rise), (-half, tall)), deep
    )
    t.box(O, courses(STONE, 4, 8), wide + 2, 5, deep + 2)
    slope = float(np.degrees(np.arctan2(half, rise)))
    for side in SIDES:
        with t.at((0, tall + rise + 2, 0), roll=-side * slope), t.at(nod=180):
            t.box(O, courses(roof, 7, 9), 4.5, float(np.hypot(half, rise)) + 7, deep + 9)
        with t.at(yaw=90):
            window(t, (side * deep / 4, tall - 19, half), 4.5)
    t.rod(roof, ((0, tall + rise + 3, -deep / 2 - 4), (0, tall + rise + 3, deep / 2 + 4)), 3)
    t.wheel((0, tall + rise * 0.3, deep / 2), WHITE, 5, 1.5)
    t.ball((0, tall + rise * 0.3, deep / 2), LAMP, 4.5, 4.5, 1, glow=1)


def cottage(t: Toy, wall: Paint, roof: str, trim: str, tall: float = 34) -> None:
    house(t, wall, roof, 48, tall)
    door(t, (-10, 2, 23), trim)
    window(t, (12, 12, 22))
    t.box((13, tall + 6, -8), courses("#d87858", 4, 7), 9, 22, 9)
    t.box((13, tall + 27, -8), CREAM, 12, 3, 12)
    t.box((12, 6, 25), WOOD, 16, 4, 5)
    for x in (7, 12, 17):
        t.ball((x, 11, 26), PINK, 2.8)


def lantern(t: Toy, place: Vector, scale: float = 1, metal: str = NAVY) -> None:
    with t.at(place, 20, scale=scale):
        t.box(O, LAMP, 12, 16, 12, 1)
        t.box((0, -2, 0), metal, 14, 2.5, 14)
        t.turn((0, 16, 0), metal, (0, 0), (13, 0), (3, 8), (0, 12), sides=4)
        for _ in t.around(4):
            t.rod(metal, ((6, 0, 6), (6.5, 16, 6.5)), 1)


def flag(t: Toy, place: Vector, paint: str, tall: float = 20) -> None:
    with t.at(place):
        t.rod(BARK, (O, (0, tall, 0)), 1.1)
        t.ball((0, tall + 1, 0), GOLD, 2.2)
        t.cut((0, tall - 11, 0), paint, polygon((0, 0), (18, 4), (0, 10)), 1.5)


def eyes(t: Toy, place: Vector, apart: float, radius: float = 3) -> None:
    """With rosy cheeks below them."""
    with t.at(place):
        for side in SIDES:
            t.ball((side * apart, 0, 0), INK, radius, radius * 1.25, radius * 0.7)
            t.ball((side * apart - radius * 0.3, radius * 0.7, radius * 0.6), WHITE, radius * 0.45)
            t.ball(
                (side * (apart + radius * 1.2), -radius * 1.7, -radius * 0.7), PINK, radius * 0.9
            )


def barrel(t: Toy, place: Vector) -> None:
    with t.at(place):
        t.vase(O, courses(WOOD, 60, 6), (11, 0), (14, 14), (11, 28))
        t.drum(O, BARK, 10.5, 27)
        for y, radius in ((6, 13), (22, 13), (28, 11)):
            t.hoop((0, y, 0), NAVY if y < 28 else WOOD, radius, 1.4)


def fountain(t: Toy, stone: str, trim: str) -> None:
    t.turn(O, stone, (44, 0), (44, 13), (37, 13), (37, 4), sides=8)
    t.drum(O, "#38c8f0", 38, 9)
    t.vase(O, stone, (12, 8), (6, 20), (8, 31), (24, 41))
    t.hoop((0, 41, 0), trim, 24, 2.5)
    t.drum((0, 40, 0), "#68e0ff", 22, 1.5)
    t.vase((0, 41, 0), trim, (6, 0), (3, 10), (8, 18), (0, 28))
    for _ in t.around(6, 30):
        t.rod("#c4f6ff", ((0, 66, 0), (0, 84, 9), (0, 68, 18), (0, 42, 19)), 1.2, 2)
        t.rod("#a0ecff", ((0, 42, 25), (0, 38, 31), (0, 10, 32)), 1.8, 2.2)
        t.ball((0, 10, 32), WHITE, 5, 2.5, 4)


def foliage(t: Toy, place: Vector, radius: float, leaves: Ramp) -> None:
    """Clipped leaves or wool: small balls that are paler towards the sky."""
    with t.at(place, scale=radius / 30):
        t.ball(O, leaves[1], 27, 20, 25)
        for index in range(110):
            up, angle = 1 - index / 72, index * 2.4
            out = (1 - up * up) ** 0.5 * t.random.uniform(24, 31)
            paint = plants.pick(leaves, 0.56 + 0.17 * up + t.random.uniform(-0.07, 0.07))
            t.ball(
                (out * np.sin(angle), up * 22, out * np.cos(angle)), paint, t.random.uniform(4, 7.5)
            )


def crown(t: Toy, x: float, y: float, radius: float, leaves: Ramp) -> None:
    """A tree's top in single leaves, painted in front of the model."""
    # The painter skips what lies left of its canvas, so it works well to the right.
    with t.flat(x - 2 * radius, y, radius / 100) as c:
        plants.crown(c, 200, 0, 100, leaves, 460 / radius)


def broadleaf(t: Toy, leaves: Ramp, girth: float = 8, tall: float = 70) -> None:
    bark = streaked(BARK, "#c07c40")
    t.vase(O, bark, (girth * 1.35, 0), (girth, 16), (girth, tall + 10))
    for _ in t.around(5, 36):
        t.rod(bark, ((0, 18, girth * 0.6), (0, 3, girth * 1.3), (0, 1, girth * 1.4 + 10)), 5, 4, 2)
    crown(t, 0, tall + 24, 38, leaves)
    for side in SIDES:
        t.rod(bark, ((0, tall - 26, 0), (side * 24, tall - 18, 0), (side * 36, tall + 4, 0)), 7, 4)
        crown(t, side * 29, tall + 6, 29, leaves)
    crown(t, 0, tall + 14, 24, leaves)


def fir(t: Toy, needles: Ramp) -> None:
    t.drum(O, BARK, 5, 20)
    for tier in range(5):
        paint = plants.pick(needles, 0.36 + tier * 0.06 + t.random.uniform(0, 0.05))
        with t.at((0, 14 + tier * 15, 0), t.random.uniform(0, 40)):
            t.loft(
                O, star(11, 1, 0.8), curve((32 - tier * 5, 0), (18 - tier * 3, 11), (0, 30)), paint
            )


def fence(t: Toy, place: Vector, count: int, paint: str = WHITE) -> None:
    with t.at(place):
        t.box(((count - 1) * 4.5, 7, -1.5), paint, count * 9, 3, 2)
        for index in range(count):
            t.cut((index * 9, 0, 0), paint, arch(2.6, 17), 2)


def rabbit(t: Toy, fur: str) -> None:
    t.ball((0, 18, 0), fur, 18, 19, 16)
    t.ball((0, 44, 4), fur, 19, 16, 16)
    t.ball((19, 8, -4), WHITE, 7)
    for side in SIDES:
        with t.at((side * 8, 55, 0), roll=side * 14):
            t.ball((0, 16, 0), fur, 6.5, 19, 4)
            t.ball((0, 16, 2.5), PINK, 3.5, 14, 2.5)
        t.ball((side * 12, 4, 14), fur, 7, 5, 10)
        t.ball((side * 8, 25, 17), fur, 5)
    eyes(t, (0, 50, 18), 8)
    t.ball((0, 46, 21), PINK, 2.4)
    t.rod(ORANGE, ((6, 30, 21), (-6, 14, 22)), 4.5, 1.5)
    t.ball((9, 35, 21), LEAF, 3, 5, 2)


def gem(t: Toy, place: Vector, paint: str, radius: float, tall: float, roll: float = 0) -> None:
    with t.at(place, 12, roll=roll):
        facets = polygon((0, 0), (radius * 0.7, 0), (radius, tall * 0.72), (0, tall))
        t.loft(O, star(3, 1, 1), facets, paint, 0.3)


def crystals(t: Toy, paint: str) -> None:
    for x, z, tall, roll in ((0, -3, 62, 3), (-8, 0, 42, -28), (9, 2, 46, 30), (2, 11, 26, 12)):
        gem(t, (x, 0, z), paint, 5 + tall / 9, tall * t.random.uniform(0.85, 1.1), roll)


def hull(t: Toy, paint: str, length: float) -> None:
    plan = (
        loop((1, 0), (0.45, 0.36), (-0.7, 0.34), (-0.9, 0), (-0.7, -0.34), (0.45, -0.36)) * length
    )
    sheer = polygon((0.74, 0), (0.94, 9), (1, 19), (0.9, 19), (0.88, 15))
    t.loft(O, plan, sheer, bands(5, NAVY, paint, paint, WHITE))
    t.loft(O, plan, polygon((0.9, 15), (0, 15)), WOOD)


def bear(t: Toy, fur: str, paws: str) -> None:
    t.ball((0, 22, 0), fur, 24, 24, 20)
    t.ball((0, 56, 4), fur, 21, 18, 18)
    for side in SIDES:
        t.wheel((side * 16, 72, 2), paws, 4.5, 3.6)
        t.rod(paws, ((side * 20, 36, 6), (side * 13, 24, 25)), 7, 6)
        t.ball((side * 20, 9, 20), paws, 9, 10, 10)
        t.ball((side * 20, 11, 28), CREAM, 5, 6, 3)
    t.ball((0, 54, 20), CREAM, 9, 7, 6)
    t.ball((0, 58, 25), INK, 3.6, 2.6, 2.6)
    eyes(t, (0, 64, 18), 9, 2.6)
