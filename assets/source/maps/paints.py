"""Colours and patterns for models."""

import numpy as np

from assets.source.backdrops.lighting import Field, blend, chance, ease, noise, rgb

from .toy import Pattern

RED, ORANGE, GOLD, CREAM, WHITE = "#f03a3a", "#ff8a24", "#ffc22e", "#fff0d0", "#fffcf6"
TEAL, BLUE, NAVY, VIOLET, PINK = "#1cc0b4", "#3088f0", "#344088", "#9458ec", "#ff7cb0"
LEAF, WOOD, BARK, STONE, STEEL = "#62c030", "#dc9448", "#96542c", "#bcb0c4", "#b4c0e4"
INK, LAMP, CYAN = "#2c1838", "#ffcc48", "#40e4ff"


def _cycled(colours: tuple[str, ...], index: Field) -> Field:
    return np.asarray(
        np.array([rgb(c) for c in colours])[np.floor(index).astype(int) % len(colours)]
    )


def bands(height: float, *colours: str) -> Pattern:
    return lambda x, y, z: _cycled(colours, y / height)


def stripes(width: float, *colours: str) -> Pattern:
    return lambda x, y, z: _cycled(colours, x / width + 0.5)


def gores(count: int, *colours: str) -> Pattern:
    return lambda x, y, z: _cycled(colours, np.arctan2(x, z) * count / 2 / np.pi)


def courses(colour: str, height: float, width: float) -> Pattern:
    """Bricks, tiles or planks, each a little unlike the next."""

    def pattern(x: Field, y: Field, z: Field) -> Field:
        row = y / height + 0.3
        along = (x + z * 0.8) / width + np.floor(row) * 0.5
        joint = np.minimum(row % 1 * height, along % 1 * width * 1.5)
        tone = 1.7 - 0.5 * chance(along, row) + 1.5 * ease(joint, 1.2, 0.3) - 0.4
        return np.asarray(
            rgb(colour) ** tone[:, None] * (0.8 + 0.2 * ease(joint, 0.3, 1.2))[:, None]
        )

    return pattern


def streaked(colour: str, other: str) -> Pattern:
    """Bark, thatch or straw."""
    return lambda x, y, z: blend(
        rgb(colour), other, ease(noise(x / 1.8, (y + z) / 14, 2), 0.3, 0.7)
    )


def spotted(colour: str, spot: str, size: float) -> Pattern:
    def pattern(x: Field, y: Field, z: Field) -> Field:
        row = (y - z * 0.5) / size
        column = x / size + np.floor(row) * 0.5
        away = np.hypot(column % 1 - 0.5, row % 1 - 0.5)
        return blend(rgb(colour), spot, (0.2 + 0.14 * chance(column, row) - away) * 30)

    return pattern
