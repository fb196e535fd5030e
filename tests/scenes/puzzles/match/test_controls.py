import pytest

from game.match.notation import move_cells
from scenes.devices.events import Steer
from tests.support import session

BOARD = "match:4 2 3 5 6 5/1 3 2 6 5 6/2 1 4 5 7 3/1 4 3 7 2 7"


def swap(player, first, second):
    player.drag(player.view.centre_of(first), player.view.centre_of(second))


@pytest.mark.parametrize("how", ["drag", "clicks", "wasd", "space"])
def test_each_way_to_swap(player, how):
    session = player.start(BOARD)
    first, second = player.view.centre_of((1, 2)), player.view.centre_of((0, 2))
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


@pytest.mark.parametrize("delay", [0.03, 0.09, 0.12, 0.15, 0.21])
@pytest.mark.parametrize("how", ["drag", "clicks", "wasd", "space"])
def test_input_just_after_a_refused_swap_means_the_gem_in_that_cell(player, how, delay):
    session = player.start(BOARD)
    player.tap("R", "D", "D", "d")  # b3 and c3 match nothing
    player.wait(delay, 0.01)
    assert session.state.length == 0
    if how == "drag":
        swap(player, (1, 2), (0, 2))
    elif how == "clicks":
        player.click(player.view.centre_of((1, 2)))
        player.click(player.view.centre_of((0, 2)))
    else:
        player.tap(*(["a"] if how == "wasd" else ["space", "L"]))
    assert session.record.moves == ["b3L"]


def test_a_hint_is_a_legal_move_and_is_off_in_blitz(player):
    session = player.start("match1-8x8-X")
    player.tap("h")
    player.until(lambda: player.view.hint)
    assert player.view.hint[0] in player.legal
    assert session.record.assisted
    session = player.start("match1-8x8-blitz-Y")
    player.move(player.legal[0])
    player.tap("h", "u")
    player.wait(0.5)
    assert (player.view.hint, session.state.length, session.record.assisted) == ((), 1, False)


@pytest.mark.parametrize("level", [1, 8, 28])
def test_the_cursor_reaches_every_gem_and_never_a_hole(player, level):
    grid = player.start(f"match1-level{level}-A").state.grid
    seen = set()
    controls = player.seat.controls
    waiting = [controls.cursor]
    while waiting:
        here = waiting.pop()
        seen.add(here)
        for direction in "UDLR":
            controls.cursor = here
            controls.handle(Steer(direction))
            waiting += {controls.cursor} - seen
    assert seen == set(grid.open_cells())


def test_a_move_made_over_the_goal_card_dismisses_it_and_is_played(player):
    player.open(session("match1-level8-A"))
    assert player.reads("Collect")
    move = player.legal[0]
    swap(player, *move_cells(move))
    assert (player.session.record.moves, player.reads("Collect")) == ([move], False)
