"""The prizes that come to the woodland."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, cushion, group, lathe, place, torus, tube
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.dioramas.woodland import forest
from assets.source.emblems.forms import drum, plump_star, slab, stroke
from assets.source.islands.woodland import creatures, homes, timber
from assets.source.islands.woodland.timber import CREAM, DARK_WOOD, PALE_WOOD, WOOD

LEAF = ((0, 0), (0.3, 0.14), (0.38, 0.45), (0.2, 0.78), (0, 1.08), (-0.2, 0.78), (-0.38, 0.45))
TEAL = paint("#18a8a4", 0.3, 0.34)
ORANGE = paint("#f87420", glow=0.36)


def leaf(colour: str) -> Solid:
    """A veined leaf, one unit long, that stands on its stalk."""
    blade = cushion(outlines.rounded([*LEAF, (-0.3, 0.14)], 0.015), 0.04, paint(colour, 0.2, 0.4))
    veins = [stroke([(0, -0.1), (0, 0.9)], (0.025, 0.01), CREAM)]
    for y in (0.15, 0.35, 0.55):
        veins += [
            stroke([(0, y), (x * (1 - y / 2), y + 0.17)], 0.011, CREAM) for x in (-0.26, 0.26)
        ]
    return group(blade, place(group(*veins), (0, 0, 0.04)))


def _hearth() -> Solid:
    """A ring of stones between two logs."""
    parts = [drum(0.32, 0.02, DARK_WOOD)]
    for x, z in outlines.circle(10) * 0.33:
        parts.append(place(ball((0.11, 0.1, 0.1), paint("#c0b0b0"), 2.6), (x, 0.04, z)))
    for side in (-1, 1):
        parts.append(place(timber.log(0.27, 0.12), (side * 0.62, 0, -0.08), (0, side * -62, 0)))
    return group(*parts)


def campfire() -> Solid:
    """A fire on the hearth, with marshmallows toasting over it."""
    parts = [_hearth()]
    tongue = [(0, 0), (0.2, 0.06), (0.2, 0.3), (0.07, 0.6), (0, 1)]
    flames = (("#ff6818", 0, 0, 1.1), ("#ff8820", -0.12, 0.04, 0.7), ("#ff8820", 0.13, 0.04, 0.75))
    for colour, x, z, size in (*flames, ("#ffd848", 0, 0.14, 0.66)):
        parts.append(place(lathe(tongue, light(colour)), (x, 0.04, z), (-18, 0, -x * 110), size))
    for side in (-1, 1):
        parts.append(tube([(side * 0.55, 0.1, 0.3), (side * 0.36, 0.86, 0.2)], 0.014, PALE_WOOD))
        parts.append(place(drum(0.075, 0.085, CREAM), (side * 0.38, 0.78, 0.2), (0, 0, side * 15)))
    return group(*parts)


def acorn_stall() -> Solid:
    parts = [
        place(box((0.56, 0.18, 0.24), WOOD), (0, 0.18, 0.12)),
        place(box((0.62, 0.035, 0.3), PALE_WOOD, 0.03), (0, 0.39, 0.14)),
        place(homes.pumpkins(), (-0.62, 0, 0.5), scale=0.7),
        place(timber.acorn(), (0, 1.86, -0.4), (-40, 0, 12), 1.5),
    ]
    for x, colour in ((-0.38, homes.RED), (0, "#e8a038"), (0.38, "#5860d0")):
        parts.append(place(drum(0.17, 0.05, DARK_WOOD), (x, 0.46, 0.22)))
        for across, deep in (*outlines.circle(5) * 0.09, (0, 0)):
            fruit = ball(0.062, paint(colour, 0.8, 0.36))
            parts.append(place(fruit, (x + across, 0.55 if across else 0.62, 0.22 + deep)))
    for number, x in enumerate(np.linspace(-0.54, 0.54, 7)):
        stripe = tube(
            [(0, 1.42, -0.36), (0, 1.34, 0), (0, 1.14, 0.1)], 0.045, CREAM if number % 2 else ORANGE
        )
        parts.append(place(stripe, (x, 0, 0), scale=(2.2, 1, 1)))
    parts += [tube([(x, 0, -0.12), (x, 1.25, -0.2)], 0.04, DARK_WOOD) for x in (-0.54, 0.54)]
    return group(*parts)


def leaf_boat() -> Solid:
    """A walnut shell under a leaf."""
    shell = timber.bole([(0.3, -0.1), (0.44, 0.1), (0.47, 0.42)], 14)
    deck = place(drum(0.43, 0.02, WOOD), (0, 0.3, 0))
    gunwale = place(torus(0.46, 0.045, PALE_WOOD), (0, 0.42, 0), (90, 0, 0))
    ripple = place(torus(0.47, 0.03, paint("#e0ffff", glow=0.5)), (0, 0, 0.06), (90, 0, 0))
    return group(
        place(group(shell, deck, gunwale, ripple), scale=(1.25, 1, 0.62)),
        tube([(0, 0.2, 0), (0, 1.6, -0.3)], 0.025, DARK_WOOD),
        place(leaf("#f04820"), (0, 0.55, 0.03), (-14, -10, 0), (1.2, 1, 1)),
        place(slab([(0, 0.08), (0.28, 0), (0, -0.08)], 0.01, 0.01, BRASS), (0, 1.55, -0.29)),
    )


def owl_house() -> Solid:
    """An owl on the porch of a hut, which stands on a stump."""
    gable = [(-0.36, 0), (0.36, 0), (0.4, 0.55), (0, 0.95), (-0.4, 0.55)]
    hut = [slab(gable, 0.26, 0.02, CREAM), place(timber.window(0.13), (0, 0.56, 0.28))]
    for side in (-1, 1):
        for share in (0.2, 0.6, 1):
            tile = box((0.16, 0.035, 0.34), TEAL, 0.03)
            hut.append(
                place(tile, (side * 0.44 * share, 1.04 - 0.45 * share, 0), (0, 0, -side * 36))
            )
    ladder = [tube([(x, 0, 0.85), (x, 0.8, 0.5)], 0.025, PALE_WOOD) for x in (-0.42, -0.18)]
    for share in (0.2, 0.45, 0.7):
        rung = [(x, 0.8 * share, 0.85 - 0.35 * share) for x in (-0.42, -0.18)]
        ladder.append(tube(rung, 0.022, PALE_WOOD))
    return group(
        timber.bole([(0.5, 0), (0.3, 0.25), (0.32, 0.8)], 11),
        place(timber.rings(0.62), (0, 0.8, 0)),
        place(drum(0.65, 0.05, WOOD), (0, 0.76, 0)),
        place(group(*hut), (-0.1, 0.8, -0.15), (-10, 10, 0)),
        place(creatures.owl(), (0.34, 0.82, 0.34)),
        place(plants.bush(forest.RUBY), (0.42, 0, 0.4), scale=0.6),
        *ladder,
    )


def carousel() -> Solid:
    """Snails ride round under a toadstool."""
    parts = [
        drum(1.12, 0.1, TEAL),
        place(timber.rings(1.04), (0, 0.12, 0)),
        place(torus(1.12, 0.04, BRASS), (0, 0.1, 0), (90, 0, 0)),
        lathe([(0.34, 0.1), (0.2, 0.6), (0.24, 2)], CREAM),
    ]
    canopy = [
        place(homes.cap(homes.RED), scale=(1.42, 1.15, 1.3)),
        place(plump_star(BRASS), (0, 1.02, 0), (-20, 0, 0), 0.55),
    ]
    for number, (x, z) in enumerate(outlines.circle(22)):
        frill = ball((0.14, 0.12, 0.14), CREAM if number % 2 else BRASS)
        canopy.append(place(frill, (x * 1.1, -0.04, z)))
    parts.append(place(group(*canopy), (0, 1.85, -0.1), (-16, 0, 0)))
    rides = ((-0.78, 0.25, "#ffb828"), (0, 0.78, "#38a8e8"), (0.78, 0.25, "#f86880"))
    for x, z, colour in rides:
        parts.append(tube([(x, 0.1, z), (x, 1.9, z - 0.1)], 0.028, BRASS))
        parts.append(place(creatures.snail(colour), (x, 0.26, z + 0.05), (-22, x * 30, 0), 1.3))
    return group(*parts)
