"""The frame round a board: a rail along its edge, and an ornament on each corner."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.source.kit.relief import Field

from . import props
from .fields import (
    TILE,
    band,
    both,
    box,
    disc,
    either,
    grain,
    lens,
    mix,
    noise,
    polygon,
    ramp,
    repeat,
    spokes,
    wave,
)
from .props import AUTUMN, BRASS, CYAN, GOLD, GREENS, GUNMETAL, JADE, LACQUER, STEEL
from .sheet import GLOSSY, MATT, METAL, SHADOW, Sheet, rounded, shaded

QUADRANTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
INNER, OUTER = -6, 38


class Rail:
    """One tile's stretch of frame. `out` is distance from the board; `along` follows its edge."""

    def __init__(self, index: int) -> None:
        self.sheet = Sheet.blank()
        self.board = [quadrant for bit, quadrant in enumerate(QUADRANTS) if index >> bit & 1]
        away = [quadrant for quadrant in QUADRANTS if quadrant not in self.board]
        self.out = self._distance(self.board) - self._distance(away)
        down, across = np.gradient(self.out)
        self.along = np.where(abs(down) > abs(across), self.sheet.x, self.sheet.y)

    def _distance(self, quadrants: list[tuple[int, int]]) -> Field:
        x, y = self.sheet.x, self.sheet.y
        return both(*(np.hypot((-x * i).clip(0), (-y * j).clip(0)) for i, j in quadrants))

    def spots(self, along: float, out: float, reach: float, turn: float = 0) -> Iterator[Sheet]:
        """The same place on each edge of a cell, with x along the edge."""
        for (i, j), place in product(self.board, (along % TILE, along % TILE - TILE)):
            if abs(place) < 24:
                continue
            if (i, -j) not in self.board and place * i > 0:
                yield self.sheet.near(place, -j * out, reach, -j * turn)
            if (-i, j) not in self.board and place * j > 0:
                yield self.sheet.near(-i * out, place, reach, np.pi / 2 + i * turn)


def planks_and_rope(rail: Rail) -> None:
    sheet, along, out = rail.sheet, rail.along, rail.out
    plank = both(band(out, 2, OUTER), abs(repeat(along - 96, TILE)) - 0.5)
    sheet.lay(plank, grain(along, out, "#7c3d1e", "#cd8240"), 6, bumps=0.15 * wave(out, 9))
    strap = box(repeat(along - 96, TILE), out - 22, 13, 18, 4)
    sheet.lay(strap, BRASS, 4, METAL)
    for spot in rail.spots(96, 26, 12):
        props.stud(spot, 6, "#ffd970")
    props.rope(sheet, along, out - 4, 10.5, "#f7dca0")


def compass(sheet: Sheet, size: float) -> None:
    x, y = sheet.x, sheet.y
    sheet.lay(disc(x, y, size), BRASS, size * 0.4, METAL, lift=4)
    if size < 24:
        props.stud(sheet, size * 0.45, "#ffd970")
        return
    sheet.lay(disc(x, y, size * 0.72), "#1f5aa6", 3, bumps=ramp(np.hypot(x, y), 14, 24) * 7, lift=0)
    sheet.lay(band(np.hypot(x, y), size * 0.7, size * 0.82), "#ffd970", 2, METAL, lift=2)
    for turn, length in ((np.pi / 4, 0.56), (0, 0.8)):
        along, beside = spokes(x, y, 4, turn)
        sheet.lay((size * length - along) * 0.3 - abs(beside), "#fff0c2", 9, lift=1.2)


def mossy_bough(rail: Rail) -> None:
    sheet, along, out = rail.sheet, rail.along, rail.out
    bough = band(out, INNER, OUTER - 1) + 1.2 * wave(along + out * 2, 96)
    ridges = np.sqrt(abs(noise(along, out * 6, 13, 4)) + 0.05).clip(0, 1)
    sheet.lay(bough, mix("#55290f", "#ab6c37", ridges), 20, bumps=ridges * 1.6)
    tufts = noise(sheet.x, sheet.y, 2.2, 2)
    moss = both(out - 25 + 11 * wave(along + 20, TILE) + 3 * wave(along, 48), OUTER + 2 - out)
    sheet.lay(moss + tufts, mix("#4f9a28", "#a5d63c", moss / 9), 7, bumps=tufts * 0.5, lift=2)
    for place, height, turn, paint in (
        (112, 30, 2.5, GREENS[0]),
        (142, 31, 0.6, GREENS[1]),
        (130, 15, -0.9, GREENS[2]),
    ):
        for spot in rail.spots(place, height, 26, turn):
            props.leaf(spot, 16, paint)


