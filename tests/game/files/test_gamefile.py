"""Reading files of games in each encoding, and writing replays."""

import pytest

from game.files.gamefile import Entry, read_bytes, replay_line
from tests.support import session

BOARD = "1 2 3/4 5 6/7 0 8"
ROWS = "1 2 3\n4 5 6\n7 0 8\n"


def codes(data):
    return [entry.open().rules.code for entry in read_bytes(data)]


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        "1 2 3 4 5 6 7 0 8",
        "3X3:1,2,3,4,5,6,7,0,8",
        "1\uff0c2\uff0c3\n4\uff0c5\uff0c6\n7\uff0c_\uff0c8",
        "1;2;3\r\n4;5;6\r\n7;X;8\r\n",
        "1;2;3;4;5;6;7;0;8",
        "1\t2\t3\r4\t5\t6\r7\t.\t8",
        "1\xa02\xa03/4\xa05\xa06/7\xa0x\xa08",
        "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
        "[\n [1, 2, 3],\n [4, 5, 6],\n [7, 0, 8]\n]",
        "[1 2 3; 4 5 6; 7 0 8]",
        '"1","2","3",,\n"4","5","6",,\n"7","0","8",,\n,,,,\n',
        "My puzzle of 3 May\n\n" + ROWS,
        "Puzzle 1\n" + ROWS,
        "1 2 3\n\n4 5 6\n\n7 0 8",
        "1 2 3 # top\n# a note\n4 5 6\n7 0 8",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_board_as_people_type_it(text, encoding):
    assert codes(text.encode(encoding)) == [BOARD]


def test_blocks_and_lines_are_told_apart():
    text = f"{ROWS}\n{ROWS}\n1 2 0 3\n1 0 3 2\nmaze1-3x3-a\n\n1 2 3 0\n5 6 7 4\n"
    text += "match:1 2 1\n3 1 4\n2 4 3\n"
    assert codes(text.encode()) == [
        *(BOARD, BOARD, "1 2/0 3", "1 0/3 2", "maze1-3x3-A"),
        *("1 2 3 0/5 6 7 4", "match:1 2 1/3 1 4/2 4 3"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 2 3\n4 5 6\n8 7 0", "unsolvable; exchange tiles 8 and 7"),
        ("1 2 3\n4 5 5\n7 0 8", "tile 5 is repeated, and tile 6 is missing"),
        ("1 2 3\n4 5 6\n7 10 8", "the gap (0) is missing"),
        ("1 2 3/4 5 60/7 0 8", "tile 60 is out of range"),
        ("1 2 3\n4 5\n7 0 8", "ragged rows: row 2"),
        ("1 2 3 4 5 6 7 0", "8 cells"),
        (" ".join(map(str, range(121))), "11x11"),
        ("1 2 3/4 five 6/7 0 8", "'five'"),
        (f"{BOARD} | R R", "move 2 (R)"),
        (f"{BOARD} | R L | 5", "2 moves but 1 times"),
        (f"{BOARD} | R L | 5 3", "time 2"),
        ("match1-8x8-blitz-X | a2R | 60001", "after the time"),
        ("slide1-4x4", "seed"),
        ("", "no game"),
    ],
)
def test_each_fault_is_named(cli, text, cause):
    assert cause in cli.complaint("show", "-", stdin=text.encode())


def test_a_replay_line_keeps_gestures_and_times():
    game = session("0 1 2/4 5 3/7 8 6")
    for gesture in "LL", "U", "U":
        game.play(gesture)
    again = Entry(1, replay_line(game.record)).open().loaded()
    assert (again.record.turns, again.elapsed_ms) == (game.record.turns, game.elapsed_ms)
    assert again.state == game.state


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    [
        f"Rätsel für Jörg\r\n{ROWS}",
        f"Ao5: 12.345\n1. 12.345 · {BOARD}",
        "+-+-+-+\n|1|2|3|\n+-+-+-+\n|4|5|6|\n+-+-+-+\n|7| |8|\n+-+-+-+\n",
        f"{ROWS}\x1a",
    ],
)
def test_each_promised_encoding_is_read(text, encoding):
    assert codes(text.encode(encoding)) == [BOARD]


@pytest.mark.parametrize("data", [bytes(range(256)), bytes(64), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_bytes_that_are_no_text_are_refused(cli, data):
    assert "not a text file" in cli.complaint("show", "-", stdin=data)
