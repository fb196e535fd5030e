"""The canvas, through which every frame is drawn."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import damage, driver, marks, surfaces
from scenes.render.art import Art
from scenes.render.marks import WHITE, Area, Blit, Fill, Line, Mark, Style
from scenes.render.textures import CachedTexture, Textures

CENTRE = (0.5, 0.5)
TOP_LEFT = (0, 0)
TEXTURE_BUDGET = 6
"""The texture cache's budget of pixels, as a multiple of the window's area."""
SMALLEST_BUDGETED_AREA = 800_000
"""A window of fewer pixels than this gets the texture budget of one with this many."""
EFFECT_BUDGET_WITH_GPU = 8.0
EFFECT_BUDGET_WITHOUT_GPU = 0.4
"""The area that effects may cover in one frame, as a multiple of the window's."""
SLOW_FRAME_SECONDS = 0.0065
"""A frame that takes longer than this to draw makes the effects thin out."""
LOWEST_EFFECT_QUALITY = 0.25
MOST_STRETCHED_PIXELS = 3_000_000
UNSTRETCHED_SHARE = 0.04
"""With no GPU, a stand-in of more pixels is not stretched by less than this share of its size."""
MINIMUM_SIZE = (320, 240)
"""No screen is laid out smaller. A tiling window manager may ignore the window's least size."""


