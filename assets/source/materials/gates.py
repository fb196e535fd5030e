"""A maze's exit, from the front, shut and open."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from assets.source.kit.relief import Field, blurred

from . import props
from .fields import (
    OVERSAMPLING,
    Paint,
    band,
    both,
    box,
    disc,
    either,
    grain,
    mix,
    noise,
    pick,
    polygon,
    ramp,
    repeat,
    spokes,
    wave,
)
from .props import AUTUMN, BRASS, CYAN, GOLD, GUNMETAL, JADE, LACQUER, STEEL
from .sheet import GLOSSY, METAL, SHADOW, SIDE, SOFT, Sheet

SILL = 100
Door = Callable[[Sheet, Field], None]
"""Paints closed doors within a shape."""


def arch(sheet: Sheet, radius: float, spring: float = 0) -> Field:
    return both(disc(sheet.x, np.minimum(sheet.y - spring, 0), radius), SILL - sheet.y)


def doorway(sheet: Sheet, opening: Field, door: Door, is_open: bool) -> None:
    x, y = sheet.x, sheet.y
    sheet.fill(opening + 2, "#2a1420")
    if is_open:
        rays = 0.1 * np.cos(np.arctan2(y - 45, x) * 12)
        light = mix("#ff8f14", "#ffe24f", ramp(np.hypot(x, (y - 45) * 0.7), 78, 30) + rays * 2)
        sheet.fill(opening, mix(light, "#fffffa", ramp(np.hypot(x, (y - 48) * 0.6), 42, 8) + rays))
        swung = Sheet((abs(x) - 40) * 3.2 * np.sign(x), y, sheet.pixels)
        door(swung, both(opening, abs(x) - 43, SILL - y - (60 - abs(x)) * 0.6))
    else:
        door(sheet, both(opening, abs(x) - 0.9))
        sheet.wash(
            (opening > 0) * ramp(np.roll(opening, (14, 6), (0, 1)), 12, -6) * 0.45, "#2a1030"
        )
        sheet.glow(both(opening - 6, 0.5 - abs(x)), "#ffdf70", 5, 0.9)


def step(sheet: Sheet, paint: Paint, half_width: float = 84) -> None:
    sheet.lay(box(sheet.x, sheet.y - SILL - 7, half_width, 9, 6), paint, 6)


def planked(dark: str, light: str) -> Door:
    def door(sheet: Sheet, shape: Field) -> None:
        x, y = sheet.x, sheet.y
        sheet.lay(both(shape, abs(repeat(x, 20)) - 0.4), grain(y, x, dark, light), 3, lift=0)
        straps = box(abs(x) - 48, abs(y - 38) - 36, 30, 5.5, 5)
        sheet.lay(both(shape, straps), BRASS, 4, METAL, lift=1.5)
        sheet.lay(both(shape, band(np.hypot(abs(x) - 16, y - 40), 6, 12)), GOLD, 3, METAL, lift=2)

    return door


def lighthouse_gate(sheet: Sheet, is_open: bool) -> None:
    x, y = sheet.x, sheet.y
    doorway(sheet, arch(sheet, 58, 4), planked("#0f7f8c", "#2cc2b8"), is_open)
    turned = np.where(y < 4, np.arctan2(y - 4, abs(x)) * 70, y - 4) + 110
    stones = both(arch(sheet, 86, 4), np.hypot(x, np.minimum(y - 4, 0)) - 57)
    sheet.lay(stones, "#7d5c68", 2, lift=4)
    sheet.lay(both(stones, abs(repeat(turned - 16, 32)) - 0.7), "#f3dcbc", 6, lift=0)
    for side in (-1, 1):
        across = x - side * 94
        tower = both(19 + (y + 44) * 0.045 - abs(across), band(y, -46, SILL + 6))
        stripes = mix("#fff6ea", "#e63a35", wave(y + across * 0.35, 58) * 9 + 0.5)
        curve = np.sqrt((28**2 - across**2).clip(1))
        sheet.lay(tower, stripes, 2, GLOSSY, curve, lift=4)
        props.lantern(sheet.near(side * 94, -72, 56), 26)
        sheet.lay(box(across, y + 45, 26, 5, 4), "#34406e", 4, GLOSSY)
    step(sheet, "#d9b8a0", 120)
    props.lifebuoy(sheet.near(0, -84, 44), 31)


def hollow_tree(sheet: Sheet, is_open: bool) -> None:
    x, y = sheet.x, sheet.y
    opening = arch(sheet, 58, 14)
    doorway(sheet, opening, planked("#1878d8", "#4cc0fa"), is_open)
    trunk = both(88 + 26 * ramp(y, 40, 125) - abs(x), band(y, -80, SILL + 10))
    ridges = np.sqrt(abs(noise(y, x * 5, 13, 4)) + 0.05).clip(0, 1)
    hollow = np.hypot(x, np.minimum(y - 14, 0))
    sheet.lay(both(trunk, hollow - 60), mix("#55290f", "#b0703a", ridges), 14, bumps=ridges * 2)
    sheet.lay(both(band(hollow, 56, 69), SILL - y), grain(y, x, "#dca55c", "#fadb9c"), 6)
    step(sheet, "#b9aca8", 70)
    dice = np.random.default_rng(4)
    for reach, count in ((112, 15), (100, 14), (86, 13)):
        for turn in np.linspace(-2.85, -0.29, count):
            i, j = reach * np.cos(turn) * 0.94, reach * np.sin(turn) * 0.72 - 22
            spot = sheet.near(i, j, 32, turn + dice.uniform(-0.9, 0.9))
            props.leaf(spot, dice.uniform(16, 21), AUTUMN[dice.integers(3)], 3)
    for i, j, radius in ((-94, 82, 27), (98, 88, 21), (-68, 101, 14)):
        props.toadstool(sheet.near(i, j, 40), radius)
    for side in (-1, 1):
        props.lantern(sheet.near(side * 88, 8, 44), 17)


def pavilion(sheet: Sheet, is_open: bool) -> None:
    def screens(sheet: Sheet, shape: Field) -> None:
        x, y = sheet.x, sheet.y
        sheet.lay(shape, "#b81f24", 3, lift=0)
        paper = both(shape - 7, box(repeat(x, 19), repeat(y, 21), 7.6, 8.6, 1), 52 - y)
        sheet.fill(paper, mix("#fff0c4", "#ffc46b", ramp(y, -30, 60)))
        sheet.lay(both(shape, band(np.hypot(x, y - 62), 11, 22)), GOLD, 5, METAL)

    x, y = sheet.x, sheet.y
    doorway(sheet, box(x, y - 32, 62, 68), screens, is_open)
    sheet.lay(box(abs(x) - 76, y - 22, 15, 82, 3), LACQUER, 14, GLOSSY, lift=4)
    sheet.lay(box(x, y + 42, 104, 11, 4), LACQUER, 8, GLOSSY, lift=4)
    sheet.lay(box(abs(x) - 76, y - 90, 18, 9, 3), GOLD, 6, METAL)
    sweep = y + 20 * (abs(x) / 120) ** 3
    roof = both(band(sweep, -104, -56), (122 + (sweep + 58) * 0.9 - abs(x)) * 0.7)
    ribs = abs(wave(x / (1.5 + y / 190), 30))
    sheet.lay(roof, mix("#0c7466", JADE, ribs + 0.15), 5, GLOSSY, ribs * 3, lift=6)
    sheet.lay(box(x, sweep + 57, 121, 4.5, 4), GOLD, 4, METAL)
    sheet.lay(box(x, sweep + 106, 82, 6, 6), GOLD, 6, METAL)
    props.jewel(sheet.near(0, -46, 32), 13, JADE)
    step(sheet, "#ebe2d2", 100)
    for side in (-1, 1):
        spot = sheet.near(side * 105, -6, 40)
        props.lamp(spot, box(spot.x, spot.y, 14, 18, 13), "#ffb13d", 17, 9)
        spot.lay(box(spot.x, abs(spot.y) - 19, 8, 3, 2), "#7a1a20", 2, lift=0)
        props.lotus(sheet.near(side * 98, 97, 36), 26, "#ff6fa6")


def rainbow_gate(sheet: Sheet, is_open: bool) -> None:
    def railings(sheet: Sheet, shape: Field) -> None:
        x, y = sheet.x, sheet.y
        sheet.fill(shape, mix("#4430a0", "#c763b4", ramp(y, -60, 110)))
        bars = either(3.4 - abs(repeat(x, 19)), 4 - abs(abs(y - 28) - 44), 6 - shape)
        sheet.lay(both(shape, bars), GOLD, 3.5, METAL)
        sun = disc(x, y - 28, 23 + 3 * np.cos(np.arctan2(y - 28, x) * 10))
        sheet.lay(both(shape, sun), GOLD, 6, METAL)
        sheet.lay(both(shape, disc(x, y - 28, 14)), "#ffe069", 12, GLOSSY, lift=1)

    doorway(sheet, arch(sheet, 62, -4), railings, is_open)
    sheet.shadow(both(arch(sheet, 112, -4), -arch(sheet, 62, -4)), 4)
    props.rainbow(sheet.near(0, -4, SIDE), 60, 114)
    puffs = [(92, 80, 29), (66, 96, 21), (104, 99, 19), (38, 106, 16), (12, 106, 17)]
    props.cloud(sheet, [(x * side, y, size) for x, y, size in puffs for side in (-1, 1)], lift=3)


def glass_portal(sheet: Sheet, is_open: bool) -> None:
    def glazed(sheet: Sheet, shape: Field) -> None:
        x, y = sheet.x, sheet.y - 22
        sheet.lay(shape, "#2a1a4a", 2, lift=0)
        reach, angle = np.hypot(x, y), np.arctan2(y, x) * 6 / np.pi
        lead = both(abs(repeat(angle, 1)) * reach * 0.52, abs(reach - 46), reach - 18) - 1.5
        tints = pick(("#ee2f66", "#ffc02e", "#2f9bff", "#22d3a0"), angle % 2 + 2 * (reach > 46))
        sheet.lay(both(shape - 4, lead), mix(tints, "#ffffff", lead / 26), 3, SOFT, lift=0)
        sheet.lay(both(shape, 17 - reach), GOLD, 12, METAL)

    x, y = sheet.x, sheet.y
    pointed = disc(abs(x) + 44, np.minimum(y - 16, 0), 104)
    doorway(sheet, both(pointed, SILL - y), glazed, is_open)
    for low, high, paint in ((-26, 0, "#e8184f"), (-9, 1, GOLD), (-33, -22, GOLD)):
        sheet.lay(both(band(pointed, low, high), SILL - y), paint, 5, METAL)
    across = abs(x) - 100
    flutes = 1.2 * abs(wave(across, 18))
    sheet.lay(box(across, y - 34, 14, 70, 2), "#ffe9a8", 12, METAL, flutes, lift=3)
    sheet.lay(both((y + 112) * 0.23 - abs(across), -42 - y), GOLD, 12, METAL)
    sheet.lay(box(across, abs(y - 27) - 66, 20, 8, 5), GOLD, 6, METAL)
    step(sheet, "#f7e6c4", 122)
    props.jewel(sheet.near(0, -97, 40), 19, "#e8184f")
    for side in (-1, 1):
        props.jewel(sheet.near(side * 100, -58, 24), 9, "#1c8cf5", 4)


def airlock(sheet: Sheet, is_open: bool) -> None:
    def hatch(sheet: Sheet, shape: Field) -> None:
        x, y = sheet.x, sheet.y
        sheet.lay(shape, "#e5352f", 5, GLOSSY, lift=0)
        chevrons = mix("#ffd23d", GUNMETAL, wave(abs(x) + y, 26) * 5 + 0.5)
        sheet.lay(both(shape, band(y, 56, 80)), chevrons, 2, lift=1)
        sheet.lay(both(shape, disc(x, y - 2, 33)), "#e6ecfa", 6, METAL)
        space = mix("#1b2a78", "#4aa8ff", ramp(x + y, -12, 36))
        sheet.lay(both(shape, disc(x, y - 2, 24)), space, 20, GLOSSY, lift=0)

    x, y = sheet.x, sheet.y
    opening = both(box(x, y - 22, 62, 80), (130 - abs(x) + y - 38) * 0.7)
    doorway(sheet, opening, hatch, is_open)
    hull = both(box(x, y - 6, 114, 102, 8), (172 - abs(x) + y) * 0.7, -opening)
    sheet.lay(hull, GUNMETAL, 3, lift=4)
    sheet.lay(both(hull, -opening - 15, abs(abs(y - 20) - 46) - 0.8), "#ffc21f", 8, METAL, lift=0)
    signal = "#4dffb0" if is_open else CYAN
    props.lamp(sheet, both(band(opening, -11, -4), SILL - y), signal, 4, 10)
    slot = box(abs(x) - 96, y - 20, 7.5, 32, 7)
    sheet.fill(slot, GUNMETAL)
    props.lamp(sheet, slot - 3, signal, 5)
    step(sheet, STEEL, 120)
    sheet.lay(polygon(x, y + 95, 25, 8), STEEL, 6, METAL, lift=3)
    props.lamp(sheet, disc(x, y + 95, 15), signal if is_open else "#ff4040", 19, 14)


GATES = {
    "harbour": lighthouse_gate,
    "woodland": hollow_tree,
    "pond": pavilion,
    "hills": rainbow_gate,
    "hall": glass_portal,
    "space": airlock,
}


def gate(world: str, is_open: bool) -> Image.Image:
    building, sheet = Sheet.blank(), Sheet.blank()
    GATES[world](building, is_open)
    x, y, cover = sheet.x, sheet.y, building.pixels[..., 3]
    # A dark rim parts the gate from walls of the same material.
    sheet.wash(ramp(blurred(cover, 4 * OVERSAMPLING), 0.02, 0.5) * 0.7, SHADOW)
    sheet.wash(cover, building.pixels[..., :3] / np.maximum(cover, 1e-6)[..., None])
    if is_open:
        sheet.glow(box(x, y - 36, 36, 52, 36), "#ffd84a", 50, 0.3)
        sheet.glow(box(x, y - 46, 14, 38, 14), "#ffffff", 30, 0.9)
        spill = ramp(46 + (y - SILL) * 1.5 - abs(x), -8, 10) * ramp(y, SILL - 8, SILL)
        sheet.wash(spill * ramp(y, 140, SILL) * 0.95, "#fff0a0")
        for i, j, size in ((-36, -14, 13), (40, 22, 10), (-62, 60, 9), (68, -40, 12)):
            along, beside = spokes(x - i, y - j, 4)
            sheet.fill((size - along) * 0.25 - abs(beside), "#ffffff")
    sheet.pixels[...] *= ramp(box(x, y, SIDE / 2, SIDE / 2), 0, 6)[..., None]
    return sheet.picture(SIDE)
