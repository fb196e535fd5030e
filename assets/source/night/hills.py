"""The night sky over the hills."""

from random import Random

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Ball, Field, blend, ease, noise, ramp, rgb
from assets.source.kit.canvas import curve, oval, star
from assets.source.kit.relief import blurred
from assets.source.maps import hills_things, parts
from assets.source.maps.paints import BARK, CREAM, LAMP, WOOD, courses, gores
from assets.source.maps.parts import SIDES, O
from assets.source.maps.placement import Vector

from .sky import CLEARING, FRAME, SIDE, Diorama, drift, framed, photograph, picture, starry, twinkle

RIM = "#88b4e0"
DUSKS = (
    ("#14134a", "#1f1e64", "#303084", "#4c50a8", "#8896dc"),
    ("#16124a", "#241c64", "#382e84", "#584ea8", "#9894dc"),
    ("#12144c", "#1c2166", "#2b3486", "#4456aa", "#809cde"),
)
HEAPS = ((46, 70, 56), (68, 48, 58), (52, 54, 66))
"""The radii of a clump's three billows, from back to front."""
LEAVES = ("#186860", "#30a078", "#68d888", "#b8f8a8")
ISLAND_LIGHT = ("#141040", "#2c2868", "#50549c", "#8490c8", "#c8d4f8")
MEADOW_LIGHT = ("#201c54", "#3c4088", "#6c80b4", "#a8c4d8", "#e4f4f0")
Y, X = (np.indices((SIDE, SIDE), np.float32) - SIDE / 2) / 2


def _billow(random: Random, ball: Ball, tones: tuple[str, ...], lift: float = 0) -> Image.Image:
    """Puffs melted into one swell. It is crisp where the moon strikes, and misty below."""
    x, y, radius = ball
    puffs = [(x + radius * random.uniform(-0.2, 0.2), y - radius * 0.16, radius * 0.66)]
    # Heaped in the middle and trailing off at the sides, over a level base.
    for out, drop, share in ((0.55, 0.06, 0.44), (0.95, 0.28, 0.27), (0.3, 0.34, 0.36)):
        for side in SIDES:
            size = radius * share * random.uniform(0.82, 1.18)
            puffs.append((x + side * out * radius, y + radius * random.gauss(drop, 0.05), size))
    inside, swell = np.full(X.shape, -99.0), np.full(X.shape, 1e-9)
    for across, down, size in puffs:
        away = np.hypot(X - across, Y - down)
        inside = np.logaddexp(inside, size - away)
        height = np.sqrt((size**2 - away**2).clip(0)) + (down - y) * 0.45
        swell += np.exp((height + radius * 0.3 - size * 0.55) * 0.3) * ease(size - away, -1, 3)
    fall, lean = np.gradient(blurred(np.log(swell + 0.02) / 0.3, 4.5), 0.5)
    facing = (0.4 * lean + 0.85 * fall + 0.3) / np.sqrt(lean**2 + fall**2 + 1)
    high = (y - Y + (x - X) * 0.35) / radius
    light = 0.44 + lift + 0.24 * high + facing * (0.1 + 0.16 * ease(high, -0.5, 0.6))
    lining = ease(inside, 5, 0) * ease(facing, 0.5, 0.95) * ease(high, -0.3, 0.5)
    light += 0.28 * lining + 0.07 * (noise(X / 16 + x + 99, Y / 9 + 99, 3) - 0.5)
    colour = blend(ramp(light, *tones), "#6a3c9c", ease(facing, -0.2, -0.95) * 0.14)
    mist = 0.7 + 7 * ease(high, 0.1, -0.8)
    return picture(colour, ease(inside, -mist, mist))


def _bank(seed: int, balls: list[Ball], lift: float = 0) -> Image.Image:
    """Billows from back to front, each shading what is behind it."""
    random, bank = Random(seed), Image.new("RGBA", (SIDE, SIDE))
    for ball in balls:
        billow = _billow(random, ball, DUSKS[seed % 3], lift + random.uniform(-0.04, 0.04))
        near = blurred(np.asarray(billow)[..., 3] / 255, 14) * np.asarray(bank)[..., 3] / 255
        bank.alpha_composite(picture(rgb(DUSKS[0][0]), near * 0.3))
        bank.alpha_composite(billow)
    return bank


