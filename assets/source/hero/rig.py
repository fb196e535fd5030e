"""Pip's body, built from a pose. The origin is on the ground, between the feet."""

import numpy as np

from assets.source.hero import face
from assets.source.hero.poses import Arm, Foot, Pose
from assets.source.hero.solids import (
    Array,
    Material,
    Part,
    Vector,
    above,
    column,
    ease,
    egg,
    frame,
    mirror,
    placed,
    ring,
    tube,
)
from assets.source.kit.canvas import mix

SKIN = Material(("#8f2410", "#d9500f", "#f7861a", "#ffb22c", "#ffd95e"), 0.42)
CREAM = Material(("#9c4a28", "#e39c5c", "#fcd9a0", "#fff1cf", "#fffbea"), 0.15)
GLOVE = Material(("#6e5280", "#ab98c2", "#dcd2e8", "#fbf7f8", "#ffffff"), 0.2)
TEAL = Material(("#07303f", "#07647a", "#0c9ea4", "#25cdbd", "#7af2d8"), 0.12)
LEATHER = Material(("#2e0a10", "#5c1a14", "#8c2f16", "#b84c1c", "#dc7430"), 0.55)
CREPE = Material(("#4a2010", "#96541f", "#d08f48", "#efbd72", "#ffe0a0"), 0.1)
BRASS = Material(("#4d2008", "#99500e", "#dc961e", "#ffd452", "#fff3b0"), 0.9)
BAND = Material(("#661808", "#a3330c", "#d1560f", "#ec7818", "#fa9c30"), 0.4)
LIT = ("#ffae1f", "#ffd83d", "#fff27e", "#fffcd0", "#ffffff")
UNLIT = ("#b9651c", "#d98c2a", "#eeb244", "#f8d070", "#ffe7a0")


def body_frame(pose: Pose) -> Array:
    return frame((pose.lean * 1.5, 140 + pose.rise, 0), roll=pose.lean) @ frame(yaw=pose.turn)


def head_frame(pose: Pose) -> Array:
    return (
        body_frame(pose)
        @ frame((0, 70, 0), *pose.head)
        @ frame(scale=pose.head_size)
        @ frame((0, 108, 6))
    )


def lamp_frame(pose: Pose) -> Array:
    """Its origin is the middle of the bulb."""
    x, y, z = placed(head_frame(pose), column(pose.stalk[-1])).ravel().tolist()
    return frame((x, y, z), roll=pose.swing, scale=pose.head_size) @ frame((0, -38, 0))


def pip(pose: Pose, view: Array) -> list[Part]:
    body = view @ body_frame(pose)
    parts = [*_head(pose, view), *_scarf(body, pose.breeze), *_trunk(body)]
    for side, arm, foot in zip((-1, 1), pose.arms, pose.feet, strict=True):
        parts += _arm(body @ mirror(side), arm)
        parts += _leg(view @ frame(yaw=pose.turn) @ mirror(side), foot, pose.rise)
    return parts


def _head(pose: Pose, view: Array) -> list[Part]:
    head, lamp = view @ head_frame(pose), view @ lamp_frame(pose)
    skull = [egg((0, 2, 0), 147, 126, 126), egg((0, -28, 8), 150, 92, 116)]
    tones = tuple(mix(dim, lit, pose.lamp) for dim, lit in zip(UNLIT, LIT, strict=True))
    cap = [above(egg((0, 20, 0), 27, 20, 27), 20), egg((0, 41, 0), 8)]
    return [
        Part(head, SKIN, skull, 12, decal=face.wrapped(pose.face)),
        Part(head, BAND, [tube(((0, 108, -46), *pose.stalk), 9.5, 6.5, 5.5, 5)]),
        Part(lamp, Material(tones, 0.7, 1), [egg((0, -7, 0), 36)]),
        Part(lamp, TEAL._replace(gloss=0.8), cap, 3),
        Part(lamp, BRASS, [ring((0, 21, 0), 26, 5)]),
    ]


def _trunk(body: Array) -> list[Part]:
    def belly(points: Array) -> Array:
        x, y, z = points
        return np.where(z > 0, ease(np.hypot(x / 66, (y + 6) / 68), 1.03, 0.97), 0)

    def bands(points: Array) -> Array:
        return ease(np.cos(points[2] / 5.4), 0, 0.3)

    def tip(points: Array) -> Array:
        return ease(points[2], -30, -34)

    tail = body @ frame((0, -22, -80), nod=-20)
    light = Material(LIT, 0.5, 0.7)
    return [
        Part(body, SKIN, [egg((0, 0, 0), 96, 90, 88)], coats=[(CREAM, belly)]),
        Part(tail, SKIN, [egg((0, 0, 0), 58, 54, 70)], coats=[(BAND, bands), (light, tip)]),
    ]


