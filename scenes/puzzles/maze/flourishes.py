"""The sounds and effects that go with a move."""

from functools import partial

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.maze.layout import Layout, Stride
from scenes.board.view import AnyView
from scenes.puzzles.maze import art
from scenes.render.canvas import Canvas
from scenes.ui import sprites

GUST_STREAKS = (-0.5, 0), (0.1, 0.07), (0.55, 0.03)
"""Each streak's offset from the corridor's middle, in cells, and its delay in seconds."""
GUST_CELLS = 4
GUST_SECONDS = 0.45
GUST_DEGREES = {"R": 0, "D": 90, "L": 180, "U": 270}
DOOR_SWING_SECONDS = 0.4


def sound_of_move(layout: Layout, doorway: Cell, stride: Stride) -> str:
    """The name of the sound for a move that leaves by this doorway."""
    if not layout.ice.isdisjoint(stride.rooms):
        return "glide"
    if doorway in layout.winds:
        return "wind"
    if stride.end.room in layout.bridges and not stride.end.under:
        return "bridge"
    return "step"


def celebrate_removed_piece(view: AnyView, cell: Cell, piece: Piece, room_side: int) -> None:
    """Swing a door open, or fly a gem or key to its counter, with sparks, a sound and a cheer."""
    at = view.centre_of(cell)
    picture = art.picture_of(piece)
    view.sparkle(at, room_side * 1.5, 16)
    view.play_sound(piece.type)
    view.cheer()
    if piece.type != "door":
        view.fly_to_counter(picture, at, room_side)
        return

    def paint_swinging_door(canvas: Canvas, progress: float) -> None:
        hinge = view.centre_of(toward(cell, "L"))
        image = sprites.sprite(picture, room_side)
        opacity = 2 - 2 * progress
        canvas.draw(image, hinge, anchor=(0, 0.5), scale=(1 - progress, 1), opacity=opacity)

    view.effects.flash(paint_swinging_door, DOOR_SWING_SECONDS)


def show_gust(view: AnyView, upwind_room: Cell, direction: str, room_side: int) -> None:
    """Blow streaks of wind across a room and on through its doorway, unless motion is reduced."""
    if not view.look.allows_motion:
        return
    dx, dy = DIRECTIONS[direction]
    x, y = toward(upwind_room, direction, -1)
    image = sprites.sprite("ideas/gust", room_side)

    def paint_streak(aside: float, canvas: Canvas, progress: float) -> None:
        along = GUST_CELLS * progress
        at = view.centre_of((x + dx * along + dy * aside, y + dy * along + dx * aside))
        canvas.draw(image, at, turn=GUST_DEGREES[direction], opacity=2 - 2 * progress)

    for aside, delay in GUST_STREAKS:
        view.effects.flash(partial(paint_streak, aside), GUST_SECONDS, delay)
