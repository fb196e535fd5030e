"""What Slide's levels ask for, and the nail that holds a tile."""

from .awards import star
from .fields import X, Y, area, box, common, cover, disc, ellipse, line, spot
from .materials import AMBER, CITRINE, EMERALD, IRON, PARCHMENT, SAPPHIRE, STEEL
from .studio import Sprite


def starred_tile() -> Sprite:
    sprite = Sprite().solid(box(0, 0, (82, 82), 20), PARCHMENT, 8, rim=2.2)
    sprite.solid(box(0, 0, (70, 70), 12), SAPPHIRE, 6, tone=0.36 + 0.25 * spot(0, 0, 55), lift=0)
    return sprite.place(star(), 0.7, 0, -2).grounded()


def picture() -> Sprite:
    """A landscape in four tiles, the last on its way in."""
    view = Sprite().solid(box(0, 0, (99, 99), 1), SAPPHIRE, 1, tone=0.58 + Y / 500, rim=0)
    view.solid(disc(36, -38, 22), CITRINE, 12, rim=0, lift=0)
    view.solid(area([(-110, 60), (-38, -44), (40, 60)], 4), AMBER, 8, tone=0.45, rim=0)
    view.solid(ellipse(20, 96, 150, 66), EMERALD, 10, rim=0)
    sprite = Sprite()
    for x, y, shift, degrees in (-1, -1, 0, 0), (1, -1, 0, 0), (-1, 1, 0, 0), (1, 1, 9, 7):
        edge = box(41 * x, 41 * y, (39, 39), 10)
        tile = Sprite().solid(edge, PARCHMENT, 5, rim=2.2).lay(view.colour, cover(edge + 5))
        tile.sheen(common(edge + 7, Y - 41 * y + 14 + (X - 41 * x) * 0.4), 0.3)
        sprite.place(tile, 1, shift * 1.6 - 5, shift * 0.4 - 5, degrees)
    return sprite.grounded()


def nail() -> Sprite:
    """Its head, from above."""
    sprite = Sprite().solid(disc(0, 0, 82), IRON, 10, rim=4)
    sprite.solid(disc(0, 0, 66), STEEL, 40, tone=0.52, gloss=1, rim=2.5, lift=5)
    sprite.solid(line([(-30, 30), (30, -30)], 8), IRON, -5, tone=0.3, gloss=0, rim=0, lift=0)
    return sprite.glint(-32, -36, 30).grounded()
