from pathlib import Path

from tests.support import solution
from tests.support.monkey import Monkey, make_files


def test_random_events_break_nothing(player, opened):
    monkey = Monkey(player, 1, make_files(Path.home() / "Pictures"))
    monkey.run(4000)
    assert len(monkey.screens) >= 8


def test_the_monkey_allows_for_the_tiles_that_a_win_sends_home(player):
    session = player.start("slide1-level2-A")
    player.tap(*solution(session.rules).moves)
    player.until(lambda: player.screen == "Result")
    assert player.drawn_pieces() != session.state.grid.pieces
    Monkey(player, 1, []).check()
