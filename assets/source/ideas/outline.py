"""The dark line that lets a sprite stand out on pale floors and on deep ones."""

from assets.source.ideas.studio import Sprite
from assets.source.kit.fields import cover, soft


def outlined(sprite: Sprite, colour: str, width: float = 3) -> Sprite:
    return sprite.behind(colour, cover(0.12 - soft(sprite.alpha, width * 0.85), 0.08))
