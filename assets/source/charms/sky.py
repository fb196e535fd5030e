"""What is seen in the sky: a firework, a rainbow, a comet and a storm."""

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE
from assets.source.blender.solids import Solid, ball, cushion, group, lathe, place
from assets.source.charms.forms import cloud, spot
from assets.source.charms.paints import THUNDER
from assets.source.emblems import paints
from assets.source.emblems.devices import LAMPLIGHT
from assets.source.emblems.forms import arc, drum, plump_star, slab, stroke
from assets.source.emblems.tokens import sparkle

SPECTRUM = (paints.RED, paints.ORANGE, paints.YELLOW, paints.GREEN, paints.SKY, paints.PURPLE)
CLOUD_FOOT = ((0, 0.04, 0.15), (-0.15, -0.03, 0.11), (0.15, -0.03, 0.11), (0, -0.06, 0.11))
THUNDERHEAD = (
    (-0.08, 0.28, 0.24),
    (0.2, 0.22, 0.19),
    (-0.35, 0.1, 0.17),
    (0.37, 0.07, 0.15),
    (-0.12, 0.07, 0.18),
    (0.14, 0.06, 0.17),
)
BOLT = (
    (-0.04, 0.1),
    (-0.17, -0.24),
    (-0.01, -0.23),
    (-0.09, -0.54),
    (0.22, -0.1),
    (0.06, -0.11),
    (0.17, 0.1),
)
TONGUES = (
    (-0.21, 0, 0.78, 0.13, paints.RED),
    (0.21, 0, 0.78, 0.13, paints.RED),
    (0, 0, 1.1, 0.21, paints.RED),
    (-0.15, 0.07, 0.56, 0.1, paints.ORANGE),
    (0.15, 0.07, 0.56, 0.1, paints.ORANGE),
    (0, 0.09, 0.82, 0.14, paints.YELLOW),
)
"""The x, z, length, girth and colour of each tongue of the comet's tail."""
CRATERS = ((0.075, 30, -4), (0.055, -8, -32), (0.045, -14, 10))
"""The size, yaw and rise of each crater on the comet's head."""


def firework() -> Solid:
    """A striped rocket on its stick, with its fuse alight."""
    nose = [(0, 0.38), (0.27, 0.38), (0.27, 0.42), (0.04, 0.74), (0, 0.76)]
    stripes = [
        place(drum(0.19, 0.075, WHITE if index % 2 else paints.RED), (0, 0.34 - 0.11 * index, 0))
        for index in range(5)
    ]
    burst = outlines.rounded(outlines.star(8, 0.23, 0.11), 0.004, 160)
    spark = group(cushion(burst, 0.05, paints.ORANGE), ball((0.1, 0.1, 0.08), LAMPLIGHT))
    return group(
        *stripes,
        lathe(nose, paints.PURPLE),
        stroke([(-0.12, -0.7), (-0.12, 0)], 0.04, paints.WOOD),
        stroke([(0.04, -0.12), (0.04, -0.3), (0.22, -0.36)], 0.026, paints.NAVY),
        place(spark, (0.28, -0.38, 0.05)),
        place(plump_star(paints.YELLOW), (-0.42, 0.16, 0), scale=0.22),
    )


def rainbow() -> Solid:
    bands = []
    for index, colour in enumerate(SPECTRUM):
        radius = 0.52 - 0.072 * index
        path = [(radius, -0.16), *arc(radius, 0, 180), (-radius, -0.16)]
        bands.append(stroke(path, 0.05, colour))
    feet = [place(cloud(CLOUD_FOOT, WHITE), (x, -0.19, 0.1), scale=1.1) for x in (-0.35, 0.35)]
    return group(*bands, *feet)


def comet() -> Solid:
    """It falls head first, under a tail of streaming tongues."""
    tongues = []
    for x, z, length, girth, colour in TONGUES:
        path = [(x, 0), (x * 1.15, length / 2), (x * 1.1, length)]
        tongue = stroke(path, (girth, girth * 0.8, 0.018), colour)
        tongues.append(place(tongue, (0, 0, z), scale=(1, 1, 0.4)))
    craters = [spot(size, 0.27, yaw, rise, paints.BLUE) for size, yaw, rise in CRATERS]
    return group(
        *tongues,
        ball((0.34, 0.34, 0.08), paints.RED),
        place(group(ball(0.27, paints.SKY), *craters), (0, 0, 0.14)),
        place(sparkle(), (0.44, 0.42, 0), (0, 0, 45), 0.2),
    )


def storm() -> Solid:
    return group(
        cloud(THUNDERHEAD, THUNDER),
        place(slab(outlines.rounded(BOLT, 0.004, 200), 0.05, 0.04, paints.YELLOW), (0, 0, 0.24)),
    )
