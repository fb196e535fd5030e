"""Things made of paper: books, a calendar and a map."""

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material
from assets.source.blender.solids import Solid, ball, box, cushion, group, place, torus
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, oblong, pad, rim, slab, stroke
from assets.source.emblems.glyphs import glyph
from assets.source.emblems.tokens import landscape, star

MAP_FOLD = 27


def _binding(half_width: float, cover: Material) -> Solid:
    """A closed book, one unit high, with its spine on the left."""
    spine = -half_width + 0.04
    return group(
        place(pad((half_width, 0.5, 0.05), cover, 0.08), (0, 0, 0.14)),
        place(pad((half_width, 0.5, 0.05), cover, 0.08), (0, 0, -0.14)),
        box((half_width - 0.02, 0.475, 0.11), paints.CREAM, 0.03),
        place(box((0.085, 0.505, 0.205), cover, 0.08), (spine, 0, 0)),
        *(place(box((0.097, 0.035, 0.217), GOLD, 0.035), (spine, y, 0)) for y in (-0.3, 0.3)),
    )


def book() -> Solid:
    ribbon = [(-0.06, 0.1), (-0.06, -0.14), (0, -0.09), (0.06, -0.14), (0.06, 0.1)]
    return group(
        _binding(0.41, paints.RED),
        place(glyph("?", paints.YELLOW), (0.06, 0.01, 0.2), scale=0.64),
        place(slab(ribbon, 0.02, 0.02, paints.BLUE), (0.16, -0.5, 0.05)),
    )


def album() -> Solid:
    picture = group(landscape(), place(rim(oblong(0.46, 0.46, 0.06), 0.06, WHITE), (0, 0, 0.05)))
    return group(_binding(0.5, paints.PURPLE), place(picture, (0.07, 0, 0.19), (0, 0, -4), 0.64))


def calendar() -> Solid:
    header = [
        (-0.44, 0.24),
        (0.44, 0.24),
        *arc(0.08, 0, 90, (0.36, 0.36)),
        *arc(0.08, 90, 180, (-0.36, 0.36)),
    ]
    days = [(-0.28, 0.01), (-0.03, 0.01), (0.22, 0.01), (-0.28, -0.25), (-0.03, -0.25)]
    return group(
        place(pad((0.48, 0.46, 0.13), WHITE), (0, -0.02, 0)),
        slab(header, 0.16, 0.06, paints.RED),
        *(place(torus(0.13, 0.048, GOLD), (x, 0.47, 0.09), (0, 90, 0)) for x in (-0.24, 0.24)),
        *(place(pad((0.09, 0.09, 0.03), paints.BLUE, 0.04), (x, y, 0.125)) for x, y in days),
        place(star(), (0.27, -0.24, 0.22), (0, 8, -12), 0.56),
    )


def _map_panel(land: outlines.PointsLike) -> Solid:
    return group(
        box((0.2, 0.44, 0.04), paints.matt(paints.CREAM), 0.025),
        place(slab(land, 0.035, 0.02, paints.GRASS), (0, 0, 0.03)),
        place(box((0.19, 0.38, 0.022), paints.matt(paints.BLUE), 0.01), (0, 0, 0.025)),
    )


def folded_map() -> Solid:
    west = outlines.smoothed([(0.18, 0.2), (0, 0.24), (-0.16, -0.02), (-0.1, -0.34), (0.18, -0.26)])
    middle = [(-0.18, 0.2), (-0.18, -0.26), (0, -0.2), (0.18, -0.22), (0.18, 0.28), (0, 0.27)]
    east = outlines.smoothed([(-0.18, -0.22), (0.08, -0.26), (0.17, 0.1), (0, 0.32), (-0.18, 0.28)])
    pin = outlines.rounded([(0, -0.36), *arc(0.2, -35, 215)], 0.014)
    dashes = (
        [(-0.4, -0.17), (-0.33, -0.07)],
        [(-0.22, -0.01), (-0.11, -0.03)],
        [(0, -0.09), (0.1, -0.1)],
    )
    return group(
        place(_map_panel(west), (-0.345, 0, 0), (0, -MAP_FOLD, 0)),
        place(_map_panel(middle), turn=(0, MAP_FOLD, 0)),
        place(_map_panel(east), (0.345, 0, 0), (0, -MAP_FOLD, 0)),
        *(place(stroke(dash, 0.036, WHITE), (0, 0, 0.15)) for dash in dashes),
        place(cushion(pin, 0.13, paints.RED), (0.29, 0.3, 0.2), (0, 0, -6), 1.15),
        place(ball((0.085, 0.085, 0.05), WHITE), (0.3, 0.31, 0.32)),
    )
