"""The light over a whole place: sunbeams, cloud shadow, and shade far from the maze."""

import math
from collections.abc import Callable
from itertools import product

import pygame
from pygame import Color, Rect, Surface

from game.core.grid import Grid
from scenes.board.dioramas import HIGH_CONTRAST
from scenes.devices.events import Point
from scenes.puzzles.maze.diorama.kit import Kit
from scenes.render import surfaces
from scenes.ui.colours import WHITE

STEP = 32
"""The pixels between the points at which the light is worked out."""
CLOUD_SHADE = 0.2
FAR_SHADE = 0.6
"""The shares of the world's shade: under a cloud, and far from the maze."""
FAR_CELLS = 4
SUNBEAM = "#2c1e04"
"""What the brightest sunbeam adds."""


class Daylight:
    """Lights what a `Painter` has painted, unevenly, so that the ground does not seem to repeat."""

    def __init__(self, grid: Grid, kit: Kit, size: float) -> None:
        """Its patches are enlarged by `size`, as the props are."""
        self._grid = grid
        self._scale = kit.scale
        self._size = size
        self._shade = Color(kit.index.shade)
        self._is_plain = kit.index.place == HIGH_CONTRAST

    def shine_on(self, picture: Surface, area: Rect) -> None:
        if not self._is_plain:
            picture.blit(self._sampled(area, self._shade_at), special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(self._sampled(area, self._beam_at), special_flags=pygame.BLEND_RGB_ADD)

    def _sampled(self, area: Rect, colour_at: Callable[[Point], Color]) -> Surface:
        """A smooth picture of an area, from the colour at a few of its places."""
        across, down = self._scale
        samples = surfaces.new_opaque([side // STEP + 1 for side in area.size])
        for x, y in product(range(samples.width), range(samples.height)):
            place = (area.x + x * STEP) / across, (area.y + y * STEP) / down
            samples.set_at((x, y), colour_at(place))
        return surfaces.smooth_scale(samples, area.size)

    def _shade_at(self, place: Point) -> Color:
        x, y = place[0] / self._size, place[1] / self._size
        cloud = math.sin(x * 0.47 + 2 * math.sin(y * 0.31)) * math.sin(y * 0.53 + x * 0.17)
        east_west = max(0, -place[0], place[0] - self._grid.width + 1)
        north_south = max(0, -place[1], place[1] - self._grid.height + 1)
        farness = min(1, math.hypot(east_west, north_south) / self._size / FAR_CELLS)
        shade = CLOUD_SHADE * max(0, cloud + 0.2) + FAR_SHADE * farness
        return Color(WHITE).lerp(self._shade, shade)

    def _beam_at(self, place: Point) -> Color:
        """Beams slant down from the upper left, and fade in and out along their length."""
        x, y = place[0] / self._size, place[1] / self._size
        across, along = x - y, x + y
        beam = max(0, math.sin(across * 1.1 + 1.3 * math.sin(across * 0.43))) ** 2
        return Color("black").lerp(SUNBEAM, beam * (0.5 + 0.5 * math.cos(along * 0.16 - 0.6)))
