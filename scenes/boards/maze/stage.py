"""Showing a maze: the camera, the walls that fall in, the trail, the fog and the walker."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Cell, straight_line, toward
from game.core.session import Session
from game.core.steps import Step, fall_in
from game.maze.rules import PLAYER, START, MazeRules, MazeState, rooms_along
from game.maze.trail import Trail
from scenes.boards.board import Board
from scenes.boards.maze import art
from scenes.boards.maze.camera import SMALLEST_TILED, Camera
from scenes.boards.maze.fog import Fog
from scenes.boards.maze.overview import Overview, draw_route
from scenes.boards.maze.scenery import Scenery, draw_falling_walls, posts
from scenes.context import Context
from scenes.engine.animator import Animator
from scenes.engine.sprite import blit_centred, linear
from scenes.ui import shapes, theme

WALK_SECONDS, RUN_SECONDS = 0.07, 0.03
MOST_ROOMS_ACROSS = 26
"""Down the view. A larger maze is followed by the camera."""
FOLLOWED_ROOMS_ACROSS = 17
ZOOM_STEP = 1.25
HINT_ROOMS = 12
HOP = 0.14


class MazeStage(Board[MazeRules, MazeState]):
    def __init__(self, context: Context, session: Session[MazeState]) -> None:
        super().__init__(context, session)
        self.animator.slide_easing = linear
        self.falling_walls = Animator()
        self.camera = Camera(self.grid, self.state.player)
        self.zoom, self.whole_view = 0, False
        self.facing = "D"
        self.trail = Trail()
        self.arriving: Cell | None = None
        self.fog = Fog(self.grid) if self.rules.fog else None
        self.scenery: Scenery | None = None
        self.overviews: dict[str, Overview] = {}
        self.routes: tuple[object, pygame.Surface] | None = None
        if self.fog:
            self.fog.visit(START, 1)
        self._catch_up()

    @property
    def fits(self) -> bool:
        """The whole maze can be shown with rooms large enough to play."""
        most = FOLLOWED_ROOMS_ACROSS if self.rules.fog else MOST_ROOMS_ACROSS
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
        usual = whole if self.fits else side / (2 * FOLLOWED_ROOMS_ACROSS)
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
            if self.fog:
                self.fog.shine_from(travel.destination)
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
            self._extend_trail(self.arriving)
        self.arriving = None

    def _catch_up(self) -> None:
        """Bring the trail to the session's position."""
        rooms, length = self.trail.rooms, self.state.length
        while len(rooms) - 1 > length:
            self._trail_changed(self.trail.retract(), rooms[-1], -1)
            for overview in self.overviews.values():
                overview.forget_trail()
        if len(rooms) - 1 < length:
            for room in rooms_along(rooms[-1], self.session.record.moves[len(rooms) - 1 :])[1:]:
                self._extend_trail(room)
        if self.fog:
            self.fog.shine_from(self.state.player)

    def _extend_trail(self, room: Cell) -> None:
        self.trail.extend(room)
        self._trail_changed(room, self.trail.rooms[-2], 1)

    def _trail_changed(self, room: Cell, before: Cell, visits: int) -> None:
        if self.fog:
            self.fog.visit(room, visits)
        if self.scenery:
            self.scenery.repaint(room)
            self.scenery.repaint(before)

    def update(self, dt: float) -> bool:
        changed = super().update(dt) | self.falling_walls.update(dt)
        if not self.busy:
            self._arrive()
        if self.tray and (scale := self._scale()) != self.camera.scale:
            self.camera.scale, dt, changed = scale, math.inf, True
        if self.fog:
            changed |= self.fog.update(min(dt, 1))
        return self.camera.follow(self.state.player, dt) or changed

    def draw_pieces(self, surface: pygame.Surface) -> None:
        camera = self.camera
        surface.set_clip(camera.view)
        self._draw_maze(surface)
        if self.finished and not self.is_demo:
            surface.blit(self._routes(), camera.to_pixels((-0.5, -0.5)))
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
                if self.fog:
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
        camera, fog = self.camera, None if self.finished else self.fog
        if camera.scale >= SMALLEST_TILED and not self.falling_walls.busy:
            self._draw_scenery(surface, fog)
            return
        if camera.scale < SMALLEST_TILED:
            size = round(self.grid.width * camera.scale), round(self.grid.height * camera.scale)
            picture = self.overview("whole", size).picture(self.trail.rooms)
            surface.blit(picture, camera.to_pixels((-0.5, -0.5)))
        else:
            draw_falling_walls(surface, self.falling_walls, camera)
        if fog:
            fog.shade(surface, camera.origin, camera.scale)

    def _draw_scenery(self, surface: pygame.Surface, fog: Fog | None) -> None:
        camera, scale = self.camera, int(self.camera.scale)
        if not self.scenery or (self.scenery.scale, self.scenery.palette) != (scale, theme.colours):
            self.scenery = Scenery(self.grid, self.trail, scale)
        self.scenery.draw(surface, camera, fog)
        if self.arriving:  # the trail reaches as far as the walker has got
            start = camera.to_pixels(self.trail.rooms[-1])
            end = camera.to_pixels(self.animator.sprites[PLAYER.id].pose(self.animator.now))
            width = round(scale * art.TRAIL_WIDTH / 50)
            pygame.draw.line(surface, art.trail_colours()[0], start, end, width)

    def overview(self, use: str, size: tuple[int, int]) -> Overview:
        known = self.overviews.get(use)
        if not known or (known.size, known.palette) != (size, theme.colours):
            known = self.overviews[use] = Overview(self.grid, size)
        return known

    def _routes(self) -> pygame.Surface:
        """The player's route, over the shortest one."""
        scale = self.camera.scale
        key = scale, len(self.shortest), theme.colours
        if not self.routes or self.routes[0] != key:
            picture = pygame.Surface([side * scale for side in self.camera.span], pygame.SRCALPHA)
            draw_route(
                picture,
                rooms_along(START, self.shortest),
                scale,
                theme.fills.magenta,
                max(1, 3 / scale),
            )
            draw_route(picture, self.trail.rooms, scale, theme.fills.amber, 0.42)
            self.routes = key, picture
        return self.routes[1]
