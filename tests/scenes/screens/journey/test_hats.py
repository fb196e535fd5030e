"""Earning and wearing hats."""

import pygame

from tests.support.journey import know_the_story
from tests.support.winning import win


def test_a_hat_is_earned_once_and_worn_until_another_is_chosen(player):
    know_the_story(player)
    win(player, "slide1-level1-A")
    assert player.reads("A new hat!") and player.data.settings.hat == "sailor"
    player.press("Map")
    player.press("Hats")
    assert not player.reads("Acorn")
    player.press("A surprise")
    assert "more stars" in player.notices and player.data.settings.hat == "sailor"
    hatted = pygame.image.tobytes(player.painted(), "RGB")
    player.press("No hat")
    assert pygame.image.tobytes(player.painted(), "RGB") != hatted
    win(player, "slide1-level1-B")
    assert not (player.scene.rewards or player.data.settings.hat)


def test_a_hat_that_does_not_exist_is_passed_over(player):
    player.data.change(hat="../nothing")
    player.start("maze2-4x4-A")
    assert player.painted() and not player.view.look.hat
