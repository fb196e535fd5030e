"""A move in `match2` is its cascade, one turn of the things that act, and one more cascade."""

from game.core.session import Session
from game.match.events import Acted, Cleared, Reshuffled, Tally
from tests.support.gems import cells_still_to_fill, events_of_type, play_at_random
from tests.support.sketches import Sketch, blank_board, level_rules


def phases(steps):
    """What each step is: a swap, a clear, a fall, or the name of an act."""
    names = []
    for step in steps:
        if acted := events_of_type([step], Acted):
            names.append(acted[0].act)
        elif events_of_type([step], Cleared):
            names.append("clear")
        else:
            names.append("fall" if step.falls else "swap")
    return names


def test_things_act_once_the_cascade_is_over_and_what_they_line_up_is_cleared():
    sketch = Sketch(". . 1 . / 1 1 . . / . . . . / 2> 3> 2> 2>").play("c1D")
    assert phases(sketch.steps) == ["swap", "clear", "fall", "flow"]
    sketch = Sketch(". . 1 . / 1 1 . . / . . . . / 2> 2> 3> 2>").play("c1D")
    assert phases(sketch.steps) == ["swap", "clear", "fall", "flow", "clear", "fall"]
    assert sketch.board.endswith(".> .> .> 3>")


def test_marked_cells_are_struck_before_anything_is_moved_about():
    board = blank_board(g1="c", a1="i", a3="cr", a5=".>", b5=".>", a7=".~")
    assert Sketch(board).aim(spread="b1").play("g1").acts == ["spread", "scuttle", "flow", "drift"]


def test_nothing_acts_after_the_cascade_that_wins():
    sketch = Sketch(blank_board(g1="c", g7="x", a3="cr"), goals={"crates": 1}).play("g1")
    assert (sketch.progress, sketch.acts) == (1, [])


def test_the_second_cascade_can_win_and_does_so_on_the_last_move():
    board = "c - - - - / . - - - - / . - - - - / - 2> 2> 3> 2> / - x # # #"
    game = Session(level_rules(board, moves=1, goals={"crates": 1}))
    game.play(["a1"])
    assert game.state.status == "won"


def test_a_press_costs_a_move_and_the_last_one_ends_the_level():
    game = Session(level_rules(blank_board(a1="r"), moves=1))
    game.play(["a1"])
    assert (game.state.status, game.state.length, game.rules.legal(game.state)) == ("over", 1, [])


def test_a_board_with_no_move_is_reshuffled():
    rules = level_rules("1 2 3 4 / 3 4 1 2 / 1 2 3 4 / 3 4 1 2")
    state, steps = rules.deal()
    assert events_of_type(steps, Reshuffled)
    assert {piece.type for piece in state.grid.pieces.values()} == {"gem"}
    assert rules.legal(state)


def test_a_board_that_no_reshuffle_can_help_is_given_a_bomb_each_move():
    rules = level_rules("- 1 - / - # - / - # -")
    assert rules.draw(rules.deal()[0]).split()[1] == "b"
    assert play_at_random(rules, 20) == 20


def test_a_bomb_that_is_given_to_a_sealed_room_lies_on_its_floor():
    for seed in "ABCD":
        rules = level_rules("# # # / _ _ _ / _ _ _ / _ _ _", seed)
        state, _ = rules.deal()
        assert [move[1] for move in rules.legal(state)] == ["4"]
        assert not cells_still_to_fill(rules.level, state)


def test_a_bomb_that_is_given_under_the_last_cloud_wins_the_level():
    game = Session(level_rules("# # # / r # # / - - - / - - .~", goals={"clouds": 1}))
    steps = game.play(["a2"])
    assert game.state.status == "won"
    assert events_of_type(steps, Tally)[-1].collected["clouds"] == 1
