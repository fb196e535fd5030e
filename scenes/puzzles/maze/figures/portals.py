"""Paints the light that portals throw: a glow, a beam, and ripples at the far end."""

import math

from pygame import Surface

from game.core.grid import Cell
from game.maze.layout import Portal
from scenes.puzzles.maze.camera import Scale
from scenes.puzzles.maze.diorama import night
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.render.art import art
from scenes.ui import shapes, svg
from scenes.ui.colours import WHITE
from scenes.ui.easing import share

COLOURS = {1: "#b068ff", 2: "#ffd820", 3: "#ff7420", 4: "#84e028"}
"""The colour of the light of the portals with each sign."""
GLOW_SIDE = 1.2
GLOW_OPACITY = 0.7
BEAM_FOOT = (0.5, 0.8)
BEAM_ALPHAS = ("00", "60", "a0", "70", "18")
RIPPLE_SIZES = 12
"""The sizes through which a ripple spreads. Each is a picture, since scaling one is slow."""
RIPPLE_RADII = (38, 66)
"""In hundredths of a room: as it starts, and as it ends."""
RIPPLES_A_SECOND = 0.8


def paint_night_glow(figures: Figures, room: Cell, sign: int) -> None:
    """Light a portal in its own colour, as far as the night has darkened it."""
    if figures.lamp and figures.light_at(room):
        dimness = share(math.dist(room, figures.lamp), night.LAMP_CELLS)
        glow = shapes.glow(round(figures.camera.scale.room * GLOW_SIDE), COLOURS[sign])
        figures.canvas.draw(
            glow, figures.floor_at(room), opacity=GLOW_OPACITY * dimness, light=True
        )


def paint_beam(figures: Figures, room: Cell, sign: int, opacity: float = 1) -> None:
    beam = _beam(sign, figures.camera.scale)
    figures.canvas.draw(beam, figures.floor_at(room), anchor=BEAM_FOOT, opacity=opacity)


def point_out_far_end(figures: Figures, portal: Portal) -> None:
    """Stand a beam on a portal's far end, in two rings that spread and fade."""
    for lead in (0, 0.5):
        age = (figures.look.clock * RIPPLES_A_SECOND + lead) % 1
        ripple = _ripple(portal.sign, int(age * RIPPLE_SIZES), figures.camera.scale)
        figures.canvas.draw(ripple, figures.floor_at(portal.far_end), opacity=1 - age**2)
    paint_beam(figures, portal.far_end, portal.sign)


@art
def _ripple(sign: int, size: int, scale: Scale) -> Surface:
    least, most = RIPPLE_RADII
    radius = least + (most - least) * size / RIPPLE_SIZES
    half_ring = f"A{radius} {0.72 * radius} 0 0 0 "
    path = f"M{-radius} 0{half_ring}{radius} 0{half_ring}{-radius} 0"
    ring = svg.stroke(path, COLOURS[sign], 7) + svg.stroke(path, WHITE, 2.6)
    return svg.render(ring, scale.pixel_of((3, 3)), "-75 -60 150 120")


@art
def _beam(sign: int, scale: Scale) -> Surface:
    """A column of light on a portal's ring, which fades as it rises."""
    beam = svg.gradient("beam", *(COLOURS[sign] + alpha for alpha in BEAM_ALPHAS))
    beam += '<path d="M-38-96L-30 0a30 19 0 0 0 60 0L38-96z" fill="url(#beam)"/>'
    for x in (-24, -9, 8, 23):
        foot = -12 - 14 * abs(math.sin(x))
        beam += svg.stroke(f"M{x} {foot}l{x / 9} -30", WHITE, 2.4, 'opacity="0.8"')
    return svg.render(beam, scale.pixel_of((2, 3)), "-50 -96 100 120")
