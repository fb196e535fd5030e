"""The specials that have no gem's colour: rockets, the bomb and the dragonfly."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, group, lathe, place, torus, tube
from assets.source.pieces import gems
from assets.source.pieces.blockers import PINE
from assets.source.pieces.forms import (
    PUPIL,
    arc,
    eye,
    gores,
    hoop,
    paired,
    rail,
    stroke,
    symmetric,
)
from assets.source.pieces.specials import SPARK, STEEL

RAINBOW = (gems.RED, gems.ORANGE, gems.YELLOW, gems.GREEN, gems.BLUE, gems.PURPLE)
GRAPHITE = Material(Tones("#a8b8ff", "#141428", "#1c1c30", "#34344c", "#787c98"), glow=0.45)
WING = Material(Tones("#ff98f0", "#b878f8", "#7898f8", "#70d4f4", "#e0ffff"), opacity=0.92)
FIRE = Material(Tones("#ff4010", "#e82808", "#ff4410", "#ff6410", "#ff8c18"), coat=0, glow=0.7)
BLAZE = Material(Tones(*["#fff4a8"] * 5), coat=0, glow=1)

BARREL = ((0.175, -0.2), (0.175, 0.2))
HULL = ((0, 0.17), (0.2, 0.17), (0.225, 0.23), (0.2, 0.33), (0.16, 0.39))
NOSE = ((0.185, 0.36), (0.16, 0.41), (0.09, 0.485), (0.02, 0.535), (0, 0.54))
FIN = ((0.15, 0.19), (0.34, 0.11), (0.32, 0.24), (0.13, 0.41))
HALF_FLAME = ((0.08, -0.22), (0.21, -0.3), (0.22, -0.1), (0.13, 0.03))
TAIL_BEADS = (gems.RED, gems.YELLOW, gems.GREEN, gems.BLUE, gems.PURPLE)
WINGS = ((-64, 0.52, 0.135), (-114, 0.49, 0.12))
"""The angle from upright, the length and the half width of each wing on the right."""


def _barrel() -> Solid:
    """A rocket's body, whose coloured stripes run the way that it fires."""
    return place(gores(BARREL, RAINBOW * 2), turn=(0, -60, 0))


def _fin() -> Solid:
    return cushion(outlines.rounded(FIN, 0.02), 0.07, WHITE, melt=0.03)


def _rocket_head() -> Solid:
    """A finned white hull with a gold nose, which caps the top of a barrel."""
    porthole = group(torus(0.055, 0.02, GOLD), ball((0.055, 0.055, 0.02), gems.BLUE))
    parts = lathe(HULL, WHITE), lathe(NOSE, GOLD), paired(_fin)
    return group(*parts, place(porthole, (0, 0.265, 0.22)))


def double_rocket(degrees: float) -> Solid:
    """A rocket with a head at each end, turned from upright."""
    heads = [place(_rocket_head(), turn=(0, 0, turn)) for turn in (0, 180)]
    return place(group(*heads, _barrel()), turn=(0, 0, degrees), scale=(1.06, 0.94, 1))


def flying_rocket() -> Solid:
    """One half of a double rocket, which flies to the right before its flame."""
    tongues = outlines.rounded(symmetric(-0.39, HALF_FLAME, 0.06), 0.008)
    flame = [
        place(cushion(tongues, 0.08, FIRE, melt=0.03), (0, -0.17, 0)),
        place(cushion(tongues, 0.08, BLAZE, melt=0.03), (0, -0.18, 0.08), scale=0.6),
    ]
    parts = group(_rocket_head(), _barrel(), hoop(0.165, 0.035, GOLD, -0.19), *flame)
    return place(parts, (0.01, 0, 0), (0, 0, -90), (1.06, 0.93, 1))


def bomb() -> Solid:
    """A dark bomb in a jewelled gold belt, with its fuse alight."""
    radius = 0.41
    belt = [lathe(((0.4, -0.09), (0.43, -0.05), (0.43, 0.05), (0.4, 0.09)), GOLD)]
    for paint, (x, z) in zip(RAINBOW, arc(0.425, 158, 16)[::4], strict=True):
        belt.append(place(ball(0.058, paint), (x, 0, z)))
    collar = lathe(((0.14, 0.34), (0.14, 0.48), (0.13, 0.5), (0, 0.5)), STEEL)
    fuse = tube(((0, 0.48, 0), (-0.02, 0.6, 0.05), (0.02, 0.7, 0.1)), 0.036, PINE)
    flash = outlines.rounded(outlines.star(7, 0.165, 0.08), 0.006, 140)
    spark = group(cushion(flash, 0.04, SPARK), place(ball(0.065, BLAZE), (0, 0, 0.03)))
    parts = group(
        ball(radius, GRAPHITE),
        place(group(*belt), turn=(16, 0, 0)),
        collar,
        hoop(0.15, 0.034, GOLD, 0.385),
        fuse,
        place(spark, (0.02, 0.7, 0.2)),
    )
    return place(parts, (-0.09, -0.085, 0), (0, 0, -44), 0.895)


def _wings() -> Solid:
    wings = []
    for degrees, length, half_width in WINGS:
        side = np.array(((0.25, 0.05), (0.85, 0.45), (1.1, 0.8), (0.6, 1))) * (half_width, length)
        outline = outlines.rounded(symmetric(0, side, length), 0.025)
        rim = rail(outline, 0.012, WHITE)
        vein = stroke(((0, 0), (0, 0.75 * length)), (0.016, 0.004), WHITE, 0.09)
        wing = group(cushion(outline, 0.09, WING, melt=0.02), rim, vein)
        wings.append(place(wing, (0.01, 0.07, 0), (0, 0, degrees)))
    return group(*wings)


def dragonfly() -> Solid:
    """A golden dragonfly from above, with a tail of coloured beads."""
    tail = [
        place(ball((radius, 0.07, radius), paint), (0, y, 0.06))
        for paint, radius, y in zip(
            TAIL_BEADS,
            np.linspace(0.11, 0.065, 5),
            np.linspace(-0.1, -0.41, 5),
            strict=True,
        )
    ]
    eyes = [place(eye((-x, -0.05)), (x, 0.36, 0.24), scale=0.105) for x in (-0.1, 0.1)]
    return group(
        paired(_wings),
        *tail,
        place(ball((0.125, 0.15, 0.12), GOLD), (0, 0.07, 0.08)),
        place(ball((0.19, 0.15, 0.13), GOLD), (0, 0.3, 0.12)),
        *eyes,
        place(stroke(arc(0.055, 215, 325), 0.012, PUPIL), (0, 0.265, 0.24)),
    )
