"""What Speed adds for those who practise."""

import csv
import io

import pytest

from game import catalog
from game.core.errors import BadInput
from game.files.gamefile import read_bytes, replay_line
from game.files.spreadsheet import as_csv
from game.slide.averages import DNF, average_of, end_of_best
from game.slide.notation import format_board
from game.slide.scrambles import scrambled
from tests.game.store.helpers import saved, won
from tests.support import session
from tests.support.results import result


def test_an_average_of_100_drops_five_at_each_end():
    assert average_of(100, [1] * 5 + [10] * 90 + [DNF] * 5) == 10
    assert average_of(100, [10] * 94 + [DNF] * 6) == DNF


def test_the_best_average_is_found_anywhere_in_the_session():
    times = [9, 9, 3, 4, 5, 1, 9, 9, DNF, DNF]
    assert [end_of_best(count, times) for count in (1, 5, 12)] == [6, 6, None]


def test_a_scramble_is_made_from_the_finished_board_or_else_solves_it():
    assert scrambled("R2 D", (3, 3)) == (1, 2, 3, 0, 5, 6, 4, 7, 8)
    board = format_board(scrambled("R2 D L3 U2", (4, 4)), 4)
    assert session(board, "R2 D L3 U2").state.status == "won"


@pytest.mark.parametrize(("text", "cause"), [("R5", "run off a 4×4"), ("R L", "solved")])
def test_a_bad_scramble_says_why(text, cause):
    with pytest.raises(BadInput, match=cause):
        scrambled(text, (4, 4))


def test_a_typed_speed_board_survives_a_replay_file():
    game = session("Speed: 1 2 3/4 5 6/0 7 8", "L L")
    (entry,) = read_bytes(replay_line(game.record).encode())
    again = entry.open().loaded()
    assert (again.rules.code, again.rules.is_timed) == ("speed:1 2 3/4 5 6/0 7 8", True)
    assert again.state.status == "won"
    assert again.rules.code in catalog.open_game("1 2 3/4 5 6/0 7 8").codes_with_same_deal


def test_the_table_has_a_row_for_each_result_with_text_quoted(cli):
    saved(won("1 2/0 3"), won("maze1-4x4-A"))
    text = cli("scores", "--csv")[1]
    rows = list(csv.DictReader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC))
    assert [row["code"] for row in rows] == [game["code"] for game in cli.json("scores")]
    assert (rows[0]["code"], rows[0]["length"], rows[0]["moves"]) == ("1 2/0 3", 1.0, "L")
    assert "not allowed" in cli.complaint("scores", "--csv", "--json")


def test_no_cell_is_a_formula():
    assert '"\'=1+1"' in as_csv([result("slide1-3x3", 1, code="=1+1")], {})
