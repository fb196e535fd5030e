"""The walls that meet at one post of a maze, seen from slightly above."""

import numpy as np
from PIL import Image

from . import ornaments, props
from .fields import TILE, band, both, box, disc, mix, noise, pick, ramp, repeat, spokes
from .gardens import cloud_bank, hedge, lily_bank
from .post import FACE, Post, lowered, sides
from .props import CYAN, GOLD
from .sheet import GLOSSY, SOFT


def sandcastle(post: Post) -> None:
    sheet, x, y, top = post.sheet, post.x, post.y, post.outline(30, 16)
    post.ground(top, "#062c80", 0.55)
    shore = np.maximum(lowered(top, FACE), lowered(top, 8)) + 1.5 * noise(x, y, 9)
    sheet.glow(shore + 5, "#2fd8e8", 18, 0.6)
    sheet.fill(shore + 7, "#eaffff", 0.9)
    body, drop = sides(sheet, top, FACE, "#f8c07c", "#cc8450")
    joints = box(repeat(x + drop // 14 * 24, 48), drop % 14 - 7, 23, 6.4, 3)
    sheet.fill(both(body, -joints), "#a8603f", 0.4)
    slabs = both(top, box(repeat(x, 64), repeat(y, 64), 32, 32, 12))
    sheet.fill(top, "#e8b070")
    sheet.lay(slabs, mix("#fff2c4", "#ffe4a0", 0.4 + 0.2 * noise(x, y, 12)), 9, SOFT, lift=0)
    if post.straight:
        if post.decorated and post.index % 2:
            props.lifebuoy(post.at(0, 0), 28)
        elif post.decorated:
            ornaments.starfish(post.at(0, 0), 28, "#f4604c")
        return
    spot = post.at(0, -8)
    tower = disc(spot.x, spot.y * 1.1, 42)
    spot.shadow(lowered(tower, FACE), 6, 0.3, "#5a3050")
    sides(spot, tower, FACE + 6, "#fcc884", "#c9825a")
    if (0, 1) not in post.arms:
        spot.fill(box(spot.x, spot.y - 57, 7, 10, 6), "#7a4038")
    spot.lay(tower, "#f8d08c", 4, SOFT, lift=0)
    along, beside = spokes(spot.x, (spot.y + 5) * 1.1, 8, np.pi / 8)
    merlons = box(along - 35, beside, 7.5, 10, 4)
    spot.fill(np.maximum(lowered(merlons, 7), lowered(merlons, 3)), "#dc9c62")
    spot.lay(merlons, "#fff4cf", 4, SOFT, lift=0)
    if not post.decorated:
        return
    if post.ornament == 0:
        ornaments.crab(post.at(0, -10))
    elif post.ornament == 2:
        props.lantern(post.at(0, -20), 28)
    else:
        ornaments.parasol(post.at(0, -14), "#ee4040" if post.ornament == 1 else "#10b0b0")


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
    "harbour": sandcastle,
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
