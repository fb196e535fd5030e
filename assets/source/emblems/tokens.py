"""What is collected or placed in play: stars, the maze's jewel and Slide's tiles."""

from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material, Tones
from assets.source.blender.solids import (
    Solid,
    ball,
    bevelled,
    cushion,
    group,
    mesh,
    place,
    skin,
    torus,
)
from assets.source.emblems import paints
from assets.source.emblems.forms import STAR, arc, oblong, pad, plump_star, rim, slab, stroke
from assets.source.emblems.glyphs import glyph

SOCKET_RIM = Material(Tones("#f4d8a4", "#dcb478", "#e8c890", "#f8e0b0", "#fff0cc"), 0.7, 0, 0.56)
SOCKET_FLOOR = replace(
    SOCKET_RIM, tones=Tones("#c89c60", "#c89c60", "#d4ac70", "#e4c690", "#ecd4a4")
)
JEWEL = Material(Tones("#ff90d8", "#b8006c", "#f82098", "#ff48ac", "#ffb8e4"), coat=0.3, glow=0.6)
JEWEL_FACETS = 8
GLINT = replace(WHITE, glow=0.9)


def star() -> Solid:
    return plump_star(paints.YELLOW)


def star_socket() -> Solid:
    def ring(scale: float, z: float) -> outlines.Points:
        return np.column_stack((STAR * scale, np.full(len(STAR), z)))

    lip = [ring(0.95 + 0.05 * x, 0.025 * z) for x, z in outlines.circle(24)[:14]]
    floor = [ring(0.785 + 0.12 * x, -0.07 * z) for x, z in outlines.circle(32)[:9]]
    return group(skin(lip, SOCKET_RIM), skin([*floor, ring(0, -0.07)], SOCKET_FLOOR))


def jewel() -> Solid:
    """A brilliant, standing on its point."""
    count = JEWEL_FACETS
    across, deep = outlines.circle(2 * count).T
    ring = np.column_stack((across, np.zeros(2 * count), -deep))
    table = ring[::2] * 0.33 + (0, 0.38, 0)
    girdle = ring[1::2] * 0.55 + (0, 0.13, 0)
    pavilion = ring[::2] * 0.3 + (0, -0.22, 0)
    point = 3 * count
    faces = [list(range(count))]
    for here in range(count):
        beside = (here + 1) % count
        faces.append([here, count + here, beside])
        faces.append([beside, count + here, count + beside])
        faces.append([count + here, 2 * count + beside, count + beside])
        faces.append([count + here, 2 * count + here, 2 * count + beside])
        faces.append([2 * count + here, point, 2 * count + beside])
    corners = np.vstack((table, girdle, pavilion, (0, -0.5, 0)))
    return group(
        bevelled(mesh(corners, faces, JEWEL), 0.014), place(sparkle(), (0.33, 0.37, 0.5), scale=0.3)
    )


def sparkle() -> Solid:
    return cushion(outlines.rounded(outlines.star(4, 0.62, 0.17), 0.012), 0.08, GLINT)


def nail() -> Solid:
    return group(
        torus(0.43, 0.07, paints.STEEL),
        ball((0.42, 0.42, 0.24), paints.STEEL),
        place(stroke([(-0.15, -0.15), (0.15, 0.15)], 0.06, paints.matt(paints.NAVY)), (0, 0, 0.2)),
    )


def tile(material: Material) -> Solid:
    return pad((0.5, 0.5, 0.19), material, 0.17)


def number_tile(number: int, material: Material) -> Solid:
    return group(tile(material), place(glyph(str(number), WHITE), (0, 0, 0.2), scale=0.64))


def star_tile() -> Solid:
    return group(tile(paints.BLUE), place(star(), (0, -0.02, 0.2), scale=0.7))


def landscape() -> Solid:
    """A square picture, in low relief, of the sun over two hills."""

    def hill(left: float, right: float, top: float, material: Material) -> Solid:
        middle = (left + right) / 2
        slopes = outlines.smoothed([(right, -0.3), (middle, top), (left, -0.3)], 3)
        return slab([(left, -0.38), (right, -0.38), *slopes], 0.05, 0.04, material)

    return group(
        slab(oblong(0.42, 0.42, 0.04), 0.03, 0.02, paints.matt(paints.SKY)),
        place(ball((0.135, 0.135, 0.07), paints.YELLOW), (0.19, 0.2, 0.04)),
        place(hill(-0.38, 0.2, 0.28, paints.TEAL), (0, 0, 0.02)),
        place(hill(-0.16, 0.38, 0, paints.GREEN), (0, 0, 0.055)),
    )


def picture_tile() -> Solid:
    """A jigsaw piece that shows the sun over a hill."""
    outline = outlines.rounded(
        [
            *(
                (-0.4, -0.4),
                (0.4, -0.4),
                (0.4, -0.06),
                *arc(0.145, -135, 135, (0.55, 0.04)),
                (0.4, 0.14),
            ),
            *((0.4, 0.4), (0.1, 0.4), *arc(0.145, -45, 225, (0, 0.55)), (-0.1, 0.4), (-0.4, 0.4)),
            *((-0.4, 0.14), *arc(0.135, 130, -130, (-0.27, 0.04)), (-0.4, -0.06)),
        ],
        0.005,
        200,
    )
    slopes = outlines.smoothed([(0.36, -0.16), (0.14, 0.02), (-0.14, -0.2), (-0.36, -0.2)], 3)
    return group(
        slab(outline, 0.08, 0.02, paints.SKY),
        place(rim(outline, 0.042, paints.POLISHED_GOLD), scale=(1, 1, 2.8)),
        place(
            slab([(-0.36, -0.36), (0.36, -0.36), *slopes], 0.04, 0.03, paints.GREEN), (0, 0, 0.07)
        ),
        place(ball((0.125, 0.125, 0.06), paints.YELLOW), (0.13, 0.19, 0.08)),
    )
