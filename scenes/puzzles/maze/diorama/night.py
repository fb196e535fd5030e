"""The light in a fog maze: dark where nothing has been seen, moonlit elsewhere, and Pip's lamp."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from game.core.grid import Cell, Size
from scenes.puzzles.maze.camera import Scale
from scenes.puzzles.maze.exploration import Exploration
from scenes.render import surfaces
from scenes.ui.colours import WHITE

MOONLIGHT = "#2058ff"
"""The light on what has been seen. It shows brightness, and no colour."""
MOONLIT_TINT = "#7898f0"
"""What a sprite is multiplied by, to look the same."""
COLOUR_BY_MOONLIGHT = "#60605c"
LAMPLIGHT = "#fff0bc"
"""The light that shows colour: far from any lamp, and beside one."""
LAMP_CELLS = 5
LANTERN_CELLS = 2.2
"""How far the light of Pip's lamp reaches, and that of a lantern in the scene."""
BRIGHT_SHARE = 0.36
"""The share of that reach in which it is at its brightest."""
LANTERN_STRENGTH = 0.65
SEEN_CELLS = (0.7, 2.1)
"""How far from the middle of a room that has been seen it is wholly clear, and wholly dark."""
WALL_LIFT = 0.35
"""Walls stand up, so what is clear lies this many cells higher on screen than the floor does."""
MIST_CELLS = 16
PLAIN_MIST = "#64686e"
SAMPLES = 32


def _smoothstep(distance: float, near: float, far: float) -> float:
    """1 up to `near`, and from there falling smoothly to 0 at `far`."""
    share = min(1, max(0, (far - distance) / (far - near)))
    return share * share * (3 - 2 * share)


def _nearness(cells_from_lamp: float, reach: float) -> float:
    return _smoothstep(cells_from_lamp, reach * BRIGHT_SHARE, reach)


def tint_at(cells_from_lamp: float) -> Color:
    """The colour by which to multiply a sprite, so that it is lit as the scene round it is."""
    return Color(MOONLIT_TINT).lerp(LAMPLIGHT, _nearness(cells_from_lamp, LAMP_CELLS))


def _clearness_at(x: float, y: float) -> Color:
    """From white to black, at an offset in cells from a room that has been seen."""
    distance = math.pow(x**4 + y**4, 1 / 4)  # a square with round corners
    return Color("black").lerp(WHITE, _smoothstep(distance, *SEEN_CELLS))


def _pool(scale: Scale, cells: float, colour_at: Callable[[float, float], Color]) -> Surface:
    """A picture that reaches so many cells each way, of the colour at each offset in cells."""
    small = surfaces.new_opaque((SAMPLES + 1, SAMPLES + 1))
    for x, y in product(range(SAMPLES + 1), repeat=2):
        small.set_at((x, y), colour_at(*((2 * along / SAMPLES - 1) * cells for along in (x, y))))
    return surfaces.smooth_scale(small, [round(2 * cells * pixels) for pixels in scale])


def _pool_of_light(scale: Scale, reach: float, strength: float = 1) -> Surface:
    def colour_at(x: float, y: float) -> Color:
        brightness = strength * _nearness(math.hypot(x, y), reach)
        return Color(COLOUR_BY_MOONLIGHT).lerp(LAMPLIGHT, brightness)

    return _pool(scale, reach, colour_at)


def _filled(area: Rect, colour: str) -> Surface:
    picture = surfaces.new_opaque(area.size)
    picture.fill(colour)
    return picture


def _centred(picture: Surface, middles: Iterable[Cell], area: Rect) -> list[tuple[Surface, Cell]]:
    """A picture with its corner in the area, once for each of these pixels of the scene."""
    left, top = area.x + picture.width // 2, area.y + picture.height // 2
    return [(picture, (x - left, y - top)) for x, y in middles]


class Light(NamedTuple):
    """What a picture is multiplied by, and what its grey copy is. The two are then added."""

    on_colour: Surface
    on_grey: Surface


def _light_of(lamps: Surface) -> Light:
    """The light of some lamps, with the moon's as far as they leave room for it."""
    moon = _filled(lamps.get_rect(), WHITE)
    moon.blit(pygame.transform.grayscale(lamps), special_flags=pygame.BLEND_RGB_SUB)
    moon.blit(_filled(lamps.get_rect(), MOONLIGHT), special_flags=pygame.BLEND_RGB_MULT)
    return Light(lamps, moon)


