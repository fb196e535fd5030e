"""The walls that meet at one post of a maze, seen from slightly above."""

import numpy as np
from PIL import Image

from assets.source.kit.relief import Field

from . import ornaments, props
from .fields import TILE, Paint, band, both, box, disc, mix, noise, pick, ramp, repeat, rgb, spokes
from .gardens import cloud_bank, hedge, lily_bank
from .post import FACE, Post, lowered, sides
from .props import CYAN, GOLD
from .sheet import GLOSSY, MATT, SOFT, Sheet

WET = MATT._replace(gloss=0.2)


def quay_stone(spot: Sheet, top: Field, paint: Paint, height: int, wear: Field) -> None:
    """A rounded capstone on two courses of dark, wet masonry."""
    body, drop = sides(spot, top, height, "#1c4690", "#0c1c50")
    course = height / 2 + 0.5
    blocks = box(repeat(spot.x + drop // course * 20, 40), drop % course - course / 2, 19, 6.4, 5)
    spot.fill(both(body, -blocks), "#081238", 0.6)
    sunlit = mix(paint, "#58c4ec", 0.5 * ramp(spot.x + spot.y * 2, 20, -80))
    spot.lay(top, sunlit, 13, WET, wear, lift=0)


def quay(post: Post) -> None:
    pier = box(post.x, post.y + 4, 43, 43, 30)
    plan = post.outline(34, 24) if post.straight else np.maximum(post.outline(34, 24), pier)
    post.ground(plan, "#6c3c30", 0.52)
    post.sheet.glow(lowered(plan, FACE), "#2c1830", 12, 0.8)
    sides(post.sheet, lowered(plan - 8, 4), FACE - 4, "#10286a", "#0c1c50")
    for x, y, dice in post.places(64):
        paint = mix("#14609f", "#2454a8", dice.random())
        if x + y or post.straight:
            spot = post.at(x, y, 76)
            half_width, half_height = (35, 31) if post.index & 3 and not x else (31, 33)
            top, height = box(spot.x, spot.y, half_width, half_height, 19), FACE
        else:
            spot = post.at(0, -8, 90)
            top, height, paint = box(spot.x, spot.y, 43, 39, 30), FACE + 8, rgb("#1a6cb4")
        across, down = spot.x + dice.integers(TILE), spot.y + dice.integers(TILE)
        top = top + 0.8 * noise(across, down, 12)
        quay_stone(spot, top, paint, height, 0.55 * noise(across, down, 7, 2))
    if not post.decorated:
        return
    if post.straight and post.index % 2:
        props.lifebuoy(post.at(0, 0), 33)
    elif post.straight:
        ornaments.starfish(post.at(0, -2), 30, "#ff8a50")
    elif post.ornament == 2:
        props.lantern(post.at(0, -16), 31)
    else:
        ornament = {0: ornaments.crab, 1: ornaments.bollard, 3: ornaments.barrel}[post.ornament]
        ornament(post.at(0, -12))


def leaded_glass(post: Post) -> None:
    sheet, top = post.sheet, post.outline(31, 16)
    post.ground(top, "#6a3fb0", 0.5)
    body, drop = sides(sheet, top, FACE, "#5630a8", "#2a1668")
    arches = both(body - 3, box(repeat(post.x, 32), drop - 21, 9, 13, 9))
    sheet.fill(arches, "#1d0f50", 0.8)
    sheet.lay(top + 2, "#ffc640", 4, SOFT, lift=0)
    sheet.fill(top - 4.5, "#241256")
    lozenge = (1 - abs(repeat(post.along - 96, TILE)) / 44 - abs(post.across) / 27) * 22
    sheet.lay(both(top - 6, -lozenge - 1.5), "#7030d4", 11, GLOSSY._replace(gloss=0.4), lift=0)
    tint = mix("#1070e8", "#28c8f0", lozenge / 20)
    sheet.lay(both(top - 6, lozenge - 1.5), tint, 9, GLOSSY, lift=0)
    if post.straight and not post.decorated:
        props.stud(post.at(0, 0), 9)
        return
    if post.straight:
        props.jewel(post.at(0, 0), 18, "#18c8a0")
        return
    spot = post.at(0, -6)
    cap = disc(spot.x, spot.y * 1.06, 41)
    sides(spot, cap, FACE + 4, "#6a40c0", "#2a1668")
    spot.lay(cap + 1, "#ffc640", 4, SOFT, lift=0)
    spot.fill(cap - 5, "#241256")
    if not post.decorated:
        spot.lay(cap - 7, "#8a2cc8", 28, GLOSSY, lift=0)
    elif post.ornament == 0:
        spot.lay(cap - 7, "#8a2460", 8, SOFT, lift=0)
        ornaments.candles(post.at(0, 0))
    else:
        reach, beside = spokes(spot.x, spot.y * 1.06, 6, np.pi / 2)
        paint = ("#20b8ff", "#20d898", "#ff6a48")[post.ornament - 1]
        spot.lay(disc(reach - 23, beside, 11), paint, 10, GLOSSY, lift=0)
        props.stud(spot, 11, GOLD)


def bulkhead(post: Post) -> None:
    sheet, top = post.sheet, post.outline(31, 26)
    post.ground(top, "#22107a", 0.55)
    body, drop = sides(sheet, top, FACE - 2, "#a8b4f0", "#6064c0")
    props.lamp(sheet, both(body - 4, box(repeat(post.x, 48), drop - 13, 13, 4, 4)), CYAN, 6, 5)
    sheet.lay(top, "#e8eeff", 20, GLOSSY._replace(tones=SOFT.tones), lift=0)
    middle = repeat(post.along - 96, TILE)
    window = both(top, box(middle, post.across + 1, 24, 13, 12))
    sheet.fill(window + 3, "#5058a8")
    sheet.lay(window, "#28d0ff", 11, GLOSSY, lift=0)
    if post.straight:
        spot = post.at(0, 0)
        sheet.lay(both(top + 2, band(abs(post.along), 34, 46)), "#ff9a68", 4, SOFT, lift=1)
        if post.decorated:
            bulbs = both(disc(repeat(spot.x, 19), spot.y, 7.5), 28 - abs(spot.x))
            spot.fill(box(spot.x, spot.y, 30, 12, 12) - 1, "#383c88")
            spot.lay(bulbs, pick(props.SPECTRUM[1:4], spot.x / 19 + 1.5), 7, GLOSSY, lift=0)
        return
    spot = post.at(0, -5)
    hub = disc(spot.x, spot.y * 1.06, 41)
    sides(spot, hub, FACE + 2, "#c0caf8", "#6468c0")
    spot.lay(hub, "#f0f4ff", 10, SOFT, lift=0)
    spot.lay(hub - 5, "#ff9a68", 4, SOFT, lift=0)
    spot.fill(hub - 11, "#5058a8")
    glass = mix("#1890f0", "#8ff4ff", ramp(spot.x + spot.y, -20, 40))
    spot.lay(hub - 14, glass, 26, GLOSSY, lift=0)
    if post.decorated and post.ornament == 1:
        ornaments.alien(post.at(0, -10))
    elif post.decorated:
        ornaments.crystals(post.at(0, 14), ("#c070ff", "", "#30e8b0", "#30c8ff")[post.ornament])


WALLS = {
    "harbour": quay,
    "woodland": hedge,
    "pond": lily_bank,
    "hills": cloud_bank,
    "hall": leaded_glass,
    "space": bulkhead,
}


def wall_tile(world: str, index: int) -> Image.Image:
    post = Post(index)
    WALLS[world](post)
    return post.sheet.picture(TILE)
