"""The walls that meet at one post of a maze, seen from slightly above."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.random import Generator, default_rng
from PIL import Image

from assets.illustrations.relief import Field

from . import props
from .fields import (
    OVERSAMPLING,
    TILE,
    Paint,
    both,
    box,
    disc,
    either,
    grain,
    mix,
    noise,
    pick,
    polygon,
    ramp,
    repeat,
    spokes,
)
from .props import AUTUMN, CYAN, GREENS, GUNMETAL
from .sheet import GLOSSY, METAL, SHADOW, SOFT, Sheet

DIRECTIONS = ((0, -1), (0, 1), (-1, 0), (1, 0))
HALF = 28
FACE = 20
"""The height of a wall's front. Its top is drawn half of this above the grid line."""


class Wall:
    """Shapes and places for one tile. `x` and `y` are measured from the top of the post."""

    def __init__(self, index: int) -> None:
        self.index, self.decorated = index, index >= 16
        self.arms = [way for bit, way in enumerate(DIRECTIONS) if index >> bit & 1]
        self.straight = index % 16 in (3, 12)
        self.sheet = Sheet.blank()
        self.x, self.y = self.sheet.x, self.sheet.y + FACE / 2
        upright = abs(self.y) > abs(self.x)
        self.along = np.where(upright, self.y, self.x)
        self.across = np.where(upright, self.x, self.y)

    def outline(self, corner: float, depth: float = 0) -> Field:
        """The top, drawn out downwards by `depth`."""
        x, y, half_height = self.x, self.y - depth / 2, HALF + depth / 2
        return either(
            *(
                box(x - i * 99, y - j * 99, HALF + abs(i) * 99, half_height + abs(j) * 99, corner)
                for i, j in [(0, 0), *self.arms]
            )
        )

    def drop(self, corner: float) -> Field:
        """How far each point of the front is below the top."""
        on_top = np.where(self.outline(corner) > 0, self.y, -TILE)
        return np.asarray(self.y - np.maximum.accumulate(on_top))

    def at(self, x: float, y: float, reach: float = 48, turn: float = 0) -> Sheet:
        return self.sheet.near(x, y - FACE / 2, reach, turn)

    def places(self, step: int, shared: int) -> Iterator[tuple[int, int, Generator]]:
        """Points along the walls, back to front. From `shared` out, all tiles throw alike."""
        points = {(i * far, j * far) for i, j in self.arms for far in range(0, 161, step)}
        for x, y in sorted(points | {(0, 0)}, key=lambda point: point[::-1]):
            tile = self.index + 1 if abs(x + y) < shared else 0
            yield x, y, default_rng([x % TILE, y % TILE, tile])

    def cast_shadow(self, corner: float, paint: Paint = SHADOW, depth: float = 0.6) -> None:
        self.sheet.shadow(self.outline(corner, FACE), 13, depth, paint)


