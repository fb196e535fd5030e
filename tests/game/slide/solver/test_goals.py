"""The solver for levels with starred tiles or nails."""

from game.core.search import best_solution
from game.slide.level_files import load_level
from game.slide.notation import parse_board
from game.slide.solver import goals
from game.slide.tiles import after_move


def test_a_search_broader_than_sixteen_bits_still_traces_its_route():
    """A review's search can be that broad."""
    tiles, width = parse_board("1 7 2 4/5 10 3 6/15 0 12 8/13 9 14 11")
    level = load_level("slide1", 25)
    for move in best_solution(goals.improve(level, tiles, None, 200_000)).moves:
        tiles = after_move(tiles, width, move)
    assert level.distance_of(tiles) == 0
