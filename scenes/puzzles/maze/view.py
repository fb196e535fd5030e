"""Showing a maze: the camera, the gate and gems, and whoever walks in it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.core.grid import Cell, toward
from game.core.session import AnySession
from game.core.steps import Step, StepEvent
from game.maze.layout import Stride
from game.maze.rules import MazeRules, MazeState
from scenes.board.animator import Pace
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.maze import art, flourishes, pieces
from scenes.puzzles.maze.camera import SMALLEST_TILED, Camera
from scenes.puzzles.maze.fixtures import Fixtures
from scenes.puzzles.maze.ground import Ground
from scenes.puzzles.maze.land import Land
from scenes.puzzles.maze.tricks import TRICKS
from scenes.puzzles.maze.walker import Walker
from scenes.render.art import Placed
from scenes.render.canvas import Canvas
from scenes.ui.easing import linear
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

WALK_SECONDS, RUN_SECONDS, GLIDE_SECONDS = 0.07, 0.03, 0.11
MOST_ROOMS_ACROSS = 26
"""Down the view. A larger maze is followed by the camera."""
FOLLOWED_ROOMS_ACROSS, FOGGY_ROOMS_ACROSS, CLOSE_UP_ROOMS_ACROSS = 13, 7, 6
ZOOMS, ZOOM_STEP = range(-4, 5), 1.25
OUTER_WALLS = 1.7


@dataclass(frozen=True)
class Walking(StepEvent):
    """The step is part of a move, and not of the opening or an undo."""

    seconds: float
    """The time to cross one cell."""


class MazeView(BoardView[MazeRules, MazeState]):
    shows_route = True

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.animator.set_pace(Pace(slide_easing=linear, gravity=30 * self.grid.height))
        self.walkers = [Walker(self.animator)]
        self.camera = Camera(self.grid, self.state.player, not self.rules.fog)
        self.zoom, self.whole_view = 0, False
        self.land = Land(self.rules.layout, self.rules.fog)
        self.terrain = Ground(self.land, self.camera, timeline)
        self.fixtures = Fixtures(self.land, self.camera)
        self.hovered: Cell | None = None
        self._arriving: Stride | None = None
        self._catch_up()

    @property
    def fits(self) -> bool:
        """The whole maze can be shown with rooms large enough to play."""
        most = self._near_rooms * 3 // 2 if self._near_rooms else MOST_ROOMS_ACROSS
        return self.rules.height <= most and self.rules.width <= most * 1.2

    @property
    def _near_rooms(self) -> int:
        """How many are in view, if it keeps close to the walker."""
        return CLOSE_UP_ROOMS_ACROSS if self.is_close_up else FOGGY_ROOMS_ACROSS * self.rules.fog

    @property
    def finished(self) -> bool:
        return not self.playing and not self.busy

    @property
    def aspect(self) -> float | None:
        return super().aspect if self.fits or self._shows_whole else None

    @property
    def _shows_whole(self) -> bool:
        return self.whole_view or self.finished or (self.is_preview and not self.is_close_up)

    @property
    def is_night(self) -> bool:
        return self.rules.fog and not self.finished

    @property
    def own_world(self) -> int | None:
        return TRICKS[self.rules.tricks[-1]].world if self.rules.tricks else None

    @property
    def _stands_free(self) -> bool:
        """A shape's own wall is its frame."""
        zoomed = self.zoom and not self._shows_whole
        return self.rules.layout.has_shape and bool(self.aspect) and not (self.is_night or zoomed)

    @property
    def ground(self) -> Placed:
        if not self._stands_free:
            return super().ground
        size = self.camera.view.inflate([round(4 * self.camera.scale)] * 2).size
        centre = self.camera.view.move(0, round(self.camera.scale / 3)).center
        return art.shadow((self.camera.span, self.grid.terrain), size), centre

    def zoom_by(self, steps: int) -> None:
        least = 0 if self.fits else ZOOMS[0]
        self.zoom, self.whole_view = min(max(self.zoom + steps, least), ZOOMS[-1]), False

    def place(self, area: pygame.Rect, look: Look) -> None:
        camera, before = self.camera, (self.camera.view, self.camera.scale)
        self.area, self.look, camera.view = area, look, area
        # The frame stands in for the outer walls.
        hidden = OUTER_WALLS if self.aspect and not (self.is_night or self._stands_free) else 0
        whole = camera.scale_to_fit(hidden)
        if self.aspect:
            size = [side * whole for side in camera.span]
            camera.view = pygame.Rect((0, 0), size).move_to(center=area.center)
        rooms = self._near_rooms or FOLLOWED_ROOMS_ACROSS
        usual = whole if self.fits else min(area.size) / (2 * rooms)
        camera.scale = max(whole, SMALLEST_TILED, round(usual * ZOOM_STEP**self.zoom))
        if self._shows_whole:
            camera.scale = whole
        self.board_rect = camera.view.inflate(-round(hidden * whole), -round(hidden * whole))
        if before != (camera.view, camera.scale):
            camera.follow(self.state.player, math.inf)

    def centre_of(self, place: Sequence[float]) -> Point:
        return self.camera.to_pixels(place)

    def advance(self, state: MazeState, steps: Sequence[Step]) -> None:
        pace = RUN_SECONDS if state.length > self.state.length + 1 else WALK_SECONDS
        self.terrain.falling.hurry()
        super().advance(state, [step._replace(events=[Walking(pace)]) for step in steps])

    def on_step(self, step: Step) -> float:
        self._arrive()
        match step:
            case Step(travels=[travel], events=[Walking(pace)]):
                self._set_out(step, travel.origin, pace)
            case Step(removed=[(cell, _)], events=[_]) | Step(placed=[(cell, _)], events=[_]):
                self.sparkle(self.centre_of(cell), self.camera.scale * 3, 12)
                if step.removed:
                    self.play_sound("portal")
        return 0

    def _set_out(self, step: Step, origin: Cell, pace: float) -> None:
        walker, layout, pitch = self.walkers[0], self.rules.layout, round(2 * self.camera.scale)
        walker.turn(step)
        stride = self._arriving = layout.stride(self.land.spot, walker.facing)
        self._set_step_seconds(GLIDE_SECONDS if walker.glides else pace)
        self.play_sound(flourishes.sound_of(layout, toward(origin, walker.facing), stride))
        if self.land.fog:
            self.land.fog.shine_from(stride.end.room)
        if toward(origin, walker.facing) in layout.winds:
            flourishes.gust(self, origin, walker.facing, pitch)
        for room in layout.ice.intersection(stride.rooms):
            self.sparkle(self.centre_of(room), pitch * 0.6, 3)
        for cell, piece in step.removed:
            flourishes.take(self, cell, piece, pitch)

    def jump(self, state: MazeState) -> None:
        self.animator.skip_to_end()
        self._arrive()
        self._set_step_seconds(RUN_SECONDS)
        super().jump(state)
        self._catch_up()

    def _set_step_seconds(self, seconds: float) -> None:
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=seconds))

    def _arrive(self) -> None:
        if self._arriving:
            self.land.walk(self._arriving)
        self._arriving = None

    def _catch_up(self) -> None:
        self.land.catch_up(self.state.length, lambda: self.game.record.moves)

    def show_route(self, moves: Sequence[str]) -> None:
        super().show_route(moves)
        self.land.show_shortest(moves)

    def update(self, dt: float) -> None:
        super().update(dt)
        target = self.state.player
        if self.rules.layout.portals:  # it waits for the walker to come out
            target = self.walkers[0].sprite.cell
            if self.camera.leap(target):
                self.terrain.fall_again()
        changed = self.camera.follow(target, dt)
        for walker in self.walkers:
            changed |= walker.update(dt)
        if not self.busy:
            self._arrive()
        self.terrain.update(dt)
        if changed:
            self.timeline.mark_changed()

    def paint(self, canvas: Canvas) -> None:
        view = self.board_rect
        pitch = max(round(2 * self.camera.scale), min(view.size) // 22)
        with canvas.clipped(view):
            self.terrain.paint(canvas, self.frame_style.world, self.is_night)
        overhang = pitch if self.aspect and not self.zoom else 0
        with canvas.clipped(view.inflate(overhang, overhang)):
            if self.camera.scale >= SMALLEST_TILED and not self.terrain.falling.busy:
                self.fixtures.paint(canvas, self.look, self.is_night)
            if self.playing and not self.is_preview:
                self.fixtures.point_out_far_ends(canvas, self._about_to_enter(), self.look)
            pieces.paint(canvas, self, self.land, pitch)
            if not self.look.high_contrast:
                lamp = self.centre_of(self.walkers[0].sprite.pose)
                reach = min(3 * pitch if self.is_night else 2 * pitch, view.height * 3 // 5)
                canvas.draw(art.lamplight(reach), lamp)
            side = round(pitch * (1 if self.is_night else 1.16))  # rooms are large by night
            for walker in reversed(self.walkers):
                walker.paint(canvas, self.camera, side, self.look)
                if walker.sprite.piece.value:
                    self.fixtures.paint_deck_over(canvas, walker.sprite.cell)
            arrow = round(self.camera.scale * 1.2) + 2
            pieces.paint_hint(canvas, self, self.rules.layout, self.state.spot, arrow)

    def _about_to_enter(self) -> list[Cell]:
        """Rooms one press away, or under the pointer."""
        layout, spot = self.rules.layout, self.land.spot
        rooms = [layout.stride(spot, way).rooms[-1] for way in layout.open_ways(spot, self.grid)]
        return rooms + [room for room in [self.hovered] if room and self.land.has_seen(room)]
