"""The hall's resident: a mouse who is a glazier, in an apron and spectacles, with a window."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, group, place, torus, tube
from assets.source.bosses.face import SIDES
from assets.source.bosses.trimmings import flipped
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, rim, slab, stroke
from assets.source.hero.materials import soften
from assets.source.residents import figure
from assets.source.residents.face import Face, faced
from assets.source.residents.moods import Mood
from assets.source.residents.tailoring import cloth, patch

FUR = Material(Tones("#dcc4e8", "#7c68a8", "#a490c4", "#c8b8dc", "#ece0f4"), 0.6, 0, 0.54)
PINK = Material(Tones("#ffb8c0", "#e06888", "#f488a0", "#ffacb8", "#ffd4d4"), 0.55, 0.1, 0.55)
APRON = cloth(paints.TEAL)
FACE = Face("#3c2450", "#9850e0", "#ff80a0", "#fff4f8d0", (172, -10), (290, 165), 200, 80)
TAIL = ((-0.1, 0.1), (-0.3, 0.03), (-0.43, 0.12), (-0.41, 0.26), (-0.32, 0.25), (-0.34, 0.18))


def _spectacles() -> Solid:
    rims = [
        place(torus(0.098, 0.011, GOLD), (0.12 * side, 0, 0), (0, 10 * side, 0)) for side in SIDES
    ]
    bridge = place(stroke(arc(0.028, 20, 160), 0.009, GOLD), (0, 0.005, 0.018))
    return place(group(*rims, bridge), (0, 0.007, 0.225))


def _head(mood: Mood) -> Solid:
    snout = place(ball((0.075, 0.05, 0.09), FUR), (0, -0.095, 0.175))
    head = faced(figure.skull(FUR, snout), FUR, FACE, mood)
    parts = [
        head,
        _spectacles(),
        figure.stuck_on(ball((0.033, 0.026, 0.026), paints.PINK), head, 0, -0.085),
    ]
    for side in SIDES:
        ear = group(soften(ball((0.125, 0.125, 0.02), PINK)), soften(torus(0.125, 0.028, FUR)))
        x, y = (0.235, 0.245) if mood is Mood.HAPPY else (0.265, 0.21)
        parts.append(place(ear, (x * side, y, -0.02), (0, -10 * side, 0)))
        for rise in 0.005, -0.03:
            whisker = (
                (0.11, -0.125 + rise / 3, 0.22),
                (0.18, -0.115 + rise / 2, 0.22),
                (0.25, -0.12 + rise, 0.2),
            )
            parts.append(tube(flipped(whisker, side), (0.005, 0.003), WHITE))
    for x in -0.04, 0, 0.04:
        parts.append(
            soften(
                tube(
                    ((0, 0.21, 0.06), (x / 2, 0.26, 0.07), (x + 0.02, 0.29 - abs(x) / 2, 0.07)),
                    (0.026, 0.008),
                    FUR,
                )
            )
        )
    return figure.on_neck(mood, *parts)


def _apron(wearer: Solid) -> Solid:
    half = ((0.15, 0.1), (0.19, 0.2), (0.11, 0.26), (0.09, 0.39))
    pocket = ((-0.06, 0.125), (0.06, 0.125), (0.075, 0.195), (-0.075, 0.195))
    trim = cloth(paints.CREAM)
    return group(
        patch(np.vstack((half, flipped(half[::-1], -1))), wearer, APRON, trim),
        patch(pocket, wearer, cloth(paints.ORANGE), trim, 0.022),
    )


def _window() -> Solid:
    """A small arched window of stained glass."""
    outline = outlines.rounded([(-0.09, 0), (0.09, 0), *arc(0.09, 0, 180, (0, 0.17))], 0.004)
    middle = (0, 0.125)
    panes = (
        (((-0.09, 0), (0, 0), middle, (-0.09, 0.125)), paints.BLUE),
        (((0, 0), (0.09, 0), (0.09, 0.125), middle), paints.RED),
        ((middle, (0.09, 0.125), *arc(0.09, 0, 90, (0, 0.17))), paints.GREEN),
        ((middle, *arc(0.09, 90, 180, (0, 0.17)), (-0.09, 0.125)), paints.PURPLE),
    )
    leads = (((0, 0), (0, 0.26)), ((-0.09, 0.125), (0.09, 0.125)))
    window = group(
        *(slab(corners, 0.004, 0.002, paint) for corners, paint in panes),
        *(stroke(lead, 0.009, GOLD) for lead in leads),
        rim(outline, 0.015, GOLD),
        place(ball((0.04, 0.04, 0.02), paints.YELLOW), (*middle, 0)),
    )
    return place(window, (0.345, 0.02, 0.08), (-6, -14, 0))


def model(mood: Mood) -> Solid:
    body = figure.body(FUR)
    tail = stroke(outlines.smoothed(TAIL, 1), (0.024, 0.018, 0.011), PINK)
    arms = figure.arms(mood, FUR, PINK)
    return figure.whole(
        mood, body, _apron(body), tail, figure.feet(PINK), arms, _head(mood), _window()
    )
