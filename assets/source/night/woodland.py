"""The wood by moonlight."""

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Field, bell, blend, ease, noise, rgb
from assets.source.kit.canvas import curve, mirrored, oval
from assets.source.maps import parts
from assets.source.maps.paints import WOOD, courses, spotted
from assets.source.maps.parts import SIDES, O

from .foliage import BARK, BLADE, FLOWER, Leaves, Scene, X, Y, huddle, layer, mottle, tile

LOBED = mirrored(
    curve((0, 0), (20, 20), (17, 32), (35, 48), (23, 62), (30, 79), (14, 85), (0, 100)) / 100
)
TEAL = Leaves("#168c80", "#38d0b0", 21)
PINE = Leaves("#14786c", "#3cb890", 18)
BLUE = Leaves("#1c6c9c", "#3ca8d0", 20)
INDIGO = Leaves("#3c4ca4", "#6880dc", 19)
OAK = Leaves("#20a080", "#68e8b8", 20, LOBED)
BLUE_OAK = Leaves("#2480b4", "#70d8f0", 20, LOBED)
VIOLET = Leaves("#9848c0", "#f090e8", 17)
FERN = Leaves("#20987c", "#60e0b0", 17, BLADE * (1.4, 1))
STARS = Leaves("#e8ffff", "#48b8e8", 12, FLOWER, 0.55)
BELLS = Leaves("#ffe8ff", "#a070f0", 12, FLOWER, 0.5)
THICKETS = (
    (TEAL, BLUE, PINE, TEAL),
    (BLUE, TEAL, INDIGO, BLUE, PINE),
    (PINE, TEAL, BLUE, TEAL, TEAL),
    (INDIGO, BLUE, TEAL, BLUE),
    (TEAL, PINE, INDIGO, BLUE, TEAL),
    (BLUE, PINE, TEAL, INDIGO),
    (PINE, BLUE, TEAL, BLUE, INDIGO),
    (TEAL, TEAL, BLUE, PINE),
)


def fern(t: Scene, x: float, y: float, length: float, lift: float) -> None:
    for angle in t.random.uniform(0, 7) + np.arange(7) * 2 * np.pi / 7:
        out = np.array([np.cos(angle), np.sin(angle), 0])
        for far in np.linspace(0.15, 0.92, 8):
            place = out * far * length + (x, y, lift - y + 16 * np.sin(far * 2.6))
            facing = out * (far - 0.4) + (0, 0.25, 0.8)
            for side in SIDES:
                heading = out * (0.4 + far) + np.cross(out, (0, 0, side))
                t.leaf(place, heading, facing, FERN._replace(size=18 - 10 * far))


def fireflies(t: Scene, picture: Image.Image, count: int, reach: float) -> Image.Image:
    for _ in range(count):
        x, y = t.random.uniform(-reach, reach), t.random.uniform(-reach, reach)
        size = t.random.uniform(1.8, 2.8)
        away = np.hypot(X - x, Y - y) / size
        light = blend(rgb("#78f0a0"), "#f8ffd0", bell(away, 1.3))
        picture.alpha_composite(layer(light, bell(away, 1.2) + 0.34 * bell(away, 3.8)).reduce(2))
    return picture


def clump(index: int) -> Image.Image:
    t = Scene(index)
    t.bush(0, 0, 54, PINE, -34)
    spots = huddle(t, len(THICKETS[index]))
    for (x, y, radius), kind in zip(spots, THICKETS[index], strict=True):
        if radius > 50 and index % 2:
            t.crown(x, y, radius + 3, kind._replace(size=17), 6)
        else:
            t.bush(x, y, radius, kind)
    x, y, radius = spots[2]
    if index in (2, 5):
        t.flowers(x, y, radius * 0.75, 5, STARS if index == 2 else BELLS)
    elif index in (0, 6):
        fern(t, x * 0.9, y * 0.9, 42, 2 * radius)
    return fireflies(t, t.picture(), 3 if index in (1, 3) else 0, 56)


def fir(t: Scene, x: float, y: float, scale: float, kind: Leaves) -> None:
    with t.standing(x, y, scale=scale):
        t.turn((0, 14, 0), kind.colour, (40, 6), (0, 160))
        for tier in range(6):
            radius = 36 - tier * 7.2
            for drop, size in ((0, 44), (9, 32)):
                bough = kind._replace(size=size - tier * 2.5, shape=BLADE * (1.6, 1))
                for _ in t.around(27 - tier * 4, t.random.uniform(0, 90)):
                    place = (0, 30 + tier * 30 + drop, max(0, radius - drop / 2))
                    t.leaf(
                        place,
                        (t.random.gauss(0, 0.08), -0.45, 0.9 - tier * 0.1),
                        (0, 0.6, 0.8),
                        bough,
                    )


