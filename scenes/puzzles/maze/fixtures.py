"""What is built into a maze: winds, portals and bridges. Ice is part of the floor."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.core.grid import DIRECTIONS, Cell, toward
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import Camera
from scenes.puzzles.maze.land import Land
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.look import Look

WIND, PORTAL, BRIDGE = 0.8, 0.95, 1.4
"""Their sides, in rooms."""
SWAY, SWAYS_A_SECOND, SWIRL_DEGREES_A_SECOND = 0.14, 1.1, 140
SEEN_THROUGH_A_DECK = 0.4
MOST_BEADS = 60
METAL_WORLDS = "hall", "space"


class Fixture(NamedTuple):
    cell: Cell
    picture: str
    side: float
    sway: Cell = (0, 0)


class Fixtures:
    def __init__(self, land: Land, camera: Camera) -> None:
        self.land, self.layout, self.camera = land, land.layout, camera
        self._in_view: tuple[object, list[Fixture]] = None, []
        self._bridge = "bridge"

    def _at(self, cell: Cell) -> Fixture | None:
        if way := self.layout.winds.get(cell):
            return Fixture(cell, f"ideas/wind-{way}", WIND, DIRECTIONS[way])
        if portal := self.layout.portals.get(cell):
            return Fixture(cell, art.portal(portal.sign), PORTAL)
        if (across := self.layout.bridges.get(cell)) is not None:
            return Fixture(cell, f"ideas/{self._bridge}-{'across' if across else 'down'}", BRIDGE)
        return None

    def paint(self, canvas: Canvas, look: Look, foggy: bool) -> None:
        layout, area = self.layout, self.camera.cells_in_view().inflate(2, 2)
        self._bridge = "gangway" if look.world.name in METAL_WORLDS else "bridge"
        if (area, self._bridge) != self._in_view[0]:
            cells = filter(area.collidepoint, [*layout.winds, *layout.portals, *layout.bridges])
            self._in_view = (area, self._bridge), list(filter(None, map(self._at, cells)))
        sway = SWAY * math.sin(look.clock * SWAYS_A_SECOND * math.tau)
        for fixture in self._in_view[1]:
            if not foggy or self.land.has_seen(fixture.cell):
                self._draw(canvas, fixture, sway)
                if fixture.cell in layout.bridges:
                    self._paint_trail_over(canvas, fixture.cell, layout.bridges[fixture.cell])

    def _paint_trail_over(self, canvas: Canvas, deck: Cell, across: bool) -> None:
        for door in (toward(deck, way) for way in ("LR" if across else "UD")):
            if mark := self.land.mark(door):
                dash = art.dash(mark, across, int(self.camera.scale))
                canvas.draw(dash, self.camera.to_pixels(door))

    def paint_deck_over(self, canvas: Canvas, room: Cell) -> None:
        if deck := self._at(room):
            self._draw(canvas, deck, opacity=SEEN_THROUGH_A_DECK)

    def point_out_far_ends(self, canvas: Canvas, rooms: Iterable[Cell], look: Look) -> None:
        """Beads run from each of these portals to its other end, and both swirl."""
        pitch, at = 2 * self.camera.scale, self.camera.to_pixels
        for room in self.layout.portals.keys() & rooms:
            sign, far_end = self.layout.portals[room]
            start, end = pygame.Vector2(at(room)), pygame.Vector2(at(far_end))
            bead, count = art.bead(sign, round(pitch * 0.3)), 2 * start.distance_to(end) / pitch
            for index in range(1, min(MOST_BEADS, int(count) - 1)):
                x, y = start.lerp(end, (index + look.clock * 2 % 1) / count)
                canvas.draw(bead, (x, y))
            self._draw(canvas, Fixture(far_end, art.portal(sign), PORTAL * 1.15))
            swirl = sprites.sprite("ideas/swirl", round(pitch * 1.5))
            for cell in room, far_end:
                canvas.draw(swirl, at(cell), turn=look.clock * SWIRL_DEGREES_A_SECOND)

    def _draw(self, canvas: Canvas, fixture: Fixture, sway: float = 0, opacity: float = 1) -> None:
        (x, y), picture, side, (dx, dy) = fixture
        image = sprites.sprite(picture, round(2 * self.camera.scale * side))
        canvas.draw(image, self.camera.to_pixels((x + dx * sway, y + dy * sway)), opacity=opacity)
