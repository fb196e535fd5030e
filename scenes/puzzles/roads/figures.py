"""Paints what stands on Roads' tiles: the gate, gems, the key and its doors, portals, and Pip."""

import math
from collections.abc import Sequence

from game.core.grid import DIRECTIONS, straight_line
from game.roads.rules import RoadsRules
from game.roads.state import RoadsState
from game.roads.tiles import TileType, type_of
from scenes.board import dioramas
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.roads import art
from scenes.render.canvas import Canvas
from scenes.ui import hero, sprites
from scenes.ui.easing import accelerate
from scenes.ui.timeline import Tween

PIP_CELLS = 0.66
FEET = (0.5, 0.95)
"""Where Pip's feet are in his picture."""
STANDS_FORWARD = 0.14
"""How far in front of the middle of its road a figure stands, in cells."""
HOP_CELLS = 0.07
GATE_CELLS = 0.6
"""The side of a maze's room, in cells, for which the gate is drawn. So it is for the others."""
GATE_FORWARD = 0.07
GATE_FOOT = 0.24
"""How far in front of the middle of its road the gate stands, and its shadow lies."""
DOOR_CELLS = 0.52
PORTAL_CELLS = 0.62
PICKUP_CELLS = 0.42
LOCK_CELLS = 0.24
SHADOW_OPACITY = 0.45
HALO_CELLS = 1.15
PORTAL_TURNS_A_SECOND = 0.8


