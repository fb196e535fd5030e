"""The scene as square pictures, so that only what is in view is painted, and only once."""

import time
import weakref
from itertools import product
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.core.grid import Cell, Size
from scenes.board.dioramas import HIGH_CONTRAST
from scenes.devices.events import Point
from scenes.puzzles.maze.camera import Camera
from scenes.puzzles.maze.diorama.daylight import Daylight
from scenes.puzzles.maze.diorama.kit import Kit
from scenes.puzzles.maze.diorama.night import Night
from scenes.puzzles.maze.diorama.painter import Painter
from scenes.puzzles.maze.diorama.surroundings import Surroundings
from scenes.puzzles.maze.diorama.trail import paint_trail
from scenes.puzzles.maze.exploration import Changes, Exploration
from scenes.render import surfaces
from scenes.render.art import Art, art
from scenes.render.canvas import TOP_LEFT, Canvas

SIDE = 256
MISSING_SECONDS = 0.01
SPARE_SECONDS = 0.0012
"""The time in a frame for painting chunks that are wanted now, and for those that can wait."""
MARK_REACH = FRect(-0.6, -0.8, 1.2, 1.4)
SIGHT_REACH = FRect(-2, -2.4, 4.6, 6)
"""The cells round one that is marked, and round one that is seen, in which the picture changes."""


class Unlit(NamedTuple):
    """A chunk by night, before it is lit."""

    picture: Surface
    lanterns: list[Cell]


