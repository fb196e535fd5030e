"""What flies over the hills."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, group, place, torus, tube
from assets.source.dioramas.hills import balloons
from assets.source.dioramas.hills.balloons import LEATHER, ROPE, Pattern
from assets.source.dioramas.kit.paints import BRASS, light, paint, ramp
from assets.source.dioramas.pond.shapes import GLAZED, sheet
from assets.source.emblems.forms import disc, plump_star, slab

FLAGS = [paint(colour, glow=0.42) for colour in ("#f03838", "#ffc828", "#18b0b0", "#fff4e4")]
GORES = ("#ffc428", "#fff4e4")


def balloon(pattern: Pattern) -> Solid:
    """It leans back, to show its basket."""
    return group(place(balloons.balloon_of(pattern), turn=(-32, 0, -3)))


def pennant(number: int) -> Solid:
    return slab([(-0.07, 0), (0, -0.19), (0.07, 0)], 0.006, 0.006, FLAGS[number % len(FLAGS)])


def great_balloon() -> Solid:
    """The sheep's wish, tied down by two strings of flags. An unseen disc casts its shadow."""
    star = place(plump_star(BRASS), (0, 1.42, 0.72), (-8, 0, 0), 0.42)
    parts = [
        place(
            group(balloon(balloons.RAINBOW), place(group(star), turn=(-32, 0, -3))),
            (0, 0.12, 0),
            scale=(1.62, 1.42, 1.42),
        )
    ]
    for part in parts[0].children_recursive:
        part.visible_shadow = False
    shade = place(ball((0.7, 0.02, 0.42), LEATHER), (0, 0.12, -0.15))
    shade.visible_camera = False
    parts.append(shade)
    shares = np.linspace(0, 1, 7)[:, None]
    for side in (-1, 1):
        peg = np.array((side * 0.92, 0.1, 0.15))
        line = (
            peg
            + shares * (np.array((side * 0.3, 1, -0.4)) - peg)
            - shares * (1 - shares) * (0, 0.4, 0)
        )
        parts += [
            tube(line, 0.016, ROPE),
            tube([tuple(peg * (1, 0, 1)), tuple(peg * (1, 2, 1))], 0.045, LEATHER),
        ]
        parts += [
            place(pennant(n), tuple(at), (-30, 0, -side * 30)) for n, at in enumerate(line[1:-1])
        ]
    return group(*parts)


def _envelope() -> Solid:
    along, turns = np.linspace(0.01, np.pi - 0.01, 40)[:, None], np.linspace(0, 1, 13)[None, :]
    gores = []
    for gore in range(12):
        angles = (gore + turns) * np.pi / 6
        radii = (
            0.56
            * np.sin(along) ** 0.8
            * (1 - 0.1 * np.cos(along))
            * (0.95 + 0.05 * np.sin(turns * np.pi))
        )
        colour = ramp(np.array(0.0), (GORES[gore % 2],))
        gores.append(
            sheet(
                1.1 * np.cos(along), radii * np.sin(angles), radii * np.cos(angles), colour, GLAZED
            )
        )
    return group(*gores)


def airship() -> Solid:
    red, teal = FLAGS[0], FLAGS[2]
    fin = [(0.65, 0.3), (1, 0.62), (1.28, 0.6), (1.12, 0.05)]
    parts = [_envelope(), place(ball((0.1, 0.2, 0.2), red), (-1.05, 0, 0))]
    parts += [place(slab(fin, 0.02, 0.025, red), turn=(turn, 0, 0)) for turn in (0, 90, 180)]
    parts += [place(torus(0.52, 0.03, BRASS), (x, 0, 0), (0, 90, 0)) for x in (-0.5, 0.3)]
    parts += [
        tube([(x, -0.4, 0.2), (x * 0.8, -0.82, 0.15)], 0.018, LEATHER) for x in (-0.5, -0.1, 0.3)
    ]
    parts += [
        place(ball((0.52, 0.17, 0.2), teal, 2.8), (-0.08, -0.92, 0)),
        place(ball((0.55, 0.035, 0.23), BRASS, 2.8), (-0.08, -0.8, 0)),
        place(ball((0.04, 0.22, 0.03), FLAGS[3]), (0.53, -0.92, 0), (0, 0, -12)),
        place(group(disc(0.24, 0.03, teal), torus(0.24, 0.025, BRASS)), (-0.1, 0.02, 0.56)),
        place(plump_star(BRASS), (-0.1, 0.02, 0.61), scale=0.34),
    ]
    parts += [place(ball(0.055, light("#ffe080")), (x, -0.94, 0.18)) for x in (-0.34, -0.08, 0.18)]
    return group(place(group(place(group(*parts), (0, 0.75, 0))), turn=(-34, 0, -4)))


def swallow() -> Solid:
    navy, white = paint("#2c50a8", 0.4, 0.36), FLAGS[3]
    wing = outlines.rounded([(-0.08, 0), (0.1, 0), (0.26, 0.36), (0.02, 0.24)], 0.02)
    bird = group(
        ball((0.18, 0.075, 0.075), navy),
        place(ball((0.13, 0.055, 0.06), white), (-0.02, -0.03, 0.03)),
        place(ball(0.07, navy), (-0.17, 0.03, 0)),
        place(ball(0.045, FLAGS[0]), (-0.19, 0, 0.035)),
        tube([(-0.22, 0.03, 0), (-0.29, 0.02, 0)], (0.025, 0.005), BRASS),
        slab(wing, 0.01, 0.01, navy),
        place(slab(wing, 0.01, 0.01, navy), turn=(150, 0, 0), scale=0.8),
        *(tube([(0.12, 0, 0), (0.4, y, 0)], (0.035, 0.008), navy) for y in (-0.07, 0.07)),
    )
    return group(place(bird, turn=(-44, 0, -10)))
