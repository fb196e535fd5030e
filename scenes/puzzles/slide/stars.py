"""How a level shows its starred tiles, and the flags on their homes."""

from typing import NamedTuple

import pygame
from PIL import Image

from game.core.grid import Size
from scenes.puzzles.slide import art, relief
from scenes.render.art import slow_art
from scenes.ui import sprites, text
from scenes.ui.colours import BROWN, WHITE, richer

# These lengths are shares of the side of the tile or of the flag.
STAR_SIDE = 0.8
STAR_MIDDLE = (0.5, 0.47)
STAR_LABEL_MIDDLE = (0.5, 0.5)
CLOTH_MIDDLE = (0.58, 0.36)
LABEL_SIZE = 0.24


class Livery(NamedTuple):
    """What a starred tile shares with its flag, so that each can be told from the others."""

    colour: int
    """An index of `art.STAR_COLOURS`."""
    label: str


@slow_art
def star_tile(livery: Livery, shape: Size, size: Size) -> pygame.Surface:
    """A tile of one colour with a large star, which is how a starred tile looks until home."""
    side = size[0]
    colour = art.STAR_COLOURS[livery.colour]
    mould = relief.mould_for(side, art.unit_of(shape, side))
    tile = art.surface_of(mould.cast(Image.new("RGB", size, colour), relief.Body.under(colour)))
    _stamp(tile, sprites.sprite("emblems/star", _pixels(side, STAR_SIDE)).surface(), STAR_MIDDLE)
    _stamp(tile, text.render(livery.label, _pixels(side, LABEL_SIZE), BROWN), STAR_LABEL_MIDDLE)
    return tile


@slow_art
def flag(livery: Livery, size: Size) -> pygame.Surface:
    """The flag on a starred tile's home, with the tile's label if it has one."""
    side = size[0]
    image = sprites.sprite(f"pieces/flag-{livery.colour + 1}", side).surface().copy()
    if livery.label:
        rim = richer(art.STAR_COLOURS[livery.colour], 1.1)
        label = text.line(livery.label, _pixels(side, LABEL_SIZE), WHITE, text.HEAVY, rim)
        _stamp(image, label.surface(), CLOTH_MIDDLE)
    return image


def _pixels(side: int, share: float) -> int:
    return max(1, round(side * share))


def _stamp(image: pygame.Surface, mark: pygame.Surface, shares: tuple[float, float]) -> None:
    art.stamp(image, mark, (image.width * shares[0], image.height * shares[1]))