class Chunks:
    """The chunks of one maze in one kit, by day or by night. `Ground` owns and draws them.

    A chunk's key is its column and row. The canvas keeps the pictures.
    """

    def __init__(
        self, exploration: Exploration, kit: Kit, surroundings: Surroundings, is_night: bool
    ) -> None:
        self.kit = kit
        self._exploration = exploration
        is_shown = exploration.has_seen if is_night else _always
        self._night = Night(kit.scale, kit.index.place == HIGH_CONTRAST) if is_night else None
        self._daylight = Daylight(exploration.grid, kit, surroundings.size)
        self._painter = Painter(exploration.layout, kit, surroundings, is_shown)
        self._outdated: dict[Cell, None] = {}
        """The keys of the chunks to paint again, oldest first. The dict is an ordered set."""
        self._newly_sighted: set[Cell] = set()
        """Those of them in which more has changed than the footprints."""
        self._unlit: dict[Cell, Unlit] = {}
        """By night, the chunks near the view, for the lamp to light."""
        self._lamplit: Art | None = None
        self._painted_count = 0
        """How many chunks have been painted. The lamp's picture is stale whenever this grows."""

    @property
    def has_outdated(self) -> bool:
        return bool(self._outdated)

    def mark_outdated(self, changes: Changes) -> None:
        """Have the chunks in which these changes show painted again."""
        sighted = self._keys_near(changes.sighted, SIGHT_REACH)
        self._newly_sighted |= sighted
        self._outdated |= dict.fromkeys(self._keys_near(changes.marked, MARK_REACH) | sighted)

    def _keys_near(self, cells: set[Cell], reach: FRect) -> set[Cell]:
        scale = self.kit.scale
        area = Rect(scale.pixel_of(reach.topleft), scale.pixel_of(reach.size))
        return {key for cell in cells for key in _keys_covering(area.move(scale.pixel_of(cell)))}

    def prepare(self, canvas: Canvas, camera: Camera, scene: Rect) -> bool:
        """Paint as many chunks as a frame has time for. Returns whether all in view are there.

        After those in view come any that are outdated, and then those that the camera nears.
        """
        in_view = camera.in_scene(scene)
        near = _keys_covering(in_view.inflate(2 * SIDE, 2 * SIDE) if camera.can_move else in_view)
        for key in (self._unlit.keys() | self._outdated.keys()) - set(near):
            self._unlit.pop(key, None)
            self._outdated.pop(key, None)
            canvas.textures.forget(self._art(key))
        missing = self._unpainted(canvas, _keys_covering(in_view))
        if missing:
            return self._paint_for(MISSING_SECONDS, canvas, missing) == len(missing)
        self._paint_for(SPARE_SECONDS, canvas, [*self._outdated, *self._unpainted(canvas, near)])
        return True

    def _unpainted(self, canvas: Canvas, keys: list[Cell]) -> list[Cell]:
        return [key for key in keys if not canvas.textures.holds(self._art(key))]

    def _paint_for(self, seconds: float, canvas: Canvas, keys: list[Cell]) -> int:
        """Paint these chunks afresh until the time is up, but at least one. Returns how many."""
        deadline = time.perf_counter() + seconds
        for count, key in enumerate(keys, 1):
            canvas.textures.forget(self._art(key))
            canvas.prepare(self._art(key))
            if time.perf_counter() > deadline:
                return count
        return len(keys)

    def draw(self, canvas: Canvas, camera: Camera, scene: Rect) -> None:
        """Draw the chunks that are there. If the camera has another scale, they are stretched."""
        wider = camera.scale.across / self.kit.scale.across
        deeper = camera.scale.down / self.kit.scale.down
        in_view = camera.in_scene(scene)
        unstretched = Rect(
            in_view.x / wider, in_view.y / deeper, in_view.width / wider, in_view.height / deeper
        )
        x, y = camera.origin
        for column, row in _keys_covering(unstretched):
            chunk = self._art((column, row))
            if canvas.textures.holds(chunk):
                left, right = round(column * SIDE * wider), round((column + 1) * SIDE * wider)
                top, bottom = round(row * SIDE * deeper), round((row + 1) * SIDE * deeper)
                scale = (right - left) / SIDE, (bottom - top) / SIDE
                canvas.draw(chunk, (x + left, y + top), anchor=TOP_LEFT, scale=scale)

    def draw_lamplight(self, canvas: Canvas, camera: Camera, lamp: Point) -> None:
        """Draw the part of the night that a lamp at this place lights, over the moonlit chunks."""
        assert self._night
        area = self._night.lamplit_area(self.kit.scale.pixel_of(lamp))
        lamplit = _lamplit(weakref.ref(self), (area.topleft, area.size), self._painted_count)
        if self._lamplit and self._lamplit != lamplit:
            canvas.textures.forget(self._lamplit)
        self._lamplit = lamplit
        canvas.draw(lamplit, area.move(camera.origin).topleft, anchor=TOP_LEFT)

    def _art(self, key: Cell) -> Art:
        return _chunk(weakref.ref(self), key)

    def paint_chunk(self, key: Cell) -> Surface:
        """A new picture of a chunk as the maze now is."""
        area = _area_of(key)
        if self._night:
            if key in self._newly_sighted or key not in self._unlit:
                self._unlit[key] = self._paint_unlit(area, self._night)
            picture = self._unlit[key].picture.copy()
            self._night.moonlight(picture, area, self._unlit[key].lanterns)
        else:
            picture = self._painter.paint(area, self._painter.standing_in(area))
            self._daylight.shine_on(picture, area)
        paint_trail(picture, area, self._exploration, self.kit.scale)
        self._outdated.pop(key, None)
        self._newly_sighted.discard(key)
        self._painted_count += 1
        return picture

    def _paint_unlit(self, area: Rect, night: Night) -> Unlit:
        if night.hides_all_of(area, self._exploration):
            return Unlit(night.mist(area), [])
        standing = self._painter.standing_in(area)
        picture = self._painter.paint(area, standing)
        night.darken(picture, area, self._exploration)
        gate = self.kit.scale.pixel_of(self._exploration.layout.exit)
        return Unlit(picture, [gate, *self._painter.lanterns_among(standing)])

    def paint_lamplit(self, area: Rect) -> Surface:
        """A new picture of the area that the lamp lights."""
        assert self._night
        picture = surfaces.new_opaque(area.size)
        lanterns = set()
        for key in self._unlit.keys() & _keys_covering(area):
            picture.blit(self._unlit[key].picture, _area_of(key).move(-area.x, -area.y))
            lanterns.update(self._unlit[key].lanterns)
        self._night.lamplight(picture, area, lanterns)
        paint_trail(picture, area, self._exploration, self.kit.scale)
        return picture


# The canvas keeps art long after its maze has gone, so the art must not keep the kit alive.


@art
def _chunk(owner: weakref.ref[Chunks], key: Cell) -> Surface:
    chunks = owner()
    assert chunks
    return chunks.paint_chunk(key)


@art
def _lamplit(owner: weakref.ref[Chunks], area: tuple[Cell, Size], _painted_count: int) -> Surface:
    chunks = owner()
    assert chunks
    return chunks.paint_lamplit(Rect(area))


def _always(_cell: Cell) -> bool:
    return True


def _area_of(key: Cell) -> Rect:
    return Rect(key[0] * SIDE, key[1] * SIDE, SIDE, SIDE)


def _keys_covering(area: Rect) -> list[Cell]:
    columns = range(area.left // SIDE, (area.right - 1) // SIDE + 1)
    return list(product(columns, range(area.top // SIDE, (area.bottom - 1) // SIDE + 1)))
