"""Pip, the firefly who walks the mazes and keeps the player company."""

import math

import pygame

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.render.canvas import Canvas
from scenes.ui.page import Page

FEET = (0.5, 0.945)
"""Where they are in each pose's picture."""
BLINK_EVERY, BLINK_SECONDS = 3.4, 0.13


@slow_art
def _pose(folder: str, name: str, size: Size) -> pygame.Surface:
    return pygame.transform.smoothscale(surfaces.load(f"{folder}/{name}"), size)


def place_hero(page: Page, feet: Point, height: float, pose: str) -> None:
    """Pip breathes, blinks and jumps for joy by the look's clock, and so rests when it does."""
    look, (x, y), breath = page.look, feet, 0.0
    if look.awake:
        breath = 0.014 * math.sin(look.clock * (11 if pose == "fret" else 2.8))
        if pose == "cheer":
            y -= height * 0.09 * abs(math.sin(look.clock * 7))
        elif pose == "stand" and look.clock % BLINK_EVERY < BLINK_SECONDS:
            pose = "blink"
    art, at = _pose("hero", pose, (side := page.px(height), side)), page.to_pixels((x, y))

    def paint(canvas: Canvas) -> None:
        canvas.draw(art, at, anchor=FEET, scale=(1, 1 + breath * (canvas.richness > 0.5)))

    page.paints.append(paint)
