"""A diorama's sprites, and where each lies about the point that it stands on."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from assets import ASSETS
from game.core.grid import Cell
from scenes.board.dioramas import HIGH_CONTRAST, TRICKS_FOLDER, index_of
from scenes.puzzles.maze.camera import Scale
from scenes.render import surfaces
from scenes.ui import shapes
from scenes.ui.colours import WHITE, mix

PROP_SIZES = ("large", "medium", "small")
OUTSIDE_ROLES = ("ground", *PROP_SIZES)
"""The sprites that are enlarged round a large maze."""
OUTSIDE_SHADE = 0.38
"""They are also a little in the world's shade, so that the maze comes first."""
WARM_GLOW = "#804c10"
MOVING_ROLES = ("gate", "bridge", "goal", "cheer")
"""The sprites that are drawn afresh in each frame. Only their shadows are painted into chunks."""


class Cutout(NamedTuple):
    """A sprite at the size that it is drawn."""

    image: Surface
    offset: Cell
    """The pixels from the point that it stands on to its top left corner."""


class Kit:
    """A diorama's sprites and shadows at one scale. Making one is slow, so a thread does it."""

    def __init__(self, place: str, scale: Scale, prop_scale: float) -> None:
        self.index = index_of(place)
        self.scale = scale
        self.bodies: dict[str, Cutout] = {}
        self.shadows: dict[str, Cutout] = {}
        """The colours by which the ground is multiplied under each sprite that casts one."""
        shade = mix(WHITE, self.index.shade, OUTSIDE_SHADE)
        outside = scale.of_props(prop_scale)
        for name, entry in self.index.sprites.items():
            sizing = outside if name.startswith(OUTSIDE_ROLES) else scale
            if not name.startswith(MOVING_ROLES):
                self.bodies[name] = _cut(f"dioramas/{place}/{name}", entry.body, sizing)
            if name.startswith(OUTSIDE_ROLES):
                surfaces.tinted(self.bodies[name].image, shade)
            if entry.shadow:
                shadow = _cut(f"dioramas/{place}/{name}-shadow", entry.shadow, sizing)
                self.shadows[name] = shadow
        self.lantern_glow = _glow(scale.room)
        self.gate_glow = _glow(2 * scale.room)
        """What is added to the picture round a lantern, and to the floor round the gate."""
        ice = "ice-dark" if place == HIGH_CONTRAST else "ice-clear"
        covered = index_of(TRICKS_FOLDER).sprites[ice].body
        self.ice = _cut(f"dioramas/{TRICKS_FOLDER}/{ice}", covered, scale).image


def _cut(name: str, covered: FRect, scale: Scale) -> Cutout:
    place = scale.to_pixels(covered)
    file = pygame.image.load(ASSETS / f"{name}.webp")
    has_alpha = file.get_masks()[3] != 0
    source = surfaces.with_alpha(file) if has_alpha else surfaces.opaque(file)
    return Cutout(surfaces.smooth_scale(source, place.size), place.topleft)


def _glow(side: int) -> Surface:
    glow = surfaces.new_opaque((side, side))
    glow.blit(shapes.glow(side, WARM_GLOW).surface())
    return glow


@lru_cache(maxsize=1)  # a maze that is begun again, and a review's boards, want the same one
def load_kit(place: str, scale: Scale, prop_scale: float) -> Kit:
    return Kit(place, scale, prop_scale)
