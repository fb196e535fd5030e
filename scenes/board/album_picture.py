"""One of the pictures that a puzzle puts in the Album, and how such a picture is shown."""

from typing import NamedTuple

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.ui import pictures, shapes
from scenes.ui.page import PANEL_RADIUS, Callback, Page

LOCKED_TINT = "#b4b0dc"


class AlbumPicture(NamedTuple):
    """A picture that can be played, once it is open."""

    name: str
    """Its name in `game.pictures.library`."""
    title: str
    shape: Size
    """The width and height of a board that shows all of it."""
    play: Callback
    solved: Size | None = None
    """The largest board that it has been solved on, if any."""
    stars_to_open: int = 0
    """How many more stars the player needs. Above 0, it is locked."""
    manage: Callback | None = None
    """Opens the screen on which a photo is shared or removed. An illustration has none."""


def place_rounded(page: Page, box: Box, name: str, shape: Size, is_locked: bool = False) -> None:
    """Fill a box with a picture, cropped for a board of that shape. Its corners fit a panel's."""
    radius = page.px(min(PANEL_RADIUS, box.width / 9))
    page.image(_rounded((name, is_locked), shape, radius, page.rect(box).size), box.center)


@slow_art
def _rounded(subject: tuple[str, bool], shape: Size, radius: int, size: Size) -> pygame.Surface:
    """Draw a picture with round corners. `subject` is its name, and whether to dim it."""
    name, is_locked = subject
    image = shapes.with_round_corners(pictures.whole_picture(name, shape, size).surface(), radius)
    return surfaces.tinted(image, LOCKED_TINT) if is_locked else image
