"""A flight's controls: the puzzle's own, until a tool is taken up and aimed."""

import math
from collections.abc import Callable
from typing import cast

from pygame import FRect as Box

from game.core.grid import Cell, toward
from game.core.language import N_, _
from game.core.leg_session import LegSession
from game.relay.flight import tools
from game.relay.flight.state import FlightState
from scenes.board.controls import AnyControls, Controls
from scenes.board.view import AnyView
from scenes.devices.events import Event, Point, Pointer, PointerDown, Press, Steer
from scenes.devices.keymap import Action
from scenes.puzzles.relay.flight import words
from scenes.shell import focus
from scenes.ui.colours import GOLD, WHITE
from scenes.ui.layout import box_at
from scenes.ui.page import Page
from scenes.ui.widgets import Command

KITE = "kite"
HOW_TO_AIM = {
    "hammer": N_("Where shall I strike?"),
    "magnet": N_("Which star shall I pull home?"),
    "spring": N_("Which way shall I hop?"),
    "spade": N_("Which tile shall I dig?"),
    KITE: N_("Press the kite again, and we fly over this board."),
}
HAMMER_CELLS = 3
"""The side of the square that a hammer smashes."""


class FlightControls(Controls[AnyView]):
    """Hands events to the puzzle's own controls, and has the two buttons of the tools.

    While a tool is in hand, the pointer and the arrows choose among its targets instead.
    """

    def __init__(self, own: AnyControls) -> None:
        super().__init__(own.view, own.make_moves)
        self.keymap = own.keymap
        self._own = own
        self._in_hand = ""
        self._targets: dict[Cell, str] = {}
        """The move that uses the tool in hand on each cell that it can be used on."""
        self._cursor: Cell = (0, 0)

    @property
    def _flight(self) -> FlightState:
        state: FlightState = cast(LegSession, self.view.game).relay.state
        return state

    # The buttons

    def buttons(self) -> list[Command]:
        tool = tools.BOARD_TOOLS[self.view.rules.mode].name
        return [
            self._button(tool, self._take_up_tool, Action.HINT),
            self._button(KITE, self._take_up_kite, Action.SHOW_ME),
        ]

    def _button(self, tool: str, run: Callable[[], None], action: Action) -> Command:
        count = self._flight.lamp.count(tool)
        return Command(
            words.title_of(tool),
            run,
            words.picture_of(tool),
            action,
            enabled=count > 0 and self.view.game.playing,
            highlighted=tool == self._in_hand,
            description=words.line_of(tool),
            badge=str(count) if count else "",
        )

    def _take_up_tool(self) -> None:
        """Begin to aim the puzzle's tool, or put it down if it is in hand."""
        view = self.view
        tool = tools.BOARD_TOOLS[view.rules.mode].name
        was_in_hand = self._in_hand == tool
        self.let_go()
        if was_in_hand:
            return
        uses = tools.uses_of_tool(view.rules, view.state)
        if not uses:
            view.remark(_("It would do no good from here."))
            return
        self._in_hand = tool
        self._targets = {cell: move for move, cell in uses.items()}
        middle = view.grid.width // 2, view.grid.height // 2
        self._cursor = min(self._targets, key=lambda cell: math.dist(cell, middle))

    def _take_up_kite(self) -> None:
        """Ask for a second press, since a kite is rare and there is no undo."""
        was_in_hand = self._in_hand == KITE
        self.let_go()
        if self._flight.visit.route.is_set_piece:
            self.view.remark(_("No kite flies over a big board."))
        elif was_in_hand:
            self.make_moves([KITE])
        else:
            self._in_hand = KITE

    @property
    def advice(self) -> str:
        return _(HOW_TO_AIM[self._in_hand]) if self._in_hand else ""

    # Events

    def handle(self, event: Event) -> None:
        if self._targets:
            self._aim(event)
            return
        length = self.view.state.length
        self._own.handle(event)
        if self.view.state.length != length:
            self._in_hand = ""

    def _aim(self, event: Event) -> None:
        match event:
            case Pointer(position) if cell := self._target_at(position):
                self._cursor = cell
                if isinstance(event, PointerDown):
                    self._use_on(cell)
            case Steer(direction) if self.view.steers_hero:
                self._use_on(toward(self.view.state.player, direction, 2))
            case Steer(direction):
                boxes = [Box(cell, (1, 1)) for cell in self._targets]
                x, y = focus.nearest_box(Box(self._cursor, (1, 1)), direction, boxes).topleft
                self._cursor = round(x), round(y)
            case Press(Action.SELECT | Action.CONFIRM):
                self._use_on(self._cursor)

    def _use_on(self, cell: Cell) -> None:
        if move := self._targets.get(cell):
            self.let_go()
            self.view.play_sound("charge")
            self.make_moves([move])
        else:
            self.view.play_sound("refuse")

    def _target_at(self, pixel: Point) -> Cell | None:
        return next(
            (cell for cell in self._targets if self._area_of(cell).collidepoint(pixel)), None
        )

    def _area_of(self, cell: Cell) -> Box:
        """The pixels of a cell. A maze's room takes in half of each wall round it."""
        x, y = self.view.centre_of(cell)
        right, below = self.view.centre_of((cell[0] + 1, cell[1] + 1))
        area = box_at((x, y), right - x, below - y)
        return area.scale_by(1.6) if self.view.steers_hero else area

    def can_grab(self, pixel: Point) -> bool:
        return bool(self._target_at(pixel)) if self._targets else self._own.can_grab(pixel)

    def let_go(self) -> None:
        self._own.let_go()
        self._in_hand = ""
        self._targets = {}

    def update(self, dt: float) -> None:
        self._own.update(dt)

    def lay_out(self, page: Page) -> None:
        """Ring the targets of the tool in hand, and hold it over the one that is chosen."""
        if not self._targets:
            return
        chosen = self._box_of(page, self._cursor)
        if self._in_hand == "hammer":
            board = self.view.board_rect
            inside = Box(page.to_units(board.topleft), (board.w / page.scale, board.h / page.scale))
            page.outline(chosen.scale_by(HAMMER_CELLS).clip(inside), GOLD, line=5)
        else:
            for cell in self._targets:
                page.outline(self._box_of(page, cell).scale_by(0.9), WHITE)
            page.outline(chosen.scale_by(0.9), GOLD, line=5)
        page.sprite(words.picture_of(self._in_hand), chosen.center, min(96, chosen.height))

    def _box_of(self, page: Page, cell: Cell) -> Box:
        area = self._area_of(cell)
        return box_at(page.to_units(area.center), area.width / page.scale, area.height / page.scale)
