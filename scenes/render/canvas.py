"""Every frame is drawn through this, in pixels."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame._sdl2.video import Texture

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import driver, surfaces
from scenes.render.art import Art
from scenes.render.textures import Entry, Textures

CENTRE, TOP_LEFT = (0.5, 0.5), (0, 0)
WHITE = "#ffffff"
WINDOWS_OF_TEXTURE = 6
"""The cache's budget, as a multiple of the window's area."""
WINDOWS_OF_EFFECTS = {True: 8.0, False: 0.6}
"""What effects may cover in one frame, with a GPU and without."""
SLOW_FRAME_SECONDS = 0.0075
SMOOTHED_PIXELS = 160_000


class Canvas:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._renderer, self.accelerated = driver.start(window)
        self.textures = Textures(self._renderer)
        self.richness = 1.0
        """The share of effects that this machine has time for."""
        self._spare = self._began = 0.0
        self._origin = 0, 0

    @property
    def size(self) -> Size:
        return self._renderer.get_viewport().size

    @property
    def area(self) -> pygame.Rect:
        return self._renderer.get_viewport()

    @property
    def _pixels(self) -> int:
        return math.prod(self.size)

    def to_pixels(self, position: Point) -> Point:
        scale = self.size[0] / self._window.size[0]
        return position[0] * scale, position[1] * scale

    def update(self, dt: float) -> bool:
        return self.textures.busy and self.textures.update(dt, self._pixels // 2)

    def begin(self) -> None:
        self._spare = self._pixels * WINDOWS_OF_EFFECTS[self.accelerated] * self.richness
        self._began = time.perf_counter()

    def present(self) -> None:
        slow = time.perf_counter() - self._began > SLOW_FRAME_SECONDS
        self.richness = max(0.25, self.richness * 0.9) if slow else min(1, self.richness + 0.01)
        self._renderer.present()
        self.textures.end_frame(WINDOWS_OF_TEXTURE * max(self._pixels, 800_000))

    def picture(self) -> pygame.Surface:
        """What has been drawn, and not yet presented."""
        return self._renderer.to_surface(surfaces.solid(self.size))

    def close(self) -> None:
        """Textures must go before their renderer, and it before its window."""
        self.textures.close()
        del self._renderer

    def affords(self, pixels: float) -> bool:
        """Effects ask before they draw, so that they thin out before frames drop."""
        if fits := pixels <= self._spare:
            self._spare -= pixels
        return fits

    def has(self, art: Art) -> bool:
        """Slow art is ready, and has faded in."""
        entry = self.textures.get(art)
        return entry is not None and entry.opacity == 1

    def surface(self, art: Art) -> pygame.Surface | None:
        """Slow art with alpha, to make other art from. None until it is ready."""
        entry = self.textures.get(art)
        return entry.surface if entry else None

    @contextmanager
    def clipped(self, area: pygame.Rect) -> Iterator[None]:
        self._renderer.set_viewport(area)
        self._origin = area.topleft
        yield
        self._renderer.set_viewport(None)
        self._origin = 0, 0

    def fill(self, area: pygame.Rect, colour: str, opacity: float = 1) -> None:
        self._ink(colour, opacity)
        self._renderer.fill_rect(area.move(-self._origin[0], -self._origin[1]))

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._ink(colour, 1)
        for start, end in pairwise(pygame.Vector2(point) - self._origin for point in points):
            if start != end:
                side = (end - start).normalize().rotate(90) * width / 2
                self._renderer.fill_quad(start - side, start + side, end + side, end - side)

    def _ink(self, colour: str, opacity: float) -> None:
        self._renderer.draw_blend_mode = int(opacity < 1)
        self._renderer.draw_color = pygame.Color(f"{colour}{round(255 * opacity):02x}")

    def draw(
        self,
        art: Art,
        at: Point,
        frame: int = 0,
        *,
        anchor: Point = CENTRE,
        scale: float | Point = 1,
        turn: float = 0,
        opacity: float = 1,
        tint: str | None = None,
        light: bool = False,
    ) -> None:
        """`turn` is in degrees clockwise. Light is added to what lies beneath."""
        entry = self.textures.get(art)
        layers = (entry,) if entry and entry.opacity == 1 else (self.textures.stand_in(art), entry)
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        for layer in layers:
            if layer and (shown := (opacity if opacity < 1 else 1) * layer.opacity) > 0:
                width, height = art.args[-1] if art.slow else layer.size
                width, height = round(width * across), round(height * down)
                left = round(at[0] - width * anchor[0]) - self._origin[0]
                top = round(at[1] - height * anchor[1]) - self._origin[1]
                part, place = layer.frames[frame], pygame.Rect(left, top, width, height)
                if part.size == place.size and shown == 1 and not (turn or tint or light):
                    layer.texture.draw(part, place)
                elif width > 0 and height > 0:
                    self._transform(layer, part, place, turn, shown, tint or WHITE, light)

    def draw_within(self, area: pygame.Rect, art: Art, at: Point) -> None:
        with self.clipped(area):
            self.draw(art, at)

    def _transform(
        self,
        entry: Entry,
        part: pygame.Rect,
        place: pygame.Rect,
        turn: float,
        opacity: float,
        tint: str,
        light: bool,
    ) -> None:
        texture = entry.texture
        if entry.surface and not self.accelerated:
            # pygame transforms four times as fast as the software driver does.
            image = _transformed(entry.surface.subsurface(part), place.size, turn, opacity, tint)
            texture, part = Texture.from_surface(self._renderer, image), image.get_rect()
            place, turn, opacity, tint = image.get_rect(center=place.center), 0, 1, WHITE
        usual = texture.blend_mode
        texture.blend_mode = (
            pygame.BLENDMODE_ADD if light else int(bool(entry.surface) or opacity < 1)
        )
        texture.alpha, texture.color = round(255 * opacity), pygame.Color(tint)
        texture.draw(part, place, turn)
        texture.blend_mode, texture.alpha, texture.color = usual, 255, pygame.Color(WHITE)


def _transformed(
    source: pygame.Surface, size: Size, turn: float, opacity: float, tint: str
) -> pygame.Surface:
    # A squash, a pop or a flash is over before its jagged edges can be seen.
    lasting = all(0.97 < new / old < 1.8 for new, old in zip(size, source.size, strict=True))
    smooth = lasting and size != source.size and size[0] * size[1] < SMOOTHED_PIXELS
    image = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(source, size)
    if opacity < 1 or tint != WHITE:
        surfaces.tinted(image, tint, opacity)
    return pygame.transform.rotozoom(image, -turn, 1) if turn else image
