"""Cobbled yards and squares."""

from collections.abc import Sequence
from random import random, uniform

import numpy as np

from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import tone
from assets.source.islands.kit.island import Colours
from assets.source.islands.kit.terrain import Terrain
from assets.source.islands.kit.view import Pixel


def cobble(
    terrain: Terrain, outline: Sequence[Pixel], height: float, colours: Colours, size: float = 0.26
) -> None:
    """Lay stones on the ground of that height within an outline. The first colour is mortar."""
    edge = view.to_model(view.curve(outline, 14, is_closed=True), height)
    away = grid.outside(edge)
    is_yard = grid.step(away, 0.14, 0.04) * (np.abs(terrain.heights - height) < 0.07)
    terrain.colours += (tone(colours, 0) - terrain.colours) * is_yard[..., None]
    terrain.grass *= 1 - is_yard
    stones = Batch(12)
    (west, _, north), (east, _, south) = edge.min(axis=0), edge.max(axis=0)
    for row, z in enumerate(np.arange(north, south, size * 0.8)):
        for x in np.arange(west + row % 2 * size / 2, east, size):
            at = np.array((x + uniform(-0.015, 0.015), height - 0.018, z))
            is_level = abs(grid.sample(terrain.heights, at) - height) < 0.06
            if is_level and grid.sample(away, at) < 0 < grid.sample(terrain.trailside, at):
                colour = tone(colours[1:], random())
                stones.add(at, (size * 0.53, 0.04, size * 0.42), colour, squareness=4)
    stones.build()
