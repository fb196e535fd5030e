"""A banner's left end: a swallow tail, a turn of cloth, and a front that gathers at its clasp."""

import numpy as np
from PIL import Image

from assets.source.pieces.fields import Field, X, Y, area, bell, common, cover, moved, soft
from assets.source.pieces.materials import Material, shade
from assets.source.pieces.studio import SHADOW, Sprite

INK = "#1c0a24"
MIDDLE = -10
HALF_HEIGHT = 69
TRIM = 11


def _cloth(sprite: Sprite, shape: Field, satin: Material, tone: Field) -> None:
    sprite.tint(satin[0], 0.85 * moved(soft(cover(shape), 4), -3, 5))
    sprite.lay(INK, cover(shape - 3.4)).lay(shade(satin, tone), cover(shape))


def _hem(sprite: Sprite, shape: Field, metal: Material, width: float, gleam: Field) -> None:
    sprite.tint(INK, 0.55 * bell(shape + width, 3.5) * cover(shape))
    sprite.solid(
        abs(shape + width / 2) - width / 2, metal, width / 2, tone=gleam, rim=1.1, lift=0, gloss=0.9
    )


def _tail(sprite: Sprite, satin: Material, metal: Material) -> None:
    flutter = 6 * np.sin((X + 62) / 17)
    down = Y - 22 - flutter
    notch = (-70 - abs(down) * 0.5 - X) * 0.9
    shape = soft(common(abs(down) - 55, notch, -93 - X, X - 30), 1)
    tone = 0.36 + 0.17 * np.cos((X + 72 + down * 0.1) / 13) + 0.07 * np.sin(down / 6 + X / 22)
    _cloth(sprite, shape, satin, tone)
    _hem(sprite, shape, metal, 7, 0.47 + 0.16 * np.cos((X + 66) / 15))
    turn = area([(-34, 50), (30, 50), (30, 72)], 1)
    _cloth(sprite, turn, satin, 0.2 - 0.002 * (X + 34))


def left_end(satin: Material, metal: Material) -> Image.Image:
    """Its last columns are all alike, so that the middle can be stretched from them."""
    sprite = Sprite()
    _tail(sprite, satin, metal)
    gather = cover(X - 15, 140)
    across = (Y - MIDDLE) / (1 - 0.17 * gather**2)
    shape = soft(common(abs(across) - HALF_HEIGHT, -58 - X), 2)
    fan = np.arctan2(Y - MIDDLE, (X + 95).clip(1))
    folds = np.sin(fan * 21 + 1.3 * np.sin(fan * 9))
    tone = 0.42 - across / 420 + 0.2 * bell(across + 43, 10) + 0.13 * bell(across - 51, 5)
    tone += gather * (0.13 * folds + 0.1 * folds.clip(0) ** 4 - 0.07)
    _cloth(sprite, shape, satin, tone)
    _hem(sprite, shape, metal, TRIM, 0.52 + 0.2 * gather * np.sin(X / 11 + Y / 40))
    sprite.lay(metal[3], 0.75 * cover(abs(shape + TRIM + 5) - 0.7))
    sprite.behind(SHADOW, 0.65 * moved(soft(sprite.alpha, 4), 0, 7))
    pixels = np.array(sprite.picture())
    pixels[:, -20:] = pixels[:, -20:-19]
    return Image.fromarray(pixels)
