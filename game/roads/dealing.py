"""Dealing a board: a road is laid to the gate, and then the tiles are slid out of it.

Every move can be taken back but the taking of a gem, so such a board can always be won.
"""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, Size, straight_line, toward
from game.core.rng import Random
from game.roads.level import Level
from game.roads.solver import can_win_within
from game.roads.tiles import OPENING, TYPE, TileType
from game.roads.tray import Tray


class Recipe(NamedTuple):
    """How the boards of one size are dealt."""

    road_length: int
    """The tiles of the road that is laid, with the gate's."""
    slides: int
    """How many slides undo it. Par is never more, so it can always be proven."""
    least_par: int
    gems: int = 0
    """How many of the road's tiles carry a gem."""


RECIPES = {
    (3, 3): Recipe(road_length=5, slides=30, least_par=7),
    (4, 3): Recipe(road_length=7, slides=22, least_par=9),
    (4, 4): Recipe(road_length=9, slides=16, least_par=10),
}
GEM_HUNT_GEMS = 2
EASY_SLIDES = 3
SPARE_SHAPES = (3, 6, 12, 9, 3, 6, 12, 9, 5, 10, 5, 10, 7, 11, 13, 14)
"""The openings of the tiles off the road: bends, straights and a few junctions."""


@lru_cache(maxsize=8)  # the window deals in a thread first
def deal(size: Size, recipe: Recipe, seed: str) -> Level:
    """The board of that size for a recipe and a seed."""
    random = Random.from_seed(seed)
    while True:
        road = _some_road(size, recipe.road_length, random)
        level = _scrambled(_laid(size, road, recipe.gems, random), recipe.slides, random)
        if not can_win_within(level.tray, level.tiles, level.pip, recipe.least_par - 1):
            return level


def _some_road(size: Size, length: int, random: Random) -> list[Cell]:
    """The cells of a road that never crosses itself, from the gate at the board's edge."""
    width, height = size
    cells = [(x, y) for y in range(height) for x in range(width)]
    edge = [(x, y) for x, y in cells if x in (0, width - 1) or y in (0, height - 1)]
    road: list[Cell] = []
    while len(road) < length:
        beside = [toward(road[-1], direction) for direction in DIRECTIONS] if road else []
        onward = [cell for cell in beside if cell in cells and cell not in road]
        road = [*road, random.choice(onward)] if onward else [random.choice(edge)]
    return road


@cache  # a deal lays many roads before one will do
def _tray(size: Size, gate: Cell) -> Tray:
    return Tray(size, gate)


def _laid(size: Size, road: list[Cell], gems: int, random: Random) -> Level:
    """A board with that road, Pip at its far end, and chance tiles and the gap beside it."""
    tray = _tray(size, gate=road[0])
    tiles = dict.fromkeys(road, 0)
    for first, second in pairwise(road):
        tiles[first] |= OPENING[straight_line(first, second)[0]]
        tiles[second] |= OPENING[straight_line(second, first)[0]]
    tiles[road[0]] |= TileType.GATE
    tiles[road[-1]] = random.choice([shape for shape in SPARE_SHAPES if shape & tiles[road[-1]]])
    for cell in road[1 : 2 * gems : 2]:
        tiles[cell] |= TileType.GEM
    spare = [cell for cell in tray.cells if cell not in road]
    random.shuffle(spare)
    tiles[spare.pop()] = TileType.GAP
    tiles.update((cell, random.choice(SPARE_SHAPES)) for cell in spare)
    return Level(tray, bytes(tiles[cell] for cell in tray.cells), tray.place_of(road[-1]))


def _scrambled(level: Level, slides: int, random: Random) -> Level:
    """The board after that many slides, before each of which Pip may walk. None is taken back."""
    tray, tiles, pip, *_words = level
    last_gap = None
    for _slide in range(slides):
        gap = tiles.index(TileType.GAP)
        stands = [place for place in sorted(tray.reach(tiles, pip)) if not tiles[place] & TYPE]
        sources = [source for source in tray.slides[gap].values() if source != last_gap]
        choices = [(stand, source) for stand in stands for source in sources if stand != source]
        if not choices:
            break
        pip, source = random.choice(choices)
        tiles, last_gap = tray.slid(tiles, source), gap
    return Level(tray, tiles, pip)
