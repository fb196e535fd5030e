"""Autosave, replays, codes and dailies, as the player meets them."""

from pathlib import Path

import pygame
import pytest

from game.launch import Launch
from scenes.puzzles.slide.settings import NUMBERS
from tests.support import solution
from tests.support.player import Player

CTRL = pygame.KMOD_LCTRL


def one_move(player):
    player.move(player.legal[0])


def finish(player):
    for move in solution(player.session.rules, player.session.state).moves:
        player.session.record.elapsed_ms += 100
        player.move(move)
    player.until(lambda: player.screen == "Result" and player.session.stars)
    player.wait(0.6, 0.1)


def test_everything_is_as_it_was_after_a_restart():
    first = Player()
    before = first.start("slide1-4x4-A")
    one_move(first)
    one_move(first)
    first.tap("u", "t")
    first.resize(800, 600)
    first.close()
    second = Player()
    second.press("Continue")
    assert (second.session.record.turns, list(second.session.states)) == (
        before.record.turns,
        list(before.states),
    )
    assert second.session.record.elapsed_ms == before.elapsed_ms
    assert (second.data.settings.get(NUMBERS), second.app.canvas.size) == (False, (800, 600))
    second.app.launcher.open(Launch(mode="slide"))
    assert second.session.record.id == before.record.id
    second.close()


@pytest.mark.parametrize("stray", ["n", "r", "v"])
def test_one_stray_key_never_throws_a_game_away(player, stray):
    session = player.start("maze1-9x9-A")
    one_move(player)
    pygame.scrap.put_text("match1-8x8-B")
    player.tap(stray, mod=CTRL * (stray == "v"))
    assert player.screen == "Confirm"
    player.tap("escape")
    assert (player.session, player.store.results()) == (session, [])


@pytest.mark.parametrize(
    "pasted", [" maze1-5x5-fog-a1\n", "“MAZE1-5x5-fog-A1”", "Try maze1-5x5-fog-A1, it’s fun."]
)
def test_a_pasted_code_starts_its_game(player, pasted):
    pygame.scrap.put_text(pasted)
    player.tap("v", mod=CTRL)
    player.tap("c", mod=CTRL)
    assert pygame.scrap.get_text() == player.session.rules.code == "maze1-5x5-fog-A1"


def test_a_code_of_later_rules_asks_for_a_newer_gridfall(player):
    pygame.scrap.put_text("match2-8x8-A")
    player.tap("v", mod=CTRL)
    assert (player.screen, "newer Gridfall" in player.notices) == ("Title", True)


def test_a_deal_played_before_is_assisted_and_a_new_best_is_celebrated(player):
    player.start("maze1-5x5-A").record.elapsed_ms = 60_000
    finish(player)
    assert not player.reads("New best!")
    player.start("maze1-5x5-B")
    finish(player)
    assert player.reads("New best!")
    assert player.start("maze1-5x5-B").record.assisted


@pytest.mark.parametrize("game", ["slide1-3x3-A", "match1-6x6-A", "maze1-6x6-fog-gems-A"])
def test_a_replay_is_saved_dropped_stepped_and_scrubbed(player, cli, game):
    played = player.start(game)
    finish(player)
    player.press("Watch")
    player.press("Save replay")
    player.until(lambda: player.screen == "Saved")
    player.press("Done")
    (path,) = (Path.home() / "Documents").iterdir()
    assert cli.json("show", path)[0]["moves"] == " ".join(played.record.moves)
    player.drop(path)
    player.until(lambda: player.screen == "Challenge")
    player.press("Watch")
    player.tap("R", "R", "L")
    player.wait(1)
    assert player.session.state == played.states[1]
    bar = player.scene.page.rect(player.scene.bar)
    player.drag(bar.center, (9999, 0), bar.midleft, (9999, 0))
    player.settle()
    assert player.drawn_pieces() == played.state.grid.pieces
    player.tap("space", "U")
    player.wait(played.elapsed_ms / 4000)
    assert 0 < player.session.state.length < played.state.length
    player.until(lambda: player.session.at_end)
    assert (player.session.state, len(player.store.results())) == (played.state, 1)


def test_records_list_games_to_watch_and_to_continue(player):
    for seed in "AB":
        player.start(f"maze1-4x4-{seed}")
        finish(player)
    unfinished = player.start("maze1-4x4-C")
    one_move(player)
    player.tap("escape")
    player.press("Title menu")
    player.press("Records")
    player.press("Watch")
    assert (player.screen, player.session.rules.code) == ("Replay", "maze1-4x4-B")
    player.tap("escape")
    player.press("Continue")
    assert player.session.record.id == unfinished.record.id


def test_closing_the_window_ends_the_loop_with_the_game_saved(player, cli):
    player.start("maze1-9x9-A")
    one_move(player)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    player.app.loop()
    player.store.close()
    assert cli.json("show", "maze")[0]["length"] == 1


def test_play_goes_on_with_one_notice_when_nothing_can_be_saved(home):
    home.write_text("a file")
    player = Player()
    player.app.frame(0)
    assert player.notices.count("not being saved") == 1
    player.start("maze1-4x4-A")
    finish(player)
    player.close()


def test_a_game_that_was_replaced_can_be_taken_up_again(player):
    replaced = player.start("maze1-6x6-A")
    one_move(player)
    player.start("maze1-6x6-B")
    player.through_pause("Title menu")
    player.press("Records")
    player.press("Continue")
    assert (player.session.record.moves, player.session.record.assisted) == (
        replaced.record.moves,
        True,
    )
    one_move(player)
    assert (player.store.latest("maze").code, player.store.results()) == ("maze1-6x6-A", [])


def test_the_title_names_the_game_that_it_continues_and_a_race_waits(player):
    player.start("match1-8x8-blitz-A")
    one_move(player)
    player.through_pause("Title menu")
    player.until(lambda: player.reads("8×8 Blitz"))
    player.press("Continue")
    assert (player.screen, player.session.running) == ("Pause", False)
