"""The posters for what a maze may hold. Sprites are painted afresh, as their files are small."""

from itertools import product

import numpy as np
from PIL import Image

from assets.source.hero.portrait import portrait
from assets.source.hero.poses import RAISED, STAND, Arm, Foot, walking
from assets.source.ideas import locks
from assets.source.ideas.bridges import bridge
from assets.source.ideas.portals import portal, swirl
from assets.source.ideas.wind import chevrons, gust
from assets.source.pieces.fields import SIDE, bell
from assets.source.pieces.studio import Sprite

from .hedges import Cell, Hedges
from .maze import DUSK, LEAVES, SAND, SKY, walker
from .poster import SHADOW, Poster, X, Y, oval
from .tiles import Tiles

BLUSH = ("#7c0c5c", "#d02880", "#ff68a0", "#ffb8c8", "#fff4e0")
SKATING = walking(30, 1)._replace(
    head_size=1.15,
    arms=(RAISED, Arm((146, 30, 20), (196, 50, 30), 70, 0, 0)),
    feet=(Foot((64, 0, -10), 10), Foot((72, 30, 60), 30, -30)),
    breeze=1,
    stalk=STAND.stalk,
    swing=30,
)
HEART = (
    " ##   ## ",
    "#### ####",
    "#########",
    "#########",
    " ####### ",
    "  #####  ",
    "   ###   ",
    "    #    ",
)


def _large(sprite: Sprite) -> Image.Image:
    return sprite.picture(SIDE)


def _rooms(rows: range) -> list[Cell]:
    return list(product(range(-3, 4), rows))


def doors() -> Poster:
    poster = Poster(SKY)
    poster.scenery("woodland", (500, 200, 2130, 1600))
    hedges = Hedges(poster, -260, 5.2, 900)
    route = [(-1, 0), (0, 0), (1, 0), (1, 1), (1, 2), (1, 3), (1, 4)]
    hedges.grow((5, 3), route, LEAVES, SAND)
    hedges.trail(route[:4], "#ff9c10")
    poster.put(_large(locks.door(3)), 92, 132, 104)
    poster.put(_large(locks.door(2)), 470, 122, 104)
    poster.put(_large(locks.door(1)), 404, 268, 236)
    poster.contact(136, 428, 62)
    poster.put(walker(), 136, 312, 275)
    poster.flash("effects/rays", 262, 140, 380, colour="#fff0a0")
    poster.put(_large(locks.key(1)), 250, 134, 196, -8, halo="#ffe070")
    poster.motes("#fff0a0", 8)
    return poster


def bridges() -> Poster:
    poster = Poster(SKY)
    poster.scenery("pond", (560, 200, 2190, 1600))
    tiles = Tiles(poster, 280, 268, 172, 0.08)
    over = [(column, 0) for column in range(-2, 3)]
    under = [(2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0), (0, -1), (1, -1), (2, -1)]
    tiles.build("pond", _rooms(range(-1, 3)), over + under)
    tiles.trail([(0, 1.6), (0, 0.8), (0, 0), (0, -1), (1, -1), (2, -1)], "#ff2c88")
    tiles.trail(over, "#ff9c10")
    poster.put(_large(bridge("bridge", upright=False)), 280, 264, 300)
    poster.contact(226, 272, 46)
    poster.put(walker(), 226, 180, 220)
    poster.motes("#ffffff", 6)
    return poster


def wind() -> Poster:
    poster = Poster(SKY)
    poster.scenery("hills", (520, 60, 1920, 1260))
    tiles = Tiles(poster, 280, 345, 200)
    tiles.build("hills", _rooms(range(2)), [(column, 0) for column in range(-3, 4)])
    streak = _large(gust())
    for x, y, width in ((170, 168, 220), (250, 70, 150), (470, 300, 130)):
        poster.put(streak, x, y, width, -6, halo="#2060a0")
    poster.put(_large(chevrons("R")), 146, 322, 250, halo="#a0e0ff")
    poster.contact(372, 378, 56)
    poster.put("hero/cheer", 372, 232, 305, 20)
    poster.motes("#ffffff", 8)
    return poster


