"""The water garden at night."""

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Field, blend, ease, rgb
from assets.source.backdrops.plants import MAPLE
from assets.source.kit.canvas import curve, oval
from assets.source.maps import pond_things
from assets.source.maps.paints import NAVY, ORANGE, bands
from assets.source.maps.parts import SIDES, O

from .foliage import BLADE, FLOWER, FRAME, Leaves, Scene, huddle, mottle, tile

AZALEA = Leaves("#28609c", "#50a0d0", 16)
PLUM = Leaves("#5844a0", "#9878d8", 16)
REED = Leaves("#187088", "#80e8d8", 52, BLADE * (0.5, 1))
WILLOW = Leaves("#208c88", "#80e8c8", 22, BLADE * (1.25, 1))
BLOOM = Leaves("#ffd8f0", "#c058c0", 14, FLOWER, 0.18)
# Bluer and larger than the lily pads, which are the maze's walls.
LOTUS = ("#146480", "#1c548c", "#107078")


def lotus_leaf(t: Scene, paint: str, vein: str, radius: float) -> None:
    """A veined dish with a wavy rim, facing the viewer."""

    def veined(x: Field, y: Field, z: Field) -> Field:
        far, angle = np.hypot(x, z), np.arctan2(x, z)
        rib = ease(abs(np.sin(angle * 5.5)) * far / 5.5, 1.3, 0.2) * (1.1 - far / radius)
        return blend(rgb(paint), vein, 0.7 * rib + 0.6 * ease(far / radius, 0.72, 1.05))

    angles = np.linspace(0, 2 * np.pi, 120)[:, None] + t.random.uniform(0, 7)
    rim = oval(0, 0, radius) * (1 + 0.03 * np.cos(angles * 11) + 0.03 * np.cos(angles * 3))
    dish = curve((0, -0.16), (0.4, -0.04), (0.8, 0.08), (1, 0)) * (1, radius)
    with t.at(nod=90):
        t.loft(O, rim, dish, veined)


def lotus_bed(t: Scene, x: float, y: float, radius: float) -> None:
    start = t.random.uniform(0, 7)
    for index in range(3 if radius > 50 else 1):
        far, angle = (24 if radius > 50 else 0), start + index * 2.1
        place = (x + far * np.cos(angle), y + far * np.sin(angle), 34 - y + index * 13)
        with t.at(place, t.random.uniform(-22, 8), t.random.uniform(-34, -18)):
            lotus_leaf(t, t.random.choice(LOTUS), "#48b8c0", radius - far * 0.9)


def lotus_flower(t: Scene, x: float, y: float, size: float) -> None:
    with t.at((x, y, 112 - y), nod=52):
        for ring, lean in enumerate((0.35, 0.9, 2.0)):
            petal = Leaves("#9858c8", "#ffd0f4", size - ring * 2, glow=0.12)
            for _ in t.around(8 - ring, ring * 24):
                t.leaf((0, ring * 2, 1), (0, lean, 1), (0, 1, 0), petal)
        t.ball((0, 9, 0), "#ffd890", 3.5, glow=0.8)


def reeds(t: Scene, x: float, y: float) -> None:
    for index in range(22):
        lean = t.random.uniform(-1, 1)
        root = (x + lean * 14, y - 26 + t.random.uniform(-6, 6), 70 - y + index)
        t.leaf(root, (lean, 1.15 - abs(lean) * 0.6, 0.2), (lean * 0.6 - 0.2, 0.4, 0.8), REED)
    for lean in (-13, 2, 15):
        top = (x + lean, y + 30 - abs(lean) * 0.6, 100 - y)
        t.rod(REED.tip, ((x + lean / 3, y - 10, 85 - y), top), 1)
        with t.at(top, roll=lean):
            t.ball(O, "#d08880", 3.6, 10, 3.6)


def clump(index: int) -> Image.Image:
    t = Scene(index)
    t.bush(0, 0, 50, AZALEA, -70)
    spots = huddle(t, 4 + index % 2)
    for number, (x, y, radius) in enumerate(spots):
        if (number + index) % 3 == 1:
            t.bush(x, y, radius, PLUM if index % 4 == 2 else AZALEA, -10)
            if index in (1, 3):
                t.flowers(x, y, radius * 0.78, int(radius / 9), BLOOM)
        else:
            lotus_bed(t, x, y, radius)
    x, y, _ = spots[2]
    if index in (0, 3, 5):
        reeds(t, x * 0.7, y * 0.7)
    elif index in (2, 4):
        lotus_flower(t, x * 0.6, y * 0.6, 25)
    return t.picture()


