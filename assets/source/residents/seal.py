"""The harbour's resident: a seal who is harbour master, in a sou'wester and a pea coat."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, group, lathe, place, skin, torus, tube
from assets.source.bosses.face import SIDES
from assets.source.bosses.trimmings import flipped
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, stroke
from assets.source.hero.materials import soften
from assets.source.residents import figure
from assets.source.residents.face import Face, faced
from assets.source.residents.moods import Mood
from assets.source.residents.tailoring import band, cloth, hem, patch

FUR = Material(Tones("#c0dcf8", "#6078b8", "#88a4d4", "#b0c8e8", "#dcecfc"), 0.5, 0.15, 0.54)
COAT = Material(Tones("#3878e8", "#102078", "#1838a8", "#2458d0", "#4888f0"), 0.6, 0, 0.5)
MUZZLE = Material(Tones("#f4f0ff", "#c0c4e8", "#e0e4f8", "#fcfcff", "#ffffff"), 0.6, 0, 0.58)
JERSEY = cloth(WHITE)
LAPEL = ((0, 0.36), (0.075, 0.27), (0.165, 0.35), (0.1, 0.41))
FACE = Face("#242850", "#2890e0", "#ff8ca8", "#f0f6ffb0", mouth_y=195, mouth_width=88)


def _souwester() -> Solid:
    """Its brim is turned up in front, and hangs low at the sides and behind."""
    across, front = outlines.circle(60).T
    droop = 0.085 * np.maximum(front, 0) ** 2 - 0.1 * (1 - np.maximum(front, 0))
    reach = 0.15 - 0.07 * np.maximum(front, 0)
    rings = []
    for share in np.linspace(1, 0, 8):
        radius = 0.215 + reach * share
        rings.append(np.column_stack((radius * across, droop * share**1.5, radius * front * 0.9)))
    crown = lathe(((0.225, -0.02), (0.225, 0.1), (0.14, 0.19), (0, 0.195)), paints.YELLOW, 3)
    return group(
        skin(rings, paints.YELLOW),
        hem(rings[0], 0.018, paints.YELLOW),
        soften(crown),
        band(0.222, 0.014, 0.045, paints.ORANGE),
        place(ball((0.03, 0.018, 0.03), paints.ORANGE), (0, 0.197, 0)),
    )


def _head(mood: Mood) -> Solid:
    head = faced(figure.skull(FUR), FUR, FACE, mood)
    parts = [head, place(_souwester(), (0, 0.175, 0), (-6, 0, 0))]
    for side in SIDES:
        parts.append(
            figure.stuck_on(ball((0.058, 0.043, 0.04), MUZZLE), head, 0.046 * side, -0.092)
        )
        for y, drop in (-0.088, 0.005), (-0.106, -0.035):
            whisker = ((0.085, y, 0.24), (0.15, y + 0.008, 0.25), (0.215, y + drop, 0.24))
            parts.append(tube(flipped(whisker, side), (0.005, 0.003), MUZZLE))
    parts.append(place(ball((0.04, 0.028, 0.03), paints.INK), (0, -0.058, 0.245)))
    return figure.on_neck(mood, *parts)


def _flippers(mood: Mood) -> Solid:
    parts = []
    for side in SIDES:
        path = outlines.smoothed(flipped(figure.ARMS[mood], side), 1)
        turn = (-22 if mood is Mood.HAPPY else 58) * side
        parts += [
            soften(tube(path[:5], (0.064, 0.058), COAT)),
            place(soften(ball((0.056, 0.1, 0.04), FUR)), path[-2].tolist(), (0, 0, turn)),
        ]
        for spread in 58, 78, 98:
            toe = place(soften(ball((0.042, 0.038, 0.12), FUR)), (0, 0, 0.09))
            parts.append(place(group(toe), (0.04 * side, 0.04, 0.17), (0, (spread - 25) * side, 0)))
    return group(*parts)


def _lifebuoy() -> Solid:
    stripes = [
        stroke(arc(0.095, start, start + 22), 0.046, paints.RED) for start in range(33, 360, 90)
    ]
    return place(group(torus(0.095, 0.041, WHITE), *stripes), (-0.31, 0.135, -0.02), (-8, 20, 0))


def model(mood: Mood) -> Solid:
    coat = figure.body(COAT)
    buttons = [
        figure.stuck_on(ball((0.022, 0.022, 0.016), GOLD), coat, 0.06 * side, y)
        for side in SIDES
        for y in (0.125, 0.19)
    ]
    lapels = [patch(corners, coat, JERSEY, JERSEY) for corners in (LAPEL, flipped(LAPEL[::-1], -1))]
    tie = place(ball((0.032, 0.03, 0.025), paints.RED), (0, 0.335, 0.205))
    return figure.whole(
        mood, coat, *lapels, tie, *buttons, _flippers(mood), _head(mood), _lifebuoy()
    )
