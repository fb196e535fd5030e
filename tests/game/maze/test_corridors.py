"""The moves that a run or a click stands for."""

from game.maze.corridors import run_to_fork, walk_to
from tests.support import session
from tests.support.mazes import linked_rooms

CODE = "maze1-20x20-X"


def test_a_run_stops_at_a_fork_or_a_dead_end():
    game = session(CODE)
    direction = game.rules.legal(game.state)[0]
    game.play(run_to_fork(game.state.grid, (1, 1), direction, (), game.rules.layout))
    assert len(linked_rooms(CODE)[game.state.player]) != 2


def test_a_click_on_the_exit_does_not_solve_the_maze():
    game = session(CODE)
    assert walk_to(game.state.grid, (1, 1), game.rules.exit, game.rules.layout) == []
