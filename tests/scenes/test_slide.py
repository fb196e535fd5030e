BOARD = "1 2 3/4 5 6/0 7 8"


def test_a_click_slides_the_row_and_the_win_makes_the_picture_whole(player):
    session = player.start(BOARD)
    player.click(player.board.centre_of((2, 2)))
    assert (session.record.moves, session.record.cursor) == (["L", "L"], 1)
    player.until(lambda: player.board.wholeness == 1)
    assert player.screen == "Result"
    assert player.board.animator.sprites[0].cell == (2, 2)


def test_a_drag_snaps_forward_or_back(player):
    session = player.start(BOARD)
    start = player.board.centre_of((1, 2))
    player.drag(start, player.board.centre_of((0.75, 2)), seconds=0.4)
    player.settle()
    assert session.state.length == 0
    assert player.drawn_pieces() == session.state.grid.pieces
    player.drag(start, player.board.centre_of((0.4, 2)), seconds=0.4)
    assert session.record.moves == ["L"]


def test_fast_keys_are_all_taken(player):
    session = player.start("0 1 2/4 5 3/7 8 6")
    player.tap(*["L", "w", "d", "D"] * 10)
    player.settle()
    assert session.state.length == 40
    assert player.drawn_pieces() == session.state.grid.pieces


def test_a_tile_out_of_line_stays(player):
    session = player.start(BOARD)
    player.click(player.board.centre_of((2, 0)))
    player.tap("R")
    assert session.state.length == 0


def test_a_setting_makes_the_arrows_move_the_gap(player):
    session = player.start(BOARD)
    player.context.change(arrows_move_gap=True)
    player.tap("R")
    assert session.record.moves == ["L"]


def test_peeking_and_numbers(player):
    player.start(BOARD)
    player.hold("p")
    player.wait(0.3)
    assert player.board.wholeness == 1
    player.release("p")
    player.press("Numbers")
    player.wait(0.3)
    assert (player.board.wholeness, player.board.shows_number(1)) == (0, False)
