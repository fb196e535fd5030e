"""The water round an island: its depths, its net of light, and the foam along its shores."""

import itertools

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import DYED, UNLIT, ramp
from assets.source.dioramas.pond.shapes import mixed
from assets.source.islands.kit import grid
from assets.source.islands.kit.island import Sea
from assets.source.islands.kit.terrain import SHADE, Terrain

PUDDLE_DEPTH = 0.4


def _netted_light(size: float) -> Points:
    """The wavering net of light on water: 1 on its lines, and 0 between them."""
    x = (grid.X + 0.5 * grid.noise(0.6)) / size / 1.25
    z = (grid.Z + 0.5 * grid.noise(0.6)) / size
    seeds = generator().random((2, 64, 64))
    nearness = []
    for east, south in itertools.product((-1, 0, 1), repeat=2):
        column, row = np.floor(x).astype(int) + east, np.floor(z).astype(int) + south
        across, down = seeds[:, row % 64, column % 64]
        nearness.append(np.exp(-9 * np.hypot(column + across - x, row + down - z)))
    return np.asarray(np.clip(2 - 2 * np.max(nearness, axis=0) / np.sum(nearness, axis=0), 0, 1))


def colours_of(sea: Sea, terrain: Terrain) -> Points:
    land = np.maximum(terrain.heights > 0, terrain.rocks)
    offshore = grid.soft(terrain.offshore, 0.12)
    shallow = 0.75 * grid.soft(land, 1.5) ** 0.6 + 0.38 * grid.step(offshore, 1.3, -0.1) ** 1.5
    shallow += 0.16 * (grid.noise(2.6, 1.5) - 0.5) + 0.07 * grid.noise(0.22, 4)
    reefs = grid.step(grid.noise(0.9, 1.3), 0.68, 0.78) * grid.step(offshore, 0.5, 1.2)
    net = _netted_light(0.7) ** 2.5 * (0.25 + grid.noise(1.6))
    colours = ramp(
        shallow + 0.04 - 0.14 * reefs * shallow + net * (0.09 + 0.12 * shallow), sea.colours
    )
    reflection = grid.soft(np.roll(terrain.heights.clip(0, 1.2), 16, axis=0), 0.14)
    colours = mixed(colours, colours * SHADE, np.maximum(0.6 * reflection, 0.7 * terrain.shade))

    froth = grid.soft(land, 0.09) + 0.22 * (grid.noise(0.3) - 0.5) + 0.2 * (grid.noise(1) - 0.5)
    foam = grid.step(froth * grid.step(grid.soft(land, 0.1), 0.01, 0.1), 0.14, 0.34)
    foam *= 0.3 + 0.6 * sea.surf
    for reach, strength in ((0.55, 0.6), (1, 0.28)):
        wave = np.abs(offshore + 0.16 * (grid.noise(0.8) - 0.5) - reach)
        thickness = 0.06 * grid.step(grid.noise(1.2), 0.35, 0.75)
        foam = np.maximum(foam, grid.step(thickness - wave, 0, 0.03) * strength * sea.surf)
    return mixed(colours, ramp(foam, (sea.foam,)), foam)


def open_water(colours: Points) -> Solid:
    """Water that runs to every edge of the picture."""
    water = grid.surface(np.zeros(grid.X.shape), colours, UNLIT, np.ones(grid.X.shape))
    water.visible_diffuse = False  # or it would tint all that stands in it
    return water


def puddle(colours: Points, terrain: Terrain) -> Solid:
    """Only the water that laps the island, as a slab with a round edge."""
    is_near = (terrain.offshore < 0.75) | (terrain.trailside < 0.8)
    spread = grid.soft(1.0 * (is_near & (np.abs(grid.X) < 11.65)), 0.7)
    spread = np.maximum(spread, grid.soft(np.asarray(spread > 0.36, dtype=float), 1.8) * 2 - 1)
    inside = np.minimum((spread - 0.36) * 6, (11.97 - np.abs(grid.X)) * 3)
    heights = PUDDLE_DEPTH * (np.sqrt(1 - (1 - inside.clip(0, 1)) ** 2) - 1)
    water = grid.surface(heights, mixed(colours, colours * SHADE, 1 - inside), DYED, inside)
    water.visible_diffuse = False
    return water
