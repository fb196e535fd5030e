import pytest

from game.catalog import open_game
from game.core.session import Session
from game.roads.level import Level
from game.roads.notation import parse_board


@pytest.fixture
def start(player):
    """A function that opens a hand-made board, whose rows end at each `/`, with no tip to read."""

    def open_board(board):
        rules = open_game("roads1-3x3-X")
        rules.level = Level(*parse_board(board.replace("/", "\n")))
        player.open(Session(rules))
        player.until(lambda: player.screen == "Play")
        player.settle()
        return player.session

    return open_board
