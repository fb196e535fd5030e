import numpy as np
import pygame
import pytest

from game.match.notation import move_cells
from tests.support import solution
from tests.support.gems import board_with, swap

BOARD = board_with(a4=1, b4=1, c3=1)


def pixels_round(player, cell, cells=1.0):
    """The pixels in a square about a cell's middle."""
    side = player.view.cell_size * cells
    area = pygame.Rect(player.view.centre_of(cell), (0, 0)).inflate(side, side)
    return np.array(player.photographed().crop((*area.topleft, *area.bottomright)), dtype=int)


def share_changed(before, after):
    return (abs(after - before).max(axis=2) > 60).mean()


def test_a_hint_lights_its_two_gems_dims_the_rest_and_comes_to_rest(player):
    player.start(BOARD)
    before = {cell: pixels_round(player, cell).mean() for cell in ((2, 2), (2, 3), (5, 1))}
    player.tap("h")
    player.until(lambda: player.view.hint)
    player.wait(2.5, 0.1)
    assert player.view.timeline.is_at_rest
    for cell in move_cells(player.view.hint[0]):
        assert pixels_round(player, cell).mean() > before[cell]
    assert pixels_round(player, (5, 1)).mean() < 0.8 * before[5, 1]


def test_a_picked_gem_is_marked_strongly_and_in_high_contrast_more_so(player):
    marked = {}
    for theme in "day", "contrast":
        player.data.change(theme=theme)
        player.start(BOARD)
        before = pixels_round(player, (5, 1), 2)
        player.click(player.view.centre_of((5, 1)))
        marked[theme] = share_changed(before, pixels_round(player, (5, 1), 2))
    assert 0.2 < marked["day"] < marked["contrast"]


def test_the_cursor_is_a_bold_ring_that_stays_until_a_win_is_shown(player):
    code = "match1-level1-A"
    *early, last = solution(player.start(code).rules).moves
    player.start(code, " ".join(early))
    player.wait(3, 0.1)

    def whiteness():
        return (pixels_round(player, player.seat.controls.cursor, 1.3).min(axis=2) > 240).mean()

    player.tap("R")
    assert whiteness() > 0.1
    player.move(last)
    assert whiteness() > 0.1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_lost_board_fades_before_its_result(player, reduced_motion):
    player.data.change(reduced_motion=reduced_motion)
    game = player.start("match1-level25-A")
    while game.state.length < game.rules.level.moves - 1:
        player.move(player.legal[0])
    player.settle()

    def colourfulness():
        return np.ptp(pixels_round(player, (4, 1), 3), axis=2).mean()

    before = colourfulness()
    swap(player, player.legal[0])
    player.until(lambda: player.view.has_shown_end, 0.05)
    player.wait(0.8, 0.05)
    assert player.view.busy
    assert player.screen == "Play"
    assert colourfulness() < 0.6 * before
