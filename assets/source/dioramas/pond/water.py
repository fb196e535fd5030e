"""The pond's water, its ripples, and the mossy bank that holds the garden above it."""

import math
from random import choice, uniform

import numpy as np

from assets.source.blender.solids import Solid, group, place
from assets.source.dioramas.kit import grounds
from assets.source.dioramas.kit.paints import DYED, UNLIT, ramp
from assets.source.dioramas.kit.roles import GROUND_SIDE, Model
from assets.source.dioramas.pond.shapes import GRANITE, boulder, graded, mixed, polar, sheet

DEPTHS = ("#087c90", "#0c98a0", "#1cb4a8")
GLIMMER = ("#60dcc8",)
FOAM = "#d8fff4"
WATER_LEVEL = -0.32
"""How far under the garden's floor the water lies."""
BANK_MOSS = ("#14583c", "#348c30", "#68b434")
STONE_GROUPS = (
    ((-0.1, 0.27),),
    ((-0.25, 0.22), (0.08, 0.12)),
    ((-0.35, 0.11), (0, 0.24)),
    ((-0.3, 0.15), (0.02, 0.18)),
    ((-0.15, 0.13),),
    ((0.2, 0.1),),
)
"""Where along a side each stone of a group lies, and its size."""
BANK_STONES = (
    GRANITE,
    ("#344464", "#8c7c90", "#c8b0a8", "#ecd8c0"),
    ("#2c4468", "#6c789c", "#a4acc4", "#ccd0dc"),
)


def surface() -> Solid:
    """Deep water, under a soft net of light that comes and goes."""
    count = 320
    z, x = np.mgrid[:count, :count] / count
    x = x + 0.06 * grounds.noise(count, 5)
    z = z + 0.05 * grounds.noise(count, 6)
    seeds = grounds.scattered(1, 8)[:, ::2]
    east = (x[..., None] - seeds[:, 0] + 0.5) % 1 - 0.5
    south = (z[..., None] - seeds[:, 1] + 0.5) % 1 - 0.5
    distances = np.hypot(east, south * 1.25)
    nearness = np.exp((distances.min(axis=-1, keepdims=True) - distances) / 0.007)
    net = np.clip(nearness.sum(axis=-1) - 1, 0, 1.3)
    patches = grounds.noise(count, 2.2, 1.3)
    depths = ramp(0.7 * patches + 0.3 * grounds.noise(count, 12, 2.5), DEPTHS)
    return grounds.field(
        GROUND_SIDE, mixed(depths, ramp(net, GLIMMER), net * (0.03 + 0.42 * patches**2))
    )


def _shadowless(solid: Solid) -> Solid:
    solid.visible_shadow = False
    solid.visible_diffuse = False
    return solid


def ripples(radius: float, count: int = 2, gap: float = 0.11) -> Solid:
    """Broken rings of light on the water, which spread out from that radius and fade."""
    shares, angles = polar(5, 96)
    rings = []
    for number in range(count):
        waver = 0.025 * np.sin(angles * 3 + uniform(0, math.tau))
        strength = np.clip(0.65 + 0.7 * np.sin(angles * (2 + number) + uniform(0, math.tau)), 0, 1)
        reach = (radius + number * gap) * (1 + waver) + (shares - 0.5) * 0.05
        foam = ramp(np.sin(shares * math.pi) * strength * 0.5 / (1 + number), (FOAM + "00", FOAM))
        level = np.full_like(reach, 0.004)
        ring = sheet(reach * np.cos(angles), level, reach * np.sin(angles), foam, UNLIT)
        rings.append(_shadowless(ring))
    return group(*rings)


def offshore(model: Model) -> Model:
    """A low thing, moved south of where it stands so that it stays clear of the bank."""
    return lambda: place(group(model()), (0, 0, 0.2))


def _wavelet(distance: float, half_length: float, strength: float) -> Solid:
    """A line of light that runs east, that far south of the origin."""
    across = np.linspace(-1, 1, 5)[:, None]
    along = np.linspace(-1, 1, 33)[None, :]
    x = along * half_length + uniform(-0.1, 0.1)
    taper = 1 - along**2
    z = distance + 0.018 * np.cos(x * 3 * math.tau) + taper * (0.03 + 0.032 * across)
    foam = ramp((1 - across**2) * taper**0.5 * strength, (FOAM + "00", FOAM))
    return _shadowless(sheet(x, np.full_like(z, 0.01), z, foam, UNLIT))


def shallows() -> Solid:
    """Paler water round the bank, in which wavelets run along each side."""
    parts = [_shadowless(grounds.halo(0.7, 1.45, 0, ("#48d8bc90", "#30c4b438", "#20b0ac00")))]
    for side in range(0, 360, 90):
        waves = _wavelet(0.9, uniform(0.42, 0.55), 0.7), _wavelet(1.05, uniform(0.2, 0.4), 0.35)
        parts.append(place(group(*waves), turn=(0, side, 0)))
    return place(group(*parts), (0, WATER_LEVEL, 0))


def bank() -> Solid:
    """A mossy slope, with boulders of all sizes here and there along each side."""
    slope = grounds.plate(grounds.square(0.78, 0.03), WATER_LEVEL, -0.03, 0.2, DYED)
    parts = [graded(slope, BANK_MOSS)]
    for side in range(0, 360, 90):
        stones = []
        for x, size in choice(STONE_GROUPS):
            radii = size * uniform(1, 1.25), 0.1 + size, size * 0.8
            stone = boulder(radii, choice((0, 0, 0.14)), choice(BANK_STONES))
            stones.append(place(stone, (x, WATER_LEVEL, 0.9 - size * 0.7)))
        parts.append(place(group(*stones), turn=(0, side, 0)))
    return group(*parts)
