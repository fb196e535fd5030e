"""The sea: its waves, its shallows and foam, and the marks on its surface."""

import itertools
import math
from collections.abc import Sequence
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, dyed, group, place, skin, tube
from assets.source.dioramas.kit import grounds
from assets.source.dioramas.kit.paints import UNLIT, paint, ramp
from assets.source.dioramas.kit.roles import GROUND_SIDE

DEPTH = 0.36
"""How far the water lies below the deck."""
WATER = ("#0874b8", "#0894c8", "#0cb0d4", "#30ccdc", "#a0f4f4")
WATER_POINTS = 384
WAVES_ACROSS = 8
FOAM = paint("#e8fcff", glow=0.5)
SPRAY = paint("#90e4f8", glow=0.45)
WASH = ("#e0fcffff", "#b8f8f8c0", "#60e8ec70", "#50e0e860", "#a0f4f878", "#48d8e820", "#40d0e800")
LAGOON = ("#ffffffff", "#c8fcecf0", "#80f0dcd0", "#58e8dcb8", "#40dcdc70", "#30d0e000")


def _netted_light() -> Points:
    """The wavering net of light on water: 1 on its lines, and 0 between them."""
    places = np.indices((WATER_POINTS, WATER_POINTS)).T / WATER_POINTS - 0.5
    places += 0.05 * (np.dstack([grounds.noise(WATER_POINTS, 7) for _axis in "zx"]) - 0.5)
    nearness = []
    for seed in grounds.scattered(1, WAVES_ACROSS)[:, ::2]:
        offsets = ((places - seed + 0.5) % 1 - 0.5) * (1.35, 0.85) * WAVES_ACROSS
        nearness.append(np.exp(-9 * np.linalg.norm(offsets, axis=2)))
    return np.asarray(2 * (1 - np.max(nearness, axis=0) / np.sum(nearness, axis=0)))


def water() -> Solid:
    net = _netted_light()
    brightness = grounds.noise(WATER_POINTS, 4)
    swell = 0.2 + 0.24 * grounds.noise(WATER_POINTS, 2.5) + 0.1 * grounds.noise(WATER_POINTS, 16, 3)
    lines = 0.1 * net + np.clip((net - 0.68) * 4, 0, 1) * 0.3 * brightness**2
    glints = np.clip((grounds.noise(WATER_POINTS, 46, 3) * brightness - 0.66) * 7, 0, 0.6)
    return grounds.field(GROUND_SIDE, ramp(swell + lines + glints, WATER))


def shallows() -> Solid:
    """The quay's dark reflection, and pale water round that."""
    colours = (
        "#105880ff",
        "#1888a8c0",
        "#50e0e078",
        *(f"#40e4dc{a:02x}" for a in range(96, -1, -16)),
    )
    return group(grounds.halo(0.75, 1.42, -DEPTH, colours, wobble=0.3))


def surf() -> Solid:
    """The froth along the foot of the quay."""
    froth = []
    for x in np.linspace(-0.7, 0.7, 15):
        radii = uniform(0.055, 0.09), 0.025, uniform(0.035, 0.06)
        froth.append(place(ball(radii, FOAM), (x, 0, uniform(0, 0.04))))
    for _bubble in range(4):
        at = uniform(-0.5, 0.5), 0, uniform(0.13, 0.22)
        froth.append(place(ball((uniform(0.015, 0.04), 0.008, 0.014), FOAM), at))
    return group(*froth)


def _afloat(solid: Solid) -> Solid:
    """What lies in the surface, and so casts no shadow."""
    solid.visible_shadow = False
    solid.visible_diffuse = False
    return solid


def wash(across: float, deep: float, reach: float = 0.2, colours: Sequence[str] = WASH) -> Solid:
    """The foam and rings round an oval with those radii, which fade out over `reach`."""
    circle = outlines.circle(96)
    wavering = 0.82 + 0.36 * grounds.noise(len(circle), 4)[0, :, None]
    shares = np.linspace(1, 0, 25)
    ovals = [circle * (np.array((across, deep)) + reach * share * wavering) for share in shares]
    rings = [np.insert(oval, 1, 0.004, axis=1) for oval in (*ovals, circle * 0)]
    return _afloat(dyed(skin(rings, UNLIT), ramp(np.repeat((*shares, 0), len(circle)), colours)))


def ripple() -> Solid:
    rings = [("#b0f4ff00", f"#c8f8ff{alpha}", "#b0f4ff00") for alpha in ("c0", "80", "40")]
    return wash(0.05, 0.01, 0.22, list(itertools.chain.from_iterable(rings)))


def crests() -> Solid:
    """Two wavelets with white tops."""
    parts = []
    for x, z, size in ((-0.05, -0.08, uniform(0.18, 0.22)), (0.12, 0.1, uniform(0.11, 0.14))):
        shares = np.linspace(-1, 1, 13)
        peaks = 0.3 * np.abs(np.sin(shares * math.pi * 1.5))
        path = np.column_stack((shares, 0 * shares, peaks)) * size + (x, 0.012, z)
        parts.append(_afloat(tube(path, (0.003, 0.014, 0.016, 0.014, 0.003), FOAM)))
    return group(*parts)


def shoal() -> Solid:
    """The dark shapes of fish under the surface."""
    dark = paint("#0c60ac")
    fish = []
    for x, z in ((0.12, 0), (-0.06, -0.13), (-0.12, 0.1), (0.06, 0.19)):
        body = _afloat(ball((0.075, 0.004, 0.03), dark))
        fins = [
            place(_afloat(ball((0.035, 0.003, 0.012), dark)), (-0.09, 0, 0.016 * s), (0, 40 * s, 0))
            for s in (-1, 1)
        ]
        fish.append(place(group(body, *fins), (x, 0.006, z), (0, uniform(10, 35), 0)))
    return group(*fish)
