from pathlib import Path

from game.core.session import Session
from scenes.screens.journey.ending import EndingScreen
from scenes.shell.requests import Retry
from tests.support import session, solution
from tests.support.monkey import Monkey, make_files


def test_random_events_break_nothing(player, opened):
    monkey = Monkey(player, 1, make_files(Path.home() / "Pictures"))
    monkey.run(4000)
    assert len(monkey.screens) >= 8


def test_nor_on_the_screens_that_chance_does_not_reach(player, opened):
    monkey = Monkey(player, 2, make_files(Path.home() / "Pictures"))
    for code in ["slide1-3x3-A", "match1-8x8-A", "maze2-7x6-doors-A"] * 2:
        player.nav.go_home(EndingScreen(player.nav, player.data))
        monkey.run(monkey.screens.total() + 30)
        player.nav.go_home()
        game = session(code)
        practice = Session(game.rules, game.record.retry_from(0))
        player.nav.ask(Retry(practice, game.rules.legal(game.state)[:1]))
        player.app.frame(0)
        player.until(lambda: player.screen != "Loading")
        monkey.run(monkey.screens.total() + 60)
    assert monkey.screens.keys() >= {"Ending", "Play"}


def test_the_monkey_allows_for_the_tiles_that_a_win_sends_home(player):
    game = player.start("slide1-level2-A")
    player.tap(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result")
    assert player.drawn_pieces() != game.state.grid.pieces
    Monkey(player, 1, []).check()
