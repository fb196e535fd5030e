"""Things to see with, or by: an eye, magnifying glasses, screens and a light bulb."""

from itertools import pairwise

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material
from assets.source.blender.solids import Solid, ball, box, cushion, group, lathe, place, torus
from assets.source.emblems import paints
from assets.source.emblems.arrows import arrow
from assets.source.emblems.forms import TRIANGLE, arc, around, disc, drum, pad, rim, slab, stroke
from assets.source.emblems.glyphs import glyph


def eye() -> Solid:
    lid = arc(0.6, 25, 155, (0, -0.254))
    almond = outlines.rounded([*lid, *-lid[1:-1]], 0.012)
    lashes = [stroke([(0, 0.62), (0, 0.74)], (0.055, 0.04), paints.PURPLE) for _ in range(3)]
    return group(
        cushion(almond, 0.16, WHITE),
        rim(almond, 0.055, paints.PURPLE),
        *(place(lash, (0, -0.254, 0), (0, 0, 30 * (i - 1))) for i, lash in enumerate(lashes)),
        place(ball((0.26, 0.26, 0.11), paints.BLUE), (0, 0, 0.13)),
        place(ball((0.14, 0.14, 0.06), paints.INK), (0, 0, 0.205)),
        place(ball((0.06, 0.06, 0.03), WHITE), (-0.08, 0.09, 0.26)),
    )


def _magnifier(handle: Material) -> Solid:
    """A magnifying glass whose lens is centred on the origin."""
    return group(
        ball((0.35, 0.35, 0.05), paints.GLASS),
        torus(0.36, 0.07, paints.POLISHED_GOLD),
        stroke([(0.28, -0.28), (0.4, -0.4)], 0.06, GOLD),
        stroke([(0.41, -0.41), (0.6, -0.6)], (0.095, 0.11), handle),
    )


def _zoom(sign: str, material: Material) -> Solid:
    return group(
        _magnifier(material),
        place(glyph(sign, material), (0, 0, 0.06), scale=0.6),
    )


def zoom_in() -> Solid:
    return _zoom("+", paints.GREEN)


def zoom_out() -> Solid:
    return _zoom("-", paints.RED)


def chart() -> Solid:
    """A magnifying glass over three bars."""
    bars = ((-0.32, 0.25, paints.RED), (0, 0.38, paints.GREEN), (0.32, 0.52, paints.PURPLE))
    trend = [(-0.2, -0.12), (-0.07, 0.05), (0.04, -0.05), (0.19, 0.14)]
    line = group(*(stroke(leg, 0.055, paints.RED) for leg in pairwise(trend)))
    glass = group(_magnifier(paints.RED), place(line, (0, 0, 0.05)))
    return group(
        *(
            place(pad((0.16, half, 0.12), paint, 0.08), (x, half - 0.5, 0))
            for x, half, paint in bars
        ),
        place(glass, (0.3, -0.13, 0.22), scale=0.7),
    )


def clapperboard() -> Solid:
    def stick() -> Solid:
        stripe = [(-0.08, -0.07), (0.02, -0.07), (0.08, 0.07), (-0.02, 0.07)]
        return group(
            place(box((0.5, 0.095, 0.1), paints.INK, 0.04), (0.45, 0, 0)),
            *(place(slab(stripe, 0.11, 0.016, WHITE), (x, 0, 0)) for x in (0.2, 0.49, 0.78)),
        )

    return group(
        place(pad((0.5, 0.34, 0.1), paints.PURPLE, 0.1), (0, -0.2, 0)),
        place(stick(), (-0.45, 0.14, 0.02)),
        place(stick(), (-0.45, 0.31, 0.02), (0, 0, 16)),
        place(ball(0.07, GOLD), (-0.42, 0.22, 0.12)),
        place(
            cushion(TRIANGLE, 0.16, paints.YELLOW), (-0.04, -0.24, 0.11), scale=(0.54, 0.46, 0.5)
        ),
    )


def monitor() -> Solid:
    arrows = [arrow([(0, 0), (0.15, 0.09)], 0.05, WHITE) for _ in range(2)]
    return group(
        pad((0.55, 0.41, 0.1), paints.RED, 0.13),
        place(pad((0.45, 0.31, 0.04), paints.BLUE, 0.07), (0, 0, 0.085)),
        place(around(arrows), (0, 0, 0.14), scale=1.2),
        place(drum(0.1, 0.1, GOLD), (0, -0.46, 0)),
        place(pad((0.3, 0.06, 0.16), paints.RED, 0.055), (0, -0.56, 0)),
    )


def contrast_disc() -> Solid:
    half = outlines.rounded(outlines.smoothed(arc(0.43, -90, 90)), 0.002)
    return group(
        slab(half, 0.07, 0.01, paints.INK),
        slab(-half, 0.07, 0.01, WHITE),
        disc(0.46, 0.04, GOLD),
        place(torus(0.46, 0.065, paints.POLISHED_GOLD), (0, 0, 0.05)),
    )


def bulb() -> Solid:
    glass = [(0, -0.28), (0.16, -0.28), (0.17, -0.16), *arc(0.35, -42, 90, (0, 0.18))]
    filament = [(-0.04, -0.14), (-0.13, 0.14), (0, 0.02), (0.13, 0.14), (0.04, -0.14)]
    rays = [stroke([(0, 0.45), (0, 0.5)], 0.045, paints.ORANGE) for _ in range(5)]
    return group(
        place(lathe(glass, paints.YELLOW), scale=(1, 1, 0.7)),
        place(stroke(filament, 0.03, paints.ORANGE), (0, 0.03, 0.24)),
        *(place(drum(0.175, 0.05, paints.STEEL), (0, y, 0)) for y in (-0.3, -0.39)),
        place(ball((0.11, 0.08, 0.11), paints.NAVY), (0, -0.44, 0)),
        *(place(ray, (0, 0.18, 0), (0, 0, 44 * (i - 2))) for i, ray in enumerate(rays)),
    )
