import pytest

from game.catalog import open_game
from game.roads.level import Level
from game.roads.notation import parse_board


@pytest.fixture
def game():
    """A function that makes the rules of a hand-made board, whose rows end at each `/`."""

    def make(board):
        rules = open_game("roads1-level1-X")
        rules.level = Level(*parse_board(board.replace("/", "\n")))
        return rules

    return make