@lru_cache(maxsize=1)
def _moonlight(size: Size) -> Light:
    return _light_of(_filled(Rect((0, 0), size), COLOUR_BY_MOONLIGHT))


class Night:
    """The night's pictures at one scale. `Chunks` has it darken and light what has been painted.

    Its areas are in the scene's pixels, as a `Painter`'s are.
    """

    def __init__(self, scale: Scale, is_plain: bool) -> None:
        """A plain night, for high contrast, has no tint, and is flat grey where it is dark."""
        self._scale = scale
        self._is_plain = is_plain
        self._clearing = _pool(scale, SEEN_CELLS[1], _clearness_at)
        self._lamplight = _light_of(_pool_of_light(scale, LAMP_CELLS))
        self._lantern_light = _pool_of_light(scale, LANTERN_CELLS, LANTERN_STRENGTH)
        mist = surfaces.opaque(surfaces.load("effects/mist"))
        self._mist = surfaces.smooth_scale(mist, [MIST_CELLS * pixels for pixels in scale])

    def mist(self, area: Rect) -> Surface:
        """A new picture of an area that is wholly unseen."""
        mist = _filled(area, PLAIN_MIST)
        if not self._is_plain:
            surfaces.tile(mist, self._mist, area.topleft)
        return mist

    def hides_all_of(self, area: Rect, exploration: Exploration) -> bool:
        return not any(self._clear_rooms(area, exploration))

    def darken(self, picture: Surface, area: Rect, exploration: Exploration) -> None:
        """Sink the rooms that have not been seen in darkness and mist."""
        clear = _filled(area, "black")
        middles = self._clear_rooms(area, exploration)
        clear.fblits(_centred(self._clearing, middles, area), pygame.BLEND_RGB_MAX)
        mist = self.mist(area)
        # The brightest billows reach furthest into the clear, and doubling makes their edge crisp.
        clear.blit(pygame.transform.grayscale(mist), special_flags=pygame.BLEND_RGB_SUB)
        for _doubling in range(2):
            clear.blit(clear.copy(), special_flags=pygame.BLEND_RGB_ADD)
        unclear = _filled(area, WHITE)
        unclear.blit(clear, special_flags=pygame.BLEND_RGB_SUB)
        mist.blit(unclear, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(clear, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(mist, special_flags=pygame.BLEND_RGB_ADD)

    def _clear_rooms(self, area: Rect, exploration: Exploration) -> Iterator[Cell]:
        """The middle of each room near the area that is seen, outside the maze, or the gate's."""
        cells = self._scale.cells_in(area, math.floor(SEEN_CELLS[1]))
        xs, ys = range(cells.left | 1, cells.right, 2), range(cells.top | 1, cells.bottom, 2)
        for x, y in product(xs, ys):
            is_outside = not exploration.grid.is_open((x, y))
            if is_outside or exploration.has_seen((x, y)) or (x, y) == exploration.layout.exit:
                yield self._scale.pixel_of((x, y - WALL_LIFT))

    def moonlight(self, picture: Surface, area: Rect, lanterns: Iterable[Cell]) -> None:
        """Light a picture by the moon, and by lanterns at these pixels of the scene."""
        self._shine(picture, area, lanterns, _moonlight(area.size))

    def lamplit_area(self, lamp: Cell) -> Rect:
        """The area that Pip's lamp lights from a pixel of the scene."""
        return self._lamplight.on_colour.get_rect(center=lamp)

    def lamplight(self, picture: Surface, area: Rect, lanterns: Iterable[Cell]) -> None:
        """Light a picture of the lamplit area. At its edges, that is the same as moonlight."""
        self._shine(picture, area, lanterns, self._lamplight)

    def _shine(self, picture: Surface, area: Rect, lanterns: Iterable[Cell], light: Light) -> None:
        if self._is_plain:
            return
        reach = area.inflate(self._lantern_light.size)
        if near := list(filter(reach.collidepoint, lanterns)):
            brighter = light.on_colour.copy()
            brighter.fblits(_centred(self._lantern_light, near, area), pygame.BLEND_RGB_MAX)
            light = _light_of(brighter)
        grey = pygame.transform.grayscale(picture)
        grey.blit(light.on_grey, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(light.on_colour, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
