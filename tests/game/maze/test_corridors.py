"""The moves that a run or a click stands for."""

from game.maze.corridors import moves_to_next_fork, moves_to_room
from tests.support import session
from tests.support.mazes import linked_rooms

CODE = "maze1-20x20-X"


def test_a_run_stops_at_a_fork_or_a_dead_end():
    game = session(CODE)
    direction = game.rules.legal(game.state)[0]
    game.play(
        moves_to_next_fork(game.rules.layout, game.state.grid, game.state.spot, direction, ())
    )
    assert len(linked_rooms(CODE)[game.state.player]) != 2


def test_a_click_on_the_exit_does_not_solve_the_maze():
    game = session(CODE)
    assert moves_to_room(game.rules.layout, game.state.grid, game.state.spot, game.rules.exit) == []
