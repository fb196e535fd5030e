"""Art as textures: made when first drawn, and kept within a budget."""

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import Art
from scenes.render.workshop import Workshop

LEAST_CHARGED_PIXELS = 4096
"""What the smallest texture is charged to the budget, so that their number is bounded too."""
LONGEST_FADE_SECONDS = 0.35
SAFE_TEXTURE_SIDE = 1024
"""Every device takes a texture with sides this long. pygame cannot ask for the true limit."""
TRIMMED_SHARE = 0.9
"""The share of its budget that a cache which has outgrown it is trimmed to."""


class DeviceUnavailable(Exception):
    """The GPU makes no textures for now, as after sleep or the lock screen on Windows."""


class CachedTexture:
    """The texture of one piece of art, with when it was last used and how far it has faded in.

    `Textures` makes and changes these, and the canvas draws them.
    """

    def __init__(
        self, texture: Texture, surface: pygame.Surface, sheet: Size, last_used: int
    ) -> None:
        self.texture = texture
        self.size = surface.size
        has_alpha = surface.get_masks()[3] != 0
        self.surface = surface if has_alpha else None
        """The surface is kept if it has alpha, to be transformed when there is no GPU."""
        self.pixels = max(LEAST_CHARGED_PIXELS, surface.width * surface.height)
        """What this texture is charged to the cache's budget."""
        whole = texture.width, texture.height  # less than the surface, if the device is small
        self.frames = [surfaces.frame_of(whole, sheet, n) for n in range(sheet[0] * sheet[1])]
        """The rectangle of each frame of the sprite sheet, within the texture."""
        self.last_used = last_used
        """The number of the window's last frame that asked for this texture."""
        self.opacity = 1.0
        self._fade_seconds = 0.0

    def mark_used(self, frame_number: int) -> None:
        self.last_used = frame_number

    def start_fade_in(self, seconds: float) -> None:
        self.opacity = 0
        self._fade_seconds = seconds

    def advance_fade_in(self, dt: float) -> None:
        self.opacity = min(1, self.opacity + dt / self._fade_seconds)


