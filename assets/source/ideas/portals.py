"""Pads that carry the walker to their twin. Each pair has a sign as well as a colour."""

from collections.abc import Callable

import numpy as np

from assets.source.ideas.materials import AMBER, AMETHYST, ROSE, STEEL, Material, shade
from assets.source.ideas.studio import Sprite
from assets.source.kit.canvas import star
from assets.source.kit.fields import Field, X, Y, area, around, bell, common, cover, disc, soft

from .outline import outlined

CYAN = ("#02203c", "#03608c", "#00aad4", "#2ceaf8", "#b0ffff", "#ffffff")
WHITE = ("#8884b8", "#d4d4f0", "#ffffff", "#ffffff")
REACH, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)


def _star() -> Field:
    return area(np.add(star(5, 45.05, 23.32), (0, 3)), 7.95)


def _moon() -> Field:
    return soft(common(disc(1, 0, 46), -disc(23, -14, 37)), 1.5) - 1


def _bolt() -> Field:
    return area([(-6, -47), (24, -47), (9, -13), (33, -13), (-15, 52), (-5, 9), (-30, 9)], 3)


def _diamond() -> Field:
    """Not a heart, which is the maze's jewel."""
    return area([(0, -48), (33, 0), (0, 48), (-33, 0)], 4)


KINDS: dict[int, tuple[Material, Callable[[], Field]]] = {
    1: (AMETHYST, _star),
    2: (AMBER, _moon),
    3: (CYAN, _bolt),
    4: (ROSE, _diamond),
}


def portal(number: int) -> Sprite:
    colour, draw = KINDS[number]
    sign = draw()
    eddies = 0.1 * np.sin(3 * ANGLE + REACH / 8)
    # The well is darkest under the sign, which must stay clear in greyscale.
    depth = 0.2 + 0.52 * (REACH / 68) ** 4 + eddies
    sprite = Sprite().lay(shade(colour, depth), cover(REACH - 72))
    sprite.solid(abs(REACH - 77) - 8, STEEL, 8, tone=0.42, gloss=0.95)
    sprite.lay(colour[4], 0.9 * bell(REACH - 67, 2.4))
    for x, y in around(4, 79, 0.5).tolist():
        sprite.metal(disc(x, y, 15), STEEL, 5, 2)
        sprite.solid(disc(x, y, 10), colour, 9, tone=0.52, gloss=1, lift=0)
    sprite.lay(colour[3], 0.4 * soft(cover(sign), 8))
    sprite.lay(colour[0], 0.75 * cover(sign - 3, 2))
    sprite.solid(sign, WHITE, 6, tone=0.7, rim=0)
    return outlined(sprite, colour[0], 2).haloed(colour[3], 7, 2).glint(-26, -74, 17)


def swirl() -> Sprite:
    """Three arms, each of which swells towards the rim."""
    beside = (3 * ANGLE + REACH / 7.5) % (2 * np.pi) - np.pi
    ring = cover(44 - REACH, 22) * cover(REACH - 84, 24)
    arms = bell(beside, 0.5) + 0.35 * bell(beside - 0.4, 1.1)
    sprite = Sprite().lay("#fff", arms * ring)
    for x, y in around(3, 76, 0.1).tolist():
        sprite.glint(x, y, 15)
    return sprite
