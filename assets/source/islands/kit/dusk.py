"""The blue hour: a grade of the day's picture, with lamplight added."""

import numpy as np
from PIL import Image, ImageColor, ImageFilter

from assets.source.blender.outlines import Points

GAMMA = 2.2
SHADOW_BLUE = np.array((0, 0.006, 0.05))
LEAF_BLUE = np.array((-0.06, 0.26, 0.17))
"""What turns greens toward a luminous emerald."""
WATER_VIOLET = np.array((0, -0.02, -0.08))
"""What deepens blues."""
ROSE = np.array((0.46, 0.27, 0.1))
"""The last of the sunset, which lies on all that is pale and warm."""
AFTERGLOW = np.array((0.22, 0.04, 0.05))
"""The same in the air, in the north-west."""
POOL = np.array((0.5, 0.22, 0))
"""What warms the faint light round a lamp, which grass and water would turn green."""
RICHNESS = 0.16
"""How much colour is given back, which the tint takes away."""
BLOOMS = ((7, 0.5), (30, 0.6))
"""The radius and the strength of each halo round a light."""


def _light(picture: Image.Image) -> Points:
    return np.asarray((np.asarray(picture, dtype=np.float32) / 255) ** GAMMA)


def _twilight(light: Points, tint: str) -> Points:
    red, green, blue = np.split(light, 3, axis=2)
    brightness = 0.3 * red + 0.55 * green + 0.15 * blue
    down, across = np.mgrid[: light.shape[0], : light.shape[1]] / light.shape[1]
    sunset = np.exp(-(across**2 / 0.2 + down**2 / 0.07))[..., None]
    leaves = (green - np.maximum(red * 0.7, blue * 0.8)).clip(0) * (1 - blue)
    bare = 1 - (5 * leaves).clip(0, 0.85)
    return np.asarray(
        1.02 * light * (np.array(ImageColor.getrgb(tint)) / 255) ** GAMMA
        + SHADOW_BLUE * (1 - brightness)
        + LEAF_BLUE * leaves
        + WATER_VIOLET * (blue - red).clip(0)
        + ROSE * red * (0.1 + 0.85 * brightness) * bare
        + AFTERGLOW * sunset * (0.3 + brightness) * bare
    ).clip(0)


def graded(day: Image.Image, lamplight: Image.Image, tint: str) -> Image.Image:
    lamps = _light(lamplight.resize(day.size, Image.Resampling.BICUBIC))
    pools = POOL * np.sqrt(lamps.max(axis=2, keepdims=True).clip(0.004, 0.12) - 0.004)
    light = _light(day)
    warmed = light.mean(axis=2, keepdims=True)
    light = _twilight(light, tint) * (1 - 0.75 * lamps[..., :1]) + 1.1 * lamps + pools * warmed
    light += RICHNESS * (light - light.mean(axis=2, keepdims=True))
    cores = Image.fromarray((255 * lamps * lamps[..., :1]).astype(np.uint8))
    for radius, strength in BLOOMS:
        light += strength * np.asarray(cores.filter(ImageFilter.GaussianBlur(radius))) / 255
    return Image.fromarray((light.clip(0, 1) ** (1 / GAMMA) * 255).round().astype(np.uint8))
