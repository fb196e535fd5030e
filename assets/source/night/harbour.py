"""The harbour town, asleep."""

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Field, blend, chance, ease, rgb
from assets.source.kit.canvas import join, mix, oval, polygon
from assets.source.maps import harbour_things, parts
from assets.source.maps.paints import BARK, CREAM, LAMP, NAVY, STONE, WHITE, courses
from assets.source.maps.parts import SIDES, O

from .foliage import FRAME, Leaves, Scene, mottle, tile

PANTILE = join((-0.36, 0), (0.36, 0), oval(0, 0.64, 0.36)[:61])
# None is the blue of the quays, which are the maze's walls.
PLUM = Leaves("#582870", "#c860c0", 18, PANTILE)
CLAY = Leaves("#701c48", "#e05070", 18, PANTILE)
SLATE = Leaves("#302868", "#8880d0", 18, PANTILE)
COPPER = Leaves("#184468", "#58b0c0", 18, PANTILE)
LIME = Leaves("#187478", "#40b8a8", 17)
YEW = Leaves("#185884", "#3894b8", 16)
YARDS = (
    (((-22, 8, 20, SLATE), (28, -56, 20, PLUM)), ((48, 40, 42), (-48, -44, 40))),
    (((16, -4, -70, PLUM),), ((-50, 38, 40), (-42, -42, 42), (10, -60, 28), (54, -48, 32))),
    (((26, 8, 20, SLATE), (-22, -54, -70, SLATE)), ((-44, 44, 42), (52, -46, 38))),
    (((-18, -54, 20, PLUM),), ((-44, 42, 42), (32, 44, 44), (60, -8, 28), (48, -50, 36))),
    (((-24, 10, -70, PLUM), (26, -56, 20, SLATE)), ((46, 42, 42), (-50, -44, 38))),
    (((-18, 2, 20, SLATE),), ((50, 38, 40), (40, -40, 46), (-42, -46, 40))),
    ((), ((-38, 38, 48), (44, 42, 40), (-46, -44, 40), (38, -40, 46))),
    (((14, -54, -70, SLATE),), ((-36, 38, 48), (44, 44, 42), (-56, -44, 32))),
)
"""Each clump's sheds (x, y, yaw, tiles) and trees (x, y, radius)."""


def house(t: Scene, wall: str, tiles: Leaves, half: float, tall: float, deep: float) -> None:
    """Its gable faces the viewer."""
    rise = half * 0.85
    gable = polygon((-half, 0), (half, 0), (half, tall), (0, tall + rise), (-half, tall))
    t.cut(O, wall, gable, deep)
    t.box(O, courses(STONE, 4, 8), 2 * half + 2, 6, deep + 2)
    top, end, slope = tall + rise + 3, deep / 2 + 4, float(np.hypot(half, rise))
    down, up = np.array([half, -rise, 0]) / slope, np.array([rise, half, 0]) / slope
    for _ in t.around(2):
        for row, along in enumerate(np.arange(0, slope - 3, 11)):
            columns = np.linspace(6 - end, end - 6, int(end / 6))
            for z in columns[:-1] + 6 if row % 2 else columns:
                t.leaf(down * along + (0, top, z), down + up * 0.36, up, tiles)
        for side in SIDES:
            t.rod(tiles.tip, ((0, top, side * end), (half + 6, tall - 2, side * end)), 2.4)
    t.rod(tiles.tip, ((0, top + 2, -end), (0, top + 2, end)), 3.2)
    t.box((half * 0.45, tall, -deep / 4), courses("#e89078", 4, 7), 10, rise + 10, 10)
    t.box((half * 0.45, top + 6, -deep / 4), STONE, 13, 4, 13)
    t.box((half * 0.45, top + 9, -deep / 4), "#201830", 7, 2, 7)


def clump(index: int) -> Image.Image:
    t = Scene(index)
    sheds, trees = YARDS[index]
    t.bush(0, 0, 56, YEW, -84 if sheds else -20)
    for x, y, yaw, tiles in sheds:
        with t.standing(x, y, yaw):
            house(t, "#a898b8", tiles._replace(tip=mix(tiles.tip, tiles.colour, 0.3)), 32, 24, 70)
            if index % 3 == 0 and y < 0:
                parts.window(t, (0, 14, 35), 4.5, STONE)
            else:
                t.cut((0, 12, 36), NAVY, parts.arch(6, 17), 2)
    for number, (x, y, radius) in enumerate(trees):
        t.bush(x, y, radius, (LIME, YEW)[(index + number) % 2], -radius * 0.4)
    return t.picture()


