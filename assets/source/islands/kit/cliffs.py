"""The stones that face the terraces, and the turf or coping along their edges."""

from collections.abc import Iterator, Sequence
from random import random, uniform

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.dioramas.kit.paints import ramp
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.island import Cliff, Colours, Terrace
from assets.source.islands.kit.terrain import Terrain, edge_of

UP = np.array((0, 1, 0))


def tone(colours: Colours, share: float) -> Points:
    """The colour that far along a ramp, to dye a block with."""
    return ramp(np.array(share), colours)


def _stations(
    terrain: Terrain, terrace: Terrace, step: float, shift: float = 0, jitter: float = 0
) -> Iterator[tuple[Points, Points, Points, float]]:
    """Places along a terrace's open edge: each with its heading, its outward way and its drop."""
    edge = view.resampled(edge_of(terrace), 0.02)
    along = shift
    while (index := round(along / 0.02)) < len(edge) - 1:
        heading = (edge[index + 1] - edge[index]) / 0.02
        outward = np.array((heading[2], 0, -heading[0]))
        below = float(grid.sample(terrain.heights, edge[index] + outward * (terrace.slope + 0.1)))
        behind = float(grid.sample(terrain.heights, edge[index] - outward * 0.08))
        if terrace.height - below > 0.12 and behind < terrace.height + 0.1:
            yield edge[index], heading, outward, terrace.height - below
        along += step * uniform(1 - jitter, 1 + jitter)


def _is_clear(terrain: Terrain, at: Points, margin: float) -> bool:
    return bool(grid.sample(terrain.trailside, at) > margin)


def _is_in_the_way(terrain: Terrain, top: Points, outward: Points, heading: Points) -> bool:
    """Whether a rock with that top would stand through a trail."""
    probes = top + np.array((0 * outward, outward * 0.25, heading * 0.24, heading * -0.24))
    is_near = grid.sample(terrain.trailside, probes) < 0.04
    return bool((is_near & (grid.sample(terrain.trail_heights, probes) < top[1] + 0.05)).any())


def _crag(terrain: Terrain, terrace: Terrace, cliff: Cliff, stones: Batch) -> None:
    for at, heading, outward, drop in _stations(terrain, terrace, cliff.width * 0.8, jitter=0.3):
        count = max(1, round(drop / cliff.course + uniform(-0.4, 0.4)))
        joints = np.linspace(0.03, drop + 0.12, count + 1)
        joints[1:-1] += [uniform(-0.15, 0.15) for _ in range(count - 1)]
        for row in range(count):
            top, bottom = joints[row : row + 2]
            out = 0.08 * row + uniform(-0.04, 0.06)
            middle = at + outward * out - UP * ((top + bottom) / 2 + 0.14)
            size = (
                cliff.width * uniform(0.52, 0.7),
                (bottom - top) / 2 + 0.11,
                uniform(0.25, 0.33),
            )
            if _is_in_the_way(terrain, middle + UP * size[1], outward, heading):
                continue
            share = uniform(0.66, 1) - 0.3 * row / count
            askew = heading + outward * uniform(-0.35, 0.35) + UP * uniform(-0.08, 0.08)
            colour, foot = tone(cliff.colours, share), tone(cliff.colours, share - 0.7)
            stones.add(middle, size, colour, askew, 7, 7, foot)
            terrain.stamp(terrain.rocks, middle, 0.45)
        fallen = at + outward * uniform(0.4, 0.62 + 0.12 * count) - UP * (drop - 0.05)
        if random() < 0.4 and _is_clear(terrain, fallen, 0.3):
            radius = uniform(0.12, 0.2 + 0.08 * drop)
            colour, foot = tone(cliff.colours, uniform(0.6, 0.9)), tone(cliff.colours, 0.05)
            stones.add(fallen, (radius * 1.2, radius * 1.1, radius), colour, heading, 2.8, 10, foot)
            terrain.stamp(terrain.rocks, fallen, radius * 1.5)


def _turf(terrain: Terrain, terrace: Terrace, lip: Batch) -> None:
    for at, heading, outward, _drop in _stations(terrain, terrace, 0.13, jitter=0.4):
        if _is_clear(terrain, at, 0.2):
            colour = grid.sample(terrain.colours, at - outward * 0.12)
            size = (uniform(0.16, 0.3), uniform(0.065, 0.085), uniform(0.14, 0.24))
            middle = at + outward * 0.03 - UP * (size[1] + 0.004)
            lip.add(middle, size, colour, heading, 2.6, foot=colour * (0.25, 0.5, 0.6, 1))


def _wall(terrain: Terrain, terrace: Terrace, cliff: Cliff, stones: Batch) -> None:
    for row in range(round(terrace.height / cliff.course) + 1):
        shift = row % 2 * cliff.width / 2
        for at, heading, outward, drop in _stations(terrain, terrace, cliff.width, shift):
            depth = row * cliff.course
            if depth > drop or not (depth > 0.3 or _is_clear(terrain, at, 0.05 if row else 0.1)):
                continue
            share = uniform(0.45, 0.8) - 0.4 * depth / terrace.height if row else uniform(0.88, 1)
            size = (cliff.width * 0.52, cliff.course * 0.54, 0.16 if row else 0.2)
            middle = at + outward * (0.07 + 0.025 * row) - UP * (depth + cliff.course / 2 - 0.06)
            colour, foot = tone(cliff.colours, share), tone(cliff.colours, share - 0.2)
            stones.add(middle, size, colour, heading, 6, foot=foot)
            terrain.stamp(terrain.rocks, middle, 0.3)


def face(terrain: Terrain, terraces: Sequence[Terrace]) -> None:
    """Build the cliff of each terrace that has one."""
    crags, blocks = Batch(28), Batch()
    for terrace in terraces:
        if terrace.cliff and terrace.cliff.is_masonry:
            _wall(terrain, terrace, terrace.cliff, blocks)
        elif terrace.cliff:
            _crag(terrain, terrace, terrace.cliff, crags)
            _turf(terrain, terrace, blocks)
    crags.build()
    blocks.build()
