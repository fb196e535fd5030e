"""What swims in the pond: koi and a turtle."""

import math
from collections.abc import Sequence
from random import uniform
from typing import NamedTuple

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, group, place
from assets.source.dioramas.kit.paints import paint, ramp
from assets.source.dioramas.pond.lilies import PETAL
from assets.source.dioramas.pond.shapes import GLAZED, mixed, polar, sheet
from assets.source.dioramas.pond.water import ripples

EYE = paint("#20142c", shine=1)
UNDER_WATER = ("#28a8ac",)
SWIMMING_HEIGHT = 0.13
"""A koi is modelled this far over the water, so that its shadow seems to fall on the pond's bed."""
KOI_LENGTH = 0.78
KOI_BEND = 1.1
"""The radians through which its spine turns."""
SKIN = paint("#98cc58", shine=0.2)


class Breed(NamedTuple):
    """A koi's colours."""

    ground: str
    patches: Sequence[str]
    """Three of them, from head to tail."""
    fins: str


KOHAKU = Breed("#fff8f0", ("#f43018", "#f43818", "#f44818"), "#fff4ec")
SANKE = Breed("#fff8f0", ("#f43018", "#302848", "#f45018"), "#fff4ec")
ORENJI = Breed("#ff6c14", ("#fff4e4", "#ff4c10", "#fff4e4"), "#ffc898")


def _fin(length: float, spread: float, colour: str, fork: float = 0) -> Solid:
    """A sheer, ribbed fan that opens westward from the origin."""
    outward = np.linspace(0, 1, 8)[:, None]
    across = np.linspace(-1, 1, 41)[None, :]
    edge = (1 - 0.45 * across**6) * (1 - fork * np.exp(-((across / 0.4) ** 2)))
    reach = outward * length * edge
    sheerness = outward * (0.75 + 0.25 * np.cos(across * 14))
    dye = ramp(sheerness, (colour + "ff", colour + "98"))
    x, z = -reach * np.cos(across * spread), reach * np.sin(across * spread)
    return sheet(x, np.zeros_like(x), z, dye, PETAL)


def _on_koi(back: Points | float, aside: Points | float) -> tuple[Points, Points]:
    """The x and z of a point that share of the way from nose to tail, and that far to one side."""
    angle = (back - 0.5) * KOI_BEND
    radius = KOI_LENGTH / KOI_BEND
    return -(radius + aside) * np.sin(angle), (radius + aside) * np.cos(angle) - radius


def _koi(breed: Breed) -> Solid:
    """A koi that heads east."""
    shares, angles = polar(64, 40)
    back = shares**1.5
    girth = 0.112 * np.sqrt(np.abs(np.sin(back**0.62 * math.pi * 0.985))) * (1.12 - 0.5 * back**1.5)
    up, aside = -np.cos(angles), np.sin(angles)
    colours = ramp(up * back, (breed.ground,))
    for middle, patch in zip((0.13, 0.42, 0.72), breed.patches, strict=True):
        ragged = 0.16 * np.sin(back * 38 + aside * 5) + 0.1 * np.sin(aside * 9 + middle * 20)
        distance = np.hypot(
            (back - middle) / (0.08 + middle * 0.08), (aside - uniform(-0.3, 0.3)) / 0.85
        )
        colours = mixed(colours, ramp(back, (patch,)), (1 - distance + ragged) * 9)
    colours = mixed(colours, ramp(back, UNDER_WATER), (0.45 - up) * 0.6 + 0.12 * back)
    x, z = _on_koi(back, girth * aside)
    parts = [sheet(x, girth * up * 0.75, z, colours, GLAZED)]

    def fitted(part: Solid, share: float, offset: float, y: float, turn: float) -> Solid:
        east, south = _on_koi(share, offset)
        heading = turn - math.degrees((share - 0.5) * KOI_BEND)
        return place(part, (float(east), y, float(south)), (0, heading, 0))

    parts.append(fitted(_fin(0.33, 0.72, breed.fins, 0.42), 0.93, 0, 0, -12))
    for side in (-1, 1):
        parts.append(fitted(_fin(0.21, 0.55, breed.fins), 0.24, side * 0.08, 0, side * 55))
        parts.append(fitted(_fin(0.12, 0.5, breed.fins), 0.6, side * 0.06, 0, side * 40))
        parts.append(fitted(ball(0.019, EYE), 0.09, side * 0.068, 0.045, 0))
    return place(group(*parts), (0.1, SWIMMING_HEIGHT, 0.08))


def koi(breed: Breed, heading: float) -> Solid:
    rings = place(ripples(0.16, 2, 0.1), (0.36, 0, -0.05))
    return place(group(_koi(breed), rings), turn=(0, heading, 0))


def circling_koi() -> Solid:
    pair = [
        place(group(place(group(_koi(breed)), (0, 0, 0.3), scale=1.15)), turn=(0, heading, 0))
        for breed, heading in ((KOHAKU, 30), (ORENJI, 210))
    ]
    return group(*pair, ripples(0.74))


def _shell() -> Solid:
    """A dome of seven plates."""
    shares, angles = polar(44, 120)
    x, z = np.sin(shares * math.pi / 2) * np.array((np.cos(angles), np.sin(angles)))
    plates = np.append(0.68 * np.exp(1j * np.arange(6) * math.tau / 6), 0)
    distances = np.sort(np.abs((x + 1j * z)[..., None] - plates))
    swell = np.clip(
        np.minimum(distances[..., 1] - distances[..., 0], (0.8 - shares) * 1.5) * 5, -1, 1
    )
    y = 0.15 * np.cos(shares * math.pi / 2) + 0.014 * np.abs(swell)
    dye = ramp(np.abs(swell) ** 0.6, ("#f4dc84", "#7c5020", "#b47830"))
    return sheet(x * 0.25, y + 0.02, z * 0.21, dye, GLAZED)


def turtle() -> Solid:
    parts = [_shell(), place(ball((0.1, 0.07, 0.082), SKIN), (0.31, 0.07, 0))]
    for side in (-1, 1):
        parts += [
            place(ball((0.12, 0.025, 0.05), SKIN), (0.14, 0.02, side * 0.23), (0, side * -110, 0)),
            place(ball((0.08, 0.025, 0.042), SKIN), (-0.2, 0.02, side * 0.17), (0, side * 40, 0)),
            place(ball(0.019, EYE), (0.35, 0.115, side * 0.046)),
        ]
    parts.append(place(ball((0.06, 0.02, 0.022), SKIN), (-0.28, 0.02, 0)))
    return place(group(*parts, ripples(0.42)), turn=(0, -140, 0))
