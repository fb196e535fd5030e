"""A world's island: where its stops, paths and things lie on its picture, and how it is lit."""

import json
import math
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import pygame
from pygame import FRect as Box

from assets import ASSETS
from game.core.grid import Size
from game.core.kind import Kind
from game.player.progress import Progress, trails
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui.look import WORLDS

ISLAND_SIZE = (2400, 1500)
"""The size of an island's picture. Places on an island are in its pixels."""
SPARE_ROW = Box(600, 1270, 1200, 0)
SPARE_ROW_GAP = 150
"""A trail that an island was not modelled for gets a row off its shore, this far above the last."""
LIGHT_REACH = 380
"""The radius of the pool of daylight round a stop that is won."""
BRIGHTEST_POOL = 0.9
FIRST_GLOW = 0.15
GLOW_PER_WIN = 0.015
"""The share of the day that the whole island has at first, and that each win adds."""
PIXELS_PER_LIGHT_CELL = 60
"""Daylight is worked out on a grid this coarse, and then smoothed."""
HAZE = (190, 190, 220, 40)
"""The tint and the opacity of the blurred copy of an island that lies over its scenery."""
HAZE_SIZE = (60, 38)
PIXELS_PER_HAZE_CELL = 8
PATH_REACH = 44


class Stop(NamedTuple):
    """A level's place on an island."""

    level: Kind
    at: Point


class Fixture(NamedTuple):
    """A sprite that stands on an island."""

    picture: str
    """Its name in assets/."""
    box: Box
    motion: str = "still"


class Daylight(NamedTuple):
    """How far an island has come from dusk to day."""

    pools: tuple[Point, ...]
    """The stops that are won."""
    is_full: bool

    def at(self, point: Point) -> float:
        """The share of the day, from 0 to 1, at a point of the island."""
        if self.is_full:
            return 1
        distance = min((math.dist(point, pool) for pool in self.pools), default=math.inf)
        in_pool = min(BRIGHTEST_POOL, 2 * (1 - distance / LIGHT_REACH))
        return max(in_pool, FIRST_GLOW + GLOW_PER_WIN * len(self.pools))


class Island:
    """One world's map as it was modelled. docs/assets.md explains the file that it reads."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.world = WORLDS[number]
        plan = _read_plan(self.world.name)
        self.stops = _stops_of(number, plan["stops"])
        self.start: Point = tuple(plan["start"])
        self.paths: list[list[Point]] = list(plan["paths"].values())
        self.resident_feet: Point = tuple(plan["resident"])
        self.boss_feet: Point = tuple(plan["boss"])
        self.lens: Point = tuple(plan["beacon"]["lens"])
        self.lamps: list[Point] = plan["lamps"]
        self.dusk_tint: str = plan["dusk_tint"]
        self.things = [self._fixture(entry) for entry in plan["things"]]
        self.wish = self._fixture(plan["wish"])
        self.life = [self._fixture(entry) for entry in plan["life"]]
        self._beacon_box = Box(plan["beacon"]["box"])

    def _fixture(self, entry: dict[str, Any]) -> Fixture:
        return Fixture(self.picture_name(entry["name"]), Box(entry["box"]), entry["motion"])

    def picture_name(self, part: str) -> str:
        return f"islands/{self.world.name}/{part}"

    def beacon(self, is_lit: bool) -> Fixture:
        picture = self.picture_name("beacon-lit" if is_lit else "beacon-dark")
        return Fixture(picture, self._beacon_box)

    def stop_of(self, level: Kind) -> Stop:
        return next(stop for stop in self.stops if stop.level == level)

    def daylight(self, progress: Progress) -> Daylight:
        if progress.is_lit(self.number):
            return Daylight((), is_full=True)
        won = (stop.at for stop in self.stops if progress.is_finished(stop.level))
        return Daylight(tuple(won), is_full=False)

    def picture(self, daylight: Daylight, size: Size) -> Art:
        return _island_art(self.world.name, daylight, size)


@cache
def _read_plan(world: str) -> Any:
    return json.loads((ASSETS / "islands" / world / "island.json").read_bytes())


def _stops_of(world: int, modelled: dict[str, list[Point]]) -> list[Stop]:
    """Every trail's stops in a world, at their modelled places or else in a spare row."""
    stops = []
    spare_y = SPARE_ROW.y
    for mode, trail in trails().items():
        levels = trail.levels_in(world)
        places = modelled.get(mode, [])
        if len(places) != len(levels):
            pitch = SPARE_ROW.width / max(1, len(levels))
            places = [(SPARE_ROW.x + (n + 0.5) * pitch, spare_y) for n in range(len(levels))]
            spare_y -= SPARE_ROW_GAP
        stops += [Stop(level, (x, y)) for level, (x, y) in zip(levels, places, strict=True)]
    return stops


@slow_art
def _island_art(world: str, daylight: Daylight, size: Size) -> pygame.Surface:
    """Draw an island, with its day laid over its dusk as far as the light reaches."""

    def scaled(name: str) -> pygame.Surface:
        return surfaces.smooth_scale(surfaces.load(f"islands/{world}/{name}"), size)

    picture = surfaces.opaque(scaled("day" if daylight.is_full else "dusk"))
    if not daylight.is_full:
        _lay_over(picture, scaled("day"), _daylight_mask(daylight))
    blur = surfaces.with_alpha(surfaces.smooth_scale(picture, HAZE_SIZE))
    haze = surfaces.smooth_scale(blur, size)
    _lay_over(picture, haze, _haze_mask(_read_plan(world)["paths"].values()))
    return picture


def _lay_over(picture: pygame.Surface, layer: pygame.Surface, mask: pygame.Surface) -> None:
    layer.blit(surfaces.smooth_scale(mask, layer.size), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(layer)


def _daylight_mask(daylight: Daylight) -> pygame.Surface:
    mask = surfaces.new_transparent([side // PIXELS_PER_LIGHT_CELL for side in ISLAND_SIZE])
    for y in range(mask.height):
        for x in range(mask.width):
            at = (x + 0.5) * PIXELS_PER_LIGHT_CELL, (y + 0.5) * PIXELS_PER_LIGHT_CELL
            mask.set_at((x, y), (255, 255, 255, round(255 * daylight.at(at))))
    return mask


def _haze_mask(paths: Iterable[list[Point]]) -> pygame.Surface:
    """The mask of a haze that calms the scenery, and leaves the paths clear."""
    mask = surfaces.new_transparent([side // PIXELS_PER_HAZE_CELL for side in ISLAND_SIZE])
    mask.fill(HAZE)
    for path in paths:
        for point in path:
            centre = pygame.Vector2(point) / PIXELS_PER_HAZE_CELL
            pygame.draw.circle(mask, (255, 255, 255, 0), centre, PATH_REACH / PIXELS_PER_HAZE_CELL)
    return mask
