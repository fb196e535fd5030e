"""Dealing a level by sliding tiles away from the finished picture, so that it can be solved."""

from collections.abc import Iterator
from itertools import islice

from game.core.rng import Random
from game.slide.level import Level
from game.slide.tiles import Tiles, solved_tiles

MIXING_MOVES = 200
"""The random moves that are made before a board counts as well mixed."""
MOST_MOVES = 5000
"""The random moves after which a deal stops looking for the level's exact distance."""


def deal(level: Level, random: Random) -> Tiles:
    """The starting board for one game of a level."""
    if level.is_direct:
        return next(direct_deals(level, random))
    return _mixed_deal(level, random)


def direct_deals(level: Level, random: Random) -> Iterator[Tiles]:
    """The boards that can be solved in exactly `level.distance` moves, in a random order.

    Every move takes a tile further from home, so no route back is shorter than the route out.
    The seed only orders the boards: if one seed has a deal, all have.
    """

    def deals_beyond(tiles: Tiles, distance: int) -> Iterator[Tiles]:
        """The deals that go on from a board that is already `distance` from solved."""
        if distance == level.distance:
            yield tiles
            return
        boards = _boards_after_one_move(level, tiles)
        random.shuffle(boards)
        for board in boards:
            if level.distance_of(board) > distance:
                yield from deals_beyond(board, distance + 1)

    return deals_beyond(solved_tiles(level.size), 0)


def _mixed_deal(level: Level, random: Random) -> Tiles:
    """The first well-mixed board at the level's distance, or else the nearest that is not won."""
    board_at_distance: dict[int, Tiles] = {}
    for tiles in islice(_random_walk(level, random), MIXING_MOVES, MOST_MOVES):
        distance = level.distance_of(tiles)
        if distance == level.distance:
            return tiles
        if distance > 0:
            board_at_distance[distance] = tiles
    nearest = min(board_at_distance, key=lambda distance: abs(distance - level.distance))
    return board_at_distance[nearest]


def _random_walk(level: Level, random: Random) -> Iterator[Tiles]:
    """The board after each of endless random moves from solved. None takes back the last."""
    tiles = solved_tiles(level.size)
    previous = tiles
    while True:
        boards = [board for board in _boards_after_one_move(level, tiles) if board != previous]
        previous = tiles
        tiles = random.choice(boards)
        yield tiles


def _boards_after_one_move(level: Level, tiles: Tiles) -> list[Tiles]:
    """The board that each legal move makes."""
    gap = tiles.index(0)
    boards = []
    for source in level.move_sources(gap).values():
        board = list(tiles)
        board[gap], board[source] = board[source], 0
        boards.append(tuple(board))
    return boards
