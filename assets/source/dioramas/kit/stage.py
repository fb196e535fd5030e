"""Lights a diorama's models by one sun, and renders each with its shadow."""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

import bpy
import numpy as np
from PIL import Image, ImageFilter, ImageOps

from assets.source.blender import finish, studio
from assets.source.blender.materials import linear
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, Vector, group, mesh, place
from assets.source.blender.studio import Bounds
from assets.source.dioramas.kit.paints import paint

PITCH = math.degrees(math.asin(0.8))
"""How far the camera looks down. A room is then 5 wide by 4 deep, and heights are drawn at 0.6."""
LEAN = 28
"""How far the whole stage is tipped toward the key light, so that it falls on tops, not fronts."""
TO_SCREEN = np.array(((1, 0), (0, 0.6), (0, -0.8)))
SUN = (-0.75, 1.1, 0.5)
SHADOW_SUN = (-0.85, 1.25, -0.62)
"""Shadows are cast from behind, or they would fall where they cannot be seen."""
SHADOW_COLOUR = "#483c80"
SHADOW_DETAIL = 48
SHADOW_SPREAD = 0.3
OUTLINE_COLOUR = "#3c1830"
SAMPLES = 8
MARGIN = 0.03
LAMP = "lamp-mark"


class Sprite(NamedTuple):
    picture: Image.Image
    bounds: Bounds
    """What it covers on screen, in rooms from the model's origin, with y upward."""


class Shot(NamedTuple):
    """All that is rendered of one model."""

    body: Sprite
    shadow: Sprite | None = None
    """The colours by which the ground under the model is multiplied."""
    lamps: tuple[Points, ...] = ()
    """Where on screen it glows by night."""
    frames: int = 1
    """How many frames of a motion the body's picture holds, side by side."""


def lamp_mark(at: Vector) -> Solid:
    """Marks a point of a model, such as a lantern, round which the game draws a glow by night."""
    mark = place(group(), at)
    mark.name = LAMP
    return mark


def _parts(solid: Solid) -> list[Solid]:
    return [part for part in (solid, *solid.children_recursive) if part.type in ("MESH", "CURVE")]


