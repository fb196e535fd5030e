"""An island while it is being built: its land and trails, and the scenery that is put on them."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import bpy
import numpy as np
from PIL import Image, ImageDraw

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place
from assets.source.dioramas.kit.stage import LAMP
from assets.source.islands.kit import cliffs, grid, measures, paving, rules, view, water
from assets.source.islands.kit.island import Island, Model
from assets.source.islands.kit.routes import Network
from assets.source.islands.kit.terrain import Terrain
from assets.source.islands.kit.view import Box, Pixel

SAMPLES = 500
TALL = 0.3
"""What is lower than this hides nothing."""
MOST_HIDING = 0.04
"""The share of a model that may be seen in front of a trail."""
TRIES = 60


class Prototype(NamedTuple):
    """A model that is built once, and shown wherever it is put."""

    collection: Any
    points: Points
    """Some of its vertices."""
    lamps: Points
    radius: float


def _prototype(model: Model) -> Prototype:
    workshop = bpy.context.scene.collection
    solid = group(model())
    points = measures.vertices_of(solid)
    parts = [solid, *solid.children_recursive]
    lamps = [part.matrix_world.translation[:] for part in parts if part.name.startswith(LAMP)]
    collection = bpy.data.collections.new("prototype")
    for part in parts:
        collection.objects.link(part)
        workshop.objects.unlink(part)
    some = points[np.random.default_rng(0).integers(len(points), size=SAMPLES)]
    radius = float(np.percentile(np.hypot(some[:, 0], some[:, 2]), 85))
    return Prototype(collection, some, np.array(lamps).reshape(-1, 3), radius)


def _posed(points: Points, at: Points, scale: float, turn: float) -> Points:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return np.asarray(points @ np.array(((cos, 0, -sin), (0, 1, 0), (sin, 0, cos))) * scale + at)


def _share_over(mask: Image.Image, points: Points) -> float:
    pixels = np.clip(view.to_pixels(points), 0, (view.WIDTH - 1, view.HEIGHT - 1)).astype(int)
    return sum(mask.getpixel((x, y)) != 0 for x, y in pixels.tolist()) / SAMPLES


class Site:
    """The land and trails of an island, in the studio, ready for its scenery."""

    def __init__(self, island: Island, boxes: Mapping[str, Box]) -> None:
        self.island = island
        self.network = Network(island)
        self.faults = rules.faults(island, self.network, boxes)
        self.terrain = Terrain(island.terraces, self.network)
        cliffs.face(self.terrain, island.terraces)
        paving.pave(self.terrain, self.network, island)
        self.lamps: list[Points] = []
        """The points of the model that glow at dusk."""
        self.surround: list[Solid] = []
        """What is left out when the island is shown alone."""
        self.underlay: list[Solid] = []
        """What is shown only then."""
        self._prototypes: dict[Model, Prototype] = {}
        self._taken: list[tuple[float, float, float]] = []
        self._trails = self._trail_mask()
        self._reserved = self._reserved_mask(boxes)

    def _trail_mask(self) -> Image.Image:
        mask = Image.new("1", (view.WIDTH, view.HEIGHT))
        draw = ImageDraw.Draw(mask)
        for route in self.network.routes.values():
            for x, y in route.pixels.tolist():
                draw.ellipse((x - 33, y - 23, x + 33, y + 23), 1)
        for x, y in self.network.levels:
            draw.ellipse((x - 66, y - 50, x + 66, y + 50), 1)
        return mask

    def _reserved_mask(self, boxes: Mapping[str, Box]) -> Image.Image:
        """The trails, with the stops' stars and the ground under each sprite and figure."""
        mask = self._trails.copy()
        draw = ImageDraw.Draw(mask)
        for x, y in self.network.levels:
            draw.ellipse((x - 70, y - 20, x + 70, y + 84), 1)
        bodies = [measures.body_of(box) for name, box in boxes.items() if "life" not in name]
        figures = map(measures.figure_box, (self.island.resident, self.island.boss))
        for left, top, width, height in (*bodies, *figures):
            foot = top + height
            draw.ellipse((left, foot - min(height, width * 0.7), left + width, foot + 10), 1)
        return mask

    def keep_clear(self, outline: Sequence[Pixel]) -> None:
        """Let nothing that is scattered be seen within these control points."""
        corners = view.curve(outline, 20, is_closed=True).ravel().tolist()
        ImageDraw.Draw(self._reserved).polygon(corners, 1)

    def _prototype(self, model: Model) -> Prototype:
        if model not in self._prototypes:
            self._prototypes[model] = _prototype(model)
        return self._prototypes[model]

    def put(
        self,
        model: Model,
        pixel: Pixel,
        scale: float = 1,
        turn: float = 0,
        height: float | None = None,
    ) -> Solid:
        """Stand a model on the ground that is seen at a pixel, or else at a height.

        The same callable is built only once, however often it is put.
        """
        at = self.terrain.spot(pixel) if height is None else view.to_model(pixel, height)
        prototype = self._prototype(model)
        points = _posed(prototype.points, at, scale, turn)
        if _share_over(self._trails, points[points[:, 1] > at[1] + TALL]) > MOST_HIDING:
            self.faults.append(f"the scenery at {pixel} hides a trail")
        radius = prototype.radius * scale
        if height is None:
            self._taken.append((at[0], at[2], radius))
            if at[1] > 0:
                self.terrain.stamp(self.terrain.shade, at, radius * 1.45, min(0.6, radius * 1.4))
        self.lamps += list(_posed(prototype.lamps, at, scale, turn))
        copy = place(group(), tuple(at), (0, turn, 0), scale)
        copy.instance_type = "COLLECTION"
        copy.instance_collection = prototype.collection
        return copy

    def scatter(
        self,
        models: Sequence[Model],
        count: int,
        within: Sequence[Pixel] | None = None,
        scale: tuple[float, float] = (0.8, 1.2),
        heights: tuple[float, float] = (0.05, 99),
        spacing: float = 0.8,
        turn: float = 40,
    ) -> None:
        """Put up to `count` models on level ground, clear of trails, sprites and other scenery.

        `within` is control points round where they may stand. `heights` of (0, 0) is off the
        land. At a `spacing` of 1 they just touch, and at less they overlap.
        """
        outline = view.curve(within, 30, is_closed=True) if within else None
        low, high = (-60, -20), (view.WIDTH + 60, view.HEIGHT + 150)
        if outline is not None:
            low, high = outline.min(axis=0), outline.max(axis=0)
        for _ in range(count * TRIES):
            pixel = random.uniform(low[0], high[0]), random.uniform(low[1], high[1])
            if outline is not None and not view.is_within(np.array(pixel), outline):
                continue
            at, model = self.terrain.spot(pixel), random.choice(models)
            size, heading = random.uniform(*scale), random.uniform(-turn, turn)
            if heights[0] <= at[1] <= heights[1] and self._fits(model, at, size, heading, spacing):
                self.put(model, pixel, size, heading)
                if (count := count - 1) == 0:
                    return

    def _fits(self, model: Model, at: Points, scale: float, turn: float, spacing: float) -> bool:
        prototype = self._prototype(model)
        radius = prototype.radius * scale
        around = at + np.array(((1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1))) * radius * 0.5
        if np.abs(grid.sample(self.terrain.heights, around).clip(0) - at[1]).max() > 0.14:
            return False
        if grid.sample(self.terrain.rocks, at) > (0.95 if at[1] > 0 else 0.5):
            return False
        if any(
            math.hypot(x - at[0], z - at[2]) < (r + radius) * spacing for x, z, r in self._taken
        ):
            return False
        return _share_over(self._reserved, _posed(prototype.points, at, scale, turn)) == 0

    @contextmanager
    def surrounding(self) -> Iterator[None]:
        """What is built or put within this is left out when the island is shown alone."""
        before = set(bpy.context.scene.objects)
        yield
        self.surround += [solid for solid in bpy.context.scene.objects if solid not in before]

    def finish(self) -> None:
        """Build the ground and the water, which take their shade from the scenery."""
        self.terrain.build()
        if self.island.sea:
            colours = water.colours_of(self.island.sea, self.terrain)
            self.surround.append(water.open_water(colours))
            self.underlay.append(water.puddle(colours, self.terrain))
