"""The woodland's resident: a mother hedgehog in a shawl, with her hoglet."""

import numpy as np

from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import Solid, ball, group, lathe, place, skin
from assets.source.bosses.face import SIDES
from assets.source.emblems import paints
from assets.source.emblems.forms import around
from assets.source.hero.materials import soften
from assets.source.residents import figure
from assets.source.residents.face import Face, faced
from assets.source.residents.moods import Mood
from assets.source.residents.tailoring import cloth, hem

FUR = Material(Tones("#ffd8a8", "#d88c50", "#f0b478", "#ffd8a4", "#fff0cc"), 0.6, 0, 0.55)
SPINE = Material(Tones("#c06830", "#54200c", "#7c3814", "#a85824", "#d88c44"), 0.5, 0.15, 0.52)
PALE_SPINE = Material(Tones("#e08840", "#703010", "#a05020", "#cc7c34", "#f4b060"), 0.5, 0.15, 0.52)
SHAWL = Material(Tones("#ff6888", "#980c48", "#c81c58", "#f03c70", "#ff80a0"), 0.7, 0, 0.5)
DRESS = cloth(paints.TEAL)
LACE = cloth(paints.CREAM)
FACE = Face("#50200c", "#c87020", "#ff7c70", "#fff8e8a0", (165, 0), mouth_width=85)
SPINE_PROFILE = ((0, -0.4), (0.45, -0.2), (0.42, 0.3), (0.07, 1), (0, 1))


def _spines(radius: float, depth: float, count: int, spread: float, material: Material) -> Solid:
    """A fan of spines round the origin, to `spread` degrees on each side of straight up."""
    return group(
        *(
            place(
                group(
                    place(soften(lathe(SPINE_PROFILE, material)), (0, radius, depth), scale=0.12)
                ),
                turn=(0, 0, turn),
            )
            for turn in np.linspace(-spread, spread, count)
        )
    )


def _head(mood: Mood) -> Solid:
    snout = place(ball((0.075, 0.055, 0.1), FUR), (0, -0.08, 0.18))
    head = faced(figure.skull(FUR, snout), FUR, FACE, mood)
    ears = [
        place(
            group(
                soften(ball((0.056, 0.056, 0.03), FUR)),
                place(ball((0.032, 0.032, 0.015), cloth(paints.PINK)), (0, 0, 0.02)),
            ),
            (0.235 * side, 0.15, 0.12),
        )
        for side in SIDES
    ]
    fringe = [
        place(soften(lathe(SPINE_PROFILE, PALE_SPINE)), (x, y, z), (20, 0, -x * 260), 0.1)
        for x, y, z in ((0, 0.19, 0.16), (-0.075, 0.205, 0.125), (0.075, 0.205, 0.125))
    ]
    return group(
        head,
        *ears,
        *fringe,
        figure.stuck_on(ball((0.036, 0.028, 0.028), paints.INK), head, 0, -0.068),
        place(ball((0.33, 0.31, 0.14), SPINE), (0, 0.01, -0.08)),
        _spines(0.24, 0.04, 12, 100, PALE_SPINE),
        _spines(0.295, -0.06, 15, 126, SPINE),
    )


def _daisy() -> Solid:
    petals = [place(ball((0.022, 0.034, 0.012), LACE), (0, 0.04, 0)) for _ in range(7)]
    return group(around(petals), place(ball(0.024, paints.YELLOW), (0, 0, 0.005)))


def _shawl() -> Solid:
    """It lies over both shoulders, hangs in two points, and is edged with bobbles."""
    bearings = np.radians(np.linspace(0, 360, 72, endpoint=False))
    from_front = np.degrees(np.minimum(bearings, 2 * np.pi - bearings))
    edge = np.interp(from_front, (0, 22, 60, 90, 180), (0.33, 0.17, 0.28, 0.285, 0.2))
    rings = []
    for share in np.linspace(0, 1, 12):
        heights = edge + (0.43 - edge) * share
        radii = np.interp(heights, (0.19, 0.3, 0.37, 0.43), (0.25, 0.25, 0.22, 0.13))
        rings.append(
            np.column_stack((radii * np.sin(bearings) * 1.16, heights, radii * np.cos(bearings)))
        )
    return group(
        soften(skin(rings, SHAWL)),
        hem(rings[0], 0.013, SHAWL),
        *(
            place(ball(0.018, LACE), np.add(spot, (0, -0.016, 0.005)).tolist())
            for spot in rings[0][1:]
        ),
        place(ball((0.032, 0.032, 0.022), GOLD), (0, 0.34, 0.245)),
    )


def _hoglet(mood: Mood) -> Solid:
    baby = group(
        figure.body(FUR),
        figure.feet(FUR),
        figure.arms(mood, FUR, FUR),
        figure.on_neck(mood, _head(mood)),
    )
    return place(baby, (0.37, 0.01, 0.2), (0, -10, 0), 0.33)


def model(mood: Mood) -> Solid:
    return figure.whole(
        mood,
        figure.body(DRESS),
        place(_spines(0.2, -0.08, 13, 122, SPINE), (0, 0.24, 0)),
        _shawl(),
        figure.feet(PALE_SPINE),
        figure.arms(mood, FUR, FUR),
        figure.on_neck(mood, _head(mood), place(_daisy(), (-0.16, 0.235, 0.17), (-10, -15, 0))),
        _hoglet(mood),
    )