def cottage(t: Scene, wall: str, tiles: Leaves, yaw: float, storeys: int, x: float = 0) -> None:
    half, deep, tall = 33, 70, 14 + 28 * storeys
    with t.standing(x, -48 - 11 * storeys + abs(x) * 0.1, yaw, 1.1 if x else 1.55 - 0.13 * storeys):
        house(t, wall, tiles, half, tall, deep)
        parts.door(t, (-14, 2, deep / 2), BARK, 7.5)
        parts.window(t, (14, 12, deep / 2), 6.5)
        parts.window(t, (0, tall - 4 - 6 * (storeys - 1), deep / 2), 5.5)
        with t.at(yaw=-90 * np.sign(yaw)):
            for along in (-17, 17):
                parts.window(t, (along, 11, half), 5.5)


def hedges(t: Scene) -> None:
    """They hide a building's foot, which would otherwise seem to rest on the roofs below."""
    for x, y, radius in ((-72, -52, 30), (72, -54, 29), (-56, -84, 22), (54, -86, 23)):
        t.bush(x, y, radius, LIME if x * (y + 70) > 0 else YEW, -16)


def landmark(index: int) -> Image.Image:
    t = Scene(20 + index)
    match index:
        case 0:
            cottage(t, CREAM, CLAY, 20, 1)
        case 1:
            cottage(t, "#ffd0b0", COPPER, 20, 1)
        case 2:
            cottage(t, "#ffc8d0", SLATE, 20, 2, 36)
            cottage(t, CREAM, CLAY, 20, 1, -40)
        case 3:
            t.tree(LIME._replace(size=19), 84)
        case 4:
            cottage(t, WHITE, PLUM, 20, 2)
        case 5:
            with t.standing(0, -78, scale=1.45):
                harbour_things.clock_tower(t)
        case 6:
            with t.standing(-6, -82, scale=1.38):
                harbour_things.lighthouse(t)
        case _:
            with t.standing(12, -58, scale=1.6):
                harbour_things.inn(t)
    hedges(t)
    return t.picture(tall=True)


def ground() -> Image.Image:
    y, x = np.indices((FRAME, FRAME))
    row = y / 16
    column = (x / 24 + np.floor(row) / 2) % (FRAME / 24)
    u, v = column % 1 * 2 - 1, row % 1 * 2 - 1
    stone = ease(abs(u) ** 4 + abs(v) ** 3, 1, 0.45)
    tone = 0.14 + stone * (0.34 + 0.2 * chance(column, row) - 0.14 * v - 0.06 * u)
    return tile(tone + 0.05 * mottle(20), "#090a24", "#181a40", "#2c3060")


def setts(x: Field, y: Field, z: Field) -> Field:
    """Paving laid in rings."""
    ring = np.hypot(x, y) / 14
    along = (np.arctan2(y, x) / 2 / np.pi + 0.5) * (np.floor(ring) * 5 + 1)
    joint = np.minimum((0.5 - abs(ring % 1 - 0.5)) * 14, (0.5 - abs(along % 1 - 0.5)) * 19)
    return blend(
        blend(rgb("#f0d0a8"), "#d4a888", chance(along, ring)), "#987070", ease(joint, 1.6, 0)
    )


def clearing() -> Image.Image:
    t = Scene(0)
    t.ball(O, setts, 72, 70, 3)
    for angle in range(0, 360, 20):
        with t.at(roll=angle):
            t.ball((0, 70, 4), "#d0c0d0", 13, 8, 7)
    for side in SIDES:
        with t.standing(side * 56, 36), t.at((0, 30, 40)):
            t.rod(NAVY, (O, (0, 30, 0)), 4, 2)
            t.ball((0, 36, 0), LAMP, 6.5, 8, 6.5, glow=1)
            t.turn((0, 42, 0), NAVY, (8, 0), (0, 8))
    return t.clearing()
