"""How pieces fall, slide and rise in `match2`. In these sketches `_` is empty and `.` a new gem."""

import pytest

from game.core.notation import cell_name
from game.match.events import Cleared, Rose
from game.match.state import UP
from tests.support.sketches import Sketch


def route_of(sketch, colour):
    """The names of the cells through which the gem of a colour fell, one for each beat."""
    (travel,) = (t for step in sketch.steps for t in step.travels if t.piece.value == colour)
    return " ".join(map(cell_name, travel.route))


def test_gems_fall_straight_and_new_ones_follow():
    sketch = Sketch("1 2 3 / _ 4 _ / _ _ 5").fall()
    assert sketch.board == ". . . / . 2 3 / 1 4 5"
    assert route_of(sketch, 1) == "a1 a2 a3"


def test_gems_fall_past_a_hole():
    assert Sketch("1 2 3 / - - 4 / _ 5 6").fall().board == ". 2 3 / - - 4 / 1 5 6"


@pytest.mark.parametrize("blocker", ["#", "x", "6l", "i", "o", "y1", "mr", "be", "cl"])
def test_a_gem_stops_on_a_blocker(blocker):
    sketch = Sketch(f"- 1 - / - _ - / - {blocker} - / - _ -").fall()
    assert sketch.board == f"- . - / - 1 - / - {blocker} - / - _ -"


@pytest.mark.parametrize("loose", ["s", "k", "b", "d"])
def test_stones_keys_and_specials_fall_as_gems_do(loose):
    sketch = Sketch(f"- {loose} - / - _ - / - # -").fall()
    assert sketch.board == f"- . - / - {loose} - / - # -"


def test_a_gem_slides_diagonally_under_a_blocker():
    sketch = Sketch("1 # - / 2 _ - / # _ -").fall()
    assert sketch.board == ". # - / 1 . - / # 2 -"
    assert route_of(sketch, 2) == "a2 b3"


def test_a_gem_falls_straight_before_it_slides():
    sketch = Sketch("1 # - / _ _ - / # # -").fall()
    assert sketch.board == ". # - / 1 . - / # # -"


def test_nothing_slides_into_a_column_that_fills_from_above():
    assert Sketch("1 _ 2 / 3 _ 4 / 5 _ 6").fall().board == "1 . 2 / 3 . 4 / 5 . 6"


def test_a_sealed_room_stays_empty():
    assert Sketch("1 2 3 / x x x / _ _ _ / _ _ _").fall().steps == []


def test_a_room_fills_through_one_gap_as_far_as_gems_can_slide():
    sketch = Sketch(". . 1 . . / . 1 . 1 . / # # x # # / _ _ _ _ _ / _ _ _ _ _").play("c1D")
    assert sketch.board == ". . . . . / . . . . . / # # . # # / _ . . . _ / . . . . ."


def test_new_gems_do_not_enter_under_a_blocker_in_the_top_row():
    assert Sketch("x x x / _ 1 _ / _ _ _").fall().board == "x x x / _ _ _ / _ 1 _"


def test_a_portal_carries_gems_from_one_column_into_another():
    sketch = Sketch("1 - _ / 2 - _ / 3 - 4", portals=["a3 c1"]).fall()
    assert sketch.board == ". - 2 / . - 3 / 1 - 4"
    assert route_of(sketch, 3) == "a3 c1 c2"


def test_nothing_comes_out_of_a_portal_whose_mouth_is_blocked():
    assert Sketch("1 - _ / 2 - _ / x - 4", portals=["a3 c1"]).fall().steps == []


def test_with_gravity_up_gems_rise_and_new_ones_enter_from_below():
    sketch = Sketch("_ _ 1 / _ 2 _ / 3 4 5", gravity=UP).fall()
    assert sketch.board == "3 2 1 / . 4 5 / . . ."
    new = [travel for travel in sketch.steps[0].travels if travel.is_new]
    assert {travel.origin[1] for travel in new} == {3}


def test_with_gravity_up_gems_slide_up_round_a_blocker():
    sketch = Sketch("# _ - / 2 _ - / 1 # -", gravity=UP).fall()
    assert sketch.board == "# 2 - / 1 . - / . # -"


def test_with_gravity_up_a_portal_runs_backward():
    sketch = Sketch("1 - 4 / _ - 5 / _ - 6", gravity=UP, portals=["a3 c1"]).fall()
    assert sketch.board == "1 - 6 / 4 - . / 5 - ."


def test_a_key_leaves_at_the_foot_of_its_column():
    sketch = Sketch("k 1 2 / _ 3 4 / - 5 6", goals={"keys": 1}).fall()
    assert (sketch.board, sketch.progress) == (". 1 2 / . 3 4 / - 5 6", 1)
    assert sketch.events(Cleared)[0].waves[0].removals[0].cause == "exit"


def test_a_key_does_not_leave_from_the_top_of_a_blocker():
    sketch = Sketch("k 1 2 / _ 3 4 / x 5 6", goals={"keys": 1}).fall()
    assert (sketch.cells_of("key"), sketch.progress) == ({"a2"}, 0)


def test_with_gravity_up_a_key_leaves_at_the_top():
    sketch = Sketch("_ 1 2 / k 3 4 / 1 5 k", gravity=UP, goals={"keys": 2}).fall()
    assert (sketch.board, sketch.progress) == ("1 1 2 / . 3 4 / . 5 k", 1)


def test_a_key_goes_through_a_portal_before_it_leaves():
    sketch = Sketch("1 - _ / 2 - 3 / k - 4", portals=["a3 c1"], goals={"keys": 1}).fall()
    assert (sketch.cells_of("key"), sketch.progress) == ({"c1"}, 0)


def test_a_balloon_rises_into_the_cell_that_is_cleared_above_it():
    sketch = Sketch(". 2 . / . 3 1 / 1 1 . / . u .").play("c2D")
    assert sketch.board == ". 2 . / . 3 . / . u . / . . ."
    assert sketch.events(Rose)


def test_a_balloon_stays_when_the_cleared_cell_is_not_next_above_it():
    sketch = Sketch(". 2 1 / 1 1 . / . 3 . / . u .").play("c1D")
    assert sketch.cells_of("balloon") == {"b4"}


def test_a_balloon_does_not_fall():
    assert Sketch("- 1 - / - u - / - _ -").fall().steps == []


def test_a_balloon_leaves_at_the_top():
    sketch = Sketch(". c . / . . . / . u .", goals={"balloons": 1}).play("b1")
    assert (sketch.board, sketch.progress) == (". . . / . . . / . . .", 1)
