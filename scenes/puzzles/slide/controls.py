"""Pushing tiles into the gap by key, click or drag, and peeking at the picture."""

from typing import Generic, TypeVar

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, Grid, straight_line, toward
from game.slide.tiles import gap_of
from scenes.board.controls import Controls, MakeMoves
from scenes.board.drag import Drag
from scenes.devices.events import (
    OUTSIDE,
    Event,
    Point,
    Pointer,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Release,
    Steer,
)
from scenes.devices.keymap import IN_A_GAME, SWITCH_KEYS
from scenes.puzzles.slide.actions import SlideAction
from scenes.puzzles.slide.settings import ARROWS_MOVE_GAP
from scenes.puzzles.slide.view import SlideView

V = TypeVar("V", bound=SlideView)


def moves_for_click(grid: Grid, cell: Cell) -> list[str]:
    """The moves that slide this tile, and those before it, toward the gap.

    There are none if it is out of line with the gap, or a nail is in the way.
    """
    moves = straight_line(cell, gap_of(grid))
    is_free = all(grid.is_open(toward(cell, move, index)) for index, move in enumerate(moves))
    return moves if is_free else []


def push_by_key(view: SlideView, make_moves: MakeMoves, direction: str) -> None:
    """Make the move that an arrow key means, or have the view show why it cannot be made."""
    move = OPPOSITE[direction] if view.look.settings.get(ARROWS_MOVE_GAP) else direction
    if make_moves([move]):
        return
    cell = toward(gap_of(view.grid), move, -1)
    if view.grid.is_solid(cell):
        view.show_refusal(cell)
    else:
        view.shake(move)


class TileControls(Controls[V], Generic[V]):
    """What the controls of classic Slide and Swap share: the pointer, any drag, and peeking."""

    keymap = IN_A_GAME | {
        SlideAction.PEEK: ("P", "Pad LT"),
        SlideAction.NUMBERS: SWITCH_KEYS,
        SlideAction.LEARN: ("L",),
    }

    def __init__(self, view: V, make_moves: MakeMoves) -> None:
        super().__init__(view, make_moves)
        self.pointer = OUTSIDE
        self.drag: Drag | None = None

    def handle(self, event: Event) -> None:
        """Follow the pointer, and peek while the Peek key or the small picture is held."""
        if isinstance(event, Pointer):
            self.pointer = event.position
        match event:
            case PointerDown(position):
                self.view.set_peeking(self.view.small_picture_rect.collidepoint(position))
            case Press(SlideAction.PEEK):
                self.view.set_peeking(True)
            case PointerUp() | Release(SlideAction.PEEK):
                self.view.set_peeking(False)

    def can_grab(self, pixel: Point) -> bool:
        return bool(self.view.lifted) or self.view.small_picture_rect.collidepoint(pixel)

    def let_go(self) -> None:
        self.drag = None
        self.view.set_peeking(False)
        self.view.release_tiles()


class SlideControls(TileControls[SlideView]):
    """The controls of classic Slide, levels and lessons. A click or a drag moves on release."""

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case Steer(direction):
                self.let_go()
                push_by_key(self.view, self.make_moves, direction)
            case PointerDown(position):
                self._begin_drag(position)
            case PointerMove(position) if self.drag:
                self._continue_drag(self.drag, position)
            case PointerUp() if self.drag:
                self._end_drag(self.drag)

    def update(self, dt: float) -> None:
        """Lift the tiles that are being dragged, or that a click would move."""
        cell = self.drag.cell if self.drag else self.view.cell_at(self.pointer)
        self.view.lift_tiles(self._cells_moved_by_click(cell))

    def _cells_moved_by_click(self, cell: Cell) -> list[Cell]:
        """The cells of the tiles that a click on this one would slide."""
        moves = moves_for_click(self.view.grid, cell)
        return [toward(cell, move, index) for index, move in enumerate(moves)]

    def _begin_drag(self, pixel: Point) -> None:
        """Take hold of the tile under a pixel, or refuse it if it cannot slide."""
        view = self.view
        cell = view.cell_at(pixel)
        if moves_for_click(view.grid, cell):
            self.drag = Drag(cell, pixel, view.timeline.now)
        elif cell in view.grid.pieces:
            self.make_moves([])  # which only plays the sound of a refusal
            view.show_refusal(cell)

    def _continue_drag(self, drag: Drag, pixel: Point) -> None:
        """Have the held tile, and those before it, follow the pointer toward the gap."""
        moves = moves_for_click(self.view.grid, drag.cell)
        if not moves:
            return
        drag.pull_to(pixel, moves[0], self.view.cell_size)
        dx, dy = DIRECTIONS[moves[0]]
        offset = dx * drag.pulled, dy * drag.pulled
        self.view.drag_tiles(self._cells_moved_by_click(drag.cell), offset)

    def _end_drag(self, drag: Drag) -> None:
        """Make the drag's moves if it counts, and otherwise let its tiles snap back."""
        if drag.makes_its_move(self.view.timeline.now):
            moves = moves_for_click(self.view.grid, drag.cell)
            self.make_moves(self._moves_until_game_ends(moves))
        self.let_go()

    def _moves_until_game_ends(self, moves: list[str]) -> list[str]:
        """These moves, cut short where a level is won or runs out of moves partway along them."""
        state = self.view.state
        for count, move in enumerate(moves):
            if state.status != "playing":
                return moves[:count]
            state, _steps = self.view.rules.play(state, move)
        return moves
