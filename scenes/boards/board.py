"""The base of every puzzle's view."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import pygame
from pygame import FRect as Box

from game.core.clock import clock
from game.core.errors import IllegalMove
from game.core.grid import Cell, Grid
from game.core.language import _
from game.core.rules import AnyRules, S
from game.core.session import Session
from game.core.steps import Step
from scenes.context import Context
from scenes.engine.animator import Animator
from scenes.engine.events import Event, Point
from scenes.engine.particles import Particles
from scenes.ui import shapes, text, theme
from scenes.ui.page import Page
from scenes.ui.widgets import Command, Stat

R = TypeVar("R", bound=AnyRules)
PADDING = 0.018
"""Between the cells and the tray's edge, as a share of the tray's shorter side."""


class Board(Generic[R, S]):
    rules: R
    shows_result = True
    """If not, the board reports its own end and New asks no question."""
    offers_show_me = False
    races = False
    """It is timed to the millisecond, and has no par."""

    def __init__(self, context: Context, session: Session[S]) -> None:
        self.context, self.session = context, session
        self.rules = session.rules  # type: ignore[assignment]
        self.on_move: Callable[[Sequence[str]], None] = lambda moves: None
        self.is_demo = False
        """A preview: silent, and with no lettering over it."""
        self.hint: Sequence[str] = ()
        self.shortest: Sequence[str] = ()
        """The solution that par stands for, once it is known."""
        self.area = self.tray = self.cells = pygame.Rect()
        self.cell = 1
        """A cell's side in pixels."""
        self.particles = Particles()
        self.animator = Animator(self.on_step)
        self.animator.gravity = 9 * self.grid.height

    # What a puzzle's view provides.

    def handle(self, event: Event) -> None:
        raise NotImplementedError

    def draw_pieces(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def draw_goal(self, page: Page, box: Box) -> None:
        """The middle of the side panel."""

    def caption(self) -> str:
        return f"{self.grid.width}×{self.grid.height}"

    def tip(self) -> str:
        """One line on how to play. It is shown until a game with it has been finished."""
        return ""

    @property
    def tip_key(self) -> str:
        return type(self).__name__

    def drop_input(self) -> None:
        """Forget held keys and drags: their release may go to another scene."""

    def help_tab(self) -> str:
        """The page that help opens at, if not its first."""
        return ""

    def legend(self) -> str:
        """Takes the tip's place when the game has ended."""
        return ""

    def verdict(self) -> str:
        return _("Solved!")

    def stats(self) -> list[Stat]:
        return [self.time_stat, Stat(_("Moves"), str(self.state.length))]

    def footnote(self) -> tuple[str, str] | None:
        """A label and a value for a line under the figures, in place of par."""
        return None

    def result_stats(self) -> list[Stat]:
        return self.stats()

    def commands(self) -> list[Command]:
        """Up to four more buttons for the panel."""
        return []

    def follow_up(self) -> Command | None:
        """What a result offers first, if not a new game of the same kind."""
        return None

    def result_facts(self) -> list[tuple[str, str]]:
        return []

    def result_commands(self) -> list[Command]:
        return []

    def demo_moves(self) -> list[str]:
        """A preview's next gesture: any move that does not undo the last."""
        earlier = [state.grid.pieces for state in self.session.states[-2:-1]]
        moves = self.rules.legal(self.state)
        random.shuffle(moves)
        onward = (m for m in moves if self.rules.play(self.state, m)[0].grid.pieces not in earlier)
        return [next(onward, moves[0])]

    def can_grab(self, position: Point) -> bool:
        return False

    def on_step(self, step: Step) -> float:
        """A step begins. Gives the least time that it should last."""
        return 0

    @property
    def aspect(self) -> float | None:
        """Width over height; None to fill whatever room there is."""
        return self.grid.width / self.grid.height

    # What every view shares.

    @property
    def state(self) -> S:
        return self.session.state

    @property
    def grid(self) -> Grid:
        return self.state.grid

    @property
    def time_stat(self) -> Stat:
        return Stat(_("Time"), clock(self.session.elapsed_ms))

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def lively(self) -> bool:
        return not self.context.settings.reduced_motion

    def open(self) -> None:
        self.animator.play(self.session.opening())

    def play(self, moves: Sequence[str]) -> bool:
        """Make one gesture, if the rules allow it."""
        try:
            steps = self.session.play(moves) if moves else None
        except IllegalMove:
            steps = None
        if steps is None:
            self.sound("refuse")
            return False
        self.animate(steps)
        self.on_move(moves)
        return True

    def animate(self, steps: Sequence[Step]) -> None:
        self.hint = ()
        self.animator.play(steps)

    def jump(self, step: Step) -> None:
        """The session has gone to another position by other means than a move, as in undo."""
        self.hint = ()
        self.animator.play([step])

    def update(self, dt: float) -> bool:
        self.animator.bounces = self.lively
        return self.animator.update(dt) | self.particles.update(dt)

    def draw(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        if area != self.area:
            self.area = area
            self.particles.clear()
            self.lay_out()
        colours, radius = theme.colours, 2 + min(self.tray.size) // 36
        tray = shapes.rounded(self.tray.size, radius, colours.well, colours.well, colours.edge)
        shapes.blit_flat(surface, tray, self.tray, radius)
        surface.set_clip(self.tray.inflate(-4, -4))
        self.draw_pieces(surface)
        surface.set_clip(None)
        self.particles.draw(surface)

    def lay_out(self) -> None:
        padding = 2 * round(min(self.area.size) * PADDING)
        width, height = self.grid.width, self.grid.height
        room = self.area.inflate(-padding, -padding)
        self.cell = max(1, min(room.width // width, room.height // height))
        self.cells = pygame.Rect(0, 0, self.cell * width, self.cell * height)
        self.cells.center = self.area.center
        self.tray = self.cells.inflate(padding, padding)

    def centre_of(self, place: Sequence[float]) -> Point:
        x, y, *_rest = place
        return self.cells.x + (x + 0.5) * self.cell, self.cells.y + (y + 0.5) * self.cell

    def cell_at(self, position: Point) -> Cell:
        x, y = position[0] - self.cells.x, position[1] - self.cells.y
        return math.floor(x / self.cell), math.floor(y / self.cell)

    def outline(self, surface: pygame.Surface, place: Sequence[float], colour: str) -> None:
        ring = shapes.frame((self.cell, self.cell), self.cell // 8, colour, self.cell // 28 + 2)
        surface.blit(ring, ring.get_rect(center=self.centre_of(place)))

    def sound(self, name: str) -> None:
        if not self.is_demo:
            self.context.audio.play(name)

    def burst(self, position: Point, colour: str, count: int, reach: float) -> None:
        """`reach` is about how far the sparks fly, in pixels."""
        if self.lively:
            self.particles.burst(
                shapes.sparks(round(reach / 3), colour), position, count, reach * 3
            )

    def announce(self, words: str, seconds: float = 1.1) -> None:
        if not self.is_demo:
            size = min(self.tray.width // 13, self.tray.height // 7)
            self.float_text(words, self.tray.center, size, theme.WHITE, seconds)

    def float_text(self, words: str, at: Point, size: int, colour: str, seconds: float) -> None:
        words, size = text.fitted(words, size, theme.BLACK, self.tray.width)
        image = text.rimmed(words, size, colour, theme.BLACK, theme.INK)

        def paint(surface: pygame.Surface, progress: float) -> None:
            place = image.get_rect(center=(at[0], at[1] - size * progress * self.lively))
            opacity = min(0.4 + progress * 10, (1 - progress) * 4)
            surface.blit(shapes.faded(image, opacity), place.clamp(self.tray))

        self.particles.show(paint, seconds)


AnyBoard = Board[Any, Any]
