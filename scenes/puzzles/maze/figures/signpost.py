"""Points toward the gate from the edge of the view, when the gate is out of sight."""

from pygame import Surface, Vector2

from scenes.board.dioramas import gate_picture, place_of
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.render.art import art
from scenes.ui import sprites, svg
from scenes.ui.colours import BROWN, GOLD

SIDE_SHARE = 1 / 6
"""The side of its picture, as a share of the viewport's shorter side."""
GATE_SHARE = 0.44
PLAQUE = "#fffaea"
DEGREES_A_PICTURE = 10


def paint_signpost(figures: Figures) -> None:
    viewport = figures.camera.viewport
    gate = figures.floor_at(figures.exploration.layout.exit)
    if viewport.collidepoint(gate):
        return
    side = round(min(viewport.size) * SIDE_SHARE)
    inside = viewport.inflate(-side, -side)
    at = list(inside.clipline(viewport.center, gate))[-1]
    _length, degrees = (Vector2(gate) - viewport.center).as_polar()
    figures.canvas.draw(_pointer(round(degrees / DEGREES_A_PICTURE), side), at)
    picture = gate_picture(place_of(figures.look))
    figures.canvas.draw(sprites.sprite(picture, round(side * GATE_SHARE)), at)


@art
def _pointer(turns: int, side: int) -> Surface:
    """A round plaque with a point on one side."""
    turned = f'transform="rotate({turns * DEGREES_A_PICTURE})"'
    point = svg.polygon([(20, -24), (47, 0), (20, 24)], GOLD, f"{svg.outline(BROWN, 4)} {turned}")
    return svg.square(point + svg.disc(31, BROWN) + svg.disc(29, GOLD) + svg.disc(25, PLAQUE), side)
