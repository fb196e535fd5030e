"""What those who practise Speed take away: replays of typed boards, and results as CSV."""

import csv
import io

from game import catalog
from game.files.gamefile import read_bytes, replay_line
from game.files.spreadsheet import as_csv
from tests.game.store.helpers import saved, won
from tests.support import session
from tests.support.results import result


def test_a_typed_speed_board_survives_a_replay_file():
    game = session("Speed: 1 2 3/4 5 6/0 7 8", "L L")
    (entry,) = read_bytes(replay_line(game.record).encode())
    again = entry.open().loaded()
    assert (again.rules.code, again.rules.is_timed) == ("speed:1 2 3/4 5 6/0 7 8", True)
    assert again.state.status == "won"
    assert again.rules.code in catalog.open_game("1 2 3/4 5 6/0 7 8").codes_with_same_deal


def test_the_csv_has_a_row_for_each_result_with_text_quoted(cli):
    saved(won("1 2/0 3"), won("maze1-4x4-A"))
    text = cli("scores", "--csv")[1]
    rows = list(csv.DictReader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC))
    assert [row["code"] for row in rows] == [game["code"] for game in cli.json("scores")]
    assert (rows[0]["code"], rows[0]["length"], rows[0]["moves"]) == ("1 2/0 3", 1.0, "L")
    assert "not allowed" in cli.complaint("scores", "--csv", "--json")


def test_no_csv_cell_is_a_formula():
    assert '"\'=1+1"' in as_csv([result("slide1-3x3", 1, code="=1+1")], {})


def scrambles(*codes):
    games = [result(code.rpartition("-")[0] or "slide1-2x2", 1, code=code) for code in codes]
    header, *rows = csv.reader(io.StringIO(as_csv(games, {})))
    assert header[-2:] == ["moves", "scramble"]
    return [row[-1] for row in rows]


def test_the_csv_has_each_sliding_games_scramble_as_a_typed_board():
    codes = "slide1-4x4-speed-A", "slide1-5x3-B", "speed:1 2/0 3", "1 2/0 3", "slide1-level9-A"
    for code, scramble in zip(codes, scrambles(*codes), strict=True):
        opened = catalog.open_game(scramble)
        assert opened.start.pieces == catalog.open_game(code).start.pieces
        assert opened.code == scramble


def test_a_game_with_no_board_to_type_or_an_unknown_code_has_no_scramble():
    codes = "slide1-3x3-swap-A", "maze2-9x9-A", "slide9-4x4-A", "later1-4x4-A"
    assert scrambles(*codes) == [""] * 4
