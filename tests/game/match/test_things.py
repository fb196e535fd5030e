"""What each world's things do in `match2`."""

import pytest

from game.core.errors import IllegalMove
from game.match.events import Acted
from game.match.state import DOWN, UP
from tests.support.sketches import Sketch, blank_board, level_rules, names_of

TWO_MATCHES_BESIDE = "1 1 2 1 / . . {} 2 / . . . 2"
"""A sketch in which c1R makes one match over the piece at c2, and another on its right."""


def beside_a_match(token, colour=1, **fields):
    """A sketch in which a match of that colour has been made just above the token, at b3."""
    board = f". . {colour} / {colour} {colour} . / . {token} ."
    return Sketch(board, **fields).play("c1D")


def in_a_rockets_way(token, **fields):
    """A sketch in which a rocket has crossed the token, at c3."""
    return Sketch(f". . . / . . . / r . {token}", **fields).play("a3")


def rows_after(moves, rows, **fields):
    """Some rows after that many idle moves, which fire rockets in a column of their own."""
    spare = ["- r"] * moves + ["- -"] * 3
    lines = rows.split(" / ")
    width = len(lines[0].split())
    board = [f"{line} - -" for line in lines] + ["- " * width + cells for cells in spare]
    sketch = Sketch(" / ".join(board), **fields)
    column = "abcdefghijkl"[width + 1]
    sketch.play(" ".join(f"{column}{len(lines) + 1 + move}" for move in range(moves)))
    return " / ".join(line.removesuffix(" - -") for line in sketch.board.split(" / ")[: len(lines)])


# Harbour


@pytest.mark.parametrize(
    ("crate", "left", "broken"), [("xxx", "xx", 0), ("xx", "x", 0), ("x", ".", 1)]
)
def test_a_crate_loses_a_layer_to_a_match_or_a_blast(crate, left, broken):
    matched = beside_a_match(crate, goals={"crates": 1})
    assert (matched.board.split()[-2], matched.progress) == (left, broken)
    blasted = in_a_rockets_way(crate, goals={"crates": 1})
    assert (blasted.board.split()[-1], blasted.progress) == (left, broken)


def test_a_crate_loses_one_layer_a_round_however_often_it_is_hit():
    sketch = Sketch(TWO_MATCHES_BESIDE.format("xxx")).play("c1R")
    assert sketch.cells_of("strong_crate") == {"c2"}


def test_nothing_breaks_a_post():
    assert beside_a_match("#").cells_of("post") == {"b3"}
    assert in_a_rockets_way("#").cells_of("post") == {"c3"}


@pytest.mark.parametrize(
    ("moves", "row"), [(1, "1 cr 2 #"), (2, "1 2 cl #"), (3, "1 cl 2 #"), (4, "cr 1 2 #")]
)
def test_a_crab_steps_along_its_row_and_turns_where_it_is_blocked(moves, row):
    assert rows_after(moves, "cr 1 2 #") == row


def test_crabs_that_meet_turn_back():
    assert rows_after(1, "1 cr cl 2") == "1 cl cr 2"


def test_a_crab_is_caught_by_a_match_or_a_blast():
    assert beside_a_match("cl", goals={"crabs": 1}).progress == 1
    assert in_a_rockets_way("cl", goals={"crabs": 1}).progress == 1


# Woodland

IVY_BOARD = "i . . . i / . . . . . / r . . . . / . . . . c"


def test_ivy_spreads_where_it_aimed_after_a_move_that_cuts_none():
    sketch = Sketch(IVY_BOARD, goals={"ivy": "all"}).aim(spread="b1").play("a3")
    assert (sketch.cells_of("ivy"), sketch.progress) == ({"a1", "b1", "e1"}, -1)


def test_ivy_does_not_spread_after_a_move_that_cuts_some():
    sketch = Sketch(IVY_BOARD, goals={"ivy": "all"}).aim(spread="b1").play("e4")
    assert (sketch.cells_of("ivy"), sketch.progress) == ({"a1"}, 1)


def test_ivy_does_not_overgrow_a_special():
    sketch = Sketch("i p . / # # . / r . .").aim(spread="b1").play("a3")
    assert sketch.cells_of("ivy") == {"a1"}


def test_an_oak_drops_an_acorn_for_each_match_and_stays():
    assert beside_a_match("o", goals={"acorns": 9}).progress == 1
    sketch = Sketch(TWO_MATCHES_BESIDE.format("o"), goals={"acorns": 9}).play("c1R")
    assert (sketch.cells_of("oak"), sketch.progress) == ({"c2"}, 2)


# Koi pond


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("1> 2> 3> 4", "3> 1> 2> 4"),
        ("1< 2< 3< 4", "2< 3< 1< 4"),
        ("y1> 2> - x>", "x> y1> - 2>"),
    ],
)
def test_a_current_carries_its_row_one_cell_and_the_last_comes_round(before, after):
    assert rows_after(1, before) == after


def test_a_lily_opens_only_to_a_match_of_its_colour():
    assert beside_a_match("y2", colour=2, goals={"lilies": 1}).progress == 1
    assert beside_a_match("y2", colour=1, goals={"lilies": 1}).progress == 0
    assert in_a_rockets_way("y2", goals={"lilies": 1}).progress == 0


def test_a_prism_opens_the_lilies_of_its_colour():
    sketch = Sketch("p 2 . / . . . / y1 . y2").play("a1R")
    assert sketch.removed == {"a1", "b1", "c3"}


# Balloon hills


