from pathlib import Path

from game.core.session import Session
from scenes.screens.journey.ending import EndingScreen
from scenes.screens.journey.map import MapScreen
from scenes.shell.requests import Retry, Start
from tests.support import session, solution
from tests.support.flights import flown_until
from tests.support.menus import start_together
from tests.support.monkey import Monkey, make_files
from tests.support.results import TRAILS, levels_won, put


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


def test_nor_across_a_beacons_boards_or_in_the_story(player, opened):
    monkey = Monkey(player, 3, make_files(Path.home() / "Pictures"))
    put(player.store, levels_won(maze=30, relay=6))
    moves = solution(session("relay1-level2-A").rules).moves
    for count in range(0, len(moves), 8):
        player.data.change(taught=[])
        player.nav.go_home(MapScreen(player.nav, player.data, TRAILS["relay"][count % 6]))
        monkey.run(monkey.screens.total() + 40)
        monkey.check()  # which also gives the window its focus back
        player.nav.go_home()
        player.start("relay1-level2-A", " ".join(moves[:count]))
        player.move(*moves[count : count + 8])  # which may end a board, so that the next is coming
        monkey.run(monkey.screens.total() + 40)
    assert monkey.screens.keys() >= {"Opening", "Map", "Play"}


def test_nor_in_a_flight_with_its_tools_and_perches(player, opened):
    monkey = Monkey(player, 4, make_files(Path.home() / "Pictures"))
    put(player.store, levels_won(maze=5))
    moves = flown_until(3, lambda state: state.leg == 9).record.moves
    starts = [
        count for count, move in enumerate(moves) if move.startswith(("take", "trade", "fly"))
    ]
    for count in starts:
        monkey.check()
        player.nav.go_home()
        player.nav.ask(Start(session("relay1-flight-3", " ".join(moves[: count + 1])), ask=False))
        player.wait(2, 0.5)
        monkey.run(monkey.screens.total() + 40)
    assert monkey.screens.keys() >= {"Perch", "Play"}


def test_nor_between_two_players(player, opened):
    monkey = Monkey(player, 5, make_files(Path.home() / "Pictures"))
    for number, puzzle in enumerate(["Slide", "Match", "Roads", "Maze"] * 2):
        monkey.check()
        player.data.change(text_size=100)
        seat = start_together(player, puzzle, ("Mouse", 0)).seats[1]
        player.wait(3.5, 0.5)
        if number >= 4:
            seat.make_moves(solution(seat.session.rules).moves)
            player.until(lambda: player.screen == "Verdict", 0.5)
            player.wait(1.5, 0.5)
        monkey.run(monkey.screens.total() + 60)
    assert monkey.screens.keys() >= {"Versus", "Verdict"}


def test_the_monkey_allows_for_the_tiles_that_a_win_sends_home(player):
    game = player.start("slide1-level2-A")
    player.tap(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result")
    assert player.drawn_pieces() != game.state.grid.pieces
    Monkey(player, 1, []).check()
