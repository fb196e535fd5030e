import pygame
import pytest

from tests.support.recorder import push_button

BOARD = "╶@ ─ ┐ / ·# │ _ / ╶E ─ ┘"
"""The gap is at c2. The tile at c1 is lit and can slide, b2 can only slide, and b1 is only lit."""


def pixel(player, x, y):
    return player.view.centre_of((x, y))


@pytest.mark.parametrize("how", ["click", "drag", "arrow in the gap", "key"])
def test_each_way_to_slide(player, start, how):
    session = start(BOARD)
    if how == "click":
        player.click(pixel(player, 1, 1))
    elif how == "drag":
        player.drag(pixel(player, 1, 1), pixel(player, 1.6, 1), seconds=0.5)
    elif how == "arrow in the gap":
        player.click(pixel(player, 1.7, 1))
    else:
        player.tap("R")
    assert session.record.moves == ["R"]


@pytest.mark.parametrize("how", ["click", "drag Pip", "wasd", "space and an arrow", "one stick"])
def test_each_way_to_walk(player, start, how):
    session = start(BOARD)
    if how == "click":
        player.click(pixel(player, 1.4, 0.4))
    elif how == "drag Pip":
        player.drag(pixel(player, 0, 0), pixel(player, 1, 0))
    elif how == "wasd":
        player.tap("d")
    elif how == "space and an arrow":
        player.tap("space", "R")
    else:
        push_button(player, pygame.CONTROLLER_BUTTON_A)
        push_button(player, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert session.record.moves == ["b1"]


def test_space_again_has_the_arrows_slide_again(player, start):
    session = start(BOARD)
    player.tap("space", "space", "R")
    assert session.record.moves == ["R"]


@pytest.mark.parametrize(
    ("path", "move"),
    [
        ([(1.63, 0.05)], "c1"),
        ([(2, 0)], "D"),
        ([(1.85, 0.15)], "D"),
        ([(1.63, 0.05), (1.63, 0.8)], "D"),
    ],
)
def test_a_lit_tile_beside_the_gap_walks_at_its_pad_and_else_slides(player, start, path, move):
    session = start(BOARD)
    player.drag(*(pixel(player, *place) for place in path))
    assert session.record.moves == [move]


def test_any_click_on_a_tile_that_the_hint_would_slide_slides_it(player, start):
    session = start(BOARD)
    player.view.show_hint(["D"])
    player.click(pixel(player, *player.view.marks.pad_of((2, 0))))
    assert session.record.moves == ["D"]


def test_a_slow_short_drag_is_taken_back(player, start):
    session = start(BOARD)
    player.drag(pixel(player, 1, 1), pixel(player, 1.2, 1), seconds=0.5)
    player.settle()
    assert session.record.moves == []
    assert player.view.animator.sprites[session.state.grid.pieces[1, 1].id].position == (1, 1)


def test_a_click_pushes_a_whole_row_as_one_turn(player, start):
    session = start("╶@ ─ ┐ / ─ │ _ / ╶E ─ ┘")
    player.click(pixel(player, 0, 1))
    assert [turn.moves for turn in session.record.turns] == [("R", "R")]


@pytest.mark.parametrize(
    ("board", "cell", "words"),
    [
        (BOARD, (0, 1), "nailed"),
        (BOARD, (0, 0), "standing on"),
        (BOARD, (0, 2), "gate stays"),
        (BOARD, (1, 2), "does not reach"),
        ("╶@ ─ ╴E / · │* · / · _ ·", (2, 0), "every gem"),
        ("╶@ ─D ╴E / · │k · / · · _", (1, 0), "needs its key"),
        ("╶@ ─D# ╴E / · │k · / · · _", (1, 0), "needs its key"),
        ("╶@ ┼x ╴ / · · ╴E / · · _", (1, 0), "straight over"),
        ("╶@ ─< ╴ / · · ╴E / · · _", (1, 0), "wind only"),
        ("─ ─@ _ / · · ╴E / · · ·", (0, 0), None),
    ],
)
def test_a_click_that_can_do_nothing_says_why(player, start, board, cell, words):
    session = start(board)
    player.click(pixel(player, *cell))
    player.frame(0.02)
    if words:
        assert (session.record.moves, words in player.notices) == ([], True)
    else:  # Pip is in the tile's way, so the click can only mean a walk.
        assert (session.record.moves, player.notices) == (["a1"], "")


def test_an_arrow_at_pips_tile_says_why_and_a_step_off_the_road_too(player, start):
    session = start("─ ─@ _ / · · ╴E / · · ·")
    for key, words in ("R", "standing on"), ("s", "does not reach"):
        player.tap(key)
        player.frame(0.02)
        assert words in player.notices
    assert session.record.moves == []


def test_keys_pass_over_a_crossing_and_go_through_a_portal(player, start):
    session = start("╶@ ┼x ╴p / · · · / ╶p ╴E _")
    player.tap("d", "d", "d")
    assert (session.record.moves, session.state.status) == (["c1", "a3", "b3"], "won")


def test_once_the_road_is_joined_no_click_on_it_breaks_it(player, start):
    session = start("╶@ ─ ┐ / · _ │ / ╶E ─ ┘")
    player.click(pixel(player, 1.7, 1))
    assert session.record.moves == ["c2"]
