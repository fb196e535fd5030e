import pytest

from game.core.errors import IllegalMove
from game.core.notation import cell_name, parse_cell
from game.match.events import Finale
from game.match.pieces import SPECIALS
from tests.support import session
from tests.support.gems import every_legal_swap


def board(**tokens):
    """Seven by seven with no move anywhere, but for the cells that are named."""
    rows = [[str(2 + (x + 2 * y) % 6) for x in range(7)] for y in range(7)]
    for name, token in tokens.items():
        x, y = parse_cell(name)
        rows[y][x] = str(token)
    return "match:" + "/".join(map(" ".join, rows))


def first_clear(move, **tokens):
    steps = session(board(**tokens)).play([move])
    step = next(step for step in steps if step.removed)
    placed = {cell_name(cell): piece.type for cell, piece in step.placed}
    return {cell_name(cell) for cell, _ in step.removed}, placed


def area(columns, rows):
    return {column + row for column in columns for row in rows}


COLUMNS, ROWS = "abcdefg", "1234567"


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
    game = session(board(**tokens))
    assert "c4R" in game.rules.legal(game.state)
    assert set(game.rules.legal(game.state)) == every_legal_swap(game.state.grid.pieces)
    assert first_clear("c4R", **tokens)[0] == cleared


def test_blockers():
    tokens = {"a4": "1l", "b4": 1, "c3": 1, "b5": "x", "a5": "xx", "d4": "s"}
    assert first_clear("c3D", **tokens) == ({"b4", "c4", "b5"}, {"a4": "gem", "a5": "crate"})
    assert "d4" in first_clear("c3D", **tokens | {"b4": "1r"})[0]
    with pytest.raises(IllegalMove, match="locked"):
        session(board(**tokens)).play(["a4U"])


def test_ice_cracks_a_layer_at_a_time():
    steps = session(board(a4="1*", b4="1**", c3=1)).play(["c3D"])
    assert steps[1].events[-1].ice == {(1, 3): 1}


def test_a_key_falls_through_a_hole_and_leaves_at_the_bottom():
    game = session(board(a5="k", a6="-", a7=1, b7=1, c6=1))
    game.play(["c6D"])
    assert game.state.tally.collected["keys"] == 1


def test_specials_survive_a_reshuffle_and_go_off_at_the_end():
    game = session(board(a1="2b", g7="3r"))
    assert sorted(p.type for p in game.state.grid.pieces.values() if p.type != "gem") == [
        "bomb",
        "row",
    ]
    end, steps = game.rules.expire(game.state)
    assert isinstance(steps[0].events[0], Finale)
    assert end.tally.score > 0
    assert not any(piece.type in SPECIALS for piece in end.grid.pieces.values())


@pytest.mark.parametrize("way", ["moves", "blitz", "zen"])
def test_show_plays_the_bots_game_to_the_same_end(cli, way):
    (solved,) = cli.json("solve", f"match1-8x8-{way}-X")
    (shown,) = cli.json("show", solved["code"], "--moves", solved["moves"])
    assert (shown["status"], shown["score"]) == (solved["status"], solved["score"])
    assert (shown["status"], shown["length"]) == (
        ("over", 30) if way == "moves" else ("playing", 60)
    )
