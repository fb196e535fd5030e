"""The harbour's crab."""

import numpy as np

from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, ball, draped, group, place, tube
from assets.source.pieces.forms import PUPIL, arc, eye, paired, stroke

CORAL = Material(Tones("#ffa890", "#b02848", "#e84c58", "#ff7c70", "#ffb098"), coat=0.7)
BELLY = Material(Tones("#ffd8b8", "#e09078", "#f8b898", "#ffe0c0", "#fff4e0"), coat=0.3)

LEGS = (
    ((0.2, -0.16), (0.42, -0.14), (0.45, -0.32)),
    ((0.18, -0.22), (0.34, -0.26), (0.34, -0.43)),
    ((0.1, -0.26), (0.2, -0.33), (0.18, -0.45)),
)
"""Those on the right, from the middle of the body."""
BODY_X = 0.04
EYES = ((-0.06, 0.21), (0.17, 0.2))


def _legs() -> Solid:
    return group(*(stroke(path, (0.055, 0.05, 0.028), CORAL, -0.05) for path in LEGS))


def _claw() -> Solid:
    """An open claw that points upward, with its palm at the origin."""
    finger = stroke(((-0.03, 0), (-0.12, 0.12), (-0.05, 0.25)), (0.1, 0.075, 0.022), CORAL)
    thumb = stroke(((0.04, 0), (0.13, 0.09), (0.1, 0.2)), (0.08, 0.055, 0.02), CORAL)
    return group(ball((0.135, 0.12, 0.12), CORAL), finger, thumb)


def crab(facing: int) -> Solid:
    """A crab that looks and reaches to the left if `facing` is -1, and to the right if it is 1."""
    shell = ball((0.34, 0.235, 0.2), CORAL, 2.2)
    smile = tube(draped(arc(0.1, 205, 335) + np.array((-0.08, 0.06)), shell), 0.018, PUPIL)
    belly = place(ball((0.27, 0.13, 0.13), BELLY), (-0.02, -0.12, 0.05))
    parts = [
        place(group(shell, smile, belly), (BODY_X, -0.13, 0), (0, 0, -4)),
        place(paired(_legs), (BODY_X, 0, 0)),
        stroke(((-0.2, -0.14), (-0.34, -0.08), (-0.3, 0.1)), 0.055, CORAL),
        place(_claw(), (-0.3, 0.15, 0.05), (0, 0, 22), 1.08),
        stroke(((0.28, -0.1), (0.39, -0.07), (0.39, 0.02)), 0.04, CORAL),
        place(_claw(), (0.4, 0.03, 0), (0, 0, -8), 0.55),
    ]
    for x, y in EYES:
        parts.append(stroke(((x + 0.04, 0), (x, y)), 0.04, CORAL, 0.05))
        parts.append(place(eye((-0.34, 0)), (x + 0.03, y, 0.14), scale=0.12))
    return place(group(*parts), scale=(-0.97 * facing, 1, 1))
