"""How the specials of `match2` are made, and what each does alone and in a pair."""

import pytest

from game.core.errors import IllegalMove
from game.core.notation import cell_name
from game.match.events import Flight, SpecialsPaired
from tests.support.gems import area
from tests.support.sketches import Sketch, blank_board, names_of

COLUMNS = "abcdefg"
ROWS = "1234567"
AROUND_D4 = {"d4", "c4", "e4", "d3", "d5"}
ALONE_AT_D4 = {
    "r": area(COLUMNS, "4"),
    "c": area("d", ROWS),
    "b": area("bcdef", "23456"),
    "d": AROUND_D4 | {"a1"},
}
"""What each special clears from the middle of a blank board that has a crate at a1."""


@pytest.mark.parametrize(
    ("ones", "move", "made"),
    [
        ("a7 b7 c6", "c6D", {}),
        ("a7 b7 d7 c6", "c6D", {"c7": "row"}),
        ("c4 c5 c7 d6", "d6L", {"c7": "column"}),
        ("a7 b7 c5 c6 d7", "d7L", {"c7": "bomb"}),
        ("a7 b7 d7 e7 c6", "c6D", {"c7": "prism"}),
        ("a6 b6 a7 c7", "c7L", {"b7": "dragonfly"}),
        ("a6 b6 a7 c7 b5", "c7L", {"b7": "dragonfly"}),
        ("a6 b6 d6 c5 d5 c7", "c7U", {"c6": "row"}),
    ],
)
def test_each_shape_leaves_its_special_which_has_no_colour(ones, move, made):
    sketch = Sketch(blank_board(**dict.fromkeys(ones.split(), 1))).play(move)
    pieces = sketch.state.grid.pieces
    specials = {cell_name(cell): piece for cell, piece in pieces.items() if piece.type != "gem"}
    assert {name: special.type for name, special in specials.items()} == made
    assert not any(piece.value for piece in pieces.values())


@pytest.mark.parametrize("special", ALONE_AT_D4)
def test_a_pressed_special_goes_off_where_it_is(special):
    sketch = Sketch(blank_board(d4=special, a1="x")).play("d4")
    assert sketch.removed == ALONE_AT_D4[special]


@pytest.mark.parametrize("move", ["c4R", "d4L"])
@pytest.mark.parametrize("special", ALONE_AT_D4)
def test_a_swapped_special_goes_off_where_it_lands(special, move):
    sketch = Sketch(blank_board(c4=special, a1="x")).play(move)
    assert sketch.removed == ALONE_AT_D4[special]


def test_a_pressed_prism_strikes_the_commonest_colour():
    sketch = Sketch(blank_board(d4="p", a1=1, a7=2, g7=2)).play("d4")
    assert sketch.removed == {"d4", "a7", "g7"}


def test_a_swapped_prism_strikes_the_colour_of_its_partner():
    sketch = Sketch(blank_board(d4="p", e4=1, a1=1, a7=2, g7=2, g1=2)).play("d4R")
    assert sketch.removed == {"d4", "e4", "a1"}


def test_the_gem_that_a_special_is_swapped_with_still_makes_its_match():
    sketch = Sketch(blank_board(c4="c", d4=1, a4=1, b4=1)).play("c4R")
    assert sketch.removed == area("d", ROWS) | area("abc", "4")


def test_a_special_is_no_part_of_a_match():
    with pytest.raises(IllegalMove, match="matches nothing"):
        Sketch("1 r . / . . 1 / . . .").play("c2U")


def test_a_match_beside_a_special_leaves_it_alone():
    assert Sketch(". . 1 / 1 1 . / . b .").play("c1D").cells_of("bomb") == {"b3"}


def test_a_blast_sets_off_the_specials_that_it_reaches():
    sketch = Sketch(blank_board(a4="r", g4="c", g1="b")).play("a4")
    assert sketch.removed == area(COLUMNS, "4") | area("g", ROWS) | area("ef", "123")


def test_a_rocket_flies_over_holes_and_posts_and_spares_a_key():
    sketch = Sketch(". . . . . . / r - # k s . / . . . . . .").play("a2")
    assert sketch.removed == {"a2", "e2", "f2"}


@pytest.mark.parametrize(
    ("first", "second", "families", "cleared"),
    [
        ("r", "r", "line line", area(COLUMNS, "4") | area("d", ROWS)),
        ("c", "r", "line line", area(COLUMNS, "4") | area("d", ROWS)),
        ("c", "b", "bomb line", area(COLUMNS, "345") | area("cde", ROWS)),
        ("b", "b", "bomb bomb", area(COLUMNS, ROWS)),
        ("p", "p", "prism prism", area(COLUMNS, ROWS)),
        ("d", "r", "dragonfly line", AROUND_D4 | area(COLUMNS, "1")),
        ("c", "d", "dragonfly line", AROUND_D4 | area("a", ROWS)),
        ("d", "b", "bomb dragonfly", AROUND_D4 | area("abc", "123")),
    ],
)
def test_a_pair_goes_off_together_where_the_move_ends(first, second, families, cleared):
    sketch = Sketch(blank_board(c4=first, d4=second, a1="x")).play("c4R")
    assert sketch.removed == cleared
    assert sketch.events(SpecialsPaired)[0].families == tuple(families.split())


def test_two_bombs_reach_three_cells_and_two_prisms_reach_all():
    assert Sketch(blank_board(a1="b", b1="b")).play("b1L").removed == area("abcd", "1234")
    assert Sketch(blank_board(a1="p", b1="p")).play("b1L").removed == area(COLUMNS, ROWS)


def test_two_dragonflies_become_three_each_with_its_own_target():
    sketch = Sketch(blank_board(c4="d", d4="d", a1="x", g2="x", b7="x")).play("c4R")
    assert sketch.removed == AROUND_D4 | {"a1", "g2", "b7"}


@pytest.mark.parametrize(
    ("partner", "cleared"),
    [
        ("r", area(COLUMNS, "14") | area("g", ROWS)),
        ("b", area("abc", "123") | area("abcde", "23456") | area("efg", "567")),
    ],
)
def test_a_prism_turns_the_commonest_colour_into_its_partner(partner, cleared):
    sketch = Sketch(blank_board(c4="p", d4=partner, a1=1, g7=1, g2=2)).play("c4R")
    assert sketch.removed == cleared
    assert sketch.state.tally.collected[1] == 2


def test_a_prism_and_a_dragonfly_send_one_from_each_gem_of_the_commonest_colour():
    board = blank_board(c4="p", d4="d", a1=1, g7=1, g1="x", a7="x", e1="x")
    sketch = Sketch(board).play("c4R")
    flights = [blast for blast in sketch.blasts if isinstance(blast, Flight)]
    assert names_of(flight.origin for flight in flights) == {"c4", "a1", "g7"}
    assert names_of(flight.target for flight in flights) == {"g1", "a7", "e1"}
