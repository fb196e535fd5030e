import pytest

from game.core.errors import IllegalMove
from game.core.grid import Floor
from game.core.notation import cell_name
from game.core.steps import FloorChange, apply
from game.match.events import (
    Beam,
    Cleared,
    Explosion,
    Finale,
    SpareMovesSpent,
    SpecialsPaired,
    Survived,
)
from game.match.runs import Match
from tests.support import session, solution
from tests.support.gems import SPECIALS, area, board_with, events_of_type, every_legal_swap

COLUMNS = "abcdefg"
ROWS = "1234567"


def first_clear(move, **tokens):
    """The cells that a move's first round empties, and the type of each piece that it places."""
    steps = session(board_with(**tokens)).play([move])
    step = next(step for step in steps if step.removed)
    placed = {cell_name(cell): piece.type for cell, piece in step.placed}
    return {cell_name(cell) for cell, _ in step.removed}, placed


@pytest.mark.parametrize(
    ("ones", "move", "made"),
    [
        ("a4 b4 d4 c3", "c3D", {"c4": "row"}),
        ("a4 c4 d4 b3", "b3D", {"b4": "row"}),
        ("c1 c2 c4 d3", "d3L", {"c3": "column"}),
        ("a4 b4 c5 c6 c3", "c3D", {"c4": "bomb"}),
        ("b4 d4 c5 c6 c3", "c4U", {"c4": "bomb"}),
        ("a4 b4 d4 e4 c3", "c3D", {"c4": "prism"}),
    ],
)
def test_a_special_appears_where_the_gem_was_moved(ones, move, made):
    removed, placed = first_clear(move, **dict.fromkeys(ones.split(), 1))
    assert (len(removed), placed) == (len(ones.split()), made)


@pytest.mark.parametrize(
    ("special", "cleared"),
    [
        ("1r", area(COLUMNS, "4")),
        ("1c", area("b", ROWS) | {"a4", "c4"}),
        ("1b", area("abc", "345")),
    ],
)
def test_a_matched_special_goes_off(special, cleared):
    assert first_clear("c3D", a4=1, b4=special, c3=1)[0] == cleared


def test_a_blast_sets_off_the_specials_it_reaches():
    removed, _ = first_clear("c3D", a4=1, b4="1r", c3=1, g4="2c", g1="2b")
    assert removed == area(COLUMNS, "4") | area("g", ROWS) | area("f", "12")


@pytest.mark.parametrize(
    ("first", "second", "cleared"),
    [
        ("p", "1", {"c4", "d4", "a1", "g7"}),
        ("1r", "2r", area(COLUMNS, "4") | area("d", ROWS)),
        ("1c", "2b", area(COLUMNS, "345") | area("cde", ROWS)),
        ("1b", "2b", area("bcdef", "23456")),
        ("p", "1r", area(COLUMNS, "14") | area("g", ROWS)),
        ("p", "1b", area("ab", "12") | area("bcd", "345") | area("fg", "67")),
        ("p", "p", area(COLUMNS, ROWS)),
    ],
)
def test_each_pairing_is_a_legal_move_with_its_own_effect(first, second, cleared):
    tokens = {"c4": first, "d4": second, "a1": 1, "g7": 1}
    game = session(board_with(**tokens))
    assert "c4R" in game.rules.legal(game.state)
    assert set(game.rules.legal(game.state)) == every_legal_swap(game.state.grid.pieces)
    assert first_clear("c4R", **tokens)[0] == cleared


def test_each_blocker_takes_its_hit_and_a_locked_gem_cannot_be_swapped():
    tokens = {"a4": "1l", "b4": 1, "c3": 1, "b5": "x", "a5": "xx", "d4": "s"}
    assert first_clear("c3D", **tokens) == ({"b4", "c4", "b5"}, {"a4": "gem", "a5": "crate"})
    assert "d4" in first_clear("c3D", **tokens | {"b4": "1r"})[0]
    with pytest.raises(IllegalMove, match="locked"):
        session(board_with(**tokens)).play(["a4U"])


