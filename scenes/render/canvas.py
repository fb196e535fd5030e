"""Every frame is drawn through this, in pixels."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import damage, driver, marks, surfaces
from scenes.render.art import Art
from scenes.render.marks import WHITE, Area, Fill, Line, Mark, Stamp, Style
from scenes.render.textures import Textures

CENTRE, TOP_LEFT = (0.5, 0.5), (0, 0)
WINDOWS_OF_TEXTURE = 6
"""The cache's budget, as a multiple of the window's area."""
WINDOWS_OF_EFFECTS = {True: 8.0, False: 0.4}
"""What effects may cover in one frame, with a GPU and without."""
SLOW_FRAME_SECONDS = 0.0065
LEAST_SIZE = (320, 240)
"""No screen is laid out smaller. A tiling window manager may ignore the window's least size."""


class Canvas:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._renderer, self.accelerated = driver.start(window)
        self.textures = Textures(self._renderer)
        self.richness = 1.0
        """The share of effects that this machine has time for."""
        self._spare = 0.0
        self._marks: list[Mark] = []
        self._clip = _hashable(self._shown)

    @property
    def size(self) -> Size:
        return self.area.size

    @property
    def area(self) -> pygame.Rect:
        """What screens draw on. A very small window shows only its top left corner."""
        return self._shown.union(((0, 0), LEAST_SIZE))

    @property
    def _shown(self) -> pygame.Rect:
        return self._renderer.get_viewport()

    @property
    def _pixels(self) -> int:
        return math.prod(self.size)

    def to_pixels(self, position: Point) -> Point:
        scale = self._shown.width / self._window.size[0]
        return position[0] * scale, position[1] * scale

    def to_points(self, area: pygame.Rect) -> pygame.Rect:
        scale = self._window.size[0] / self._shown.width
        return pygame.Rect([side * scale for side in area])

    def update(self, dt: float) -> bool:
        return self.textures.busy and self.textures.update(dt, self._pixels // 2)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn within it must cover the window."""
        began, before = time.perf_counter(), self._marks
        self._spare = self._pixels * WINDOWS_OF_EFFECTS[self.accelerated] * self.richness
        self._marks, self._clip = [], _hashable(self._shown)
        yield
        areas = [self._shown] if self.accelerated else damage.between(before, self._marks)
        marks.paint(self._renderer, self._marks, areas, self.accelerated)
        slow = time.perf_counter() - began > SLOW_FRAME_SECONDS
        self.richness = max(0.25, self.richness * 0.9) if slow else min(1, self.richness + 0.01)

    def present(self) -> None:
        self._renderer.present()
        self.textures.end_frame(WINDOWS_OF_TEXTURE * max(self._pixels, 800_000))

    def forget_picture(self) -> None:
        """The window may have lost it, so the next frame is painted whole."""
        self._marks = []

    def picture(self) -> pygame.Surface:
        """What has been drawn, and not yet presented."""
        return self._renderer.to_surface(surfaces.solid(self._shown.size))

    def close(self) -> None:
        """Textures must go before their renderer, and it before its window."""
        self.forget_picture()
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
        outer, self._clip = self._clip, _hashable(area.clip(self._clip))
        yield
        self._clip = outer

    def fill(self, area: pygame.Rect, colour: str, opacity: float = 1) -> None:
        shape = Fill(area.size, colour, opacity)
        self._marks.append(Mark(shape, area.topleft, _hashable(area), self._clip))

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        first, *rest = (pygame.Rect(point, (1, 1)) for point in points)
        reach = _hashable(first.unionall(rest).inflate(width + 4, width + 4))
        self._marks.append(Mark(Line(tuple(points), colour, width), (0, 0), reach, self._clip))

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
                size = width, height = round(width * across), round(height * down)
                x, y = round(at[0] - width * anchor[0]), round(at[1] - height * anchor[1])
                swing = (width + height) // 2 if turn else 0
                reach = x - swing, y - swing, width + 2 * swing, height + 2 * swing
                if width > 0 and height > 0:
                    stamp = Stamp(layer, frame, size, Style(turn, shown, tint or WHITE, light))
                    self._marks.append(Mark(stamp, (x, y), reach, self._clip))

    def draw_within(self, area: pygame.Rect, art: Art, at: Point) -> None:
        with self.clipped(area):
            self.draw(art, at)


def _hashable(area: pygame.Rect) -> Area:
    return area.x, area.y, area.width, area.height