def test_no_match_or_blast_bursts_a_balloon():
    assert in_a_rockets_way("u").cells_of("balloon") == {"c3"}


@pytest.mark.parametrize(("moves", "row"), [(1, "1 2~ - 3"), (2, "1 2 - 3~"), (3, "1~ 2 - 3")])
def test_a_cloud_drifts_right_over_holes_and_comes_round(moves, row):
    assert rows_after(moves, "1~ 2 - 3") == row


def test_a_gem_under_a_cloud_is_neither_swapped_nor_matched():
    with pytest.raises(IllegalMove, match="under a cloud"):
        Sketch(". . 1~ / 1 1 . / . . .").play("c1D")
    with pytest.raises(IllegalMove, match="matches nothing"):
        Sketch(". . 1 / 1~ 1 . / . . .").play("c1D")


def test_only_a_blast_removes_a_cloud_and_it_spares_the_gem():
    assert beside_a_match("2~", goals={"clouds": 1}).progress == 0
    sketch = in_a_rockets_way("2~", goals={"clouds": 1})
    assert (sketch.board, sketch.progress) == (". . . / . . . / . . 2", 1)


def test_a_run_is_cleared_as_soon_as_its_cloud_has_drifted_off():
    assert rows_after(1, "1 1 1~ 2") == ". . . 2~"


# Glass hall


@pytest.mark.parametrize(
    ("mirror", "turned"), [("mr", {"d1", "d2", "d3"}), ("mf", {"d5", "d6", "d7"})]
)
def test_a_mirror_turns_a_rocket(mirror, turned):
    sketch = Sketch(blank_board(b4="r", d4=mirror)).play("b4")
    assert sketch.removed == {"a4", "b4", "c4"} | turned


def test_a_rocket_in_a_ring_of_mirrors_goes_round_once():
    sketch = Sketch("mr r mf / . . . / mf . mr").play("b1")
    assert sketch.removed == {"b1", "a2", "c2", "b3"}


def test_only_a_turned_rocket_rings_a_bell():
    assert beside_a_match("be", goals={"bells": 1}).progress == 0
    assert Sketch("b be . / . . . / . . .", goals={"bells": 1}).play("a1").progress == 0
    sketch = Sketch(". . be / . . . / r be mr", goals={"bells": 2}).play("a3")
    assert (sketch.cells_of("bell"), sketch.progress) == ({"b3"}, 1)


def test_only_the_panes_over_the_picture_count():
    board = ".+ .+ .+ .+ / r+ .+ .+ .+ / . . . ."
    sketch = Sketch(board, picture="2x2", goals={"picture": "all"}).play("a2")
    assert sketch.board == ".+ .+ .+ .+ / . . . . / . . . ."
    assert (sketch.progress, sketch.level.goals[0].target) == (2, 4)


def test_the_seed_decides_where_under_the_panes_the_picture_is():
    def picture(seed):
        rules = level_rules(". . . / .+ .+ .+ / .+ .+ .+", seed, picture="2x2")
        return " ".join(sorted(names_of(rules.level.picture)))

    assert {picture(seed) for seed in "ABCDEFGH"} == {"a2 a3 b2 b3", "b2 b3 c2 c3"}


# Space


@pytest.mark.parametrize(("moves", "column"), [(2, "# / _ / 1 / #"), (3, "# / 1 / _ / #")])
def test_gravity_turns_over_after_every_third_move(moves, column):
    assert rows_after(moves, "# / _ / 1 / #", acts=["turn"]) == column


def test_gravity_turns_back():
    sketch = Sketch("c - c - c / . - . - . / . - . - .", acts=["turn"], gravity=UP)
    assert sketch.play("a1 c1").state.gravity == UP
    assert sketch.play("e1").state.gravity == DOWN


# Leading Pip


def test_pip_walks_on_as_far_as_the_sand_is_cleared():
    sketch = Sketch(". c . . . / .@ .: .= .: .$ / . . . . .", goals={"pip": "all"}).play("b1")
    assert (sketch.board.split(" / ")[1], sketch.progress) == (".= .= .@ .: .$", 1)
    assert sketch.events(Acted) == [Acted("walk", [(0, 1), (1, 1), (2, 1)])]


def test_deep_sand_takes_two_clearings():
    sketch = Sketch(". c . / .@ .:: .$ / . . .", goals={"pip": "all"}).play("b1")
    assert (sketch.board.split(" / ")[1], sketch.acts) == (".@ .: .$", [])


def test_pip_takes_the_way_with_the_least_sand_and_goes_in_at_the_gate():
    sketch = Sketch(".@ .:: .$ / .= . .= / .= r: .=", goals={"pip": "all"})
    assert sketch.level.goals[0].target == 1
    assert sketch.play("b3").board == ".= .:: .$ / .= . .= / .= .= .="
    assert sketch.level.is_won(sketch.state.tally)


# The things of `match1`


def test_a_match_through_a_locked_gem_frees_it():
    assert Sketch(". . . / . . 1 / 1l 1 .").play("c2D").board == ". . . / . . . / 1 . ."


def test_only_a_blast_breaks_a_stone():
    assert beside_a_match("s").cells_of("stone") == {"b3"}
    assert in_a_rockets_way("s").cells_of("stone") == set()


def test_ice_loses_a_layer_when_the_gem_on_it_is_cleared():
    sketch = Sketch(". . . / .* . . / r .* .**", goals={"ice": "all"}).play("a3")
    assert (sketch.board, sketch.progress) == (". . . / .* . . / . . .*", 2)
