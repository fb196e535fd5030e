"""The posters for Maze."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from assets.source.hero.portrait import portrait
from assets.source.hero.poses import walking
from assets.source.pieces.fields import bell
from assets.source.pieces.materials import PARCHMENT, PINE, shade

from . import props
from .hedges import Hedges, plan
from .poster import Poster, Y, load, oval

LEAVES = ("#03241c", "#0a5a2a", "#259a2a", "#6ccc30", "#c4f050", "#f6ffb0")
BLUE_LEAVES = ("#0c1040", "#0c4068", "#0a8090", "#20c0ac", "#88f0cc", "#e8fff0")
SAND = ("#3c2030", "#7c4430", "#c4803c", "#f0b860", "#ffe09c")
VIOLET_SAND = ("#0c0430", "#200c58", "#3c1888", "#6030b8", "#9060e0")
SKY = ("#1060d0", "#2898f0", "#70d0ff", "#d0f4ff", "#fffbd8")
DUSK = ("#40188c", "#9c2c9c", "#f05880", "#ffa860", "#fff4b8")


@cache
def walker() -> Image.Image:
    return portrait(walking(48, 1)._replace(head_size=1.15), 512, (256, 476), 0.8, 10)


def _gate(world: str) -> Image.Image:
    return load(f"materials/{world}-gate").crop((256, 0, 512, 256))


def maze() -> Poster:
    poster = Poster(SKY, 380, 110)
    hedges = Hedges(poster, -260, 5.2, 900)
    route = [(-1, 0), (0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (1, 4)]
    hedges.grow((5, 3), route, LEAVES, SAND)
    hedges.trail(route, "#ff9c10")
    x, y = hedges.seen(1, 3.4)
    poster.flash("effects/rays", x, y - 60, 380, colour="#fff0a0")
    poster.put(_gate("woodland"), x, y - 68, 175)
    poster.glow(x, y - 20, 55, "#ffd860", 0.6)
    poster.contact(172, 420, 62)
    poster.put(walker(), 172, 298, 290)
    poster.motes("#fff0a0", 10)
    return poster


def hunt() -> Poster:
    poster = Poster(DUSK)
    hedges = Hedges(poster, -420, 6.6, 1050)
    route = [(-1, 0), (0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (0, 3), (-1, 3), (-2, 3)]
    hedges.grow((6, 9), route, BLUE_LEAVES, VIOLET_SAND)
    poster.wash("#281070", (1 - Y / 260) * 0.7)
    hedges.trail(route, "#ffc030")
    for column, row, width in ((-2, 3.6, 104), (0, 4.3, 88), (2, 3.8, 104), (0.9, 1, 205)):
        x, y = hedges.seen(column, row)
        poster.flash("effects/rays", x, y - width * 0.45, width * 2.1, colour="#ff70c0")
        poster.put("emblems/jewel", x, y - width * 0.45, width, column * 6, halo="#ff80c8")
    poster.pip("cheer", 172, 432, 290)
    poster.motes("#ffb0e0", 10)
    return poster


def night() -> Poster:
    poster = Poster(DUSK)
    hedges = Hedges(poster, -420, 6.6, 1050)
    hedges.grow((6, 9), [(-1, 0), (0, 0), (0, 1), (1, 1), (1, 2)], LEAVES, SAND)
    moonlit = shade(("#04041c", "#142070", "#3860d0"), poster.pixels[..., 1] * (0.55 + Y / 1500))
    poster.wash(moonlit, 1 - 1.35 * bell(oval(310, 300, 165, 135) ** 1.5, 1))
    poster.glow(330, 230, 130, "#ff9820", 0.45)
    x, y = hedges.seen(2, 4.2)
    poster.put(_gate("woodland"), x - 8, y - 24, 92, halo="#403080")
    poster.pip("watch", 262, 420, 320)
    poster.glow(346, 180, 62, "#ffc040", 0.8)
    poster.flash("effects/flare", 346, 180, 190, colour="#fff0b0")
    for x, y in ((96, 130), (150, 82), (470, 250), (84, 300), (440, 380), (500, 170)):
        poster.glow(x, y, 13, "#b8f040")
        poster.glow(x, y, 4, "#fff", 2)
    return poster


def giant() -> Poster:
    poster = Poster(DUSK, 280, 130, rays=1.6)
    hedges = Hedges(poster, 70, 6, 520)
    route = [(0, -2), (0, -1), (0, 0), (0, 1), (-1, 1), (-1, 2), (-1, 3), (0, 3), (0, 4)]
    hedges.grow((36, 30), route, LEAVES, SAND, 40)
    poster.wash("#ffb878", 0.85 * bell(Y - 146, 58) * (Y / 8 - 17).clip(0, 1))
    hedges.trail(route, "#ff9c10")
    poster.flash("effects/rays", 280, 116, 320, colour="#fff0b0")
    poster.put(_gate("hall"), 280, 112, 96, halo="#ffd070")
    poster.glow(280, 380, 70, "#ffd860", 0.6)
    poster.pip("think", 280, 420, 175)
    return poster


def _paper_maze() -> Image.Image:
    route = [(0, -1), (0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (2, 3), (3, 3), (4, 3)]
    walls = plan(range(6), range(6), route, 80, 0.17)
    tone = np.linspace(0.72, 1, walls.height)[:, None].repeat(walls.width, axis=1)
    page = Image.fromarray((shade(PARCHMENT, tone) * 255).astype(np.uint8)).convert("RGBA")
    page.paste("#282868", mask=walls)
    points = [(80 * x + 80, max(20, 80 * y + 80)) for x, y in route]
    ImageDraw.Draw(page).line(points, "#f02848", 18, "curve")
    page.alpha_composite(load("emblems/star").resize((76, 76)), (442, 442))
    # Narrow where it leaves the printer, and wide as it comes near.
    leaning = (1.56, 0.39, -156, 0, 2.185, 0, 0, 0.00139)
    page = ImageOps.expand(page, 1, "#0000")
    return page.transform(
        (560, 404), Image.Transform.PERSPECTIVE, leaning, Image.Resampling.BICUBIC
    )


def printed() -> Poster:
    poster = Poster(("#06406c", "#0880a8", "#20c0d0", "#90f0e8", "#f4fff0"), 260, 150)
    poster.floor(225, PINE)
    poster.motes("#c0fff0")
    poster.contact(250, 246, 150)
    poster.put("source/pieces/printer", 250, 168, 280)
    poster.put(_paper_maze(), 250, 312, 310)
    poster.put(props.pencil(), 378, 240, 220, -44)
    poster.pip("wave", 448, 428, 215)
    return poster
