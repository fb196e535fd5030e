"""Plain players of Slide, for tests and benchmarks."""

from game.core.search import best_solution
from game.slide.method import stages
from game.slide.solver import goals
from game.slide.tiles import from_grid

PLAIN_BREADTH = 40
"""A search so narrow that it finds a short route for one tile, as a person might."""


def tile_by_tile(rules, state=None):
    """The moves that bring a level's tiles home one at a time, with no thought for the rest."""
    state = state or rules.deal()[0]
    moves = []
    for count in range(1, len(rules.level.goal) + 1):
        stage = rules.level._replace(goal=rules.level.goal[:count])
        for move in best_solution(goals.solve(stage, from_grid(state.grid), PLAIN_BREADTH)).moves:
            if state.status == "playing":
                state = rules.after(state, move)
                moves.append(move)
    return moves


def method_moves(grid):
    """The moves with which the taught method solves a board."""
    return "".join(stage.moves for stage in stages(grid) if stage)


def play_moves(game, moves):
    """Make each move as a turn of its own, and return the game."""
    for move in moves:
        game.play([move])
    return game


def finish_by_method(game):
    return play_moves(game, method_moves(game.state.grid))