def _vertices(solid: Solid) -> Points:
    """Every vertex of a model, where it stands."""
    graph = bpy.context.evaluated_depsgraph_get()
    found = []
    for part in _parts(solid):
        vertices = part.evaluated_get(graph).to_mesh().vertices
        local = np.empty(3 * len(vertices))
        vertices.foreach_get("co", local)
        matrix = np.array(part.matrix_world)
        found.append(local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    return np.vstack(found)


def _bounds_of(points: Points, margin: float, detail: int) -> Bounds:
    """What some points cover on screen, with a margin, out to whole pixels."""
    on_screen = points @ TO_SCREEN
    left, bottom = np.floor((on_screen.min(axis=0) - margin) * detail) / detail
    right, top = np.ceil((on_screen.max(axis=0) + margin) * detail) / detail
    return left, bottom, right, top


def _floor() -> Solid:
    corners = np.array(((-9.0, 0, -9), (-9, 0, 9), (9, 0, 9), (9, 0, -9)))
    return mesh(corners, [(0, 1, 2, 3)], paint("#a89070"))


def _clear() -> None:
    studio.empty("#c4d8ff", 0.4)


def _daylight() -> list[Solid]:
    sun = studio.add_lamp("SUN", SUN, 2.1)
    sun.data.color = linear("#fff0d4")[:3]
    sun.data.angle = math.radians(16)
    sun.visible_glossy = False
    highlight = studio.add_softbox((-9, 9, 5), 5200, 13, 8)
    highlight.visible_diffuse = False
    return [sun, highlight]


def _render(solids: list[Solid], bounds: Bounds, detail: int, samples: int = SAMPLES) -> Sprite:
    """Render these solids and lamps, and leave them as they were."""
    tipped = place(group(*solids), turn=(LEAN, 0, 0))
    width = round((bounds[2] - bounds[0]) * detail)
    picture = studio.render(bounds, width, samples, PITCH - LEAN)
    bpy.data.objects.remove(tipped)
    return Sprite(picture, bounds)


def _standing_body(solid: Solid, detail: int) -> Sprite:
    """Render a model on a floor that hides all of it that is lower."""
    bounds = _bounds_of(np.maximum(_vertices(solid), (-9, 0, -9)), MARGIN, detail)
    floor = _floor()
    floor.is_holdout = True
    helpers = [floor, *_daylight()]
    body = _render([solid, *helpers], bounds, detail)
    for helper in helpers:
        bpy.data.objects.remove(helper)
    return body._replace(picture=finish.crisped(body.picture))


def _shadow(solid: Solid) -> Sprite:
    """Render a model's shadow on bare ground, with the shade round its foot."""
    points = np.maximum(_vertices(solid), (-9, 0, -9))
    cast = points - np.outer(points[:, 1] / SHADOW_SUN[1], SHADOW_SUN)
    bounds = _bounds_of(np.vstack((points * (1, 0, 1), cast)), SHADOW_SPREAD, SHADOW_DETAIL)
    for part in _parts(solid):
        part.visible_camera = False
    floor = _floor()
    floor.is_shadow_catcher = True
    sun = studio.add_lamp("SUN", SHADOW_SUN, 2.6)
    sun.data.angle = math.radians(18)
    caught = _render([solid, floor, sun], bounds, SHADOW_DETAIL, 3 * SAMPLES).picture
    depth = caught.getchannel("A").filter(ImageFilter.GaussianBlur(0.7))
    depth = depth.point(lambda alpha: (alpha - 14) * 1.2)  # or its faint edge would show as a box
    return Sprite(ImageOps.colorize(depth, "white", SHADOW_COLOUR), bounds)


def _lamps() -> tuple[Points, ...]:
    bpy.context.view_layer.update()
    marks = [solid for solid in bpy.data.objects if solid.name.startswith(LAMP)]
    return tuple(np.array(mark.matrix_world.translation) @ TO_SCREEN for mark in marks)


def shoot(model: Callable[[], Solid], detail: int, outline: bool = False) -> Shot:
    """Render a model that stands on the floor. What is in play has a thin `outline`."""
    _clear()
    solid = group(model())
    lamps = _lamps()
    body = _standing_body(solid, detail)
    if outline:
        body = body._replace(picture=finish.outlined(body.picture, OUTLINE_COLOUR, 1.2))
    return Shot(body, _shadow(solid), lamps)


def shoot_wall(model: Callable[[], Solid], heading: Vector, detail: int) -> Shot:
    """Render a wall that runs along `heading`."""
    _clear()
    wall = group(model())
    body = _standing_body(wall, detail)
    place(
        wall, scale=[1 + 0.2 * along for along in heading]
    )  # shadows must overlap to show no join
    return Shot(body, _shadow(wall))


def shoot_loose(model: Callable[[], Solid], detail: int) -> Shot:
    """Render a model with no floor and no shadow."""
    _clear()
    solid = model()
    bounds = _bounds_of(_vertices(solid), MARGIN, detail)
    return Shot(_render([solid, *_daylight()], bounds, detail))


def shoot_icon(model: Callable[[], Solid], side: int) -> Shot:
    """Render a model to fill a square, with an outline."""
    inner = side * 15 // 16
    picture = shoot_loose(model, 2 * side).body.picture
    picture = ImageOps.pad(picture.crop(picture.getbbox()), (inner, inner))
    picture = finish.outlined(ImageOps.expand(picture, side // 32), OUTLINE_COLOUR, side / 160)
    return Shot(Sprite(picture, (-0.5, -0.5, 0.5, 0.5)))


def shoot_tile(model: Callable[[], Solid], side: int, detail: int) -> Shot:
    """Render a square of ground among eight copies of itself, so that it repeats with no seam."""
    _clear()
    solid = group(model())
    square = bpy.data.collections.new("square")
    for part in (solid, *solid.children_recursive):
        square.objects.link(part)
        bpy.context.scene.collection.objects.unlink(part)
    copies = []
    for x, z in itertools.product((-side, 0, side), repeat=2):
        copy = place(group(), (x, 0, z))
        copy.instance_type = "COLLECTION"
        copy.instance_collection = square
        copies.append(copy)
    sun, highlight = _daylight()
    bpy.data.objects.remove(highlight)  # it would shine more on one side than on the other
    bounds = (-side / 2, -side * 0.4, side / 2, side * 0.4)
    tile = _render([*copies, sun], bounds, detail)
    return Shot(tile._replace(picture=tile.picture.convert("RGB")))
