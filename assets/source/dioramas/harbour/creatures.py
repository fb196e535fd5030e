"""The harbour's animals. Each is built facing east."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector, ball, draped, group, place, tube
from assets.source.dioramas.harbour import sea
from assets.source.dioramas.harbour.chandlery import WHITE
from assets.source.dioramas.kit.paints import paint

INK = paint("#20183c", 1)
BEAK = paint("#ff9c1c", glow=0.4)
WING = paint("#98a4c8")


def _eye(radius: float, at: Vector) -> Solid:
    glint = place(ball(radius * 0.36, WHITE), (-radius * 0.25, radius * 0.55, radius * 0.6))
    return place(group(ball(radius, INK), glint), at)


def _fin(length: float, material: Material, at: Vector, turn: Vector) -> Solid:
    """A flat paddle that reaches east from its root, until it is turned."""
    blade = place(ball((length / 2, length / 10, length / 4), material), (length * 0.42, 0, 0))
    return place(group(blade), at, turn)


def gull() -> Solid:
    parts = [
        tube([(0.04, 0.12, 0), (-0.04, 0.11, 0), (-0.18, 0.17, 0)], (0.075, 0.07, 0.012), WHITE),
        place(ball(0.058, WHITE), (0.08, 0.23, 0)),
        tube([(0.12, 0.225, 0), (0.2, 0.21, 0)], (0.022, 0.006), BEAK),
    ]
    for side in (-1, 1):
        wing = [(0.01, 0.14, 0.045 * side), (-0.17, 0.18, 0.025 * side)]
        parts += [
            tube(wing, (0.045, 0.04, 0.012), WING),
            tube([wing[1], (-0.22, 0.195, 0.015 * side)], (0.016, 0.006), INK),
            tube([(0.01, 0.06, 0.03 * side), (0.01, 0, 0.03 * side)], 0.009, BEAK),
            _eye(0.012, (0.1, 0.252, 0.043 * side)),
        ]
    return group(*parts)


def swimming_gull() -> Solid:
    return group(place(gull(), (0, -0.07, 0.03), (-20, -15, 0)), sea.wash(0.11, 0.06, 0.14))


def whale() -> Solid:
    hide = paint("#5470d8", 0.7, 0.32)
    body = ball((0.52, 0.42, 0.4), hide, 2.3)
    smile = draped([(0.47, 0.06), (0.36, -0.01), (0.2, -0.01), (0.11, 0.06)], body)
    (eye,) = draped([(0.17, 0.18)], body)
    parts = [
        body,
        tube(smile, 0.013, INK),
        _eye(0.048, tuple(eye)),
        place(ball((0.49, 0.2, 0.385), paint("#dce4ff", glow=0.4), 2.4), (0.04, -0.17, 0.02)),
        tube([(-0.2, 0, 0), (-0.62, -0.08, 0), (-0.78, 0.3, 0)], (0.32, 0.17, 0.06), hide),
        _fin(0.36, hide, (-0.78, 0.3, 0), (80, 0, 35)),
        _fin(0.36, hide, (-0.78, 0.3, 0), (80, 0, 150)),
        _fin(0.3, hide, (-0.08, 0, 0.36), (40, -140, 0)),
    ]
    for reach, top in ((-0.2, 0.76), (0.03, 0.88), (0.22, 0.74)):
        jet = [(0.1, 0.4, 0), (0.1 + reach * 0.15, top, 0), (0.1 + reach, top - 0.04, 0)]
        parts.append(tube(jet, (0.015, 0.03, 0.055), sea.FOAM))
        parts.append(place(ball(0.028, sea.SPRAY), (0.1 + reach * 1.45, top - 0.13, 0.05)))
    swimmer = place(group(*parts), (0.1, 0.06, 0.04), (-26, -10, 0), 0.88)
    return group(swimmer, place(sea.wash(0.52, 0.33), (0.02, 0, 0.04)))


def seal() -> Solid:
    """It looks round at the viewer."""
    fur = paint("#c4c8dc", 0.6, 0.32)
    spine = [(-0.3, 0.1, 0), (-0.15, 0.05, 0), (0.1, 0.08, 0), (0.12, 0.26, 0)]
    parts = [
        tube(spine, (0.035, 0.11, 0.125, 0.09), fur),
        place(ball((0.115, 0.1, 0.1), fur), (0.12, 0.31, 0.02)),
        place(ball((0.022, 0.016, 0.016), INK), (0.12, 0.315, 0.135)),
    ]
    for side in (-1, 1):
        parts += [
            place(ball((0.034, 0.026, 0.026), WHITE), (0.12 + 0.025 * side, 0.29, 0.11)),
            _eye(0.018, (0.12 + 0.05 * side, 0.345, 0.097)),
            _fin(0.15, fur, (-0.3, 0.1, 0), (70, 0, 145 + 35 * side)),
            _fin(0.17, fur, (0.09 + 0.06 * side, 0.05, 0.08), (0, -90 + 50 * side, -10)),
        ]
    return group(*parts)


def turtle() -> Solid:
    hide = paint("#8cd458", 0.4)
    scute = paint("#48a848", 0.6)
    parts = [
        ball((0.25, 0.13, 0.21), paint("#1c7044")),
        place(ball((0.27, 0.035, 0.23), paint("#d8d878")), (0, 0.015, 0)),
        place(ball((0.08, 0.03, 0.07), scute), (0, 0.115, 0)),
        place(ball((0.1, 0.07, 0.08), hide), (0.32, 0.05, 0)),
    ]
    for x, z in outlines.circle(6):
        tilt = (32 * z, 0, -28 * x)
        parts.append(place(ball((0.072, 0.03, 0.064), scute), (x * 0.15, 0.085, z * 0.13), tilt))
    for side in (-1, 1):
        parts += [
            _fin(0.26, hide, (0.14, 0.02, 0.15 * side), (0, -80 * side, 0)),
            _fin(0.16, hide, (-0.18, 0.02, 0.1 * side), (0, -145 * side, 0)),
            _eye(0.017, (0.36, 0.095, 0.045 * side)),
        ]
    return place(group(*parts, sea.wash(0.27, 0.22)), turn=(0, -150, 0))


def leaping_fish() -> Solid:
    scales, fins = paint("#ff7428", 0.8, 0.45), paint("#ffb838", 0.5, 0.45)
    body = ball((0.4, 0.3, 0.16), scales)
    parts = [body, _eye(0.055, (0.22, 0.06, 0.11))]
    for x, half_height in ((0.07, 0.27), (-0.16, 0.25)):
        stripe = [(x - 0.05 * (1 - y**2), y * half_height) for y in np.linspace(-1, 1, 7)]
        parts.append(tube(draped(stripe, body) * (1, 1, 0.85), 0.045, WHITE))
    for at, angle in (((-0.33, 0, 0), 145), ((-0.33, 0, 0), 215), ((0.08, 0.2, 0), 135)):
        parts.append(_fin(0.36, fins, at, (90, 0, angle)))
    return place(group(place(group(*parts), turn=(0, 0, 25))), turn=(-50, 0, 0))
