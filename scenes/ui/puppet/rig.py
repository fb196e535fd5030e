"""The parts that each of Pip's poses is cut into, and their art.

Points and lengths are in shares of the side of his square picture, and angles are clockwise.
"""

import json
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from assets import ASSETS
from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import sprites

FEET = (0.5, 0.945)
GAZE_COUNT = 8
"""The first frames of the eyes look this many ways, clockwise from the right."""
BLINK_FRAME = GAZE_COUNT
EYE_FRAMES = (1, GAZE_COUNT + 1)


class Part(NamedTuple):
    """One layer of a pose, as it lies when he is still."""

    name: str
    corner: Point
    size: Point
    joint: Point
    """The point about which it turns."""
    angle: float
    """How far it is already turned in this pose."""

    def rect(self, side: int) -> pygame.Rect:
        """Its pixels in a picture that is `side` pixels square."""
        left, top = (round(share * side) for share in self.corner)
        width, height = (max(1, round(share * side)) for share in self.size)
        return pygame.Rect(left, top, width, height)


class Costume(NamedTuple):
    """What decides the art of the parts. The hat is empty for none, and the side is in pixels."""

    pose: str
    hat: str
    side: int


@cache
def parts_of(pose: str) -> dict[str, Part]:
    """A pose's parts by name, from back to front."""
    entries = json.loads((ASSETS / "hero" / pose / "rig.json").read_bytes())
    return {entry["name"]: Part(**entry) for entry in entries}


@slow_art
def _tilted_hat(hat: str, tilt: float, size: Size) -> pygame.Surface:
    upright = surfaces.load(f"hats/{hat}-worn")
    tilted = pygame.transform.rotozoom(upright, -tilt, 1)
    middle = upright.get_rect(center=tilted.get_rect().center).clip(tilted.get_rect())
    return surfaces.smooth_scale(tilted.subsurface(middle), size)


@lru_cache(maxsize=16)  # it is asked for in each frame
def art_of(costume: Costume) -> dict[str, Art]:
    """The art of each part by name, from back to front."""
    arts = {}
    for name, part in parts_of(costume.pose).items():
        size = part.rect(costume.side).size
        if name != "hat":
            frames = EYE_FRAMES if name == "eyes" else (1, 1)
            arts[name] = sprites.sheet(f"hero/{costume.pose}/{name}", frames, size)
        elif costume.hat:
            arts[name] = _tilted_hat(costume.hat, part.angle, size)
    return arts


def assembled(costume: Costume) -> pygame.Surface:
    """All the parts put together, as they lie when he is still."""
    image = surfaces.new_transparent((costume.side, costume.side))
    parts = parts_of(costume.pose)
    for name, art in art_of(costume).items():
        if name != "eyes":
            image.blit(art.surface(), parts[name].rect(costume.side))
    return image
