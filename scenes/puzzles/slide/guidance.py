"""The marks of a stage: its tile, the way that it goes, its place, and the tiles to leave alone."""

from itertools import pairwise

import pygame

from game.core.grid import Cell
from game.core.stage import Stage
from game.slide.steering import way_of
from game.slide.tiles import home_of
from scenes.board.view import AnyView
from scenes.puzzles.slide import art
from scenes.render.canvas import Canvas
from scenes.ui import icons, shapes, text
from scenes.ui.colours import GOLD, INK, WHITE

BEADS = 0.35, 0.5, 0.65
"""Between one cell's middle and the next. The middles are left to the numbers."""
CORNER = 0.34


def paint_kept(canvas: Canvas, view: AnyView, cell: Cell, is_home: bool = True) -> None:
    """A tick on a tile that is home, or else a lock."""
    lock = icons.icon("lock", round(view.cell_size * 0.22), WHITE, INK)
    mark = art.tick(round(view.cell_size * 0.17) + 2) if is_home else lock
    canvas.draw(mark, view.centre_of((cell[0] + CORNER, cell[1] + CORNER)))


def paint(canvas: Canvas, view: AnyView, stage: Stage) -> None:
    cells, side = view.grid.cells_by_id(), view.cell_size
    for tile in stage.kept:
        paint_kept(canvas, view, cells[tile], is_home=cells[tile] == home_of(tile, view.grid))
    for tile in stage.goals:
        view.paint_ring(canvas, view.animator.sprites[tile].pose, GOLD)
    (tile, (x, y)), *others = stage.goals.items()
    for start, end in pairwise(() if others else way_of(tile, view.grid, stage.moves)):
        for share in BEADS:
            at = view.centre_of(tuple(pygame.Vector2(start).lerp(end, share)))
            canvas.draw(art.bead(round(side * 0.1) + 3), at)
    badge = view.centre_of((x - CORNER + 0.05, y + CORNER - 0.05))
    canvas.draw(art.home(side), view.centre_of((x, y)))
    canvas.draw(shapes.medal(round(side * 0.28), INK), badge)
    canvas.draw(text.line(str(tile), round(side * 0.14), GOLD, text.BLACK, None), badge)
