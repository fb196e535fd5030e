"""Art as textures: made when first drawn, and kept within a budget."""

from collections import deque
from functools import partial

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.core.grid import Size
from scenes.devices.background import BackgroundTask
from scenes.render import surfaces
from scenes.render.art import Art

LEAST_PIXELS = 4096
"""What the smallest texture is charged, so that their number is bounded too."""
LONGEST_FADE = 0.35


class DeviceUnavailable(Exception):
    """The GPU makes no textures for now, as after sleep or the lock screen on Windows."""


class Entry:
    def __init__(self, texture: Texture, surface: pygame.Surface, sheet: Size) -> None:
        self.texture, self.size = texture, surface.size
        self.surface = surface if surface.get_masks()[3] else None
        """Kept if it has alpha, for the software driver to transform."""
        self.pixels = max(LEAST_PIXELS, surface.width * surface.height)
        whole = texture.width, texture.height  # less than the surface, if the device is small
        self.frames = [surfaces.frame_of(whole, sheet, n) for n in range(sheet[0] * sheet[1])]
        self.used, self.opacity, self.fade_seconds = 0, 1.0, 0.0


class Textures:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self.pixels = renderer, 0
        self._entries: dict[Art, Entry] = {}
        self._latest: dict[object, Art] = {}
        """Of each family of slow art, the last that was drawn whole."""
        self._frame, self._waited = 0, 0.0
        self._missing: dict[Art, None] = {}
        self._wanted = self._missing
        self._painter: BackgroundTask[None] | None = None
        self._painted: deque[tuple[Art, pygame.Surface]] = deque()
        self._fading: list[Entry] = []

    @property
    def busy(self) -> bool:
        return bool(self._painter or self._fading)

    def get(self, art: Art) -> Entry | None:
        """None for slow art that is not ready."""
        if not (entry := self._entries.get(art)):
            if art.slow:
                self._missing[art] = None
                return None
            entry = self._add(art, art.surface())
        if art.slow and entry.used != self._frame and entry.opacity == 1:
            self._latest[_family(art)] = art
        entry.used = self._frame
        return entry

    def holds(self, art: Art) -> bool:
        return art in self._entries

    def stand_in(self, art: Art) -> Entry | None:
        if entry := self._entries.get(self._latest.get(_family(art), art)):
            entry.used = self._frame
        return entry if entry and entry.opacity == 1 else None

    def forget(self, art: Art) -> bool:
        """True if it was there."""
        if entry := self._entries.pop(art, None):
            self.pixels -= entry.pixels
            if art.slow and self._latest.get(_family(art)) == art:
                del self._latest[_family(art)]
        return entry is not None

    def forget_all(self) -> None:
        self._entries, self._latest, self._fading, self.pixels = {}, {}, [], 0

    def close(self) -> None:
        """The painter's thread may keep this object alive, but must not keep its textures."""
        self.forget_all()
        del self.renderer

    def end_frame(self, budget: int) -> None:
        """Start on the slow art that this frame lacked, and drop what has gone longest unused."""
        self._wanted = self._missing
        if self._missing and not self._painter:
            quickest_first = sorted(self._missing, key=lambda art: sum(art.args[-1]))
            self._painter, self._waited = BackgroundTask(partial(self._paint, quickest_first)), 0
        if self.pixels > budget:
            for art, entry in sorted(self._entries.items(), key=lambda item: item[1].used):
                if self.pixels > 0.9 * budget and entry.used < self._frame:
                    self.forget(art)
        self._frame, self._missing = self._frame + 1, {}

    def update(self, dt: float, most_pixels: int) -> bool:
        """Take in what the thread has painted. True if there is something new to show."""
        changed, before = bool(self._fading or self._painted), self.pixels
        self._waited += dt
        for entry in self._fading:
            entry.opacity = min(1, entry.opacity + dt / entry.fade_seconds)
        self._fading = [entry for entry in self._fading if entry.opacity < 1]
        while self._painted and self.pixels - before < most_pixels:
            art, surface = self._painted[0]
            try:
                entry = self._add(art, surface)
            except DeviceUnavailable:
                break
            self._painted.popleft()
            if self._waited and not (entry.surface and self.stand_in(art)):
                # What came at once is shown at once; what kept us waiting fades in.
                entry.opacity, entry.fade_seconds = 0, min(LONGEST_FADE, 2 * self._waited)
                self._fading.append(entry)
        if self._painter and self._painter.done and not self._painted:
            self._painter.result()
            self._painter, changed = None, True
        return changed

    def _paint(self, batch: list[Art]) -> None:
        for art in batch:
            if art in self._wanted:  # the screen or its size may have changed since
                self._painted.append((art, art.surface()))

    def _add(self, art: Art, surface: pygame.Surface) -> Entry:
        self._entries[art] = entry = Entry(self._upload(surface), surface, art.sheet)
        self.pixels, entry.used = self.pixels + entry.pixels, self._frame - 1
        return entry

    def _upload(self, surface: pygame.Surface) -> Texture:
        try:
            return Texture.from_surface(self.renderer, surface)
        except RuntimeError as error:
            if not self._device_works():
                raise DeviceUnavailable from error
            # pygame cannot ask a device for its limit, which is at least 1024.
            if max(surface.size) <= 1024:
                raise
            return self._upload(surfaces.smooth(surface, pygame.Vector2(surface.size) * 0.7))

    def _device_works(self) -> bool:
        try:
            Texture.from_surface(self.renderer, surfaces.clear((1, 1)))
        except RuntimeError:
            return False
        return True


def _family(art: Art) -> object:
    return art.make, art.args[0], art.sheet
