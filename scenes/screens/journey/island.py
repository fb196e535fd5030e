"""A world's island: a path for each trail, and the *things* (scenery) that wins add to it."""

import json
import math
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import pygame

from assets import ASSETS
from game.core.grid import Size
from game.core.kind import Kind
from game.player.progress import trails
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui.look import WORLDS, World

ISLAND_SIZE = (1560, 900)
"""The size of an island's picture. Places on an island are in its pixels."""
PAINTED_TRAILS = 3
THINGS_PER_TRAIL = 5
"""Each picture has this many paths, and for each this many things, however long its trail is."""
SPARE_PATH_ENDS = 200, 1220
SPARE_PATH_Y = 965
SPARE_PATH_GAP = 230
"""A further trail gets a straight path off the island's shore, this far below the last."""
THING_FOOT = (0.5, 1)
"""The anchor of a thing's picture: the middle of its bottom edge."""
DUSK_TINT = "#9490e6"
LIGHT_REACH = 330
"""The radius of the daylight round a stop that is won."""
PIXELS_PER_LIGHT_CELL = 20
"""Daylight is worked out on a grid this coarse, and then smoothed."""


class Stop(NamedTuple):
    """A level's place on the map."""

    level: Kind
    world: int
    trail: int
    place: int
    """Its number along the trail in this world, from 1. The plaza, where trails begin, is 0."""
    trail_length: int
    """How many stops its trail has in this world."""

    @classmethod
    def of(cls, level: Kind) -> "Stop":
        """The stop of a level, which must be on a trail."""
        trail = trails()[level.mode]
        world = trail.world_of(level)
        assert world is not None, level
        levels = trail.levels_in(world)
        number = list(trails()).index(level.mode)
        return cls(level, world, number, levels.index(level) + 1, len(levels))

    @property
    def thing(self) -> int | None:
        """Which of its trail's things a win here adds to the island, if any.

        They are spread evenly from the trail's first stop to its last.
        """
        if self.trail >= PAINTED_TRAILS:
            return None
        gaps = self.trail_length - 1
        things = {1 + n * gaps // (THINGS_PER_TRAIL - 1): n for n in range(THINGS_PER_TRAIL)}
        return things.get(self.place)


class Island:
    """One world's stops, and where they and their things lie on its picture."""

    def __init__(self, number: int) -> None:
        self.world = WORLDS[number]
        levels = [level for trail in trails().values() for level in trail.levels_in(number)]
        self.stops = [Stop.of(level) for level in levels]
        self._trail_lengths = {stop.trail: stop.trail_length for stop in self.stops}
        self._plan = _read_plan(self.world.name)

    @property
    def size(self) -> Size:
        """The size of the island's picture, with room under it for any further trails."""
        width, height = ISLAND_SIZE
        further_trails = max(0, len(trails()) - PAINTED_TRAILS)
        return width, height + SPARE_PATH_GAP * further_trails

    def point(self, trail: int, place: float) -> Point:
        """The point of a trail's path at a stop's place, or between two."""
        path = self._path(trail)
        index, share = divmod(place / self._trail_lengths.get(trail, 1) * (len(path) - 1), 1)
        point = pygame.Vector2(path[int(index)])
        if share:
            point = point.lerp(path[int(index) + 1], share)
        return point.x, point.y

    def spacing(self, stop: Stop) -> float:
        """The least distance from left to right between two neighbours on a stop's trail."""
        xs = [self.point(stop.trail, place)[0] for place in range(1, stop.trail_length + 1)]
        return min((right - left for left, right in pairwise(xs)), default=math.inf)

    def _path(self, trail: int) -> list[Point]:
        """The points of a trail's path, from the plaza to its last stop."""
        if trail < PAINTED_TRAILS:
            return list(self._plan["paths"][trail])
        y = SPARE_PATH_Y + SPARE_PATH_GAP * (trail - PAINTED_TRAILS)
        return [(x, y) for x in SPARE_PATH_ENDS]

    def stops_with_things(self) -> list[Stop]:
        """The stops that add a thing, from the back of the island to its front."""
        stops = [stop for stop in self.stops if stop.thing is not None]
        return sorted(stops, key=lambda stop: self.site(stop)[0][1])

    def site(self, stop: Stop) -> tuple[Point, int]:
        """The point on which a stop's thing stands, and the side of its square picture."""
        x, y, side = self._plan["things"][stop.trail][stop.thing]
        return (x, y), side

    def picture(self, won: list[Stop], size: Size) -> Art:
        """The island at dusk, but for a pool of daylight round each stop that is won."""
        if won == self.stops:
            return _island_art(self.world.name, None, size)
        plaza = self.point(0, 0)
        lights = [self.point(stop.trail, stop.place) for stop in won]
        return _island_art(self.world.name, (plaza, *lights), size)


@cache
def _read_plan(world: str) -> Any:
    """The paths and the sites of things on a world's picture."""
    return json.loads((ASSETS / "maps" / f"{world}.json").read_bytes())


def thing_art(stop: Stop, side: int) -> Art:
    """The thing that a stop adds to its island. The stop must have one."""
    assert stop.thing is not None
    frame = stop.trail * THINGS_PER_TRAIL + stop.thing
    return _thing_from_sheet((WORLDS[stop.world], frame), (side, side))


@slow_art
def _thing_from_sheet(world_and_frame: tuple[World, int], size: Size) -> pygame.Surface:
    """One frame of a world's sheet of things."""
    world, frame = world_and_frame
    sheet = surfaces.load(f"maps/{world.name}-things")
    part = surfaces.frame_of(sheet.size, (THINGS_PER_TRAIL, PAINTED_TRAILS), frame)
    return surfaces.smooth_scale(sheet.subsurface(part), size)


@slow_art
def _island_art(world: str, lights: tuple[Point, ...] | None, size: Size) -> pygame.Surface:
    """Draw an island at dusk, with daylight round each of `lights`. With None, it is all day."""
    day = surfaces.smooth_scale(surfaces.load(f"maps/{world}"), size)
    if lights is None:
        return day
    dusk = day.copy()
    dusk.blit(surfaces.tinted(pygame.transform.grayscale(day), "#ffffff", 0.25))
    mask = surfaces.new_transparent([side // PIXELS_PER_LIGHT_CELL for side in ISLAND_SIZE])
    for y in range(mask.height):
        for x in range(mask.width):
            at = (x + 0.5) * PIXELS_PER_LIGHT_CELL, (y + 1.5) * PIXELS_PER_LIGHT_CELL
            nearness = 1 - min(math.dist(at, light) for light in lights) / LIGHT_REACH
            mask.set_at((x, y), (255, 255, 255, round(255 * min(1, max(0, 2 * nearness)))))
    day.blit(surfaces.smooth_scale(mask, size), special_flags=pygame.BLEND_RGBA_MULT)
    surfaces.tinted(dusk, DUSK_TINT).blit(day)
    return dusk
