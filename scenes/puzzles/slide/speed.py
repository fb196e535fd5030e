"""The input of Speed, the timed variant: moves on press or on hover, and pasted scrambles."""

from game import catalog
from game.core.errors import MalformedMove
from game.core.grid import Cell, Size
from game.core.notation import to_plain_text
from game.core.rules import AnyRules
from game.files.pasted import find_game
from game.slide.classic import SPEED_PREFIX, ClassicRules
from game.slide.notation import format_board
from game.slide.scrambles import parse_scramble
from game.slide.tiles import gap_of
from scenes.board.controls import Controls, MakeMoves
from scenes.devices.events import OUTSIDE, Event, Point, Pointer, PointerDown, PointerMove, Steer
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, SWITCH_KEYS, ZOOMING, Action
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.controls import moves_for_click, push_by_key
from scenes.puzzles.slide.settings import HOVER_MOVES
from scenes.puzzles.slide.view import SlideView


class SpeedControls(Controls[SlideView]):
    """Moves tiles the moment that they are pressed or hovered over. Nothing lifts or drags."""

    keymap = IN_A_GAME | {
        Action.NEW: ("N", *EVERYWHERE[Action.SELECT]),
        SlideAction.HOVER: SWITCH_KEYS,
        SlideAction.TIMES: ("E",),
        SlideAction.SMALLER: ZOOMING[Action.ZOOM_OUT],
        SlideAction.LARGER: ZOOMING[Action.ZOOM_IN],
    }

    def __init__(self, view: SlideView, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self._pointer = OUTSIDE

    def handle(self, event: Event) -> None:
        view = self.view
        match event:
            case Steer(direction):
                push_by_key(view, self.make_moves, direction)
            case PointerDown(position):
                self._slide_from(view.cell_at(position))
            case PointerMove(position):
                self._hover(view.cell_at(self._pointer), view.cell_at(position))
        if isinstance(event, Pointer):
            self._pointer = event.position

    def can_grab(self, pixel: Point) -> bool:
        return False

    def _hover(self, left: Cell, entered: Cell) -> None:
        """Slide from the cell that the pointer has entered, if the player moves on hover."""
        view = self.view
        if entered == left or not view.playing or not view.look.settings.get(HOVER_MOVES):
            return
        # Until the clock runs, the pointer may cross the board on its way to the gap.
        if view.game.running or left == gap_of(view.grid):
            self._slide_from(entered)

    def _slide_from(self, cell: Cell) -> None:
        """Slide this tile, and those before it, toward the gap. One out of line is ignored."""
        if moves := moves_for_click(self.view.grid, cell):
            self.make_moves(moves)


def read_pasted(pasted: str, size: Size) -> AnyRules:
    """The game that text means when it is pasted into Speed of this size. Raises BadInput.

    A scramble in moves, or a bare board, is timed too. Anything else keeps its usual meaning.
    """
    try:
        board = format_board(parse_scramble(to_plain_text(pasted), size), size[0])
    except MalformedMove:
        rules = find_game(pasted)
        if not isinstance(rules, ClassicRules) or rules.code != rules.typed_board:
            return rules
        board = rules.typed_board
    return catalog.open_game(SPEED_PREFIX + board)
