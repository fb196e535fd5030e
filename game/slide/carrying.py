"""Dealing a board of starred tiles by carrying them away from home, a cell at a time.

The moves that carried them undo the deal, so their number is a solution's length.
"""

from collections.abc import Collection

from game.core.rng import Random
from game.slide.level import Level
from game.slide.tiles import Tiles, solved_tiles


def carried_deal(level: Level, moves: int, random: Random) -> tuple[Tiles, int]:
    """A board, and a number of moves that is enough to win it.

    That is a little over `moves`, or fewer if no star can be carried further from its home.
    """
    tiles = _with_plain_tiles_mixed(level, random)
    length = 0
    while length < moves and (carries := _carries(level, tiles)):
        least = min(distance for distance, _path in carries)  # so that every star leaves home
        path = random.choice([path for distance, path in carries if distance == least])
        for place in path:
            tiles = _with_gap_moved_to(tiles, place)
        length += len(path) if length else 1  # the gap need not go back to where it began
    return tiles, length


def _with_plain_tiles_mixed(level: Level, random: Random) -> Tiles:
    """The board with its stars and nails at home, and the gap and the other tiles anywhere."""
    tiles = list(solved_tiles(level.size))
    places = [place for place, tile in enumerate(tiles) if tile not in (*level.goal, *level.nails)]
    plain = [tiles[place] for place in places]
    random.shuffle(plain)
    for place, tile in zip(places, plain, strict=True):
        tiles[place] = tile
    return tuple(tiles)


def _carries(level: Level, tiles: Tiles) -> list[tuple[int, list[int]]]:
    """Each way to take a star a cell further: its distance from home, and the gap's path."""
    stars = [tiles.index(tile) for tile in level.goal]
    paths = _paths_of_gap(level, tiles.index(0), avoiding=stars)
    carries = []
    for tile, place in zip(level.goal, stars, strict=True):
        distance = _cells_between(place, tile - 1, level.width)
        for beside in level.move_sources(place).values():
            if beside in paths and _cells_between(beside, tile - 1, level.width) > distance:
                carries.append((distance, [*paths[beside], place]))
    return carries


def _paths_of_gap(level: Level, gap: int, avoiding: Collection[int]) -> dict[int, list[int]]:
    """A shortest path to each place that the gap can reach."""
    paths: dict[int, list[int]] = {gap: []}
    reached = [gap]
    for place in reached:  # the list grows as places are reached
        for beside in level.move_sources(place).values():
            if beside not in paths and beside not in avoiding:
                paths[beside] = [*paths[place], beside]
                reached.append(beside)
    return paths


def _with_gap_moved_to(tiles: Tiles, place: int) -> Tiles:
    board = list(tiles)
    board[tiles.index(0)], board[place] = tiles[place], 0
    return tuple(board)


def _cells_between(first: int, second: int, width: int) -> int:
    return abs(first % width - second % width) + abs(first // width - second // width)