def cherry(t: Scene, shade: str, petals: str) -> None:
    t.tree(Leaves(shade, petals, 18), 90)
    t.flowers(-6, 22, 76, 30, Leaves("#fff0f8", petals, 17, FLOWER, 0.08))


def maple(t: Scene, colour: str, tip: str) -> None:
    t.tree(Leaves(colour, tip, 23, (MAPLE - (0, 0.1)) * (1, -0.95)), 88)


def willow(t: Scene) -> None:
    for x, y, z, radius in ((-40, 30, 30, 52), (42, 26, 30, 50), (0, 52, 70, 54)):
        t.ball((x, y - 14, z), "#145868", radius * 0.8, radius, radius * 0.7)
        for turn in np.linspace(-1.7, 1.7, 13):
            out = np.array([np.sin(turn), 0, np.cos(turn)])
            for step in np.arange(0.1, t.random.uniform(2.1, 3.1), 0.15):
                bend = min(step, 1.5)
                facing = out * np.sin(bend) + (0, np.cos(bend), 0.2)
                place = facing * radius + (x, y - (step - bend) * radius, z)
                heading = out * (np.cos(bend) + 0.2) + (t.random.gauss(0, 0.25), -np.sin(bend), 0)
                t.leaf(place, heading, np.add(facing, (0, 0.25, 0)), WILLOW)


def bamboo(t: Scene) -> None:
    cane, blade = bands(4, *["#48b8a0"] * 5, "#b0f0d0"), WILLOW._replace(size=32)
    for x, tall in ((-34, 62), (-16, 92), (2, 56), (18, 96), (36, 66)):
        z = t.random.uniform(30, 70)
        t.rod(cane, ((x, -86, z), (x * 1.2, 0, z), (x * 1.7, tall, z)), 6.5, 3.5)
        for y in range(tall, -14, -24):
            side = t.random.choice(SIDES)
            for fan in (-0.9, -0.3, 0.3, 0.9):
                root = (x * (1.25 + y / 200), y, z + 8 + fan * 3)
                t.leaf(root, (side * np.cos(fan), np.sin(fan) - 0.1, 0.2), (-0.2, 0.4, 0.8), blade)
    shrubs(t)


def hanging_lantern(t: Scene, x: float, y: float) -> None:
    """Ribbed, capped and red, so that it is not taken for a bead of the walker's trail."""
    with t.at((x, y, 210), nod=14):
        t.ball(O, bands(2, "#ff9060", "#ff9060", "#d84850"), 12, 15, 12, glow=0.8)
        t.drum((0, -18, 0), NAVY, 6.5, 36)
        t.rod(ORANGE, ((0, -18, 0), (0, -30, 0)), 1, 2.4)


def shrubs(t: Scene) -> None:
    for x, y, radius in ((-52, -66, 32), (52, -68, 31), (-18, -92, 24), (20, -94, 22)):
        t.bush(x, y, radius, AZALEA if x < 30 else PLUM, -14)
    t.flowers(-52, -66, 22, 4, BLOOM)


def landmark(index: int) -> Image.Image:
    t = Scene(20 + index)
    match index:
        case 0:
            cherry(t, "#903890", "#f080c0")
        case 1:
            maple(t, "#702868", "#e06098")
        case 2:
            willow(t)
        case 3:
            bamboo(t)
        case 4:
            maple(t, "#3848a8", "#88a8f8")
        case 5:
            with t.standing(0, -70, scale=2.1), t.at(nod=-9):
                pond_things.stone_lantern(t)
            shrubs(t)
        case 6:
            with t.standing(0, -64, scale=1.3), t.at(nod=-7):
                pond_things.pagoda(t)
                for side in SIDES:
                    pond_things.paper_lantern(t, side * 52, 24, ORANGE, 6)
            shrubs(t)
        case _:
            cherry(t, "#6050b8", "#c0a0f8")
            for x, y in ((-60, -42), (-8, -26), (56, -48)):
                hanging_lantern(t, x, y)
    return t.picture(tall=True)


def ground() -> Image.Image:
    rows = np.arange(FRAME)[:, None]
    ripples = np.sin(rows * 2 * np.pi / 18 + 2.2 * mottle(14))
    glints = ease(ripples, 0.75, 1) * ease(mottle(9, 1), -0.2, 1.2)
    tone = 0.36 + 0.06 * mottle(24, 2) + 0.05 * ripples + 0.4 * glints
    return tile(tone, "#060a28", "#0c2050", "#1c4478")


def clearing() -> Image.Image:
    t = Scene(0)
    with t.at(nod=-16):
        lotus_leaf(t, "#68b858", "#d0f090", 76)
    lotus_flower(t, 54, -50, 19)
    return t.clearing()
