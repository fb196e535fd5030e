"""Trophies. Each stands at the origin on the same plinth, and is about as high as the others."""

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material
from assets.source.blender.outlines import PointsLike
from assets.source.blender.solids import Solid, ball, box, cushion, group, lathe, place, torus
from assets.source.emblems import paints
from assets.source.emblems.devices import lantern
from assets.source.emblems.forms import (
    HEART,
    arc,
    around,
    drum,
    oblong,
    pad,
    plump_star,
    slab,
    stroke,
)
from assets.source.emblems.paints import POLISHED_GOLD

PLINTH_TOP = 0.2
STEM = ((0, 0.2), (0.22, 0.2), (0.21, 0.27), (0.07, 0.29), (0.055, 0.42), (0.1, 0.5), (0, 0.5))
FLAME = outlines.rounded(
    [
        *((0, -0.42), (0.25, -0.36), (0.39, -0.14), (0.39, 0.06), (0.31, 0.3), (0.2, 0.15)),
        *((0.15, 0.38), (-0.08, 0.64), (-0.08, 0.38), (-0.2, 0.14), (-0.32, 0.24)),
        *((-0.4, -0.02), (-0.37, -0.2), (-0.23, -0.37)),
    ],
    0.014,
    160,
)


def _plinth(material: Material) -> Solid:
    return group(
        place(box((0.3, PLINTH_TOP / 2, 0.24), material, 0.06), (0, PLINTH_TOP / 2, 0)),
        place(pad((0.15, 0.042, 0.02), POLISHED_GOLD, 0.03), (0, PLINTH_TOP / 2, 0.24)),
    )


def _bowl(profile: PointsLike) -> Solid:
    """A hollow bowl on a stem, from the outside of its wall."""
    radius, top = profile[-1]
    hollow = [(radius - 0.03, top), (radius - 0.12, top - 0.08), (0, top - 0.14)]
    return group(
        lathe(STEM, POLISHED_GOLD),
        place(ball((0.115, 0.05, 0.115), POLISHED_GOLD), (0, 0.42, 0)),
        lathe(profile, POLISHED_GOLD, 3),
        lathe(hollow, paints.matt(paints.ORANGE)),
        place(torus(radius, 0.042, POLISHED_GOLD), (0, top, 0), (90, 0, 0)),
    )


def _handles(path: PointsLike) -> Solid:
    return group(
        *(place(stroke(path, 0.048, POLISHED_GOLD), turn=(0, turn, 0)) for turn in (0, 180))
    )


def trophy() -> Solid:
    return group(
        _plinth(paints.DARK_WOOD),
        _bowl([(0, 0.45), (0.2, 0.48), (0.36, 0.72), (0.37, 1.08)]),
        _handles([(0.33, 0.95), (0.56, 1.02), (0.6, 0.74), (0.25, 0.6)]),
        place(plump_star(paints.RED), (0, 0.79, 0.35), (10, 0, 0), (0.42, 0.42, 0.26)),
    )


def slide_cup() -> Solid:
    """A straight-sided cup with square handles, which bears three tiles and a gap."""
    tiles = (((-1, 1), paints.RED), ((1, 1), paints.GREEN), ((-1, -1), paints.BLUE))
    sign = group(
        pad((0.2, 0.2, 0.04), paints.matt(paints.NAVY), 0.06),
        *(
            place(pad((0.085, 0.085, 0.04), paint, 0.035), (x * 0.09, y * 0.09, 0.04))
            for (x, y), paint in tiles
        ),
    )
    handle = [(0.3, 1), (0.46, 1), (0.54, 1), (0.54, 0.9), (0.52, 0.74), (0.5, 0.66), (0.28, 0.66)]
    return group(
        _plinth(paints.BLUE),
        _bowl([(0, 0.47), (0.28, 0.47), (0.31, 0.58), (0.34, 1.14)]),
        _handles(handle),
        place(sign, (0, 0.83, 0.32), (3, 0, 0)),
    )


def match_cup() -> Solid:
    """A round urn with a lid, which bears a heart."""
    lid = [(0.29, 1), (0.25, 1.08), (0.05, 1.12), (0, 1.16)]
    return group(
        _plinth(paints.RED),
        _bowl([(0, 0.44), (0.24, 0.47), (0.44, 0.72), (0.36, 0.94), (0.3, 1)]),
        lathe(lid, POLISHED_GOLD),
        place(ball(0.07, paints.RED), (0, 1.18, 0)),
        *(place(torus(0.125, 0.045, POLISHED_GOLD), (x, 0.82, 0)) for x in (-0.46, 0.46)),
        place(cushion(HEART, 0.2, paints.RED), (0, 0.76, 0.4), scale=0.42),
    )


