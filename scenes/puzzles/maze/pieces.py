"""What lies in a maze's corridors: the gate, gems, keys, doors, and a hint's arrows."""

from game.core.grid import toward
from game.maze.layout import PLAYER, Layout, Spot
from scenes.board.view import AnyView
from scenes.puzzles.maze import art
from scenes.puzzles.maze.land import Land
from scenes.render.canvas import Canvas
from scenes.ui import shapes, sprites

HINT_MOVES = 12
SIDES = {"gem": 0.8, "key": 0.84, "door": 0.98}
"""In rooms."""


def paint(canvas: Canvas, view: AnyView, land: Land, pitch: int) -> None:
    """Gems, keys and the gate shine through fog. Doors have to be found."""
    (x, y), side = land.layout.exit, round(max(pitch * 0.96, view.board_rect.height / 14))
    things = [s for s in view.animator.sprites.values() if s.piece.id != PLAYER.id]
    is_open = all(thing.piece.type != "gem" for thing in things)
    if view.is_night and not view.look.high_contrast:
        clearing = sprites.sprite(f"night/{view.look.world.name}-clearing", round(pitch * 1.25))
        for cell in land.layout.exit, *(s.cell for s in things if s.piece.type != "door"):
            if view.board_rect.collidepoint(at := view.centre_of(cell)) and not land.has_seen(cell):
                canvas.draw(clearing, (at[0], at[1] + pitch * 0.1))
    canvas.draw(art.gate(view.look.world.name, side), view.centre_of((x, y - 0.14)), is_open)
    for thing in things:
        piece, pose = thing.piece, thing.pose
        if piece.type != "door" or not view.is_night or land.has_seen(thing.cell):
            image = sprites.sprite(art.picture_of(piece), round(pitch * SIDES[piece.type]))
            canvas.draw(image, view.centre_of(pose), scale=(pose.width, pose.height))


def paint_hint(canvas: Canvas, view: AnyView, layout: Layout, spot: Spot, side: int) -> None:
    """An arrow in each doorway of the next stretch, up to a portal or where it would turn back."""
    moves, lit = view.hint[:HINT_MOVES], set()
    for way, stride in zip(moves, layout.strides(spot, moves), strict=True):
        for doorway in (toward(entered, way, -1) for entered in stride.rooms):
            if doorway in lit:
                return
            lit.add(doorway)
            canvas.draw(shapes.arrow(side, way, view.hint_colour), view.centre_of(doorway))
        if stride.end.room not in stride.rooms:
            return
