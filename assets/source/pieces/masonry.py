"""The stoutest blocks: the armoured crate, and the post that nothing breaks."""

from itertools import pairwise

from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import Solid, ball, box, group, place, torus
from assets.source.pieces.blockers import CORNERS, CRATE_TILT, PINE
from assets.source.pieces.specials import STEEL

GUNMETAL = Material(Tones("#6870a0", "#141828", "#242a44", "#505a80", "#a8b4d8"), 0.4, 0.3, 0.4)
SLATE = Material(Tones("#485488", "#283058", "#3c4674", "#586494", "#7c88b4"), 0.9, 0, 0.36)
MORTAR = Material(Tones(*["#303860"] * 5), roughness=1, coat=0, glow=0.36)

COURSES = ((-0.51, 0, 0.51), (-0.51, -0.25, 0.25, 0.51), (-0.51, 0, 0.51))
"""Where the stones of each of a post's courses begin and end."""
COURSE_HEIGHT = 0.335


def armoured_crate() -> Solid:
    """A crate under riveted plates and gold straps, with its planks showing through slits."""
    parts = [box((0.47, 0.47, 0.05), PINE)]
    for y in -0.355, 0, 0.355:
        parts.append(place(box((0.49, 0.115, 0.06), GUNMETAL, 0.04), (0, y, 0.05)))
    for degrees in range(0, 360, 90):
        bar = place(box((0.48, 0.065, 0.06), GUNMETAL, 0.045), (0, 0.435, 0.12))
        rivet = place(ball((0.04, 0.04, 0.03), STEEL), (0, 0.435, 0.18))
        strap = place(box((0.07, 0.3, 0.04), GOLD, 0.035), (0, 0.3, 0.13))
        parts.append(place(group(bar, rivet), turn=(0, 0, degrees)))
        parts.append(place(group(strap), turn=(0, 0, degrees + 45)))
    for x, y in CORNERS * 0.37:
        parts.append(place(box((0.14, 0.14, 0.07), GOLD, 0.06), (x, y, 0.16)))
        parts.append(place(ball((0.06, 0.06, 0.045), GUNMETAL), (x, y, 0.23)))
    boss = group(
        ball((0.2, 0.2, 0.09), GUNMETAL),
        torus(0.2, 0.042, GOLD),
        place(ball((0.08, 0.08, 0.06), STEEL), (0, 0, 0.08)),
    )
    return place(group(*parts, place(boss, (0, 0, 0.19))), (0, -0.015, 0), CRATE_TILT)


def post() -> Solid:
    """Three courses of dressed stone, in the board's own blue."""
    parts = [box((0.5, 0.49, 0.08), MORTAR)]
    for row, joints in enumerate(COURSES, start=-1):
        for left, right in pairwise(joints):
            stone = box(((right - left) / 2 - 0.003, COURSE_HEIGHT / 2 - 0.003, 0.07), SLATE, 0.04)
            parts.append(place(stone, ((left + right) / 2, row * COURSE_HEIGHT, 0.05)))
    return group(*parts)
