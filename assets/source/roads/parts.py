"""The parts of a tile: its block, its ground, its road and its kerbs. The road is at y = 0."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, dyed, group, mesh, place, skin
from assets.source.dioramas.kit.paints import DYED, UNLIT, ramp
from assets.source.dioramas.kit.roles import Model
from assets.source.dioramas.pond.shapes import mixed, sheet
from assets.source.emblems.forms import arc, oblong
from assets.source.roads import plan
from assets.source.roads.plan import COUNT, INLAND, ROAD_HALF_WIDTH, Kerb, Plan, X, Z, eased

GLOSSY = replace(DYED, roughness=0.35, coat=0.55, glow=0.32)
GROUND_LEVEL = -0.05
RIM_TOP = -0.014
FOOT = -0.2
KERB_END = 0.482
ROAD_SHADE = "#b08c90"
GROUND_SHADE = "#6070a8"
SHADOW_REACH = (7, 5)
"""How many rows and columns of the grid a painted shadow falls over."""
LARGE_CLEARING = 0.105

Ornament = tuple[Model, float]
"""A model, and the radius of the ground that it needs."""


@dataclass(frozen=True)
class Look:
    """What one place's tiles are made of."""

    tile: Callable[[Plan], Solid]
    bridge: Model
    well: str
    """The colour of the floor under the tiles."""
    large: Sequence[Ornament] = ()
    small: Sequence[Ornament] = ()


def block(colours: Sequence[str], grain: float = 0, material: Material = GLOSSY) -> Solid:
    """A tray with a plump rim, dyed from its foot to its crown, with that much grain round it."""
    radius = plan.RIM_WIDTH / 2
    crown = arc(1, 0, 180) * (-radius, 0.036) + (radius, RIM_TOP - 0.036)
    side = [(0, y) for y in np.linspace(FOOT + 0.04, RIM_TOP - 0.05, 8)]
    profile = np.array([(0.03, FOOT), (0.008, FOOT + 0.015), *side, *crown, (2 * radius, -0.09)])
    rings = []
    for inset, y in profile:
        half_side = plan.HALF_SIDE - inset
        outline = oblong(half_side, half_side, plan.CORNER - inset) * (1, -1)
        rings.append(np.insert(outline, 1, y, axis=1))
    heights = np.interp(profile[:, 1], (FOOT, RIM_TOP - 0.04, RIM_TOP), (0, 0.55, 0.92))
    streaks = plan.noise(60, 7)[: len(rings), : len(rings[0])]
    return dyed(skin(rings, material), ramp(heights[:, None] + grain * streaks, colours))


def _surface(
    heights: Points, colours: Points, is_kept: NDArray[np.bool_], material: Material
) -> Solid:
    """The part of the grid that is kept, raised and dyed."""
    corners = np.arange(COUNT**2).reshape(COUNT, COUNT)[:-1, :-1][is_kept[:-1, :-1]]
    faces = corners[:, None] + np.array((0, COUNT, COUNT + 1, 1))
    vertices = np.dstack((X, heights, Z)).reshape(-1, 3)
    return dyed(mesh(vertices, faces.tolist(), material), colours)


def _toward_light(values: Points) -> Points:
    """Each point's value is that of the point, behind it and to its left, which shades it."""
    rows, columns = SHADOW_REACH
    return np.pad(values, ((rows, 0), (columns, 0)), mode="edge")[:COUNT, :COUNT]


def _shaded(colours: Points, shares: Points, shade: str) -> Points:
    return mixed(colours, colours * ramp(shares, [shade]), shares)


def shore(tile: Plan) -> Points:
    """How far each point of the ground is from the rim or a kerb."""
    return np.asarray(np.minimum(INLAND, tile.across - 0.265))


def ground(
    tile: Plan, colours: Points, heights: Points | float = 0, material: Material = UNLIT
) -> Solid:
    """What fills the tray beside the road."""
    is_kept = (INLAND > -0.02) & (tile.across > ROAD_HALF_WIDTH - 0.02)
    shaded = _shaded(colours, 0.7 * eased(_toward_light(shore(tile)), 0.025, -0.01), GROUND_SHADE)
    return _surface(np.full_like(X, GROUND_LEVEL) + heights, shaded, is_kept, material)


def road(
    tile: Plan, colours: Points, heights: Points | float = 0, shadow: str = ROAD_SHADE
) -> Solid:
    """A slab that lies over the rim, is rounded at its ends, and is shaded along its kerbs."""
    reach = np.maximum(np.abs(X), np.abs(Z))
    end = np.clip((reach - plan.ROAD_END) / 0.022 + 1, 0, 1)
    drop = 0.04 * (1 - np.sqrt(1 - end**2))
    shade = 0.3 * eased(tile.across, 0.1, 0.215) + 0.5 * eased(
        _toward_light(tile.across), 0.18, 0.215
    )
    if tile.is_bridged:
        shade = shade + 1.1 * eased(np.abs(Z - 0.02), 0.42, 0.12)
    return _surface(heights - drop, _shaded(colours, shade, shadow), tile.across < 0.214, UNLIT)


def rounded_off(from_end: Points, over: float) -> Points:
    """The girth, from 0 to 1, of something whose ends are rounded over that length."""
    return np.asarray(np.sqrt(1 - (1 - np.minimum(from_end / over, 1)) ** 2))


def rail(
    kerb: Kerb,
    radii: tuple[float, float],
    colours: Sequence[str],
    girth: Points | float = 1,
    tint: Points | float = 0,
    material: Material = GLOSSY,
    squareness: float = 2,
) -> Solid:
    """A round-ended bar of that half width and half height, which is palest on top.

    Along its length it swells by `girth`, and `tint` moves it along its colours.
    """
    angles = np.linspace(0, 2 * np.pi, 25)
    section = np.array((np.sin(angles), -np.cos(angles)))
    aside, up = section / np.linalg.norm(section, ord=squareness, axis=0)
    swell = (girth * rounded_off(kerb.from_joint(kerb.length), 0.03))[:, None]
    x, z = kerb.points.T[..., None] + kerb.sideways.T[..., None] * swell * aside * radii[0]
    shares = 0.2 + 0.55 * up.clip(0) ** 2 * swell + np.reshape(tint, (-1, 1))
    return sheet(x, swell * up * radii[1], z, ramp(shares, colours), material)


def at_each(spots: Points, y: float, model: Model) -> Solid:
    """A model of its own at each x and z."""
    return group(*(place(group(model()), (x, y, z)) for x, z in spots))


def squared(solid: Solid) -> Solid:
    """Stretched so that a cell is square under the dioramas' camera, and lowered to hide less."""
    return place(group(solid), scale=(1, 0.8, 1.25))


def whole(look: Look, tile: Plan) -> Solid:
    """A tile with its ornaments, and its bridge if it has one."""
    parts = [look.tile(tile)]
    for index, (x, z, radius) in enumerate(tile.clearings()):
        is_large = index == 0 and radius > LARGE_CLEARING
        if ornaments := look.large if is_large else look.small:
            model, needs = ornaments[(tile.number + tile.number // 3 + index) % len(ornaments)]
            size = min(radius * 1.1, 0.18 if is_large else 0.085) / needs
            parts.append(place(group(model()), (x, GROUND_LEVEL + 0.004, z), scale=size))
    if tile.is_bridged:
        parts.append(look.bridge())
    return group(*parts)
