"""Walls that grew or drifted there: hedges, lily banks and clouds."""

import numpy as np
from numpy.random import Generator, default_rng

from . import ornaments, props
from .fields import TILE, disc, either, lens, mix, noise, ramp, repeat, spokes, wave
from .post import Post, lowered, sides
from .sheet import GLOSSY, MATT, SOFT, Sheet, rounded

GOLDEN_ANGLE = 2.39996


def bush(post: Post, x: float, y: float, radius: float, sunlit: str, dice: Generator) -> None:
    """A ball of leaves, laid from the rim to the crown like tiles on a roof."""
    spot, start = post.at(x, y), dice.uniform(0, 7)
    spot.fill(disc(spot.x, spot.y, radius - 2), "#0b4a2c")
    for number in range(21, -1, -1):
        far, turn = np.sqrt(number / 21) * (radius - 9), start + number * GOLDEN_ANGLE
        i, j = far * np.cos(turn), far * np.sin(turn)
        sun = 0.5 - (0.4 * i + 0.75 * j) / radius + dice.uniform(-0.08, 0.08)
        paint = mix(mix("#084a32", "#188032", sun * 2), sunlit, sun * 1.6 - 0.65)
        leaf = post.at(x + i, y + j, 26, np.arctan2(j + 14, i + 4))
        shape = lens(leaf.x, leaf.y, 14, 9) + 3
        leaf.shadow(shape, 2.5, 0.4, "#04301f")
        leaf.lay(shape, mix(paint, sunlit, 0.22 * ramp(leaf.x, -4, 16) * sun), 7, SOFT, lift=0)


def hedge(post: Post) -> None:
    top = post.outline(32, 30)
    post.ground(top, "#74442c", 0.48)
    sides(post.sheet, lowered(top - 4, 10), 18, "#0c5a33", "#06382a")
    for x, y, dice in post.places(24):
        leaf = post.at(x, y + 44, 30, dice.uniform(1.1, 2))
        leaf.lay(lens(leaf.x, leaf.y, 15, 10) + 3, "#0c5836", 7, SOFT, lift=0)
    for x, y, dice in post.places(64):
        if x + y:
            bush(post, x, y + 2, 38, "#78cc34", dice)
    crown = ("#9adc38", "#58cc60", "#78d038")[post.index % 3]
    bush(post, 0, -3, 42 if post.straight else 48, crown, default_rng(post.index))
    if not post.decorated:
        return
    if post.straight:
        for x, y, radius in ((-15, -12, 19), (16, 8, 15)):
            ornaments.blossom(post.at(x, y), radius, "#fff6f0" if post.index % 2 else "#ffc4dc")
    elif post.ornament == 0:
        props.toadstool(post.at(-6, -14), 35)
        props.toadstool(post.at(25, 14), 19)
    elif post.ornament == 1:
        ornaments.berries(post.at(0, -4), "#f0283c")
    elif post.ornament == 2:
        for x, y, radius in ((-17, -16, 21), (20, -6, 17), (-4, 18, 17)):
            ornaments.blossom(post.at(x, y), radius, "#c7b0ff")
    else:
        props.lantern(post.at(0, -6), 30)


def pad(sheet: Sheet, radius: float, paint: str, turn: float) -> None:
    x, y = sheet.x, sheet.y * 1.12
    edge = disc(x, y, radius + 0.8 * np.cos(np.arctan2(y, x) * 7))
    along, beside = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
    shape = np.minimum(edge, abs(beside) - (along - radius * 0.3) * 0.3)
    sheet.shadow(lowered(shape, 7), 4, 0.5, "#062a44")
    sides(sheet, shape, 8, "#0f6e38", "#08482f")
    colour = mix(paint, "#9fe050", 0.4 * ramp(edge, radius * 0.45, radius * 1.1))
    colour = mix(colour, "#b8ee6a", 0.35 * ramp(abs(spokes(x, y, 7, turn)[1]), 2, 0.6))
    colour = mix(colour, "#8fdc46", 0.75 * ramp(edge, 5, 3))
    sheet.lay(shape, colour, 4, MATT, -2.5 * ramp(edge, 3, 12), lift=0)


