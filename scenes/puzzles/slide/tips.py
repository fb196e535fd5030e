"""What Pip says by himself, once, about each variant of Slide and each new idea in its levels."""

import math
from collections.abc import Iterator

from game.core.grid import Cell, toward
from game.core.language import _
from game.slide.tiles import gap_of, home_of
from scenes.board.hud import Tip
from scenes.devices.events import Point
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.lesson_view import LessonView
from scenes.puzzles.slide.level_view import LevelView
from scenes.puzzles.slide.swap import SwapView
from scenes.puzzles.slide.view import SlideView, cells_at_home

SLIDING_TIP = "SlideBoard"
STUCK_MOVES = 15
"""A player is stuck after this many moves without progress for each cell of the longer side."""


def tips(view: SlideView) -> Iterator[Tip]:
    """The tips that are true of the board now, the most pressing first. A lesson has none."""
    if view.rules.is_timed:
        yield from _speed_tips(view)
    elif isinstance(view, SwapView):
        yield _swap_tip(view)
    elif isinstance(view, LevelView):
        if view.level.is_partial:
            yield _star_tip(view)
        yield from _sliding_tips(view)
        yield from _level_tips(view)
        if not view.level.is_partial:
            yield from _whole_board_tips(shows_par=not view.level.move_limit)
    elif not isinstance(view, LessonView):
        yield from _sliding_tips(view)
        yield from _whole_board_tips(shows_par=True)


def _speed_tips(view: SlideView) -> Iterator[Tip]:
    """Speed's tips, which come only before the first move."""
    if view.state.length > 0:
        return
    if view.rules.category != view.rules.kind:
        yield Tip("speed-pasted", _("A pasted board stays out of your averages."))
    message = _("The clock starts with your first move. {} deals the next scramble.")
    yield Tip("SpeedBoard", message.format(view.look.keys.label("Space")))


def _swap_tip(view: SwapView) -> Tip:
    """The tip on how to swap, whose hand drags the first misplaced tile home."""
    grid = view.grid
    at_home = cells_at_home(grid)
    cell = next(cell for cell in grid.pieces if cell not in at_home)
    message = _("Drag a tile to where it belongs, or use the arrows and {}.")
    hand = cell, home_of(grid.pieces[cell].value, grid)
    return Tip("SwapBoard", message.format(view.look.keys.label("Space")), hand)


def _sliding_tips(view: SlideView) -> Iterator[Tip]:
    """The offer of lessons, if the player is stuck, and the tip on how to slide a tile."""
    is_stuck = view.moves_without_progress > STUCK_MOVES * max(view.shape)
    if is_stuck and view.rules.has_method:
        message = _("Stuck? I know a way that always works.")
        yield Tip("slide-stuck", message, offer=SlideAction.LEARN)
    message = _("Click a tile beside the gap to slide it, or use the arrow keys.")
    yield Tip(SLIDING_TIP, message, _tap_on_best_tile(view))


def _star_tip(view: LevelView) -> Tip:
    """The tip on stars. It rings one, or taps it if a player who has never slid should move it."""
    message = _("Slide each starred tile to its flag. The rest can go anywhere.")
    cells = view.grid.cells_by_id()
    strays = [cells[tile] for tile in view.level.goal if cells[tile] != home_of(tile, view.grid)]
    tap = _tap_on_best_tile(view)
    if SLIDING_TIP not in view.look.settings.taught and tap[0] in strays:
        return Tip("slide-star", message, tap)
    return Tip("slide-star", message, (strays[0],))


def _tap_on_best_tile(view: SlideView) -> tuple[Cell, Cell]:
    """A hand that taps the tile, of those that can move, that would end up nearest its home."""
    grid = view.grid
    gap = gap_of(grid)
    movable = [toward(gap, move, -1) for move in view.rules.legal(view.state)]
    best = min(movable, key=lambda cell: math.dist(gap, home_of(grid.pieces[cell].value, grid)))
    return best, best


def _whole_board_tips(shows_par: bool) -> Iterator[Tip]:
    """The tips for a game in which every tile must come home."""
    yield Tip("slide-order", _("Put the tiles in order, starting with the top row."))
    if shows_par:
        message = _("Par is how many moves an expert needs. Taking more is fine!")
        yield Tip("slide-par", message, explains_par=True)


def _level_tips(view: LevelView) -> Iterator[Tip]:
    """A tip for each of the level's nails, move limit and hidden numbers, then its own."""
    level = view.level
    cells = view.grid.cells_by_id()
    if level.nails:
        message = _("A nailed tile never moves. Take the others round it.")
        yield Tip("slide-nail", message, (cells[level.nails[0]],))
    if level.move_limit and (dial := view.counters.get("dial")):
        message = _("Your moves are counted now. Finish before they run out!")
        yield Tip("slide-limit", message, (_pixel_in_cells(view, dial),))
    if not level.shows_numbers:
        message = _("No numbers! Hold the small picture to see it whole.")
        picture = _pixel_in_cells(view, view.small_picture_rect.center)
        yield Tip("slide-no-numbers", message, (picture, picture))
    if level.tip:
        yield Tip(view.rules.kind, _(level.tip))


def _pixel_in_cells(view: SlideView, pixel: Point) -> Point:
    """A pixel's position in cells, as a tip's hand takes it, though it may lie off the board."""
    x, y = view.centre_of((0, 0))
    return (pixel[0] - x) / view.cell_size, (pixel[1] - y) / view.cell_size
