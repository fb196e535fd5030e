"""Showing a maze: the camera, the gate and gems, and whoever walks in it."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Cell, toward
from game.core.session import AnySession
from game.core.steps import Step
from game.maze.rules import PLAYER, MazeRules, MazeState
from scenes.board.sprite import linear
from scenes.board.view import CHEER_SECONDS, BoardView
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import SMALLEST_TILED, Camera
from scenes.puzzles.maze.ground import Ground
from scenes.puzzles.maze.land import Land
from scenes.puzzles.maze.walker import Walker
from scenes.render.canvas import Canvas
from scenes.ui import shapes, sprites
from scenes.ui.look import Look

WALK_SECONDS, RUN_SECONDS = 0.07, 0.03
MOST_ROOMS_ACROSS = 26
"""Down the view. A larger maze is followed by the camera."""
FOLLOWED_ROOMS_ACROSS, FOGGY_ROOMS_ACROSS = 13, 8
ZOOMS, ZOOM_STEP = range(-4, 5), 1.25
HINT_ROOMS, OUTER_WALLS = 12, 1.7
JEWEL = "pieces/jewel"


class MazeView(BoardView[MazeRules, MazeState]):
    shows_route = True

    def __init__(self, game: AnySession, look: Look) -> None:
        super().__init__(game, look)
        self.animator.slide_easing, self.animator.gravity = linear, 30 * self.grid.height
        self.walkers = [Walker(self.animator)]
        self.camera = Camera(self.grid, self.state.player, not self.rules.fog)
        self.zoom, self.whole_view = 0, False
        self.land = Land(self.grid, self.rules.fog)
        self.terrain = Ground(self.land, self.camera)
        self._arriving: Cell | None = None
        self._catch_up()

    @property
    def fits(self) -> bool:
        """The whole maze can be shown with rooms large enough to play."""
        most = FOGGY_ROOMS_ACROSS + 2 if self.rules.fog else MOST_ROOMS_ACROSS
        return self.rules.height <= most and self.rules.width <= most * 1.2

    @property
    def finished(self) -> bool:
        return not self.playing and not self.busy

    @property
    def aspect(self) -> float | None:
        return super().aspect if self.fits or self._shows_whole else None

    @property
    def _shows_whole(self) -> bool:
        return self.whole_view or self.finished or self.is_demo

    @property
    def is_night(self) -> bool:
        return self.rules.fog and not self.finished

    def zoom_by(self, steps: int) -> None:
        least = 0 if self.fits else ZOOMS[0]
        self.zoom, self.whole_view = min(max(self.zoom + steps, least), ZOOMS[-1]), False

    def place(self, area: pygame.Rect, look: Look) -> None:
        camera, before = self.camera, (self.camera.view, self.camera.scale)
        self.area, self.look, camera.view = area, look, area
        # The frame stands in for the outer walls.
        hidden = OUTER_WALLS if self.aspect and not self.is_night else 0
        whole = camera.scale_to_fit(hidden)
        if self.aspect:
            size = [side * whole for side in camera.span]
            camera.view = pygame.Rect((0, 0), size).move_to(center=area.center)
        rooms = FOGGY_ROOMS_ACROSS if self.rules.fog else FOLLOWED_ROOMS_ACROSS
        usual = whole if self.fits else min(area.size) / (2 * rooms)
        camera.scale = max(whole, SMALLEST_TILED, round(usual * ZOOM_STEP**self.zoom))
        if self._shows_whole:
            camera.scale = whole
        self.cells = camera.view.inflate(-round(hidden * whole), -round(hidden * whole))
        if before != (camera.view, camera.scale):
            camera.follow(self.state.player, math.inf)

    def centre_of(self, place: Sequence[float]) -> Point:
        return self.camera.to_pixels(place)

    def advance(self, state: MazeState, steps: Sequence[Step]) -> None:
        self.animator.slide_seconds = RUN_SECONDS if len(steps) > 1 else WALK_SECONDS
        self.terrain.falling.play([])
        super().advance(state, [step._replace(events=["walk"]) for step in steps])

    def on_step(self, step: Step) -> float:
        self._arrive()
        if step.events:
            self.walkers[0].turn(step)
            self._arriving = step.travels[0].destination
            self.sounds.append("step")
            if self.land.fog:
                self.land.fog.shine_from(self._arriving)
            for cell, _gem in step.removed:
                self.sparkle(self.centre_of(cell), self.camera.scale * 3, 16)
                self.fly(JEWEL, self.centre_of(cell), round(self.camera.scale * 2))
                self.sounds.append("gem")
                self.cheering = CHEER_SECONDS
        return 0

    def jump(self, state: MazeState) -> None:
        self.animator.finish()
        self._arrive()
        self.animator.slide_seconds = RUN_SECONDS
        super().jump(state)
        self._catch_up()

    def _arrive(self) -> None:
        if self._arriving:
            self.land.walk_into(self._arriving)
        self._arriving = None

    def _catch_up(self) -> None:
        self.land.catch_up(self.state.length, lambda: self.game.record.moves)

    def show_route(self, moves: Sequence[str]) -> None:
        super().show_route(moves)
        self.land.show_shortest(moves)

    def update(self, dt: float) -> bool:
        changed = super().update(dt) | self.camera.follow(self.state.player, dt)
        for walker in self.walkers:
            changed |= walker.update(dt) | (
                walker.animator is not self.animator and walker.animator.update(dt)
            )
        if not self.busy:
            self._arrive()
        return self.terrain.update(dt) or changed

    def paint(self, canvas: Canvas) -> None:
        view = self.cells.clip(canvas.area)
        pitch = max(round(2 * self.camera.scale), min(view.size) // 22)
        with canvas.clipped(view):
            self.terrain.paint(canvas, self.finish.world, self.is_night)
        overhang = pitch if self.aspect and not self.zoom else 0
        with canvas.clipped(view.inflate(overhang, overhang).clip(canvas.area)):
            self._paint_hint(canvas)
            self._paint_goals(canvas, pitch)
            if not self.look.plain:
                lamp = self.centre_of(self.animator.sprites[PLAYER.id].pose(self.animator.now))
                reach = min(5 * pitch if self.is_night else 2 * pitch, view.height * 3 // 5)
                canvas.draw(art.lamplight(reach), lamp)
            for walker in reversed(self.walkers):
                walker.paint(canvas, self.camera, round(pitch * 1.02), self.look.lively)

    def _paint_goals(self, canvas: Canvas, pitch: int) -> None:
        gems = [sprite for sprite in self.animator.sprites.values() if sprite.piece != PLAYER]
        (x, y), side = self.rules.exit, round(max(pitch * 1.15, self.cells.height / 14))
        canvas.draw(art.gate(self.look.world.name, side), self.centre_of((x, y - 0.3)), not gems)
        jewel = sprites.sprite(JEWEL, round(pitch * 0.8))
        for pose in (gem.pose(self.animator.now) for gem in gems):
            canvas.draw(jewel, self.centre_of(pose), scale=(pose.width, pose.height))

    def _paint_hint(self, canvas: Canvas) -> None:
        """An arrow in each door of the next stretch, up to where it would turn back."""
        side, room, lit = round(self.camera.scale * 1.2) + 2, self.state.player, set()
        for way in self.hint[:HINT_ROOMS]:
            door, room = toward(room, way), toward(room, way, 2)
            if door in lit:
                break
            lit.add(door)
            canvas.draw(shapes.arrow(side, way), self.centre_of(door))