def toadstool_sprig(sheet: Sheet, size: float) -> None:
    colours = AUTUMN[1:] if size >= 24 else GREENS
    for number, turn in enumerate(np.arange(7) * np.pi / 3.5 + 0.3):
        spot = sheet.near(size * 0.62 * np.cos(turn), size * 0.62 * np.sin(turn), 34, turn + 0.4)
        paint = GREENS[number % 4] if number % 3 else colours[number % 2]
        props.leaf(spot, size * 0.66, paint)
    if size >= 24:
        props.toadstool(sheet.near(-1, -3, 44), size * 0.78)
    else:
        props.daisy(sheet, 15)


def stone_and_lacquer(rail: Rail) -> None:
    sheet, along, out = rail.sheet, rail.along, rail.out
    place = repeat(along, TILE)
    block = box(place, out - 21, 95.5, 18, 5)
    carving = ramp(box(abs(place) - 38, out - 24, 31, 5, 5), -2.5, 1)
    stone = mix("#d6c9b8", "#f8f0de", 0.65 + 0.15 * noise(sheet.x, sheet.y, 5))
    sheet.lay(block, mix(stone, "#b3a39c", carving * 0.6), 6, bumps=-2.6 * carving)
    sheet.lay(band(out, INNER, 11), LACQUER, 8.5, GLOSSY)
    for spot in rail.spots(96, 17, 36):
        spot.lay(box(spot.x, spot.y, 17, 24, 8), GOLD, 5, METAL)
        jade = mix(JADE, "#8cebc0", ramp(spot.x + spot.y, -4, 30))
        spot.lay(box(spot.x, spot.y, 11.5, 18, 9), jade, 11, GLOSSY, lift=1)


def jade_lotus(sheet: Sheet, size: float) -> None:
    x, y = sheet.x, sheet.y
    sheet.lay(disc(x, y, size), LACQUER if size < 24 else JADE, size * 0.35, GLOSSY, lift=4)
    if size < 24:
        props.stud(sheet, size * 0.5)
        return
    sheet.lay(band(np.hypot(x, y), size - 3, size + 2), GOLD, 3, METAL, lift=1)
    props.lotus(sheet, size * 0.92, "#ff7fb0")


def wicker_and_ribbon(rail: Rail) -> None:
    """A plait: two bundles of cane and a ribbon, each passing over and under the others."""
    sheet, along, across = rail.sheet, rail.along, rail.out - 16
    sheet.lay(band(rail.out, INNER, OUTER), "#b06a26", 6)
    strands = []
    for number, paint in enumerate(("#f6c468", "#14b8b4", "#eeb050")):
        phase = along * 2 * np.pi / 96 + number * 2 * np.pi / 3
        aside = (across - 13 * np.sin(phase)) / np.hypot(1, 0.85 * np.cos(phase))
        height = 4 * np.sin(2 * phase)
        canes = 0 * aside if number == 1 else abs(wave(aside + 3, 12))
        colour = mix(paint, "#a85c1e", ramp(canes, 0.5, 0) * 0.55 * (number != 1))
        lit = shaded(colour, rounded(9 - abs(aside), 8) + canes, GLOSSY if number == 1 else MATT)
        strands.append((9 - abs(aside), height, lit))
    for shape, height, lit in strands:
        cover = either(*(np.where(level > height, other, -9) for other, level, _ in strands))
        sheet.fill(both(shape, -cover), mix(lit, "#4a2210", ramp(cover, -7, 3) * 0.6))


def rosette(sheet: Sheet, size: float) -> None:
    reach, angle = np.hypot(sheet.x, sheet.y), np.arctan2(sheet.y, sheet.x)
    pleats = abs(np.sin(angle * 6))
    rings = ((1.0, "#f0486a"), (0.68, "#fff6e2")) if size >= 24 else ((1.1, "#f0486a"),)
    for share, paint in rings:
        sheet.lay(size * share * (0.92 + 0.14 * pleats) - reach, paint, 5, bumps=pleats * reach / 9)
    sheet.lay(size * 0.42 - reach, "#19b5b0" if size >= 24 else "#ffd04a", size * 0.4, GLOSSY)


