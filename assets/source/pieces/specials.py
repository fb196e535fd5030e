"""Charged and chained gems, and the prism."""

from functools import cache

import numpy as np

from assets.source.kit.canvas import curve, star
from assets.source.kit.relief import LIGHT

from .fields import (
    X,
    Y,
    area,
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
from .jewels import gem, silhouette
from .materials import FIRE, GEMS, GOLD, IRON, PARCHMENT, RAINBOW, STEEL, shade
from .studio import MARGIN, SHADOW, Sprite

PALE = (3, 7)
"""White stripes show on these colours only over a darker band."""


def striped(colour: int, upright: bool) -> Sprite:
    material, scale = GEMS[colour], 0.9
    along, across = (Y, X) if upright else (X, Y)
    sprite, body = gem(colour), silhouette(colour)
    bowed = across * (1 + (along / 120) ** 2)
    stripes = union(abs(bowed) - 6.5, abs(abs(bowed) - 31) - 4.5)
    sprite.tint(
        material[1], (0.95 if colour in PALE else 0.4) * cover(abs(bowed) - 45, 12) * cover(body)
    )
    sprite.tint(material[3], 0.9 * bell(stripes.clip(0), 3.2) * cover(body))
    sprite.tint("#fff", cover(stripes, 2) * cover(body))
    sprite = Sprite().place(sprite, scale).haloed(material[4], 2.8, 2.4).haloed(material[2], 9, 2)
    streaks = (
        bell(across, 24)
        * cover(abs(along) - 86, 26)
        * (0.75 + 0.3 * noise(2, *((1.5, 30) if upright else (30, 1.5))))
    )
    sprite.behind(material[3], streaks).lay("#fff", bell(across, 3.5) * MARGIN)
    for side in (-1, 1):
        head = np.array([(93, 0), (66, -27), (71, 0), (66, 27)], dtype=float) * (side, 1)
        arrow = area(head[:, ::-1] if upright else head, 2.5)
        sprite.lay(material[3], bell(arrow.clip(0), 9) * MARGIN)
        sprite.lay(material[0], cover(arrow - 2.8))
        sprite.lay(shade(material, 0.76 - arrow / 11), cover(arrow))
    return sprite.glint(0, 0, 30)


def bomb(colour: int) -> Sprite:
    material, (x, y) = GEMS[colour], (-1, 5)
    shell = disc(x, y, 73)
    corona = area(star(14, 96, 77) * (1, 0.97) + (x / 2, y / 2))
    sprite = Sprite().lay(shade(material, 0.98 + shell / -38), cover(corona, 1.5))
    sprite.haloed(material[2], 6, 2)
    sprite.solid(line(curve((46, -56), (56, -72), (70, -74))[::4], 5), PARCHMENT, 5)
    sprite.metal(box(42, -55, (21, 14), 5, 35), GOLD)
    sprite.solid(shell, IRON, 60, tone=0.17, gloss=0.5, rim=1.5, lift=0)
    sprite.lay(material[2], 0.8 * spot(x + 40, y + 62, 36) * bell(shell, 11) * cover(shell))
    sprite.sheen(common(shell + 4, -disc(x + 9, y + 13, 74)), 0.85)
    edge = silhouette(colour)
    core = gem(colour).tint(material[3], 0.4 * spot(0, 8, 50))
    core.lay(material[4], cover(abs(edge - 2) - 5.5)).lay("#fff", bell(edge - 2, 3.5))
    sprite.place(
        core.haloed(material[2], 9, 1.6), 0.59, x, y - 5 * (colour == 6) + 5 * (colour == 5)
    )
    angle = np.arctan2(Y + 71, X - 71)
    flame = 1 - disc(71, -71, 0) / (15 + 12 * abs(np.sin(angle * 4.5 + 1)) ** 4)
    sprite.lay(FIRE[2], spot(71, -71, 20) * MARGIN)
    return sprite.lay(shade(FIRE, 0.45 + flame), flame * 9).glint(71, -71, 25)


@cache
def _chains() -> Sprite:
    sprite = Sprite()
    for degrees in (27, -27):
        heading = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]) * 27
        for step in (-3, -1, 1, 3):
            x, y = heading * step + (0, 10)
            sprite.solid(abs(box(x, y, (18, 9), 9, degrees)) - 3.8, STEEL, 3.8, rim=2.2)
        for step in (-2, 2):
            x, y = heading * step + (0, 10)
            sprite.solid(box(x, y, (19, 4.5), 4.5, degrees), STEEL, 4.5, tone=0.58, rim=2.2)
    sprite.solid(abs(box(0, 8, (12, 19), 12)) - 3.8, STEEL, 4, tone=0.65, rim=2.2)
    sprite.metal(box(0, 24, (22, 18), 7), GOLD)
    keyhole = union(disc(0, 20, 5.2), box(0, 28, (2.5, 7), 2))
    return Sprite().place(sprite.lay(GOLD[0], cover(keyhole)), 0.98)


def locked(colour: int) -> Sprite:
    sprite = gem(colour).tint(SHADOW, 0.6 * moved(soft(_chains().alpha, 2.5), 1, 4))
    return sprite.place(_chains()).grounded()


def prism() -> Sprite:
    radius = 77
    body, reach = disc(0, 0, radius), np.hypot(X, Y).clip(0, radius) / radius
    globe = np.dstack((X / radius, Y / radius, np.sqrt(1 - reach**2)))
    # Six bands of colour wind about the axis, and each is cut into lozenges of two facets.
    turn, tilt = np.arctan2(Y, X) / np.pi * 6, np.arcsin(reach) * 3.4
    right, left = np.floor(turn + tilt / 2), np.floor(turn - tilt / 2)
    outer = np.floor(tilt) - (right - left) >= 0
    hue = right // 2 % 6
    flash = np.random.default_rng(2).uniform(-0.08, 0.08, (12, 8))
    light = 0.32 + 0.22 * (globe @ LIGHT) + 0.6 * spot(0, 0, 26) + 0.4 * spot(30, 58, 34)
    light += flash[(right % 12).astype(int), np.floor(tilt).astype(int)] + 0.13 * outer - 0.05
    sprite = Sprite().lay("#fff", cover(body - 3)).lay(SHADOW, cover(body - 0.5))
    for index, material in enumerate(RAINBOW):
        sprite.lay(shade(material, light), cover(body) * (hue == index))
    sprite.sheen(common(disc(0, 0, 72), -disc(20, 50, 98)), 0.7)
    sprite.lay("#fff", 0.7 * cover(common(disc(0, 0, 72), -disc(-6, -8, 78)), 1.5))
    wheel = tuple(material[3] for material in (*RAINBOW, RAINBOW[0]))
    halo = shade(wheel, (turn / 2 + 0.7) % 6 / 6)
    rays = 11 + 11 * np.cos(turn * np.pi * 4 / 3) ** 8
    sprite.behind("#fff", bell(body, 5)).behind(halo, bell(body.clip(0) / rays, 1))
    sprite.glint(0, 0, 46).glint(-54, -56, 32).glint(58, 54, 25)
    return sprite.glint(68, -62, 15).glint(-66, 64, 12)
