"""Paints a maze's bridges, and says how they move whatever is on them or under them."""

import math
from typing import NamedTuple

from pygame import Surface

from game.core.grid import Cell, toward
from game.maze.layout import Layout, directions_through
from scenes.devices.events import Point
from scenes.puzzles.maze.camera import FLOOR_LIFT, Scale
from scenes.puzzles.maze.diorama import trail
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.puzzles.maze.figures.stirs import Stirs
from scenes.puzzles.maze.figures.walker import Footing, Walker
from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.easing import share

DECK_REACH_CELLS = 1.4
DECK_LIFT_CELLS = 0.63
"""How far each way a deck runs, and how much higher on screen its crown is."""
LEVEL_DECK_LIFT_CELLS = 0.75
"""How much higher a walker is on the crown of a level deck, where he stands behind its rail."""
DIP = 0.16
DIPS = 2
PEEK_CELLS = 1.16
LEVEL_PEEK_CELLS = 1.4
"""How far a walker peeks out: sideways from a deck that runs south, and south from a level one."""
PEEK_LIFT_CELLS = 0.2
"""How far back he stands to peek sideways, so that his feet are clear of the wall in front."""
COVERING_CELLS = 1.5
"""A deck is in front of a walker in its tunnel who is nearer than this."""
HIDDEN_DOORWAY_CELLS = 0.7
"""How much floor a level deck hides behind it, beyond the middle of the doorway there."""
SHADE_COLOUR = "#281848"
SHADE_OPACITIES = {0.4: 0.75, 0.7: 0.32, 0.88: 0.08, 1: 0}
"""How dark a tunnel's shade is at each share of the way from its middle to its edge."""


class Crossing(NamedTuple):
    """Where a walker is at a bridge."""

    room: Cell
    is_under: bool
    cells_away: float


class Bridges:
    """The bridges of one maze. `Fixtures` has them painted, and the view asks about walkers."""

    def __init__(self, layout: Layout, stirs: Stirs) -> None:
        self._is_level = layout.bridges
        self._stirs = stirs

    def paint(self, figures: Figures, room: Cell) -> None:
        """Draw a bridge over the shade of its tunnel."""
        shade = _tunnel_shade(self._is_level[room], figures.camera.scale)
        figures.canvas.draw(shade, figures.floor_at(room))
        self._paint_deck(figures, room)

    def paint_deck_over(self, figures: Figures, walker: Walker) -> None:
        """Draw a bridge again over a walker who is under it."""
        crossing = self._crossing_of(walker)
        if crossing and crossing.is_under and crossing.cells_away < COVERING_CELLS:
            self._paint_deck(figures, crossing.room)

    def footing_of(self, walker: Walker) -> Footing:
        """How a walker is moved by rising over a deck, or by ducking to peek out from under it."""
        crossing = self._crossing_of(walker)
        if crossing is None:
            return Footing()
        room, is_under, cells_away = crossing
        is_level = self._is_level[room]
        if not is_under:
            lift = LEVEL_DECK_LIFT_CELLS if is_level else DECK_LIFT_CELLS
            return Footing((0, -lift * _hump_at(cells_away) * self._height_of(room)))
        nearness = 1 - cells_away / 2
        sideways = PEEK_CELLS * walker.tunnel_heading, -PEEK_LIFT_CELLS
        shift = (0, LEVEL_PEEK_CELLS) if is_level else sideways
        return Footing((shift[0] * nearness, shift[1] * nearness), ducking=share(nearness, 0.4))

    def place_of_mark(self, doorway: Cell) -> Point:
        """Where a mark in a doorway goes: up on any deck there, and clear of one that hides it."""
        x, y = doorway
        for direction in directions_through(doorway):
            is_level = self._is_level.get(toward(doorway, direction))
            if is_level == (direction in "LR"):
                return x, y - DECK_LIFT_CELLS * _hump_at(1)
            if is_level and direction == "D":
                return x, y - HIDDEN_DOORWAY_CELLS
        return doorway

    def _paint_deck(self, figures: Figures, room: Cell) -> None:
        """Draw a bridge with the trail on it. A level one stands back, clear of the wall."""
        is_level, height = self._is_level[room], self._height_of(room)
        name = "bridge-across" if is_level else "bridge-down"
        place = room[0], room[1] - FLOOR_LIFT * is_level
        figures.stand(name, place, stretch=(1, height))
        scale, tint = figures.camera.scale, figures.light_at(room)
        for side, direction in zip((-1, 1), "LR" if is_level else "UD", strict=True):
            doorway = toward(room, direction)
            mark = figures.exploration.mark_at(doorway)
            if mark:
                heading = figures.exploration.heading_at(doorway)
                prints = _prints_on_deck(mark, heading, side * is_level, scale)
                at = figures.floor_at(doorway)
                figures.canvas.draw(prints, at, scale=(1, height), tint=tint)

    def _height_of(self, room: Cell) -> float:
        """The share of its height that a deck has, as it dips and springs back."""
        progress = self._stirs.progress_at(room)
        return 1 - DIP * (1 - progress) ** 2 * math.sin(progress * DIPS * math.tau)

    def _crossing_of(self, walker: Walker) -> Crossing | None:
        """Where a walker is at the bridge that is less than a room from him, if there is one."""
        x, y = walker.sprite.position
        left, top = 2 * math.floor((x - 1) / 2) + 1, 2 * math.floor((y - 1) / 2) + 1
        for room in ((left, top), (left + 2, top), (left, top + 2)):
            cells_away = math.dist(room, (x, y))
            if room in self._is_level and cells_away < 2:
                return Crossing(room, self._is_in_tunnel(walker, room), cells_away)
        return None

    def _is_in_tunnel(self, walker: Walker, room: Cell) -> bool:
        """Whether a walker is going to a bridge's tunnel, or away along the line of it."""
        if walker.sprite.cell == room:
            return walker.is_under_bridge
        leaves_level = walker.sprite.cell[1] == room[1]
        return leaves_level != self._is_level[room]


def _hump_at(cells_from_crown: float) -> float:
    """The share of its crown's height that a deck has there."""
    return math.cos(share(abs(cells_from_crown), DECK_REACH_CELLS) * math.pi / 2)


@art
def _prints_on_deck(mark: int, heading: str, side: int, scale: Scale) -> Surface:
    """The prints up the left (-1) or the right (1) of a level deck. With 0, they lie flat."""

    def lift(hundredths: float) -> float:
        return 40 * DECK_LIFT_CELLS * _hump_at(side + hundredths / 50) if side else 0

    return trail.doorway_picture(trail.prints_svg(mark, heading, scale, lift), scale)


@art
def _tunnel_shade(is_level: bool, scale: Scale) -> Surface:
    """The dark on the floor under a deck, which fades out of both mouths of its tunnel."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{SHADE_COLOUR}" stop-opacity="{opacity}"/>'
        for offset, opacity in SHADE_OPACITIES.items()
    )
    across, down = (48, 66) if is_level else (78, 30)
    shade = f'<radialGradient id="shade">{stops}</radialGradient>'
    shade += f'<ellipse rx="{across}" ry="{down}" fill="url(#shade)"/>'
    return svg.render(shade, scale.pixel_of((4, 4)), "-100 -80 200 160")
