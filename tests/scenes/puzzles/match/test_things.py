"""`match2`'s things and bosses, as the window shows them."""

import pytest

from game.core.session import Session
from game.match.leading import best_way
from game.match.rules import Match2Rules
from tests.support import solution
from tests.support.gems import board_with, swap
from tests.support.match_bots import bots_move
from tests.support.match_levels import TAUGHT, teaching


def start_level(player, name):
    """Start the level that teaches a thing, and wait for its card of goals to go."""
    session = player.start(teaching(name))
    player.wait(3, 0.5)
    return session


def start_board(player, **tokens):
    player.open(Session(Match2Rules.from_board(board_with(**tokens))))
    player.settle()
    return player.session


def assert_shows_its_state(player):
    view, state = player.view, player.session.state
    player.wait(1.5, 0.5)
    assert player.drawn_pieces() == state.grid.pieces
    assert (view.floors.shown, view.clouds.shown) == (state.grid.floor, state.grid.cover)
    done = [goal.progress(state.tally) for goal in view.rules.level.goals]
    assert [goal.done for goal in player.seat.hud.goals] == done


@pytest.mark.parametrize("name", TAUGHT)
def test_the_hand_shows_a_move_that_works_and_the_board_follows_it_and_undo(player, name):
    session = start_level(player, name)
    hand = session.rules.level.hand
    first, second = player.seat.tips.tip.hand
    if first == second:
        player.click(player.view.centre_of(first))
        player.click(player.view.centre_of(first))
    else:
        swap(player, hand)
    assert session.record.moves == [hand]
    for _move in range(2):
        player.move(bots_move(session.rules, session.state))
        player.settle()
    assert_shows_its_state(player)
    player.tap("u", "u", "u")
    player.settle()
    assert session.state.length == 0
    assert_shows_its_state(player)


@pytest.mark.parametrize("how", ["mouse", "keys"])
def test_a_second_press_sets_a_special_off_and_only_puts_a_gem_down(player, how):
    def press(cell):
        if how == "mouse":
            player.click(player.view.centre_of(cell))
        else:
            player.tap(*"R" * cell[0], "space")

    session = start_board(player, b1="r")
    press((0, 0))
    press((0, 0))
    assert (player.view.selected, session.record.moves) == (None, [])
    press((1, 0))
    assert session.record.moves == []
    press((1, 0) if how == "mouse" else (0, 0))
    assert session.record.moves == ["b1"]


def test_a_picked_special_can_still_be_dragged_or_be_put_down_by_pausing(player):
    session = start_board(player, b2="r", f6="b")
    player.click(player.view.centre_of((5, 5)))
    player.tap("escape", "escape")
    assert player.view.selected is None
    player.click(player.view.centre_of((1, 1)))
    swap(player, "b2D")
    assert session.record.moves == ["b2D"]


def test_a_coloured_special_is_not_set_off_by_pressing(player):
    session = player.start(board_with(b1="1r", a4=1, b4=1, c3=1))
    player.tap("R", "space", "space")
    assert (player.view.selected, session.record.moves) == (None, [])


def cells_drawn(player, calls):
    return {player.view.cell_at(at) for _name, _frame, at, _style in calls}


def test_a_picked_rocket_shows_its_way_round_a_mirror(player, drawn):
    start_board(player, a2="r", c2="mr")
    before = cells_drawn(player, drawn("rounded_rectangle"))
    player.click(player.view.centre_of((0, 1)))
    lit = cells_drawn(player, drawn("rounded_rectangle")) - before
    assert lit == {(0, 1), (1, 1), (2, 1), (2, 0)}


def test_a_hint_for_a_press_rings_its_cell_and_has_no_arrow(player, drawn):
    start_board(player, d4="b")
    player.view.show_hint(["d4"])
    player.wait(0.5, 0.1)
    assert (3, 3) in cells_drawn(player, drawn("outline"))
    assert not drawn("arrow")


