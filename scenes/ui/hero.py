"""Pip, the firefly who walks the mazes and keeps the player company."""

import math

import pygame

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.render.canvas import Canvas
from scenes.ui.page import Page
from scenes.ui.sprites import resized_sheet

FEET = (0.5, 0.945)
"""Where Pip's feet are in each pose's picture, in shares of its width and height."""
WALKER_FRAMES = (4, 3)
BLINK_INTERVAL = 3.4
BLINK_SECONDS = 0.13


@slow_art
def _pose_with_hat(
    _family: object, pose: str, hat: str, frames: Size, size: Size
) -> pygame.Surface:
    """Draw Pip in a pose and a hat, if any. `_family` only says which art may stand in for it."""
    image = resized_sheet(surfaces.load(f"hero/{pose}"), frames, size)
    if hat:
        image.blit(resized_sheet(surfaces.load(f"hats/{hat}-{pose}"), frames, size))
    return image


def portrait(pose: str, hat: str, side: int) -> Art:
    """The art of Pip in one pose, wearing a hat unless that is empty."""
    return _pose_with_hat(("hero", hat), pose, hat, (1, 1), (side, side))


def walker(hat: str, side: int) -> Art:
    """A sprite sheet of Pip walking: a column for each direction, and a row for each step."""
    return _pose_with_hat("walker", "walker", hat, WALKER_FRAMES, (side, side))._replace(
        sheet=WALKER_FRAMES
    )


def ghostly(art: Art) -> Art:
    """A pale, see-through copy of some slow art, for the ghost in a race."""
    unsized = art._replace(args=art.args[:-1])
    return _ghostly(unsized, art.args[-1])._replace(sheet=art.sheet)


@slow_art
def _ghostly(unsized: Art, size: Size) -> pygame.Surface:
    """Draw art at a size, in a ghost's colours. `unsized` lacks its last argument, the size."""
    image = pygame.transform.grayscale(unsized.make(*unsized.args, size))
    image.blit(image.copy(), special_flags=pygame.BLEND_RGB_ADD)
    return surfaces.tinted(image, "#f2b8ff", 0.85)


def place_hero(page: Page, feet: Point, height: float, pose: str) -> None:
    """Put Pip on the page in a pose, standing at `feet`.

    He breathes, blinks and jumps for joy by the look's clock, and so rests when it does.
    """
    look = page.look
    x, y = feet
    breath = 0.0
    if look.is_animated:
        breath = 0.014 * math.sin(look.clock * (11 if pose == "fret" else 2.8))
        if pose == "cheer":
            y -= height * 0.09 * abs(math.sin(look.clock * 7))
        elif pose == "stand" and look.clock % BLINK_INTERVAL < BLINK_SECONDS:
            pose = "blink"
    art = portrait(pose, look.hat, page.px(height))
    at = page.to_pixels((x, y))

    def paint(canvas: Canvas) -> None:
        stretch = 1 + breath if canvas.effect_quality > 0.5 else 1  # a slow machine is spared it
        canvas.draw(art, at, anchor=FEET, scale=(1, stretch))

    page.add_paint(paint)
