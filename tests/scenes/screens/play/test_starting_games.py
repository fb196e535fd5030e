"""Starting a game by code or from a result, and the question that guards another."""

import pygame
import pytest

from tests.support.winning import solve_slowly, win

CTRL = pygame.KMOD_LCTRL


def one_move(player):
    player.move(player.legal[0])


def test_the_question_before_a_new_game_names_the_one_that_ends(player):
    player.start("maze2-7x6-doors-A")
    player.move(player.legal[0])
    assert player.reads("Doors")
    player.tap("n")
    assert player.reads("7×6 Doors")


@pytest.mark.parametrize(
    ("code", "harder"),
    [
        ("slide1-3x2-A", "slide1-3x3"),
        ("slide1-2x2-swap-A", "slide1-3x2-swap"),
        ("maze1-6x4-fog-A", "maze2-8x5-fog"),
    ],
)
def test_a_win_in_free_play_offers_a_bit_harder(player, code, harder):
    win(player, code)
    player.press("A bit harder")
    assert player.session.rules.kind == harder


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
    pygame.scrap.put_text("match3-8x8-A")
    player.tap("v", mod=CTRL)
    assert (player.screen, "newer Gridfall" in player.notices) == ("Title", True)


def test_a_deal_played_before_is_assisted_and_a_new_best_is_celebrated(player):
    player.start("maze1-5x5-A").record.elapsed_ms = 60_000
    solve_slowly(player)
    assert not player.reads("New best!")
    player.start("maze1-5x5-B")
    solve_slowly(player)
    assert player.reads("New best!")
    assert player.start("maze1-5x5-B").record.assisted