@pytest.mark.parametrize("name", ["ivy", "octopus", "storm", "peacock"])
def test_what_an_act_aims_at_is_marked_after_every_move(player, drawn, name):
    session = start_level(player, name)
    for _move in range(3):
        aimed = {cell for cells in session.state.aims.values() for cell in cells}
        assert cells_drawn(player, drawn("target")) == aimed != set()
        player.move(player.legal[0])
        player.settle()


def pictures_during(player, drawn, move, *prefixes):
    """The names of the pictures that are drawn while a move is shown."""
    names = set()
    player.move(move)
    while player.view.busy:
        player.frame(0.1)
        names |= {name for name, *_rest in drawn(*prefixes)}
    return names


def test_a_boss_winces_acts_and_is_gone_once_it_is_beaten(player, drawn):
    session = start_level(player, "octopus")
    moves = solution(session.rules).moves
    poses = set()
    for move in moves[:4]:
        poses |= pictures_during(player, drawn, move, "octopus")
    assert poses == {"octopus", "octopus-hurt", "octopus-acting"}
    for move in moves[4:]:
        player.move(move)
    view = player.view
    player.until(lambda: not view.busy)
    assert (session.state.status, view.boss.middle) == ("won", None)


def test_pip_walks_on_the_board_and_so_does_not_stand_beside_it(player, drawn, monkeypatch):
    monkeypatch.setattr("scenes.board.display.place_hero", lambda *_: pytest.fail("a second Pip"))
    session = start_level(player, "pip")
    start = best_way(session.state.grid.floor)[0]
    player.move(session.rules.level.hand)
    player.settle()
    here = best_way(session.state.grid.floor)[0]
    assert cells_drawn(player, drawn("walker")) == {here} != {start}


def test_the_board_gives_no_sign_of_where_a_hidden_picture_is(player, drawn):
    session = start_level(player, "pane")
    level = session.rules.level
    assert not drawn("fox", "koi", "balloons", "harbour", "rocket")
    while level.picture <= session.state.grid.floor.keys():
        player.move(bots_move(session.rules, session.state))
    player.settle()
    uncovered = level.picture - session.state.grid.floor.keys()
    assert len(drawn("fox", "koi", "balloons", "harbour", "rocket")) == len(uncovered)


def test_gravitys_sign_turns_with_it_and_back_on_undo(player, drawn):
    start_level(player, "turn")

    def turns():
        player.settle()
        return {style["turn"] for *_rest, style in drawn("gravity")}

    for _move in range(3):
        assert turns() == {0}
        player.move(player.legal[0])
    assert turns() == {180}
    player.tap("u")
    assert turns() == {0}


def test_a_close_up_lights_all_that_the_marked_move_is_sure_to_take(player, drawn):
    start_board(player, a4=1, b4=1, c3=1, a2=7, a3=7, a5=7, g7="b")
    before = cells_drawn(player, drawn("rounded_rectangle"))
    player.view.become_preview()
    player.view.show_hint(["c3D"])
    player.frame(0.1)
    lit = cells_drawn(player, drawn("rounded_rectangle")) - before
    assert lit >= {(0, 3), (1, 3), (2, 2), (0, 1), (0, 2), (0, 4)}
    assert (6, 6) not in lit


def test_no_sign_offers_a_key_a_way_out_through_a_wall(player, drawn):
    start_board(player, a1="k", a7="#", b7="#", g7="b")
    assert cells_drawn(player, drawn("exit_sign")) == {(x, 7) for x in range(2, 7)}
    start_board(player, c1="k", a7="#", g7="b")
    assert cells_drawn(player, drawn("exit_sign")) == {(2, 7)}


@pytest.mark.parametrize(
    ("code", "title"), [(teaching("red_lily"), "Lily"), ("roads1-level17-A", "Turntables")]
)
def test_the_help_opens_at_what_a_level_teaches(player, code, title):
    player.start(code)
    player.tap("f1")
    assert (player.screen, player.shows(title)) == ("Help", True)
