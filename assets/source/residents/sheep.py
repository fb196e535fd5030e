"""The hills' resident: a sheep who is a pilot, in a flying cap and a long scarf."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, group, place, torus
from assets.source.bosses.face import SIDES
from assets.source.emblems import paints
from assets.source.emblems.forms import HEART, arc, slab, stroke
from assets.source.hero.materials import soften
from assets.source.hero.melting import melted
from assets.source.residents import figure
from assets.source.residents.face import Face, faced
from assets.source.residents.moods import Mood
from assets.source.residents.tailoring import band, cloth

WOOL = Material(Tones("#fff0e8", "#c0b0d8", "#e4d8e8", "#fff8f0", "#ffffff"), 0.8, 0, 0.54)
SKIN = Material(Tones("#ffc8a8", "#d08060", "#eca480", "#ffc8a0", "#ffe4c4"), 0.6, 0, 0.55)
HOOF = Material(Tones("#986050", "#40201c", "#5c3028", "#80483c", "#a86c58"), 0.5, 0.2, 0.5)
LEATHER = Material(Tones("#c06830", "#58200c", "#843818", "#ac5420", "#d8803c"), 0.45, 0.2, 0.5)
SCARF = cloth(paints.RED)
STRIPE = cloth(paints.CREAM)
BLUSH = Material(Tones("#ffa0b0", "#d84870", "#f06888", "#ff8ca4", "#ffb8c4"), 0.5, 0.2)
FACE = Face("#50241c", "#28b068", "#ff7080", "#fff0e0b0", (165, 20), (265, 155), 180, 85)
FLEECE_ROWS = ((0.145, 0.15, 8), (0.225, 0.19, 10), (0.3, 0.145, 8))
"""The height and the radius of each ring of curls, and how many it has."""
SCARF_TAILS = {
    Mood.WISTFUL: ((0.12, 0.38), (0.29, 0.38), (0.31, 0.24), (0.39, 0.16)),
    Mood.HAPPY: ((0.12, 0.36), (0.27, 0.19), (0.37, 0.27), (0.47, 0.22)),
}


def _fleece() -> Solid:
    curls = [
        place(ball(0.078, WOOL), (radius * x, height, radius * z))
        for row, (height, radius, count) in enumerate(FLEECE_ROWS)
        for z, x in outlines.circle(2 * count)[row % 2 :: 2]
    ]
    return soften(melted([place(ball(0.19, WOOL), (0, 0.25, 0)), *curls], WOOL, figure.VOXEL))


def _cap() -> Solid:
    parts = [soften(ball((0.245, 0.19, 0.185), LEATHER))]
    for side in SIDES:
        glass = group(torus(0.062, 0.019, GOLD), ball((0.062, 0.062, 0.03), paints.SKY))
        parts.append(place(glass, (0.082 * side, 0.11, 0.19), (-20, 14 * side, 0)))
    return place(group(*parts), (0, 0.195, -0.025))


def _head(mood: Mood) -> Solid:
    head = faced(figure.skull(SKIN), SKIN, FACE, mood)
    ruff = [place(ball(0.066, WOOL), (x, y * 0.8, 0)) for x, y in arc(0.29, -28, 208)]
    fringe = [
        place(ball(0.058, WOOL), (x, 0.19 - x * x, 0.17 - 1.6 * x * x))
        for x in np.linspace(-0.18, 0.18, 5)
    ]
    parts = [head, soften(melted([*ruff, *fringe], WOOL, figure.VOXEL)), _cap()]
    for side in SIDES:
        ear = group(
            place(soften(ball((0.095, 0.05, 0.03), SKIN)), (0.07 * side, 0, 0)),
            place(ball((0.06, 0.026, 0.015), BLUSH), (0.08 * side, -0.003, 0.02)),
        )
        lift = 20 if mood is Mood.HAPPY else -26
        parts.append(place(ear, (0.275 * side, 0.1, 0.1), (0, 0, lift * side)))
    nose = place(cushion(HEART, 0.3, BLUSH), scale=(0.07, 0.05, 0.07))
    return figure.on_neck(mood, *parts, figure.stuck_on(nose, head, 0, -0.08))


def _scarf(mood: Mood) -> Solid:
    """Its tail is a flat, striped strip with a fringe."""
    path = outlines.smoothed(SCARF_TAILS[mood], 3)
    along = np.gradient(path, axis=0)
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    across = along[:, ::-1] * (-0.04, 0.04)
    strip = slab(np.vstack((path - across, (path + across)[::-1])), 0.018, 0.016, SCARF)
    stripes = [stroke((path[i] - across[i], path[i] + across[i]), 0.012, STRIPE) for i in (-11, -7)]
    roots = [path[-1] + across[-1] * share for share in (-1, -0.33, 0.33, 1)]
    fringe = [stroke((root, root + along[-1] * 0.04), 0.012, SCARF) for root in roots]
    return group(
        band(0.17, 0.048, 0.352, SCARF),
        place(group(strip, *fringe, place(group(*stripes), (0, 0, 0.014))), (0, 0, -0.02)),
    )


def model(mood: Mood) -> Solid:
    hooves = figure.feet(HOOF, (0.066, 0.058, 0.09))
    arms = figure.arms(mood, WOOL, HOOF)
    return figure.whole(mood, _fleece(), hooves, arms, _scarf(mood), _head(mood))
