"""Digits, letters and signs, bent from tubes. Each is about one unit high."""

from assets.source.blender.materials import Material
from assets.source.blender.outlines import PointsLike
from assets.source.blender.solids import Solid, group, place
from assets.source.emblems.forms import arc, stroke

WEIGHT = 0.115
STROKES: dict[str, list[PointsLike]] = {
    "1": [[(-0.17, 0.24), (0.06, 0.4)], [(0.06, 0.4), (0.06, -0.4)]],
    "2": [[*arc(0.22, 155, -35, (0, 0.19)), (-0.22, -0.39)], [(-0.22, -0.39), (0.25, -0.39)]],
    "3": [
        arc(0.2, 150, -90, (-0.01, 0.21)) * (1.12, 1),
        arc(0.21, 90, -150, (-0.01, -0.2)) * (1.2, 1),
    ],
    "4": [[(0.1, 0.4), (-0.3, -0.17)], [(-0.3, -0.17), (0.3, -0.17)], [(0.14, 0.4), (0.14, -0.4)]],
    "5": [
        [(0.22, 0.39), (-0.17, 0.39)],
        [(-0.17, 0.39), (-0.2, 0.04)],
        [(-0.2, 0.04), *arc(0.25, 105, -140, (0, -0.16))],
    ],
    "6": [[(0.17, 0.39), (-0.08, 0.42), (-0.26, 0.18), *arc(0.245, 180, 540, (0, -0.16))]],
    "7": [[(-0.24, 0.39), (0.25, 0.39)], [(0.25, 0.39), (-0.1, -0.4)]],
    "8": [arc(0.2, -90, 270, (0, 0.22)) * (1.1, 1), arc(0.22, 90, 450, (0, -0.2)) * (1.15, 1)],
    "?": [
        [*arc(0.22, 165, -50, (0, 0.22)), (0, -0.03), (0, -0.12)],
        [(0, -0.42), (0, -0.43)],
    ],
    "+": [[(-0.3, 0), (0.3, 0)], [(0, -0.3), (0, 0.3)]],
    "-": [[(-0.3, 0), (0.3, 0)]],
    "A": [[(-0.3, -0.4), (0, 0.4)], [(0, 0.4), (0.3, -0.4)], [(-0.19, -0.18), (0.19, -0.18)]],
    "a": [arc(0.22, 0, 360, (-0.02, -0.18)), [(0.22, 0.04), (0.22, -0.4)]],
    "x": [[(-0.3, -0.3), (0.3, 0.3)], [(-0.3, 0.3), (0.3, -0.3)]],
}


def glyph(character: str, material: Material) -> Solid:
    strokes = group(*(stroke(path, WEIGHT, material) for path in STROKES[character]))
    return group(place(strokes, scale=(1, 1, 0.7)))
