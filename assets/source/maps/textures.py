"""What the ground and its cliffs are made of. Ramps run from shade to sun."""

from collections.abc import Callable

import numpy as np

from assets.source.backdrops.air import Ramp
from assets.source.backdrops.lighting import Field, bell, blend, ease, noise, ramp

from .survey import SQUASH, Cells, X, Y, bricks, cells, mottle, relief

Face = Callable[[Field], Field]
"""A cliff's colours, from each pixel's distance below its lip."""

GRASS = ("#17604a", "#2c9440", "#62c038", "#a4dc44", "#e8f684")
SAND = ("#a86848", "#e0a464", "#f8d28c", "#ffeab4", "#fffae0")
SEA = ("#123c9c", "#146cc8", "#14a8dc", "#40dcdc", "#c4fce8")
TIMBER = ("#48203a", "#8c4830", "#cc8444", "#f0b468", "#ffe4a8")
GILT = ("#6c3018", "#c07818", "#f8b82c", "#ffe070", "#fffbd8")


def turf(colours: Ramp, seed: float = 0) -> Field:
    blades = noise(X / 2.6, Y / 7, 1) - 0.5
    patches = ease(mottle(85, seed + 9) + blades * 0.13, 0.5, 0.56)
    hummocks = relief(mottle(150, seed, 1) * 85)
    tone = 0.4 + 0.2 * mottle(260, seed) + 0.085 * patches + 0.17 * hummocks + 0.075 * blades
    return ramp(tone, *colours)


def sand(colours: Ramp) -> Field:
    ripples = np.sin(Y / 2.6 + X / 14 + mottle(70) * 16) * ease(mottle(120, 5), 0.4, 0.7)
    return ramp(0.5 + 0.22 * mottle(110) + 0.04 * ripples + 0.06 * mottle(2.5, 0, 1), *colours)


def water(colours: Ramp, depth: Field | float) -> Field:
    x, y = X + mottle(34, 3) * 30, Y + mottle(34, 8) * 20
    net = ease(cells(x / 58, y / 30).edge, 0.07, 0) * ease(mottle(130, 2), 0.3, 0.75)
    colour = ramp(0.7 - 0.42 * depth + 0.16 * (mottle(170) - 0.5) + 0.13 * net, *colours)
    return blend(colour, "#ffffff", 0.7 * ease(noise(x / 17, y / 2.6), 0.93, 0.97))


def paved(colours: Ramp, stones: Cells, size: float = 1, joint: float = 0.3) -> Field:
    """Bevelled stones. `size` turns their `edge` into pixels."""
    edge = stones.edge * size
    tone = 0.56 + 0.2 * stones.luck + 0.2 * relief(ease(edge, 0, 3.5) * 2.4)
    return ramp(tone - joint * ease(edge, 1.5, 0.2) + 0.1 * (mottle(60) - 0.5), *colours)


def cobbles(colours: Ramp, size: float, joint: float = 0.3) -> Field:
    return paved(colours, cells(X / size, Y * SQUASH / size), size * 0.8, joint)


def crag(colours: Ramp, wide: float = 52, tall: float = 78) -> Face:
    """Rock that has split into pillars."""

    def face(drop: Field) -> Field:
        rock = cells((X + mottle(40) * 12) / wide, (Y + mottle(50, 4) * 16) / tall)
        facets = relief(np.minimum(rock.edge, 0.14) * wide * 1.1)
        strata = noise(X / 90, (drop + rock.luck * 40) / 6, 2) - 0.5
        tone = 0.46 + 0.2 * rock.luck + 0.24 * facets - 0.2 * rock.u + 0.13 * strata
        return ramp(tone - 0.3 * ease(rock.edge, 0.04, 0), *colours)

    return face


def masonry(colours: Ramp, wide: float, tall: float) -> Face:
    return lambda drop: paved(colours, bricks(X, drop, wide, tall)) * 0.92


def glassy(colours: Ramp) -> Face:
    """Deep water, cut through."""

    def face(drop: Field) -> Field:
        rays = noise((X + drop * 0.4) / 16, Y * 0, 2) * ease(drop, 60, 0)
        beads = cells(X / 30, Y / 30)
        bubbles = bell(np.hypot(beads.u, beads.v) - beads.luck * 0.12, 0.03) * (beads.luck > 0.6)
        return ramp(0.46 - drop / 150 + 0.26 * rays + 0.4 * bubbles, *colours)

    return face


def footpath(colours: Ramp) -> Callable[[Field, Field], Field]:
    """Trodden earth with a few pebbles."""

    def paving(along: Field, beside: Field) -> Field:
        grit = cells(X / 17, Y / 13)
        pebbles = ease(np.hypot(grit.u, grit.v), 0.3, 0.12) * (grit.luck > 0.7)
        ruts = noise(along / 40, beside / 5, 2) * 0.16 - (beside / 44) ** 2
        return ramp(0.6 + ruts + 0.3 * relief(pebbles * 2.5) - 0.12 * pebbles, *colours)

    return paving
