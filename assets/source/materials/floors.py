"""A maze's floor. The four tiles of a world differ only away from their edges."""

from itertools import product

import numpy as np
from numpy.random import default_rng
from PIL import Image

from assets.source.kit.relief import Field

from .fields import (
    TILE,
    both,
    box,
    disc,
    either,
    lens,
    mix,
    noise,
    pick,
    ramp,
    repeat,
    spokes,
    wave,
)
from .sheet import SOFT, FrameStyle, Sheet, shaded

PAVED = FrameStyle((-0.2, -0.2, -0.14, -0.06, 0, 0.2, 0.5), 0)


def varied(sheet: Sheet, size: float, variant: int, stretch: int = 1) -> Field:
    """Noise that is the variant's own in the middle, and common to all at the edges."""
    own = ramp(box(sheet.x, sheet.y, 90, 90, 30), 0, 45) * np.pi / 2
    common, unique = (noise(sheet.x, sheet.y * stretch, size, seed) for seed in (9, 10 + variant))
    return common * np.cos(own) + unique * np.sin(own)


def cells(sheet: Sheet, variant: int, count: int) -> tuple[Field, Field]:
    """Depth within rounded, uneven cells, and a number for each. Only the inner ones vary."""
    step, distances, numbers = TILE / count, [], []
    for row, column in product(range(-1, count + 2), repeat=2):
        inner = 0 < row < count and 0 < column < count
        dice = default_rng([row % count, column % count, inner * (variant + 1)])
        x, y = (np.array([column, row]) + dice.uniform(-0.26, 0.26, 2)) * step - TILE / 2
        distances.append(np.hypot(sheet.x - float(x), sheet.y - float(y)))
        numbers.append(dice.random())
    apart = np.array(distances)
    others = np.exp((apart.min(axis=0) - apart) / 7).sum(axis=0) - 1
    return -3.5 * np.log(np.maximum(others, 1e-6)), np.array(numbers)[apart.argmin(axis=0)]


def boardwalk(sheet: Sheet, variant: int) -> None:
    row = (sheet.y + TILE / 2) % TILE // 48
    along = repeat(sheet.x - np.array([-58, 30, -20, 62])[row.astype(int)], TILE)
    across = sheet.y % 48 - 24
    timber = pick(("#fce6b8", "#f8dca8", "#fdeac0", "#f9e0b0"), row)
    timber = mix(timber, "#e8bc80", 0.14 + 0.11 * varied(sheet, 14, variant, 7))
    sheet.wash(np.ones_like(row), "#dfb67e")
    sheet.lay(box(abs(along) - 96, across, 95, 22.8, 4), timber, 3, PAVED, lift=0)
    sheet.fill(disc(abs(along) - 10, abs(across) - 11, 2.2), "#c89c68", 0.7)
    if variant == 1:
        knot = disc((sheet.x - 14) * 0.5, sheet.y - 24, 6)
        sheet.fill(either(knot - 3.5, 0.8 - abs(knot)), "#dfb67e", 0.6)


def forest_path(sheet: Sheet, variant: int) -> None:
    depth, number = cells(sheet, variant, 3)
    sheet.wash(np.ones_like(depth), "#e9c88e")
    stone = mix("#fdebc0", "#f6dba4", number + 0.1 * varied(sheet, 12, variant))
    sheet.lay(depth - 1.8, stone, 4, PAVED, lift=0)
    if variant == 1:
        for turn in (-2.4, -1.6, -0.8):
            blade = sheet.near(22, 28, 30, turn)
            blade.lay(lens(blade.x - 10, blade.y, 11, 4), "#a4cc58", 3, SOFT, lift=0)


