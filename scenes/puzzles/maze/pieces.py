"""Paints what lies in a maze's corridors: the gate, gems, keys, doors, and a hint's arrows."""

from collections.abc import Iterable

from game.core.grid import Cell, toward
from game.maze.layout import PLAYER, Layout, Spot
from scenes.board.view import AnyView
from scenes.puzzles.maze import art
from scenes.puzzles.maze.exploration import Exploration
from scenes.render.canvas import Canvas
from scenes.ui import shapes, sprites

MOST_HINT_MOVES = 12
PIECE_SIDES = {"gem": 0.8, "key": 0.84, "door": 0.98}
"""The side of each piece type's picture, in rooms."""


def paint_gate_and_pieces(
    canvas: Canvas, view: AnyView, exploration: Exploration, room_side: int
) -> None:
    """Draw the gate and every piece but the player.

    Gems, keys and the gate shine through fog, but doors have to be found.
    """
    exit_room = exploration.layout.exit
    pieces = [sprite for sprite in view.animator.sprites.values() if sprite.piece.id != PLAYER.id]
    if view.is_night and not view.look.high_contrast:
        shining = [exit_room, *(sprite.cell for sprite in pieces if sprite.piece.type != "door")]
        unseen = [room for room in shining if not exploration.has_seen(room)]
        _paint_clearings(canvas, view, unseen, room_side)

    gate_side = round(max(room_side * 0.96, view.board_rect.height / 14))
    gate_at = view.centre_of((exit_room[0], exit_room[1] - 0.14))
    has_gems = any(sprite.piece.type == "gem" for sprite in pieces)
    gate_frame = art.GATE_SHUT if has_gems else art.GATE_OPEN
    canvas.draw(art.gate(view.look.world.name, gate_side), gate_at, gate_frame)

    for sprite in pieces:
        piece = sprite.piece
        if piece.type == "door" and view.is_night and not exploration.has_seen(sprite.cell):
            continue
        pose = sprite.pose
        image = sprites.sprite(art.picture_of(piece), round(room_side * PIECE_SIDES[piece.type]))
        canvas.draw(image, view.centre_of(pose), scale=(pose.width, pose.height))


def _paint_clearings(canvas: Canvas, view: AnyView, rooms: Iterable[Cell], room_side: int) -> None:
    """Draw a patch of bare ground on each of these unexplored rooms that is in view."""
    clearing = sprites.sprite(f"night/{view.look.world.name}-clearing", round(room_side * 1.25))
    for room in rooms:
        x, y = view.centre_of(room)
        if view.board_rect.collidepoint(x, y):
            canvas.draw(clearing, (x, y + room_side * 0.1))


def paint_hint(canvas: Canvas, view: AnyView, layout: Layout, spot: Spot, side: int) -> None:
    """Draw an arrow in each of the hint's next doorways, up to a portal or where it turns back."""
    moves = view.hint[:MOST_HINT_MOVES]
    marked: set[Cell] = set()
    for direction, stride in zip(moves, layout.strides(spot, moves), strict=True):
        for room in stride.rooms:
            doorway = toward(room, direction, -1)
            if doorway in marked:
                return
            marked.add(doorway)
            canvas.draw(shapes.arrow(side, direction, view.hint_colour), view.centre_of(doorway))
        if stride.uses_portal:
            return
