"""The maze as the player has left it: its walls, trail and fog, kept in step with each other."""

from collections.abc import Callable, Sequence

import pygame

from game.core.grid import Cell, Grid, Size
from game.maze.rules import START, rooms_along
from game.maze.trail import Trail
from scenes.boards.maze.camera import SMALLEST_TILED, Camera
from scenes.boards.maze.fog import Fog
from scenes.boards.maze.overview import Overview, draw_route
from scenes.boards.maze.scenery import Scenery
from scenes.ui import theme


class Landscape:
    def __init__(self, grid: Grid, foggy: bool) -> None:
        self.grid, self.trail = grid, Trail()
        self.fog = Fog(grid) if foggy else None
        self._scenery: Scenery | None = None
        self._overviews: dict[str, Overview] = {}
        self._routes: tuple[object, pygame.Surface] | None = None
        if self.fog:
            self.fog.visit(START, 1)

    def walk_into(self, room: Cell) -> None:
        self.trail.extend(room)
        self._changed(room, self.trail.rooms[-2], 1)

    def catch_up(self, length: int, all_moves: Callable[[], Sequence[str]]) -> None:
        """Bring the trail to `length` moves. They are asked for only to go forward."""
        rooms = self.trail.rooms
        while len(rooms) - 1 > length:
            self._changed(self.trail.retract(), rooms[-1], -1)
            for overview in self._overviews.values():
                overview.forget_trail()
        if len(rooms) - 1 < length:
            for room in rooms_along(rooms[-1], all_moves()[len(rooms) - 1 :])[1:]:
                self.walk_into(room)
        if self.fog:
            self.fog.shine_from(rooms[-1])

    def _changed(self, room: Cell, before: Cell, visits: int) -> None:
        if self.fog:
            self.fog.visit(room, visits)
        if self._scenery:
            self._scenery.repaint(room)
            self._scenery.repaint(before)

    def draw(self, surface: pygame.Surface, camera: Camera, foggy: bool) -> None:
        fog, scale = self.fog if foggy else None, camera.scale
        if scale >= SMALLEST_TILED:
            scenery = self._scenery
            if not scenery or (scenery.scale, scenery.palette) != (scale, theme.colours):
                scenery = self._scenery = Scenery(self.grid, self.trail, int(scale))
            scenery.draw(surface, camera, fog)
        else:
            size = round(self.grid.width * scale), round(self.grid.height * scale)
            surface.blit(self.flat("whole", size), camera.to_pixels((-0.5, -0.5)))
            if fog:
                fog.shade(surface, camera.origin, scale)

    def flat(self, use: str, size: Size) -> pygame.Surface:
        """The whole maze with its trail. One picture is kept for each use."""
        known = self._overviews.get(use)
        if not known or (known.size, known.palette) != (size, theme.colours):
            known = self._overviews[use] = Overview(self.grid, size)
        return known.picture(self.trail.rooms)

    def draw_routes(self, surface: pygame.Surface, camera: Camera, shortest: Sequence[str]) -> None:
        """The player's route, over the shortest one."""
        scale, fills = camera.scale, theme.fills
        if not self._routes or self._routes[0] != (scale, len(shortest), fills):
            picture = pygame.Surface([side * scale for side in camera.span], pygame.SRCALPHA)
            best = rooms_along(START, shortest)
            draw_route(picture, best, scale, fills.magenta, max(1, 3 / scale))
            draw_route(picture, self.trail.rooms, scale, fills.amber, 0.42)
            self._routes = (scale, len(shortest), fills), picture
        surface.blit(self._routes[1], camera.to_pixels((-0.5, -0.5)))
