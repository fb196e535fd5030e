"""Night flight in the window: its lobby, perch, tools and end."""

from datetime import date

import pygame
import pytest

from game.relay.flight import tools
from game.relay.flight.tools import BOARD_TOOLS
from scenes.puzzles.relay.flight import words
from scenes.puzzles.relay.flight.household import weekly_code
from scenes.screens.play.replay import ReplayScreen
from tests.support import solution
from tests.support.flights import about_to_end, first_flight_to, flown_until
from tests.support.journey import see_all_news
from tests.support.menus import add_player
from tests.support.results import levels_won, put, result


def open_lobby(player):
    put(player.store, levels_won(slide=5))
    see_all_news(player)
    player.nav.go_home()
    player.scene.enter()
    player.press("Night flight")


def wait_for_perch(player):
    player.until(lambda: player.screen == "Perch", 0.5)
    player.wait(0.6, 0.1)


def open_with_tool(player, puzzle):
    tool = BOARD_TOOLS[puzzle].name

    def has_use(state):
        is_there = state.visit.route.puzzle == puzzle and state.lamp.count(tool) and not state.perch
        return is_there and tools.uses_of_tool(state.visit.leg.rules, state.board)

    player.open(game := first_flight_to(has_use))
    player.wait(4, 0.5)
    player.painted()
    return game, tool


def test_the_title_offers_it_once_a_beacon_has_been_reached(player):
    put(player.store, levels_won(slide=4))
    player.scene.enter()
    assert not player.shows("Night flight")
    open_lobby(player)
    player.press("Fly")
    assert player.session.rules.kind == "relay1-flight" and not player.shows("Hint")


def test_a_board_leads_to_a_gift_and_a_route_by_keys_alone(player):
    game = player.start("relay1-flight-1")
    player.move(*solution(player.view.rules).moves)
    wait_for_perch(player)
    gifts, routes = game.state.perch[:2]
    player.tap("right", "return", "return")  # the second Enter is too soon to be meant
    assert player.screen == "Perch" and game.record.moves[-1] == f"take-{gifts[1]}"
    player.wait(0.6, 0.1)
    player.tap("return")
    player.until(lambda: player.screen == "Play" and player.seat.takes_moves)
    assert player.view.rules.mode == routes[0].puzzle and player.shows("Board 2")


def test_a_fifth_charm_asks_which_goes_and_can_be_put_back(player):
    player.open(
        game := first_flight_to(
            lambda state: state.perch and state.perch.gifts and state.lamp.is_full
        )
    )
    wait_for_perch(player)
    new, old = game.state.perch.gifts[0], game.state.lamp.charms[2].name
    length = game.state.length
    for label in words.title_of(new), "Back", words.title_of(new):
        player.press(label)
        player.wait(0.6, 0.1)
    assert game.state.length == length and player.reads("Which charm goes?")
    player.press(words.title_of(old))
    assert game.record.moves[-1] == f"trade-{old}-{new}"


@pytest.mark.parametrize("puzzle", BOARD_TOOLS)
@pytest.mark.parametrize("device", ["mouse", "keys"])
def test_a_tool_is_taken_up_aimed_and_used(player, puzzle, device):
    game, tool = open_with_tool(player, puzzle)
    move, cell = list(tools.uses_of_tool(player.view.rules, player.view.state).items())[-1]
    if device == "mouse":
        player.press(words.title_of(tool))
        player.click(player.view.centre_of(cell))
        assert game.record.moves[-1] == move
    else:
        player.tap("h", move[-1] if puzzle == "maze" else "return")
        assert game.record.moves[-1].startswith(tool)
    player.until(lambda: not player.view.busy, 0.5)
    assert player.view.state == game.state.board
    player.nav.go_home()
    player.open(game)  # a new view catches up over the tool's move
    player.painted()
    assert player.view.state == game.state.board


def test_a_tool_can_be_put_down_and_burns_no_oil_while_in_hand(player):
    game, _tool = open_with_tool(player, "slide")
    length = game.state.length
    player.tap("h", "up", "down", "left", "h")
    assert game.state.length == length
    player.tap(player.view.rules.legal(player.view.state)[0])
    assert game.state.length == length + 1


def test_a_kite_takes_two_presses_and_its_flight_resumes_at_the_perch(player):
    def can_fly(state):
        return state.lamp.count("kite") and not (state.perch or state.visit.route.is_set_piece)

    player.open(game := first_flight_to(can_fly))
    player.tap("g")
    assert player.reads("again") and not game.state.perch
    player.tap("g")
    wait_for_perch(player)
    player.through_pause("Title menu")
    open_lobby(player)
    player.press("Continue")
    wait_for_perch(player)
    assert player.session is not game and player.session.state.way == game.state.way


def test_the_end_shows_the_best_and_shares_a_card_that_opens_the_flight(player):
    put(player.store, [result("relay1-flight", 3, status="over", score=70)])
    game, last = about_to_end(2)
    player.open(game)
    player.move(last)
    player.until(lambda: player.screen == "Result", 0.5)
    player.wait(1, 0.5)
    assert player.shows("Best: 70") and player.shows(str(len(game.state.way)))
    player.press("Copy result")
    card = pygame.scrap.get_text()
    assert sum(card.count(square) for square in "🟥🟪🟩🟧🪁") == len(game.state.way)
    player.tap("v", mod=pygame.KMOD_CTRL)
    assert player.session is not game and player.session.rules.code == game.rules.code


def test_a_week_runs_from_monday_to_sunday_even_over_the_new_year():
    codes = [weekly_code(date(2026, 12, 28)), *(weekly_code(date(2027, 1, day)) for day in (3, 4))]
    assert codes == ["relay1-flight-W202653", "relay1-flight-W202653", "relay1-flight-W202701"]


def test_the_weeks_table_ranks_the_household_on_that_flight_alone(player):
    def flown(score, code):
        player.start("slide1-3x3-A")  # a store is backed up only once it has been written to
        player.move(player.legal[0])
        put(player.store, [result("relay1-flight", 1, status="over", score=score, code=code)])

    this_week = weekly_code(date.today())
    flown(7, this_week)
    add_player(player, "Ada")
    flown(4, this_week)
    flown(30, "relay1-flight-OTHER")
    open_lobby(player)
    assert player.reads("7 boards Player 1 4 boards Ada") and player.shows("Best: 30 boards")
    player.press("Fly it")
    assert player.session.rules.code == this_week


def test_the_page_of_charms_shows_only_what_was_taken(player):
    player.open(game := flown_until(1, lambda state: len(state.lamp.charms) == 2))
    open_lobby(player)
    player.press("Charms: 2 of 26")
    assert any(player.shows(words.title_of(charm.name)) for charm in game.state.lamp.charms)
    player.press("?")
    assert player.shows("Not found yet")


def test_a_replay_passes_through_tools_and_perches_and_can_be_wound_back(player):
    game = first_flight_to(
        lambda state: (
            state.leg > 3
            and not state.perch
            and state.board.length > len(state.visit.rooms_seen) + state.visit.counted_moves
            and state.visit.route.puzzle != "roads"
        )
    )
    player.nav.push(screen := ReplayScreen(player.nav, player.data, game))
    player.until(lambda: screen.view.state == game.state.board, 0.5)
    for _turn in game.record.turns:
        player.tap("left")
        player.painted()
    assert screen.view.state == game.states[0].board
