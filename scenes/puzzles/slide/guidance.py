"""Painting a stage's marks: its tiles, their path and target, and the tiles to leave alone."""

from itertools import pairwise

import pygame

from game.core.grid import Cell
from game.core.stage import Stage
from game.slide.steering import path_of_tile
from game.slide.tiles import home_of
from scenes.board.view import AnyView
from scenes.puzzles.slide import art
from scenes.render.canvas import Canvas
from scenes.ui import icons, shapes, text
from scenes.ui.colours import GOLD, INK, WHITE

BEAD_SHARES = 0.35, 0.5, 0.65
"""Where beads lie between one cell's middle and the next. The middles are left to the numbers."""
CORNER = 0.34
"""How far a mark in a tile's corner is from its middle each way, in cells."""


def paint_stage(canvas: Canvas, view: AnyView, stage: Stage) -> None:
    """Draw all the marks of a stage. Only one that moves a single tile shows a path."""
    cells = view.grid.cells_by_id()
    for tile in stage.kept:
        if cells[tile] == home_of(tile, view.grid):
            paint_tick(canvas, view, cells[tile])
        else:
            _paint_lock(canvas, view, cells[tile])
    for tile in stage.goals:
        view.paint_ring(canvas, view.animator.sprites[tile].pose, GOLD)
    first_tile = next(iter(stage.goals))
    if len(stage.goals) == 1:
        _paint_path(canvas, view, path_of_tile(first_tile, view.grid, stage.moves))
    _paint_target(canvas, view, first_tile, stage.goals[first_tile])


def paint_tick(canvas: Canvas, view: AnyView, cell: Cell) -> None:
    """Draw a tick in the corner of a cell, to say that its tile is home."""
    tick = art.tick(round(view.cell_size * 0.17) + 2)
    canvas.draw(tick, view.centre_of((cell[0] + CORNER, cell[1] + CORNER)))


def _paint_lock(canvas: Canvas, view: AnyView, cell: Cell) -> None:
    """Draw a lock in the corner of a cell, to say that its tile is to stay there for now."""
    lock = icons.icon("lock", round(view.cell_size * 0.22), WHITE, INK)
    canvas.draw(lock, view.centre_of((cell[0] + CORNER, cell[1] + CORNER)))


def _paint_path(canvas: Canvas, view: AnyView, path: list[Cell]) -> None:
    """Draw a line of beads through these cells."""
    bead = art.bead(round(view.cell_size * 0.1) + 3)
    for start, end in pairwise(path):
        for share in BEAD_SHARES:
            canvas.draw(bead, view.centre_of(tuple(pygame.Vector2(start).lerp(end, share))))


def _paint_target(canvas: Canvas, view: AnyView, tile: int, cell: Cell) -> None:
    """Draw a frame round the cell that a tile is to reach, with the tile's number in its corner."""
    side = view.cell_size
    badge = view.centre_of((cell[0] - CORNER + 0.05, cell[1] + CORNER - 0.05))
    canvas.draw(art.home_frame(side), view.centre_of(cell))
    canvas.draw(shapes.medal(round(side * 0.28), INK), badge)
    canvas.draw(text.line(str(tile), round(side * 0.14), GOLD, text.HEAVY, None), badge)
