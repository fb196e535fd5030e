"""An arched footbridge from above. The sprite spans a room and a half."""

import numpy as np

from assets.source.ideas.materials import GOLD, PINE, STEEL, TEAL
from assets.source.ideas.studio import SHADOW, Sprite
from assets.source.kit.fields import X, Y, bell, common, cover, disc, noise

LACQUER = ("#30020e", "#8a0c18", "#d8221f", "#ff5238", "#ffa888", "#fff2ee")
MATERIALS = {"bridge": (PINE, LACQUER, GOLD), "gangway": (STEEL, TEAL, STEEL)}
PLANKS = 11
POSTS = (-86, -32, 32, 86)


def bridge(material: str, upright: bool) -> Sprite:
    planks, paint, knobs = MATERIALS[material]
    along, across = (Y, X) if upright else (X, Y)
    # The crown is nearer the eye, so it is wider, and seen from the front it also rides higher.
    rise = np.cos(along * np.pi / 200)
    beside = across + (0 if upright else 13 * rise - 5)
    half = 39 + (9 if upright else 4) * rise
    sprite = Sprite()
    if not upright:
        face = common(half - beside, across - 61 + 9 * bell(along, 34), abs(along) - 90)
        sprite.solid(face, paint, 3, tone=0.24, gloss=0, lift=0)

    deck = common(abs(beside) - half, abs(along) - 99.5)
    plank = (along - 5.4 * np.sin(along * np.pi / 100)) * PLANKS / 200 + 0.5
    seams = (abs(plank % 1 - 0.5) - 0.455) * 200 / PLANKS
    grain = noise(3, 14, 0.9) if upright else noise(3, 0.9, 14)
    tone = 0.36 + 0.3 * rise - along / 1100 + 0.03 * grain + 0.03 * np.sin(plank // 1 * 2.4)
    sprite.lay(planks[0], cover(deck))
    sprite.solid(common(deck, seams), planks, 2.6, tone=tone, gloss=0.1, rim=0, lift=0)

    rails = common(abs(abs(beside) - half - 2) - 8, abs(along) - 90)
    sprite.tint(planks[0], 0.45 * cover(rails - 3, 12))
    sprite.solid(rails, paint, 8, tone=0.36 + 0.14 * rise, gloss=0.9, rim=2.2, lift=4)
    for place in POSTS:
        here = np.argmin(abs(X[0] - place))
        line = (here, slice(None)) if upright else (slice(None), here)
        for side in (-1, 1):
            offset = float(X[0, np.argmin(abs(side * beside - half - 2)[line])])
            x, y = (offset, place) if upright else (place, offset)
            size = 12 if abs(place) > 50 else 9.5
            sprite.solid(disc(x, y, size), paint, 5, tone=0.36, rim=2)
            sprite.solid(disc(x - 0.5, y - 1.5, size - 3.5), knobs, 8, tone=0.58, gloss=1, lift=2)

    # The shade is deepest where the lower way goes under, and on both sides of the deck.
    reach = (abs(across - 1) - 56).clip(0) / (8 + 34 * bell(along, 58))
    shade = cover(reach - 0.52, 1) * cover(abs(along) - 84, 30)
    return sprite.behind(SHADOW, 0.74 * shade)
