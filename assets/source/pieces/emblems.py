"""The menus' emblems."""

import numpy as np

from assets.source.kit.canvas import curve, petal

from .awards import star_shape
from .fields import (
    X,
    Y,
    area,
    around,
    axes,
    bell,
    box,
    common,
    cover,
    disc,
    ellipse,
    line,
    noise,
    soft,
    spot,
    union,
)
from .jewels import gem
from .materials import (
    AMBER,
    AMETHYST,
    EMERALD,
    GOLD,
    IRON,
    PAPER,
    PARCHMENT,
    ROSE,
    RUBY,
    SAPPHIRE,
    STEEL,
    TEAL,
    shade,
)
from .studio import Sprite


def clock() -> Sprite:
    sprite = Sprite().metal(box(0, -66, (8, 14), 2), STEEL).solid(box(0, -80, (21, 10), 7), RUBY, 8)
    sprite.metal(box(54, -50, (12, 13), 4, 42), GOLD).metal(box(-54, -50, (12, 13), 4, -42), GOLD)
    sprite.solid(disc(0, 13, 75), SAPPHIRE, 16, tone=0.45).metal(disc(0, 13, 61), GOLD, 5)
    sprite.solid(disc(0, 13, 54), PAPER, -7, tone=0.58, gloss=0, lift=0)
    sprite.lay("#ff6a5c", 0.7 * cover(common(disc(0, 13, 48), -X, axes(0, 13, 30)[1])))
    for hour, mark in enumerate(around(12, 1)):
        ends = np.add([mark * (42 if hour % 3 else 37), mark * 46], (0, 13))
        sprite.lay(IRON[2], cover(line(ends, 1.5 if hour % 3 else 2.6)))
    sprite.solid(area([(-9, 3), (35, 33), (-13, 11)], 2), RUBY, 3, rim=1)
    sprite.solid(line([(0, 13), (0, -19)], 3.4), IRON, 3, rim=0).metal(disc(0, 13, 7), GOLD)
    sprite.sheen(common(disc(0, 13, 52), -disc(30, 60, 78)), 0.5)
    return sprite.glint(-46, -36, 18).grounded()


def calendar() -> Sprite:
    page = box(0, 3, (76, 73), 14)
    sprite = Sprite().solid(box(0, 13, (77, 73), 14), PAPER, 5, tone=0.27)
    sprite.solid(page, PAPER, 6, tone=0.55).solid(common(page - 2, Y + 27), RUBY, 10)
    sprite.sheen(box(0, -58, (68, 8), 8), 0.35)
    for x in (-40, 40):
        sprite.lay(RUBY[0], cover(disc(x, -52, 10))).metal(box(x, -68, (7, 20), 7), GOLD, 7)
    for x in (-51, -17, 17, 51):
        for y in (-5, 25, 55):
            sprite.solid(box(x, y, (12, 10), 4), SAPPHIRE, 3, tone=0.66, gloss=0.3, rim=0, lift=1)
    sprite.solid(star_shape(17, 28, 43), GOLD, 14, tone=0.55, rim=2)
    return Sprite().place(sprite.glint(6, 12, 14), 0.98, degrees=-6).grounded()


