"""The lie of the hills' farmland: its pastures, crops and fences."""

from collections.abc import Sequence
from random import uniform

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import tube
from assets.source.dioramas.hills.farm import TRIM
from assets.source.dioramas.hills.sprigs import BLADE, BUD, sprigs
from assets.source.dioramas.kit.grounds import generator, scattered
from assets.source.dioramas.kit.paints import ramp
from assets.source.dioramas.pond.shapes import mixed
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.terrain import Terrain
from assets.source.islands.kit.view import Pixel

PASTURES = ("#48ac48", "#68c040", "#90d040", "#b4dc48", "#d4e458")
TULIPS = ("#f03028", "#ffc820", "#ff8c98", "#ff7c20")
WHEAT = ("#c88c20", "#e8b030", "#f8d050")
EAR = np.array(((0.02, 0), (0.03, 0.5), (0.11, 0.65), (0.09, 0.88), (0, 1)))
ROW = 0.46
UP = np.array((0, 1, 0))


def patchwork(terrain: Terrain) -> None:
    """Part the meadows into fields of several greens, each mown in stripes that go its own way."""
    chance = generator()
    seeds = scattered(25, 9)
    east, south = grid.X + 0.35 * np.sin(grid.Z * 0.9), grid.Z + 0.35 * np.sin(grid.X * 0.8)
    fields = np.argmin(
        [np.hypot(east - x, south - z - 1).astype(np.float32) for x, _, z in seeds], axis=0
    )
    ways = chance.uniform(-1.2, 1.2, len(seeds))[fields]
    stripes = grid.step(np.sin((east * np.sin(ways) + south * np.cos(ways)) * 11), -0.4, 0.4)
    greens = ramp(chance.random(len(seeds))[fields] * 0.84 + 0.16 * stripes, PASTURES)
    inland = grid.step(terrain.offshore, -0.15, -0.4)
    terrain.colours = mixed(
        terrain.colours, greens, 0.75 * terrain.grass * inland * _is_flat(terrain)
    )


def _is_flat(terrain: Terrain) -> Points:
    return grid.step(np.hypot(*np.gradient(terrain.heights)), grid.STEP * 1.5, grid.STEP * 0.6)


def _till(site: Site, outline: Sequence[Pixel], height: float, colour: str) -> Points:
    """Bare a field's ground. Returns 1 for each point of the grid that may be sown."""
    terrain = site.terrain
    away = grid.outside(view.to_model(view.curve(outline, 14, is_closed=True), height))
    away = np.maximum.reduce((away, 0.22 - terrain.trailside, terrain.offshore + 0.42))
    is_level = np.abs(terrain.heights - height - 0.15) < 0.25
    share = grid.step(away, 0.08, 0.02) * is_level
    terrain.colours = mixed(terrain.colours, ramp(away, (colour,)), share)
    terrain.grass *= 1 - share
    site.keep_clear(outline)
    return np.asarray((away < -0.04) * is_level, dtype=float)


def _roots(terrain: Terrain, sown: Points, chance: float) -> Points:
    is_root = generator().random(sown.shape) < sown * chance
    return np.asarray(np.dstack((grid.X, terrain.heights, grid.Z))[is_root])


def _upright(roots: Points, spread: float) -> Points:
    return np.asarray(generator().normal((0, 1, 0), spread, roots.shape))


def tulips(site: Site, outline: Sequence[Pixel], height: float, slant: float) -> None:
    """Bowed rows of tulips, each of one colour."""
    sown = _till(site, outline, height, "#5c9c34")
    rows = (grid.Z + slant * grid.X + 0.2 * np.sin(grid.X * 1.3)) / ROW
    for number, colour in enumerate(TULIPS):
        is_row = (np.floor(rows) % len(TULIPS) == number) * (rows % 1 < 0.55)
        roots = _roots(site.terrain, sown * is_row, 0.2)
        shades = generator().uniform(0.85, 1, (len(roots), 1)) ** (1, 1, 1, 0)
        sprigs(
            BLADE * (1.6, 1),
            roots,
            _upright(roots, 0.5),
            0.16,
            ramp(roots[:, 0] % 1, ("#30903c", "#50ac38")),
        )
        sprigs(
            BUD,
            roots + UP * 0.13,
            _upright(roots, 0.1),
            0.14,
            ramp(roots[:, 0], (colour,)) * shades,
        )


def wheat(site: Site, outline: Sequence[Pixel], height: float) -> None:
    roots = _roots(site.terrain, _till(site, outline, height, WHEAT[0]), 0.3)
    waves = 0.55 + 0.35 * np.sin(roots[:, 0] * 3 + roots[:, 2] * 7)
    sprigs(EAR, roots, _upright(roots, 0.1) + np.array((0.25, 0, 0)), 0.32, ramp(waves, WHEAT))


def fence(site: Site, line: Sequence[Pixel]) -> None:
    feet = np.array([site.terrain.spot((x, y)) for x, y in view.curve(line, 30)])
    for foot in feet:
        tube(np.array((foot, foot + UP * uniform(0.27, 0.3))), 0.036, TRIM)
    for y in (0.11, 0.22):
        tube(feet + UP * y, 0.02, TRIM)
