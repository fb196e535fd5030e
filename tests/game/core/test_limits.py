"""Large input is read or refused. Where the work would be quadratic, these would never end."""

import pytest

from game.core.errors import BadInput
from game.files.gamefile import read_bytes
from game.files.pasted import find_game
from tests.support import ROOT

BOARD = "1 2/0 3"
MAZE = "maze1-5x5-A"


@pytest.mark.parametrize("padding", [" ", ",", " ,", "\t"])
def test_a_padded_board_opens(cli, padding):
    text = f"1 2{padding * (60_000 // len(padding))}0 3"
    assert cli.json("show", text)[0]["code"] == find_game(text).code == BOARD


@pytest.mark.parametrize(
    "unit", ["a", "1", "|", "-", "| ", "[", "1,", "maze", "maze1-", "http://", "\u0301\u0316", "ﷺ"]
)
@pytest.mark.parametrize("length", [90_000, 400_000])
def test_a_long_line_is_refused(cli, unit, length):
    text = unit * (length // len(unit))
    assert len(cli.complaint("show", "-", stdin=text.encode())) < 200
    with pytest.raises(BadInput):
        find_game(text)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "\n" * 1_000_000, "250,000 lines"),
        (lambda: "#\r" * 250_001, "250,000 lines"),
        (lambda: "1 2" + " " * 100_000 + "0 3", "100,000 characters"),
        (lambda: f"{MAZE} | " + "U1000" * 20_000, "2,000,000 moves"),
        (lambda: "maze1-1000x1000-A\n" * 51, "50,000,000 cells"),
    ],
)
def test_a_limit_is_stated_in_the_message_and_the_manual(cli, make, limit):
    assert limit in cli.complaint("show", "-", stdin=make().encode())
    assert limit in (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_a_replay_of_100_000_moves_opens():
    times = " ".join(str(number * 700) for number in range(100_000))
    (entry,) = read_bytes(f"{BOARD} | {'D U ' * 50_000} | {times}".encode())
    assert entry.open().loaded().state.length == 100_000


@pytest.mark.parametrize(
    ("code", "count", "limit"), [(MAZE, 500, "1 to 100"), ("maze1-1000x1000-A", 5, "4,000,000")]
)
def test_a_file_of_codes_is_a_set_and_has_its_limits(cli, tmp_path, code, count, limit):
    codes = f"{code}\n".encode() * count
    assert limit in cli.complaint("export", "-", "-o", tmp_path / "a.pdf", stdin=codes)
    assert not (tmp_path / "a.pdf").exists()
