"""A relay in the window: one game that passes from board to board."""

from dataclasses import replace

from game.core.fairness import Aid
from game.core.grid import OPPOSITE
from game.core.search import best_solution
from game.match.notation import move_cells
from scenes.screens.play.replay import ReplayScreen
from scenes.shell.requests import RaceAgainst
from tests.support import session, solution
from tests.support.journey import see_all_news
from tests.support.relay_bots import as_people_do, play_relay
from tests.support.results import levels_won, put

CODE = "relay1-level1-A"


def play_leg(player):
    """Win the board in play with real keys and drags, and wait for what follows it."""
    game, view = player.session, player.view
    player.painted()
    while view.game.playing:
        for move in best_solution(game.rules.suggest(game.state)).moves:
            if view.rules.mode != "match":
                player.tap(move)
            else:
                origin, target = map(view.centre_of, move_cells(move))
                player.drag(origin, target)
                if origin == target:
                    player.click(origin)
            player.until(lambda: not view.busy, 0.5)
    player.until(lambda: player.view is not view or player.screen == "Result")


def finished(moves):
    game = session(CODE, " ".join(moves))
    game.record.turns = [turn._replace(ms=500 * n) for n, turn in enumerate(game.record.turns)]
    game.record.set_clock(game.record.last_turn_ms)
    return game


def test_a_beacon_is_played_through_with_no_menu_and_kept_as_one_result(player):
    put(player.store, levels_won(slide=5))
    see_all_news(player)
    player.start(CODE)
    screen = player.scene
    for title in "Mend the lens", "Charge the lens", "Carry the light":
        assert player.scene is screen and player.shows(title)
        play_leg(player)
    player.wait(3, 0.1)
    assert player.reads("Ship lens")
    (stored,) = player.store.results("relay*")
    assert (stored.code, stored.score, stored.stars, stored.picture) == (CODE, 3, 3, "lens-harbour")
    player.press("Light the beacon")
    player.until(lambda: player.screen == "Beacon")


def test_a_relay_resumes_on_the_board_that_it_was_left_at(player):
    player.start(CODE)
    play_leg(player)
    player.move(player.legal[0])
    left = player.session.state
    player.nav.go_home()
    put(player.store, levels_won(slide=5))
    see_all_news(player)
    player.press("Journey")
    player.tap("return")
    player.until(lambda: player.screen == "Play")
    player.settle()
    assert player.session.state == left and player.view.state == left.board
    assert player.shows(str(left.oil)) and player.shows("Charge 2/3")


def test_a_key_pressed_between_two_boards_burns_no_oil(player):
    game = player.start(CODE)
    player.tap(*best_solution(game.rules.suggest(game.state)).moves)
    oil = game.state.oil
    assert not player.seat.make_moves(game.rules.legal(game.state)[:1])
    player.tap("h")
    assert game.state.oil == oil and not game.record.assisted


def test_a_hint_costs_the_relay_its_third_star_and_undo_does_nothing(player):
    game = player.start(CODE)
    player.move(player.legal[0])
    player.tap("u")
    assert game.state.length == 1 and player.seat.hud.stars == 3
    player.tap("h")
    player.until(lambda: player.view.hint)
    assert game.record.aids == Aid.HINT and player.seat.hud.stars == 2


def test_a_run_down_a_corridor_stops_where_the_oil_does(player):
    moves = solution(session(CODE).rules).moves
    game = session(CODE, " ".join(moves[:-3]))
    game.states.replace_last(replace(game.state, oil=2))
    player.open(game)
    player.settle()
    assert player.seat.make_moves(moves[-3:]) and game.state.length == len(moves) - 1
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    assert player.shows("Out of oil") and player.shows("2/3")
    player.press("Try again")
    assert player.session.rules.code != CODE


def test_a_replay_follows_the_boards_forward_and_back(player):
    played = finished(solution(session(CODE).rules).moves)
    player.nav.push(ReplayScreen(player.nav, player.data, played))
    screen, modes = player.scene, []
    player.until(lambda: modes.append(screen.view.rules.mode) or screen.playback.at_end, 0.25)
    assert list(dict.fromkeys(modes)) == ["slide", "match", "maze"]
    for share in 0.05, 0.25, 0.22, 0.9, 0.8, 0:
        screen._seek(share)
        assert screen.view.state == screen.playback.state.board and player.painted()


def test_a_review_shows_each_moment_on_its_own_board_and_plays_on_from_it(player):
    rules = session(CODE).rules
    player.start(CODE)
    for move, _state in play_relay(rules, as_people_do):
        player.until(lambda: player.seat.takes_moves, 0.5)
        player.move(move)
    player.until(lambda: player.screen == "Result", 0.5)
    player.wait(0.6, 0.1)
    player.press("Review")
    player.until(lambda: player.scene.review)
    modes = set()
    for _moment in player.scene.review.moments:
        modes.add(player.scene.boards[0].view.rules.mode)
        assert player.painted()
        player.press("Next moment")
    assert len(modes) > 1
    player.press("Try from here")
    player.until(lambda: player.screen == "Play")
    assert player.view.hint and player.painted()


def test_a_race_between_two_lit_beacons_goes_to_the_fuller_lamp(player):
    moves = list(solution(session(CODE).rules).moves)
    there = moves[0]
    ghost = finished([there, OPPOSITE[there], *moves])
    player.nav.ask(RaceAgainst(ghost))
    player.until(lambda: player.screen == "Play")
    for _leg in range(3):
        play_leg(player)
    assert ghost.state.status == "won" and player.reads("You won by 4 points!")