def gilt_moulding(rail: Rail) -> None:
    sheet, along, out = rail.sheet, rail.along, rail.out
    sheet.lay(band(out, INNER, OUTER - 2), "#7a2490", 4)
    beads = disc(repeat(along, 24), out - 16, 6.2) - 9 * (abs(repeat(along, TILE)) > 60)
    sheet.lay(beads, "#ffd257", 6, METAL, lift=1.5)
    sheet.lay(band(out, INNER, 6), GOLD, 6, METAL)
    sheet.lay(band(out, 25, OUTER + 1), GOLD, 7, METAL)
    for spot in rail.spots(96, 16, 42):
        spot.lay(lens(spot.x, spot.y, 36, 20), GOLD, 9, METAL)
        props.jewel(spot, 12.5, "#1c8cf5", 4)


def ruby_boss(sheet: Sheet, size: float) -> None:
    for turn, length in ((0, 1.1), (np.pi / 4, 1.32)):
        along, beside = spokes(sheet.x, sheet.y, 4, turn)
        petal = lens(along - size * length * 0.52, beside, size * length * 0.48, size * 0.38)
        sheet.lay(petal, GOLD, size * 0.3, METAL, np.minimum(abs(beside), 2.5), lift=3)
    props.jewel(sheet, size * 0.52, "#e8184f" if size >= 24 else "#12bd7c")


def steel_hull(rail: Rail) -> None:
    sheet, along, out = rail.sheet, rail.along, rail.out
    sheet.lay(band(out, INNER, OUTER - 3), GUNMETAL, 4, GLOSSY)
    place = repeat(along - 96, TILE)
    slot = box(place, out - 18, 46, 9, 9)
    plate = both(band(out, 1, OUTER), abs(repeat(along, TILE)) - 1)
    metal = grain(along, out, "#93a3c8", "#bccae4")
    sheet.lay(plate, metal, 7, METAL, -3 * ramp(slot, -4, 0))
    sheet.fill(slot, "#121a3c")
    props.lamp(sheet, slot - 3.5, CYAN, 5.5, 15)
    sheet.lay(disc(abs(place) - 68, out - 18, 4.6), "#66759f", 4.6, METAL, lift=1)
    sheet.fill(band(out, INNER, INNER + 2), CYAN, 0.8)


def beacon(sheet: Sheet, size: float) -> None:
    x, y = sheet.x, sheet.y
    sheet.lay(polygon(x, y, size, 8), STEEL, size * 0.2, METAL, lift=4)
    along, beside = spokes(x, y, 4, np.pi / 4)
    if size >= 24:
        sheet.lay(box(along - size * 0.84, beside, 6, 8, 2), "#ff7a38", 3, GLOSSY, lift=1)
    sheet.lay(disc(x, y, size * 0.68), GUNMETAL, 3, GLOSSY, lift=0)
    props.lamp(sheet, disc(x, y, size * 0.46), CYAN, size * 0.5, size * 0.55)


class Style(NamedTuple):
    rail: Callable[[Rail], None]
    ornament: Callable[[Sheet, float], None]
    """Given a size of 24 or more on an outer corner, and less in an inner one."""


FRAMES = {
    "harbour": Style(planks_and_rope, compass),
    "woodland": Style(mossy_bough, toadstool_sprig),
    "pond": Style(stone_and_lacquer, jade_lotus),
    "hills": Style(wicker_and_ribbon, rosette),
    "hall": Style(gilt_moulding, ruby_boss),
    "space": Style(steel_hull, beacon),
}


def frame_tile(world: str, index: int) -> Image.Image:
    if index in (0, 15):
        return Image.new("RGBA", (TILE, TILE))
    rail, style = Rail(index), FRAMES[world]
    sheet = rail.sheet
    outside = Sheet.blank()
    outside.shadow(OUTER - rail.out, 13, 0.55)
    sheet.wash(outside.pixels[..., 3] * (rail.out > 0), SHADOW)
    sheet.wash(ramp(rail.out, -28, 4) * 0.4 * (rail.out <= 0), SHADOW)
    sheet.fill(band(rail.out, INNER - 1, OUTER + 1), "#2a1420", 0.9)
    style.rail(rail)
    across, down = (sum(axis) for axis in zip(*rail.board, strict=True))
    if len(rail.board) == 1:
        style.ornament(sheet.near(-16 * across, -16 * down, 64), 34)
    elif len(rail.board) == 3:
        style.ornament(sheet.near(-16 * across, -16 * down, 48), 20)
    elif across == down == 0:
        style.ornament(sheet.near(0, 0, 64), 29)
    return sheet.picture(TILE)