def _scarf(body: Array, breeze: float) -> list[Part]:
    def stripes(points: Array) -> Array:
        return ease(np.abs(np.abs(points[1] + 58) - 7), 3.8, 2.6)

    folds = [ring((0, 70, 2), 79, 16, 0.05), ring((0, 54, 5), 80, 14, -0.07)]
    parts = [Part(body, TEAL, folds, 3), Part(body, TEAL, [egg((44, 50, 88), 20, 19, 17)])]
    for roll, scale, z in ((-10 - 30 * breeze, 1, 94), (-46 - 44 * breeze, 0.84, 84)):
        place = body @ frame((46, 48, z), 18, -3, roll, scale)
        cloth = above(tube(((0, 0, 0), (-8, -36, 12), (3, -82, 2)), 11, 20, 23, flat=2.6), -76)
        fringe = [tube(((x, -72, 4), (x * 1.15, -85, 3)), 4.4) for x in (-14, -3, 8, 19)]
        parts.append(Part(place, TEAL, [cloth, *fringe], 2, [(CREAM, stripes)]))
    return parts


def _arm(body: Array, arm: Arm) -> list[Part]:
    hand = body @ frame(arm.wrist, arm.twist, roll=arm.aim, scale=1.08)
    solids = [egg((0, 22, 0), 21, 20, 14)]
    for x in (-13, 0, 13):
        spread, bend, reach = x * max(0.1, 1 - arm.curl * 1.2), arm.curl * 22, 58 - abs(x) * 0.35
        tip = (x + spread * 0.75, reach - arm.curl**2 * 22, bend)
        solids.append(tube(((x * 0.9, 30, 0), (x + spread * 0.4, 46, bend / 4), tip), 8, 8.4))
    solids.append(tube(((-12, 16, 3), (-33 + arm.curl * 11, 29, 5 + arm.curl * 10)), 9, 8.2))
    return [
        Part(body, SKIN, [tube(((66, 34, 10), arm.elbow, arm.wrist), 21, 17, 14.5)]),
        Part(hand, GLOVE, solids, 3),
        Part(hand, GLOVE, [ring((0, 2, 0), 13, 7)]),
    ]


def _leg(ground: Array, foot: Foot, rise: float) -> list[Part]:
    def sole(points: Array) -> Array:
        return ease(points[1], 9.5, 8)

    def tread(points: Array) -> Array:
        x, y, z = points
        under = ease(y, 2, 1) * ease(np.hypot(x / 22, (z - 15) / 32), 1, 0.9)
        return under * ease(np.cos(z / 2.2), 0, 0.5)

    boot = frame(foot.at, foot.splay, foot.dip, -foot.roll)
    x, y, z = placed(boot, column((0, 40, -4))).ravel().tolist()
    hip: Vector = (38, 90 + rise, 0)
    upper = [
        above(egg((0, 12, 16), 33, 27, 44), 0),
        above(tube(((0, 12, -4), (0, 36, -4)), 26, 23), 0),
    ]
    return [
        Part(ground, SKIN, [tube((hip, (x, y, z)), 20, 17)]),
        Part(ground @ boot, LEATHER, upper, 8, [(CREPE, sole), (LEATHER, tread)]),
        Part(ground @ boot, TEAL, [ring((0, 47, -4), 21, 8)]),
    ]


def pointer(place: Array) -> list[Part]:
    """A glove seen from behind, whose forefinger points up and ends at the origin."""

    def seams(points: Array) -> Array:
        x, y, _ = points
        fanned = (x - 36) / (1 + (y + 138) / 110)
        across = np.minimum(np.abs(fanned), np.abs(np.abs(fanned) - 19))
        return ease(np.hypot(across, np.maximum(np.abs(y + 137) - 10, 0)), 3.2, 2)

    palm = [
        egg((34, -126, 0), 56, 53, 32),
        tube(((0, -21, 0), (0, -112, 4)), 21, 20),
        tube(((4, -148, 6), (-24, -138, 10), (-43, -108, 10)), 22, 17),
    ]
    knuckles = [
        Part(place, GLOVE, [tube(((x, y, 0), (x - 4, y - 30, 0)), radius)])
        for x, y, radius in ((34, -76, 18), (62, -85, 17), (84, -101, 15))
    ]
    cuff = [tube(((4, -181, 14), (34, -192, 30), (64, -181, 14)), 16)]
    return [
        Part(place, GLOVE, palm, 9, [(Material(GLOVE.tones[:2]), seams)]),
        *knuckles,
        Part(place, GLOVE, cuff),
    ]
