"""A world's map: an island with three trails, and the thing that each level won adds to it."""

import json
import math
from functools import cache
from typing import NamedTuple

import pygame

from assets import ASSETS
from game.core.grid import Size
from game.core.kind import Kind
from game.core.levels import world_of
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui.look import WORLDS, World
from tests.support import LEVELS_PER_WORLD
from tests.support.results import TRAILS

SIZE = (1560, 900)
"""Places on an island are in its picture's pixels."""
THING_FOOT = (0.5, 1)
DUSK, LIGHT_REACH, PIXELS_PER_LIGHT_CELL = "#9490e6", 330, 20


class Stop(NamedTuple):
    level: Kind
    trail: int
    place: int
    """From 1. The plaza, where the trails begin, is 0."""

    @classmethod
    def of(cls, level: Kind) -> "Stop":
        return cls(level, list(TRAILS).index(level.mode), (level.level - 1) % LEVELS_PER_WORLD + 1)


class Island:
    def __init__(self, number: int) -> None:
        self.world = WORLDS[number]
        plan = json.loads((ASSETS / "maps" / f"{self.world.name}.json").read_bytes())
        self._paths: list[list[Point]] = plan["paths"]
        self._things: list[list[tuple[int, int, int]]] = plan["things"]
        levels = slice(number * LEVELS_PER_WORLD, (number + 1) * LEVELS_PER_WORLD)
        self.stops = [Stop.of(level) for trail in TRAILS.values() for level in trail[levels]]

    def point(self, trail: int, place: float) -> Point:
        path = self._paths[trail]
        index, share = divmod(place / LEVELS_PER_WORLD * (len(path) - 1), 1)
        here = pygame.Vector2(path[int(index)])
        x, y = here.lerp(path[int(index) + 1], share) if share else here
        return x, y

    def site(self, stop: Stop) -> tuple[Point, int]:
        """Where its thing stands, and how large it is."""
        x, y, side = self._things[stop.trail][stop.place - 1]
        return (x, y), side

    def picture(self, won: list[Stop], size: Size) -> Art:
        """At dusk, but for a pool of daylight round each stop that is won."""
        lights = self.point(0, 0), *(self.point(stop.trail, stop.place) for stop in won)
        return _picture(self.world.name, None if won == self.stops else lights, size)


@cache
def island(number: int) -> Island:
    return Island(number)


def thing(level: Kind, side: int) -> Art:
    stop = Stop.of(level)
    frame = stop.trail * LEVELS_PER_WORLD + stop.place - 1
    return _thing((WORLDS[world_of(level.level)], frame), (side, side))


@slow_art
def _thing(which: tuple[World, int], size: Size) -> pygame.Surface:
    sheet = surfaces.load(f"maps/{which[0].name}-things")
    frame = surfaces.frame_of(sheet.size, (LEVELS_PER_WORLD, len(TRAILS)), which[1])
    return surfaces.smooth(sheet.subsurface(frame), size)


@slow_art
def _picture(world: str, lights: tuple[Point, ...] | None, size: Size) -> pygame.Surface:
    day = surfaces.smooth(surfaces.load(f"maps/{world}"), size)
    if lights is None:
        return day
    dusk = day.copy()
    dusk.blit(surfaces.tinted(pygame.transform.grayscale(day), "#ffffff", 0.25))
    mask = surfaces.clear([side // PIXELS_PER_LIGHT_CELL for side in SIZE])
    for y in range(mask.height):
        for x in range(mask.width):
            at = (x + 0.5) * PIXELS_PER_LIGHT_CELL, (y + 1.5) * PIXELS_PER_LIGHT_CELL
            nearness = 1 - min(math.dist(at, light) for light in lights) / LIGHT_REACH
            mask.set_at((x, y), (255, 255, 255, round(255 * min(1, max(0, 2 * nearness)))))
    day.blit(surfaces.smooth(mask, size), special_flags=pygame.BLEND_RGBA_MULT)
    surfaces.tinted(dusk, DUSK).blit(day)
    return dusk
