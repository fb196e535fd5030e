"""Results that are copied to the clipboard."""

from datetime import date

import pygame

from tests.support.winning import solve_to_result


def test_a_shared_result_has_stars_and_opens_its_game(player):
    player.press("Today")
    player.press("Play", 2)
    game = solve_to_result(player)
    player.press("Copy result")
    heading, stars, _figures, streak, _code = pygame.scrap.get_text().splitlines()
    assert heading == f"Gridfall daily {date.today()}" and "1 day in a row" in streak
    assert stars.count("⭐") == game.stars > 0
    player.tap("v", mod=pygame.KMOD_CTRL)
    player.until(lambda: player.screen == "Play")
    assert player.session is not game and player.session.rules.code == game.rules.code


def test_a_shared_typed_board_opens_too(player):
    player.start("1 2 3/4 5 6/7 0 8")
    game = solve_to_result(player)
    player.press("Copy result")
    player.tap("v", mod=pygame.KMOD_CTRL)
    assert player.session is not game and player.session.rules.code == game.rules.code
