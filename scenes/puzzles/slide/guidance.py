"""Painting the marks that lead a tile home: its star, its path, and an empty star at the end."""

from itertools import pairwise

import pygame

from game.core.grid import DIRECTIONS, Cell, toward
from game.core.stage import Stage
from game.slide.steering import path_of_tile
from game.slide.tiles import gap_of, home_of
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.puzzles.slide import art, marks
from scenes.render.canvas import Canvas
from scenes.ui import icons, shapes
from scenes.ui.colours import GOLD, INK, WHITE

BEAD_SHARES = 0.36, 0.5, 0.64
"""Where beads lie between one cell's middle and the next. The middles are left to the numbers."""
SPOTLIGHT_DIMMING = 0.26
RING_SIDE = 1.14
STAR_SIDE = 0.44
STAR_CORNER = (0.32, -0.33)
"""The middle of a star, in cells from that of its cell. It leaves the tile's number in sight."""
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
    empty_star = marks.empty_star(round(view.cell_size * STAR_SIDE))
    canvas.draw(empty_star, _star_corner_of(view, stage.goals[first_tile]))
    for tile in stage.goals:
        paint_star(canvas, view, view.animator.sprites[tile].position)


def paint_star(canvas: Canvas, view: AnyView, place: Point) -> None:
    """Draw a gold star over the corner of the tile at a place."""
    canvas.draw(art.gold_star(round(view.cell_size * STAR_SIDE)), _star_corner_of(view, place))


def _star_corner_of(view: AnyView, place: Point) -> Point:
    return view.centre_of((place[0] + STAR_CORNER[0], place[1] + STAR_CORNER[1]))


def paint_spotlight(canvas: Canvas, view: AnyView, cell: Cell) -> None:
    """Darken every tile but the one in a cell, and ring that in the hint's colour, on white."""
    side = view.cell_size
    for other in view.grid.pieces:
        if other != cell:
            area = pygame.Rect(0, 0, side, side).move_to(center=view.centre_of(other))
            canvas.fill(area, INK, SPOTLIGHT_DIMMING)
    canvas.draw(marks.bold_ring(round(side * RING_SIDE), view.hint_colour), view.centre_of(cell))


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


def paint_hint(canvas: Canvas, view: AnyView, move: str) -> None:
    """Draw an arrow from the move's tile into the gap. Outside a stage, ring that tile too."""
    cell = toward(gap_of(view.grid), move, -1)
    if view.is_close_up:
        paint_spotlight(canvas, view, cell)
    elif not view.stage:
        view.paint_ring(canvas, cell, GOLD)
    dx, dy = DIRECTIONS[move]
    arrow = shapes.arrow(round(view.cell_size * 0.42), move, view.hint_colour)
    canvas.draw(arrow, view.centre_of((cell[0] + dx / 2, cell[1] + dy / 2)))