def toadstool(t: Scene, x: float, y: float, scale: float, roll: float, paint: str) -> None:
    with t.standing(x, y, scale=scale), t.at(nod=-8, roll=roll):
        t.loft(O, oval(0, 0, 1), curve((17, 0), (15, 20), (11, 70)), "#b8d0f0", 0.25)
        t.hoop((0, 62, 0), "#9cf0ff", 44, 3)
        cap = curve((36, 0), (50, 5), (36, 30), (0, 43))
        t.loft((0, 60, 0), oval(0, 0, 1), cap, paint, 0.1)
        for index in range(17):
            up = (index + 0.5) / 19
            radius, height = cap[int(len(cap) * (1 - 0.6 * up**0.6))]
            with t.at(yaw=index * 137.5), t.at((0, 60 + height, radius), nod=72 * up**0.7):
                wide = t.random.uniform(4, 7)
                t.ball(O, "#b4f0ff", wide, 2, wide, glow=0.75)


def toadstools(t: Scene) -> None:
    for x, y, radius in ((-48, -48, 38), (50, -44, 40), (0, -68, 30)):
        t.bush(x, y, radius, TEAL, -30)
    toadstool(t, -6, -30, 1.25, -5, "#6858e8")
    toadstool(t, 52, -70, 0.74, 14, "#2890d8")
    toadstool(t, -52, -82, 0.58, -14, "#a058e0")


def tree_house(t: Scene) -> None:
    with t.at((0, 0, -70)):
        t.crown(0, 22, 98, OAK, 8)
    with t.standing(0, -104):
        t.vase(O, BARK, (24, 0), (16, 18), (16, 60))
        with t.at((0, 56, 8), -18, -4, scale=1.4):
            t.box(O, courses(WOOD, 9, 7), 72, 4, 60)
            with t.at((0, 4, -2)):
                parts.house(t, courses("#ffc078", 6, 60), "#e860a0", 48, 34)
                parts.door(t, (-11, 2, 23), "#e08848")
                parts.window(t, (10, 11, 22), 6.5)
            parts.lantern(t, (-38, 6, 28), 0.7)
    for side in SIDES:
        t.bush(side * 52, -76, 30, TEAL, 10)


def landmark(index: int) -> Image.Image:
    t = Scene(20 + index)
    match index:
        case 0:
            t.tree(OAK, 98)
        case 1:
            fir(t, 0, -66, 1.1, Leaves("#107868", "#60e0c0"))
        case 2:
            t.tree(BLUE_OAK, 92)
        case 3:
            fir(t, 36, -30, 0.86, Leaves("#1c6098", "#68c4f0"))
            fir(t, -44, -50, 0.8, Leaves("#107868", "#58d4bc"))
            fir(t, 30, -80, 0.58, Leaves("#14708c", "#60d4e0"))
        case 4:
            t.tree(Leaves("#5454c0", "#a0a0ff", 20), 86)
        case 5:
            t.tree(VIOLET, 94)
            t.flowers(0, 20, 80, 24, Leaves("#ffe8ff", "#e078e8", 16, FLOWER, 0.16))
        case 6:
            toadstools(t)
        case _:
            tree_house(t)
    return fireflies(t, t.picture(tall=True), 3 if index in (2, 6) else 0, 72)


def ground() -> Image.Image:
    tufts = mottle(3)
    relief = tufts - np.roll(tufts, (2, 1), (0, 1))
    return tile(0.45 + 0.1 * mottle(16, 1) + 0.12 * relief, "#060c26", "#09203a", "#0f3c48")


def turf(x: Field, y: Field, z: Field) -> Field:
    return blend(rgb("#78a858"), "#a8cc68", ease(noise(x / 4, y / 7, 2), 0.1, 0.9))


def clearing() -> Image.Image:
    t = Scene(0)
    t.ball(O, turf, 72, 68, 3)
    grass = Leaves("#489848", "#90d868", 19, BLADE * (1.5, 1))
    for angle in np.linspace(0, 2 * np.pi, 70):
        x, y = np.cos(angle), np.sin(angle)
        t.leaf((x * 68, y * 64, 3), (x + t.random.gauss(0, 0.4), y + 0.2, 0.2), (0, 0.3, 1), grass)
    for angle in np.linspace(0, 2 * np.pi, 14, endpoint=False):
        wide = t.random.uniform(10, 14)
        with t.at((np.cos(angle) * 64, np.sin(angle) * 60, 8), roll=t.random.uniform(-30, 30)):
            t.ball(O, spotted("#e0d8e8", "#c8c0d8", 9), wide, wide * 0.78, 9)
    return t.clearing()
