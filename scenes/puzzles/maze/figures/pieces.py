"""Paints what lies in a maze's corridors: gems, keys and a hint's arrows."""

import math
from collections.abc import Sequence

from game.core.grid import Cell, toward
from game.maze.layout import Spot
from scenes.board.dioramas import floor_shadow
from scenes.board.sprite import Sprite
from scenes.puzzles.maze import art
from scenes.puzzles.maze.figures.bridges import Bridges
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.ui import shapes, sprites

MOST_HINT_MOVES = 12
HINT_SIDE = 0.5
PICKUP_SIDES = {"gem": 0.56, "key": 0.68}
"""The side of an arrow's picture and of each pickup's, in rooms."""
HOVER = 0.08
BOB = 0.03
"""How high a pickup hovers, and how far it bobs, in rooms."""
BOB_SECONDS = 2.2
DAY_HALO = 1.25
NIGHT_HALO = 1.75
HALO_COLOURS = {"gem": "#ffb4e4", "key": "#fff0a0"}
"""The glow by which a pickup is told from all else, and shines through the night."""


def paint_pickup(figures: Figures, sprite: Sprite) -> None:
    """Draw a gem or a key, hovering over its shadow."""
    canvas, look, room = figures.canvas, figures.look, figures.room
    piece, pose = sprite.piece, sprite.pose
    side = round(room * PICKUP_SIDES[piece.type])
    x, floor = figures.floor_at(sprite.cell)
    if not look.high_contrast:
        canvas.draw(floor_shadow(side), (x, floor + room * 0.14))
    bob = BOB * math.sin(look.clock * math.tau / BOB_SECONDS + sum(sprite.cell))
    x, y = figures.floor_at((pose.x, pose.y))
    at = x, y - room * (HOVER + bob)
    if not look.high_contrast:
        halo = NIGHT_HALO if figures.lamp else DAY_HALO
        canvas.draw(shapes.glow(round(side * halo), HALO_COLOURS[piece.type]), at)
    canvas.draw(sprites.sprite(art.picture_of(piece), side), at, scale=(pose.width, pose.height))


def paint_hint(
    figures: Figures, bridges: Bridges, hint: Sequence[str], spot: Spot, colour: str
) -> None:
    """Draw an arrow in each of the hint's next doorways, up to a portal or where it turns back."""
    moves = hint[:MOST_HINT_MOVES]
    side = round(figures.camera.scale.room * HINT_SIDE) + 4
    marked: set[Cell] = set()
    strides = figures.exploration.layout.strides(spot, moves)
    for direction, stride in zip(moves, strides, strict=True):
        for room in stride.rooms:
            doorway = toward(room, direction, -1)
            if doorway in marked:
                return
            marked.add(doorway)
            at = figures.floor_at(bridges.place_of_mark(doorway))
            figures.canvas.draw(shapes.arrow(side, direction, colour), at)
        if stride.uses_portal:
            return