class Figures:
    """Draws, from back to front, all that stands up from its view's tiles."""

    def __init__(self, view: BoardView[RoadsRules, RoadsState]) -> None:
        self._view = view
        self._entering: Tween | None = None if view.playing else view.timeline.tween(0)

    def set_entering(self, seconds: float | None) -> None:
        """Have Pip go in through the gate in that time, or with None, stand outside."""
        self._entering = None if seconds is None else self._view.timeline.tween(seconds)

    def paint(self, canvas: Canvas, tiles: Sequence[Sprite], pip: Sprite | None) -> None:
        types = {type_of(sprite.piece) for sprite in tiles}
        figures = [*tiles, pip] if pip else tiles
        for sprite in sorted(figures, key=lambda sprite: (round(sprite.pose.y), sprite is pip)):
            if sprite is pip:
                self._paint_pip(canvas, sprite, tiles)
            elif sprite.pose.y > -0.5:
                self._paint_thing(canvas, sprite, types)

    def _paint_thing(self, canvas: Canvas, sprite: Sprite, types: set[TileType]) -> None:
        """Draw what is on a tile. `types` are those of all the tiles, which say what is open."""
        view = self._view
        dx, dy = art.middle_of_road(sprite.piece.value)
        x, y = sprite.pose.x + dx, sprite.pose.y + dy
        match type_of(sprite.piece):
            case TileType.GATE:
                self._paint_gate(canvas, (x, y), is_open=TileType.GEM not in types)
            case TileType.GEM:
                self._paint_pickup(canvas, dioramas.GEM_PICTURE, (x, y))
            case TileType.KEY:
                self._paint_pickup(canvas, art.KEY_PICTURE, (x, y))
            case TileType.DOOR if TileType.KEY in types:
                self._paint_door(canvas, (x, y))
            case TileType.PORTAL:
                phase = view.look.clock * PORTAL_TURNS_A_SECOND if view.look.is_animated else 0
                self._stand(canvas, dioramas.TRICKS_FOLDER, "portal-1", (x, y), PORTAL_CELLS, phase)

    def _paint_gate(self, canvas: Canvas, place: Point, is_open: bool) -> None:
        view = self._view
        x, y = place
        if is_open and not view.look.high_contrast:
            halo = dioramas.gate_halo(round(view.cell_size * HALO_CELLS))
            canvas.draw(halo, view.centre_of((x, y - 0.15)))
        shadow = dioramas.floor_shadow(round(view.cell_size * GATE_CELLS * 1.2))
        canvas.draw(shadow, view.centre_of((x + 0.03, y + GATE_FOOT)))
        name = "gate-open" if is_open else "gate-shut"
        self._stand(canvas, dioramas.place_of(view.look), name, (x, y + GATE_FORWARD), GATE_CELLS)

    def _paint_pickup(self, canvas: Canvas, picture: str, place: Point) -> None:
        view = self._view
        x, y = place
        side = round(view.cell_size * PICKUP_CELLS)
        shadow = dioramas.floor_shadow(side)
        canvas.draw(shadow, view.centre_of((x, y + STANDS_FORWARD)), opacity=SHADOW_OPACITY)
        canvas.draw(sprites.sprite(picture, side), view.centre_of((x, y - 0.04)))

    def _paint_door(self, canvas: Canvas, place: Point) -> None:
        """Draw a shut door. Once the key is taken there is none to draw."""
        view = self._view
        x, y = place
        self._stand(canvas, dioramas.TRICKS_FOLDER, "door-across-1", place, DOOR_CELLS)
        lock = sprites.sprite(dioramas.trick_picture("lock-1"), round(view.cell_size * LOCK_CELLS))
        canvas.draw(lock, view.centre_of((x, y - 0.07)))

    def _stand(
        self, canvas: Canvas, folder: str, name: str, place: Point, cells: float, phase: float = 0
    ) -> None:
        """Draw a diorama's sprite, as for a room `cells` wide, with its frame at `phase`."""
        view = self._view
        entry = dioramas.index_of(folder).sprites[name]
        body = entry.body
        room = view.cell_size * cells
        size = max(1, round(body.width * room)), max(1, round(body.height * room))
        canvas.draw(
            sprites.sheet(f"dioramas/{folder}/{name}", (entry.frames, 1), size),
            view.centre_of(place),
            int(phase * entry.frames) % entry.frames,
            anchor=(-body.x / body.width, -body.y / body.height),
        )

    def _paint_pip(self, canvas: Canvas, pip: Sprite, tiles: Sequence[Sprite]) -> None:
        view = self._view
        entered = accelerate(self._entering.progress) if self._entering else 0
        pose = pip.pose
        x, y = _on_the_road((pose.x, pose.y), tiles)
        y += STANDS_FORWARD
        side = round(view.cell_size * PIP_CELLS)
        scale = pose.width * (1 - entered)
        canvas.draw(dioramas.floor_shadow(side * 2 // 3), view.centre_of((x, y)), scale=scale)
        facing, row = "U" if self._entering else "D", 0
        if pip.travel and pip.cells_short:
            route = pip.travel.route
            steps = pip.travel.move_count - pip.cells_short
            index = min(int(steps), len(route) - 2)
            facing = (straight_line(route[index], route[index + 1]) or [facing])[0]
            row = 1 + int(3 * steps) % 2
            y -= HOP_CELLS * abs(math.sin(3 * math.pi * steps)) * view.look.allows_motion
        frame = row * len(DIRECTIONS) + hero.FACINGS.index(facing)
        walker = hero.walker(view.look.hat, side)
        canvas.draw(walker, view.centre_of((x, y)), frame, anchor=FEET, scale=scale)

    def paint_shade_of_pip(self, canvas: Canvas, place: Point) -> None:
        """Draw a pale Pip at a place that he could walk to."""
        view = self._view
        walker = hero.walker(view.look.hat, round(view.cell_size * PIP_CELLS))
        at = view.centre_of((place[0], place[1] + STANDS_FORWARD))
        canvas.draw(walker, at, hero.FACINGS.index("D"), anchor=FEET, opacity=0.55)


def _on_the_road(place: Point, tiles: Sequence[Sprite]) -> Point:
    """A place between the middles of cells, moved onto the road where that cuts a corner."""
    nearest = min(tiles, key=lambda sprite: math.dist(sprite.cell, place))
    dx, dy = art.middle_of_road(nearest.piece.value)
    nearness = max(0, 1 - 2 * math.dist(nearest.cell, place))
    return place[0] + dx * nearness, place[1] + dy * nearness
