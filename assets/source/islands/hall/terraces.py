"""What makes the terraces a palace's: lit arcades, mown lawns and tiles."""

import itertools
from collections.abc import Sequence

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import ball, group, place
from assets.source.dioramas.kit.paints import light, ramp
from assets.source.emblems.forms import slab, stroke
from assets.source.islands.hall import glazing, palace
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import UP, tone
from assets.source.islands.kit.island import Terrace
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.terrain import Terrain, edge_of
from assets.source.islands.kit.view import Pixel

WHITE = ("#fcf8f0",)
GILDING = ("#fcbc28",)
WALL = ("#9890b0", "#dcccc4", "#f8ecdc")
TILES = ("#68c4d0", "#94dcdc")
BAY = 0.72
"""How far apart a wall's windows are. There is a pier after every second one."""
PIER = 0.14
"""How far a pier stands above its wall."""
SLABS = 4
TALL_WALL = 0.9
"""A wall of more than this height has stained windows, and a lower one has niches."""
NIGHT_LIGHT = light("#ffd068")


def _ornament(foot: Points, outward: Points, drop: float, number: int) -> None:
    if drop > TALL_WALL:
        colours = palace.FANLIGHTS[number % 4], palace.CANDLE
        solid = place(glazing.window(0.19, drop - 0.42, *colours), (0, 0.18, 0))
    else:
        niche = glazing.arch(0.17, drop - 0.22)
        solid = group(
            slab(niche, 0.01, 0.004, glazing.DEEP_TEAL),
            stroke(niche, 0.032, glazing.MARBLE),
            place(ball(0.06, NIGHT_LIGHT), (0, drop - 0.44, 0.03)),
        )
    bearing = np.degrees(np.arctan2(outward[0], outward[2]))
    place(group(solid), tuple(foot + outward * 0.18), (0, bearing, 0))


def _bay(site: Site, ends: Points, number: int, stones: Batch) -> None:
    """One length of wall, under its coping."""
    terrain, middle, heading = site.terrain, ends.mean(axis=0), ends[1] - ends[0]
    outward = np.cross(UP, heading) / np.linalg.norm(heading)
    drop = middle[1] - float(grid.sample(terrain.heights, middle + outward * 0.3))
    behind = float(grid.sample(terrain.heights, middle - outward * 0.1))
    if drop < 0.15 or behind > middle[1] + 0.1:
        return
    white = tone(WHITE, 0)
    half = BAY / SLABS * 0.8
    for share in (np.arange(SLABS) + 0.5) / SLABS:
        at = ends[0] + heading * share + outward * 0.06
        room = float(grid.sample(terrain.trailside, at))
        foot, top = at[1] - drop - 0.1, at[1]
        if room < 0.14:
            top = min(top, float(grid.sample(terrain.trail_heights, at)) - 0.16)
        if top > foot + 0.1:
            centre, size = (at[0], (top + foot) / 2, at[2]), (half, (top - foot) / 2, 0.1)
            stones.add(centre, size, tone(WALL, 1), heading, 12, foot=tone(WALL, 0.1))
        if room > 0.14:
            stones.add(at, (half * 1.3, 0.05, 0.13), white, heading, 12)
            band = at + outward * 0.11 - UP * 0.08
            stones.add(band, (half, 0.025, 0.03), tone(GILDING, 0), heading, 8)
        terrain.stamp(terrain.rocks, at, 0.24)
        if drop < middle[1]:
            terrain.stamp(terrain.shade, at + outward * 0.3, 0.34, 0.6)
    pier = ends[0] + outward * 0.11
    if number % 2 and grid.sample(terrain.trailside, pier) > 0.2:
        size = (0.12, (PIER + drop) / 2, 0.15)
        stones.add(pier + UP * (PIER - drop) / 2, size, white, heading, 8, foot=tone(WALL, 0.5))
    if outward[2] > 0.2 and drop > 0.45 and grid.sample(terrain.trailside, middle) > 0.14:
        _ornament(middle - UP * drop, outward, drop, number)


def wall(site: Site, terraces: Sequence[Terrace]) -> None:
    """Face each terrace with an arcade."""
    stones = Batch(12)
    for terrace in terraces:
        for number, ends in enumerate(itertools.pairwise(view.resampled(edge_of(terrace), BAY))):
            _bay(site, np.array(ends), number, stones)
    stones.build()


def mow(terrain: Terrain) -> None:
    """Mow the lawns in a chequer of stripes."""
    stripes = sum(grid.step(np.sin((grid.X + way * grid.Z) * 4.4), -0.2, 0.2) for way in (-1, 1))
    terrain.colours[..., :3] *= (1 + 0.15 * (stripes - 1) * terrain.grass)[..., None]
    terrain.grass *= 0.15


def tile(site: Site, outline: Sequence[Pixel], height: float, size: float = 0.8) -> None:
    """Lay two teals of marble in diamonds, on the ground of that height within an outline."""
    terrain = site.terrain
    away = grid.outside(view.to_model(view.curve(outline, 14, is_closed=True), height))
    is_floor = grid.step(away, 0.12, 0.06) * (np.abs(terrain.heights - height) < 0.08)
    east, west = (np.sin((grid.X + way * grid.Z) * np.pi / size) for way in (-1, 1))
    marble = ramp(grid.step(east * west, -0.1, 0.1), TILES)
    terrain.colours += (marble - terrain.colours) * is_floor[..., None]
    terrain.grass *= 1 - is_floor
    site.keep_clear(outline)
