"""`show`, `solve` and `review` on the codes of `match2`."""

import pytest

from game.catalog import open_game
from tests.support.gems import MATCH2_LEVELS


def test_show_has_the_keys_of_match1(cli):
    (first,) = cli.json("show", "match1-8x8-X")
    (second,) = cli.json("show", "Match2-8X8-x")
    assert second.keys() == first.keys()
    assert (second["code"], second["mode"], second["moves_left"]) == ("match2-8x8-X", "match", 30)


def test_an_empty_cell_has_colour_0_and_the_kind_empty(cli):
    codes = (f"match2-level{number}-X" for number in MATCH2_LEVELS)
    code = next(code for code in codes if "_" in open_game(code).draw(open_game(code).deal()[0]))
    (shown,) = cli.json("show", code)
    rows = zip(shown["grid"], shown["kinds"], strict=True)
    cells = {cell for row in rows for cell in zip(*row, strict=True)}
    assert {colour for colour, kind in cells if kind == "empty"} == {0}


def test_a_cell_alone_sets_off_its_special(cli):
    moves = []
    while True:
        (shown,) = cli.json("show", "match2-8x8-zen-X", "--moves", " ".join(moves))
        if presses := [move for move in shown["legal"] if move[-1].isdigit()]:
            break
        moves.append(shown["legal"][0])
    moves.append(presses[0])
    (pressed,) = cli.json("show", "match2-8x8-zen-X", "--moves", " ".join(moves).upper())
    assert (pressed["moves"], pressed["length"]) == (" ".join(moves), len(moves))
    assert pressed["score"] > shown["score"]


def test_a_typed_board_stays_match1(cli):
    board = "match:1 2 3 4/1 1 4 2/2 3r 1 3/4 2 3 4"
    (shown,) = cli.json("show", board)
    assert (shown["grid"][2][1], shown["kinds"][2][1]) == (3, "row")
    assert "b3" not in shown["legal"]
    assert "'d' at a1" in cli.complaint("show", board.replace(":1", ":d"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["match2-4x8-X"], "5 to 12"),
        (["match2-level61-X"], "there is no level 61; they run from 1 to 60"),
        (["match2-level1-zen-X"], "a level takes no size or option"),
        (["match2-8x8-X", "--moves", "c4"], "move 1 (c4) is illegal: only a special"),
        (["match2-8x8-X", "--moves", "i9"], "move 1 (i9) is illegal: it is off the board"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, cause):
    assert cause in cli.complaint("show", *arguments)


@pytest.mark.parametrize(("code", "status"), [("match2-5x5-X", "over"), ("match2-level1-X", "won")])
def test_show_plays_the_planners_game_to_the_same_end(cli, code, status):
    (solved,) = cli.json("solve", code)
    (shown,) = cli.json("show", code, "--moves", solved["moves"])
    assert (shown["status"], solved["status"], shown["score"]) == (status, status, solved["score"])


def test_review_names_a_better_move_in_words(cli):
    moves = []
    for _move in range(6):
        (shown,) = cli.json("show", "match2-6x6-X", "--moves", " ".join(moves))
        moves.append(shown["legal"][0])
    (found,) = cli.json("review", "match2-6x6-X", "--moves", " ".join(moves))
    assert (found["length"], len(found["lost"]), found["par"]) == (6, 6, None)
    moment = found["moments"][0]
    assert moment["better"] != moves[moment["move"] - 1]
    assert moment["words"] in cli("review", "match2-6x6-X", "--moves", " ".join(moves))[1]
