"""Still lifes of Slide's tiles and photos."""

from dataclasses import replace

import numpy as np

from assets.source.blender.materials import GOLD, WHITE, Material
from assets.source.blender.solids import Solid, ball, box, group, place, tube
from assets.source.emblems import paints, stationery
from assets.source.emblems.devices import stopwatch
from assets.source.emblems.forms import arc, drum, oblong, rim, slab, stroke
from assets.source.emblems.glyphs import glyph
from assets.source.emblems.tokens import landscape, number_tile

TRAY_PAINTS = (
    *(paints.RED, paints.ORANGE, paints.GREEN),
    *(paints.PURPLE, paints.BLUE, paints.RED),
    *(paints.GREEN, paints.ORANGE),
)
TILE_PITCH = 1.04


def tray() -> Solid:
    """Eight tiles in a tray, and the gap."""
    tiles = []
    for index, paint in enumerate(TRAY_PAINTS):
        row, column = divmod(index, 3)
        at = ((column - 1) * TILE_PITCH, (1 - row) * TILE_PITCH, 0.14)
        tiles.append(place(number_tile(index + 1, paint), at, scale=(0.97, 0.97, 1.3)))
    edge = oblong(1.76, 1.76, 0.42)
    return group(
        place(slab(edge, 0.26, 0.18, GOLD), (0, 0, -0.3)),
        place(slab(edge, 0.02, 0.01, paints.matt(paints.NAVY)), (0, 0, -0.04)),
        place(rim(edge, 0.2, paints.POLISHED_GOLD), (0, 0, 0.06)),
        *tiles,
    )


def _curved_arrow(material: Material) -> Solid:
    path = arc(0.82, 128, 58)
    head = slab([(-0.13, 0), (0.13, 0), (0, 0.19)], 0.1, 0.07, material)
    return group(stroke(path, (0.07, 0.11), material), place(head, (*path[-1], 0), (0, 0, -128)))


def swap() -> Solid:
    return group(
        place(number_tile(2, paints.RED), (-0.52, 0.08, 0), (0, 14, 9), (0.94, 0.94, 1.3)),
        place(number_tile(1, paints.GREEN), (0.52, -0.08, 0.1), (0, -8, -9), (0.94, 0.94, 1.3)),
        place(_curved_arrow(paints.YELLOW), (-0.02, 0, 0.3)),
        place(_curved_arrow(paints.YELLOW), (0.02, 0, 0.3), (0, 0, 180)),
    )


def speed() -> Solid:
    streaks = ((-0.72, 0.3), (-0.86, 0.1), (-0.76, -0.1))
    return group(
        place(stopwatch(), turn=(0, 0, -16)),
        *(stroke([(x, y), (-0.3, y)], (0.04, 0.07), paints.YELLOW) for x, y in streaks),
        place(number_tile(1, paints.GREEN), (-0.33, -0.42, 0.34), (0, 0, 8), (0.5, 0.5, 0.7)),
    )


def _mortarboard() -> Solid:
    cord = [(0, 0.24, 0), (0.3, 0.25, 0.3), (0.42, 0.25, 0.42), (0.44, 0, 0.44)]
    return group(
        drum(0.42, 0.18, paints.PURPLE),
        place(
            box((0.56, 0.045, 0.56), replace(paints.PURPLE, coat=0.3), 0.045),
            (0, 0.17, 0),
            (0, 45, 0),
        ),
        place(ball((0.08, 0.05, 0.08), GOLD), (0, 0.23, 0)),
        tube(cord, 0.028, GOLD),
        tube([(0.44, 0.02, 0.44), (0.45, -0.2, 0.45)], (0.05, 0.085), GOLD),
    )


def _block(number: int, material: Material) -> Solid:
    return group(ball(0.5, material, 6), place(glyph(str(number), WHITE), (0, 0, 0.51), scale=0.62))


def learn() -> Solid:
    return group(
        place(_block(1, paints.ORANGE), (0, 1, 0), (0, 8, 0)),
        place(_block(2, paints.GREEN), (-0.53, 0, 0), (0, 10, 0)),
        place(_block(3, paints.RED), (0.53, 0, 0), (0, -4, 0)),
        place(_mortarboard(), (-0.03, 1.58, 0.05), (8, 10, 9), 1.15),
    )


def _snapshot() -> Solid:
    paper = slab(oblong(0.5, 0.55, 0.03) - np.array((0, 0.05)), 0.04, 0.04, WHITE)
    return group(paper, place(landscape(), (0, 0, 0.03)))


def album() -> Solid:
    return group(
        place(_snapshot(), (-0.2, 0.44, -0.07), (0, 0, 14), (0.52, 0.52, 0.3)),
        place(_snapshot(), (0.22, 0.48, 0.02), (0, 0, -14), (0.52, 0.52, 0.3)),
        stationery.album(),
    )
