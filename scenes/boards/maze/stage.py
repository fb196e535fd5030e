"""Showing a maze: the camera, the walls that fall in, and the walker."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Cell, straight_line, toward
from game.core.session import Session
from game.core.steps import Step, fall_in
from game.maze.rules import PLAYER, MazeRules, MazeState
from scenes.boards.board import Board
from scenes.boards.maze import art
from scenes.boards.maze.camera import SMALLEST_TILED, Camera
from scenes.boards.maze.landscape import Landscape
from scenes.boards.maze.scenery import draw_falling_walls, posts
from scenes.context import Context
from scenes.engine.animator import Animator
from scenes.engine.sprite import blit_centred, linear
from scenes.ui import shapes, theme

WALK_SECONDS, RUN_SECONDS = 0.07, 0.03
MOST_ROOMS_ACROSS = 26
"""Down the view. A larger maze is followed by the camera."""
FOLLOWED_ROOMS_ACROSS, FOGGY_ROOMS_ACROSS = 17, 13
ZOOM_STEP = 1.25
HINT_ROOMS = 12
HOP = 0.14


class MazeStage(Board[MazeRules, MazeState]):
    def __init__(self, context: Context, session: Session[MazeState]) -> None:
        super().__init__(context, session)
        self.animator.slide_easing = linear
        self.falling_walls = Animator()
        self.camera = Camera(self.grid, self.state.player, not self.rules.fog)
        self.zoom, self.whole_view = 0, False
        self.facing = "D"
        self.arriving: Cell | None = None
        self.land = Landscape(self.grid, self.rules.fog)
        self._catch_up()

    @property
    def fits(self) -> bool:
        """The whole maze can be shown with rooms large enough to play."""
        most = FOGGY_ROOMS_ACROSS if self.rules.fog else MOST_ROOMS_ACROSS
        return self.rules.height <= most and self.rules.width <= most * 1.2

    @property
    def aspect(self) -> float | None:
        return super().aspect if self.fits or self.is_demo else None

    @property
    def finished(self) -> bool:
        return not self.session.playing and not self.busy

    def lay_out(self) -> None:
        first, camera = not self.tray, self.camera
        padding = 2 * round(min(self.area.size) * 0.012)
        self.tray, camera.view = self.area, self.area.inflate(-padding, -padding)
        camera.scale = self._scale()
        if self.aspect:
            span = [round(side * camera.scale_to_fit()) for side in camera.span]
            camera.view = pygame.Rect((0, 0), span).move_to(center=self.area.center)
            self.tray = camera.view.inflate(padding, padding)
        camera.follow(self.state.player, math.inf)
        if first and camera.scale >= SMALLEST_TILED:
            cells = camera.cells_in_view()
            self.falling_walls.gravity = 12 * cells.bottom
            self.falling_walls.bounces = False
            self.falling_walls.play([fall_in(posts(self.grid, cells), cells.bottom)])

    def _scale(self) -> float:
        whole, side = self.camera.scale_to_fit(), min(self.camera.view.size)
        if self.whole_view or self.finished or self.is_demo:
            return whole
        rooms = FOGGY_ROOMS_ACROSS if self.rules.fog else FOLLOWED_ROOMS_ACROSS
        usual = whole if self.fits else side / (2 * rooms)
        return max(whole, SMALLEST_TILED, round(usual * ZOOM_STEP**self.zoom))

    def animate(self, steps: Sequence[Step]) -> None:
        self.animator.slide_seconds = RUN_SECONDS if len(steps) > 1 else WALK_SECONDS
        self.falling_walls.play([])
        super().animate([step._replace(events=["walk"]) for step in steps])

    def on_step(self, step: Step) -> float:
        self._arrive()
        if step.events:
            travel = step.travels[0]
            self.facing = straight_line(travel.origin, travel.destination)[0]
            self.arriving = travel.destination
            self.sound("step")
            if self.land.fog:
                self.land.fog.shine_from(travel.destination)
            for cell, _gem in step.removed:
                self.burst(self.camera.to_pixels(cell), art.JEWEL, 24, self.camera.scale * 4)
                self.sound("gem")
        return 0

    def jump(self, step: Step) -> None:
        self.animator.finish()
        self._arrive()
        self._catch_up()
        self.animator.slide_seconds = RUN_SECONDS
        super().jump(step)

    def _arrive(self) -> None:
        if self.arriving:
            self.land.walk_into(self.arriving)
        self.arriving = None

    def _catch_up(self) -> None:
        self.land.catch_up(self.state.length, lambda: self.session.record.moves)

    def update(self, dt: float) -> bool:
        changed = super().update(dt) | self.falling_walls.update(dt)
        if not self.busy:
            self._arrive()
        if self.tray and (scale := self._scale()) != self.camera.scale:
            self.camera.scale, dt, changed = scale, math.inf, True
        if self.land.fog:
            changed |= self.land.fog.update(min(dt, 1))
        return self.camera.follow(self.state.player, dt) or changed

    def draw_pieces(self, surface: pygame.Surface) -> None:
        camera = self.camera
        surface.set_clip(camera.view)
        self._draw_maze(surface)
        surface.set_clip(self.tray)
        pitch = max(round(2 * camera.scale), min(self.tray.size) // 36)
        self._draw_hint(surface)
        is_open = len(self.animator.sprites) == 1
        blit_centred(surface, art.gate(is_open, 2 * pitch), camera.to_pixels(self.rules.exit))
        for sprite in sorted(self.animator.sprites.values(), key=lambda s: s.piece == PLAYER):
            x, y, width, height = sprite.pose(self.animator.now)
            image = art.jewel(pitch)
            if sprite.piece == PLAYER:
                image = art.walker(self.facing, round(pitch * 0.86))
                y -= HOP * abs(math.sin((x + y) * math.pi / 2)) * self.lively
                if self.land.fog:
                    lamp = shapes.glow(pitch * 5, theme.GOLD, 0.3)
                    blit_centred(surface, lamp, camera.to_pixels((x, y)))
            blit_centred(surface, image, camera.to_pixels((x, y - 0.1)), width, height)

    def _draw_hint(self, surface: pygame.Surface) -> None:
        """An arrow in each door of the next stretch, up to where it would turn back."""
        side, room, lit = round(self.camera.scale * 1.2) + 2, self.state.player, set()
        for way in self.hint[:HINT_ROOMS]:
            door, room = toward(room, way), toward(room, way, 2)
            if door in lit:
                break
            lit.add(door)
            for image in shapes.glow(2 * side, theme.GOLD, 0.45), shapes.arrow(side, way):
                blit_centred(surface, image, self.camera.to_pixels(door))

    def _draw_maze(self, surface: pygame.Surface) -> None:
        camera, land = self.camera, self.land
        if self.falling_walls.busy and camera.scale >= SMALLEST_TILED:
            draw_falling_walls(surface, self.falling_walls, camera)
            if land.fog:
                land.fog.shade(surface, camera.origin, camera.scale)
            return
        land.draw(surface, camera, foggy=not self.finished)
        if self.arriving:  # the trail reaches as far as the walker has got
            start = camera.to_pixels(land.trail.rooms[-1])
            end = camera.to_pixels(self.animator.sprites[PLAYER.id].pose(self.animator.now))
            width = round(camera.scale * art.TRAIL_WIDTH / 50)
            pygame.draw.line(surface, art.trail_colours()[0], start, end, width)
        if self.finished and not self.is_demo:
            land.draw_routes(surface, camera, self.shortest)
