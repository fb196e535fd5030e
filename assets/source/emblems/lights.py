"""The beacons, and what they need to shine: oil, a lantern to carry it, and a lens."""

from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material, Tones, linear
from assets.source.blender.solids import (
    Solid,
    ball,
    cushion,
    dyed,
    group,
    lathe,
    place,
    skin,
    torus,
)
from assets.source.emblems import paints
from assets.source.emblems.devices import LAMPLIGHT
from assets.source.emblems.forms import arc, around, drum, pad, stroke
from assets.source.emblems.paints import POLISHED_GOLD
from assets.source.emblems.tokens import GLINT, sparkle

BRASS = Material(Tones("#f0a030", "#8c3800", "#cc6800", "#f8a810", "#ffe060"), 0.3, glow=0.48)
OIL = Material(Tones("#fff060", "#ffd020", "#ffa400", "#ffc410", "#ffe444"), 0.25, glow=0.62)
FIRE = Material(Tones("#ffa020", "#ff7010", "#ff9010", "#ffb020", "#ffd040"), coat=0, glow=0.75)
GLOW = Material(Tones(*["#ffffff"] * 5), roughness=1, coat=0, glow=0.6, is_dyed=True)
DROP = outlines.smoothed(
    [(0, -0.4), *arc(0.4, -80, 20), (0.29, 0.29), (0.14, 0.45), (0.035, 0.62), (0, 0.635)]
)
"""The profile of a drop, or of a still flame."""
GUARD = ((0.24, -0.44), (0.44, -0.3), (0.45, 0.2), (0.22, 0.33))
BUBBLES = ((0.12, -0.19, 0.026), (0.05, -0.24, 0.017))
ROCKS = ((0.1, (-0.27, 0.03, 0.17)), (0.075, (0.29, 0.02, 0.16)))
UP = (0, 1, 0)


def _glow(radius: float, colours: tuple[str, ...]) -> Solid:
    """A flat disc of light, whose colours run from its middle to its edge."""
    circle = outlines.circle(48)
    shares = np.linspace(1, 0, 24)
    rings = [np.column_stack((circle * radius * share, np.zeros(len(circle)))) for share in shares]
    stops = np.linspace(0, 1, len(colours))
    channels = np.transpose([linear(colour) for colour in colours])
    shades = np.column_stack([np.interp(shares, stops, channel) for channel in channels])
    return dyed(skin(rings, GLOW), np.repeat(shades, len(circle), axis=0))


def _flame() -> Solid:
    return group(
        place(lathe(DROP, FIRE), scale=(1, 1.2, 0.4)),
        place(lathe(DROP, replace(LAMPLIGHT, coat=0)), (0, -0.1, 0.16), scale=(0.68, 0.8, 0.3)),
    )


def oil_drop() -> Solid:
    return group(
        lathe(DROP, OIL),
        place(stroke(arc(0.29, -72, -18), (0.012, 0.03, 0.012), LAMPLIGHT), (0, 0, 0.275)),
    )


def oil_lantern() -> Solid:
    """Its globe has only a back, an edge and a glint, so that nothing veils the flame."""
    radius = 0.36
    pool = [(0, -radius), *arc(radius - 0.015, -80, -16), (0.3, -0.09), (0, -0.09)]
    foot = [(0, -0.5), (0.33, -0.5), (0.33, -0.41), (0.2, -0.38), (0.2, -0.32), (0, -0.32)]
    roof = [(0, 0.27), (0.28, 0.27), (0.27, 0.35), (0.13, 0.41), (0.1, 0.48), (0, 0.48)]
    return group(
        place(_glow(radius, ("#ffb040", "#b84830", "#502460", "#28205c")), (0, 0, -0.03)),
        torus(radius, 0.018, paints.GLASS),
        place(lathe(pool, OIL), scale=(1, 1, 0.7)),
        place(drum(0.06, 0.03, BRASS), (0, -0.075, 0.08)),
        place(_flame(), (0, 0.08, 0.12), scale=0.28),
        place(stroke(arc(0.28, 142, 178), (0.012, 0.022, 0.012), GLINT), (0, 0, 0.1)),
        *(place(ball(size, LAMPLIGHT), (x, y, 0.21)) for x, y, size in BUBBLES),
        place(lathe(foot, BRASS), scale=(1, 1, 0.75)),
        place(lathe(roof, BRASS), scale=(1, 1, 0.6)),
        *(
            place(stroke(outlines.smoothed(GUARD), 0.036, BRASS), turn=(0, turn, 0))
            for turn in (0, 180)
        ),
        stroke(arc(0.2, -15, 195, (0, 0.46)), 0.03, BRASS),
        stroke(arc(0.2, 62, 118, (0, 0.46)), 0.052, paints.RED),
    )


def beacon() -> Solid:
    """A striped lighthouse on a green rock, with a beam to each side."""
    storeys = [
        lathe(
            [(0.27 - 0.03 * i, 0.125 * i), (0.24 - 0.03 * i, 0.125 * i + 0.125)],
            WHITE if i % 2 == 0 else paints.RED,
        )
        for i in range(4)
    ]
    bars = around([stroke([(0.18, 0.54), (0.18, 0.78)], 0.017, paints.NAVY) for _ in range(4)], UP)
    roof = [(0, 0.76), (0.25, 0.76), (0.23, 0.82), (0.08, 0.92), (0, 0.96)]
    beam = outlines.rounded([(0.14, -0.035), (0.54, -0.17), (0.54, 0.17), (0.14, 0.035)], 0.016)
    return group(
        place(ball((0.38, 0.08, 0.32), paints.GRASS, 2.5), (0, -0.03, 0)),
        *(place(ball((size, size * 0.8, size), paints.STEEL), at) for size, at in ROCKS),
        *storeys,
        place(pad((0.065, 0.1, 0.03), paints.BLUE, 0.06), (0, 0.11, 0.245), (-13, 0, 0)),
        place(ball((0.042, 0.048, 0.02), paints.NAVY), (0, 0.32, 0.195)),
        place(drum(0.25, 0.035, paints.NAVY), (0, 0.51, 0)),
        place(ball((0.165, 0.17, 0.165), LAMPLIGHT, 3), (0, 0.65, 0)),
        place(bars, turn=(0, 53, 0)),
        lathe(roof, paints.RED),
        place(ball(0.045, POLISHED_GOLD), (0, 0.97, 0)),
        *(place(cushion(beam, 0.04, LAMPLIGHT), (0, 0.66, 0), (0, 0, turn)) for turn in (0, 180)),
    )


def lens() -> Solid:
    """A lighthouse's lens: a bull's-eye within a ridge of glass."""
    rivets = [place(ball(0.03, POLISHED_GOLD), (0, 0.462, 0.06)) for _ in range(8)]
    return group(
        place(torus(0.46, 0.062, BRASS), scale=(1, 1, 1.1)),
        around(rivets),
        ball((0.42, 0.42, 0.05), paints.BLUE),
        place(torus(0.345, 0.036, paints.GLASS), (0, 0, 0.02)),
        place(ball((0.295, 0.295, 0.15), paints.SKY), (0, 0, 0.03)),
        place(stroke(arc(0.18, -80, -10), (0.008, 0.024, 0.008), paints.GLASS), (0, 0, 0.14)),
        place(sparkle(), (0.33, 0.29, 0.25), scale=0.36),
    )
