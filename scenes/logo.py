"""The game's name, which drops in as tiles."""

import pygame

from assets import ASSETS
from game.core.grid import Piece
from game.core.steps import fall_in
from scenes.engine.animator import Animator
from scenes.engine.events import Point
from scenes.engine.sprite import blit_centred
from scenes.ui import shapes, text, theme
from scenes.ui.cache import cached
from scenes.ui.page import Page

NAME = "GRIDFALL"
CELL = 74
SHADES = (theme.NIGHT.amber, theme.NIGHT.magenta, theme.NIGHT.teal)


class Logo:
    def __init__(self) -> None:
        self.animator = Animator()
        self.animator.gravity = 34
        letters = {(x, 0): Piece(x, letter) for x, letter in enumerate(NAME)}
        self.animator.play([fall_in(letters, 2)])

    def draw(self, page: Page, centre: Point) -> None:
        for sprite in self.animator.sprites.values():
            x, y, width, height = sprite.pose(self.animator.now)
            at = page.to_pixels(
                (centre[0] + (x - (len(NAME) - 1) / 2) * CELL, centre[1] + y * CELL)
            )
            image = tile(sprite.piece.kind, SHADES[sprite.piece.id % 3], page.px(CELL - 7))
            blit_centred(page.surface, image, at, width, height)


@cached
def tile(letter: str, colour: str, side: int) -> pygame.Surface:
    lip = side // 11
    image = shapes.rounded(
        (side, side + lip), side // 5, theme.lighter(colour, 0.4), colour, None, lip
    ).copy()
    blit_centred(
        image, text.render(letter, round(side * 0.74), theme.INK, theme.BLACK), (side / 2, side / 2)
    )
    return image


def app_icon(side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(
        pygame.image.load(ASSETS / "icon" / "gridfall.png"), (side, side)
    )
