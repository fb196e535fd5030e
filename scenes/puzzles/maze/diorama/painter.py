"""Paints any rectangle of a maze's place, unlit: ground, floor, shadows, and all that stands."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import product

import pygame
from pygame import Rect, Surface

from game.core.grid import Cell, Grid
from game.maze.layout import Layout
from scenes.puzzles.maze.diorama.kit import PROP_SIZES, Cutout, Kit
from scenes.puzzles.maze.diorama.surroundings import Surroundings
from scenes.puzzles.maze.diorama.walls import Standing, Walls
from scenes.render import surfaces
from scenes.ui.colours import WHITE

WALL_REACH_CELLS = 3
SHORE_REACH_CELLS = 4
"""The farthest that those sprites show from the cell that they belong to."""
GATE_SETBACK = 0.3
"""How many cells behind the middle of its room the gate stands, and so casts its shadow."""
ROOMS_AROUND = list(product((-2, 0, 2), repeat=2))


class Painter:
    """Paints one maze with one kit. Its rectangles are in pixels from the middle of cell (0, 0)."""

    def __init__(
        self, layout: Layout, kit: Kit, surroundings: Surroundings, is_shown: Callable[[Cell], bool]
    ) -> None:
        """Nothing is painted that tells what lies on a cell that is not shown."""
        self.layout = layout
        self.kit = kit
        self._surroundings = surroundings
        self._is_shown = is_shown
        self._walls = Walls(layout, kit.index, is_shown)
        self._is_at_edge = cache(partial(_is_at_edge, layout.grid))

    def paint(self, area: Rect, standing: Sequence[Standing]) -> Surface:
        """A new picture of that area, given what is `standing_in` it."""
        picture = surfaces.new_opaque(area.size)
        surfaces.tile(picture, self.kit.bodies["ground"].image, area.topleft)
        self._paint_bank(picture, area)
        self._paint_floor(picture, area)
        _add_glow(picture, area, self.kit.gate_glow, self.kit.scale.pixel_of(self.layout.exit))
        shadows = surfaces.new_opaque(area.size)
        shadows.fill(WHITE)
        shadows.fblits(self._placed(standing, self.kit.shadows, area), pygame.BLEND_RGB_MIN)
        picture.blit(shadows, special_flags=pygame.BLEND_RGB_MULT)
        picture.fblits(self._placed(standing, self.kit.bodies, area))
        for lantern in self.lanterns_among(thing for thing in standing if thing.name == "corner"):
            _add_glow(picture, area, self.kit.lantern_glow, lantern)
        return picture

    def lanterns_among(self, standing: Iterable[Standing]) -> list[Cell]:
        """The pixels at which these things glow."""
        scale, sprites = self.kit.scale, self.kit.index.sprites
        of_props = scale.of_props(self._surroundings.size)
        lanterns = []
        for _depth, name, place in standing:
            sizing = of_props if name.startswith(PROP_SIZES) else scale
            for lamp in sprites[name].lamps if name in self.kit.bodies else ():
                offset = sizing.to_pixels(pygame.FRect(lamp, (0, 0)))
                lanterns.append(offset.move(scale.pixel_of(place)).topleft)
        return lanterns

    def standing_in(self, area: Rect) -> list[Standing]:
        """All that may show in an area or cast a shadow there, from farthest to nearest."""
        return sorted(self._standing_in(area))

    def _standing_in(self, area: Rect) -> Iterator[Standing]:
        layout = self.layout
        cells = self.kit.scale.cells_in(area, WALL_REACH_CELLS)
        for post in _every_other(cells.clip(0, 0, layout.grid.width, layout.grid.height), 0):
            yield from self._walls.at_post(post)
        for room in _every_other(cells, 1):
            if room == layout.exit:
                yield Standing(room[1], "gate-shut", (room[0], room[1] - GATE_SETBACK))
            elif room in layout.bridges and self._is_shown(room):
                name = "bridge-across" if layout.bridges[room] else "bridge-down"
                yield Standing(room[1], name, room)
        yield from self._surroundings.near(pygame.FRect(self.kit.scale.cells_in(area, 0)))

    def _placed(
        self, standing: Iterable[Standing], cutouts: Mapping[str, Cutout], area: Rect
    ) -> list[tuple[Surface, Cell]]:
        """The picture of each thing that has one among the cutouts, and its corner in the area."""
        placed = []
        for _depth, name, place in standing:
            if name in cutouts:
                image, (left, top) = cutouts[name]
                x, y = self.kit.scale.pixel_of(place)
                placed.append((image, (x + left - area.x, y + top - area.y)))
        return placed

    def _paint_bank(self, picture: Surface, area: Rect) -> None:
        """Paint the shore round the rooms at the maze's edge, and then the base under them."""
        index = self.kit.index
        at_edge = list(filter(self._is_at_edge, self._rooms_in(area, SHORE_REACH_CELLS)))
        for role in ("shore", "base"):
            if role in index.variants:
                banks = [Standing(0, index.variant_at(role, room), room) for room in at_edge]
                picture.fblits(self._placed(banks, self.kit.bodies, area))

    def _paint_floor(self, picture: Surface, area: Rect) -> None:
        floor = self.kit.bodies["floor"].image
        across, down = self.kit.scale
        for x, y in self._rooms_in(area, 1):
            room = Rect((x - 1) * across, (y - 1) * down, 2 * across, 2 * down)
            part = room.move_to(x=room.x % floor.width, y=room.y % floor.height)
            sheet = self.kit.ice if self._shows_ice((x, y)) else floor
            picture.blit(sheet, room.move(-area.x, -area.y), part)

    def _shows_ice(self, room: Cell) -> bool:
        return room in self.layout.ice and self._is_shown(room)

    def _rooms_in(self, area: Rect, margin: int) -> Iterator[Cell]:
        """The maze's rooms within that many cells of an area, row by row."""
        rooms = _every_other(self.kit.scale.cells_in(area, margin), 1)
        return filter(self.layout.grid.is_open, rooms)


def _add_glow(picture: Surface, area: Rect, glow: Surface, pixel: Cell) -> None:
    place = glow.get_rect(center=pixel).move(-area.x, -area.y)
    picture.blit(glow, place, special_flags=pygame.BLEND_RGB_ADD)


def _is_at_edge(grid: Grid, room: Cell) -> bool:
    return not all(grid.is_open((room[0] + dx, room[1] + dy)) for dx, dy in ROOMS_AROUND)


def _every_other(cells: Rect, parity: int) -> list[Cell]:
    """The cells of a rectangle whose x and y are both even (posts) or both odd (rooms)."""
    xs = range(cells.left + (cells.left + parity) % 2, cells.right, 2)
    ys = range(cells.top + (cells.top + parity) % 2, cells.bottom, 2)
    return [(x, y) for y in ys for x in xs]
