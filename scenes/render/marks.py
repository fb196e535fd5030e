"""A frame is a list of marks. Two that are equal put the same pixels in the same place."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.core.grid import Cell, Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.textures import Entry

WHITE = "#ffffff"
SMOOTHED_PIXELS = 160_000

Area = tuple[int, int, int, int]
"""A Rect that can be hashed."""


class Style(NamedTuple):
    turn: float = 0
    opacity: float = 1
    tint: str = WHITE
    light: bool = False


PLAIN = Style()


class Stamp(NamedTuple):
    entry: Entry
    frame: int
    size: Size
    style: Style

    def paint(self, renderer: Renderer, origins: Iterable[Cell], accelerated: bool) -> None:
        entry, frame, size, style = self
        texture, part, place = entry.texture, entry.frames[frame], pygame.Rect((0, 0), size)
        if style == PLAIN and part.size == size:
            for origin in origins:
                texture.draw(part, place.move(origin))
            return
        if entry.surface and not accelerated:
            # pygame transforms four times as fast as the software driver does.
            image = _transformed(entry.surface.subsurface(part), size, style)
            texture, part = Texture.from_surface(renderer, image), image.get_rect()
            place, style = image.get_rect(center=place.center), Style(light=style.light)
        usual, blends = texture.blend_mode, bool(entry.surface) or style.opacity < 1
        texture.blend_mode = pygame.BLENDMODE_ADD if style.light else int(blends)
        texture.alpha, texture.color = round(255 * style.opacity), pygame.Color(style.tint)
        for origin in origins:
            texture.draw(part, place.move(origin), style.turn)
        texture.blend_mode, texture.alpha, texture.color = usual, 255, pygame.Color(WHITE)


class Fill(NamedTuple):
    size: Size
    colour: str
    opacity: float

    def paint(self, renderer: Renderer, origins: Iterable[Cell], accelerated: bool) -> None:
        renderer.draw_blend_mode = int(self.opacity < 1)
        renderer.draw_color = pygame.Color(f"{self.colour}{round(255 * self.opacity):02x}")
        for origin in origins:
            renderer.fill_rect((origin, self.size))


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    width: float

    def paint(self, renderer: Renderer, origins: Iterable[Cell], accelerated: bool) -> None:
        renderer.draw_blend_mode, renderer.draw_color = 0, pygame.Color(self.colour)
        for origin in origins:
            for start, end in pairwise(map(pygame.Vector2, self.points)):
                if start != end:
                    side = (end - start).normalize().rotate(90) * self.width / 2
                    corners = start - side, start + side, end + side, end - side
                    renderer.fill_quad(*(round(corner) + origin for corner in corners))


class Mark(NamedTuple):
    shape: Stamp | Fill | Line
    at: Cell
    reach: Area
    """It touches nothing outside this."""
    clip: Area


def paint(
    renderer: Renderer, marks: Iterable[Mark], areas: list[pygame.Rect], accelerated: bool
) -> None:
    """Within areas that do not overlap."""
    viewport = renderer.get_viewport()

    def origins(mark: Mark, hit: list[int]) -> Iterator[Cell]:
        """The renderer clips only to its viewport, which moves the origin too."""
        nonlocal viewport
        for index in hit:
            if (area := areas[index].clip(mark.clip)) != viewport:
                renderer.set_viewport(viewport := area)
            if area:
                yield mark.at[0] - area.x, mark.at[1] - area.y

    for mark in marks:
        if hit := pygame.Rect(mark.reach).collidelistall(areas):
            mark.shape.paint(renderer, origins(mark, hit), accelerated)
    renderer.set_viewport(None)


def _transformed(source: pygame.Surface, size: Size, style: Style) -> pygame.Surface:
    # A squash, a pop or a flash is over before its jagged edges can be seen.
    lasting = all(0.97 < new / old < 1.8 for new, old in zip(size, source.size, strict=True))
    smooth = lasting and size != source.size and size[0] * size[1] < SMOOTHED_PIXELS
    image = (surfaces.smooth if smooth else pygame.transform.scale)(source, size)
    if style.opacity < 1 or style.tint != WHITE:
        surfaces.tinted(image, style.tint, style.opacity)
    return pygame.transform.rotozoom(image, -style.turn, 1) if style.turn else image
