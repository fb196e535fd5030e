"""Crates, stone and ice."""

import numpy as np

from assets.source.kit.canvas import Point, polygon
from assets.source.kit.relief import LIGHT

from .fields import (
    Field,
    X,
    Y,
    area,
    axes,
    bell,
    box,
    common,
    cover,
    disc,
    line,
    moved,
    noise,
    soft,
    spot,
    union,
)
from .materials import GOLD, ICE, OAK, PINE, ROCK, STEEL, Material, shade
from .studio import Sprite, normals, slope

CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def grain(seed: int, across: Field) -> Field:
    """Light and dark streaks in wood, at right angles to `across`."""
    wander = across + 2.2 * noise(seed, 13)
    return np.asarray(0.03 * np.sin(wander * 0.42) - 0.075 * np.sin(wander * 0.31 + seed) ** 16)


def _plank(
    sprite: Sprite, wood: Material, middle: Point, reach: Point, degrees: float, tone: float
) -> None:
    streaks = grain(round(abs(sum(middle) + degrees)), axes(*middle, degrees)[1])
    sprite.solid(box(*middle, reach, 4, degrees), wood, 4, tone=tone + streaks, gloss=0.25, lift=5)


def crate(strong: bool) -> Sprite:
    sprite, wood = Sprite(), OAK if strong else PINE
    for x in (-54, -18, 18, 54):
        _plank(sprite, wood, (x, 0), (80, 17), 90, 0.42 if strong else 0.33)
    for degrees in (45, -45) if strong else (-45,):
        if strong:
            sprite.metal(box(0, 0, (100, 11), 3, degrees), STEEL, 4, 5)
        else:
            _plank(sprite, wood, (0, 0), (100, 16), degrees, 0.53)
    for side in (-72, 72):
        _plank(sprite, wood, (side, 0), (86, 15), 90, 0.52)
    for side in (-72, 72):
        _plank(sprite, wood, (0, side), (88, 15), 0, 0.56)
    for x, y in CORNERS:
        if strong:
            plate = common(box(x * 64, y * 64, (26, 26), 8), -disc(x * 36, y * 36, 22))
            sprite.metal(plate, STEEL, 5)
        sprite.solid(disc(x * 71, y * 71, 5 + strong * 2), GOLD if strong else STEEL, 6, lift=2)
    if strong:
        sprite.metal(disc(0, 0, 23), STEEL, 6, 5).solid(disc(0, 0, 11), GOLD, 10)
    return sprite.grounded()


def _chiselled(shape: Field, seed: int, cuts: int, depth: float) -> Field:
    """Heights of a lump whose shoulders were struck off by flat blows."""
    random, heights = np.random.default_rng(seed), np.minimum(-shape * 2, depth)
    for degrees in np.linspace(0, 360, cuts, endpoint=False) + random.uniform(-9, 9, cuts):
        outward = axes(0, 0, degrees)[0]
        inset = outward[shape < 0].max() - outward
        heights = np.minimum(
            heights, depth + (inset - random.uniform(20, 44)) * random.uniform(0.4, 0.9)
        )
    return np.asarray(heights)


def stone() -> Sprite:
    right = polygon((-36, -78), (22, -81), (62, -62), (81, -14), (82, 46), (58, 78))
    body = area(np.vstack((right, polygon((-4, 81), (-60, 77), (-82, 40), (-77, -36)))), 5)
    cracks = union(
        line([(24, -86), (12, -52), (26, -30), (8, -6), (14, 14)]),
        line([(26, -30), (48, -22), (56, -4)]),
        line([(-86, 34), (-54, 26), (-38, 42), (-18, 40)]),
    )
    groove = bell(cracks / (0.5 + disc(0, 20, 0) / 90), 2.4)
    pits = (noise(8, 2.2) - 1.9).clip(0)
    heights = soft(_chiselled(body, 5, 11, 30), 0.8) + 0.35 * noise(2, 4) - 3 * groove - 1.2 * pits
    lit = normals(heights) @ LIGHT - LIGHT[2]
    light = 0.5 + lit * np.where(lit > 0, 0.9, 0.36) + 0.08 * slope(body) - 0.36 * groove
    sprite = Sprite().lay(ROCK[0], cover(body - 2.5))
    sprite.lay(shade(ROCK, light + 0.012 * noise(3, 0.6)), cover(body))
    return sprite.tint("#7f9cff", 0.3 * bell(body + 3, 3) * (-slope(body)).clip(0)).grounded()


def ice(layers: int) -> Sprite:
    thick = layers > 1
    slab = box(0, 0, (97, 97), 17)
    if thick:
        heights = np.minimum(-slab * 1.1, 19)
        for x, y in CORNERS:
            heights = np.minimum(heights, (186 - x * X - y * Y) * 0.42)
    else:
        heights = np.minimum(-slab, 7)
    lit = normals(soft(heights, 0.7)) @ LIGHT - LIGHT[2]
    frost = cover(-slab - 19 + 5 * noise(4, 4) + 3 * noise(5, 1.2), 36) * thick
    gleam = cover(union(abs(X + Y + 92) - 17, abs(X + Y + 56) - 5, abs(X + Y - 110) - 9), 2)
    light = 0.38 + 0.06 * thick + lit * np.where(lit > 0, 1.2, 0.46) + 0.08 * slope(slab)
    light += 0.36 * frost + 0.14 * gleam + 0.16 * spot(70, 76, 46)
    cracks = union(
        line([(97, -48), (72, -56), (60, -76), (38, -82)]),
        line([(72, -56), (58, -34)]),
        line([(-97, 44), (-74, 56), (-62, 78), (-40, 86)]),
        line([(-74, 56), (-52, 46)]),
    )
    opacity = (
        0.97 if thick else 0.5 + 0.25 * bell(slab, 26) + 0.2 * cover(-slab - 7, 2) + 0.12 * gleam
    )
    sprite = Sprite().lay(shade(ICE, light), cover(slab) * opacity)
    sprite.lay(ICE[1], 0.5 * cover(moved(cracks, 1, 1.5) - 1) * cover(slab))
    sprite.lay("#fff", 0.75 * cover(cracks - 0.8) * cover(slab))
    sprite.lay("#fff", (0.45 + 0.4 * thick) * bell(slab + 1.5, 1.4) * cover(slab))
    if thick:
        sprite.lay("#fff", frost * cover(1.5 - noise(6, 0.8), 0.5) * cover(slab) * 0.8)
        drift = Y + 77 - 17 * (abs(X) / 97) ** 3 - 4 * np.sin(X / 7.5) - 2 * noise(9, 6)
        sprite.solid(common(slab - 1.5, drift), ICE, 7, tone=0.84, gloss=0.4, rim=0, lift=3)
    return sprite.glint(-76, -76, 18).glint(78, 76, 14)
