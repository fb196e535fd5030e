"""Light in a cut stone, and on a pearl."""

from functools import cache

import numpy as np

from assets.source.kit.relief import HALFWAY, LIGHT

from .cuts import CUTS, HEART, Cut
from .fields import Field, X, Y, area, bell, common, cover, disc, ellipse, line, noise, spot, within
from .materials import GEMS, PEARL, ROSE, Material, shade
from .studio import Sprite, slope

RIM = 3.4
NACRE = ("#ffffff", "#ffc4e6", "#b9b0ff", "#7cecff", "#fff0c4")
PEARL_RADIUS = 78


def _pavilion(across: Field, down: Field, seed: int) -> Field:
    """The facets at the back of a stone, from -1 to 1: a star of bright and dark wedges."""
    tones = np.random.default_rng(seed).uniform(0.25, 1, (16, 4)) * np.resize((1, -1), 16)[:, None]
    angle = np.arctan2(down, across) / np.pi * 8 % 16
    zigzag = np.cos((abs(angle % 2 - 1) + 1.6) * np.pi / 8)
    ring = (np.hypot(across, down) * zigzag / 30).astype(int)
    return np.asarray(tones[angle.astype(int) % 16, ring % 4] * (1 - ring % 2 * 1.7))


def cut_stone(cut: Cut, material: Material, seed: int = 0) -> Sprite:
    body, (x, y) = area(cut.outline), cut.heart
    facing, wash, edges = np.zeros((*X.shape, 3)), np.zeros_like(X), np.full_like(X, np.inf)
    random, flash = np.random.default_rng(seed), np.zeros_like(X)
    for index, facet in enumerate(cut.facets):
        normal = np.cross(facet, np.roll(facet, -1, axis=0)).sum(axis=0)
        inside = within(facet[:, :2])
        facing[inside] = normal / np.linalg.norm(normal) * np.sign(normal[2])
        wash[inside] = slope(0.5 - inside)[inside]
        flash[inside] = random.uniform(0.02, 0.11) * (-1) ** index
        edges = np.minimum(edges, line(np.vstack((facet, facet[:1]))[:, :2]))
    lit = facing @ LIGHT - LIGHT[2]
    table = area(cut.facets[0][:, :2])
    top = cover(table)
    across, down = X - x - facing[..., 0] * 46, Y - y - facing[..., 1] * 46
    inner = _pavilion(across - 3, down - 5, seed) * (0.055 + 0.035 * top)
    caustic = 0.5 * spot(x + 12, y + 24, 29) * top + 0.6 * spot(x + 30, y + 58, 32) * (1 - top)
    light = 0.38 + lit * np.where(lit > 0, 1.1, 0.38) + inner + caustic
    light += (wash * 0.13 + flash) * (1 - top) + (-0.05 - 0.09 * wash) * top
    window = cover(common(table + 1, -disc(x + 70, y + 104, 136)), 1)
    light += window * (0.14 + 0.36 * wash.clip(0) ** 1.5)
    sprite = Sprite().lay(material[0], cover(body - RIM)).lay(shade(material, light), cover(body))
    mirror = (facing @ HALFWAY).clip(0) ** 80 * (0.36 + 0.6 * wash)
    sprite.lay("#fff", mirror * cover(body) * (1 - top))
    fire = 0.2 + 0.8 * spot(*cut.glint, 44) + 0.3 * spot(x + 30, y + 50, 36)
    sprite.lay(shade(material, light + 0.4), cover(edges - 0.6, 0.9) * cover(body + 1) * fire)
    lip = bell(table, 1.6) * cover(body)
    sprite.lay(shade(material, 0.62 + 0.5 * slope(table) ** 2), lip * 0.9)
    sprite.lay(material[4], bell(body + 1.5, 1.3) * cover(body) * (0.3 + 0.65 * slope(body) ** 2))
    return sprite.glint(*cut.glint, 31)


def _pearl() -> Sprite:
    body = disc(0, 0, PEARL_RADIUS)
    depth = np.sqrt((1 - (X**2 + Y**2) / PEARL_RADIUS**2).clip(0))
    lit = np.dstack((X / PEARL_RADIUS, Y / PEARL_RADIUS, depth)) @ LIGHT
    bounce = bell(disc(-7, -12, 82), 12) * cover(-0.5 * X - Y + 20, 90)
    horizon = bell(disc(-24, -46, 84), 13)
    light = 0.27 + 0.4 * lit.clip(-0.1) + 0.56 * bounce - 0.1 * horizon + 0.16 * spot(14, 50, 30)
    sprite = Sprite().lay(PEARL[0], cover(body - RIM)).lay(shade(PEARL, light), cover(body))
    nacre = shade(NACRE, (disc(-22, -30, 26) + 2.5 * noise(5, 12)) / 88)
    sprite.lay(nacre, cover(body) * (0.2 + 0.22 * bounce))
    sprite.sheen(ellipse(-13, -34, 54, 35, -22), 0.72)
    sprite.lay("#fff", cover(ellipse(-30, -42, 21, 12, -36), 2))
    sprite.lay("#fff", 0.9 * cover(common(disc(0, 0, 72), -disc(-7, -9, 78)), 1.5))
    return sprite.glint(-31, -39, 32).glint(44, 40, 15)


def silhouette(colour: int) -> Field:
    return area(CUTS[colour].outline) if colour in CUTS else disc(0, 0, PEARL_RADIUS)


@cache
def _bare(colour: int) -> Sprite:
    return cut_stone(CUTS[colour], GEMS[colour], colour) if colour in CUTS else _pearl()


def gem(colour: int, scale: float = 1) -> Sprite:
    return Sprite().place(_bare(colour), scale)


def maze_jewel() -> Sprite:
    sprite = Sprite().place(cut_stone(HEART, ROSE, 3), 0.95).haloed("#ff5cb8", 9, 1.5)
    return sprite.glint(62, 44, 17).glint(66, -66, 13).glint(-60, 50, 10)