def maze_cup() -> Solid:
    """A flared cup with swept handles, which bears a winding hedge."""
    corners = [(0, 0), (0, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)]
    walls = [stroke(corners[i : i + 2], 0.27, WHITE) for i in range(len(corners) - 1)]
    sign = group(
        pad((0.19, 0.19, 0.05), paints.GREEN, 0.07), place(group(*walls), (0, 0, 0.05), scale=0.105)
    )
    handle = [(0.17, 0.56), (0.42, 0.6), (0.6, 0.86), (0.46, 1.02), (0.28, 0.9)]
    return group(
        _plinth(paints.GREEN),
        _bowl([(0, 0.45), (0.2, 0.48), (0.27, 0.75), (0.28, 0.98), (0.42, 1.13)]),
        _handles(handle),
        place(sign, (0, 0.79, 0.28), (6, 0, 0)),
    )


def roads_cup() -> Solid:
    """A round-bellied cup with curled handles, which bears a tile with a bend in its road."""
    corner = (0.19, -0.19)
    bend = [*arc(0.275, 180, 90, corner), *arc(0.125, 90, 180, corner)]
    dashes = [
        stroke(arc(0.2, start, start + 13, corner), 0.014, paints.RED) for start in (97, 128, 159)
    ]
    sign = group(
        slab(oblong(0.165, 0.165, 0.03), 0.05, 0.04, paints.BLUE),
        place(slab(bend, 0.03, 0.012, WHITE), (0, 0, 0.035)),
        place(group(*dashes), (0, 0, 0.066)),
    )
    handle = [(0.26, 0.6), (0.5, 0.66), (0.62, 0.94), (0.5, 1.12), (0.38, 1.02), (0.46, 0.92)]
    return group(
        _plinth(paints.NAVY),
        _bowl([(0, 0.45), (0.24, 0.47), (0.39, 0.7), (0.33, 0.98), (0.35, 1.1)]),
        _handles(handle),
        place(sign, (0, 0.79, 0.36), (2, 0, 0)),
    )


def relay_cup() -> Solid:
    """A tulip cup with wings for handles, which bears a lantern."""
    feathers = ((0.62, 1.08), (0.6, 0.9), (0.51, 0.74))
    wings = [
        group(
            *(
                stroke([(0.26, 0.66), (x - 0.1, y - 0.14), (x, y)], (0.05, 0.075, 0.04), WHITE)
                for x, y in feathers
            )
        )
        for _ in range(2)
    ]
    sign = group(
        ball((0.225, 0.245, 0.04), paints.matt(paints.NAVY)),
        place(lantern(paints.RED), (0, -0.2, 0.05), scale=(0.48, 0.42, 0.25)),
    )
    return group(
        _plinth(paints.PINK),
        _bowl([(0, 0.45), (0.22, 0.47), (0.36, 0.68), (0.33, 0.98), (0.37, 1.14)]),
        around(wings, (0, 1, 0)),
        place(sign, (0, 0.82, 0.35)),
    )


def daily_cup() -> Solid:
    """A flame in a shallow dish."""
    flame = group(
        cushion(FLAME, 0.2, paints.RED, 0.12),
        place(cushion(FLAME, 0.2, paints.ORANGE, 0.12), (0, -0.06, 0.15), scale=0.74),
        place(cushion(FLAME, 0.2, paints.YELLOW, 0.12), (0, -0.08, 0.28), scale=0.46),
    )
    return group(
        _plinth(paints.PURPLE),
        _bowl([(0, 0.42), (0.2, 0.43), (0.33, 0.5), (0.36, 0.6)]),
        place(flame, (0, 0.84, -0.03), scale=(0.84, 0.72, 0.72)),
    )


def journey_cup() -> Solid:
    """A lantern that bears a star."""
    return group(
        _plinth(paints.TEAL),
        place(drum(0.2, 0.04, POLISHED_GOLD), (0, PLINTH_TOP + 0.02, 0)),
        place(lantern(paints.RED), (0, PLINTH_TOP + 0.05, 0), scale=(1.15, 1, 1.15)),
        place(plump_star(paints.ORANGE), (0, 0.61, 0.33), scale=(0.3, 0.3, 0.2)),
    )
