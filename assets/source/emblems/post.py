"""Paper that is sent or kept: a paper plane, a ticket, cards, an envelope and a folder."""

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material
from assets.source.blender.solids import Solid, Vector, cushion, group, place
from assets.source.emblems import paints
from assets.source.emblems.arrows import arrow
from assets.source.emblems.forms import HEART, arc, oblong, pad, plump_star, slab, stroke


def paper_plane() -> Solid:
    def fold(left: Vector, right: Vector, material: Material) -> Solid:
        outline = outlines.rounded([(0.56, 0.46), left, right], 0.009, 200)
        return cushion(outline, 0.07, material, 0.02, 0.4)

    return group(
        place(fold((-0.3, -0.04), (-0.17, -0.5), paints.RED), (0, 0, -0.12)),
        place(fold((-0.21, -0.48), (0.16, -0.22), paints.ORANGE), (0, 0, -0.07)),
        fold((-0.64, 0.1), (-0.25, -0.13), paints.YELLOW),
        fold((-0.1, -0.2), (0.36, -0.44), paints.YELLOW),
    )


def ticket() -> Solid:
    end = [(0.52, -0.3), *arc(0.12, 270, 90, (0.52, 0)), (0.52, 0.3)]
    outline = outlines.rounded([*end, *((-x, -y) for x, y in end)], 0.004, 200)
    return group(
        slab(outline, 0.07, 0.045, paints.RED),
        place(pad((0.3, 0.235, 0.035), paints.CREAM, 0.07), (0, 0, 0.065)),
        place(plump_star(paints.ORANGE), (0, -0.015, 0.1), scale=0.4),
    )


def _card(material: Material) -> Solid:
    return group(
        pad((0.34, 0.44, 0.05), WHITE, 0.1),
        place(pad((0.28, 0.38, 0.035), material, 0.06), (0, 0, 0.04)),
        place(cushion(HEART, 0.15, WHITE), (0, 0, 0.075), scale=0.34),
    )


def cards() -> Solid:
    return group(
        place(_card(paints.PURPLE), (-0.19, 0.1, -0.1), (0, 0, 10)),
        place(_card(paints.GREEN), (0.19, -0.1, 0.1), (0, 0, -10)),
    )


def envelope() -> Solid:
    """An open envelope, and an arrow that goes into it."""
    back = [(-0.44, -0.42), (0.44, -0.42), (0.44, 0.1), (0, 0.36), (-0.44, 0.1)]
    pocket = [(-0.44, -0.42), (0.44, -0.42), (0.44, 0.07), (0, -0.22), (-0.44, 0.07)]
    return group(
        slab(outlines.rounded(back, 0.008), 0.05, 0.045, paints.ORANGE),
        place(slab(outlines.rounded(pocket, 0.008), 0.06, 0.05, paints.YELLOW), (0, 0, 0.07)),
        place(arrow([(0, 0.46), (0, 0.1)], 0.125, paints.GREEN), (0, 0, 0.18)),
    )


def folder() -> Solid:
    return group(
        pad((0.5, 0.37, 0.05), paints.ORANGE, 0.09),
        place(pad((0.22, 0.14, 0.05), paints.ORANGE, 0.09), (-0.28, 0.34, 0)),
        place(slab(oblong(0.38, 0.26, 0.03), 0.02, 0.015, WHITE), (0.02, 0.04, 0.07), (0, 0, -4)),
        place(stroke([(-0.24, 0.22), (0.24, 0.19)], 0.02, paints.BLUE), (0, 0, 0.09)),
        place(pad((0.52, 0.28, 0.06), paints.YELLOW, 0.09), (0, -0.11, 0.16), (12, 0, 0)),
    )
