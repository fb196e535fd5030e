"""The signs in a Match board's frame: where pieces leave, the portals, and which way is down."""

from game.core.grid import Cell
from game.match.course import cells_above, course_of
from game.match.match2_pieces import TURN_GRAVITY
from game.match.rules import MatchRules
from game.match.state import DOWN, UP, MatchState
from scenes.board.view import BoardView
from scenes.puzzles.match import art
from scenes.puzzles.match.styles import styles_of
from scenes.puzzles.match.styles.match2 import GRAVITY, PORTAL
from scenes.render.canvas import Canvas
from scenes.ui import shapes, sprites
from scenes.ui.colours import WHITE
from scenes.ui.easing import overshoot

EXIT_CELLS = 0.92
EXIT_REACH = 0.7
"""How far the sign by which pieces leave is from the middle of the last cell, in cells."""
PORTAL_CELLS = 1.15
PORTAL_REACH = 0.6
ARROW_CELLS = 0.3
ARROW_LIFT = 0.12
"""How far toward its cell a portal's arrow is, which shows gems going in or coming out."""
GRAVITY_CELLS = 0.9
GRAVITY_REACH = 0.72
COUNT_CELLS = 0.5


class Signs:
    """Draws the signs for its view. It owns gravity, as far as the animation has got."""

    def __init__(self, view: BoardView[MatchRules, MatchState]) -> None:
        self._view = view
        self._styles = styles_of(view.rules)
        self._gravity = view.state.gravity
        self._turning = view.timeline.tween(0)
        table = view.rules.table
        self._walls = {
            cell
            for cell, piece in view.rules.level.grid.pieces.items()
            if table[piece.type].is_fixture
        }

    def turn_gravity(self, seconds: float) -> None:
        self._gravity = -self._gravity
        self._turning = self._view.timeline.tween(seconds, overshoot)

    def set_gravity(self, gravity: int) -> None:
        self._gravity = gravity

    def paint(self, canvas: Canvas) -> None:
        self._paint_portals(canvas)
        self._paint_exits(canvas)
        if TURN_GRAVITY in self._view.rules.level.acts:
            self._paint_gravity(canvas)

    def _paint_portals(self, canvas: Canvas) -> None:
        view = self._view
        side = round(view.cell_size * PORTAL_CELLS)
        way = "D" if self._gravity == DOWN else "U"
        arrow = shapes.arrow(round(view.cell_size * ARROW_CELLS), way, WHITE)
        for number, ((x0, y0), (x1, y1)) in enumerate(view.rules.level.portals, 1):
            ring = sprites.sprite(self._styles[PORTAL].art.format(number), side)
            canvas.draw(ring, view.centre_of((x0, y0 + PORTAL_REACH)))
            canvas.draw(ring, view.centre_of((x1, y1 - PORTAL_REACH)))
            canvas.draw(arrow, view.centre_of((x0, y0 + PORTAL_REACH - ARROW_LIFT)))
            canvas.draw(arrow, view.centre_of((x1, y1 - PORTAL_REACH + ARROW_LIFT)))

    def _paint_exits(self, canvas: Canvas) -> None:
        """Draw an arrow wherever a key or a balloon would leave, if it went straight on."""
        view = self._view
        table = view.rules.table
        exits: set[tuple[Cell, int]] = set()
        for sprite in view.animator.sprites.values():
            if sprite.piece.type in table.exiting:
                exits.update((cell, self._gravity) for cell in self._exits_from(sprite.cell))
            elif sprite.piece.type in table.rising:
                exits.add(([sprite.cell, *cells_above(view.grid, sprite.cell)][-1], UP))
        side = round(view.cell_size * EXIT_CELLS)
        for (x, y), way in exits:
            sign = art.exit_sign(side, points_up=way == UP)
            canvas.draw(sign, view.centre_of((x, y + way * EXIT_REACH)))

    def _exits_from(self, cell: Cell) -> list[Cell]:
        """The cell from which a key would leave; or if a wall is in its way, each that has none."""
        course = course_of(self._view.rules.level, self._gravity)
        way = [cell, *course.cells_beyond(cell)]
        if self._walls.isdisjoint(way):
            return way[-1:]
        return list(course.upstream.keys() - course.downstream.keys() - self._walls)

    def _paint_gravity(self, canvas: Canvas) -> None:
        """Draw gravity's arrow on each side of the board, over the moves until it turns."""
        view = self._view
        grid = view.grid
        sign = sprites.sprite(self._styles[GRAVITY].art, round(view.cell_size * GRAVITY_CELLS))
        turn = 0.0 if self._gravity == DOWN else 180.0
        if view.look.allows_motion:
            turn -= 180 * (1 - self._turning.value)
        moves = TURN_GRAVITY.moves_until(view.state.length)
        count = art.countdown(round(view.cell_size * COUNT_CELLS), moves)
        y = (grid.height - 1) // 2
        columns = [x for x, row in grid.open_cells() if row == y]
        for x in min(columns, default=0) - GRAVITY_REACH, max(columns, default=0) + GRAVITY_REACH:
            canvas.draw(sign, view.centre_of((x, y)), turn=turn)
            if view.playing and not view.busy:
                canvas.draw(count, view.centre_of((x, y + 0.72)))
