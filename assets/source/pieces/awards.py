"""Things of gold."""

import numpy as np

from assets.source.kit import canvas

from .fields import (
    Field,
    X,
    Y,
    area,
    bell,
    box,
    common,
    cover,
    disc,
    ellipse,
    moved,
    soft,
    spot,
)
from .materials import AMBER, CITRINE, GOLD, OAK, RUBY
from .studio import SHADOW, Sprite

ARM = 2 * np.pi / 5
SOCKET = ("#080620", "#15123c", "#2a265e", "#4a468c", "#8582c4", "#c9c8f2")


def star_shape(x: float, y: float, radius: float) -> Field:
    return area(np.add(canvas.star(5, radius * 0.85, radius * 0.44), (x, y)), radius * 0.15)


def star() -> Sprite:
    body = soft(star_shape(0, 5, 92), 1.5)
    face = body + 9
    angle = np.arctan2(X, 5 - Y)
    arm = np.round(angle / ARM) * ARM
    fold = np.tanh(np.sin(angle * 5) * disc(0, 5, 0) / 7) * -np.sin(arm + 0.6)
    tone = 0.5 + 0.06 * fold + 0.14 * spot(6, 30, 34)
    sprite = Sprite().solid(body, AMBER, 8, tone=0.5, rim=2.2)
    sprite.solid(face, GOLD, 11, tone=tone, gloss=1, rim=0, lift=1.5)
    sprite.sheen(common(face + 5, ellipse(-22, -56, 100, 62, -16)), 0.72)
    return sprite.glint(-22, -24, 28).glint(46, 58, 11).grounded()


def star_socket() -> Sprite:
    body = soft(star_shape(0, 5, 92), 1.5)
    hollow = body + 8
    sprite = Sprite().solid(body, SOCKET, 6, tone=0.58, gloss=0.25, rim=2.2)
    sprite.solid(hollow, SOCKET, -9, tone=0.3, gloss=0, rim=0, lift=0)
    sprite.lay(SHADOW, 0.7 * cover(hollow) * moved(soft(cover(-hollow), 5), 4, 8))
    return sprite.grounded()


def key() -> Sprite:
    sprite = Sprite()
    for x in (47, 76):
        sprite.metal(box(x, 20, (10, 21), 4), GOLD)
    sprite.metal(box(36, 0, (58, 13), 12), GOLD, 12).metal(box(1, 0, (7, 22), 7), GOLD, 7)
    for x, y in ((-82, 0), (-47, -35), (-47, 35)):
        sprite.solid(disc(x, y, 15), GOLD, 12, tone=0.55)
    sprite.metal(abs(disc(-47, 0, 30)) - 10, GOLD, 10)
    turned = Sprite().place(sprite, 1.06, 0, -6, 42).glint(-52, -64, 24).glint(28, 12, 16)
    return turned.haloed("#ffc233", 7, 1.2)


def trophy() -> Sprite:
    sprite = Sprite()
    for side in (-1, 1):
        sprite.metal(abs(ellipse(side * 54, -34, 26, 31, side * 22)) - 6, GOLD)
    sprite.metal(box(0, 36, (10, 26), 4), GOLD, 10).metal(ellipse(0, 57, 34, 13), GOLD, 10)
    sprite.solid(box(0, 73, (50, 15), 6), OAK, 6).metal(box(0, 73, (24, 6), 2), GOLD, 2, 1)
    sprite.metal(ellipse(0, 29, 20, 8), GOLD, 7)
    bowl = common(ellipse(0, -62, 58, 88), -Y - 72)
    across = X / (58 * np.sqrt((1 - ((Y + 62) / 89) ** 2).clip(0.02)))
    tone = (
        0.44
        + 0.42 * bell(across + 0.52, 0.2)
        - 0.2 * bell(across - 0.55, 0.25)
        + 0.1 * bell(across + 0.1, 0.5)
    )
    sprite.solid(bowl, GOLD, 14, tone=tone).metal(box(0, -75, (65, 9), 9), GOLD, 8)
    sprite.solid(star_shape(0, -26, 30), RUBY, 9, lift=2)
    return sprite.glint(-46, -76, 22).grounded()


def bolt() -> Sprite:
    body = area([(-14, -84), (46, -84), (16, -24), (60, -24), (-32, 86), (-10, 12), (-54, 12)], 5)
    sprite = Sprite().solid(body, AMBER, 6, rim=2.2)
    sprite.solid(body + 6, CITRINE, 12, tone=0.5, rim=0, lift=1)
    sprite.sheen(common(body + 10, Y + 12 + X * 0.5), 0.6)
    return (
        sprite.glint(-12, -70, 22).haloed("#ff9d1c", 8, 1.1).glint(58, 36, 15).glint(-60, -48, 11)
    )
