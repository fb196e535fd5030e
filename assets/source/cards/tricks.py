"""Still lifes of the maze's tricks."""

from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, box, cushion, group, lathe, place, torus
from assets.source.cards.scenery import WATER, ground, shore
from assets.source.emblems import paints
from assets.source.emblems.devices import keyhole
from assets.source.emblems.forms import arc, around, disc, drum, stroke
from assets.source.emblems.tokens import sparkle, star

BRIDGE_RADIUS = 1.3
ICE = Material(Tones("#a0f4ff", "#0868d8", "#1090f0", "#30b8fc", "#c0f4ff"))


def _key() -> Solid:
    """An upright key, about one unit high."""
    gold = paints.POLISHED_GOLD
    return group(
        place(torus(0.17, 0.075, gold), (0, 0.3, 0)),
        stroke([(0, 0.1), (0, -0.48)], 0.066, gold),
        *(stroke([(0, y), (0.17, y)], 0.058, gold) for y in (-0.42, -0.25)),
    )


def magic_hat() -> Solid:
    crown = [(0, 0), (0.42, 0), (0.42, 0.12), (0.42, 0.5), (0.5, 0.8)]
    hat = group(
        lathe(crown, paints.PURPLE),
        place(drum(0.485, 0.11, paints.RED), (0, 0.56, 0)),
        place(
            torus(0.6, 0.17, replace(paints.PURPLE, coat=0.35)),
            (0, 0.8, 0),
            (90, 0, 0),
            (1, 1, 0.42),
        ),
        place(drum(0.47, 0.01, paints.matt(paints.NAVY)), (0, 0.8, 0)),
    )
    return group(
        hat,
        place(_key(), (-0.24, 1.2, 0.1), (-15, 0, 20), 0.95),
        place(star(), (0.42, 1.3, 0.1), (-15, 0, -14), 0.62),
    )


def doors() -> Solid:
    opening = [(0.42, -0.55), *arc(0.42, 0, 180, (0, 0.2)), (-0.42, -0.55)]
    planks = ((-0.26, 0.5), (0, 0.6), (0.26, 0.5))
    return group(
        stroke(opening, 0.115, paints.STEEL),
        *(
            place(box((0.128, (top + 0.58) / 2, 0.06), paints.RED), (x, (top - 0.58) / 2, 0))
            for x, top in planks
        ),
        place(box((0.6, 0.075, 0.22), paints.STEEL, 0.07), (0, -0.61, 0.02)),
        place(disc(0.2, 0.04, GOLD), (-0.03, 0.02, 0.08)),
        place(keyhole(), (-0.03, 0.03, 0.12), scale=0.7),
        place(_key(), (0.5, -0.2, 0.4), (0, 20, -28), 0.95),
    )


def _railing() -> Solid:
    feet = arc(BRIDGE_RADIUS, 43, 137)[[0, 4, 7, 11]]
    return group(
        stroke(arc(BRIDGE_RADIUS, 43, 137, (0, 0.36)), 0.075, paints.RED),
        stroke(arc(BRIDGE_RADIUS - 0.04, 38, 142), 0.09, paints.RED),
        *(stroke([(x, y), (x, y + 0.44)], 0.07, paints.RED) for x, y in feet),
        *(place(ball(0.1, GOLD), (x, y + 0.53, 0)) for x, y in feet),
    )


def bridge() -> Solid:
    planks = [
        place(
            group(place(box((0.125, 0.05, 0.46), paints.matt(paints.WOOD)), (0, BRIDGE_RADIUS, 0))),
            turn=(0, 0, lean),
        )
        for lean in np.linspace(-48, 48, 9)
    ]
    span = group(*planks, *(place(_railing(), (0, 0, z)) for z in (-0.46, 0.46)))
    return group(
        ground(shore(1.1, 6, 0.04), 0, 0.1, WATER),
        *(place(ball((0.36, 0.2, 0.72), paints.GRASS, 2.6), (x, 0, 0)) for x in (-1, 1)),
        place(span, (0, -0.66, 0)),
    )


def pinwheel() -> Solid:
    blade = outlines.rounded([(0, 0), (0.4, 0.16), (0.42, 0.44), (0, 0.78)], 0.022)
    sails = (paints.RED, paints.YELLOW, paints.GREEN, paints.PURPLE, paints.ORANGE)
    gusts = (
        [(-0.95, -0.72), *arc(0.13, 90, -150, (-0.3, -0.85))],
        [(-1.1, -0.5), (-0.62, -0.5)],
    )
    return group(
        place(stroke([(0, 0), (0.2, -1.05)], 0.07, paints.WOOD), (0, 0, -0.15)),
        around([place(cushion(blade, 0.13, paint), turn=(0, -14, 0)) for paint in sails]),
        place(ball(0.13, WHITE), (0, 0, 0.14)),
        *(stroke(gust, 0.06, paints.SKY) for gust in gusts),
    )


def _snowflake() -> Solid:
    def arm() -> Solid:
        twigs = [stroke([(0, 0.25), (x, 0.37)], 0.045, WHITE) for x in (-0.13, 0.13)]
        return group(stroke([(0, 0), (0, 0.48)], 0.052, WHITE), *twigs)

    return around([arm() for _ in range(6)])


def ice() -> Solid:
    return group(
        ground(shore(0.8, 5, 0.06), -0.44, 0.045, WATER),
        ball(0.5, ICE, 6),
        place(_snowflake(), (0, 0, 0.5), scale=0.72),
        place(ball(0.21, ICE, 6), (0.72, -0.24, 0.2), (0, 40, 0)),
        place(sparkle(), (0.46, 0.48, 0.55), (0, 20, 0), 0.36),
    )


def _portal(material: Material, whirl: Material) -> Solid:
    """A ring of stones on a step, round a whirl of light."""
    turns = np.linspace(0, 1, 10)
    spiral = np.column_stack((np.cos(turns * 3.2), np.sin(turns * 3.2))) * (0.42 * turns)[:, None]
    stones = [place(ball((0.2, 0.115, 0.14), paints.STEEL, 3.5), (0, 0.52, 0)) for _ in range(9)]
    return group(
        around(stones),
        disc(0.5, 0.02, paints.matt(material)),
        around([stroke(spiral, (0.07, 0.06, 0.025), whirl) for _ in range(4)]),
        place(sparkle(), (0, 0, 0.1), scale=0.42),
        place(box((0.46, 0.075, 0.22), paints.STEEL, 0.07), (0, -0.6, 0)),
    )


def portals() -> Solid:
    return group(
        place(
            _portal(paints.ORANGE, paints.YELLOW),
            (0.56, 0.16, -0.5),
            (6, -18, 0),
            (0.72, 0.86, 0.8),
        ),
        place(_portal(paints.PURPLE, paints.PINK), (-0.2, -0.1, 0.1), (6, 16, 0), (0.92, 1.1, 1)),
    )
