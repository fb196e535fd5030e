"""Sliding tiles by click, drag and key."""

from scenes.puzzles.slide.settings import ARROWS_MOVE_GAP

BOARD = "1 2 3/4 5 6/0 7 8"


def test_a_click_slides_the_row_and_the_win_makes_the_picture_whole(player):
    session = player.start(BOARD)
    player.click(player.view.centre_of((2, 2)))
    assert (session.record.moves, session.record.cursor) == (["L", "L"], 1)
    player.until(lambda: player.view.whole_picture_opacity == 1)
    player.until(lambda: player.screen == "Result")
    assert not player.scene.page.rect(player.scene.page.hotspots[0].box).colliderect(
        player.view.board_rect
    )
    assert player.view.animator.sprites[0].cell == (2, 2)


def test_a_drag_snaps_forward_or_back(player):
    session = player.start(BOARD)
    start = player.view.centre_of((1, 2))
    player.drag(start, player.view.centre_of((0.75, 2)), seconds=0.4)
    player.settle()
    assert session.state.length == 0
    assert player.drawn_pieces() == session.state.grid.pieces
    player.drag(start, player.view.centre_of((0.4, 2)), seconds=0.4)
    assert session.record.moves == ["L"]


def test_fast_keys_are_all_taken(player):
    session = player.start("0 1 2/4 5 3/7 8 6")
    player.tap(*["L", "w", "d", "D"] * 10)
    player.settle()
    assert session.state.length == 40
    assert player.drawn_pieces() == session.state.grid.pieces


def test_a_tile_out_of_line_stays(player):
    session = player.start(BOARD)
    player.click(player.view.centre_of((2, 0)))
    player.tap("R")
    assert session.state.length == 0


def test_a_setting_makes_the_arrows_move_the_gap(player):
    session = player.start(BOARD)
    player.data.set(ARROWS_MOVE_GAP, True)
    player.settle()
    player.tap("R")
    assert session.record.moves == ["L"]
