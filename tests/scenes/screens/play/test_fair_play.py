"""No record is unearned, and none that was earned is lost."""

import pygame
import pytest

from game import catalog
from game.core.session import Session
from game.store import Store, store_path
from scenes.devices.events import Stalled
from scenes.shell.requests import PlayKind
from tests.support import session, solution
from tests.support.player import Player

CTRL = pygame.KMOD_LCTRL


def test_a_hint_is_not_forgotten_by_pasting_the_same_code(player):
    player.start("slide1-3x3-A")
    player.tap("h")
    player.tap("c", mod=CTRL)
    player.tap("n")
    assert not player.session.record.assisted
    player.tap("v", mod=CTRL)
    assert (player.session.rules.code, player.session.record.assisted) == ("slide1-3x3-A", True)


def test_a_deal_whose_replay_was_watched_is_known(player, tmp_path):
    (replay := tmp_path / "friend.txt").write_text("1 2 3/4 5 6/0 7 8 | L L | 0 420")
    player.drop(replay)
    player.until(lambda: player.screen == "Challenge")
    player.press("Watch")
    assert player.start("1 2 3/4 5 6/0 7 8").record.assisted


def test_show_me_earns_no_stars_if_it_makes_the_last_move(player, cli):
    game = player.start("1 2 3/4 5 6/0 7 8")
    player.tap("g")
    player.until(lambda: player.screen == "Result")
    assert game.stars == 0
    assert "stars 0" in cli("scores")[1]


@pytest.mark.parametrize("code", ["slide1-4x4-speed-A", "match1-8x8-blitz-A"])
@pytest.mark.parametrize("how", ["focus", "escape", "f1", "paste"])
def test_the_board_is_hidden_whenever_a_races_clock_stops(player, code, how):
    game = player.start(code)
    player.move(game.rules.legal(game.state)[0])
    assert player.sees_board()
    if how == "focus":
        player.post(pygame.WINDOWFOCUSLOST)
    elif how == "paste":  # it asks a question, as N does
        pygame.scrap.put_text("maze1-4x4-A")
        player.tap("v", mod=CTRL)
    else:
        player.tap(how)
    assert (game.running, player.sees_board()) == (False, False)


def test_a_stored_par_stands(player):
    game = session("slide1-3x3-A")
    game.record.par = 99
    player.open(game)
    player.tap(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result")
    player.wait(2, 0.1)
    assert game.record.par == 99


@pytest.mark.parametrize("then", [[], ["escape"], ["n"]])
def test_a_win_that_is_quicker_than_the_solver_gets_its_stars(then):
    player = Player()
    player.open(session("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"))
    player.tap("L", *then)
    player.close()
    store = Store(store_path())
    assert [(game.par, game.stars) for game in store.results()] == [(1, 3)]
    store.close()


def test_the_keypads_arrows_steer(player):
    game = player.start("1 2 3/4 0 6/7 5 8")
    player.tap("kp_2", "kp_8", "kp_6", "kp_4")
    assert game.record.moves == ["D", "U", "R", "L"]


def test_a_deal_tried_under_another_option_meanwhile_is_known_when_play_goes_on(player):
    for code in "maze1-6x6-fog-A", "maze1-6x6-A":
        player.start(code)
        player.move(player.legal[0])
    player.nav.ask(PlayKind("maze1-6x6-fog"))
    player.settle()
    assert (player.view.rules.fog, player.session.record.assisted) == (True, False)
    player.move(player.legal[0])
    assert player.session.record.assisted


@pytest.mark.parametrize("code", ["maze2-9x9-A", "match1-8x8-blitz-A"])
def test_unplugging_the_gamepad_pauses(player, code):
    game = player.start(code)
    player.move(player.legal[0])
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    assert (player.screen, game.running) == ("Pause", False)


@pytest.mark.parametrize(
    ("code", "screen"), [("match1-8x8-blitz-A", "Pause"), ("maze2-9x9-A", "Play")]
)
def test_a_long_stall_is_not_counted_and_pauses_a_timed_game(player, code, screen):
    seconds = [0]
    player.open(game := Session(catalog.open_game(code), now=lambda: seconds[0]))
    player.move(player.legal[0])
    seconds[0] = 102
    player.scene.handle(Stalled(100))
    player.app.frame(0)
    assert (player.screen, game.playing, game.elapsed_ms) == (screen, True, 2000)
