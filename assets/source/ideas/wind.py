"""Gusts that blow one way."""

import numpy as np

from assets.source.ideas.studio import Sprite
from assets.source.kit.canvas import Point, Shape, join, ribbon
from assets.source.kit.fields import Field, area, common, cover, moved, soft

from .outline import outlined

AIR = ("#0c2468", "#1c78e0", "#58c4ff", "#d0f2ff", "#ffffff", "#ffffff")
SUN = ("#5a1600", "#e85500", "#ffa51e", "#ffdf5e", "#fff3b0", "#ffffff")
"""The arrows are warm, to stand out from sky and cloud."""
WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
CHEVRON = np.array([(-22, -60), (-2, -60), (42, 0), (-2, 60), (-22, 60), (18, 0)])


def _streak(tail: Point, head: float, radius: float, width: float) -> Shape:
    """Runs level from its tail to `head`, where it curls upwards."""
    turn = np.linspace(0, 1, 70)[1:]
    angle, reach = turn * 6.4, radius * (1 - 0.62 * turn**1.6)
    run = np.linspace(tail, (head, tail[1]), 30)
    run[:, 1] -= 0.25 * radius * np.sin(np.linspace(0, np.pi / 2, 30) + np.pi / 2) ** 2
    way = np.sign(head - tail[0])
    curl = (head + way * reach * np.sin(angle), tail[1] - radius + reach * np.cos(angle))
    return ribbon(join(run, np.column_stack(curl)), 1, width, width, width * 0.8, width * 0.5)


def chevrons(way: str) -> Sprite:
    """The shapes are turned and then lit, so that the light is the same for every way."""
    x, y = WAYS[way]

    def turned(shape: Shape, rounding: float) -> Field:
        return area(shape @ np.array([(x, y), (-y, x)]), rounding)

    sprite = Sprite()
    for streak in (_streak((10, -12), -62, 21, 11), _streak((10, -22), -54, 14, 9) * (1, -1)):
        sprite.solid(turned(streak, 0.5), AIR, 4, tone=0.66, rim=0, lift=0)
    sprite.solid(turned(np.array([(-90, 6), (0, 2), (0, 8)]), 2), AIR, 4, tone=0.66, rim=0, lift=0)
    for ahead, tone in ((-10, 0.5), (41, 0.74)):
        body = turned(np.add(CHEVRON, (ahead, 0)), 7)
        sprite.solid(body, SUN, 11, tone=tone, gloss=0.9, rim=2.5)
        sprite.sheen(common(body + 3, -moved(body, 4, 6) - 3), 0.7)
    return outlined(sprite, AIR[0], 3.6).grounded()


def gust() -> Sprite:
    streak = cover(area(_streak((-94, 30), 52, 32, 15)), 3)
    return Sprite().lay("#fff", 0.55 * soft(streak, 4)).lay("#fff", 0.95 * streak)
