"""What a computer is worked and heard by: keycaps, a power button, a speaker and notes."""

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material
from assets.source.blender.solids import Solid, ball, cushion, group, place, torus
from assets.source.emblems import paints
from assets.source.emblems.forms import TRIANGLE, arc, disc, pad, slab, stroke


def _keycap(material: Material, heading: float) -> Solid:
    sign = cushion(TRIANGLE, 0.1, WHITE)
    return group(
        pad((0.27, 0.27, 0.1), material, 0.09),
        place(pad((0.215, 0.21, 0.1), material, 0.07), (0, 0.02, 0.1)),
        place(sign, (0, 0.02, 0.2), (0, 0, heading), 0.31),
    )


def keycaps() -> Solid:
    return group(
        place(_keycap(paints.RED, 90), (0, 0.27, 0)),
        place(_keycap(paints.GREEN, 180), (-0.28, -0.27, 0)),
        place(_keycap(paints.ORANGE, 0), (0.28, -0.27, 0)),
    )


def power_button() -> Solid:
    sign = group(
        stroke(arc(0.25, 130, 410), 0.056, WHITE), stroke([(0, 0.04), (0, 0.29)], 0.056, WHITE)
    )
    return group(
        disc(0.48, 0.13, paints.RED),
        place(torus(0.48, 0.055, paints.POLISHED_GOLD), (0, 0, 0.02)),
        place(sign, (0, -0.01, 0.14)),
    )


def speaker() -> Solid:
    horn = outlines.rounded([(-0.36, -0.16), (0.08, -0.52), (0.08, 0.52), (-0.36, 0.16)], 0.016)
    return group(
        place(pad((0.15, 0.2, 0.14), paints.PURPLE, 0.08), (-0.4, 0, 0)),
        cushion(horn, 0.22, paints.ORANGE, 0.05, 0.6),
        stroke(arc(0.24, -42, 42, (0.02, 0)), 0.058, paints.YELLOW),
        stroke(arc(0.45, -46, 46, (0.02, 0)), 0.058, paints.YELLOW),
    )


def notes() -> Solid:
    def note() -> Solid:
        return group(
            place(ball((0.21, 0.165, 0.14), paints.PINK), turn=(0, 0, 22)),
            stroke([(0.14, 0.04), (0.14, 0.66)], 0.062, paints.PINK),
        )

    beam = [(-0.15, 0.24), (0.38, 0.36), (0.38, 0.45), (-0.15, 0.33)]
    return group(
        place(note(), (-0.29, -0.38, 0)),
        place(note(), (0.24, -0.26, 0)),
        slab(outlines.rounded(beam, 0.015), 0.09, 0.07, paints.PINK),
    )
