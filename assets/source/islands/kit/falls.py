"""Springs, and the water that falls from them."""

from collections.abc import Sequence
from dataclasses import replace
from random import uniform

import numpy as np

from assets.source.blender.solids import Solid, ball, group, place
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import UNLIT, paint, ramp
from assets.source.dioramas.pond.shapes import mixed, sheet
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.terrain import Terrain
from assets.source.islands.kit.view import Pixel

WATER = ("#1498c0", "#28c0dc", "#70e0e8", "#f4ffff")
FOAM = paint("#f0fcff", glow=0.5)
FALLING = replace(UNLIT, glow=0.5)


def pool(terrain: Terrain, outline: Sequence[Pixel], height: float) -> None:
    """Sink still water into a terrace of that height."""
    away = grid.outside(view.to_model(view.curve(outline, 10, is_closed=True), height))
    is_level = np.abs(terrain.heights - height) < 0.2
    shares = 0.1 + 0.5 * grid.step(away, -0.4, 0) + 0.25 * grid.step(grid.noise(0.12, 4), 0.65, 0.8)
    bank = ramp(away, ("#c8a870",))
    terrain.colours = mixed(terrain.colours, bank, grid.step(away, 0.13, 0.07) * is_level)
    wet = grid.step(away, 0.02, -0.02) * is_level
    terrain.colours = mixed(terrain.colours, ramp(shares, WATER), wet)
    terrain.heights -= 0.06 * grid.step(away, 0.1, 0) * is_level
    terrain.grass *= away > 0.15


def waterfall(half_width: float, drop: float) -> Solid:
    """Water that runs south over a lip at the origin, and foams where it lands."""
    down, across = np.linspace(0, 1, 40)[:, None], np.linspace(-1, 1, 41)[None, :]
    fallen = ((down - 0.2) / 0.8).clip(0) ** 2
    streaks = np.convolve(generator().random(43), (0.3, 0.5, 0.3), "valid")
    shares = 0.1 + 0.5 * streaks * (0.5 + down) + 0.3 * across**6 + 0.3 * fallen**2
    y = 0.07 - 0.04 * across**2 - drop * fallen
    parts = [
        sheet(across * half_width * (1 + 0.15 * down), y, down - 0.3, ramp(shares, WATER), FALLING)
    ]
    for x in np.linspace(-1.3, 1.3, 15) * half_width:
        at = x, 0.05 - drop, 0.74 + uniform(-0.04, 0.16)
        parts.append(place(ball(uniform(0.07, 0.15), FOAM), at))
    return group(*parts)
