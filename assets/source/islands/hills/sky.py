"""The sky round the hills, and its clouds."""

from functools import partial
from random import uniform

import numpy as np

from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, ball, group, place
from assets.source.dioramas.hills.sprigs import dome
from assets.source.dioramas.kit.paints import UNLIT, ramp
from assets.source.dioramas.pond.shapes import sheet
from assets.source.islands.kit import view
from assets.source.islands.kit.site import Site

NEAR = Material(Tones("#ccdcff", "#c0d4ff", "#d4e0ff", "#dce4fc", "#e4e8f4"), 1, 0, 0.66)
FAR = Material(Tones("#acdcff", "#acdcff", "#a8d4fc", "#a4ccf4", "#a8ccf0"), 1, 0, 0.62)
BLUES = ("#3898f0", "#50b0f8", "#6cc4fc", "#8cd8fc", "#b8e8fc")
DEPTH = -26
"""How far down the sky lies: so far that no shadow of the isles is seen on it."""
PUFFS = (
    (0, 0.2, 0, 0.72),
    (-0.8, 0, 0.1, 0.52),
    (0.8, 0.05, 0, 0.56),
    (-1.35, -0.1, 0.15, 0.33),
    (1.4, -0.1, 0.15, 0.36),
    (-0.35, -0.1, 0.55, 0.42),
    (0.4, -0.1, 0.55, 0.38),
)
"""Where each puff of a cloud is, and its radius."""
BANKS = (
    (130, 1500, 1.3), (420, 1540, 1.3), (700, 1520, 1.1), (960, 1500, 1.2), (1250, 1560, 1.2),
    (1480, 1490, 0.85), (1770, 1490, 1.25), (2060, 1545, 1.2), (2330, 1470, 1.4),
    (2390, 1330, 0.9), (0, 1400, 1), (30, 480, 0.9), (190, 360, 0.75), (2400, 500, 0.8),
    (1650, 350, 0.7), (930, 660, 0.55), (960, 1330, 0.6),
)  # fmt: skip
"""Where each near cloud is seen, and its scale."""
WISPS = (
    (300, 90, 1), (860, 50, 0.7), (1250, 100, 1), (1560, 40, 0.6), (2160, 90, 0.9),
    (2360, 190, 0.8), (20, 1180, 0.9), (2390, 880, 0.8), (1760, 1340, 0.7), (1770, 930, 0.55),
)  # fmt: skip
"""The same for each far one."""


def cloud(material: Material = NEAR) -> Solid:
    """Puffs that are melted into one."""
    puffs = []
    for *middle, radius in PUFFS:
        size = radius * uniform(0.88, 1.12)
        puffs.append((np.array(middle), size))
        puffs += [(middle + way * size * 0.7, size * uniform(0.32, 0.5)) for way in dome(8, -0.2)]
    whole = ball(1, material)
    sphere = np.array([vertex.co for vertex in whole.data.vertices])
    faces = np.array([face.vertices for face in whole.data.polygons])
    whole.data.clear_geometry()
    whole.data.from_pydata(
        np.vstack([at + sphere * size for at, size in puffs]).tolist(),
        [],
        np.vstack([faces + len(sphere) * number for number in range(len(puffs))]).tolist(),
    )
    melted = whole.modifiers.new("melt", "REMESH")
    melted.voxel_size, melted.use_smooth_shade = 0.04, True
    whole.modifiers.new("soften", "SMOOTH").iterations = 7
    return group(place(whole, scale=(1, 0.85, 0.85)))


def surround(site: Site) -> None:
    down, across = np.mgrid[-0.05:1.05:40j, -0.05:1.05:40j]
    x, y, z = np.moveaxis(
        view.to_model(np.dstack((across * view.WIDTH, down * view.HEIGHT)), DEPTH), -1, 0
    )
    sheet(x, y, z, ramp(0.8 * down + 0.3 * (1 - across) ** 2, BLUES), UNLIT).visible_diffuse = False
    far = [partial(cloud, FAR) for _ in range(2)]
    for number, (left, top, scale) in enumerate(WISPS):
        site.put(
            far[number % 2], (left, top), scale, uniform(-15, 15), DEPTH + 1
        ).visible_shadow = False
    near = [partial(cloud, NEAR) for _ in range(3)]
    for number, (left, top, scale) in enumerate(BANKS):
        site.put(near[number % 3], (left, top), scale, uniform(-15, 15), -2.2)
