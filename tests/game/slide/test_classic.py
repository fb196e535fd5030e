"""The rules of classic Slide."""

from game.slide.tiles import from_grid, solved_tiles
from tests.support import session


def test_a_move_is_the_direction_in_which_the_tile_goes():
    game = session("1 2 3/4 0 5/7 8 6", "L u1")
    assert (from_grid(game.state.grid), game.state.status) == (solved_tiles(9), "won")
