"""The sound and sparkle of a stride."""

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.maze.layout import Layout, Stride
from scenes.board.view import AnyView
from scenes.puzzles.maze import art
from scenes.render.canvas import Canvas
from scenes.ui import sprites

GUSTS = (-0.5, 0), (0.1, 0.07), (0.55, 0.03)
"""Each one's offset from the corridor's middle, in cells, and its delay."""
GUST_SECONDS, SWING_SECONDS = 0.45, 0.4


def sound_of(layout: Layout, doorway: Cell, stride: Stride) -> str:
    if not layout.ice.isdisjoint(stride.rooms):
        return "glide"
    if doorway in layout.winds:
        return "wind"
    return "bridge" if stride.end.room in layout.bridges and not stride.end.under else "step"


def take(view: AnyView, cell: Cell, piece: Piece, pitch: int) -> None:
    """A gem or a key flies to its counter, and a door swings open."""
    at, picture = view.centre_of(cell), art.picture_of(piece)
    view.sparkle(at, pitch * 1.5, 16)
    view.play_sound(piece.type)
    view.cheer()
    if piece.type != "door":
        view.fly_to_counter(picture, at, pitch)
        return

    def swing(canvas: Canvas, progress: float) -> None:
        hinge = view.centre_of((cell[0] - 1, cell[1]))
        image = sprites.sprite(picture, pitch)
        canvas.draw(
            image, hinge, anchor=(0, 0.5), scale=(1 - progress, 1), opacity=2 - 2 * progress
        )

    view.effects.flash(swing, SWING_SECONDS)


def gust(view: AnyView, origin: Cell, way: str, pitch: int) -> None:
    (dx, dy), image = DIRECTIONS[way], sprites.sprite("ideas/gust", pitch)
    x, y = toward(origin, way, -1)
    for aside, delay in GUSTS if view.look.allows_motion else ():

        def blow(canvas: Canvas, progress: float, aside: float = aside) -> None:
            at = view.centre_of(
                (x + 4 * dx * progress + dy * aside, y + 4 * dy * progress + dx * aside)
            )
            canvas.draw(image, at, turn=90 * "RDLU".index(way), opacity=2 - 2 * progress)

        view.effects.flash(blow, GUST_SECONDS, delay)
