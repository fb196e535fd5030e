"""Materials that are mixed from one colour, and ramps of colour for dyeing a mesh."""

import colorsys
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import ImageColor

from assets.source.blender.materials import Material, Tones, linear
from assets.source.blender.outlines import Points

WARM_HUE = 0.14
COOL_HUE = 0.7
DYED = Material(
    Tones("#c4c0dc", "#a8acd4", "#d4d4e4", "#f8f8f4", "#fffff0"),
    roughness=0.6,
    coat=0,
    glow=0.26,
    is_dyed=True,
)
"""For a mesh that `solids.dyed` colours."""
UNLIT = Material(Tones(*["#ffffff"] * 5), roughness=1, coat=0, glow=0.26, is_dyed=True)
"""The same for flat ground, which then comes out in about the colours that it is given."""


def _shifted(colour: str, hue: float, turn: float, richness: float, brightness: float) -> str:
    """A colour that is turned toward a hue by `turn` at most, and made richer and brighter."""
    own_hue, saturation, value = colorsys.rgb_to_hsv(*np.array(ImageColor.getrgb(colour)) / 255)
    own_hue += np.clip((hue - own_hue + 0.5) % 1 - 0.5, -turn, turn)
    shares = colorsys.hsv_to_rgb(own_hue % 1, min(1, saturation * richness), value * brightness)
    return "#" + "".join(f"{round(255 * min(1, share)):02x}" for share in shares)


def paint(colour: str, shine: float = 0, glow: float = 0.26) -> Material:
    """A colour that is warmer in the light, and richer and cooler in shade. Toys shine at 1."""
    tones = Tones(
        bounce=_shifted(colour, COOL_HUE, 0.015, 1.1, 0.8),
        shadow=_shifted(colour, COOL_HUE, 0.035, 1.25, 0.66),
        shade=_shifted(colour, COOL_HUE, 0.015, 1.14, 0.84),
        body=colour,
        light=_shifted(colour, WARM_HUE, 0.01, 0.95, 1.02),
    )
    return Material(tones, roughness=0.7 - 0.35 * shine, coat=shine, glow=glow)


def dimmed(material: Material, brightness: float) -> Material:
    """The same material with that share of its brightness, and richer the darker it is."""
    tones = (_shifted(tone, COOL_HUE, 0, brightness**-0.4, brightness) for tone in material.tones)
    return replace(material, tones=Tones(*tones))


def light(colour: str) -> Material:
    """What shines by itself, such as a flame or a lit window."""
    return Material(Tones(*[colour] * 5), roughness=1, coat=0, glow=0.8)


def ramp(shares: Points, colours: Sequence[str]) -> Points:
    """For each share from 0 to 1, the colour that far along a row of them, to dye a vertex with.

    A colour may have an alpha, as in "#ffffff00".
    """
    stops = [(*linear(colour)[:3], int(colour[7:] or "ff", 16) / 255) for colour in colours]
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(shares, places, channel) for channel in np.array(stops).T], axis=-1)


BRASS = paint("#ffbc20", shine=0.8, glow=0.4)
