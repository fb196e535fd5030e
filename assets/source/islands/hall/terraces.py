"""What makes the terraces a palace's: balustrades, lit arcades, mown lawns, tiles and beds."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from random import uniform

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import ball, group, place
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import DYED, light, ramp
from assets.source.emblems.forms import slab, stroke
from assets.source.islands.hall import garden, glazing, palace
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import UP, tone
from assets.source.islands.kit.island import Colours, Terrace
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.terrain import Terrain, edge_of
from assets.source.islands.kit.view import Pixel

WHITE = ("#fcf8f0",)
GILDING = ("#fcbc28",)
WALL = ("#9890b0", "#dcccc4", "#f8ecdc")
TILES = (("#e8e0d4", "#f4ece0"), ("#88d0d0", "#a0dcd8"))
BAY = 0.72
"""How far apart a wall's piers are."""
BALUSTERS = 4
TALL_WALL = 0.9
"""A wall of more than this height has stained windows, and a lower one has niches and creepers."""
PETALS = replace(DYED, glow=0.42)
NIGHT_LIGHT = light("#ffd068")


def _ornament(foot: Points, outward: Points, drop: float, number: int) -> None:
    if drop > TALL_WALL:
        colours = palace.FANLIGHTS[number % 4], palace.CANDLE
        solid = place(glazing.window(0.19, drop - 0.42, *colours), (0, 0.18, 0))
    elif number % 3 == 1:
        solid = place(garden.creeper(number % 2 == 0), (0, drop, 0))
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
    """One length of wall, with a pier at its start and, high above the lake, a balustrade."""
    terrain, middle, heading = site.terrain, ends.mean(axis=0), ends[1] - ends[0]
    outward = np.cross(UP, heading) / np.linalg.norm(heading)
    drop = middle[1] - float(grid.sample(terrain.heights, middle + outward * 0.3))
    behind = float(grid.sample(terrain.heights, middle - outward * 0.1))
    if drop < 0.15 or behind > middle[1] + 0.1:
        return
    white, is_railed = tone(WHITE, 0), middle[1] > 1
    half = BAY / BALUSTERS * 0.8
    for share in (np.arange(BALUSTERS) + 0.5) / BALUSTERS:
        at = ends[0] + heading * share + outward * 0.06
        room = float(grid.sample(terrain.trailside, at))
        foot, top = at[1] - drop - 0.1, at[1]
        if room < 0:
            top = min(top, float(grid.sample(terrain.trail_heights, at)) - 0.16)
        if top > foot + 0.1:
            centre, size = (at[0], (top + foot) / 2, at[2]), (half, (top - foot) / 2, 0.1)
            stones.add(centre, size, tone(WALL, 1), heading, 12, foot=tone(WALL, 0.1))
        if room > 0:
            stones.add(
                at, (half, 0.045, 0.15), tone(WALL, 0.8) if is_railed else white, heading, 12
            )
            band = at + outward * 0.11 - UP * 0.08
            stones.add(band, (half, 0.025, 0.03), tone(GILDING, 0), heading, 8)
        if room > 0.06 and is_railed:
            stones.add(at + UP * 0.14, (0.04, 0.12, 0.04), white, heading, 2)
            stones.add(at + UP * 0.27, (half, 0.026, 0.042), white, heading, 12)
        terrain.stamp(terrain.rocks, at, 0.24)
        if drop < middle[1]:
            terrain.stamp(terrain.shade, at + outward * 0.3, 0.34, 0.6)
    pier = ends[0] + outward * 0.11
    if grid.sample(terrain.trailside, pier) > 0.08:
        tall = 0.32 if is_railed else 0.08
        size = (0.08, (tall + drop) / 2, 0.12)
        stones.add(pier + UP * (tall - drop) / 2, size, white, heading, 8, foot=tone(WALL, 0.5))
        if is_railed or number % 2:
            place(ball(0.07, glazing.GOLD), tuple(pier + UP * (tall + 0.05)))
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


def tile(site: Site, outline: Sequence[Pixel], height: float, size: float = 0.28) -> None:
    """Lay white and teal marble in diamonds, on the ground of that height within an outline."""
    terrain = site.terrain
    away = grid.outside(view.to_model(view.curve(outline, 14, is_closed=True), height))
    is_floor = grid.step(away, 0.12, 0.06) * (np.abs(terrain.heights - height) < 0.08)
    terrain.colours += (tone(WALL, 0.8) - terrain.colours) * is_floor[..., None]
    terrain.grass *= 1 - is_floor
    stones = Batch(16)
    for row, column in itertools.product(range(-50, 50), repeat=2):
        at = np.array(
            ((row + column) * size * 0.707, height - 0.015, (row - column) * size * 0.707)
        )
        is_clear = grid.sample(terrain.trailside, at) > -0.02
        if is_clear and grid.sample(away, at) < -0.08 and grid.sample(is_floor, at) > 0.9:
            colour = tone(TILES[row % 2 * (column % 2)], uniform(0, 1))
            stones.add(at, (size * 0.5, 0.03, size * 0.5), colour, (1, 0, 1), 12)
    stones.build()
    site.keep_clear(outline)


def _mound(spots: Points, foliage: Colours, leaf: float, shares: Points) -> None:
    plants.leaves(spots, np.broadcast_to((0, 1, 0.35), spots.shape), leaf, ramp(shares, foliage), 0)


def bed(site: Site, outline: Sequence[Pixel], blooms: Sequence[Colours]) -> None:
    """A bed in a box hedge, trimmed to its terrace and the trails. Its blooms lie in rings."""
    terrain, chance = site.terrain, generator()
    x, y = np.mean(outline, axis=0)
    height = terrain.spot((x, y))[1]
    away = grid.outside(view.to_model(view.curve(outline, 14, is_closed=True), height))
    is_level = np.asarray(np.abs(terrain.heights - height) < 0.09, dtype=float)
    inside = np.minimum(-away, terrain.trailside - 0.12)
    inside = np.minimum(inside, (grid.soft(is_level, 0.2) - 0.88) * 3)
    terrain.shade = np.maximum(terrain.shade, grid.step(inside, -0.14, 0.04))
    ground = np.dstack((grid.X, terrain.heights, grid.Z))
    is_hedge = (inside > 0) & (inside < 0.15)
    swell = np.sin(inside[is_hedge] / 0.15 * np.pi) ** 0.5
    for lift in (0.4, 1):
        spots = ground[is_hedge] + np.outer(0.05 + 0.12 * swell * lift, UP)
        _mound(spots, garden.BOX, 0.085, 0.7 * swell * lift + chance.normal(0, 0.08, len(swell)))
    heads = Batch(8, PETALS)
    is_planted = np.zeros(inside.shape, dtype=bool)
    is_planted[::4, ::4] = is_planted[2::4, 2::4] = True
    cells = is_planted & (inside > 0.19)
    for spot, depth in zip(ground[cells], inside[cells], strict=True):
        colours = blooms[min(int((depth - 0.19) / 0.15), len(blooms) - 1)]
        at = spot + UP * (0.05 + depth * 0.3) + chance.normal(0, 0.014, 3)
        heads.add(
            at,
            (0.062, 0.045, 0.062),
            tone(colours, uniform(0.5, 0.9)),
            squareness=2,
            foot=tone(colours, 0.1),
        )
    heads.build()
    site.keep_clear(outline)