def clump(index: int) -> Image.Image:
    random, balls = Random(index), []
    for row, radius in enumerate(HEAPS[index // 3]):
        y = row * 37 - 30
        size = radius + random.uniform(-5, 5)
        x = (76 - size) * (-1) ** (index + row) * random.uniform(0.8, 1.15)
        balls.append((x, y + random.uniform(-7, 7), size))
    bank = _bank(index, balls, -0.04)
    # The clouds hide nearly all of the ground's stars, so a few shine in front of them.
    for size in (8, 3, 2.5)[index % 3 :]:
        x, y = X - random.uniform(-60, 60), Y - random.uniform(-50, 50)
        bank.alpha_composite(picture(rgb("#d8e4ff"), twinkle(x, y, size)))
    return framed(bank, 0.3)


def _island(t: Diorama, radius: float, rise: float) -> None:
    """Turf that hangs over a root of rock."""
    down, about = t.steps(radius * 2.2)[:, None], t.steps(radius * 8) * 2 * np.pi
    turn = t.random.uniform(0, 6)
    plan = radius * (1 + 0.05 * np.sin(3 * about + turn) + 0.035 * np.sin(5 * about - turn))

    def turned(share: Field, heights: Field) -> Field:
        return np.dstack((plan * share * np.sin(about), heights, plan * share * np.cos(about)))

    def grass(x: Field, y: Field, z: Field) -> Field:
        return ramp(noise(x / 13 + 40, z / 13 + 40, 3) * 0.6 + 0.35 + y / 60, *LEAVES)

    crags = noise(about * 3.5 + 0 * down, down * 3 + 0 * about)
    share = (1 - down**2.4) * (0.8 + 0.2 * crags)
    root = turned(share, -3 - down * radius * 1.2 + 0 * about)
    t.surface(O, lambda x, y, z: ramp(np.sin(y / 2.6) * 0.2 + 0.5, "#483878", "#8870a8"), root, 0.3)
    slope = down * 2.05
    fringe = ease(slope, 1.4, 2) * abs(np.sin(about * 8 + turn)) * 5
    t.surface(O, grass, turned(np.sin(slope), np.cos(slope) * 7 + rise * (1 - down) ** 2 - fringe))


def _tree(t: Diorama, place: Vector, scale: float) -> None:
    with t.at(place, scale=scale):
        t.vase(O, BARK, (7, 0), (4, 8), (4, 30))
        parts.foliage(t, (0, 42, 0), 24, LEAVES)


def _hilltop(t: Diorama, index: int) -> None:
    _island(t, 50, 8)
    if index == 3:
        for place, scale in (((-16, 8, -14), 0.9), ((22, 6, 0), 0.66), ((-28, 4, 18), 0.42)):
            _tree(t, place, scale)
        parts.fence(t, (-6, 5, 32), 4)
    elif index == 4:
        for place, scale in (((8, 8, -18), 0.58), ((-22, 6, -4), 0.46), ((27, 5, 12), 0.38)):
            with t.at(place, scale=scale):
                parts.fir(t, (*LEAVES[1:], CREAM))
        with t.at((-4, 7, 26), scale=0.36):
            hills_things.sheep(t)
    else:
        _tree(t, (34, 4, -4), 0.45)
        with t.at((-4, 9, 2), nod=-6, scale=0.62 if index == 6 else 0.8):
            (hills_things.windmill if index == 6 else hills_things.cottage)(t)
            if index == 6:
                t.cut((-9, 0, 32), LAMP, parts.arch(8, 22), 2, 1)


def _balloon(t: Diorama) -> None:
    def silk(x: Field, y: Field, z: Field) -> Field:
        cloth = gores(14, "#f07848", "#fff4d0")(x, y, z)
        return np.asarray(cloth * ramp(y / 82, "#ffffc0", "#ffe8a0", "#d098a8", "#6860c8"))

    with t.at(scale=1.05):
        t.turn(O, courses(WOOD, 3, 4), (9, 0), (12, 14), (9, 14), (8, 6))
        for _ in t.around(4, 45):
            t.rod(CREAM, ((0, 14, 11), (0, 36, 12)), 0.8)
        t.ball((0, 20, 0), LAMP, 4.5, 7, 4.5, glow=1)
        profile = curve((9, 0), (24, 18), (39, 44), (30, 70), (0, 82))
        t.loft((0, 32, 0), oval(0, 0, 1), profile, silk, 0.78)


def landmark(index: int) -> Image.Image:
    if index < 3:
        side = (1, -1, 1)[index]
        tower: list[Ball] = [
            (14 * side, -48 + index * 8, 62),
            (-16 * side, 2, 82 - index * 4),
            (40 * side, 50, 58 - index * 5),
        ]
        return framed(_bank(30 + index, tower, 0.11), 0.3)
    if index == 5:
        _balloon(t := Diorama(index, 56, 16))
        return framed(photograph(t, RIM), 0.5)
    _hilltop(t := Diorama(index, 12, 28), index)
    scene = photograph(t, RIM, 0.05, ISLAND_LIGHT)
    scene.alpha_composite(_bank(index, [(-58, 72, 38), (52, 84, 32)], 0.08))
    return framed(scene, 0.6)


def ground() -> Image.Image:
    return starry(ramp(0.5 + 0.2 * drift(4, 28), "#0b0c38", "#131450", "#1c2068"), 96)


def clearing() -> Image.Image:
    t = Diorama(9, -3, 38)
    _island(t, 51, 0)
    for index in t.around(9, 12):
        x, z = t.random.uniform(-6, 6), t.random.uniform(36, 43)
        if index % 3:
            for petal in star(5, 2.2, 2.2)[::2]:
                t.ball((x + petal[0], 7, z + petal[1]), "#f0f4ff", 1.6)
        else:
            parts.foliage(t, (x, 7, z + 3), 7, LEAVES)
    margin = (FRAME - CLEARING) // 2
    island = framed(photograph(t, RIM, 0, MEADOW_LIGHT), 0.6)
    return island.crop((margin, margin, FRAME - margin, FRAME - margin))
