"""When the window is painted, and when it is left alone."""

import pygame
import pytest

from tests.support.player import ARROWS, key_details


@pytest.mark.parametrize(
    ("game", "key"), [("slide1-4x4-A", "U"), ("match1-8x8-A", "R"), ("maze1-12x10-X", "R")]
)
def test_a_waiting_board_is_not_drawn_and_input_shows_on_the_next_frame(player, game, key):
    player.start(game)
    player.until(lambda: player.session.record.par or not player.session.rules.has_par)
    player.tap("f11", "f11")
    for _ in range(20):  # ten seconds after the last input
        player.painted()
        player.app.frame(0.5)
    assert not any(player.app.frame(0.1) for _ in range(20))
    before = pygame.image.tobytes(player.painted().subsurface(player.view.board_rect), "RGB")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key_details(ARROWS[key])))
    assert player.app.frame(1 / 60)
    assert (
        pygame.image.tobytes(player.app.canvas.picture().subsurface(player.view.board_rect), "RGB")
        != before
    )


def test_a_change_of_theme_leaves_nothing_of_the_old_one(player):
    player.data.change(reduced_motion=True)
    player.start("match1-level12-A")
    player.wait(4, 0.2)
    player.painted()
    player.data.change(theme="contrast")
    player.wait(0.3)
    kept = pygame.image.tobytes(player.painted(), "RGB")
    player.post(pygame.RENDER_DEVICE_RESET)
    assert pygame.image.tobytes(player.painted(), "RGB") == kept
