"""Marks, which are the recorded drawing calls of a frame, and how they are painted.

Two marks that are equal put the same pixels in the same place, so frames can be compared.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.core.grid import Cell, Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.textures import CachedTexture

WHITE = "#ffffff"
MOST_SMOOTHED_PIXELS = 160_000
"""With no GPU, an image that is scaled to this area or more is not smoothed."""

Area = tuple[int, int, int, int]
"""A Rect that can be hashed."""


class Style(NamedTuple):
    """How a texture is altered as it is drawn. `Canvas.draw` explains each field."""

    turn: float = 0
    opacity: float = 1
    tint: str = WHITE
    light: bool = False


PLAIN_STYLE = Style()


class Blit(NamedTuple):
    """One frame of a texture, drawn at a size and in a style."""

    entry: CachedTexture
    frame: int
    size: Size
    style: Style

    def paint(self, renderer: Renderer, origins: Iterable[Cell], accelerated: bool) -> None:
        """Draw the frame with its top left corner at each of the origins."""
        entry, frame, size, style = self
        texture = entry.texture
        source = entry.frames[frame]
        target = pygame.Rect((0, 0), size)
        if style == PLAIN_STYLE and source.size == size:
            for origin in origins:
                texture.draw(source, target.move(origin))
            return
        if entry.surface and not accelerated:
            # pygame transforms four times as fast as the software driver does.
            image = _transformed(entry.surface.subsurface(source), size, style)
            texture = Texture.from_surface(renderer, image)
            source = image.get_rect()
            target = image.get_rect(center=target.center)
            style = Style(light=style.light)
        usual_blend_mode = texture.blend_mode
        if style.light:
            texture.blend_mode = pygame.BLENDMODE_ADD
        elif entry.surface or style.opacity < 1:
            texture.blend_mode = pygame.BLENDMODE_BLEND
        else:
            texture.blend_mode = pygame.BLENDMODE_NONE
        texture.alpha = round(255 * style.opacity)
        texture.color = pygame.Color(style.tint)
        for origin in origins:
            texture.draw(source, target.move(origin), style.turn)
        texture.blend_mode = usual_blend_mode
        texture.alpha = 255
        texture.color = pygame.Color(WHITE)


class Fill(NamedTuple):
    """A rectangle of one colour."""

    size: Size
    colour: str
    opacity: float

    def paint(self, renderer: Renderer, origins: Iterable[Cell], accelerated: bool) -> None:
        """Fill the rectangle with its top left corner at each of the origins."""
        renderer.draw_blend_mode = (
            pygame.BLENDMODE_BLEND if self.opacity < 1 else pygame.BLENDMODE_NONE
        )
        renderer.draw_color = pygame.Color(f"{self.colour}{round(255 * self.opacity):02x}")
        for origin in origins:
            renderer.fill_rect((origin, self.size))


class Line(NamedTuple):
    """Straight lines of one width, from each point to the next."""

    points: tuple[Point, ...]
    colour: str
    width: float

    def paint(self, renderer: Renderer, origins: Iterable[Cell], accelerated: bool) -> None:
        """Draw the lines once for each origin, with their points measured from it."""
        renderer.draw_blend_mode = pygame.BLENDMODE_NONE
        renderer.draw_color = pygame.Color(self.colour)
        for origin in origins:
            for start, end in pairwise(map(pygame.Vector2, self.points)):
                if start != end:
                    side = (end - start).normalize().rotate(90) * self.width / 2
                    corners = start - side, start + side, end + side, end - side
                    renderer.fill_quad(*(round(corner) + origin for corner in corners))


class Mark(NamedTuple):
    """One drawing call: a shape, where its origin goes, and the area that it is clipped to."""

    shape: Blit | Fill | Line
    at: Cell
    bounds: Area
    """The shape touches no pixel outside this area."""
    clip: Area


def paint(
    renderer: Renderer, marks: Iterable[Mark], areas: list[pygame.Rect], accelerated: bool
) -> None:
    """Paint the marks in order, but only inside `areas`, which must not overlap."""
    viewport = renderer.get_viewport()

    def origins(mark: Mark, hit: list[int]) -> Iterator[Cell]:
        """Clip the renderer to each area that a mark hits, and yield the mark's origin in it.

        The renderer clips only to its viewport, which moves the origin too.
        """
        nonlocal viewport
        for index in hit:
            area = areas[index].clip(mark.clip)
            if area != viewport:
                viewport = area
                renderer.set_viewport(viewport)
            if area:
                yield mark.at[0] - area.x, mark.at[1] - area.y

    for mark in marks:
        if hit := pygame.Rect(mark.bounds).collidelistall(areas):
            mark.shape.paint(renderer, origins(mark, hit), accelerated)
    renderer.set_viewport(None)


def _transformed(source: pygame.Surface, size: Size, style: Style) -> pygame.Surface:
    """A new surface: the source scaled to `size`, then tinted, faded and turned by the style."""
    # A squash, a pop or a flash is over before its jagged edges can be seen.
    lasting = all(0.97 < new / old < 1.8 for new, old in zip(size, source.size, strict=True))
    smooth = lasting and size != source.size and size[0] * size[1] < MOST_SMOOTHED_PIXELS
    scale = surfaces.smooth_scale if smooth else pygame.transform.scale
    image = scale(source, size)
    if style.opacity < 1 or style.tint != WHITE:
        surfaces.tinted(image, style.tint, style.opacity)
    return pygame.transform.rotozoom(image, -style.turn, 1) if style.turn else image