def test_ice_cracks_a_layer_at_a_time():
    steps = session(board_with(a4="1*", b4="1**", c3=1)).play(["c3D"])
    assert set(steps[1].floor_changes) == {
        FloorChange((0, 3), Floor("ice", 1), None),
        FloorChange((1, 3), Floor("ice", 2), Floor("ice", 1)),
    }


def test_the_deal_lays_the_ice_and_undo_lays_it_again():
    game = session(board_with(a4="1*", b4="1**", c3=1))
    start = game.state.grid
    grid = start._replace(pieces={}, floor={})
    for step in game.opening_steps():
        grid = apply(grid, step)
    assert grid == start
    game.play(["c3D"])
    cracked = game.state.grid
    assert cracked.floor != start.floor
    (undoing,) = game.undo()
    assert apply(cracked, undoing) == start


def test_a_key_falls_through_a_hole_and_leaves_at_the_bottom():
    game = session(board_with(a5="k", a6="-", a7=1, b7=1, c6=1))
    game.play(["c6D"])
    assert game.state.tally.collected["keys"] == 1


def test_specials_survive_a_reshuffle_and_go_off_at_the_end():
    game = session(board_with(a1="2b", g7="3r"))
    assert sorted(p.type for p in game.state.grid.pieces.values() if p.type != "gem") == [
        "bomb",
        "row",
    ]
    end, steps = game.rules.expire(game.state)
    assert isinstance(steps[0].events[0], Finale)
    assert end.tally.score > 0
    assert not any(piece.type in SPECIALS for piece in end.grid.pieces.values())


def test_a_round_tells_what_removed_each_piece_and_in_which_wave():
    game = session(board_with(a4=1, b4="1r", c3=1, b5="x", g4="2c", g1="2b"))
    waves = events_of_type(game.play(["c3D"]), Cleared)[0].waves
    row = Beam((1, 3), horizontal=True, colour=1)
    column = Beam((6, 3), horizontal=False, colour=2)
    bomb = Explosion((6, 0), radius=1, colour=2)
    assert [list(wave.blasts) for wave in waves] == [[row], [column], [bomb]]
    first, second, third = (
        {cell_name(removal.cell): removal.cause for removal in wave.removals} for wave in waves
    )
    assert first.keys() == area("abcdef", "4") | {"b5"}
    assert all(isinstance(first[name], Match) for name in ("a4", "b4", "c4", "b5"))
    assert first["d4"] == row
    assert second == dict.fromkeys(area("g", "23567"), column) | {"g4": row}
    assert third == {"g1": column, "f1": bomb, "f2": bomb}


def test_a_round_tells_which_pieces_survived_a_hit():
    steps = session(board_with(a4="1l", b4=1, c3=1, a5="xx")).play(["c3D"])
    survivors = events_of_type([steps[1]], Survived)
    types = {cell_name(event.cell): event.piece.type for event in survivors}
    assert types == {"a4": "locked", "a5": "strong_crate"}


def test_a_swap_of_two_specials_tells_which_pairing_it_is():
    steps = session(board_with(c4="1r", d4="2b")).play(["c4R"])
    assert list(steps[0].events) == [SpecialsPaired(((2, 3), (3, 3)), ("bomb", "line"))]
    assert len(events_of_type(steps, Cleared)[0].waves[0].blasts) == 6


def test_the_finale_tells_where_each_spare_move_goes():
    game = session("match1-level1-A")
    for move in solution(game.rules).moves:
        steps = game.play([move])
    (step,) = (step for step in steps if events_of_type([step], SpareMovesSpent))
    assert list(step.events[0].cells) == [cell for cell, _piece in step.placed]
    assert len(step.placed) == game.rules.moves_left(game.state.length) > 0
