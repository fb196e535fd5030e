"""A material is a run of colours, from its deepest shade to its brightest light."""

import numpy as np
from PIL import ImageColor

from assets.source.kit.fields import Field

Material = tuple[str, ...]

RUBY = ("#36001a", "#8c0226", "#e8082c", "#ff3d44", "#ff9c8c", "#fff2ee")
AMBER = ("#4a1000", "#b03800", "#fa7200", "#ffa31f", "#ffd57a", "#fffbe6")
EMERALD = ("#00281f", "#00702f", "#08bb3c", "#4dee52", "#bcff96", "#f8fff0")
AMETHYST = ("#21024f", "#5a0cad", "#a31ff0", "#dc55ff", "#faaaff", "#fff3ff")
ROSE = ("#4d0335", "#b30f70", "#ff389f", "#ff7cc4", "#ffc4e6", "#ffffff")
TEAL = ("#03283a", "#066b7d", "#0fb5b2", "#4fe6d2", "#b2fff0", "#ffffff")
GOLD = ("#4d1c02", "#b35a05", "#f5a30f", "#ffd53d", "#fff3a1", "#ffffff")
STEEL = ("#14152b", "#454c73", "#8b97bd", "#c6d1ea", "#eef4ff", "#ffffff")
IRON = ("#090817", "#1e1d38", "#3b3d61", "#686e99", "#b0b8dc", "#ffffff")
PINE = ("#391506", "#84431a", "#c97f35", "#eeb05c", "#ffdd9c", "#fff6dc")
PAPER = ("#4a3558", "#b3a0b5", "#f0e6e0", "#fffaf0", "#ffffff", "#ffffff")
ICE = ("#123a7a", "#2484dc", "#52c2fa", "#a8e8ff", "#e6faff", "#ffffff")


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), dtype=np.float32) / 255


def shade(material: Material, light: Field) -> Field:
    """The material's colour under `light`, from 0 to 1."""
    stops = np.array([rgb(colour) for colour in material])
    steps = np.linspace(0, 1, len(stops))
    return np.dstack([np.interp(light, steps, channel) for channel in stops.T]).astype(np.float32)
