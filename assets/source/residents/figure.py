"""The build that the residents share: a large head, a pear of a body, and short limbs."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector, ball, draped, group, lathe, place, tube
from assets.source.bosses.face import SIDES
from assets.source.bosses.trimmings import flipped, twinkles
from assets.source.hero.materials import soften
from assets.source.hero.melting import melted
from assets.source.residents.moods import Mood

PEAR = ((0, 0.04), (0.17, 0.04), (0.245, 0.16), (0.2, 0.34), (0.12, 0.45), (0, 0.45))
NECK_HEIGHT = 0.4
HEAD_HEIGHT = 0.6
HEAD_TURNS = {Mood.WISTFUL: (0, 5, 7), Mood.HAPPY: (-7, 0, -4)}
ARMS = {
    Mood.WISTFUL: ((0.16, 0.34, 0.05), (0.23, 0.24, 0.14), (0.15, 0.23, 0.25), (0.05, 0.28, 0.27)),
    Mood.HAPPY: ((0.14, 0.31, 0.05), (0.25, 0.33, 0.1), (0.36, 0.43, 0.15), (0.405, 0.54, 0.18)),
}
"""The right arm, from the shoulder to the hand: clasped at the chest, or thrown up."""
TWINKLES = ((-0.48, 0.72, 0.045), (0.49, 0.7, 0.03), (0.475, 1, 0.04))
VOXEL = 0.006


def body(material: Material) -> Solid:
    return soften(lathe(PEAR, material, 3))


def skull(skin: Material, *bumps: Solid) -> Solid:
    """A round head with full cheeks, whose middle is the origin."""
    cheeks = place(ball((0.295, 0.165, 0.21), skin), (0, -0.065, 0))
    return melted([ball((0.272, 0.24, 0.22), skin, 2.15), cheeks, *bumps], skin, VOXEL)


def stuck_on(solid: Solid, surface: Solid, x: float, y: float) -> Solid:
    """Put something on the front of a surface that has not been placed."""
    return place(group(solid), draped([(x, y)], surface)[0])


def on_neck(mood: Mood, *parts: Solid) -> Solid:
    """Set the parts of a head, modelled about the origin, on the shoulders."""
    head = place(group(*parts), (0, HEAD_HEIGHT - NECK_HEIGHT, 0.03))
    return place(group(head), (0, NECK_HEIGHT, 0), HEAD_TURNS[mood])


def _paw(material: Material) -> Solid:
    """A plump hand at the origin, with its fingers upward."""
    fingers = [
        tube(((0, 0, 0), (x, y, 0)), 0.021, material)
        for x, y in ((-0.04, 0.036), (0, 0.054), (0.04, 0.036))
    ]
    return soften(melted([ball((0.05, 0.048, 0.04), material), *fingers], material, 0.004))


def arms(mood: Mood, sleeve: Material, skin: Material) -> Solid:
    parts = []
    for side in SIDES:
        path = outlines.smoothed(flipped(ARMS[mood], side), 1)
        turn = (-18 if mood is Mood.HAPPY else 40) * side
        parts.append(soften(tube(path[:-1], (0.062, 0.054, 0.04), sleeve)))
        parts.append(place(_paw(skin), np.add(path[-1], (0, 0, 0.01)).tolist(), (0, 0, turn)))
    return group(*parts)


def feet(material: Material, radii: Vector = (0.078, 0.052, 0.11)) -> Solid:
    return group(
        *(
            place(soften(ball(radii, material, 2.3)), (0.115 * side, 0.05, 0.13), (0, 20 * side, 0))
            for side in SIDES
        )
    )


def whole(mood: Mood, *parts: Solid) -> Solid:
    """A resident, who twinkles when happy."""
    return group(*parts, twinkles(TWINKLES if mood is Mood.HAPPY else ()))
