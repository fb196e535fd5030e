"""Pip, the firefly who walks the mazes and keeps the player company."""

import math

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.render.canvas import Canvas
from scenes.ui import widgets
from scenes.ui.layout import box_at
from scenes.ui.page import Page
from scenes.ui.sprites import resized_sheet

FEET = (0.5, 0.945)
"""Where they are in each pose's picture."""
WALKER = (4, 3)
BLINK_EVERY, BLINK_SECONDS = 3.4, 0.13


@slow_art
def _dressed(_shows: object, pose: str, hat: str, frames: Size, size: Size) -> pygame.Surface:
    image = resized_sheet(surfaces.load(f"hero/{pose}"), frames, size)
    if hat:
        image.blit(resized_sheet(surfaces.load(f"hats/{hat}-{pose}"), frames, size))
    return image


def portrait(pose: str, hat: str, side: int) -> Art:
    return _dressed(("hero", hat), pose, hat, (1, 1), (side, side))


def walker(hat: str, side: int) -> Art:
    """A sheet: a column for each way that Pip faces, and a row for each step."""
    return _dressed("walker", "walker", hat, WALKER, (side, side))._replace(sheet=WALKER)


def ghostly(art: Art) -> Art:
    return _ghostly(art._replace(args=art.args[:-1]), art.args[-1])._replace(sheet=art.sheet)


@slow_art
def _ghostly(unsized: Art, size: Size) -> pygame.Surface:
    image = pygame.transform.grayscale(unsized.make(*unsized.args, size))
    image.blit(image.copy(), special_flags=pygame.BLEND_RGB_ADD)
    return surfaces.tinted(image, "#f2b8ff", 0.85)


def place_waiting(page: Page, room: Box, progress: float) -> None:
    place_hero(page, (room.centerx, room.centery + 20), 220, "think")
    widgets.progress_bar(page, box_at((room.centerx, room.centery + 50), 420, 20), progress)


def place_hero(page: Page, feet: Point, height: float, pose: str) -> None:
    """Pip breathes, blinks and jumps for joy by the look's clock, and so rests when it does."""
    look, (x, y), breath = page.look, feet, 0.0
    if look.awake:
        breath = 0.014 * math.sin(look.clock * (11 if pose == "fret" else 2.8))
        if pose == "cheer":
            y -= height * 0.09 * abs(math.sin(look.clock * 7))
        elif pose == "stand" and look.clock % BLINK_EVERY < BLINK_SECONDS:
            pose = "blink"
    art, at = portrait(pose, look.hat, page.px(height)), page.to_pixels((x, y))

    def paint(canvas: Canvas) -> None:
        canvas.draw(art, at, anchor=FEET, scale=(1, 1 + breath * (canvas.richness > 0.5)))

    page.paints.append(paint)
