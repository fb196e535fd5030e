"""The blue hour: a grade of the day's picture, with lamplight added."""

import numpy as np
from PIL import Image, ImageColor, ImageFilter

from assets.source.blender.outlines import Points

GAMMA = 2.2
SHADOW_BLUE = np.array((0.002, 0.012, 0.055))
AFTERGLOW = np.array((0.2, 0.05, 0.06))
"""The last of the sunset, which lies on pale things in the north-west."""
BLOOMS = ((7, 0.5), (30, 0.55))
"""The radius and the strength of each halo round a light."""


def _light(picture: Image.Image) -> Points:
    return np.asarray((np.asarray(picture, dtype=float) / 255) ** GAMMA)


def graded(day: Image.Image, lamplight: Image.Image, tint: str) -> Image.Image:
    light = _light(day)
    brightness = light @ np.array((0.3, 0.55, 0.15))[:, None]
    down, across = np.mgrid[: day.height, : day.width] / day.width
    sunset = np.exp(-((across - 0.1) ** 2 / 0.35 + down**2 / 0.12))[..., None]
    light = (1.12 * light - 0.12 * brightness).clip(0) * (
        np.array(ImageColor.getrgb(tint)) / 255
    ) ** GAMMA
    light = 1.05 * light + SHADOW_BLUE * (1 - brightness) + AFTERGLOW * sunset * (0.12 + brightness)

    lamplight = lamplight.resize(day.size, Image.Resampling.BICUBIC)
    lamps = _light(lamplight)
    light = light * (1 - 0.7 * lamps[..., :1]) + 1.15 * lamps
    cores = Image.fromarray((255 * lamps.clip(0, 1) * lamps[..., :1]).astype(np.uint8))
    for radius, strength in BLOOMS:
        light += strength * np.asarray(cores.filter(ImageFilter.GaussianBlur(radius))) / 255
    return Image.fromarray((light.clip(0, 1) ** (1 / GAMMA) * 255).round().astype(np.uint8))
