"""A BoardView turns steps into pixels. It takes no input, and changes no game."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

import pygame

from game.core.grid import Cell, Grid
from game.core.rules import AnyRules, S
from game.core.session import AnySession
from game.core.stage import Stage
from game.core.steps import Step, between
from scenes.board.animator import Animator
from scenes.board.effects import Effects
from scenes.devices.events import Point
from scenes.render.art import Placed
from scenes.render.canvas import Canvas
from scenes.ui import frames, shapes, sprites
from scenes.ui.colours import GOLD, MINT, darker
from scenes.ui.look import Look

R = TypeVar("R", bound=AnyRules)
CHEER_SECONDS, FLIGHT_SECONDS = 1.5, 0.7


class BoardView(Generic[R, S]):
    shows_route = False

    def __init__(self, game: AnySession, look: Look) -> None:
        """The game is only read: for its start, its clock, and the moves that led here."""
        self.game, self.look = game, look
        self.rules: R = game.rules  # type: ignore[assignment]
        self.state: S = game.state
        self.animator, self.effects = Animator(self.on_step), Effects()
        self.animator.gravity = 9 * self.grid.height
        self.is_demo = False
        """A preview, with no lettering over it."""
        self.hint: Sequence[str] = ()
        self.hint_colour = MINT
        self.stage: Stage | None = None
        """The step of a method that the player is being guided through."""
        self.route: Sequence[str] = ()
        """The shortest solution, for a view that `shows_route` when its game is over."""
        self.counters: Mapping[object, Point] = {}
        """Where the HUD counts each thing, for pieces to fly to."""
        self.sounds: list[str] = []
        self.remarks: list[str] = []
        """For Pip to say, such as why a move was refused."""
        self.cheering = 0.0
        self.area = self.cells = pygame.Rect()
        self.cell = 1
        """A cell's side in pixels."""

    def paint(self, canvas: Canvas) -> None:
        """All but the ground, and the effects, which may reach over the HUD."""
        raise NotImplementedError

    def on_step(self, step: Step) -> float:
        """A step begins. Gives the least time that it should last."""
        return 0

    def open(self, steps: Sequence[Step]) -> None:
        self.animator.play(steps)

    def advance(self, state: S, steps: Sequence[Step]) -> None:
        self.state, self.hint = state, ()
        self.animator.play(steps)

    def jump(self, state: S) -> None:
        """Go to a state by other means than a move, as undo does."""
        step, self.state, self.hint = between(self.grid, state.grid), state, ()
        self.animator.play([step])

    def show_route(self, moves: Sequence[str]) -> None:
        self.route = moves

    def update(self, dt: float) -> bool:
        cheered, self.cheering = self.cheering > 0, max(0, self.cheering - dt)
        self.animator.bounces = self.look.allows_motion
        return self.animator.update(dt) | self.effects.update(dt) | cheered

    def place(self, area: pygame.Rect, look: Look) -> None:
        if area != self.area:
            self.effects.clear()
        self.area, self.look = area, look
        self.cell = max(4, min(area.width // self.grid.width, area.height // self.grid.height))
        self.cells = area.move_to(size=(self.cell * self.grid.width, self.cell * self.grid.height))
        self.cells.center = area.center

    @property
    def aspect(self) -> float | None:
        """Width over height; None to fill whatever room there is."""
        return self.grid.width / self.grid.height

    @property
    def is_close_up(self) -> bool:
        """A small board that shows one move, as in a review."""
        return self.is_demo and bool(self.hint)

    @property
    def is_night(self) -> bool:
        return False

    @property
    def own_world(self) -> int | None:
        """The one that this game belongs in, if there is one."""
        return None

    @property
    def worlds_travelled(self) -> int:
        return 0

    @property
    def grid(self) -> Grid:
        return self.state.grid

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @property
    def busy(self) -> bool:
        return self.animator.busy

    def centre_of(self, place: Sequence[float]) -> Point:
        left, top = self.cells.topleft
        return left + (place[0] + 0.5) * self.cell, top + (place[1] + 0.5) * self.cell

    def cell_at(self, position: Point) -> Cell:
        x, y = position[0] - self.cells.x, position[1] - self.cells.y
        return math.floor(x / self.cell), math.floor(y / self.cell)

    @property
    def finish(self) -> frames.Finish:
        floor = self.look.palette.floor
        return frames.Finish(
            None if self.look.high_contrast else self.look.world.name, floor, darker(floor, 0.4)
        )

    @property
    def ground(self) -> Placed:
        """Its frame and floor, which its screen paints first."""
        margin = max(
            1, min(max(self.cells.size) // (6 if self.is_demo else 12), min(self.cells.size) // 2)
        )
        size = self.cells.inflate(2 * margin + margin // 8, 2 * margin + margin // 8).size
        return frames.framed(self.finish, margin, size), self.cells.center

    def paint_ring(self, canvas: Canvas, place: Sequence[float], colour: str) -> None:
        width = self.cell // (14 if self.look.high_contrast else 36) + 2
        ring = shapes.outline((self.cell + 4,) * 2, self.cell // 8, colour, width)
        canvas.draw(ring, self.centre_of(place))

    def sparkle(self, at: Point, reach: float, count: int = 10) -> None:
        if self.look.allows_motion:
            self.effects.burst("effects/spark", 1, round(reach / 2.5), at, count, reach * 3)

    def fly(self, picture: str, start: Point, side: int) -> bool:
        """A collected piece lifts, and swoops to its counter. False if there is none to go to."""
        end, art = self.counters.get(picture, start), sprites.sprite(picture, side)

        def paint(canvas: Canvas, progress: float) -> None:
            x, y = pygame.Vector2(start).lerp(end, min(1, progress) ** 2.4)
            canvas.draw(art, (x, y - side * 1.2 * math.sin(math.pi * progress)))

        if flies := end != start and self.look.allows_motion:
            self.effects.show(paint, FLIGHT_SECONDS)
        return flies

    def announce(self, words: str, seconds: float = 1.1, colour: str = GOLD) -> None:
        if not self.is_demo:
            size = max(self.cells.size) // 9
            self.effects.labels.clear()
            at = self.cells.centerx, self.cells.centery - self.cells.height / 5
            self.effects.say(words, at, size, colour, self.area, seconds, backed=True)


AnyView = BoardView[Any, Any]
