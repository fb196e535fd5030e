"""Painting the marks that lead a tile home: its star, its path, and an empty star at the end."""

from itertools import pairwise

import pygame

from game.core.grid import Cell
from game.core.stage import Stage
from game.slide.steering import path_of_tile
from game.slide.tiles import home_of
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.puzzles.slide import art, marks
from scenes.render.canvas import Canvas
from scenes.ui import icons, text
from scenes.ui.colours import BROWN, GOLD, INK, WHITE

BEAD_SHARES = 0.36, 0.5, 0.64
"""Where beads lie between one cell's middle and the next. The middles are left to the numbers."""
POINTER_SIDE = 0.32
POINTER_REACH = 0.47
"""How far a pointer is from the middle of its tile, in cells, which puts it on the edge."""
CORNER = (0.32, 0.25)
"""The middle of a mark in a tile's bottom corner, in cells from the middle of its cell."""


def paint_stage(canvas: Canvas, view: AnyView, stage: Stage) -> None:
    """Draw all the marks of a stage. Only one that moves a single tile shows a path."""
    cells = view.grid.cells_by_id()
    for tile in stage.kept:
        if cells[tile] != home_of(tile, view.grid):
            _paint_lock(canvas, view, cells[tile])
    first_tile = next(iter(stage.goals))
    if len(stage.goals) == 1:
        _paint_path(canvas, view, path_of_tile(first_tile, view.grid, stage.moves))
    paint_empty_star(canvas, view, stage.goals[first_tile], art.STAGE_STAR, GOLD)
    star = art.gold_star(round(view.cell_size * art.STAGE_STAR.side))
    for tile in stage.goals:
        x, y = view.animator.sprites[tile].position
        canvas.draw(star, view.centre_of((x + art.STAGE_STAR.x, y + art.STAGE_STAR.y)))


def paint_empty_star(
    canvas: Canvas, view: AnyView, cell: Cell, place: art.StarPlace, colour: str, label: str = ""
) -> None:
    """Draw an empty star, with any label in it, where a starred tile in this cell has its own."""
    side = round(view.cell_size * place.side)
    x, y = view.centre_of((cell[0] + place.x, cell[1] + place.y))
    canvas.draw(marks.empty_star(side, colour), (x, y))
    if label:
        number = text.line(label, art.star_label_size(side), BROWN, text.HEAVY, None)
        canvas.draw(number, (x, y + side * art.STAR_LABEL_DROP))


def paint_pointer(canvas: Canvas, view: AnyView, place: Point, home: Cell, colour: str) -> None:
    """Draw an arrow on the edge of the tile at a place, which points toward its home."""
    way = pygame.Vector2(home) - place
    if way:
        pointer = marks.pointer(
            round(view.cell_size * POINTER_SIDE), round(way.as_polar()[1]), colour
        )
        edge = place + way * POINTER_REACH / max(abs(way.x), abs(way.y))
        canvas.draw(pointer, view.centre_of(tuple(edge)))


def paint_tick(canvas: Canvas, view: AnyView, cell: Cell) -> None:
    """Draw a tick in the corner of a cell, to say that its tile is home."""
    canvas.draw(marks.tick(round(view.cell_size * 0.17) + 2), _corner_of(view, cell))


def _paint_lock(canvas: Canvas, view: AnyView, cell: Cell) -> None:
    """Draw a lock in the corner of a cell, to say that its tile is to stay there for now."""
    lock = icons.icon("lock", round(view.cell_size * 0.22), WHITE, INK)
    canvas.draw(lock, _corner_of(view, cell))


def _corner_of(view: AnyView, cell: Cell) -> Point:
    return view.centre_of((cell[0] + CORNER[0], cell[1] + CORNER[1]))


def _paint_path(canvas: Canvas, view: AnyView, path: list[Cell]) -> None:
    """Draw a line of beads through these cells."""
    bead = marks.bead(round(view.cell_size * 0.08) + 3)
    for start, end in pairwise(path):
        for share in BEAD_SHARES:
            canvas.draw(bead, view.centre_of(tuple(pygame.Vector2(start).lerp(end, share))))