class Textures:
    """The cache that turns Art into textures. The canvas owns it, and calls it as it draws.

    Ordinary art is made by the first `get` that asks for it. Slow art takes three steps, so
    that no frame waits: `get` notes that it is missing, `end_frame` orders its surface from
    the workshop, and a later `update` turns that into a texture, which only the main thread may
    do. Meanwhile `stand_in` offers a texture of the same family to stretch in its place.

    When the cache outgrows its budget, the textures that have gone longest unused are dropped.
    One that is asked for again is simply made again.
    """

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.pixels = 0
        """The pixels of all the cached textures, as they are charged to the budget."""
        self._entries: dict[Art, CachedTexture] = {}
        self._stand_ins: dict[object, Art] = {}
        """For each family of slow art, the last member that was drawn fully faded in."""
        self._frame_number = 0
        self._missing: dict[Art, None] = {}
        """The slow art that this frame has asked for in vain. The dict is an ordered set."""
        self._workshop = Workshop()
        self._working_seconds = 0.0
        """The time since the workshop was last idle."""
        self._fading: list[CachedTexture] = []

    @property
    def busy(self) -> bool:
        """Whether any slow art is being made, or is fading in."""
        return self._workshop.busy or bool(self._fading)

    def get(self, art: Art) -> CachedTexture | None:
        """The art's texture, made now if need be. Slow art is queued, and None until ready."""
        entry = self._entries.get(art)
        if entry is None:
            if art.slow:
                self._missing[art] = None
                return None
            entry = self._add(art, art.surface())
        if entry.last_used != self._frame_number:
            entry.mark_used(self._frame_number)
            if art.slow and entry.opacity == 1:
                self._stand_ins[_family(art)] = art
        return entry

    def holds(self, art: Art) -> bool:
        """Whether the art is in the cache. Unlike `get`, asking does not have it made."""
        return art in self._entries

    def stand_in(self, art: Art) -> CachedTexture | None:
        """A texture to draw while slow art is not ready: the last of its family, if any."""
        entry = self._entries.get(self._stand_ins.get(_family(art), art))
        if entry is None:
            return None
        entry.mark_used(self._frame_number)
        return entry if entry.opacity == 1 else None

    def forget(self, art: Art) -> bool:
        """Drop the art's texture from the cache. Returns whether there was one."""
        entry = self._entries.pop(art, None)
        if entry is None:
            return False
        self.pixels -= entry.pixels
        if art.slow and self._stand_ins.get(_family(art)) == art:
            del self._stand_ins[_family(art)]
        return True

    def finish_fades(self) -> None:
        """Show at once all the art that is fading in."""
        for entry in self._fading:
            entry.advance_fade_in(LONGEST_FADE_SECONDS)
        self._fading = []

    def forget_all(self) -> None:
        self._entries = {}
        self._stand_ins = {}
        self._fading = []
        self.pixels = 0

    def close(self) -> None:
        """Let go of the textures and the renderer, and begin no more art."""
        self._workshop.order((), is_awaited=False)
        self.forget_all()
        del self._renderer

    def end_frame(self, budget: int, is_awaited: bool) -> None:
        """Start on the slow art that this frame lacked, and trim the cache to `budget` pixels.

        `is_awaited` is whether the frame cannot be shown without that art.
        """
        if not self._workshop.busy:
            self._working_seconds = 0
        self._workshop.order(self._missing, is_awaited)
        if self.pixels > budget:
            self._drop_longest_unused(TRIMMED_SHARE * budget)
        self._frame_number += 1
        self._missing = {}

    def _drop_longest_unused(self, most_pixels: float) -> None:
        """Drop textures until at most that many pixels are left, but none that this frame used."""
        for art, entry in sorted(self._entries.items(), key=lambda item: item[1].last_used):
            if self.pixels > most_pixels and entry.last_used < self._frame_number:
                self.forget(art)

    def update(self, dt: float, most_pixels: int) -> bool:
        """Advance the fades, and make textures of about `most_pixels` of the workshop's surfaces.

        Returns whether the window should be painted again.
        """
        has_finished = self._workshop.dismiss_finished()
        changed = has_finished or bool(self._fading or self._workshop.made)
        self._working_seconds += dt
        for entry in self._fading:
            entry.advance_fade_in(dt)
        self._fading = [entry for entry in self._fading if entry.opacity < 1]
        self._add_made_surfaces(most_pixels)
        return changed

    def _add_made_surfaces(self, most_pixels: int) -> None:
        """Cache the workshop's surfaces as textures, until `most_pixels` have been added."""
        limit = self.pixels + most_pixels
        while self._workshop.made and self.pixels < limit:
            art, surface = self._workshop.made[0]
            try:
                entry = self._add(art, surface)
            except DeviceUnavailable:
                return
            self._workshop.hand_over()
            if self._working_seconds and not (entry.surface and self.stand_in(art)):
                # Art that came at once is shown at once; art that kept the player waiting fades in.
                entry.start_fade_in(min(LONGEST_FADE_SECONDS, 2 * self._working_seconds))
                self._fading.append(entry)

    def _add(self, art: Art, surface: pygame.Surface) -> CachedTexture:
        """Cache a surface as the art's texture, and return the new entry."""
        entry = CachedTexture(self._upload(surface), surface, art.sheet, self._frame_number - 1)
        self._entries[art] = entry
        self.pixels += entry.pixels
        return entry

    def _upload(self, surface: pygame.Surface) -> Texture:
        """Make a texture of a surface, shrinking it until the device takes it.

        Raises DeviceUnavailable if the device makes no textures at all.
        """
        try:
            return Texture.from_surface(self._renderer, surface)
        except RuntimeError as error:
            if not self._device_makes_textures():
                raise DeviceUnavailable from error
            if max(surface.size) <= SAFE_TEXTURE_SIDE:
                raise
            return self._upload(surfaces.smooth_scale(surface, pygame.Vector2(surface.size) * 0.7))

    def _device_makes_textures(self) -> bool:
        try:
            Texture.from_surface(self._renderer, surfaces.new_transparent((1, 1)))
        except RuntimeError:
            return False
        return True


def _family(art: Art) -> object:
    """The key shared by slow art that shows the same thing, and so may stand in for each other."""
    return art.make, art.args[0], art.sheet
