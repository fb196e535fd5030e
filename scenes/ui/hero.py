"""Pip, the firefly who walks the mazes and keeps the player company."""

import pygame

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui.page import Page
from scenes.ui.puppet import rig
from scenes.ui.puppet.puppeteer import Cue
from scenes.ui.sprites import resized_sheet

WALKER_FRAMES = (4, 5)
FACINGS = "UDLR"
"""The direction in which a walker faces, in each column of its sheet."""


@slow_art
def _portrait(hat: str, pose: str, size: Size) -> pygame.Surface:
    """Draw Pip standing still. Any pose in the same hat may stand in for it."""
    return rig.assembled(rig.Costume(pose, hat, size[0]))


def portrait(pose: str, hat: str, side: int) -> Art:
    """The art of Pip in one pose, wearing a hat unless that is empty."""
    return _portrait(hat, pose, (side, side))


@slow_art
def _walker(_family: str, hat: str, size: Size) -> pygame.Surface:
    """Draw the walker's sheet. A hat has one row, which serves for every pose."""
    columns, rows = WALKER_FRAMES
    image = resized_sheet(surfaces.load("hero/walker"), WALKER_FRAMES, size)
    if hat:
        hats = resized_sheet(surfaces.load(f"hats/{hat}-walker"), (columns, 1), size)
        for row in range(rows):
            image.blit(hats, (0, row * size[1]))
    return image


def walker(hat: str, side: int) -> Art:
    """A sprite sheet of Pip walking: a column for each direction, and a row for each pose."""
    return _walker("walker", hat, (side, side))._replace(sheet=WALKER_FRAMES)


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


def place_hero(
    page: Page, feet: Point, height: float, pose: str, looking_at: Point | None = None
) -> None:
    """Put Pip on the page in a pose, standing at `feet`, and looking at a point or the player.

    He is a moving puppet while the look is animated, and otherwise a still picture. If several
    pages in view place him, he shows only on the highest.
    """
    look = page.look
    puppeteer = look.puppeteer
    side = page.px(height)
    target = None if looking_at is None else page.to_pixels(looking_at)
    cue = Cue(rig.Costume(pose, look.hat, side), page.to_pixels(feet), target)
    still = portrait(pose, look.hat, side)
    if puppeteer:
        puppeteer.follow(cue)

    def paint(canvas: Canvas) -> None:
        if puppeteer and puppeteer.cue is not cue:
            return
        canvas.has(still)  # has it made, so that it is ready when he comes to rest
        moves = look.is_animated and not canvas.is_rehearsing  # a new screen waits only for this
        if not (puppeteer and moves and puppeteer.paint(canvas, cue)):
            canvas.draw(still, cue.corner, anchor=TOP_LEFT)

    page.add_paint(paint)
