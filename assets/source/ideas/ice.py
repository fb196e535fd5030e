"""A floor of polished ice."""

import numpy as np

from assets.source.ideas.materials import ICE, shade
from assets.source.ideas.studio import Sprite
from assets.source.kit.canvas import Point, curve, ribbon
from assets.source.kit.fields import Field, X, Y, area, bell, box, cover, line, noise

from .outline import outlined

GLACIER = ("#2456b8", "#4c94ec", "#80c0fc", "#b4e0ff", "#e4f6ff", "#ffffff")
"""Darker than the pale floors and lighter than the deep ones."""
GLINTS = ((-52, 15, 0.8), (-24, 4, 0.85), (44, 7, 0.55), (60, 2.2, 0.7))
"""Each one's place along the diagonal, its half width and its strength."""
CRACKS: tuple[list[Point], ...] = (
    [(-78, 30), (-58, 38), (-50, 58), (-30, 66)],
    [(-58, 38), (-42, 28)],
    [(76, -40), (58, -28), (54, -10)],
    [(58, -28), (42, -34)],
)


def _polish(sprite: Sprite, face: Field) -> Sprite:
    """All of it repeats with the tile, so that a glint runs on across a rink."""
    diagonal = X + Y
    depth = 0.35 + 0.09 * np.cos((diagonal + 45) * np.pi / 100) + 0.03 * noise(5, 13)
    sprite.lay(shade(GLACIER, depth), face)
    for crack in CRACKS:
        sprite.lay(GLACIER[1], 0.6 * face * cover(line(np.add(crack, 1.5), 1), 2))
        sprite.lay("#fff", 0.65 * face * cover(line(crack, 0.8), 1))
    for place, half, strength in GLINTS:
        away = abs((diagonal - place + 100) % 200 - 100)
        sprite.lay("#f4fcff", strength * face * cover(away - half, 2.5))
    return sprite


def tile() -> Sprite:
    sprite = _polish(Sprite(), np.ones_like(X))
    edge = box(0, 0, (100, 100), 9)
    sprite.lay("#fff", 0.6 * bell(edge + 5, 3) * cover(X + Y, 120))
    sprite.lay(GLACIER[1], 0.45 * bell(edge + 4, 6) * cover(-X - Y, 120))
    sprite.lay(GLACIER[1], 0.7 * cover(-edge - 1.4, 1.5))
    return sprite.glint(-38, -40, 22).glint(36, 42, 14)


def slab() -> Sprite:
    top = box(0, -9, (84, 76), 26)
    sprite = Sprite().solid(box(0, 6, (84, 78), 26), ICE, 8, tone=0.26)
    sprite.solid(top, GLACIER, 9, tone=0.66, gloss=1, rim=0, lift=0)
    _polish(sprite, cover(top + 8, 3))
    for x, y in ((-6, -12), (8, 12)):
        track = np.add(curve((-56, 34), (-18, 30), (18, 10), (46, -26)), (x, y))
        groove = area(ribbon(track, 1, 7, 11, 12))
        sprite.lay("#fff", cover(groove - 2.5)).solid(groove, ICE, -4, tone=0.2, rim=0, lift=0)
    return outlined(sprite, ICE[0], 2.4).grounded().glint(-50, -58, 26).glint(62, -44, 18)