def quay(wall: Wall) -> None:
    sheet, x, y = wall.sheet, wall.x, wall.y
    top, body, drop = wall.outline(10), wall.outline(10, FACE), wall.drop(10)
    wall.cast_shadow(10, "#0a1450")
    foam = np.roll(body, 3 * OVERSAMPLING, axis=0) + 3 + 1.3 * noise(x, y, 6)
    sheet.fill(foam, "#8fd8ff", 0.4)
    brick = box(repeat(x + drop // 11 * 16, 32), drop % 11 - 5.5, 15.5, 5.2, 2)
    sheet.fill(body, "#43305a")
    sheet.lay(both(body, brick), mix("#b07f88", "#5d4a7c", drop / FACE), 2, lift=0)
    sheet.fill(top - 1, "#96707a")
    speckle = noise(x, y, 4)
    tints = pick(("#f7e3c3", "#e9c9a6", "#f1d6b8"), (wall.along + 32) / 64)
    slabs = both(top, box(repeat(x, 64), repeat(y, 64), 31.4, 31.4, 11))
    sheet.lay(slabs, mix(tints, "#cfa596", 0.14 + 0.1 * speckle), 6, bumps=speckle * 0.2, lift=0)
    if not wall.decorated:
        return
    if wall.straight:
        pier(wall)
    elif wall.index % 16 in (1, 4, 7, 14):
        props.lantern(wall.at(0, -8), 19)
    elif wall.index % 16 in (2, 6, 9):
        props.lifebuoy(wall.at(0, 0), 23)
    elif wall.index % 16 in (0, 5, 8, 11, 15):
        spot = wall.at(0, 0)
        x, y = spot.x, spot.y
        hoops = abs(abs(y - 1 + x**2 / 60) - 8) < 2
        staves = mix(grain(y, x, "#a35a28", "#d98f48"), "#4a4f7a", hoops * 1.0)
        spot.lay(box(x, y + 3, 18, 23, 13), staves, 13, lift=4)
        spot.lay(disc(x, (y + 17) * 1.8, 15), "#efb872", 2, lift=0)


def pier(wall: Wall) -> None:
    sheet, level = wall.sheet, (1, 0) in wall.arms
    along, across = (wall.x, wall.y) if level else (wall.y, wall.x)
    if level:
        sheet.lay(box(along, across - 38, 60, 10, 1), "#3a2238", 2, lift=0)
        sheet.lay(
            box(repeat(along, 52), across - 38, 7, 13, 5) - 9 * (abs(along) > 70), "#94582f", 7
        )
    sheet.lay(box(along, across, 60, HALF + 1, 3), "#6b3d24", 2, lift=0)
    planks = both(box(repeat(along, 24), across, 11.3, HALF + 3, 3), 60 - abs(along))
    sheet.lay(planks, grain(across, along, "#dc9c58", "#fbd296"), 3, lift=1)
    sheet.lay(disc(abs(along) - 60, abs(across) - HALF + 2, 8), "#b4723c", 4)


def hedge(wall: Wall) -> None:
    sheet = wall.sheet
    top, body = wall.outline(22), wall.outline(22, FACE)
    wall.cast_shadow(22, "#120f1c")
    sheet.fill(body - 2, "#17492c")
    sheet.fill(top - 3, "#3d9030")
    sun = np.roll(top, (-7 * OVERSAMPLING, -3 * OVERSAMPLING), axis=(0, 1))
    for row, column in product(range(8, -9, -1), range(-8, 9)):
        dice = default_rng([row % 12, column % 12])
        x, y = (np.array([column + row % 2 / 2, row]) * 16 + dice.uniform(-4, 4, 2)).tolist()
        pixel = tuple(np.clip(round((at + 128) * OVERSAMPLING), 0, len(top) - 1) for at in (y, x))
        if body[pixel] > 3:
            lit = mix(GREENS[dice.integers(3)], "#b5e650", (sun[pixel] - 6) / 45)
            paint = mix("#1c6638", lit, (sun[pixel] + 13) / 19)
            props.leaf(sheet.near(x, y, 22, dice.uniform(0.1, 3)), dice.uniform(12, 15), paint)
    if not wall.decorated:
        return
    if wall.index % 16 in (1, 6, 8, 11):
        props.toadstool(wall.at(-6, -4), 22)
        props.toadstool(wall.at(17, 12), 13)
    elif wall.index % 16 in (2, 5, 14):
        for turn, tint in zip((-2.4, -0.4, 1.6), AUTUMN, strict=True):
            props.leaf(wall.at(12 * np.cos(turn), 12 * np.sin(turn), 28, turn), 15, tint)
    else:
        for x, y, radius in ((-10, -9, 15), (13, 8, 11)):
            props.daisy(wall.at(x, y), radius, "#c9d2ff" if wall.index % 3 == 0 else "#fffaf0")


def lily_bank(wall: Wall) -> None:
    wall.cast_shadow(24, "#043a4c", 0.5)
    wall.sheet.glow(wall.outline(24, 12) - 8, "#0b5a48", 8, 1)
    for x, y, dice in wall.places(24, 24):
        aside = (14 if (x + y) // 24 % 2 else -14) * bool(x + y)
        spot = wall.at(x + aside * (x == 0), y + 6 + aside * (y == 0), 32, dice.uniform(0, 7))
        props.lily_pad(spot, dice.uniform(17, 20), mix("#27995a", "#58b845", dice.random()))
    for x, y, dice in wall.places(64, 30):
        i, j = dice.uniform(-3, 3, 2)
        spot = wall.at(x + i, y + j + 3, 46, dice.uniform(0, 7))
        radius = dice.uniform(26, 29) if x + y else 33
        props.lily_pad(spot, radius, mix("#5cc452", "#b4e04c", dice.random()))
    if wall.decorated and wall.index % 16 not in (3, 10, 13):
        props.lotus(wall.at(0, -1), 33, ("#ff9cc2", "#ffe9b8", "#b48cff")[wall.index % 3])


def cloud_bank(wall: Wall) -> None:
    puffs: list[tuple[float, float, float]] = []
    for x, y, dice in wall.places(64, 30):
        puffs.append((x, y + 2, dice.uniform(27, 31)))
        for turn in np.arange(5) * np.pi * 0.4 + dice.uniform(0, 1.2):
            puffs.append((x + 20 * np.cos(turn), y + 4 + 19 * np.sin(turn), dice.uniform(15, 23)))
    puffs += [(x, y + 4, 26) for x, y, _ in wall.places(32, 0) if (x + y) % 64]
    props.cloud(wall.sheet, puffs)
    if not wall.decorated:
        return
    spot = wall.at(0, -4, 64)
    if wall.index % 16 in (1, 4, 6, 11):
        props.balloon(spot, 22, ("#19b5b0", "#e8433c", "#8a5ae0")[wall.index % 3])
    elif wall.index % 16 in (2, 9, 14):
        props.rainbow(wall.at(0, 12), 14, 36)
        props.cloud(spot, [(-25, 16, 13), (25, 16, 13)], lift=2)


def leaded_glass(wall: Wall) -> None:
    sheet, x, y, along, across = wall.sheet, wall.x, wall.y, wall.along, wall.across
    top, body, drop = wall.outline(10), wall.outline(10, FACE), wall.drop(10)
    sheet.glow(body, "#6a5cff", 36, 0.5)
    sheet.shadow(body, 5)
    sheet.fill(body, "#1c1240")
    arcade = both(body - 2.5, box(repeat(x, 24), drop - 10, 10, 7.5, 3))
    sheet.fill(arcade, mix("#6656e0", "#33279a", drop / FACE))
    sheet.lay(top + 1, "#cfa658", 4, METAL, lift=1.5)
    sheet.fill(top - 4, "#241a4a")
    lozenge = (1 - abs(repeat(along, 64)) / 32 - abs(across) / 24) * 19
    heart = ("#ffe08a", "#b9f4ff", "#d6b8ff")[(wall.index + wall.index // 16) % 3]
    centres = pick((heart, "#3fe0b4", "#38c8ff"), (along + 32) / 64)
    colours = mix(pick(("#9a62ff", "#5f7dff", "#b866f5"), along / 64), centres, lozenge + 0.5)
    pane = both(top - 5, abs(lozenge) - 1.5)
    light = mix(colours, "#ffffff", 0.5 * ramp(pane, 1, 17) + 0.05 * noise(x + y, y, 4))
    sheet.lay(pane, light, 3.5, SOFT, lift=0)
    if wall.decorated and not wall.straight:
        spot = wall.at(0, 0)
        spot.lay(disc(spot.x, spot.y, 33), "#cfa658", 4, METAL)
        spot.fill(disc(spot.x, spot.y, 29), "#241a4a")
        reach, beside = spokes(spot.x, spot.y, 6, np.pi / 2)
        tint = ("#b98cff", "#5fd4ff", "#6cf0c0")[wall.index % 3]
        props.lamp(spot, disc(reach - 18.5, beside, 8.6), tint, 13, 4)
        props.lamp(spot, disc(spot.x, spot.y, 8), "#fff3c4", 8, 4)


def bulkhead(wall: Wall) -> None:
    sheet, x, y, along, across = wall.sheet, wall.x, wall.y, wall.along, wall.across
    top, body, drop = wall.outline(13), wall.outline(13, FACE), wall.drop(13)
    wall.cast_shadow(13, "#05061c")
    sheet.glow(np.roll(body, 6 * OVERSAMPLING, axis=0), CYAN, 16, 0.2)
    sheet.lay(body, mix("#5a679f", "#2c3468", drop / FACE), 3, lift=0)
    sheet.fill(both(body - 3, box(repeat(x, 32), drop - 11, 10, 2.4, 2)), "#1a1f48")
    sheet.fill(top, GUNMETAL)
    slot = box(repeat(along - 96, TILE), across, 44, 8.5, 8)
    plates = both(top, abs(abs(along) - 34) - 0.7)
    metal = mix("#8c9dcc", "#c6d2ee", ramp(abs(along), 35, 33) + 0.25 + 0.1 * noise(x, y, 12))
    sheet.lay(plates, metal, 7, METAL, -2.5 * ramp(slot, -4, 0), lift=0)
    sheet.fill(both(top, slot), "#16305f")
    props.lamp(sheet, both(top - 12, slot - 3), CYAN, 6, 14)
    spot = wall.at(0, 0)
    x, y = spot.x, spot.y
    if not wall.decorated:
        spot.lay(disc(abs(x) - 14, abs(y) - 13, 3.6), "#7785b3", 3.6, METAL, lift=0)
    elif wall.straight or wall.index % 3 == 0:
        spot.lay(box(x, y, 19, 17, 5), GUNMETAL, 2, lift=0)
        spot.lay(box(x, repeat(y, 10), 16, 3, 2) - 9 * (abs(y) > 15), "#8b9ac4", 3, METAL, lift=0)
    elif wall.index % 3 == 1:
        spot.lay(polygon(x, y, 20, 8), GUNMETAL, 4, GLOSSY)
        props.lamp(spot, disc(x, y, 12), "#4dffb0", 13)
    else:
        spot.lay(disc(x, y, 22), "#eef3ff", 5, METAL)
        spot.lay(disc(x, y, 15), mix("#1b2a78", "#4aa8ff", ramp(x + y, -8, 22)), 14, GLOSSY, lift=0)


WALLS = {
    "harbour": quay,
    "woodland": hedge,
    "pond": lily_bank,
    "hills": cloud_bank,
    "hall": leaded_glass,
    "space": bulkhead,
}


def wall_tile(world: str, index: int) -> Image.Image:
    wall = Wall(index)
    WALLS[world](wall)
    return wall.sheet.picture(TILE)
