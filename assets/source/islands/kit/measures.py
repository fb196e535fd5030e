"""How large a model is, and what each sprite covers of the picture."""

import math
import random
from functools import partial

import bpy
import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place
from assets.source.islands.kit import view
from assets.source.islands.kit.island import Beacon, Island, Piece
from assets.source.islands.kit.view import Box, Pixel

MARGIN = 4
SHADOW_MARGIN = (10, 0, 30, 14)
"""The room that a sprite's shadow has: to its left, over it, to its right and under it."""


def vertices_of(solid: Solid) -> Points:
    """Every vertex of a model, where it stands."""
    graph = bpy.context.evaluated_depsgraph_get()
    found = []
    for part in (solid, *solid.children_recursive):
        if part.type in ("MESH", "CURVE"):
            vertices = part.evaluated_get(graph).to_mesh().vertices
            local = np.empty(3 * len(vertices), dtype=np.float32)
            vertices.foreach_get("co", local)
            matrix = np.array(part.matrix_world)
            found.append(local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    return np.vstack(found)


def beacon_piece(beacon: Beacon, is_lit: bool) -> Piece:
    return Piece(partial(beacon.model, is_lit), beacon.at, beacon.scale)


def stand(piece: Piece) -> Solid:
    """Build a piece, always alike, on y = 0 and where it is seen in the picture."""
    random.seed(0)
    return place(group(piece.model()), tuple(view.to_model(piece.at, 0)), scale=piece.scale)


def box_of(piece: Piece) -> Box:
    """What a piece's sprite covers, with its shadow. Its sides are even numbers of pixels."""
    solid = stand(piece)
    points = vertices_of(solid)
    bpy.data.batch_remove([solid, *solid.children_recursive])
    margins = np.full(4, MARGIN)
    if not piece.is_aloft:
        points = points[points[:, 1] > -0.02]
        margins += SHADOW_MARGIN
    pixels = view.to_pixels(points)
    low, high = pixels.min(axis=0) - margins[:2], pixels.max(axis=0) + margins[2:]
    if piece.motion == "spin":
        reach = np.maximum(high - piece.at, piece.at - low)
        low, high = piece.at - reach, piece.at + reach
    width, height = (2 * math.ceil(side / 2) for side in high - low)
    return round(low[0]), round(low[1]), width, height


def boxes_of(island: Island) -> dict[str, Box]:
    """The box of each piece, and of the beacon."""
    pieces = {**island.pieces(), "beacon": beacon_piece(island.beacon, True)}
    return {name: box_of(piece) for name, piece in pieces.items()}


def body_of(box: Box) -> Box:
    """A standing sprite's box, less the room for its shadow."""
    left, top, right, bottom = (MARGIN + margin for margin in SHADOW_MARGIN)
    return box[0] + left, box[1] + top, box[2] - left - right, box[3] - top - bottom


def figure_box(feet: Pixel) -> Box:
    """What the resident or the boss covers."""
    return feet[0] - 85, feet[1] - 190, 170, 190
