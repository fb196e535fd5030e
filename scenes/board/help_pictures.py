"""Pictures of the mouse and the keyboard, for any puzzle's help."""

import pygame

from scenes.render import surfaces
from scenes.render.art import art
from scenes.ui import icons, shapes, sprites
from scenes.ui.colours import BROWN, INK, WHITE

KEY_COLOUR = "#fff0cf"
ARROW_PLACES = {"up": (1, 0), "back": (0, 1), "down": (1, 1), "forward": (2, 1)}
"""The column and row of each arrow key, by its icon."""


@art
def arrow_keys(side: int) -> pygame.Surface:
    """Draw the four arrow keys."""
    image = surfaces.new_transparent((side, side))
    pitch = side // 3
    lip = pitch // 8
    cap = shapes.slab((pitch - 2, pitch - 2), pitch // 4, KEY_COLOUR, lip, BROWN).surface()
    for name, (column, row) in ARROW_PLACES.items():
        place = cap.get_rect(topleft=(column * pitch + 1, row * pitch + pitch // 2))
        image.blit(cap, place)
        arrow = icons.icon(name, pitch * 3 // 5, BROWN, None).surface()
        image.blit(arrow, arrow.get_rect(center=place.move(0, -lip // 2).center))
    return image


@art
def pointing_at(sprite: str, side: int) -> pygame.Surface:
    """Draw a sprite from assets/ with the mouse's pointer on it."""
    image = surfaces.new_transparent((side, side))
    image.blit(sprites.sprite(sprite, side * 3 // 4).surface(), (side // 16, side // 16))
    pointer = icons.icon("pointer", side * 3 // 5, WHITE, INK).surface()
    image.blit(pointer, pointer.get_rect(bottomright=(side, side)))
    return image
