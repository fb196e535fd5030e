"""What a night's journey needs: a compass, an hourglass, a flask of oil and a flying lantern."""

from dataclasses import replace

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material
from assets.source.blender.solids import Solid, ball, group, hull, lathe, place, torus
from assets.source.charms.paints import MOONLIGHT
from assets.source.emblems import paints
from assets.source.emblems.devices import LAMPLIGHT
from assets.source.emblems.forms import arc, disc, drum, plump_star, slab, stroke
from assets.source.emblems.lights import OIL, oil_lantern
from assets.source.emblems.tokens import GLINT, sparkle
from assets.source.pieces.forms import hoop, paired

OIL_BUBBLES = ((0.12, -0.1, 0.04), (0.02, -0.2, 0.028), (0.19, -0.2, 0.022))
PINIONS = ((0.5, 44), (0.43, 20), (0.34, -4))
"""The length and rise of each feather of the lantern's wings."""
STARS = ((0.5, 0.5, 0.18), (-0.56, 0.54, 0.11), (0.58, -0.46, 0.14))


def compass() -> Solid:
    def needle(reach: float, material: Material) -> Solid:
        corners = [(-0.11, 0, 0), (0.11, 0, 0), (0, reach, 0), (0, 0, 0.07)]
        return hull(corners, replace(material, coat=0.2), 0.008)

    return group(
        disc(0.44, 0.06, paints.matt(WHITE)),
        place(torus(0.44, 0.07, paints.TEAL), (0, 0, 0.03)),
        place(slab(outlines.star(4, 0.35, 0.1), 0.01, 0.008, paints.POLISHED_GOLD), (0, 0, 0.065)),
        place(
            group(needle(0.39, paints.RED), needle(-0.39, paints.NAVY)), (0, 0, 0.1), (0, 0, -35)
        ),
        place(ball(0.045, paints.POLISHED_GOLD), (0, 0, 0.16)),
        place(torus(0.095, 0.035, paints.POLISHED_GOLD), (0, 0.59, 0)),
    )


def hourglass() -> Solid:
    bulb = outlines.smoothed([(0.04, 0), (0.08, 0.07), (0.27, 0.18), (0.27, 0.36), (0.2, 0.44)])
    glass = [*(bulb[::-1] * (1, -1)), *bulb[1:]]
    heap = [(0, -0.43), (0.22, -0.43), (0.25, -0.33), (0.06, -0.2), (0, -0.18)]
    funnel = [(0, 0), (0.06, 0.07), (0.22, 0.18), (0.24, 0.26), (0.22, 0.26), (0, 0.26)]
    sand = group(
        lathe(heap, paints.ORANGE),
        lathe(funnel, paints.ORANGE),
        stroke([(0, -0.2), (0, 0.05)], 0.018, paints.ORANGE),
    )
    return group(
        place(lathe(glass, paints.GLASS, 0), (0, 0, -0.08), scale=(1, 1, 0.3)),
        place(sand, scale=(1, 1, 0.6)),
        *(place(drum(0.39, 0.06, paints.PURPLE), (0, y, 0)) for y in (-0.47, 0.47)),
        *(stroke([(x, -0.45), (x, 0.45)], 0.034, paints.PURPLE) for x in (-0.33, 0.33)),
    )


def flask() -> Solid:
    """The oil is drawn outside the glass, which would otherwise dull it."""
    bottle = [*arc(0.39, 28, 66), (0.14, 0.42), (0.14, 0.58)]
    oil = [*arc(0.39, -90, 28), (0.33, 0.19), (0, 0.19)]
    cork = [(0, 0.5), (0.11, 0.5), (0.14, 0.74), (0.13, 0.76), (0, 0.76)]
    return group(
        lathe(bottle, paints.GLASS),
        lathe(oil, OIL),
        stroke(outlines.smoothed(arc(0.395, 150, 390)), 0.022, paints.GLASS),
        hoop(0.15, 0.042, paints.GLASS, 0.58),
        hoop(0.155, 0.03, paints.RED, 0.43),
        lathe(cork, paints.WOOD),
        *(place(ball(size, LAMPLIGHT), (x, y, 0.34)) for x, y, size in OIL_BUBBLES),
        place(stroke(arc(0.28, 180, 225), (0.012, 0.024, 0.012), GLINT), (0, 0, 0.28)),
        place(sparkle(), (0.34, 0.16, 0.4), scale=0.3),
    )


def _wing() -> Solid:
    pinions = []
    for index, (length, rise) in enumerate(PINIONS):
        pinion = stroke([(0, 0), (length / 2, -0.04), (length, 0.03)], (0.06, 0.1, 0.06), WHITE)
        pinions.append(place(pinion, (0.42, -0.02, -0.03 * index), (0, 0, rise), (1, 1, 0.5)))
    return group(*pinions)


def night_flight() -> Solid:
    """The winged lantern, flying out of the hollow of a crescent moon."""
    girth = (0.015, 0.085, 0.135, 0.165, 0.175, 0.165, 0.135, 0.085, 0.015)
    moon = stroke(outlines.smoothed(arc(0.5, 72, 305), 1), girth, MOONLIGHT)
    lantern = group(oil_lantern(), paired(_wing))
    return group(
        place(moon, (0, 0, -0.3)),
        place(lantern, (0.19, -0.04, 0.2), (0, 10, -12), 0.66),
        *(place(plump_star(MOONLIGHT), (x, y, 0), (0, 0, -12), size) for x, y, size in STARS),
    )
