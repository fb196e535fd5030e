"""Where a dragonfly flies: to what the goal needs most."""

import pytest

from game.core.notation import cell_name
from tests.support.sketches import Sketch, blank_board


def target(goals, **tokens):
    """The cell that a dragonfly flies to from the middle of a blank board with those tokens."""
    sketch = Sketch(blank_board(d4="d", **tokens), goals=goals).play("d4")
    return cell_name(sketch.blasts[0].target)


@pytest.mark.parametrize(
    ("token", "goal"),
    [
        ("xxx", "crates"),
        ("cl", "crabs"),
        ("i", "ivy"),
        ("o", "acorns"),
        ("y3", "lilies"),
        (".*", "ice"),
        (".~", "clouds"),
        ("1", "red"),
    ],
)
def test_it_flies_to_what_the_goal_counts_before_any_other_blocker(token, goal):
    assert target({goal: 1}, b2=token, a1="s", g7="2l") == "b2"


def test_it_clears_the_way_of_a_key_or_a_balloon():
    assert target({"keys": 1}, b2="k", g7="x") == "b3"
    assert target({"balloons": 1}, b6="u", g7="x") == "b5"


def test_it_clears_the_sand_on_pips_way_and_no_other():
    assert target({"pip": "all"}, a2=".@", b2=".:", c2=".$", a1=".:", g7=".:") == "b2"


def test_it_hits_a_boss():
    boss = dict.fromkeys(["a5", "b5", "a6", "b6"], "oc")
    assert target({"boss": 9}, **boss, g7="x") in boss


def test_it_prefers_a_blocker_to_a_gem_and_the_edge_to_the_middle():
    assert target({"score": 9999}, c2="x") == "c2"
    assert target({"crates": 2}, c2="x", a6="x") == "a6"


def test_it_passes_over_what_it_cannot_hit_and_spares_other_specials():
    assert target({"bells": 1}, a1="be", g1="#", a7="b", g7="o", c2="x") == "c2"


def test_it_passes_over_what_its_take_off_breaks():
    assert target({"crates": 2}, d3="x", c3="x") == "c3"


def test_it_lands_on_a_lily_beside_it_which_its_take_off_cannot_open():
    assert target({"lilies": 1}, d3="y1") == "d3"


def test_a_swarm_opens_every_lily_beside_it():
    board = blank_board(c4="d", d4="d", d3="y1", d5="y2", e4="y3")
    assert Sketch(board, goals={"lilies": 3}).play("c4R").progress == 3


def test_it_leaves_a_goal_that_is_met_for_one_that_is_not():
    board = blank_board(d4="d", f6="d", a1="x", g1="x", c6=".*")
    sketch = Sketch(board, goals={"crates": 1, "ice": 1}).play("d4 f6")
    assert cell_name(sketch.blasts[0].target) == "c6"
