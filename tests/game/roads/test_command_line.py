"""What `show`, `solve` and `review` print for Roads."""

import pytest

FIRST = "roads1-level1-X"


def test_show_prints_the_board_and_counts_slides(cli):
    status, out, _err = cli("show", FIRST, "--moves", "c1 R")
    assert status == 0
    assert out.splitlines() == [
        FIRST,
        "╶   ─   ┐@",
        "·   _   │",
        "╶E  ─   ┘",
        "playing, length 2, slides 1",
    ]


def test_show_has_the_promised_json(cli):
    (shown,) = cli.json("show", FIRST, "--moves", "b1")
    assert shown["mode"] == "roads"
    assert shown["grid"] == [[2, 10, 12], [0, 5, None], [2, 10, 9]]
    assert (shown["player"], shown["exit"], shown["nails"]) == ([1, 0], [0, 2], [])
    assert (shown["length"], shown["slides"]) == (1, 0)
    assert shown["legal"] == ["U", "D", "R", "a1", "c1"]


def test_show_lists_nails_and_what_is_on_each_tile(cli):
    (shown,) = cli.json("show", "roads1-level4-X")
    assert shown["nails"] == [[0, 2], [2, 0], [3, 2]]
    assert shown["kinds"][0] == ["gate", "road", "road", None]
    assert shown["kinds"][1] == ["road", "road", "gem", "gem"]


def test_solve_counts_slides_apart_from_moves(cli):
    (solved,) = cli.json("solve", "roads1-level2-X")
    assert (solved["moves"], solved["length"], solved["slides"]) == ("a1 R U c3", 4, 2)
    assert (solved["optimal"], solved["status"]) == (True, "won")


@pytest.mark.parametrize("code", ["roads1-level24-X", "roads1-4x3-A"])
def test_what_solve_prints_can_be_piped_to_show(cli, code):
    _status, line, _err = cli("solve", code)
    (shown,) = cli.json("show", "-", stdin=line.encode())
    assert (shown["code"], shown["status"]) == (code, "won")


def test_review_charges_for_slides_and_not_for_walks(cli):
    (reviewed,) = cli.json("review", FIRST, "--moves", "b1 D U R a3")
    assert (reviewed["par"], reviewed["exact"], reviewed["lost"]) == (1, True, [0, 2, 0, 0, 0])
    assert [(moment["move"], moment["better"]) for moment in reviewed["moments"]] == [(2, "R")]


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("c1 D", "move 2 (D) is illegal: Pip is standing on that tile"),
        ("R a3 L", "move 3 (L) is illegal: the game has already ended"),
    ],
)
def test_an_illegal_move_is_refused_in_one_line(cli, moves, message):
    status, _out, err = cli("show", FIRST, "--moves", moves)
    assert status != 0
    assert err.count("\n") == 1
    assert message in err
