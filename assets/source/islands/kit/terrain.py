"""The land: terraces, cut and banked to carry the trails, and the colours of their ground."""

from collections.abc import Sequence

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import DYED, UNLIT, ramp
from assets.source.dioramas.pond.shapes import mixed
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import quads
from assets.source.islands.kit.island import Colours, Terrace
from assets.source.islands.kit.routes import HALF_WIDTH, PAD, Network
from assets.source.islands.kit.view import Pixel

BED = -0.1
"""The height of the grid where there is no land."""
SHOULDER = 0.3
"""How far beside a trail the ground is cut or banked."""
SHADE = np.array((0.3, 0.48, 0.66, 1))
TUFTS = 9000


def edge_of(terrace: Terrace) -> Points:
    """A terrace's outline in the model. Outward is to the left of one who walks along it."""
    edge = view.to_model(view.curve(terrace.outline, 14, is_closed=True), terrace.height)
    area = np.sum(edge[:-1, 0] * edge[1:, 2] - edge[1:, 0] * edge[:-1, 2])
    return edge if area > 0 else edge[::-1]


class Terrain:
    """An island's ground, as fields over the grid. They may be changed until it is built."""

    def __init__(self, terraces: Sequence[Terrace], network: Network) -> None:
        self.heights = np.full(grid.X.shape, BED)
        self.colours = np.ones((*grid.X.shape, 4))
        self.grass = np.zeros(grid.X.shape)
        """1 where tufts grow."""
        self.shade = np.zeros(grid.X.shape)
        """How much the ground or the water is darkened by what stands on it, from 0 to 1."""
        self.rocks = np.zeros(grid.X.shape)
        """1 where something stands in the water, and foam gathers."""
        self.offshore = np.full(grid.X.shape, grid.FAR)
        """The distance from land."""
        self.trailside = np.full(grid.X.shape, grid.FAR)
        """The distance from the edge of a trail or of a stop's pad."""
        self.trail_heights = np.zeros(grid.X.shape)
        """The height of the nearest trail or pad."""
        self._mottle = 0.5 * grid.noise(1.7) + 0.3 * grid.noise(0.55) + 0.2 * grid.noise(0.1)
        for terrace in sorted(terraces, key=lambda terrace: terrace.height):
            self._raise(terrace)
        self._carry(network)

    def _raise(self, terrace: Terrace) -> None:
        away = grid.outside(edge_of(terrace))
        share = grid.step(away, terrace.slope, 0 if terrace.cliff is None else -0.02)
        foot = grid.step(away, terrace.slope + 0.75, 0) * (away > 0) * (terrace.cliff is not None)
        self.shade = np.maximum(self.shade * (1 - share), 0.7 * foot)
        is_shore = self.heights <= BED
        self.heights = self.heights + (terrace.height - self.heights) * share
        sunny = 0.24 * grid.step(away, -0.7, 0) if terrace.is_grassy else -0.5 * (1 - share)
        top = ramp(self._mottle * 1.2 - 0.12 + sunny, terrace.colours)
        cover = np.where(is_shore, 1, grid.step(away, terrace.slope + 0.05, terrace.slope * 0.6))
        self.colours = mixed(self.colours, top, cover)
        if terrace.cliff:
            face = ramp(0.1 + 0.2 * share, terrace.cliff.colours)
            self.colours = mixed(self.colours, face, cover * grid.step(away, 0, 0.04))
        self.grass = np.where(share > 0.5, float(terrace.is_grassy), self.grass)
        self.offshore = np.minimum(self.offshore, away - terrace.slope * 0.7)

    def _carry(self, network: Network) -> None:
        for route in network.routes.values():
            away, level = grid.nearest(route.points[::2], 1.2)
            self._level(away - HALF_WIDTH, level)
        for pixel, height in network.levels.items():
            x, _y, z = view.to_model(pixel, height)
            self._level(np.hypot(grid.X - x, grid.Z - z) - PAD, np.full(grid.X.shape, height))
        self.shade = np.maximum(self.shade, 0.42 * grid.step(self.trailside, 0.2, 0))

    def _level(self, away: Points, level: Points) -> None:
        rise = level - 0.05 - 0.12 * grid.step(away, 0, -0.08) - self.heights
        is_banked = grid.step(self.offshore, 0, -0.2) * grid.step(rise, 0.9, 0.6)
        self.heights += rise * grid.step(away, SHOULDER, 0.03) * np.where(rise > 0, is_banked, 1)
        self.trail_heights = np.where(away < self.trailside, level, self.trail_heights)
        self.trailside = np.minimum(self.trailside, away)

    def spot(self, pixel: Pixel) -> Points:
        """The point of the ground, or of y = 0 round it, that is seen at a pixel."""
        ray = view.to_model(pixel, np.arange(self.heights.max() + 0.01, 0, -0.01))
        hits = np.flatnonzero(grid.sample(self.heights, ray) >= ray[:, 1])
        return np.asarray(ray[hits[0]]) if len(hits) else view.to_model(pixel, 0)

    def stamp(self, field: Points, at: Points, radius: float, strength: float = 1) -> None:
        """Raise a field, such as `shade` or `rocks`, in a soft disc about a point."""
        near = grid.window(at[0], at[2], radius)
        away = np.hypot(grid.X[near] - at[0], grid.Z[near] - at[2])
        field[near] = np.maximum(field[near], strength * grid.step(away, radius, radius * 0.45))

    def paint(self, outline: Sequence[Pixel], colours: Colours, feather: float = 0.12) -> None:
        """Colour a bare patch of the ground, such as a yard or a field, on one terrace."""
        line = view.curve(outline, 14, is_closed=True)
        x, y = line.mean(axis=0)
        away = grid.outside(view.to_model(line, self.spot((x, y))[1]))
        share = grid.step(away + 0.4 * (self._mottle - 0.5), feather, -feather)
        self.colours = mixed(self.colours, ramp(self._mottle, colours), share)
        self.grass *= 1 - share

    def build(self) -> None:
        colours = mixed(self.colours, self.colours * SHADE, self.shade)
        grid.surface(self.heights, colours, UNLIT, self.heights - BED - 0.06)
        self._grow_tufts(colours)

    def _grow_tufts(self, colours: Points) -> None:
        chance = generator()
        is_level = np.hypot(*np.gradient(self.heights)) < grid.STEP * 0.7
        lushness = self.grass * is_level * (self.trailside > 0.06) * grid.noise(0.8) ** 3
        cells = np.flatnonzero(chance.random(lushness.shape) < lushness * TUFTS / 1e5)
        roots = np.dstack((grid.X, self.heights, grid.Z)).reshape(-1, 3)[cells]
        blade = np.array(((-0.022, 0, 0), (0.022, 0, 0), (0.014, 0.07, 0), (0, 0.12, -0.02)))
        blades = np.array([blade + np.outer(blade[:, 1] + 0.04, (x, 0, 0)) for x in (-0.6, 0, 0.6)])
        vertices = roots[:, None] + blades.reshape(-1, 3) * chance.uniform(
            0.6, 1.2, (len(cells), 1, 1)
        )
        tips = 0.9 + np.outer(blades[..., 1].ravel(), (4.5, 3.5, 2, 1))
        dye = (colours.reshape(-1, 4)[cells, None] * tips).clip(0, 1)
        dye[..., 3] = 1
        faces = np.arange(vertices.size // 3).reshape(-1, 4)
        quads(vertices.reshape(-1, 3), faces, dye, DYED).visible_shadow = False
