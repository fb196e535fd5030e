"""What is the same in every world, so that it is known at once: the gate's door, and a bridge."""

import math
from collections.abc import Sequence

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector, ball, box, group, lathe, mesh, place, tube
from assets.source.dioramas.kit.paints import BRASS, dimmed, light, paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import arc, plump_star, slab, stroke

GATE_LEAN = -26
"""A gate leans back by this much, or its front would hardly be seen."""
DOOR_HALF_WIDTH = 0.17
DOOR_SHOULDER = 0.25
BRIDGE_HALF_LENGTH = 0.7
BRIDGE_HEIGHT = 0.42
"""The game lifts Pip over a bridge by these measures too."""
BRIDGE_HALF_WIDTH = 0.23
ARCH_HALF_WIDTH = 0.37
ARCH_HEIGHT = 0.37
ARCH_SPLAY = 0.13
"""How far the feet of an arch stand out, so that it shows from above."""
RAIL_HEIGHT = 0.12
PLANK_BREADTH = 2.5
"""How many times as broad as thick a plank is."""
PLANK_BOW = 0.1


def gate_door(is_open: bool) -> Solid:
    """A golden arch under a star, which faces south. Open, it is full of light."""
    width = DOOR_HALF_WIDTH
    opening = np.array([(width, 0), *arc(width, 0, 180, (0, DOOR_SHOULDER)), (-width, 0)])
    if is_open:
        glows = (("#ffa818", 1), ("#ffd850", 0.8), ("#fffbd8", 0.55))
        filling = [
            place(slab(opening, 0.01, 0.005, light(colour)), (0, 0, 0.02 * (1 - size)), scale=size)
            for colour, size in glows
        ]
    else:
        filling = [slab(opening, 0.01, 0.005, paint("#40200c"))]
        for x, top in ((-0.105, 0.37), (0, 0.41), (0.105, 0.37)):
            plank = box((0.048, top / 2, 0.02), paint("#b4642c", glow=0.4), 0.015)
            filling.append(place(plank, (x, top / 2, 0.01)))
        filling.append(place(ball(0.032, BRASS), (0.08, 0.19, 0.04)))
    return group(
        *filling,
        stroke(opening * (1.14, 1.05), 0.04, BRASS),
        place(plump_star(BRASS), (0, DOOR_SHOULDER + width + 0.1, 0.07), scale=0.19),
    )


def leaning(*parts: Solid) -> Solid:
    """A gate's parts, built upright with the door's sill at the origin, as they stand in a room."""
    return place(group(*parts), (0, 0.02, 0.24), (GATE_LEAN, 0, 0))


def lantern(frame: Material) -> Solid:
    """A lit lantern, a quarter of a room tall, which stands at the origin."""
    glass = place(ball((0.075, 0.085, 0.075), light("#ffd468"), 3), (0, 0.11, 0))
    foot = lathe([(0.08, 0), (0.09, 0.03), (0, 0.035)], frame)
    roof = lathe([(0, 0.17), (0.11, 0.17), (0.04, 0.23), (0, 0.26)], frame)
    return place(group(glass, foot, roof, lamp_mark((0, 0.11, 0))), turn=(-22, 0, 0))


def deck_height(x: float) -> float:
    """The height of a bridge's deck, that far from its middle."""
    return BRIDGE_HEIGHT * math.cos(x / BRIDGE_HALF_LENGTH * math.pi / 2)


def _deck_half_width(x: float) -> float:
    """A deck swells at its crown, to show its hump from above, and flares at its feet."""
    return BRIDGE_HALF_WIDTH * (0.91 + 0.09 * math.cos(x / 0.45 * math.pi))


def _deck_edge(x: float, side: int, above: float = 0) -> Vector:
    return x, deck_height(x) + above, side * _deck_half_width(x)


def _plank(x: float, material: Material) -> Solid:
    """A plank that is bowed away from the crown, and is darker the lower it lies."""
    slope = math.atan2(deck_height(x + 0.01) - deck_height(x - 0.01), 0.02)
    breadth = PLANK_BREADTH / math.cos(slope)
    bow = PLANK_BOW * x / breadth
    path = [(bow * (0.6 - z * z), 0, z * _deck_half_width(x)) for z in np.linspace(-1, 1, 5)]
    brightness = 0.7 + 0.5 * (deck_height(x) / BRIDGE_HEIGHT) ** 3
    plank = tube(path, 0.024, dimmed(material, brightness))
    return place(plank, (x, deck_height(x), 0), (0, 0, math.degrees(slope)), (breadth, 1, 1))


def _bridge_side(side: int, rail: Material, knob: Material) -> Solid:
    """A wall with an arch through it, under a handrail."""
    archway = arc(1, 0, 180) * (ARCH_HALF_WIDTH, ARCH_HEIGHT)
    arch = [
        (x, y, side * (_deck_half_width(x) + 0.015 + ARCH_SPLAY * (1 - y / ARCH_HEIGHT)))
        for x, y in archway
    ]
    along = np.linspace(0.98, -0.98, len(arch)) * BRIDGE_HALF_LENGTH
    beam = [_deck_edge(x, side) for x in along]
    wall = mesh(
        np.array([*arch, *beam]),
        [(n, n + 1, len(arch) + n + 1, len(arch) + n) for n in range(len(arch) - 1)],
        rail,
    )
    handrail = [_deck_edge(x, side, RAIL_HEIGHT) for x in along * 0.88]
    parts = [wall, tube(arch, 0.04, knob), tube(beam, 0.036, rail), tube(handrail, 0.03, rail)]
    for x, radius in ((-0.6, 0.052), (-0.22, 0.036), (0.22, 0.036), (0.6, 0.052)):
        top = _deck_edge(x, side, RAIL_HEIGHT + 0.035)
        parts += [tube([_deck_edge(x, side), top], 0.028, rail), place(ball(radius, knob), top)]
    return group(*parts)


def arched_bridge(planks: Sequence[Material], rail: Material, knob: Material) -> Solid:
    """A humped deck of planks between two rails. The planks take their materials in turn."""
    places = np.linspace(-0.9, 0.9, 11) * BRIDGE_HALF_LENGTH
    deck = [_plank(x, planks[number % len(planks)]) for number, x in enumerate(places)]
    return group(*deck, *(_bridge_side(side, rail, knob) for side in (-1, 1)))