def ice() -> Poster:
    poster = Poster(DUSK)
    poster.scenery("hall", (0, 330, 1480, 1600))
    tiles = Tiles(poster, 280, 270, 150, 0.12)
    rooms = _rooms(range(3))
    tiles.build("hall", rooms, [], frozen=rooms)
    for drop in (0, 30):
        groove = Y - drop - 388 + ((X - 380) / 38) ** 2
        width, cut = 2 + X / 70, ((370 - X) / 20).clip(0, 1) * (X / 90).clip(0, 1)
        poster.light("#ffffff", bell(groove - 4, 13) * cut)
        poster.wash("#2468d8", 1.2 * bell(groove / width, 1) * cut)
    for x, y in ((40, 236), (70, 290)):
        poster.streak((x, y), (x + 190, y + 34), 6, "#ffffff")
    poster.contact(352, 408, 70)
    poster.put(portrait(SKATING, 512, (256, 476), 0.8, 10), 330, 272, 325, -15)
    for x, y, size in ((436, 386, 90), (476, 340, 56), (468, 420, 44)):
        poster.flash("effects/spark", x, y, size)
    poster.motes("#c8f0ff", 10)
    return poster


def portals() -> Poster:
    poster = Poster(DUSK)
    poster.scenery("space", (0, 0, 1560, 1340))
    tiles = Tiles(poster, 162, 316, 236, 0.1)
    tiles.build("space", _rooms(range(2)), [(-1, 0), (0, 0), (0, 1), (1, 1), (1, 0), (2, 0)])
    poster.wash("#200868", 0.15 * (Y / 30 - 6).clip(0, 1))
    pad, light = _large(portal(3)), _large(swirl())
    for column in (-0.08, 1.08):
        x, y = tiles.seen(column, 0.04)
        beam = bell(((X - x) / 78) ** 2, 1) * bell((y - Y).clip(0), 160) * (y > Y)
        poster.light("#30e8ff", 0.75 * beam)
        poster.glow(x, y, 105, "#20d0ff", 0.7)
        tiles.lay(pad, column, 0.04, 0.82)
        tiles.lay(light, column, 0.04, 0.95)
    for along in np.linspace(0, 1, 9).tolist():
        x, y = 132 + 200 * along**1.6, 240 - 400 * along + 270 * along**2
        poster.glow(x, y, 14, "#40e0ff", 0.9)
        poster.flash("effects/spark", x, y, 32 + 24 * along)
    poster.put("hero/cheer", 414, 170, 265, 8, halo="#60e8ff")
    poster.motes("#e0b0ff", 8)
    return poster


def shapes() -> Poster:
    poster = Poster(BLUSH, 280, 220, rays=1.6)
    rooms = [
        (column - 4, row)
        for row, line in enumerate(HEART)
        for column, mark in enumerate(line)
        if mark == "#"
    ]
    poster.wash(SHADOW, 0.35 * bell(oval(286, 250, 200, 170) ** 2, 1))
    tiles = Tiles(poster, 280, 66, 50, 0)
    route = [(0, 7), (0, 6), (0, 5), (1, 5), (1, 4), (1, 3), (2, 3), (2, 2), (2, 1)]
    tiles.build("woodland", rooms, route)
    tiles.trail(route, "#ff3090", 4)
    x, y = tiles.seen(2.3, 0.8)
    poster.put("emblems/jewel", x, y, 92, 10, halo="#ff80c8")
    poster.motes("#ffe0f0", 12)
    poster.pip("cheer", 104, 444, 215)
    return poster


def tricks() -> Poster:
    poster = Poster(DUSK, 280, 200, rays=1.6)
    poster.motes("#fff0c0")
    tiles = Tiles(poster, 280, 400, 175)
    row = [(column, 0) for column in range(-3, 4)]
    tiles.build("harbour", _rooms(range(2)), row, frozen=row[:3])
    for sprite, x, y, width, turn in (
        (locks.door(3), 88, 258, 132, -10),
        (chevrons("R"), 140, 122, 140, -28),
        (locks.key(1), 284, 80, 146, -10),
        (portal(1), 424, 120, 138, 10),
        (bridge("bridge", upright=False), 468, 256, 146, 12),
    ):
        poster.put(_large(sprite), x, y, width, turn, halo="#ffd890")
    poster.pip("cheer", 276, 440, 290)
    return poster
