"""The sounds and effects that go with a move, and the stirring of the tricks that it uses."""

import math
from functools import partial

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.maze.layout import Layout, Stride
from scenes.board.dioramas import TRICKS_FOLDER, index_of, trick_picture
from scenes.board.view import AnyView
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import FLOOR_LIFT, Camera
from scenes.puzzles.maze.figures import doors
from scenes.puzzles.maze.figures.stirs import Stirs
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.easing import decelerate, share

GUST_CURLS = (-0.45, 0), (0.05, 0.09), (0.45, 0.04)
"""Each curl's offset from the corridor's middle, in cells, and its delay in seconds."""
GUST_CELLS = 3
GUST_SECONDS = 0.5
POP_SECONDS = 0.55
POP_CELLS = 2
POP_SWELL = 0.6
POP_DEGREES = 40


class Flourishes:
    """Starts the sounds and effects of one view's moves. With reduced motion, there are sounds."""

    def __init__(self, view: AnyView, layout: Layout, camera: Camera, stirs: Stirs) -> None:
        self._view = view
        self._layout = layout
        self._camera = camera
        self._stirs = stirs

    def show_stride(self, origin: Cell, direction: str, stride: Stride, pace: float) -> None:
        """Move each trick as the walker comes to it. `pace` is his time to cross a single cell."""
        view, layout = self._view, self._layout
        view.play_sound(_sound_of_move(layout, toward(origin, direction), stride))
        seconds_per_cell = pace / math.sqrt(2 * len(stride.rooms))
        for number, room in enumerate(stride.rooms):
            doorway = toward(room, direction, -1)
            if doorway in layout.winds:
                self._gust(doorway)
            elif room in layout.ice and toward(doorway, direction, -1) in layout.ice:
                self._stir(doorway, delay=(2 * number + 1) * seconds_per_cell)
            if room in layout.ice:
                self._sparkle(room, reach=0.6, count=2)
        if stride.end.room in layout.bridges and not stride.end.under:
            self._stir(stride.end.room, delay=len(stride.rooms) * seconds_per_cell)

    def show_bump(self, doorway: Cell) -> None:
        """Have a door shake, or a wind gust, if that is what bars this doorway."""
        if doorway in self._view.grid.pieces:
            self._stir(doorway)
        elif doorway in self._layout.winds:
            self._gust(doorway)

    def show_portal(self, room: Cell) -> None:
        """Mark Pip's going into a portal, or his coming out of one."""
        self._stir(room)
        self._sparkle(room, reach=0.7, count=5)

    def show_removal(self, cell: Cell, piece: Piece) -> None:
        """Mark a gem or key that is taken, or a door that is opened."""
        view = self._view
        view.play_sound(piece.type)
        if piece.type != "door":
            self._sparkle(cell, reach=1.1, count=12)
        elif view.look.allows_motion:
            self._stir(cell)
            self._sparkle(cell, reach=0.7, count=5)
            view.effects.flash(partial(self._paint_popping_lock, cell, piece), POP_SECONDS)

    def _sparkle(self, cell: Cell, reach: float, count: int) -> None:
        """Throw sparks about `reach` rooms from a cell."""
        self._view.sparkle(self._view.centre_of(cell), self._camera.scale.room * reach, count)

    def _stir(self, cell: Cell, delay: float = 0) -> None:
        if self._view.look.allows_motion:
            self._stirs.stir(cell, delay)

    def _gust(self, doorway: Cell) -> None:
        self._stir(doorway)
        if self._view.look.allows_motion:
            for aside, delay in GUST_CURLS:
                paint = partial(self._paint_curl, doorway, aside)
                self._view.effects.flash(paint, GUST_SECONDS, delay)

    def _paint_curl(self, doorway: Cell, aside: float, canvas: Canvas, progress: float) -> None:
        direction = self._layout.winds[doorway]
        dx, dy = DIRECTIONS[direction]
        along = GUST_CELLS * decelerate(progress) - 1
        x, y = doorway[0] + dx * along + dy * aside, doorway[1] + dy * along + dx * aside
        name = f"gust-{direction}"
        size = self._camera.scale.to_pixels(index_of(TRICKS_FOLDER).sprites[name].body).size
        curl = sprites.sheet(trick_picture(name), (1, 1), size)
        canvas.draw(curl, self._camera.to_pixels((x, y - FLOOR_LIFT)), opacity=2 - 2 * progress)

    def _paint_popping_lock(self, cell: Cell, door: Piece, canvas: Canvas, progress: float) -> None:
        lock = sprites.sprite(
            art.picture_of(door), round(self._camera.scale.room * doors.LOCK_SIDE)
        )
        x, y = doors.lock_place(cell)
        risen = decelerate(progress)
        size = (1 + POP_SWELL * risen) * share(1 - progress, 0.25)
        at = self._camera.to_pixels((x, y - POP_CELLS * risen))
        canvas.draw(lock, at, scale=size, turn=POP_DEGREES * risen)


def _sound_of_move(layout: Layout, doorway: Cell, stride: Stride) -> str:
    """The name of the sound for a move that leaves by this doorway."""
    if not layout.ice.isdisjoint(stride.rooms):
        return "glide"
    if doorway in layout.winds:
        return "wind"
    if stride.end.room in layout.bridges and not stride.end.under:
        return "bridge"
    return "step"