def pond_water(sheet: Sheet, variant: int) -> None:
    swell = varied(sheet, 20, variant)
    rippled = Sheet(sheet.x + 4 * wave(sheet.y, 64), sheet.y + 4 * wave(sheet.x, 64), sheet.pixels)
    depth, _ = cells(rippled, variant, 3)
    paint = mix("#8ce8dc", "#68d4e4", ramp(depth, -4, 20) * 0.7 + swell * 0.1)
    sheet.wash(np.ones_like(swell), paint)
    sheet.wash(ramp(depth, 2.4, 0.4) * 0.2, "#eafffa")
    spot = sheet.near(6, 8, 70, variant * 0.8)
    if variant == 0:
        for radius in (14, 30, 46):
            spot.fill(2 - abs(disc(spot.x, spot.y * 1.25, radius)), "#ffffff", 0.8 - radius / 90)
    elif variant == 3:
        x, y = spot.x, spot.y + 3 * wave(spot.x, 70)
        tail = both(lens(x + 32, abs(y) + (x + 24) * 0.6, 14, 6), -x - 20)
        fins = lens(x - 6 + abs(y) * 0.5, abs(y) - 11, 7, 5)
        spot.fill(either(lens(x, y, 26, 8) + 2, tail, fins), "#1ea8c8", 0.45)


def sky(sheet: Sheet, variant: int) -> None:
    haze = varied(sheet, 26, variant, 2)
    sheet.wash(np.ones_like(haze), mix("#1870dc", "#2080e8", 0.5 + haze * 0.2))
    left, top = default_rng(variant).uniform(-14, 14, 2)
    spot = sheet.near(left, top, 60)
    x, y = spot.x, spot.y
    if variant == 1:
        puffs = either(disc(x + 4, y, 16), disc(x - 15, y - 5, 11), box(x, y - 10, 32, 7, 7))
        spot.fill(puffs, "#b8e0ff", 0.3)
    elif variant == 2:
        spot.fill(lens(abs(x) - 11, y + 6 * np.sin(abs(x) / 8), 12, 2.8), "#ffffff", 0.6)


def marble(sheet: Sheet, variant: int) -> None:
    diamond = (96 - abs(repeat(sheet.x, TILE)) - abs(repeat(sheet.y, TILE))) * 0.7
    veins = varied(sheet, 22, variant) + 0.15 * varied(sheet, 6, variant)
    heart = ("#fff4e4", "#fdeef0", "#fff4e4", "#eef2ff")[variant]
    sheet.wash(np.ones_like(veins), "#dcb880")
    sheet.lay(abs(diamond) - 1.2, mix("#e0ccf8", heart, diamond + 0.5), 3, PAVED, lift=0)
    sheet.wash(ramp(abs(veins), 0.14, 0) * 0.12, "#a888d8")
    if variant == 1:
        along, beside = spokes(sheet.x, sheet.y, 8, np.pi / 2)
        sheet.fill(lens(along - 17, beside, 15, 6), "#d0b4ec", 0.6)


def moon_dust(sheet: Sheet, variant: int) -> None:
    dunes = varied(sheet, 22, variant)
    paint = mix("#0f7890", "#1a94a8", 0.5 + dunes * 0.2)
    craters = (((-8, 6, 30),), ((22, -14, 17), (-24, 22, 11)), (), ((14, 18, 13),))[variant]
    heights = dunes * 0.9
    for x, y, radius in craters:
        bowl = disc(sheet.x - x, (sheet.y - y) * 1.2, radius)
        heights = heights + 2.5 * ramp(bowl, -9, 0) - 5 * ramp(bowl, -1, radius * 0.5)
        paint = mix(paint, "#0a6480", ramp(bowl, 0, 3) * 0.7)
    sheet.wash(np.ones_like(dunes), shaded(paint, heights, SOFT))
    if variant == 2:
        for x, y, size in ((-16, -10, 13), (22, 20, 8)):
            along, beside = spokes(sheet.x - x, sheet.y - y, 4)
            sheet.fill((size - along) * 0.25 - abs(beside), "#c8fff4", 0.8)


FLOORS = {
    "harbour": boardwalk,
    "woodland": forest_path,
    "pond": pond_water,
    "hills": sky,
    "hall": marble,
    "space": moon_dust,
}


def floor_tile(world: str, variant: int) -> Image.Image:
    sheet = Sheet.blank()
    FLOORS[world](sheet, variant)
    return sheet.picture(TILE)