def lily_bank(post: Post) -> None:
    top = post.outline(30, 28)
    post.ground(top, "#087cae", 0.6)
    wet = either(*(disc(post.x - x, post.y - y - 19, 36) for x, y, _ in post.places(64)))
    post.sheet.fill(wet + 5, "#e8fffb", 0.7)
    for x, y, dice in post.places(64):
        spot, tint = post.at(x, y), dice.random()
        angle = np.arctan2(spot.y, spot.x) + tint * 20
        stone = disc(spot.x, spot.y * 1.08, 35 + 1.3 * np.cos(angle * 5) + 1.6 * np.cos(angle * 3))
        sides(spot, stone, 22, "#56629c", "#1c2860")
        spot.lay(stone, mix("#7c88b8", "#8c88b8", tint), 9, MATT, lift=0)
    across, down = repeat(post.x, TILE), repeat(post.y, TILE)
    moss = post.outline(26, 26) + 2.2 * wave(across, 32) + 2.2 * wave(down, 32)
    post.sheet.lay(moss, "#127a38", 15, SOFT, 0.5 * noise(across, down, 6, 2), lift=2.5)
    for x, y, dice in post.places(64):
        left, up = dice.uniform(-5, 5, 2)
        green = ("#27a444", "#48b83c", "#169850")[dice.integers(3)]
        pad(post.at(x + left, y + up - 2), dice.uniform(24, 30), green, dice.uniform(0, 6))
        if dice.random() < 0.2:
            ornaments.blossom(post.at(x + 12, y - 8), 13, "#ffc4e0")
    if not post.decorated:
        return
    pad(post.at(0, 2), 46, "#38b850", (0.9, 2.3, -0.7, 3.9)[post.ornament] + post.index)
    if post.straight:
        drop = post.at(-14, -8)
        drop.lay(disc(drop.x, drop.y, 8), "#8fe8c8", 8, GLOSSY)
        ornaments.blossom(post.at(13, 4), 20, "#fff6f0")
    elif post.ornament == 1:
        ornaments.frog(post.at(0, -4))
    else:
        tip = ("#ff7fb4", "", "#ffd970", "#b08cff")[post.ornament]
        ornaments.water_lily(post.at(0, 18), tip)


def cloud_bank(post: Post) -> None:
    post.ground(post.outline(30, 28), "#1430a8", 0.6)
    puffs = []
    for x, y, dice in post.places(48):
        if (x + y) % 96:
            puffs += [(x - 7.0 * bool(y), y + 16.0, 27.0), (x + 9.0 * bool(y), y + 4.0, 26.0)]
            continue
        radius = 35 if x + y else dice.uniform(36, 42) + 5 * (not post.straight)
        puffs.append((x + dice.uniform(-4, 4), y - 1, radius))
        for side in (-1, 1):
            puffs.append((x + side * radius * 0.6, y + dice.uniform(20, 32), dice.uniform(19, 26)))
    balls = [disc(post.x - x, post.y - y, radius) for x, y, radius in puffs]
    shape = either(*balls)
    swell = sum(
        np.exp(rounded(b, p[2]).clip(-40) * 0.35) for b, p in zip(balls, puffs, strict=True)
    )
    down, across = np.gradient(np.log(swell) * 6.5)
    facing = (0.4 * across + 0.9 * down + 0.4) / np.sqrt(across**2 + down**2 + 1)
    paint = mix("#a0a8f4", "#f4d8f4", ramp(facing, -0.75, 0.05))
    post.sheet.fill(shape, mix(paint, "#fffef6", ramp(facing, -0.1, 0.55)))
    if not post.decorated or post.straight:
        return
    if post.ornament == 1:
        props.rainbow(post.at(0, 4), 17, 47)
        props.cloud(post.at(0, 0), [(-32, 20, 18), (32, 20, 18)], lift=2)
    elif post.ornament == 3:
        ornaments.bluebird(post.at(0, -8))
    else:
        props.balloon(post.at(0, -14), 33, "#e8433c" if post.ornament else "#12b0a8")
