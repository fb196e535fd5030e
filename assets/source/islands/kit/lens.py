"""The round glass lens that every beacon has."""

from assets.source.blender.solids import Solid, ball, group, place, torus
from assets.source.dioramas.kit.paints import BRASS, light, paint

COLD = ("#34589c", "#4c7cc0", "#78a8dc")
BLAZING = ("#ffb428", "#ffe060", "#fffce0")
TILT = -28


def lens(radius: float, is_lit: bool) -> Solid:
    """Rings of glass in a brass rim, which face south and a little upward."""
    parts = [torus(1, 0.13, BRASS)]
    for ring, colour in enumerate(BLAZING if is_lit else COLD):
        size = 0.96 - 0.26 * ring
        glass = ball((size, size, 0.2), light(colour) if is_lit else paint(colour, 1, 0.36))
        parts.append(place(glass, (0, 0, 0.1 * ring)))
    if not is_lit:
        glint = ball((0.26, 0.11, 0.05), paint("#e0f0ff", glow=0.6))
        parts.append(place(glint, (-0.36, 0.42, 0.26), (0, 0, 42)))
    return group(place(group(*parts), turn=(TILT, 0, 0), scale=radius))