def lotus() -> Sprite:
    sprite = Sprite().solid(ellipse(0, 56, 88, 26), TEAL, 10, tone=0.4)
    for side in (-1, 1):
        sprite.solid(ellipse(side * 40, 56, 46, 19, side * 9), EMERALD, 12, tone=0.45)
    petals = (
        (22, 128, 0.3),
        (74, 92, 0.38),
        (46, 116, 0.45),
        (0, 134, 0.5),
        (58, 78, 0.6),
        (22, 92, 0.62),
    )
    for degrees, length, tone in petals:
        for turn in np.radians(sorted({degrees, -degrees})):
            spin = [[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]
            shape = area(petal(length, length * 0.52)[::3] @ spin + (0, 54), 1.5)
            blush = tone + 0.3 - 0.42 * disc(0, 54, 0) / length
            sprite.solid(shape, ROSE, 15, tone=blush, gloss=0.45, rim=1.1)
    sprite.solid(
        area(np.add(petal(78, 46)[::3], (0, 58)), 1.5), ROSE, 15, tone=0.55 + Y / 170, rim=1.1
    )
    sprite.tint("#fff0a0", 0.7 * spot(0, 46, 20))
    return sprite.grounded().glint(-62, -58, 14).glint(58, -68, 18)


def gear() -> Sprite:
    teeth = (box(x, y, (15, 19), 6, 45 * i + 22.5) for i, (x, y) in enumerate(around(8, 68, 0.5)))
    wheel = common(soft(union(disc(0, 0, 66), *teeth), 1.5), -disc(0, 0, 19))
    sprite = Sprite().metal(wheel, STEEL, 9)
    sprite.solid(abs(disc(0, 0, 38)) - 12, SAPPHIRE, -7, gloss=0.4, lift=0)
    sprite.metal(abs(disc(0, 0, 25)) - 7, GOLD, 7)
    return sprite.glint(-36, -68, 20).grounded()


def camera() -> Sprite:
    body = box(0, 12, (87, 60), 20)
    sprite = (
        Sprite().solid(box(-57, -52, (14, 10), 5), RUBY).metal(box(2, -50, (33, 20), 12), STEEL)
    )
    sprite.solid(body, PAPER, 12).solid(
        common(body - 1, abs(Y - 20) - 34), TEAL, 9, tone=0.45, lift=1
    )
    sprite.solid(box(62, -30, (13, 8), 4), AMBER, 5, tone=0.7, lift=1)
    sprite.metal(disc(0, 16, 51), GOLD, 8, 6).solid(disc(0, 16, 41), IRON, -6, tone=0.3, lift=0)
    glass = 0.12 + 0.6 * spot(12, 36, 22) + 0.14 * bell(disc(0, 16, 20), 2) - 0.3 * spot(0, 16, 12)
    sprite.lay(shade(SAPPHIRE, glass), cover(disc(0, 16, 32)))
    sprite.tint("#c65cff", 0.6 * spot(-18, 12, 14) * cover(disc(0, 16, 32)))
    sprite.sheen(ellipse(-10, 0, 16, 10, -35), 0.95).glint(64, -32, 22)
    return Sprite().place(sprite, 0.97, degrees=-7).grounded()


def printer() -> Sprite:
    sprite = Sprite().solid(box(0, -38, (58, 22), 8), IRON, tone=0.55)
    sprite.solid(box(0, -52, (46, 34), 4), PAPER, 3, tone=0.6)
    for y, length in ((-70, 30), (-57, 30), (-44, 12)):
        sprite.lay(SAPPHIRE[3], cover(line([(-30, y), (length, y)], 2.6)))
    sprite.solid(box(0, 12, (86, 44), 19), AMETHYST, 15, tone=0.47)
    sprite.sheen(box(0, -17, (74, 9), 9), 0.4).solid(
        box(0, 24, (62, 9), 8), IRON, -4, tone=0.15, lift=0
    )
    sprite.solid(disc(62, -6, 7), EMERALD, 7, tone=0.65, lift=1).solid(
        disc(42, -6, 6), GOLD, 6, lift=1
    )
    sprite.solid(area([(-47, 24), (47, 24), (55, 85), (-55, 85)], 2), PAPER, 3, tone=0.6)
    photo = cover(area([(-39, 30), (39, 30), (45, 77), (-45, 77)]))
    sprite.lay(shade(SAPPHIRE, 0.2 + Y / 110), photo).lay(GOLD[3], cover(disc(20, 44, 8)))
    sprite.lay(shade(EMERALD, 1.1 - Y / 100), photo * cover(61 + 7 * np.sin(X / 13 - 0.4) - Y))
    return sprite.tint(IRON[0], 0.5 * bell(Y - 22, 6) * (abs(X) < 50)).grounded()


def treasure_map() -> Sprite:
    zigzag = abs((X + 84) / 56 % 2 - 1) * 12 - 6
    sheet = common(abs(X) - 83, abs(Y - zigzag) - 66) + 0.7 * noise(3, 2.5)
    sprite = Sprite().solid(
        sheet, PARCHMENT, 5, tone=0.58 - 0.2 * bell(sheet, 10), gloss=0.2, rim=2
    )
    land = ellipse(0, 0, 66, 47, -14) + 3.5 * noise(12, 8)
    sea = cover(sheet + 9)
    sprite.lay(shade(TEAL, 0.42 + 0.3 * bell(land, 9)), sea)
    sprite.lay(PARCHMENT[3], cover(land) * sea).lay(
        shade(EMERALD, 0.52 - land / 170), cover(land + 8) * sea
    )
    trail = curve((-50, 22), (-28, -4), (-6, 22), (14, 10), (26, -6))
    for start in range(0, len(trail) - 12, 16):
        sprite.lay(PARCHMENT[0], cover(line(trail[start : start + 8], 2.8)))
    sprite.tint("#123040", 0.24 * cover(abs(X) - 28) * (0.8 - X / 60)).tint(
        "#fff", 0.4 * bell(abs(X) - 28, 1)
    )
    sprite.solid(union(*(box(38, -18, (25, 6.5), 5, turn) for turn in (45, -45))), RUBY, 6)
    return Sprite().place(sprite, 0.96, degrees=-8).grounded()


def book() -> Sprite:
    sprite = Sprite().solid(box(0, 8, (69, 78), 13), SAPPHIRE, tone=0.25)
    sprite.solid(box(3, 62, (62, 16), 8), PARCHMENT, 3, tone=0.7 + 0.12 * np.sin(Y * 1.3), lift=0)
    sprite.solid(area([(18, 56), (40, 56), (40, 91), (29, 82), (18, 91)], 1), RUBY, 3)
    front = box(0, -13, (70, 72), 12)
    sprite.solid(front, SAPPHIRE, 8, tone=0.38).solid(
        common(front, X + 46), SAPPHIRE, 11, tone=0.28, lift=1
    )
    for y in (-56, 30):
        sprite.metal(box(-58, y, (13, 4.5), 3), GOLD, 4, 2)
    sprite.solid(abs(box(11, -13, (44, 56), 7)) - 1.8, GOLD, 2, tone=0.6, rim=0.6, lift=1)
    for y in (-85, 59):
        sprite.metal(common(front - 1, disc(70, y, 28)), GOLD, 5, 2)
    sprite.metal(disc(11, -13, 33), GOLD).place(gem(1), 0.3, 11, -13)
    return Sprite().place(sprite, 0.96, degrees=-8).grounded()
