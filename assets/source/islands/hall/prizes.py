"""What arrives in the palace's garden: five prizes, and the rainbow on its crystal fountain."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, tube
from assets.source.dioramas.hall import flowers
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import light, paint
from assets.source.dioramas.pond.water import ripples
from assets.source.dioramas.space.outpost import hoop
from assets.source.emblems.forms import HEART, arc, around, drum, plump_star, slab, stroke
from assets.source.islands.hall import garden, glazing, palace, waters
from assets.source.islands.hall.glazing import ENAMEL, GOLD, MARBLE
from assets.source.islands.hall.palace import UP

VELVET = paint("#e82848", 0.2, 0.34)
PEARL = ("#f0c8b8", "#fff0e0", "#ffffff")
RAINBOW = ("#f83848", "#ff8c20", "#ffdc30", "#40cc58", "#28a8f8", "#8858f0")


def rose_arch() -> Solid:
    """A bower of roses over a seat."""
    line = glazing.arch(0.5, 1.45)
    parts = [
        stroke(line, 0.05, MARBLE),
        place(ball((0.36, 0.07, 0.18), VELVET, 4), (0, 0.26, 0.05)),
        place(box((0.38, 0.1, 0.17), MARBLE), (0, 0.1, 0.05)),
        place(slab(HEART * 0.6, 0.03, 0.03, GOLD), (0, 0.55, -0.1)),
        place(slab(HEART * 0.46, 0.03, 0.02, VELVET), (0, 0.56, -0.07)),
    ]
    legs = [(side * 0.5, y) for side in (-1, 1) for y in (0.15, 0.42, 0.68)]
    for number, (x, y) in enumerate((*legs, *arc(0.5, 0, 180, (0, 0.95))[::2], (-0.5, 0.95))):
        colours = (flowers.RED_ROSE, garden.PINK_ROSE, flowers.CREAM_ROSE)[number % 3]
        parts += [
            place(plants.clump(0.14, garden.BOX, 0.11), (x, y, 0)),
            place(flowers.rose(colours), (x, y + 0.05, 0.11), (50, 0, 0), 0.125),
        ]
    return group(*parts)


def harp() -> Solid:
    neck = np.array(((-0.42, 1.6), (-0.15, 1.72), (0.12, 1.3), (0.42, 1.3), (0.55, 1.42)))
    strings = [
        stroke([(x, 0.25 + (x + 0.3) * 1.35), (x, np.interp(x, *neck.T))], 0.013, garden.PLUMAGE)
        for x in np.linspace(-0.28, 0.32, 6)
    ]
    frame = group(
        stroke([(-0.4, 0.2), (-0.42, 1.6)], (0.08, 0.05, 0.07), GOLD),
        stroke(neck, (0.08, 0.07, 0.06), GOLD),
        stroke([(-0.28, 0.22), (0.53, 1.35)], (0.15, 0.07), ENAMEL),
        stroke([(-0.2, 0.15), (0.6, 1.33)], (0.1, 0.05), GOLD),
        place(ball(0.12, VELVET), (-0.42, 1.72, 0)),
        *strings,
    )
    return group(
        place(drum(0.56, 0.07, MARBLE), (0, 0.07, 0)),
        place(drum(0.46, 0.03, VELVET), (0, 0.15, 0)),
        place(frame, (0.05, 0.02, 0.1), (-14, 0, 0)),
    )


def swan_boat() -> Solid:
    """A great swan with a canopy on its back. It heads west."""
    poles = [tube([(0.3, 0.3, 0), (0.3, 1.15, 0)], 0.022, GOLD) for _ in range(4)]
    canopy = group(
        around(poles, UP),
        place(drum(0.3, 0.08, VELVET), (0, 0.46, 0)),
        hoop(0.31, 0.035, 0.5, GOLD),
        place(glazing.dome(glazing.CUPOLA, 0.4, 10, (glazing.RUBY, PEARL), GOLD), (0, 1.15, 0)),
    )
    return group(
        place(garden.swan(), scale=(-2.1, 2.1, 2.1)),
        place(canopy, (0.15, 0, 0)),
        place(glazing.finial(0.26), (-0.64, 1.5, 0)),
        place(ripples(0.62), scale=(1.35, 1, 0.9)),
    )


def _songbird(colour: str) -> Solid:
    feathers = paint(colour, 0.3, 0.42)
    return group(
        ball((0.15, 0.13, 0.12), feathers),
        place(ball(0.1, feathers), (0.09, 0.15, 0)),
        tube([(-0.1, 0, 0), (-0.3, 0.1, 0)], (0.06, 0.025), feathers),
        tube([(0.18, 0.15, 0), (0.25, 0.14, 0)], (0.03, 0.008), garden.BILL),
        place(ball(0.02, garden.INK), (0.11, 0.19, 0.085)),
    )


def aviary() -> Solid:
    profile = [(0.56, 0.2), (0.56, 1.1), (0.48, 1.4), (0.28, 1.62), (0.04, 1.7)]
    return group(
        place(drum(0.68, 0.1, MARBLE), (0, 0.1, 0)),
        place(drum(0.57, 0.03, ENAMEL), (0, 0.21, 0)),
        glazing.bars(glazing.turned(profile, 10).swapaxes(0, 1)[:-1], 0.02, GOLD),
        hoop(0.57, 0.04, 0.24, GOLD),
        place(glazing.dome(glazing.ONION, 0.46, 12, (glazing.AMBER, PEARL), GOLD), (0, 1.35, 0)),
        hoop(0.57, 0.035, 1.1, GOLD),
        tube([(-0.5, 0.42, 0.2), (0.5, 0.42, 0.2)], 0.025, plants.BARK),
        place(_songbird("#f83848"), (-0.22, 0.56, 0.22), scale=1.1),
        place(_songbird("#ffd828"), (0.24, 0.56, 0.22), scale=(-1.1, 1.1, 1.1)),
        place(_songbird("#38a0f8"), (0.6, 1.25, 0.15)),
    )


def _pony(saddle: str) -> Solid:
    coat, trim = garden.PLUMAGE, paint(saddle, 0.6, 0.4)
    legs = [
        tube([(x, 0, 0), (x * 1.7, -0.1, 0), (x * 1.5, -0.22, 0)], 0.035, coat)
        for x in (-0.13, 0.13)
    ]
    return group(
        ball((0.21, 0.11, 0.1), coat),
        tube([(0.13, 0.03, 0), (0.2, 0.3, 0), (0.32, 0.18, 0)], (0.075, 0.065, 0.05), coat),
        tube([(0.05, 0.1, 0), (0.15, 0.3, 0)], 0.045, GOLD),
        tube([(-0.2, 0.05, 0), (-0.3, 0.06, 0), (-0.32, -0.1, 0)], 0.035, GOLD),
        place(ball((0.09, 0.1, 0.112), trim), (-0.02, 0.03, 0)),
        tube([(0, -0.4, 0), (0, 1.15, 0)], 0.02, GOLD),
        *legs,
    )


def carousel() -> Solid:
    ponies = [place(_pony(colour), (0, 0.58, 0.82), scale=1.1) for colour in RAINBOW]
    bulbs = [place(ball(0.06, light("#fff0b8")), (1.02, 1.72, 0)) for _ in range(24)]
    roof = ((1, 0), (0.74, 0.22), (0.38, 0.46), (0.08, 0.85))
    return group(
        place(drum(1.15, 0.08, MARBLE), (0, 0.08, 0)),
        place(drum(1.04, 0.04, ENAMEL), (0, 0.18, 0)),
        hoop(1.05, 0.035, 0.2, GOLD),
        place(drum(0.28, 0.8, VELVET), (0, 0.95, 0)),
        around(ponies, UP),
        around(bulbs, UP),
        place(glazing.dome(roof, 1, 12, (glazing.RUBY, PEARL), GOLD), (0, 1.8, 0)),
    )


def rainbow_fountain() -> Solid:
    """It stands on the plinth in the lagoon."""
    bowl = glazing.turned(((0.14, 0.45), (0.5, 0.62), (0.68, 0.85)), 12)
    shards = [
        place(palace.shard(0.13, 0.7, jewel), (0.17, 0.8, 0), (0, 0, -28))
        for jewel in glazing.JEWELS
    ]
    bands = [
        stroke(arc(1.5 - 0.095 * band, 0, 180), 0.062, paint(colour, 0.3, 0.55))
        for band, colour in enumerate(RAINBOW)
    ]
    parts = [
        place(group(*bands), (0, 0.35, -0.25), (-30, 0, 0), (1, 1.18, 1)),
        lathe([(0.4, 0.1), (0.16, 0.3), (0.16, 0.5)], GOLD),
        glazing.panes(bowl, (glazing.AQUA,)),
        glazing.bars(bowl[-1:], 0.045, GOLD),
        place(drum(0.63, 0.01, paint("#60dcf0", 0.6, 0.45)), (0, 0.83, 0)),
        waters.veil(((0.68, 0.84), (0.84, 0.8), (0.9, 0.04))),
        around(shards, UP),
        place(palace.shard(0.22, 1.25, palace.DIAMOND), (0, 0.8, 0)),
        place(plump_star(GOLD), (0, 2.1, 0.05), (-35, 0, 0), 0.36),
    ]
    for side in (-1, 1):
        for x, z in (*outlines.circle(5) * (0.24, 0.14), (0, 0)):
            puff = ball(0.17, garden.PLUMAGE)
            parts.append(place(puff, (side * 1.27 + x, 0.36 - abs(x) * 0.6, z - 0.15)))
    return group(*parts)
