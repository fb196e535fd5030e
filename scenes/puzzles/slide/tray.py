"""Painting Slide's tray and the tiles in it."""

from collections.abc import Callable, Collection
from itertools import product
from typing import NamedTuple

import pygame

from game.core.grid import Cell
from game.slide.tiles import home_of
from scenes.board.sprite import Sprite
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.puzzles.slide import art, marks
from scenes.render.art import Art
from scenes.render.canvas import TOP_LEFT, Canvas

LIFT = 0.02
"""How far a lifted tile rises, in cells."""


class Tiles(NamedTuple):
    """How a view wants its tiles drawn in this frame."""

    picture: str
    style: art.TileStyle
    has_badges: bool
    lifted: Collection[Cell]
    at_home: Collection[Cell]
    cover_of: Callable[[int], Art | None]
    """Gives what is drawn in place of a tile until it is home, if anything is."""


def paint(canvas: Canvas, view: AnyView, tiles: Tiles) -> None:
    """Draw the floor and the tiles. Those that are falling in show only inside the tray."""
    margin = view.cell_size // 24
    with canvas.clipped(view.board_rect.inflate(margin, margin)):
        _paint_floor(canvas, view)
        _paint_tiles(canvas, view, tiles)


def _paint_floor(canvas: Canvas, view: AnyView) -> None:
    """Draw the tray wherever no tile is at rest on it. In high contrast it is hatched."""
    side = view.cell_size
    shape = view.grid.width, view.grid.height
    if view.look.high_contrast:
        hollow = marks.hatching(side * 4 // 5)
    else:
        hollow = art.hollow(view.look.palette.floor, shape, (side, side))
    covered = {sprite.position for sprite in view.animator.sprites.values()}
    for cell in product(*map(range, shape)):
        if cell not in covered:
            canvas.draw(hollow, view.centre_of(cell))


def _paint_tiles(canvas: Canvas, view: AnyView, tiles: Tiles) -> None:
    """Draw every tile in its present pose, with the lifted ones on top."""
    shape = view.grid.width, view.grid.height
    sheet = art.tiles(tiles.picture, shape, tiles.style, view.cell_size)
    for sprite in sorted(view.animator.sprites.values(), key=lambda s: s.cell in tiles.lifted):
        x, y = sprite.pose[:2]
        if sprite.cell in tiles.lifted:
            y -= LIFT
        _paint_tile(canvas, view, tiles, sheet, sprite, view.centre_of((x, y)))


def _paint_tile(
    canvas: Canvas, view: AnyView, tiles: Tiles, sheet: Art, sprite: Sprite, at: Point
) -> None:
    """Draw a tile at a pixel. Its badge is green once it has landed at home."""
    tile, grid = sprite.piece.value, view.grid
    is_home = sprite.cell in tiles.at_home and sprite.cell == home_of(tile, grid)
    if not is_home and (cover := tiles.cover_of(tile)):
        canvas.draw(cover, at, scale=sprite.pose[2:])
        return
    canvas.draw(sheet, at, tile - 1, scale=sprite.pose[2:])
    is_nailed = grid.is_solid(sprite.cell)
    if is_home and tiles.has_badges and not is_nailed and canvas.has(sheet):
        unit = art.unit_of((grid.width, grid.height), view.cell_size)
        cell = pygame.Rect(0, 0, view.cell_size, view.cell_size).move_to(center=at)
        badge = art.badge(tile, unit, tiles.style, is_home=True)
        canvas.draw(badge, cell.move(art.badge_corner(unit)).topleft, anchor=TOP_LEFT)
