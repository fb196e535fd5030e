import pytest

from tests.support import solution

BOARD = "match:4 2 3 5 6 5/1 3 2 6 5 6/2 1 4 5 7 3/1 4 3 7 2 7"


@pytest.mark.parametrize("how", ["drag", "clicks", "wasd", "space"])
def test_each_way_to_swap(player, how):
    session = player.start(BOARD)
    first, second = player.board.centre_of((1, 2)), player.board.centre_of((0, 2))
    if how == "drag":
        player.drag(first, second)
    elif how == "clicks":
        player.click(first)
        player.click(second)
    else:
        player.tap("R", "D", "D", *(["a"] if how == "wasd" else ["space", "L"]))
    player.settle()
    assert session.record.moves == ["b3L"]
    assert player.drawn_pieces() == session.state.grid.pieces


def test_a_swap_that_matches_nothing_returns(player):
    session = player.start(BOARD)
    player.tap("d")
    player.wait(0.1)
    assert player.drawn_pieces() != session.state.grid.pieces
    player.settle()
    assert (player.drawn_pieces(), session.state.length) == (session.state.grid.pieces, 0)


def swap(player, first, second):
    player.drag(player.board.centre_of(first), player.board.centre_of(second))


def test_a_swap_during_a_cascade_means_the_gems_that_were_seen(player):
    session = player.start("match:5 6 7/6 5 6/4 7 5/2 3 4/1 2 1/3 1 4")
    seen = session.state.grid.pieces
    swap(player, (1, 5), (1, 4))  # everything above the fifth row is about to fall
    swap(player, (1, 0), (1, 1))
    assert session.record.moves == ["b6U", "b2D"]
    assert session.states[1].grid.pieces[1, 1] == seen[1, 0]


def test_gems_that_are_gone_or_parted_cost_nothing(player):
    session = player.start(BOARD)
    swap(player, (1, 2), (0, 2))
    swap(player, (0, 0), (1, 0))  # parted
    swap(player, (0, 3), (1, 3))  # gone
    assert session.state.length == 1


def test_a_hint_is_a_legal_move_and_is_off_in_blitz(player):
    session = player.start("match1-8x8-X")
    player.tap("h")
    player.until(lambda: player.board.hint)
    assert player.board.hint[0] in session.rules.legal(session.state)
    assert session.record.assisted
    session = player.start("match1-8x8-blitz-X", "")
    player.board.play(session.rules.legal(session.state)[:1])
    player.tap("h", "u")
    player.wait(0.5)
    assert (player.board.hint, session.state.length, session.record.assisted) == ((), 1, False)


def test_blitz_ends_when_its_time_is_up(player):
    session = player.start("match1-8x8-blitz-X")
    session.record.elapsed_ms = 59_950
    player.board.play(session.rules.legal(session.state)[:1])
    player.until(lambda: player.screen == "Result")
    assert player.reads("Time’s up!")


def test_winning_a_level_opens_the_next_on_the_map(player):
    player.press("Journey")
    player.press("2")
    assert player.screen == "Journey"
    player.tap("return")
    session = player.start("match1-level1-A")
    for move in solution(session.rules).moves:
        player.board.play([move])
    player.until(lambda: player.screen == "Result")
    player.press("Journey")
    assert player.scene.stars[1] == session.stars > 0
    player.press("2")
    assert player.session.rules.kind == "match1-level2"
