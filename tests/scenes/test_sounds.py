"""The sounds and tunes that are heard in play."""

import pygame
import pytest

from assets import ASSETS
from scenes.devices import audio
from scenes.ui.look import WORLDS
from tests.support import solution, stop_clock
from tests.support.gems import pairing
from tests.support.journey import open_map
from tests.support.match_bots import bots_move
from tests.support.match_levels import TAUGHT, teaching
from tests.support.menus import tour_of_the_story


@pytest.fixture
def heard(player, monkeypatch):
    """The name of each sound as the real mixer plays it."""
    names, play = [], player.app.audio.play
    player.app.audio.start()
    monkeypatch.setattr(player.app.audio, "play", lambda name: (play(name), names.append(name)))
    yield names
    pygame.mixer.quit()


def click_a_thing_on_the_map(player):
    screen = open_map(player)
    (_fixture, answer), *_others = list(screen._fixtures.standing(player.data.settings))[2:]
    answer()
    player.wait(0.1)


def test_the_storys_scenes_have_their_own_tunes(player, heard):
    tunes = {player.app.audio.tune for _moment in tour_of_the_story(player)}
    assert tunes == {"opening", "ending", "beacon", "harbour"}


def test_every_sound_is_there_and_is_heard_in_play(player, heard):
    def finish(code):
        for move in solution(player.start(code).rules).moves:
            player.move(move)
        player.until(lambda: player.screen == "Result" and player.scene.ceremony_seconds > 2)

    player.press("Today")
    for code in "match1-level1-A", "match1-level7-A", "maze1-4x4-gems-A":
        finish(code)
    finish("maze2-12x10-doors-bridges-wind-ice-portals-A")
    for board in pairing("p", "3b"), pairing("2b", "3b"), "match:1 2 3/4 5 6/7 1 2":
        player.start(board)
        player.move("d5R")
        player.settle()
    for name in TAUGHT:
        game = player.start(teaching(name))
        for _move in range(5):
            if game.playing:
                player.move(bots_move(game.rules, game.state))
        player.settle()
    game = stop_clock(player.start("match1-8x8-blitz-A"))
    player.move(player.legal[0])
    game.record.elapsed_ms = 57_000
    player.wait(0.1)
    game.record.elapsed_ms = 60_000
    player.until(lambda: player.screen == "Result" and player.scene.ceremony_seconds)
    for _moment in tour_of_the_story(player):
        pass
    click_a_thing_on_the_map(player)
    on_disk = {path.stem for path in (ASSETS / "sounds").glob("*.wav")}
    names = {*heard, *(f"match{depth}" for depth in range(1, 8))}
    assert on_disk == {f"{name}-{take + 1}" for name in names for take in range(audio.TAKES)}


def test_each_world_has_its_tune_and_mute_stops_it(player, heard):
    tunes = []
    for level in range(1, 31, 5):
        player.start(f"match1-level{level}-A")
        tunes.append(player.app.audio.tune)
    assert tunes == [world.name for world in WORLDS]
    assert pygame.mixer.music.get_busy()
    player.tap("m")
    assert not pygame.mixer.music.get_busy()


def test_starting_a_trace_on_the_walker_is_not_refused(player, heard):
    player.start("maze1-5x5-A")
    player.click(player.view.centre_of((1, 1)))
    assert heard == []
    player.click(player.view.centre_of((9, 9)))
    assert heard == ["refuse"]
