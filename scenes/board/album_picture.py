"""One of the pictures that a puzzle puts in the Album, and how such a picture is shown."""

from typing import NamedTuple

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import N_
from scenes.render.art import slow_art
from scenes.ui import pictures, shapes
from scenes.ui.page import PANEL_RADIUS, Callback, Page

TITLES = {
    "harbour": N_("Lighthouse"),
    "balloons": N_("Balloons"),
    "koi": N_("Koi"),
    "glass": N_("Glass bird"),
    "fox": N_("Fox"),
    "rocket": N_("Rocket"),
    "whale": N_("Whale"),
    "owl": N_("Owl"),
    "panda": N_("Panda"),
    "train": N_("Train"),
    "peacock": N_("Peacock"),
    "robot": N_("Robot"),
    "penguins": N_("Penguins"),
    "dragon": N_("Dragon"),
    "carousel": N_("Carousel"),
    "lens-harbour": N_("Ship lens"),
    "lens-woodland": N_("Oak lens"),
    "lens-pond": N_("Lotus lens"),
    "lens-hills": N_("Balloon lens"),
    "lens-hall": N_("Butterfly lens"),
    "lens-space": N_("Planet lens"),
}
"""The title of each illustration, by its name."""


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
    """How many more stars the player needs. Above 0, it is still wrapped."""
    manage: Callback | None = None
    """Opens the screen on which a photo is shared or removed. An illustration has none."""


def place_rounded(page: Page, box: Box, name: str, shape: Size) -> None:
    """Fill a box with a picture, cropped for a board of that shape. Its corners fit a panel's."""
    radius = page.px(min(PANEL_RADIUS, box.width / 9))
    page.image(_rounded(name, shape, radius, page.rect(box).size), box.center)


@slow_art
def _rounded(name: str, shape: Size, radius: int, size: Size) -> pygame.Surface:
    return shapes.with_round_corners(pictures.whole_picture(name, shape, size).surface(), radius)
