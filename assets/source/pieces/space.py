"""Space's portals and its sign of gravity."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, group, place, torus
from assets.source.pieces.blockers import GLINT
from assets.source.pieces.forms import rail, symmetric

VIOLET = Material(Tones("#e0a8ff", "#6820f0", "#8c40ff", "#b068ff", "#ecd0ff"), glow=0.7)
AMBER = Material(Tones("#fff080", "#d88400", "#f8b400", "#ffd820", "#fffcc8"), glow=0.7)
FLAME = Material(Tones("#ffa870", "#c82000", "#f04010", "#ff6428", "#ffc098"), glow=0.7)
LIME = Material(Tones("#b8ff90", "#109030", "#28c040", "#58e858", "#d8ffc0"), glow=0.7)
PORTALS = dict(enumerate((VIOLET, AMBER, FLAME, LIME), start=1))
"""The material of each portal, by its number. The maze's portals have the same hues."""
VOID = Material(Tones(*["#140c38"] * 5), roughness=1, coat=0)
PLANET = Material(Tones("#70e8f0", "#183088", "#1860b0", "#20a4c8", "#80ecec"), coat=0.5)
RING = Material(Tones("#ffb0e0", "#b03890", "#e060b0", "#ff90d0", "#ffd8f0"), coat=0.3)

PORTAL_RADIUS = 0.42
PORTAL_TILT = -74
STUD_SPACING = 0.165
HALF_ARROW = ((0.33, -0.12), (0.135, -0.12), (0.135, 0.2))


def portal(number: int) -> Solid:
    """A ring that is seen nearly edge-on, with that many studs on its near side."""
    paint = PORTALS[number]
    ring = group(
        torus(PORTAL_RADIUS, 0.06, paint),
        ball((PORTAL_RADIUS, PORTAL_RADIUS, 0.005), VOID),
        torus(0.24, 0.014, paint),
    )
    studs = []
    for x in (np.arange(number) - (number - 1) / 2) * STUD_SPACING:
        y = -np.sqrt(PORTAL_RADIUS**2 - x**2) * np.cos(np.radians(PORTAL_TILT))
        studs.append(place(ball((0.07, 0.07, 0.01), VOID), (x, y, 0.5)))
        studs.append(place(ball((0.052, 0.052, 0.04), GLINT), (x, y, 0.52)))
    return group(place(ring, turn=(PORTAL_TILT, 0, 0)), *studs)


def gravity() -> Solid:
    """An arrow that points down, before a ringed planet."""
    ring = place(torus(0.46, 0.05, RING), turn=(-70, 0, 0))
    planet = place(group(ball(0.33, PLANET), ring), (0, 0.16, 0), (0, 0, 16))
    outline = outlines.rounded(symmetric(-0.52, HALF_ARROW, 0.2), 0.009)
    rim = rail(outline, 0.03, GOLD)
    arrow = group(cushion(outline, 0.1, WHITE, melt=0.02, roundness=0.7), rim)
    return group(planet, place(arrow, (0, 0.04, 0.55)))
