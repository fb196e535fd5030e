"""The base of every puzzle's view, which turns a game's steps into pixels."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

import pygame

from game.core.grid import Cell, Grid
from game.core.language import N_
from game.core.rules import AnyRules, S
from game.core.session import AnySession
from game.core.stage import Stage
from game.core.steps import Step, between
from scenes.board.animator import Animator, Pace
from scenes.board.effects import Effects
from scenes.devices.events import Point
from scenes.render.art import PlacedArt
from scenes.render.canvas import Canvas
from scenes.ui import frames, shapes, sprites
from scenes.ui.colours import GOLD, MINT
from scenes.ui.look import Look
from scenes.ui.page import Page
from scenes.ui.timeline import Timeline

R = TypeVar("R", bound=AnyRules)

CHEER_SECONDS = 1.5
GLANCE_SECONDS = 1.0
"""How long Pip looks at a move."""
FLIGHT_SECONDS = 0.7
"""How long a collected piece takes to reach its counter."""
SMALLEST_CELL = 4


class BoardView(ABC, Generic[R, S]):
    """Draws one board, and animates its steps. It takes no input, and changes no game.

    A subclass need only `paint`. The view owns all that is shown on the board: its seat, its
    controls and the coach call its methods, and never set its attributes.
    """

    shows_route = False
    """Whether the shortest route is drawn once the game is over."""
    shows_hero = False
    """Whether Pip is on the board, and so does not stand beside it."""
    show_me_pause = 0.25
    """The seconds of rest before each move of Show me."""
    unwinnable_advice = N_("Too few moves are left. Undo some, or try again.")
    """What Pip says in place of a hint, once the game can no longer be won."""
    steers_hero = False
    """Whether the player walks Pip about. Such a board has no frame, and a drag swaps nothing."""

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        self.game = game
        """The game is only read: for its clock, and the moves that led here."""
        self.rules: R = game.rules  # type: ignore[assignment]
        self.state: S = game.state
        """The state that the animation is heading for."""
        self.look = look
        self.timeline = timeline
        self.animator = Animator(timeline, Pace(gravity=9 * self.grid.height), self.on_step)
        self.effects = Effects(timeline)
        self.is_preview = False
        """Whether this is a small board on a menu, with no text over it."""
        self.is_framed = False
        self.is_demo = False
        """Whether this preview plays itself on the title, where Pip stands beside it."""
        self.hint: Sequence[str] = ()
        """The moves that are being suggested, the next first."""
        self.hint_colour = MINT
        self.stage: Stage | None = None
        """The stage of a method that the player is being guided through."""
        self.route: Sequence[str] = ()
        """The shortest route, once it is known, if the view `shows_route`."""
        self.counters: Mapping[object, Point] = {}
        """The pixel at which the HUD counts each thing, for pieces to fly to."""
        self.area = pygame.Rect()
        """The room that the view has been given, in pixels."""
        self.board_rect = pygame.Rect()
        """The part of that room which the cells cover."""
        self.cell_size = 1
        """The side of a cell, in pixels."""
        self._sounds: list[str] = []
        self._remarks: list[str] = []
        self._cheer = timeline.tween(0)
        self._moved_cell: Cell | None = None
        self._glance = timeline.tween(0)

    # What a subclass gives

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw the pieces and any marks. The frame and the effects are drawn by the screen."""

    def on_step(self, step: Step) -> float:
        """Add sound and effects to a step as it begins. Returns the least time it should last."""
        return 0

    @property
    def aspect(self) -> float | None:
        """The board's width over its height, or None to fill whatever room there is."""
        return self.grid.width / self.grid.height

    @property
    def covers_window(self) -> bool:
        """Whether it paints the whole window as it is now placed, with no frame or backdrop."""
        return False

    @property
    def own_world(self) -> int | None:
        """The number of the world that this game belongs in, or None for any."""
        return None

    @property
    def twin_world(self) -> str | None:
        """The name of a world that looks too like the board to stand behind it, if any does."""
        return None

    @property
    def worlds_travelled(self) -> int:
        """How many worlds the game has moved on from the one that it began in."""
        return 0

    @property
    def can_be_shared(self) -> bool:
        """Whether two players of one deal can both be shown on this board."""
        return False

    def share_with(self, other: Self) -> None:
        """Show the other view's hero too. That view is then placed, but never painted."""
        raise NotImplementedError(f"{self.rules.code} cannot be shared")

    @property
    def top_of_hero(self) -> Point | None:
        """The pixel over Pip's head, while he is on a board that can be shared."""
        return None

    # What its seat and the coach tell it

    def open(self, steps: Sequence[Step]) -> None:
        """Bring the pieces onto the empty board."""
        self.animator.play(steps)

    def advance(self, state: S, steps: Sequence[Step]) -> None:
        """Show a turn: the steps that lead to the new state."""
        self.state = state
        self.hint = ()
        self.animator.play(steps)

    def jump(self, state: S) -> None:
        """Go to a state by other means than a move, as undo does."""
        step = between(self.grid, state.grid)
        self.state = state
        self.hint = ()
        self.animator.play([step])

    def update(self, dt: float) -> None:
        """Let a frame pass. The timeline has already been advanced."""
        self.animator.set_pace(self.animator.pace._replace(bounces=self.look.allows_motion))
        self.animator.update()
        self.effects.update()

    def place(self, area: pygame.Rect, look: Look) -> None:
        """Fit the board, with whole pixels to a cell, in the middle of that room."""
        if area != self.area:
            self.effects.clear()
        self.area = area
        self.look = look
        columns, rows = self.grid.width, self.grid.height
        self.cell_size = max(SMALLEST_CELL, min(area.width // columns, area.height // rows))
        self.board_rect = pygame.Rect(0, 0, self.cell_size * columns, self.cell_size * rows)
        self.board_rect.center = area.center

    def lay_out(self, page: Page, box: pygame.FRect) -> None:
        """Put the board in a box of the page, on its frame and floor if it has those."""
        self.place(page.rect(box), page.look)
        if self.covers_window:
            page.cover_scenery()
        else:
            page.add_ground(self.ground)
        page.add_paint(self.paint)

    def glance_at(self, steps: Sequence[Step]) -> None:
        """Have Pip look for a moment at where these steps begin."""
        self._moved_cell = _first_changed_cell(steps)
        self._glance = self.timeline.tween(GLANCE_SECONDS)

    def become_preview(self) -> None:
        self.is_preview = True

    def keep_to_its_frame(self) -> None:
        """Never cover the window, since another board is beside this one."""
        self.is_framed = True

    def become_demo(self) -> None:
        self.is_demo = True

    def show_hint(self, moves: Sequence[str], colour: str = MINT) -> None:
        """Mark the moves that are suggested, until the next move. With none, clear the mark."""
        self.hint = moves
        self.hint_colour = colour
        self.timeline.mark_changed()

    def show_stage(self, stage: Stage | None) -> None:
        self.stage = stage
        self.timeline.mark_changed()

    def show_route(self, moves: Sequence[str]) -> None:
        self.route = moves
        self.timeline.mark_changed()

    def set_counters(self, counters: Mapping[object, Point]) -> None:
        self.counters = counters

    def take_sounds(self) -> list[str]:
        """The sounds that were asked for since this was last called. Nobody takes a preview's."""
        sounds, self._sounds = self._sounds, []
        return sounds

    def take_remarks(self) -> list[str]:
        """What Pip was given to say since this was last called."""
        remarks, self._remarks = self._remarks, []
        return remarks

    # What anyone may ask

    @property
    def grid(self) -> Grid:
        return self.state.grid

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @property
    def busy(self) -> bool:
        """Whether steps are still being animated."""
        return self.animator.busy

    @property
    def is_cheering(self) -> bool:
        return not self._cheer.is_over

    @property
    def latest_move(self) -> Point | None:
        """The pixel at which a move has just been made, for Pip to look at."""
        if self._moved_cell is None or self._glance.is_over:
            return None
        return self.centre_of(self._moved_cell)

    @property
    def is_close_up(self) -> bool:
        """Whether this is a small board that shows one move, as in a review."""
        return self.is_preview and bool(self.hint)

    def centre_of(self, place: Sequence[float]) -> Point:
        """The pixel in the middle of a cell, or of a sprite's pose between cells."""
        left, top = self.board_rect.topleft
        return left + (place[0] + 0.5) * self.cell_size, top + (place[1] + 0.5) * self.cell_size

    def area_of(self, places: Sequence[Point]) -> pygame.Rect:
        """The pixels that cover these cells."""
        square = pygame.Rect(0, 0, self.cell_size, self.cell_size)
        first, *others = (square.move_to(center=self.centre_of(place)) for place in places)
        return first.unionall(others)

    def cell_at(self, pixel: Point) -> Cell:
        """The cell under a pixel. It may be off the grid."""
        x, y = pixel[0] - self.board_rect.x, pixel[1] - self.board_rect.y
        return math.floor(x / self.cell_size), math.floor(y / self.cell_size)

    @property
    def frame_style(self) -> frames.FrameStyle:
        """The colours of the floor inside the board's frame."""
        floor = self.look.palette.floor
        return frames.FrameStyle(floor, floor, self.look.high_contrast)

    @property
    def rail(self) -> int:
        """The width of the board's frame, in pixels."""
        return max(2, max(self.board_rect.size) // (34 if self.is_preview else 42))

    @property
    def ground(self) -> PlacedArt:
        """The board's frame and floor, which its screen paints before the pieces."""
        inside = self.board_rect.inflate(self.rail // 2, self.rail // 2)
        art = frames.framed(self.frame_style, inside.size, self.rail, self.rail // 2)
        return art, self.board_rect.center

    # Sound and sparkle, for a subclass and its controls

    def play_sound(self, name: str) -> None:
        """Ask for one of the sounds in assets/sounds."""
        self._sounds.append(name)

    def remark(self, message: str) -> None:
        """Have Pip say something, such as why a move was refused."""
        self._remarks.append(message)

    def cheer(self, seconds: float = CHEER_SECONDS) -> None:
        """Have Pip cheer for that long from now."""
        self._cheer = self.timeline.tween(seconds)

    def paint_ring(self, canvas: Canvas, place: Sequence[float], colour: str) -> None:
        """Draw an outline round a cell, as for a cursor or a hint."""
        line = self.cell_size // (14 if self.look.high_contrast else 36) + 2
        side = self.cell_size + 4
        ring = shapes.outline((side, side), self.cell_size // 8, colour, line)
        canvas.draw(ring, self.centre_of(place))

    def sparkle(self, at: Point, reach: float, count: int = 10) -> None:
        """Throw sparks about `reach` pixels from a point, unless motion is reduced."""
        if self.look.allows_motion:
            self.effects.burst("effects/spark", 1, round(reach / 2.5), at, count, reach * 3)

    def fly_to_counter(self, picture: str, start: Point, side: int, delay: float = 0) -> bool:
        """Send a collected piece's picture swooping to its counter. Returns whether it flies."""
        end = self.counters.get(picture)
        if end is None or not self.look.allows_motion:
            return False
        art = sprites.sprite(picture, side)

        def paint(canvas: Canvas, progress: float) -> None:
            x, y = pygame.Vector2(start).lerp(end, progress**2.4)
            arc = side * 1.2 * math.sin(math.pi * progress)
            canvas.draw(art, (x, max(y - arc, side / 2)))

        self.effects.flash(paint, FLIGHT_SECONDS, delay)
        return True

    def announce(self, message: str, seconds: float = 1.1, colour: str = GOLD) -> None:
        """Show large text over the board, in place of any other. A preview shows none."""
        if self.is_preview:
            return
        board = self.board_rect
        at = board.centerx, board.centery - board.height / 5
        size = max(board.size) // 9
        self.effects.clear_labels()
        self.effects.show_label(message, at, size, colour, self.area, seconds, has_halo=True)


def _first_changed_cell(steps: Sequence[Step]) -> Cell | None:
    for step in steps:
        if step.travels:
            return step.travels[0].destination
        if step.placed:
            return step.placed[0][0]
    return None


AnyView = BoardView[Any, Any]
