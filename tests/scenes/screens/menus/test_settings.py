"""The Settings screen."""

import pygame

from tests.support.gems import pairing


def test_settings_apply_at_once(player):
    player.press("Settings")
    player.wait(0.3)
    night = pygame.transform.average_color(player.painted())
    player.press("Day")
    assert sum(pygame.transform.average_color(player.painted())) > sum(night) + 100
    player.press("Reduced motion")
    player.start(pairing("2b", "3b"))
    player.move("d5R")
    player.until(lambda: player.view.effects.labels and player.view.counted.score, 0.05)
    assert (player.view.effects.sparks, player.view.spectacle.shocks) == ([], [])


def test_a_text_size_is_one_click_and_the_focus_stays_on_it(player):
    player.press("Settings")
    player.press("150%")
    player.wait(0.2, 0.1)
    assert player.data.settings.text_size == 150
    player.tap("R", "return")
    assert player.data.settings.text_size == 175
