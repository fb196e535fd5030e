"""Dealing a level by sliding tiles away from the finished picture, so the way back exists."""

from collections.abc import Iterator
from itertools import islice

from game.core.rng import Random
from game.slide.level import Level
from game.slide.tiles import Tiles, goal

MIXING_MOVES, MOST_MOVES = 200, 5000


def deal(level: Level, random: Random) -> Tiles:
    return next(direct_deals(level, random)) if level.direct else _mixed(level, random)


def direct_deals(level: Level, random: Random) -> Iterator[Tiles]:
    """Every move takes a tile further from home, so no way back is shorter than the way out.

    The seed only orders them: if one seed has a deal, all have.
    """

    def onward(tiles: Tiles, distance: int) -> Iterator[Tiles]:
        if distance == level.distance:
            yield tiles
            return
        boards = _one_move_on(level, tiles)
        random.shuffle(boards)
        for board in boards:
            if level.distance_of(board) > distance:
                yield from onward(board, distance + 1)

    return onward(goal(level.size), 0)


def _mixed(level: Level, random: Random) -> Tiles:
    """The first well-mixed board at the level's distance, or else the nearest that is not won."""
    boards: dict[int, Tiles] = {}
    for tiles in islice(_wander(level, random), MIXING_MOVES, MOST_MOVES):
        if (distance := level.distance_of(tiles)) == level.distance:
            return tiles
        boards[distance] = tiles
    return boards[min(filter(None, boards), key=lambda distance: abs(distance - level.distance))]


def _wander(level: Level, random: Random) -> Iterator[Tiles]:
    before = tiles = goal(level.size)
    while True:
        boards = [board for board in _one_move_on(level, tiles) if board != before]
        before, tiles = tiles, random.choice(boards)
        yield tiles


def _one_move_on(level: Level, tiles: Tiles) -> list[Tiles]:
    gap, boards = tiles.index(0), []
    for source in level.sources(gap).values():
        board = list(tiles)
        board[gap], board[source] = board[source], 0
        boards.append(tuple(board))
    return boards
