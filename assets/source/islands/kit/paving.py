"""The trails' surface, edging and stairs, and the pads under the stops."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import dyed, place, skin
from assets.source.dioramas.kit.paints import BRASS, UNLIT, paint, ramp
from assets.source.emblems.forms import drum, slab
from assets.source.islands.kit import bridges, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import UP, tone
from assets.source.islands.kit.island import Colours, Island
from assets.source.islands.kit.routes import HALF_WIDTH, PAD, Network, Route, swept
from assets.source.islands.kit.terrain import Terrain

EDGINGS = {"slide": "#fc78a4", "match": "#ac7cf4", "maze": "#6cecb0"}
EDGING_RADIUS = 0.04
SECTION = np.array(
    ((-1, -0.2), (-1, -0.03), (-0.9, 0), (-0.5, 0), (0.5, 0), (0.9, 0), (1, -0.03), (1, -0.2))
) * (HALF_WIDTH, 1)
SECTION_LIGHT = np.array((0, 0, 0.3, 0.8, 0.8, 0.3, 0, 0))
FLAGSTONE = 0.42
"""How far apart the faint joints are that cross a trail. A bridge has twice as many."""
RISER = 0.12
STEEP = 0.36
"""A trail that climbs more than this, for each unit forward, has steps."""


def _surface(route: Route, colours: Colours) -> None:
    line = view.resampled(route.points, 0.02)
    along = view.lengths(line)
    is_deck = np.interp(along, view.lengths(route.points), route.is_bridge) > 0.5
    flags, within = np.divmod(along, FLAGSTONE / (1 + is_deck))
    lights = 0.1 * np.sin(flags * 2.4) - (0.4 + 0.3 * is_deck) * (within < 0.03)
    shares = SECTION_LIGHT + lights[:, None]
    dyed(skin(swept(line - UP * 0.015, SECTION), UNLIT), ramp(shares.ravel(), colours))


def _steepness(route: Route) -> Points:
    """How much a route climbs on land at each of its points, for each unit forward."""
    east, up, south = np.gradient(route.points, axis=0).T
    return np.asarray(np.abs(up) / np.hypot(east, south) * (1 - route.is_bridge))


def _stairs(route: Route, colours: Colours, stones: Batch) -> None:
    line = view.resampled(route.points, 0.02)
    levels = np.gradient(line, axis=0) * (1, 0, 1)
    slopes = np.interp(view.lengths(line), view.lengths(route.points), _steepness(route))
    tread, foot = tone(colours, 1), tone(colours, 0.2)
    for index in np.flatnonzero(np.diff(line[:, 1] // RISER)):
        if slopes[index] > STEEP:
            size = (RISER / slopes[index] * 0.6 + 0.02, RISER * 0.6, HALF_WIDTH - 0.03)
            stones.add(line[index] - UP * 0.03, size, tread, levels[index], 8, foot=foot)


def _edge(route: Route, parapets: Points, colour: str) -> None:
    """A cord along each side, which rises beside stairs and to cap the parapets of a bridge."""
    cords = outlines.circle(12) * (EDGING_RADIUS + 0.012 * parapets)[:, None, None]
    stairs = np.convolve(_steepness(route).clip(0, 1), np.ones(7) / 7, "same")
    rise = np.maximum(bridges.PARAPET * parapets, RISER * 0.7 * stairs)
    for side in (-1, 1):
        middles = np.column_stack((side * (HALF_WIDTH + bridges.FLARE * parapets), rise))
        skin(swept(route.points, cords + middles[:, None]), paint(colour, 0.15, 0.4))


def _compass(at: Points) -> None:
    """The star that marks the start."""
    for size, turn, material in ((0.3, 45, BRASS), (0.38, 0, paint("#3c78c8"))):
        star = slab(outlines.star(4, size, size * 0.34), 0.02, 0.012, material)
        place(star, tuple(at + UP * (0.05 + size / 20)), (-90, turn, 0))


def pave(terrain: Terrain, network: Network, island: Island) -> None:
    stones, paving = Batch(), island.paving
    pads = np.array([view.to_model(*level) for level in network.levels.items()])
    for name, route in network.routes.items():
        _surface(route, paving.surface)
        _stairs(route, paving.surface, stones)
        parapets = bridges.span(terrain, route, pads, paving.bridges, stones)
        _edge(route, parapets, EDGINGS[name])
    for at in pads:
        place(drum(PAD, 0.06, paint(paving.surface[1], glow=0.32)), tuple(at - UP * 0.008))
        bridges.pier(terrain, at, paving.bridges, stones)
    _compass(view.to_model(island.start, network.levels[island.start]))
    stones.build()
