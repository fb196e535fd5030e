"""The hats, as solids. Each is built about the middle of Pip's head, whose top is at 128."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assets.source.hats.shapes import (
    around,
    bearing,
    common,
    moved,
    petal,
    radius,
    star,
    streamer,
    turned,
)
from assets.source.hero.rig import BRASS, CREAM, LEATHER
from assets.source.hero.solids import (
    Array,
    Material,
    Part,
    Solid,
    above,
    column,
    ease,
    egg,
    frame,
    melted,
    mirror,
    ring,
    tube,
)

WHITE = Material(("#565a94", "#9ea8d4", "#d8e0f4", "#fafbff", "#ffffff"), 0.4)
NAVY = Material(("#0a0e38", "#14226c", "#1f3fa8", "#3266d8", "#5c96f4"), 0.5)
RED = Material(("#48061e", "#8e0c2c", "#d41c3c", "#f8444c", "#ff8a7a"), 0.5)
HUSK = Material(("#26100a", "#542a14", "#85491f", "#b0702f", "#dba255"), 0.5)
LEAF = Material(("#08341e", "#12692c", "#2ea03a", "#68cf44", "#b4f068"), 0.55)
VEIN = Material(("#2a6a2a", "#5cac44", "#a4e068", "#d8fa98"), 0.4)
PINK = Material(("#7c1250", "#cc2a7c", "#f8549e", "#ff86ba", "#ffb4d4"), 0.45)
BLUSH = Material(("#b0447c", "#f090b8", "#ffd0e0", "#fff0f4", "#ffffff"), 0.4)
STRAP = Material(("#140a12", "#2a1a24", "#44303a", "#65505a"), 0.3)
GLASS = Material(("#0c3480", "#1670cc", "#2cb0f4", "#7ce4ff", "#d8fcff"), 1, 0.15)
GOLD = BRASS._replace(tones=("#6a2c08", "#c07410", "#f8b81e", "#ffe252", "#fffac0"))
VELVET = Material(("#300418", "#640a2c", "#9c1038", "#c81e44", "#ec4458"), 0.25)
VIOLET = Material(("#180a4c", "#341a98", "#5c34dc", "#8a62fa", "#bca0ff"), 0.85)
ORCHID = Material(("#48106c", "#902cb0", "#d858dc", "#fa90ec", "#ffcaf8"), 0.85)
ICE = Material(("#0c4c94", "#1490d4", "#28c8f0", "#68ecfc", "#c0fcff"), 0.7)


def _sailor(head: Array) -> list[Part]:
    def piping(points: Array) -> Array:
        return ease(np.abs(points[1] - 97), 3.2, 2)

    def tip(points: Array) -> Array:
        return ease(np.abs(points[1] + 58), 3.6, 2.4)

    hat = head @ frame(nod=-7, roll=-11)
    badge = hat @ frame((0, 133, 132), nod=2)
    anchor = [
        moved(ring((0, 0, 0), 5.5, 3), frame((0, 21, 0), nod=90)),
        tube(((0, 14, 0), (0, -20, 0)), 4),
        tube(((-11, 8, 0), (11, 8, 0)), 3.4),
        tube(((-20, -6, 0), (-16, -27, 0), (16, -27, 0), (20, -6, 0)), 4.6, 3.6, 4.6),
    ]
    tail = streamer(88, 17)
    top = [egg((0, 142, 0), 134, 26, 128), egg((0, 128, 0), 110, 24, 108)]
    return [
        Part(hat, NAVY, [turned(7, (102, 92), (102, 114))], coats=[(WHITE, piping)]),
        Part(hat, WHITE, top, 12),
        Part(hat, RED, [egg((-6, 182, 20), 26, 22, 26)]),
        Part(badge, NAVY, [egg((0, 0, -6), 34, 35, 8)]),
        Part(badge @ frame((0, 1, 3), scale=0.92), GOLD, anchor, 2),
        Part(hat, NAVY, [egg((-108, 101, 26), 13)]),
        Part(hat @ frame((-110, 102, 26), 14, -8, 58, 0.8), NAVY, [tail], coats=[(WHITE, tip)]),
        Part(hat @ frame((-110, 102, 34), 14, -24, 26), NAVY, [tail], coats=[(WHITE, tip)]),
    ]


def _acorn(head: Array) -> list[Part]:
    def veins(points: Array) -> Array:
        x, y, _ = points
        ribs = np.abs((y - np.abs(x) * 0.9 - 4) % 24 - 12) + np.abs(x) / 16
        return ease(np.minimum(np.abs(x), ribs), 2.6, 1.4)

    hat = head @ frame(nod=-8, roll=-10)
    parts = [
        Part(hat, HUSK, [above(egg((0, 92, 0), 118, 72, 118), 86)]),
        Part(hat, CREAM, [ring((0, 88, 0), 110, 10)]),
        Part(hat, HUSK, [tube(((0, 158, 8), (0, 180, 8), (-16, 194, 8)), 15, 10, 12)]),
    ]
    rows = ((117, 107, 12, 18), (105, 129, 36, 18), (81, 148, 54, 14), (48, 161, 70, 9))
    for row, (out, up, slope, count) in enumerate(rows):
        scale = moved(egg((0, 0, 0), 20, 21, 8), frame((0, up, out), nod=-slope - 14))
        parts.append(Part(hat, HUSK, [around(scale, count, row / 2)]))
    lobes = [egg((0, 54, 0), 15, 50, 7)]
    for side in (-1, 1):
        for up, reach in ((22, 17), (44, 24), (68, 18)):
            lobes.append(tube(((0, up, 0), (side * reach, up + reach * 0.7, 0)), 10.5, flat=1.8))
    leaf = hat @ frame((-14, 160, 90), -8, 0, -100, 1.12)
    return [*parts, Part(leaf, LEAF, lobes, 3, [(VEIN, veins)])]


def _lotus(head: Array) -> list[Part]:
    def veins(points: Array) -> Array:
        return ease(np.abs(np.sin(bearing(points) * 6)) * radius(points) / 6, 2.4, 1)

    def rippled(points: Array) -> Array:
        ripple = np.cos(bearing(points) * 12) * 4 * ease(radius(points), 90, 145)
        return flat.distance(np.array([points[0], points[1] - ripple, points[2]])) * 0.9

    def whorl(out: float, up: float, lean: float, long: float, count: int, phase: float) -> Part:
        def pale(points: Array) -> Array:
            return ease(points[1] - up, long * np.cos(np.radians(lean)) * 1.05, 18)

        one = moved(petal(long, 29, 5), frame((0, up, out), nod=lean))
        return Part(hat, PINK, [around(one, count, phase)], coats=[(BLUSH, pale)])

    hat = head @ frame(nod=-5, roll=-12)
    flat = turned(5.5, (60, 120), (100, 106), (128, 94), (142, 92))
    pad = Solid(rippled, flat.low - 4, flat.high + 4)
    return [
        Part(hat, LEAF, [pad], coats=[(VEIN, veins)]),
        whorl(62, 112, 58, 84, 8, 0.5),
        whorl(48, 112, 30, 92, 8, 0),
        whorl(28, 120, 10, 92, 5, 0.5),
        Part(hat, GOLD, [egg((0, 140, 0), 34, 30, 34)]),
    ]


def _aviator(head: Array) -> list[Part]:
    skull = egg((0, 0, 0), 161, 141, 140)

    def hem(points: Array) -> Array:
        """Negative where there is leather: clear of the face, and lowest over the ears."""
        x, y, z = points
        face = common(common(np.abs(x) - 136, y - 84, 90), 22 - z, 20)
        nape = y + 58 - 34 * ease(z, -30, -100)
        return -melted(face, nape, 40)

    def leather(points: Array) -> Array:
        return common(np.abs(skull.distance(points) + 5) - 5, hem(points), 3)

    def fleece(points: Array) -> Array:
        curls = np.sin(points / 4.2).sum(axis=0) * 0.7
        return np.asarray((np.hypot(skull.distance(points) + 2, hem(points)) - 11 + curls) * 0.8)

    def strap(points: Array) -> Array:
        level = np.abs(points[1] * 0.92 - points[2] * 0.39 - 60) - 11
        return common(np.abs(skull.distance(points)) - 4, level, 3)

    def seams(points: Array) -> Array:
        return ease(np.abs(np.abs(points[0]) - 44), 2.4, 1.2) * 0.7

    def glint(points: Array) -> Array:
        slant = points[0] + points[2]
        return ease(np.minimum(np.abs(slant + 12) - 5, np.abs(slant - 1) - 1.5), 1, 0) * 0.85

    low, high = column((-176, -74, -156)), skull.high + 14
    parts = [
        Part(head, LEATHER, [Solid(leather, low, high)], coats=[(STRAP, seams)]),
        Part(head, CREAM, [Solid(fleece, low, high)]),
        Part(head, STRAP, [Solid(strap, low, high)]),
        Part(head, GOLD, [tube(((-14, 122, 106), (0, 130, 108), (14, 122, 106)), 6)]),
    ]
    for side in (-1, 1):
        half = head @ mirror(side)
        eye = head @ frame((side * 49, 120, 98), side * 16, 66)
        parts += [
            Part(eye, STRAP, [turned(6, (35, -24), (35, -4))]),
            Part(eye, GOLD, [ring((0, 2, 0), 34, 7)]),
            Part(eye, GLASS, [egg((0, 0, 0), 31, 11, 31)], coats=[(WHITE, glint)]),
            Part(half, GOLD, [egg((160, 4, -14), 9, 20, 20)]),
        ]
    return parts


def _crown(head: Array) -> list[Part]:
    wall = turned(5, (96, 100), (100, 134), (116, 182))

    def points_cut(points: Array) -> Array:
        share = np.abs((bearing(points) * 2.5 / np.pi + 0.5) % 1 - 0.5) * 2
        edge = points[1] - 136 - 46 * (1 - share) ** 1.6
        return common(wall.distance(points), edge * 0.6, 4)

    def spots(points: Array) -> Array:
        along = (bearing(points) * 6 / np.pi % 1 - 0.5) * 60
        return ease(np.hypot(along / 4, (points[1] - 97) / 6.5), 1.15, 0.85)

    hat = head @ frame(nod=-7, roll=-13) @ frame((0, 12, 0), scale=0.94)
    return [
        Part(hat, VELVET, [above(egg((0, 126, 0), 92, 54, 92), 100)]),
        Part(hat, GOLD, [wall._replace(distance=points_cut)]),
        Part(hat, WHITE, [ring((0, 96, 0), 100, 15)], coats=[(STRAP, spots)]),
        Part(hat, WHITE._replace(gloss=1), [around(egg((0, 184, 116), 12), 5)]),
        Part(hat, RED._replace(gloss=1), [around(egg((0, 136, 105), 15, 19, 9), 5)]),
        Part(hat, GLASS, [around(egg((0, 123, 104), 9), 5, 0.5)]),
    ]


def _helmet(head: Array) -> list[Part]:
    def clouds(points: Array) -> Array:
        return ease(np.cos((points[1] + 3 * np.sin(points[0] / 17) - 150) / 5.6), 0.25, 0.55)

    def lane(points: Array) -> Array:
        return ease(np.abs(radius(points) - 123), 3.5, 2)

    hat = head @ frame(nod=-5, roll=-15)
    orbit = hat @ frame((3, 126, 3), nod=13, roll=4)
    return [
        Part(hat, VIOLET, [above(egg((0, 120, 0), 98, 88, 98), 90)], coats=[(ORCHID, clouds)]),
        Part(orbit, ICE, [turned(6, (109, 3), (134, -4))], coats=[(WHITE, lane)]),
        Part(hat @ frame((-40, 160, 84), -16, -16), GOLD, [star(30)]),
        Part(orbit, WHITE, [egg((-116, 19, 38), 17)]),
    ]


class Hat(NamedTuple):
    build: Callable[[Array], list[Part]]
    # The walker's cell has little headroom, so there a hat is squashed and pulled down.
    squat: float
    sink: float


HATS = {
    "sailor": Hat(_sailor, 0.78, 9),
    "acorn": Hat(_acorn, 0.78, 8),
    "lotus": Hat(_lotus, 0.75, 15),
    "aviator": Hat(_aviator, 0.96, 0),
    "crown": Hat(_crown, 0.72, 20),
    "helmet": Hat(_helmet, 0.8, 11),
}
