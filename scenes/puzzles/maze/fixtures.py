"""Paints what is built into a maze: winds, portals and bridges. Ice is part of the floor."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.core.grid import DIRECTIONS, Cell, toward
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import Camera
from scenes.puzzles.maze.exploration import Exploration
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.look import Look

# The side of each fixture's picture, in rooms.
WIND_SIDE = 0.8
PORTAL_SIDE = 0.95
BRIDGE_SIDE = 1.4

SWAY_CELLS = 0.14
SWAYS_A_SECOND = 1.1
SWIRL_DEGREES_A_SECOND = 140
DECK_OPACITY_OVER_WALKER = 0.4
MOST_BEADS = 60
METAL_WORLDS = "hall", "space"
"""The worlds whose bridges are metal gangways."""


class Fixture(NamedTuple):
    cell: Cell
    picture: str
    side: float
    """The side of its picture, in rooms."""
    sway: Cell = (0, 0)
    """The direction along which it sways."""


class Fixtures:
    """Paints the winds, portals and bridges that the camera shows. The view owns one."""

    def __init__(self, exploration: Exploration, camera: Camera) -> None:
        self.exploration = exploration
        self.layout = exploration.layout
        self.camera = camera
        self._in_view: tuple[object, list[Fixture]] = None, []
        """The area and bridge style that were last painted, and the fixtures in that area."""
        self._bridge_style = "bridge"

    def _fixture_at(self, cell: Cell) -> Fixture | None:
        """The wind, portal or bridge in a cell, or None."""
        if direction := self.layout.winds.get(cell):
            return Fixture(cell, f"ideas/wind-{direction}", WIND_SIDE, DIRECTIONS[direction])
        if portal := self.layout.portals.get(cell):
            return Fixture(cell, art.portal_picture(portal.sign), PORTAL_SIDE)
        if (across := self.layout.bridges.get(cell)) is not None:
            picture = f"ideas/{self._bridge_style}-{'across' if across else 'down'}"
            return Fixture(cell, picture, BRIDGE_SIDE)
        return None

    def paint(self, canvas: Canvas, look: Look, foggy: bool) -> None:
        """Draw the fixtures in view. If it is `foggy`, only those that have been seen."""
        layout, area = self.layout, self.camera.cells_in_view().inflate(2, 2)
        self._bridge_style = "gangway" if look.world.name in METAL_WORLDS else "bridge"
        if (area, self._bridge_style) != self._in_view[0]:
            cells = filter(area.collidepoint, [*layout.winds, *layout.portals, *layout.bridges])
            self._in_view = (
                (area, self._bridge_style),
                list(filter(None, map(self._fixture_at, cells))),
            )
        sway = SWAY_CELLS * math.sin(look.clock * SWAYS_A_SECOND * math.tau)
        for fixture in self._in_view[1]:
            if not foggy or self.exploration.has_seen(fixture.cell):
                self._draw(canvas, fixture, sway)
                if fixture.cell in layout.bridges:
                    self._paint_footprints_on_deck(
                        canvas, fixture.cell, layout.bridges[fixture.cell]
                    )

    def _paint_footprints_on_deck(self, canvas: Canvas, deck: Cell, across: bool) -> None:
        for doorway in (toward(deck, direction) for direction in ("LR" if across else "UD")):
            if mark := self.exploration.mark_at(doorway):
                dots = art.footprint_dots(mark, across, int(self.camera.scale))
                canvas.draw(dots, self.camera.to_pixels(doorway))

    def paint_deck_over(self, canvas: Canvas, room: Cell) -> None:
        """Draw a bridge's deck again, faintly, over a walker who is under it."""
        if deck := self._fixture_at(room):
            self._draw(canvas, deck, opacity=DECK_OPACITY_OVER_WALKER)

    def point_out_far_ends(self, canvas: Canvas, rooms: Iterable[Cell], look: Look) -> None:
        """Run beads from each portal among these rooms to its far end, and make both swirl."""
        pitch, at = 2 * self.camera.scale, self.camera.to_pixels
        for room in self.layout.portals.keys() & rooms:
            sign, far_end = self.layout.portals[room]
            start, end = pygame.Vector2(at(room)), pygame.Vector2(at(far_end))
            bead, count = (
                art.portal_bead(sign, round(pitch * 0.3)),
                2 * start.distance_to(end) / pitch,
            )
            for index in range(1, min(MOST_BEADS, int(count) - 1)):
                x, y = start.lerp(end, (index + look.clock * 2 % 1) / count)
                canvas.draw(bead, (x, y))
            self._draw(canvas, Fixture(far_end, art.portal_picture(sign), PORTAL_SIDE * 1.15))
            swirl = sprites.sprite("ideas/swirl", round(pitch * 1.5))
            for cell in room, far_end:
                canvas.draw(swirl, at(cell), turn=look.clock * SWIRL_DEGREES_A_SECOND)

    def _draw(self, canvas: Canvas, fixture: Fixture, sway: float = 0, opacity: float = 1) -> None:
        """Draw one fixture, moved `sway` cells along the direction in which it sways."""
        (x, y), picture, side, (dx, dy) = fixture
        image = sprites.sprite(picture, round(2 * self.camera.scale * side))
        canvas.draw(image, self.camera.to_pixels((x + dx * sway, y + dy * sway)), opacity=opacity)