class Canvas:
    """Draws on the window, in pixels. It owns SDL's renderer and the cache of textures.

    The app makes one. For each frame the presenter opens `frame`, the screens call `draw`, `fill`
    and `line` from back to front, and the app calls `present`.

    Those three calls paint nothing at once: each records a mark, and the marks are painted when the
    frame ends. So a caller always draws everything, and yet with no GPU only the areas that differ
    from the last frame are painted.
    """

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._renderer, self.accelerated = driver.start(window)
        self.textures = Textures(self._renderer)
        self.effect_quality = 1.0
        """The share of effects that this machine has time for. It falls while frames are slow."""
        self._effect_pixels_left = 0.0
        self.is_rehearsing = False
        """Whether what is drawn will not be shown, so that only the art that it needs matters."""
        self.lacks_art = False
        """Whether any slow art that the last frame drew was not ready."""
        self._was_rehearsal = False
        """Whether the last frame was a rehearsal."""
        self._needs_presenting = False
        self._marks: list[Mark] = []
        self._clip = _as_tuple(self._viewport)

    @property
    def size(self) -> Size:
        return self.area.size

    @property
    def area(self) -> pygame.Rect:
        """The rectangle that screens draw on. A very small window shows only its top left."""
        return self._viewport.union(((0, 0), MINIMUM_SIZE))

    @property
    def _viewport(self) -> pygame.Rect:
        return self._renderer.get_viewport()

    @property
    def _pixel_count(self) -> int:
        return math.prod(self.size)

    def to_pixels(self, position: Point) -> Point:
        """Convert a position from the window's points to pixels. They differ on a HiDPI screen."""
        scale = self._viewport.width / self._window.size[0]
        return position[0] * scale, position[1] * scale

    def to_points(self, area: pygame.Rect) -> pygame.Rect:
        """Convert an area from pixels to the window's points."""
        scale = self._window.size[0] / self._viewport.width
        return pygame.Rect([side * scale for side in area])

    def update(self, dt: float) -> bool:
        """Take in slow art that is ready, and fade it in. Returns whether to paint again."""
        return self.textures.busy and self.textures.update(dt, self._pixel_count // 2)

    @property
    def has_picture(self) -> bool:
        """Whether a frame has been painted, and could be painted again."""
        return bool(self._marks)

    def note_lacking_art(self) -> None:
        """Note that this frame lacks something, so that a new screen waits for it."""
        self.lacks_art = True

    def _begin_recording(self) -> None:
        budget = EFFECT_BUDGET_WITH_GPU if self.accelerated else EFFECT_BUDGET_WITHOUT_GPU
        self._effect_pixels_left = self._pixel_count * budget * self.effect_quality
        self.lacks_art = False
        self._marks = []
        self._clip = _as_tuple(self._viewport)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Have the art that the `with` block draws made, but show the last frame again."""
        shown = self._marks
        self._begin_recording()
        self.textures.finish_fades()
        self.is_rehearsing = True
        try:
            yield
        finally:
            self.is_rehearsing = False
        self._was_rehearsal = True
        self._marks = shown
        if self.accelerated:
            self._paint([self._viewport])

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Record what the `with` block draws, and paint it at the end.

        Nothing is cleared first, so what is drawn must cover the window.
        """
        began = time.perf_counter()
        previous_marks = self._marks
        self._begin_recording()
        yield
        if self.accelerated:
            areas = [self._viewport]
        else:
            areas = damage.changed_areas(previous_marks, self._marks)
        self._was_rehearsal = False
        self._paint(areas)
        self._adjust_effect_quality(time.perf_counter() - began)

    def _paint(self, areas: list[pygame.Rect]) -> None:
        marks.paint(self._renderer, self._marks, areas, self.accelerated)
        self._needs_presenting = True

    def _adjust_effect_quality(self, frame_seconds: float) -> None:
        """Thin the effects quickly after a slow frame, and bring them back slowly."""
        if frame_seconds > SLOW_FRAME_SECONDS:
            self.effect_quality = max(LOWEST_EFFECT_QUALITY, self.effect_quality * 0.9)
        else:
            self.effect_quality = min(1, self.effect_quality + 0.01)

    def present(self) -> None:
        """Show the frame in the window, and let the texture cache do its upkeep."""
        if self._needs_presenting:  # it holds the GIL, which a rehearsal's threads are in need of
            self._renderer.present()
            self._needs_presenting = False
        budget = TEXTURE_BUDGET * max(self._pixel_count, SMALLEST_BUDGETED_AREA)
        self.textures.end_frame(budget, is_awaited=self._was_rehearsal)

    def repaint_all(self) -> None:
        """Have the next frame painted whole, since the window may have lost the last one."""
        self._marks = []

    def picture(self) -> pygame.Surface:
        """A copy of the frame that has been painted, and not yet presented."""
        return self._renderer.to_surface(surfaces.new_opaque(self._viewport.size))

    def close(self) -> None:
        """Free the textures and then the renderer. Call it before the window is destroyed."""
        self.repaint_all()
        self.textures.close()
        del self._renderer

    def spend_effect_budget(self, pixels: float) -> bool:
        """Spend that many pixels of this frame's budget for effects. False if too few are left.

        Effects ask before they draw, so that they thin out before frames drop.
        """
        if pixels > self._effect_pixels_left:
            return False
        self._effect_pixels_left -= pixels
        return True

    def has(self, art: Art) -> bool:
        """Whether the art is ready, and has faded in. Asking has it made, if it is not yet."""
        entry = self.textures.get(art)
        return entry is not None and entry.opacity == 1

    def prepare(self, art: Art) -> None:
        """Have art made that is about to be drawn. A new screen waits for it too."""
        if self.textures.get(art) is None:
            self.note_lacking_art()

    def surface(self, art: Art) -> pygame.Surface | None:
        """The cached surface of art that has alpha, to make other art from.

        Returns None until slow art is ready, and for opaque art, whose surface is not kept.
        """
        entry = self.textures.get(art)
        if entry is None:
            self.note_lacking_art()
            return None
        return entry.surface

    @contextmanager
    def clipped(self, area: pygame.Rect) -> Iterator[None]:
        """Keep all that is drawn in the `with` block inside this area, and any outer clip."""
        outer = self._clip
        self._clip = _as_tuple(area.clip(outer))
        yield
        self._clip = outer

    def fill(self, area: pygame.Rect, colour: str, opacity: float = 1) -> None:
        shape = Fill(area.size, colour, opacity)
        self._marks.append(Mark(shape, area.topleft, _as_tuple(area), self._clip))

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        """Draw straight lines of that width, from each of the points to the next."""
        first, *rest = (pygame.Rect(point, (1, 1)) for point in points)
        bounds = _as_tuple(first.unionall(rest).inflate(width + 4, width + 4))
        self._marks.append(Mark(Line(tuple(points), colour, width), (0, 0), bounds, self._clip))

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
        """Draw art at a pixel. Until slow art is ready, its stand-in is drawn, or nothing.

        `frame` picks one frame of a sprite sheet. `anchor` is the point of the art that lands on
        `at`, in shares of its width and height. `scale` is one factor, or one across and one
        down. `turn` is in degrees clockwise. `tint` multiplies the art's colours. With `light`,
        they are added to what lies beneath.
        """
        entry = self.textures.get(art)
        is_ready = entry is not None and entry.opacity == 1
        if entry is None:
            self.note_lacking_art()
        # Slow art fades in over its stand-in, so for a while both are drawn.
        layers = (entry,) if is_ready else (self.textures.stand_in(art), entry)
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        if opacity > 1:
            opacity = 1
        for layer in layers:
            if not layer or opacity * layer.opacity <= 0:
                continue
            width, height = art.args[-1] if art.slow else layer.size
            if layer is not entry and self._is_too_costly_to_stretch(layer, (width, height)):
                width, height = layer.size
            width, height = round(width * across), round(height * down)
            if width <= 0 or height <= 0:
                continue
            x, y = round(at[0] - width * anchor[0]), round(at[1] - height * anchor[1])
            overhang = (width + height) // 2 if turn else 0  # room for the corners to swing out
            bounds = x - overhang, y - overhang, width + 2 * overhang, height + 2 * overhang
            style = Style(turn, opacity * layer.opacity, tint or WHITE, light)
            blit = Blit(layer, frame, (width, height), style)
            self._marks.append(Mark(blit, (x, y), bounds, self._clip))

    def _is_too_costly_to_stretch(self, stand_in: CachedTexture, size: Size) -> bool:
        """Whether a huge stand-in with alpha is near enough to `size` to stay as it is."""
        if self.accelerated or not stand_in.surface or stand_in.pixels < MOST_STRETCHED_PIXELS:
            return False
        return math.dist(stand_in.size, size) < max(size) * UNSTRETCHED_SHARE

    def draw_within(self, area: pygame.Rect, art: Art, at: Point) -> None:
        """Draw art centred on `at`, showing only the part of it that is inside `area`."""
        with self.clipped(area):
            self.draw(art, at)


def _as_tuple(area: pygame.Rect) -> Area:
    return area.x, area.y, area.width, area.height
