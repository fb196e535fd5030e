"""The turn of the things that act: what each will do next, and how it looks as it does it."""

from collections.abc import Sequence

from game.core.grid import Cell, toward
from game.match.events import Acted
from game.match.piece_types import Act
from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.match import art, flights
from scenes.puzzles.match.boss import Boss
from scenes.puzzles.match.pacing import ActBegins
from scenes.puzzles.match.styles import styles_of
from scenes.render.canvas import Canvas
from scenes.ui import shapes, sprites
from scenes.ui.colours import WHITE

THROW_SECONDS = 0.55
PAUSE_SECONDS = 0.08
"""The rest before an act that is not thrown, which parts it from the player's own cascade."""
WARNING_CELLS = 0.5
WARNING_CORNER = (0.3, -0.3)
"""Where the picture of what is coming is, from the middle of the cell at which it is aimed."""
COUNT_CELLS = 0.56
COUNT_CORNER = (0.85, -0.8)
"""Where the count of moves until a boss acts is, from the boss's middle."""
HEADING_CELLS = 0.34
HEADING_REACH = 0.47


class Acting:
    """Shows its view's acts. It owns the warnings, which stand until their acts are performed."""

    def __init__(self, view: BoardView[MatchRules, MatchState], boss: Boss | None) -> None:
        self._view = view
        self._styles = styles_of(view.rules)
        self._boss = boss
        self._aimed = view.state
        """The state whose aims are shown. During a move, it is the one before the move."""
        self._performed: set[str] = set()

    def take_aims(self, state: MatchState) -> None:
        self._aimed = state
        self._performed = set()

    # Performing

    def begin(self, event: ActBegins) -> float:
        """Have a boss strike its pose, and throw what it throws. Returns the seconds for that."""
        view = self._view
        style = self._styles.acts[event.act]
        view.play_sound(style.sound)
        if not (style.by_boss and self._boss and self._boss.middle):
            return PAUSE_SECONDS
        self._boss.act(THROW_SECONDS + style.seconds)
        if not (style.is_thrown and style.warning):
            return THROW_SECONDS / 2
        if view.look.allows_motion:
            start = view.centre_of(self._boss.middle)
            for cell in event.cells:
                missile = flights.thrown(style.warning, start, view.centre_of(cell), view.cell_size)
                view.effects.flash(missile, THROW_SECONDS)
        return THROW_SECONDS

    def perform(self, event: Acted) -> float:
        """Take down an act's warning. Returns the seconds that its change to the board takes."""
        self._performed.add(event.act)
        return self._styles.acts[event.act].seconds

    # Warning

    def paint(self, canvas: Canvas) -> None:
        """Mark where each act is aimed, when a boss acts, and which way things will step."""
        view = self._view
        for act in view.rules.level.acts:
            if act.name not in self._performed:
                self._paint_warning(canvas, act)
        if not view.busy:
            self._paint_headings(canvas)

    def _paint_warning(self, canvas: Canvas, act: Act) -> None:
        view = self._view
        style = self._styles.acts[act.name]
        cells: Sequence[Cell] = self._aimed.aims.get(act.name, ())
        if not (style.warning and cells):
            return
        moves = act.moves_until(self._aimed.length)
        is_boss_itself = style.by_boss and not style.is_thrown
        groups = [cells] if is_boss_itself else [[cell] for cell in cells]
        picture = sprites.sprite(style.warning, round(view.cell_size * WARNING_CELLS))
        for group in groups:
            area = view.area_of(group)
            canvas.draw(art.target(area.width, view.cell_size, moves == 1), area.center)
            top_right = max(group, key=lambda cell: cell[0] - cell[1])
            canvas.draw(picture, self._beside(top_right, WARNING_CORNER))
        if style.by_boss and self._boss and self._boss.middle and not view.busy:
            count = art.countdown(round(view.cell_size * COUNT_CELLS), moves)
            canvas.draw(count, self._beside(self._boss.middle, COUNT_CORNER))

    def _paint_headings(self, canvas: Canvas) -> None:
        view = self._view
        grid = view.grid
        things = [(cell, piece.type) for cell, piece in grid.pieces.items()]
        if cover := view.rules.table.cover:
            things += [(cell, cover.name) for cell in grid.cover]
        side = round(view.cell_size * HEADING_CELLS)
        for cell, name in things:
            if heading := self._styles[name].heading:
                dx, dy = toward((0, 0), heading)
                at = self._beside(cell, (dx * HEADING_REACH, dy * HEADING_REACH + 0.25))
                canvas.draw(shapes.arrow(side, heading, WHITE), at)

    def _beside(self, place: Point, offset: Point) -> Point:
        """The pixel that is so many cells from a place."""
        return self._view.centre_of((place[0] + offset[0], place[1] + offset[1]))
